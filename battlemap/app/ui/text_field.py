"""One line of editable text."""

import re
from bisect import bisect_left
from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Pointer

LONGEST = 500
PADDING = 9


class TextField:
    def __init__(
        self,
        label: str,
        text: str = "",
        hint: str = "",
        submit: Callable[[str], object] | None = None,
        longest: int = LONGEST,
    ) -> None:
        self.label, self.hint, self.submit, self.longest = label, hint, submit, longest
        self.text = text
        self.anchor, self.caret = 0, len(text)
        self.composing = ""
        """What an input method has so far. While there is any, the keys are the input method's."""
        self.typing_at = FRect()
        self._scroll = 0.0

    def set(self, text: str) -> None:
        self.text = text
        self.anchor, self.caret = 0, len(text)

    def show(self, canvas: Canvas, text: str) -> None:
        """Follows a value that changes elsewhere, except while the user is typing here."""
        if canvas.focus is not self:
            self.set(text)

    @property
    def _selection(self) -> tuple[int, int]:
        return min(self.anchor, self.caret), max(self.anchor, self.caret)

    def _fit_to_type(self, typed: str) -> str:
        return "".join(filter(str.isprintable, re.sub(r"[^\S\r\n]", " ", typed)))

    def type(self, typed: str) -> None:
        start, end = self._selection
        typed = self._fit_to_type(typed)[: max(0, self.longest - len(self.text) + end - start)]
        self.text = self.text[:start] + typed + self.text[end:]
        self.anchor = self.caret = start + len(typed)
        self.composing = ""

    def key(self, key: str) -> bool:
        """Says whether the key was this field's to use."""
        *modifiers, name = key.split("+")
        start, end = self._selection
        if name in ("left", "right", "home", "end"):
            collapses = start != end and not modifiers and name in ("left", "right")
            self.caret = (
                (start if name == "left" else end) if collapses else self._step(name, "ctrl" in modifiers)
            )
            self.anchor = self.anchor if "shift" in modifiers else self.caret
        elif name in ("backspace", "delete"):
            if start == end:
                self.caret = self._step("left" if name == "backspace" else "right", "ctrl" in modifiers)
            self.type("")
        elif key == "ctrl+a":
            self.set(self.text)
        elif key in ("ctrl+c", "ctrl+x", "ctrl+v"):
            with suppress(pygame.error):  # Not every display has a clipboard.
                if name != "v":
                    pygame.scrap.put_text(self.text[start:end])
                if name != "c":
                    self.type(pygame.scrap.get_text() if name == "v" else "")
        elif key == "return" and self.submit:
            self.submit(self.text)
        else:
            # Letters arrive as text a moment later, and must not also pick a tool.
            return "ctrl" not in modifiers and (len(name.strip("[]")) <= 1 or name in ("space", "plus"))
        return True

    def _step(self, way: str, by_word: bool) -> int:
        stops = (
            [word.start() for word in re.finditer(r"\w+", self.text)] if by_word else range(len(self.text))
        )
        if way == "left":
            return max((stop for stop in stops if stop < self.caret), default=0)
        if way == "right":
            return min((stop for stop in stops if stop > self.caret), default=len(self.text))
        return 0 if way == "home" else len(self.text)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        focused = canvas.focus is self
        canvas.box(rect, theme.WELL, edge=theme.ACCENT if focused else theme.RULE)
        if not focused:
            self.composing = ""
        shown, (first, last), before_caret = self.text, self._selection, self.caret
        if self.composing:
            shown = self.text[:first] + self.composing + self.text[last:]
            last = before_caret = first + len(self.composing)
        start, end, caret = (canvas.width_of(shown[:index]) for index in (first, last, before_caret))
        self._scroll = max(0, min(self._scroll, caret), caret - rect.width + 2 * PADDING) if focused else 0
        left = rect.x + PADDING - self._scroll
        self.typing_at = FRect(max(rect.x, left + start), rect.y, 1, rect.height)
        with canvas.clipped(rect.inflate(-8, -2)):
            if self.composing:
                canvas.fill(FRect(left + start, rect.centery + 9, end - start, 1), theme.TEXT)
            elif focused:
                canvas.fill(FRect(left + start, rect.centery - 9, end - start, 18), theme.SELECTION)
            if focused:
                canvas.fill(FRect(left + caret, rect.centery - 9, 1, 18), theme.TEXT)
            canvas.text(shown or self.hint, (left, rect.centery), colour=theme.TEXT if shown else theme.FAINT)

        def index_at(pointer: Pointer) -> int:
            def past(index: int) -> float:
                return left + canvas.width_of(self.text[:index]) - pointer.at[0]

            after = bisect_left(range(len(self.text)), 0.0, key=past)
            return min(max(0, after - 1), after, key=lambda index: abs(past(index)))

        def press(pointer: Pointer) -> None:
            if focused and pointer.clicks == 1:
                self.anchor = self.caret = index_at(pointer)
            else:
                self.set(self.text)
            canvas.focus = self

        def drag(pointer: Pointer) -> None:
            if pointer.button and focused:
                self.caret = index_at(pointer)

        canvas.listen(Hotspot(rect, self.label, press=press, move=drag))
        if canvas.is_live:
            canvas.fields.append(self)


def whole_number(field: TextField, least: int, most: int) -> int:
    text = field.text.strip()
    if not (text.removeprefix("-").isdecimal() and least <= int(text) <= most):
        raise ValueError(f"{field.label}: write a whole number from {least:,} to {most:,}")
    return int(text)
