"""Buttons, rows and scrolling columns."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import Literal, TypeVar

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Hotspot, Pointer, Run
from battlemap.app.ui.text_field import TextField
from battlemap.draw.core.colours import WHITE, mixed
from battlemap.draw.core.shapes import Colour

T = TypeVar("T")
Style = Literal["plain", "primary", "inviting", "quiet"]
"""A primary button is blue, and is the one that Enter presses. An inviting one has a bright rim."""
GAP = 6


def button(
    canvas: Canvas, rect: FRect, label: str, click: Run | None, style: Style = "plain", tip: str = ""
) -> None:
    """Greyed out if there is nothing to run."""
    hovered = click is not None and canvas.is_hovered(rect)
    if style == "primary" and click:
        canvas.box(rect, mixed(theme.ACCENT, WHITE, 0.1 * hovered))
    elif style == "inviting":
        canvas.box(rect, theme.HOVER if hovered else theme.CONTROL, edge=theme.GOOD_TEXT)
    elif hovered or style != "quiet":
        canvas.box(rect, theme.HOVER if hovered and style != "quiet" else theme.CONTROL)
    colour = theme.FAINT if not click else WHITE if style == "primary" else theme.TEXT
    canvas.text(label, rect.center, 13, colour, bold=style == "primary", anchor="middle", room=rect.width - 6)
    is_cut = canvas.width_of(label, 13, style == "primary") > rect.width - 6
    canvas.listen(Hotspot(rect, label, tip or (label if is_cut else ""), click))


def button_width(canvas: Canvas, label: str) -> float:
    return canvas.width_of(label, 13, bold=True) + 20


def keycap(canvas: Canvas, right: float, middle: float, key: str) -> float:
    """Draws a key, and returns its left side."""
    width = max(22, canvas.width_of(key, 11) + 12)
    canvas.box(FRect(right - width, middle - 10, width, 20), theme.WELL, 4)
    canvas.text(key, (right - width / 2, middle), 11, theme.QUIET, anchor="middle")
    return right - width


def row(
    canvas: Canvas,
    rect: FRect,
    label: str,
    click: Run | None,
    *,
    chosen: bool = False,
    key: str = "",
    note: str = "",
    tip: str = "",
) -> None:
    """A line of a list or a menu."""
    if chosen or (click and canvas.is_hovered(rect)):
        canvas.box(rect, theme.CHOSEN if chosen else theme.CONTROL)
    right = keycap(canvas, rect.right - 6, rect.centery, key) - 8 if key else rect.right - 10
    right -= canvas.text(
        note, (right, rect.centery), theme.SMALL, theme.QUIET, anchor="end", room=rect.width / 2
    )
    colour = theme.TEXT if click else theme.FAINT
    canvas.text(label, (rect.x + 10, rect.centery), colour=colour, room=right - rect.x - 14)
    canvas.listen(Hotspot(rect, label, tip, click))


class Column:
    """Lays controls out from the top down."""

    def __init__(self, canvas: Canvas, rect: FRect) -> None:
        self.canvas, self.x, self.y, self.width = canvas, rect.x, rect.y, rect.width
        self.to_reveal: FRect | None = None
        """A part for the scroller to bring into view, or at least the top of it."""

    def take(self, height: float, gap: float = 0) -> FRect:
        rect = FRect(self.x, self.y, self.width, height)
        self.y += height + gap
        return rect

    def space(self, height: float = 14) -> None:
        self.y += height

    def heading(self, title: str, note: str = "") -> None:
        rect = self.take(26)
        used = self.canvas.text(note, rect.midright, 11, theme.QUIET, anchor="end")
        self.canvas.text(title.upper(), rect.midleft, 11, theme.QUIET, bold=True, room=rect.width - used - 8)

    def text(
        self,
        text: str,
        size: float = 13,
        colour: Colour = theme.TEXT,
        *,
        bold: bool = False,
        indent: float = 0,
    ) -> None:
        for line in self.canvas.wrap(text, self.width - indent, size, bold) if text else ():
            rect = self.take(round(size * 1.45))
            self.canvas.text(line, (rect.x + indent, rect.centery), size, colour, bold=bold)

    def note(self, text: str) -> None:
        self.text(text, theme.SMALL, theme.QUIET)

    def bullet(self, text: str, colour: Colour = theme.TEXT, mark: str = "•") -> None:
        self.canvas.text(mark, (self.x + 13, self.y + 9.5), 13, theme.QUIET, anchor="end")
        self.text(text, colour=colour, indent=20)
        self.space(3)

    def pair(self, label: str, value: str, colour: Colour = theme.TEXT) -> None:
        rect = self.take(22)
        used = self.canvas.text(value, rect.midright, 13, colour, anchor="end", room=rect.width * 0.7)
        self.canvas.text(label, rect.midleft, 13, theme.QUIET, room=rect.width - used - 8)

    def row(
        self,
        label: str,
        click: Run | None,
        *,
        chosen: bool = False,
        key: str = "",
        note: str = "",
        tip: str = "",
    ) -> None:
        row(
            self.canvas,
            self.take(theme.ROW, 1).inflate(16, 0),
            label,
            click,
            chosen=chosen,
            key=key,
            note=note,
            tip=tip,
        )

    def buttons(
        self, actions: Mapping[str, Run | None], primary: str = "", tips: Mapping[str, str] | None = None
    ) -> None:
        """Side by side, filling the width, and on further lines if they must."""
        lines: list[dict[str, float]] = [{}]
        for label in actions:
            width = button_width(self.canvas, label)
            if lines[-1] and sum(lines[-1].values()) + GAP * len(lines[-1]) + width > self.width:
                lines.append({})
            lines[-1][label] = width
        for line in filter(None, lines):
            rect = self.take(theme.BUTTON, GAP)
            spare = (self.width - sum(line.values()) - GAP * (len(line) - 1)) / len(line)
            for label, width in line.items():
                at = FRect(rect.x, rect.y, width + spare, rect.height)
                style: Style = "primary" if label == primary else "plain"
                button(self.canvas, at, label, actions[label], style, (tips or {}).get(label, ""))
                rect.x += at.width + GAP

    def chips(
        self,
        choices: Mapping[T, str],
        is_on: Callable[[T], bool],
        pick: Callable[[T], object],
        tips: Mapping[T, str] | None = None,
    ) -> None:
        """Small buttons that light up, wrapped like words."""
        rect = self.take(26, GAP) if choices else FRect()
        for value, label in choices.items():
            width = min(self.width, max(34, self.canvas.width_of(label, 13) + 20))
            if rect.x + width > self.x + self.width:
                rect = self.take(26, GAP)
            chip = FRect(rect.x, rect.y, width, rect.height)
            fill = (
                theme.ACCENT
                if is_on(value)
                else theme.HOVER
                if self.canvas.is_hovered(chip)
                else theme.CONTROL
            )
            self.canvas.box(chip, fill, 13)
            ink = WHITE if is_on(value) else theme.TEXT
            self.canvas.text(label, chip.center, 13, ink, anchor="middle", room=width - 8)
            self.canvas.listen(Hotspot(chip, label, (tips or {}).get(value, ""), partial(pick, value)))
            rect.x += width + GAP

    def choice(self, label: str, choices: Mapping[T, str], chosen: T, pick: Callable[[T], object]) -> None:
        self.space(2)
        self.note(label)
        self.space(3)
        self.chips(choices, lambda value: value == chosen, pick)

    def switch(self, label: str, is_on: bool, flip: Run, key: str = "") -> None:
        rect = self.take(theme.ROW, 1)
        row(self.canvas, rect.inflate(16, 0), label, flip, key=key)
        track = FRect(rect.right - (58 if key else 28), rect.centery - 8, 28, 16)
        self.canvas.box(track, theme.ACCENT if is_on else theme.FAINT, 8)
        self.canvas.box(FRect(track.x + (14 if is_on else 2), track.y + 2, 12, 12), WHITE, 6)

    def fields(self, *fields: TextField) -> None:
        """Text fields side by side, each under its label."""
        labels, boxes = self.take(20), self.take(theme.BUTTON, GAP)
        width = (self.width - GAP * (len(fields) - 1)) / len(fields)
        for index, field in enumerate(fields):
            x = self.x + index * (width + GAP)
            self.canvas.text(field.label, (x, labels.centery - 1), theme.SMALL, theme.QUIET, room=width)
            field.draw(self.canvas, FRect(x, boxes.y, width, boxes.height))

    def grid(self, count: int, least_width: float, height: float, gap: float = 12) -> Iterator[FRect]:
        """That many cells, in as many to a row as fit."""
        across = max(1, int((self.width + gap) // (least_width + gap)))
        width = (self.width + gap) / across - gap
        for start in range(0, count, across):
            line = self.take(height, gap)
            for index in range(min(across, count - start)):
                yield FRect(line.x + index * (width + gap), line.y, width, height)

    def progress(self, share: float) -> None:
        rect = self.take(8, 10)
        self.canvas.box(rect, theme.WELL, 4)
        self.canvas.box(FRect(rect.x, rect.y, max(8, rect.width * share), 8), theme.ACCENT, 4)

    def card(self, title: str, text: str) -> None:
        inner = self.width - 28
        height = 23 * len(self.canvas.wrap(title, inner, theme.LARGE, True)) + 19 * len(
            self.canvas.wrap(text, inner, 13)
        )
        rect = self.take(height + 22, 10)
        self.canvas.box(rect, theme.CARD, 8)
        inside = Column(self.canvas, rect.inflate(-28, -20))
        inside.text(title, theme.LARGE, bold=True)
        inside.text(text, colour=theme.QUIET)


class Scroller:
    """A column that scrolls when it is taller than its place."""

    def __init__(self) -> None:
        self.offset = 0.0
        self.height = 0.0
        self._grip = 0.0

    @contextmanager
    def column(self, canvas: Canvas, rect: FRect, margin: float = 16) -> Iterator[Column]:
        self.offset = max(0, min(self.offset, self.height - rect.height))
        canvas.listen(Hotspot(rect, wheel=self._wheel))
        column = Column(canvas, FRect(rect.x + margin, rect.y + 10 - self.offset, rect.width - 2 * margin, 0))
        with canvas.clipped(rect):
            yield column
        before, self.height = self.height, column.y + self.offset - rect.y + 10
        canvas.is_stale |= abs(before - self.height) > 0.5 and self.offset > 0
        if part := column.to_reveal:
            self.offset += min(part.top - rect.top - 10, max(0, part.bottom - rect.bottom + 10))
            canvas.is_stale = True
        if self.height > rect.height + 1:
            self._bar(canvas, rect)

    def actions(self) -> list[Action]:
        """For one that fills a screen."""
        ways = ("Scroll down", "pagedown down", 240), ("Scroll up", "pageup up", -240)
        return [Action(label, keys, partial(self._scroll, by)) for label, keys, by in ways]

    def _scroll(self, by: float) -> None:
        self.offset += by

    def _wheel(self, pointer: Pointer) -> None:
        self.offset -= pointer.wheel[1] * 60

    def _bar(self, canvas: Canvas, rect: FRect) -> None:
        length = max(30, rect.height * rect.height / self.height)
        ratio = (self.height - rect.height) / max(1, rect.height - length)
        thumb = FRect(rect.right - 7, rect.y + self.offset / ratio, 5, length)
        track = FRect(rect.right - 10, rect.y, 10, rect.height)
        canvas.box(thumb, theme.QUIET if canvas.is_hovered(track) else theme.FAINT, 3)

        def drag(pointer: Pointer) -> None:
            if pointer.button:
                self.offset = (pointer.at[1] - self._grip - rect.y) * ratio

        def press(pointer: Pointer) -> None:
            self._grip = pointer.at[1] - thumb.y if thumb.y <= pointer.at[1] <= thumb.bottom else length / 2
            drag(pointer)

        canvas.listen(Hotspot(track, press=press, move=drag))


def beside_label(column: Column, label: str) -> FRect:
    """Takes a line, writes the label on it, and returns the room that is left for a control."""
    rect = column.take(28, 5)
    column.canvas.text(label, rect.midleft, 13, theme.QUIET)
    return FRect(rect.x + 84, rect.y, rect.width - 84, rect.height)


def tabs(
    column: Column,
    choices: Mapping[T, str],
    chosen: T,
    pick: Callable[[T], object],
    dots: Mapping[T, Colour | None],
) -> None:
    canvas, rect = column.canvas, column.take(32, 10)
    canvas.fill(FRect(rect.x, rect.bottom - 1, rect.width, 1), theme.RULE)
    width = rect.width / len(choices)
    for index, (value, label) in enumerate(choices.items()):
        tab, is_on = FRect(rect.x + index * width, rect.y, width, rect.height), value == chosen
        colour = theme.TEXT if is_on or canvas.is_hovered(tab) else theme.QUIET
        used = canvas.text(label, tab.center, 13, colour, bold=is_on, anchor="middle")
        if dot := dots.get(value):
            canvas.box(FRect(tab.centerx + used / 2 + 5, tab.centery - 4, 8, 8), dot, 4)
        if is_on:
            canvas.fill(FRect(tab.x, tab.bottom - 2, width, 2), theme.ACCENT)
        canvas.listen(Hotspot(tab, f"{label} tab", click=partial(pick, value)))
