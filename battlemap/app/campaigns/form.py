"""A dialog that adds an entry to a campaign, with its date."""

import datetime
import re
from typing import TYPE_CHECKING, Self

from battlemap.app.controls import Action
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.text_field import TextField
from battlemap.campaign.entries import Entry

if TYPE_CHECKING:
    from battlemap.app.campaigns.screen import CampaignScreen


def number_in(field: TextField, *, whole: bool = False) -> float:
    """Blank is 0. A sum such as 120+85+30 is added up, which spares counting the wrecks twice."""
    text, term = (
        "".join(field.text.replace("−", "-").split()) or "0",
        r"[0-9]{1,6}" + r"(?:\.[0-9]+)?" * (not whole),
    )
    if not re.fullmatch(rf"[+-]?{term}(?:[+-]{term})*", text):
        raise ValueError(f"{field.label}: “{field.text}” is not a {'whole ' * whole}number")
    return round(sum(map(float, re.findall(rf"[+-]?{term}", text))), 6)


class Form(Dialog):
    def __init__(
        self, screen: "CampaignScreen", title: str, old: Entry | None = None, index: int | None = None
    ) -> None:
        """`index` is that of the entry which it corrects."""
        super().__init__(screen.window, title)
        self.campaign, self.index, self.note = screen, index, old.note if old else ""
        self.date = TextField("Date", str(old.date if old else datetime.date.today()))
        self.passed: set[TextField] = set()
        """The boxes that Enter has left, which may stay empty."""

    def offering_again(self, undone: Entry | None) -> Self:
        """Says why the form is already filled in, if it is."""
        self.title += " (as last entered)" * bool(undone)
        return self

    def actions(self) -> list[Action]:
        on = [Action("", "return", self._move_on)] if self._empty_boxes() else []
        return [*on, *(action for action in super().actions() if not (on and action.keys == "return"))]

    def _empty_boxes(self) -> list[TextField]:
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
            raise ValueError(f"Write the date like {datetime.date.today()}") from None
        return entry.but(date=day, note=entry.note or self.note)

    def finish(self, entry: Entry) -> None:
        self.campaign.enter(self.dated(entry), self.index)
        self.close()
