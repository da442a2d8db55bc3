"""Draws any form: each entry as the briefing's sentence, which opens into its choices."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from pygame import FRect

from battlemap.app.designer.forms import edits
from battlemap.app.designer.forms.field_types import FieldType
from battlemap.app.designer.forms.filling import Filling
from battlemap.app.designer.forms.form import Entry, Listing, Phrase, Starter
from battlemap.app.designer.forms.plain_faults import plainly
from battlemap.app.designer.forms.typing_fields import TypingBox, TypingField
from battlemap.app.designer.forms.written import listed
from battlemap.app.dialogs.drop_down import menu_box
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.app.ui.flow import Flow
from battlemap.app.ui.widgets import Column, button
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.storage.yaml_text import parse
from battlemap.model.english import capital, words
from battlemap.model.frozen import Address, as_word
from battlemap.model.lengths import in_units

CROSS, TOOL, INDENT = 16, 24, 10
MOST_BUTTONS = 14


class FormView:
    def __init__(self, window: Window, draft: ScenarioDraft) -> None:
        self.window, self.draft, self.does = window, draft, Filling(window, draft)
        self._revealed: FRect | None = None

    @contextmanager
    def drawing(self, column: Column) -> Iterator[None]:
        before = self.draft.now
        self.does.finish(but=column.canvas.focus)
        yield
        column.canvas.is_stale |= before is not self.draft.now
        column.to_reveal = self._revealed
        self._revealed = self.does.to_reveal = self.does.to_focus = None

    def body(self, column: Column, entry: Entry) -> None:
        """Its phrases, with buttons for those that it could have. Lists that it must have come last."""
        shown, offered, lists = self.does.once((entry.address, id(entry.form)), lambda: _sorted(entry))
        flow = Flow(column)
        for phrase, can_drop in shown:
            self._phrase(flow, entry, phrase, can_drop)
        offers = Flow(column, 22)
        for phrase in offered:
            self._link(offers, f"+ {phrase.offer}", partial(self.does.add_phrase, entry, phrase))
        for phrase in lists:
            self._phrase(Flow(column), entry, phrase, can_drop=False)

    def _link(self, flow: Flow, label: str, click: Run) -> None:
        canvas = flow.column.canvas
        rect = flow.take(canvas.width_of(label, theme.SMALL) + 14)
        canvas.box(rect, theme.CONTROL if canvas.is_hovered(rect) else None, 11, theme.RULE)
        canvas.text(label, rect.center, theme.SMALL, theme.LINK, anchor="middle")
        canvas.listen(Hotspot(rect, label, click=click))

    def _phrase(self, flow: Flow, entry: Entry, phrase: Phrase, can_drop: bool) -> None:
        if phrase.text[0].isupper() or phrase.text[0] == "\n":
            flow.end_line()
        pieces = re.split(r"\{(.+?)\}", phrase.text)
        for index, piece in enumerate(pieces):
            if index % 2 == 0:
                (flow.words if index == len(pieces) - 1 else flow.lead_in)(piece)
                continue
            kind, listing = entry.type_of(piece), (gap := entry.gap(piece)).listing
            if listing or gap.is_ticked or (kind and kind.is_prose and gap.choices is None):
                if can_drop:
                    self._cross(flow, entry, phrase)
                can_drop = False
                flow.end_line()
            if listing:
                self.listing(flow.column, entry, piece, listing)
            elif (
                choices := self.does.once((entry.address_of(piece), 0), partial(entry.choices, piece))
            ) is not None:
                self._picks(flow, entry, piece, choices)
            elif kind:
                self._field(flow, entry, piece, kind)
        if can_drop:
            self._cross(flow, entry, phrase)

    def _cross(self, flow: Flow, entry: Entry, phrase: Phrase) -> None:
        canvas, rect = flow.column.canvas, flow.after(CROSS)
        canvas.text(
            "×", rect.center, 14, theme.BAD_TEXT if canvas.is_hovered(rect) else theme.FAINT, anchor="middle"
        )
        drop = partial(self.does.change, entry, partial(edits.drop_phrase, phrase=phrase))
        canvas.listen(Hotspot(rect, f"Leave out: {phrase.offer}", "Leave this out", drop))

    def _picks(self, flow: Flow, entry: Entry, key: str, choices: Any) -> None:
        canvas, gap, picked = flow.column.canvas, entry.gap(key), entry.picked(key)
        label = gap.label or capital(words(as_word(key)))
        if gap.is_ticked:
            flow.column.chips(choices, picked.__contains__, partial(self.does.tick, entry, key))
            return
        for place, value in enumerate(picked or [None]):
            unlisted = entry.blank(key) if value in (None, False, "own") else ""
            shown = (
                choices.get(value)
                or unlisted
                or ("…" if value is None else str(listed(entry.value(key))[place]))
            )
            if place:
                flow.lead_in(gap.joiner)
            worded = capital(shown) if flow.is_fresh else shown
            rect = flow.take(min(canvas.width_of(worded, 13) + 36, flow.column.width - CROSS))
            menu_box(canvas, rect, label, worded, partial(self.does.offer_choices, entry, key, place, shown))
        if entry.is_several(key) and picked and len(choices) > len(picked):
            rect = flow.after(CROSS)
            canvas.text(
                "+", rect.center, 14, theme.TEXT if canvas.is_hovered(rect) else theme.LINK, anchor="middle"
            )
            more = partial(self.does.offer_choices, entry, key, len(picked))
            canvas.listen(Hotspot(rect, f"{label}: another", "Add another", more))

    def _field(self, flow: Flow, entry: Entry, key: str, kind: FieldType) -> None:
        canvas, gap, address = flow.column.canvas, entry.gap(key), entry.address_of(key)
        label, field = (
            gap.label or capital(words(as_word(key.replace(".", " ")))),
            self.does.fields.get(address),
        )
        if field is None or field.label != label:
            field = self.does.fields[address] = (TypingBox if kind.is_prose else TypingField)(
                self.window, label
            )
        value = kind.shown(entry.value(key), self.window.settings.units)
        field.follow(value, partial(self.does.typed, entry, key, kind), is_live=gap.write is None)
        field.hint = entry.blank(key)
        if (
            self.does.to_focus
            and self.does.to_focus[0] == entry.address
            and key in (self.does.to_focus[1] or [key])
        ):
            canvas.focus, self.does.to_focus = field, None
            field.set(value)
        if isinstance(field, TypingBox):
            height = field.height_for(canvas, flow.column.width, gap.lines, 12)
            field.draw(canvas, flow.column.take(height, 6))
            return
        wanted = max(gap.width or _usual_width(kind), canvas.width_of(value) + 22)
        field.draw(canvas, flow.take(min(wanted, flow.column.width - CROSS)))

    def listing(self, column: Column, owner: Entry, key: str, listing: Listing) -> None:
        address = owner.address_of(key)
        entries = self.does.once((address, "entries"), lambda: owner.children(key))
        is_only = len(entries) == 1 and len(address) > 2
        for place, entry in enumerate(entries):
            is_open = (
                self.does.opened.get(address, place if is_only or listing.starts_open else None) == place
            )
            top = column.y
            self._heading(column, entry, listing, len(entries), is_open)
            if is_open and isinstance(entry.data, dict):
                inner = Column(
                    column.canvas, FRect(column.x + INDENT, column.y + 6, column.width - 2 * INDENT, 0)
                )
                self.body(inner, entry)
                column.y = inner.y + 3
                whole = FRect(column.x, top, column.width, column.y - top)
                _outline(column, whole)
                self._revealed = whole if self.does.to_reveal == entry.address else self._revealed
            column.space(4)
        self._adders(column, owner, key, listing)

    def _adders(self, column: Column, owner: Entry, key: str, listing: Listing) -> None:
        def on_offer() -> list[Starter]:
            offered = listing.starters(owner) if listing.starters else ()
            return [each for each in offered if isinstance(each, Starter)]

        starters, flow = self.does.once((owner.address_of(key), "starters"), on_offer), Flow(column, 26)
        buttons: dict[str, Run] = {}
        if listing.shows_starters and 0 < len(starters) <= MOST_BUTTONS:
            flow.words(f"Add {listing.add}:")
            buttons = {each.label: partial(self.does.add, owner, key, each) for each in starters}
        elif starters or not listing.starters:
            buttons = {f"Add {listing.add}": partial(self.does.offer_starters, owner, key, listing)}
        for label, run in buttons.items():
            width = min(column.width, column.canvas.width_of(label, 13) + 20)
            button(column.canvas, flow.take(width), label, run)

    def _heading(self, column: Column, entry: Entry, listing: Listing, count: int, is_open: bool) -> None:
        canvas, place = column.canvas, int(entry.address[-1])
        said, fault = self.does.once((entry.address, "sentence"), lambda: self._sentence(entry))
        said = in_units(said, self.window.settings.units)
        can_go = self.does.once((entry.address, "can go"), partial(edits.can_remove, entry))
        tools: list[tuple[str, str, Run | None]] = [
            ("↑", "Move up", partial(self.does.move, entry, place - 1) if place else None),
            ("↓", "Move down", partial(self.does.move, entry, place + 1) if place < count - 1 else None),
        ]
        del tools[2 * (count > 1) :]
        tools += [("×", "Remove", partial(self.does.remove, entry))] * (count > listing.least and can_go)
        left = 30
        room = column.width - left - TOOL * len(tools) - 8
        height = 19 * sum(len(canvas.wrap(text, room, 13)) for text in (said, fault) if text) + 12
        rect = column.take(max(31, height))
        is_hovered = canvas.is_hovered(rect)
        canvas.box(rect, theme.CHOSEN if is_open else theme.HOVER if is_hovered else theme.CARD)
        mark = f"{place + 1}." if listing.is_numbered and count > 1 else "•" if is_open else "›"
        canvas.text(mark, (rect.x + 16, rect.y + 15.5), 13, theme.QUIET, anchor="middle")
        inside = Column(canvas, FRect(rect.x + left, rect.y + 6, room, 0))
        inside.text(said)
        inside.text(fault, colour=theme.BAD_TEXT)
        toggle = partial(self.does.toggle, entry, is_open)
        canvas.listen(Hotspot(rect, said or fault, click=toggle))
        for index, (sign, name, run) in enumerate(tools):
            at = FRect(rect.right - 4 - TOOL * (len(tools) - index), rect.y + 3, TOOL, 25)
            if run:
                if canvas.is_hovered(at):
                    canvas.box(at, theme.CONTROL)
                canvas.text(sign, at.center, 14, theme.TEXT if is_hovered else theme.FAINT, anchor="middle")
                canvas.listen(Hotspot(at, f"{name}: {said or fault}", name, run))

    def _sentence(self, entry: Entry) -> tuple[str, str]:
        """And what is wrong with it."""
        try:
            parsed = entry.parsed()
        except ValueError:
            name = entry.get("name") if isinstance(entry.data, dict) else ""
            return str(name or ""), plainly(entry.fault)
        said = entry.form.say(parsed, entry) if entry.form.say else ""
        if when := entry.picked("when") if "when" in entry.form.gaps else []:
            names = entry.choices("when") or {}
            said += f" (Only with {', '.join(names.get(each, each) for each in when)}.)"
        fault = self.draft.now.fault
        return said, plainly(fault.cause) if fault and entry.address in self._at_fault() else ""

    def _at_fault(self) -> set[Address]:
        """The entries of the scenario's lists that its fault lies in."""

        def find() -> set[Address]:
            now = self.draft.now
            lines = parse(now.text, self.draft.path).lines
            return {at[:2] for at, line in lines.items() if now.fault and line == now.fault.line}

        return self.does.once("faults", find)


def _sorted(entry: Entry) -> tuple[list[tuple[Phrase, bool]], list[Phrase], list[Phrase]]:
    """The phrases that it has and whether each can go; those that it could have; and its own lists."""
    shown = [phrase for phrase in entry.phrases if entry.shows(phrase)]
    offers = [phrase for phrase in entry.phrases if phrase not in shown and edits.can_add(entry, phrase)]
    last = [each for each in shown if entry.needs(each) and each.gaps[:1] and entry.gap(each.gaps[0]).listing]
    return [(each, edits.can_drop(entry, each)) for each in shown if each not in last], offers, last


def _usual_width(kind: FieldType) -> float:
    if kind.is_text:
        return 220
    return 130 if kind.is_a_word or kind.is_several else 84 if kind.is_a_place else 58


def _outline(column: Column, rect: FRect) -> None:
    """In strips, as it may be far taller than the window."""
    top = rect.y + 6
    for edge in (rect.x, rect.right - 1):
        column.canvas.fill(FRect(edge, top, 1, rect.bottom - top), theme.RULE)
    column.canvas.fill(FRect(rect.x, rect.bottom - 1, rect.width, 1), theme.RULE)
