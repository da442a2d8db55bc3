"""Several lines of editable text, wrapped to their box."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.text_field import PADDING, TextField

LONGEST = 5000
LINE, MARGIN = 20, 6
Span = tuple[int, int]


def wrapped(text: str, room: float, width_of: Callable[[str], float]) -> Iterator[Span]:
    """Where each line starts and ends. It keeps the spaces that it breaks at, but not a line break."""
    for paragraph in re.finditer(r"^.*$", text, re.MULTILINE):
        start, end = paragraph.span()
        for word in re.finditer(r"[^ ]+", paragraph[0]):
            first, last = (paragraph.start() + edge for edge in word.span())
            if first > start and width_of(text[start:last]) > room:
                yield start, first
                start = first
            while start >= first and last - start > 1 and width_of(text[start:last]) > room:
                cut = next(
                    n for n in range(start + 2, last + 1) if n == last or width_of(text[start:n]) > room
                )
                yield start, cut - 1
                start = cut - 1
        yield start, end


class TextBox(TextField):
    def __init__(self, label: str, text: str = "", hint: str = "") -> None:
        super().__init__(label, text, hint, longest=LONGEST)
        self._width_of: Callable[[str], float] = len
        self._room, self._rows = 80.0, 1
        self._wrapping: Memo[list[Span]] = Memo()
        self._scale = 1.0
        self._aim: tuple[int, float] | None = None
        """Where Up or Down left the caret, and how far across it was meant to be."""
        self._followed: object = None
        """What was last scrolled into view."""

    def _fit_to_type(self, typed: str) -> str:
        lines = re.split(r"\r\n|[\r\n\u2028\u2029]", typed)
        return "\n".join(map(super()._fit_to_type, lines))

    @property
    def _shown(self) -> str:
        first, last = self._selection
        return self.text[:first] + self.composing + self.text[last:] if self.composing else self.text

    @property
    def _lines(self) -> list[Span]:
        key = self._shown, self._room, self._scale
        return self._wrapping.get(key, lambda: list(wrapped(self._shown, self._room, self._width_of)))

    def _row_of(self, index: int) -> int:
        return bisect_right(self._lines, index, key=lambda span: span[0]) - 1

    def _across(self, index: int) -> float:
        return self._width_of(self._shown[self._lines[self._row_of(index)][0] : index])

    def _end_of(self, row: int) -> int:
        """The very end of a wrapped line is the start of the next."""
        end = self._lines[row][1]
        return end - (self._row_of(end) != row)

    def _index_at(self, row: int, across: float) -> int:
        if not 0 <= row < len(self._lines):
            return 0 if row < 0 else len(self.text)
        start = self._lines[row][0]

        def past(index: int) -> float:
            return self._width_of(self._shown[start:index]) - across

        after = start + bisect_left(range(start, self._end_of(row)), 0.0, key=past)
        return min(max(start, after - 1), after, key=lambda index: abs(past(index)))

    def key(self, key: str) -> bool:
        *modifiers, name = key.split("+")
        row = self._row_of(self.caret)
        rows = {"up": -1, "down": 1, "pageup": -self._rows, "pagedown": self._rows}
        if name == "return" and "ctrl" not in modifiers:
            self.type("\n")
            return True
        if name in rows:
            across = self._aim[1] if self._aim and self._aim[0] == self.caret else self._across(self.caret)
            self.caret = self._index_at(row + rows[name], across)
            self._aim = self.caret, across
        elif name in ("home", "end") and "ctrl" not in modifiers:
            self.caret = self._lines[row][0] if name == "home" else self._end_of(row)
        else:
            return super().key(key)
        self.anchor = self.anchor if "shift" in modifiers else self.caret
        return True

    def height_for(self, canvas: Canvas, width: float, least: int, most: int) -> float:
        """It grows with its text, between so many lines."""
        self._measure(canvas, width)
        return max(least, min(most, len(self._lines))) * LINE + 2 * MARGIN

    def _measure(self, canvas: Canvas, width: float) -> None:
        self._width_of, self._room, self._scale = canvas.width_of, width - 2 * PADDING - 4, canvas.scale

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        focused = canvas.focus is self
        self.composing = self.composing if focused else ""
        self._measure(canvas, rect.width)
        inside = rect.inflate(-2 * PADDING, -2 * MARGIN)
        self._rows = max(1, int(inside.height // LINE))
        shown, (first, last), caret = self._shown, self._selection, self.caret
        if self.composing:
            last = caret = first + len(self.composing)
        row, hidden = self._row_of(caret), len(self._lines) * LINE - inside.height
        if focused and self._followed != (shown, caret):
            self._scroll = max(min(self._scroll, row * LINE), (row + 1) * LINE - inside.height)
        self._followed, self._scroll = (shown, caret), max(0, min(self._scroll, hidden))
        top = inside.y - self._scroll
        self.typing_at = FRect(inside.x + self._across(caret), top + row * LINE, 1, LINE).clamp(rect)
        canvas.box(rect, theme.WELL, edge=theme.ACCENT if focused else theme.RULE)
        with canvas.clipped(rect.inflate(-4, -2 * MARGIN + 2)):
            for index, (start, end) in enumerate(self._lines):
                if not rect.y - LINE < (y := top + index * LINE) < rect.bottom:
                    continue
                if focused and first < last and first <= end and last > start:
                    left, right = (
                        canvas.width_of(shown[start:n]) for n in (max(first, start), min(last, end))
                    )
                    band = FRect(inside.x + left, y, right - left + 4 * (last > end), LINE)
                    if self.composing:
                        canvas.fill(FRect(band.x, band.bottom - 1, band.width, 1), theme.TEXT)
                    else:
                        canvas.fill(band, theme.SELECTION)
                canvas.text(shown[start:end], (inside.x, y + LINE / 2))
            if not shown:
                canvas.text(self.hint, (inside.x, top + LINE / 2), colour=theme.FAINT, room=inside.width)
            if focused:
                canvas.fill(FRect(self.typing_at.x, top + row * LINE + 1, 1, LINE - 2), theme.TEXT)
        if hidden > 0:
            share = inside.height / (inside.height + hidden)
            thumb = FRect(rect.right - 7, inside.y + self._scroll * share, 4, inside.height * share)
            canvas.box(thumb, theme.FAINT, 2)
        self._listen(canvas, rect, can_scroll=hidden > 0)

    def _listen(self, canvas: Canvas, rect: FRect, can_scroll: bool) -> None:
        def index_at(pointer: Pointer) -> int:
            row = int((pointer.at[1] - rect.y - MARGIN + self._scroll) // LINE)
            return min(len(self.text), self._index_at(row, pointer.at[0] - rect.x - PADDING))

        def press(pointer: Pointer) -> None:
            canvas.focus, self.caret = self, index_at(pointer)
            self.anchor = self.anchor if pointer.shift else self.caret
            runs = (
                re.finditer(r"\w+" if pointer.clicks == 2 else r".+", self.text) if pointer.clicks > 1 else ()
            )
            for run in runs:
                if run.start() <= self.caret <= run.end():
                    self.anchor, self.caret = run.span()
                    break

        def drag(pointer: Pointer) -> None:
            if pointer.button and pointer.clicks == 1 and canvas.focus is self:
                self.caret = index_at(pointer)

        def wheel(pointer: Pointer) -> None:
            self._scroll -= pointer.wheel[1] * 3 * LINE

        canvas.listen(Hotspot(rect, self.label, press=press, move=drag, wheel=wheel if can_scroll else None))
        if canvas.is_live:
            canvas.fields.append(self)
