"""A dialog that adds an entry to a campaign, with its date."""

import datetime
import re
from typing import Self

from pygame import FRect

from battlemap.app.campaigns.corrections import offer_amends
from battlemap.app.campaigns.document import CampaignDocument
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas, Field
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.campaign.campaign import LaterEntryRefused
from battlemap.campaign.entries import Entry


class FormField(TextField):
    """Edged in red for as long as it holds what was refused."""

    refused: str | None = None

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        super().draw(canvas, rect)
        if self.text == self.refused:
            for grown in (0, 2):
                canvas.box(rect.inflate(grown, grown), None, edge=theme.BAD_TEXT)


class WrongField(ValueError):
    def __init__(self, box: FormField, reason: str) -> None:
        super().__init__(reason)
        self.box = box


def number_in(field: FormField, *, whole: bool = False, whose: str = "") -> float:
    """Blank is 0. A sum such as 120+85+30 is added up, which spares counting the wrecks twice."""
    text = "".join(field.text.replace("−", "-").split()) or "0"
    term = r"[0-9]{1,6}" if whole else r"[0-9]{1,6}(?:\.[0-9]+)?"
    if not re.fullmatch(rf"[+-]?{term}(?:[+-]{term})*", text):
        label = f"{whose}’s {field.label.lower()}" if whose else field.label
        raise WrongField(field, f"{label}: “{field.text}” is not a {'whole ' if whole else ''}number")
    return round(sum(map(float, re.findall(rf"[+-]?{term}", text))), 6)


class EntryForm(Dialog):
    def __init__(
        self,
        window: Window,
        campaign: CampaignDocument,
        title: str,
        old: Entry | None = None,
        index: int | None = None,
    ) -> None:
        """`index` is that of the entry which it corrects."""
        super().__init__(window, title)
        self.campaign, self.index, self.note = campaign, index, old.note if old else ""
        self.date = FormField("Date", str(old.date if old else datetime.date.today()))
        self.passed: set[Field] = set()
        """The boxes that Enter has left, which may stay empty."""
        self._wrong: FormField | None = None

    def offering_again(self, undone: Entry | None) -> Self:
        """Says why the form is already filled in, if it is."""
        self.title += " (as last entered)" if undone else ""
        return self

    def attempt(self, run: Run) -> None:
        def marking() -> None:
            try:
                run()
            except WrongField as wrong:
                box = self._wrong = self.first_field = wrong.box
                box.refused = box.text
                box.set(box.text)
                raise

        super().attempt(marking)

    def draw(self, canvas: Canvas) -> None:
        if self._wrong and self._wrong.text != self._wrong.refused:
            self._wrong, self.error = None, ""
        super().draw(canvas)

    def actions(self) -> list[Action]:
        on = [Action("", "return", self._move_on)] if self._empty_boxes() else []
        return [*on, *(action for action in super().actions() if not (on and action.keys == "return"))]

    def _empty_boxes(self) -> list[Field]:
        """Those that Enter visits before it presses the button, the next first."""
        fields, focus = self.window.canvas.fields, self.window.canvas.focus
        if focus is None or focus not in fields:
            return []
        here = fields.index(focus)
        others = [*fields[here + 1 :], *fields[:here]]
        return [field for field in others if not field.text.strip() and field not in self.passed]

    def _move_on(self) -> None:
        canvas = self.window.canvas
        if canvas.focus:
            self.passed.add(canvas.focus)
            canvas.focus = self._empty_boxes()[0]

    def dated(self, entry: Entry) -> Entry:
        try:
            day = datetime.date.fromisoformat(self.date.text.strip())
        except ValueError:
            raise WrongField(self.date, f"Write the date like {datetime.date.today()}") from None
        return entry.but(date=day, note=entry.note or self.note)

    def finish(self, entry: Entry) -> None:
        entry = self.dated(entry)
        try:
            self.campaign.enter(entry, self.index)
        except LaterEntryRefused as why:
            assert self.index is not None
            offer_amends(self.window, self.campaign, self.index, entry, why, self.close)
        else:
            self.close()
