"""What floats over every screen: a notice at the top, and a tip at the pointer."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.app.ui.layer import WindowLayer
from battlemap.app.ui.timers import Timers
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.fonts import letters_not_found
from battlemap.draw.core.shapes import Colour

TIP_DELAY, NOTICE_TIME = 0.6, 5.0
WIDE, NARROW = 560, 195


class Notices:
    def __init__(self, timers: Timers) -> None:
        self.timers = timers
        self._notice: tuple[str, Colour] | None = None
        self._on_click: Run | None = None
        self._is_true: Callable[[], bool] | None = None
        self._tip = ""
        self._letters_told = len(letters_not_found())

    def notify(
        self,
        text: str,
        colour: Colour = theme.SLATE,
        on_click: Run | None = None,
        is_true: Callable[[], bool] | None = None,
    ) -> None:
        """A line that shows for a few seconds, or until the next click, or until it is no longer true."""
        self._notice, self._on_click, self._is_true = (text, colour), on_click, is_true
        self.timers.after(NOTICE_TIME * (2 if on_click else 1), "notice", self.hide_notice)

    @property
    def is_complaining(self) -> bool:
        return self._notice is not None and self._notice[1] == theme.BAD

    @property
    def is_showing(self) -> bool:
        return bool(self._notice or self._tip)

    def hide_notice(self) -> None:
        self._notice = self._is_true = None

    def offer_tip(self, text: str) -> None:
        """It shows if the pointer rests."""
        self.timers.after(TIP_DELAY, "tip", partial(setattr, self, "_tip", text))

    def hide_tip(self) -> None:
        self._tip = ""
        self.timers.forget("tip")

    def draw(self, canvas: Canvas, over: WindowLayer) -> None:
        if self._is_true and not self._is_true():
            self.hide_notice()
        self._tell_of_missing_letters()
        if self._notice:
            text, colour = self._notice
            kept = over.kept_clear()
            places = _places(canvas, text, over.has_notices_at_top)
            lines, rect = min(places, key=lambda place: len(place[1].collidelistall(kept)))
            _bubble(canvas, lines, rect, colour, WHITE)
            if self._on_click:
                canvas.listen(Hotspot(rect, "The notice", click=self._on_click))
        if self._tip:
            corner = canvas.pointer.at[0] + 8, canvas.pointer.at[1] + 20
            lines, rect = _wrapped(canvas, self._tip, WIDE)
            _bubble(canvas, lines, rect.move_to(topleft=corner).clamp(canvas.rect), theme.WELL, theme.TEXT)

    def _tell_of_missing_letters(self) -> None:
        if not self._notice and (new := letters_not_found()[self._letters_told :]):
            self._letters_told += len(new)
            name = unicodedata.name(new[0], f"U+{ord(new[0]):04X}").lower()
            others = f" or {len(new) - 1} more" if len(new) > 1 else ""
            self.notify(
                f"No font here has the letter “{name}”{others}, so \ufffd stands in. Files keep it as typed."
            )


def _wrapped(canvas: Canvas, text: str, widest: float) -> tuple[Sequence[str], FRect]:
    lines = canvas.wrap(text, widest, 13)
    width = max(canvas.width_of(line, 13) for line in lines)
    return lines, FRect(0, 0, width + 25, 19 * len(lines) + 14)


def _places(canvas: Canvas, text: str, is_high: bool) -> Iterator[tuple[Sequence[str], FRect]]:
    """The best first. The last are in the corners, over any side panels."""
    room = FRect(8, theme.TOP_BAR + 12, canvas.rect.width - 16, canvas.rect.height - theme.TOP_BAR - 24)
    middles = ("midtop", "midbottom") if is_high else ("midbottom", "midtop")
    for widest, anchors in ((WIDE, middles), (NARROW, ("bottomleft", "bottomright"))):
        lines, rect = _wrapped(canvas, text, widest)
        yield from ((lines, rect.move_to(**{at: getattr(room, at)}).clamp(canvas.rect)) for at in anchors)


def _bubble(canvas: Canvas, lines: Sequence[str], rect: FRect, fill: Colour, ink: Colour) -> None:
    canvas.box(rect, fill, 8, theme.RULE)
    Column(canvas, rect.inflate(-24, -14)).text("\n".join(lines), colour=ink)
