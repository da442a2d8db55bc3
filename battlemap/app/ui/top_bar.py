"""The bar along the top of every screen."""

from collections.abc import Sequence

from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import button, button_width
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Colour

Entry = tuple[str, Run | None, str]
"""A button's label, what it runs, and its tip."""
Banner = tuple[str, Colour]
"""Words on a plate in the middle of the bar."""


def top_bar(
    canvas: Canvas,
    title: str,
    subtitle: str,
    entries: Sequence[Entry],
    back: Entry | None = None,
    note: str = "",
    banner: Banner | None = None,
) -> None:
    bar = FRect(0, 0, canvas.rect.width, theme.TOP_BAR)
    canvas.fill(bar, theme.PANEL)
    canvas.fill(FRect(0, bar.bottom - 1, bar.width, 1), theme.BACKDROP)
    top, left, right = bar.centery - theme.BUTTON / 2, 20.0, bar.right - 14
    if back:
        width = button_width(canvas, back[0])
        button(canvas, FRect(8, top, width, theme.BUTTON), back[0], back[1], "quiet", back[2])
        left += width + 4
    for label, run, tip in reversed(entries):
        width = max(68, button_width(canvas, label))
        button(canvas, FRect(right - width, top, width, theme.BUTTON), label, run, tip=tip)
        right -= width + 7
    right -= canvas.text(note, (right - 6, bar.centery), theme.SMALL, theme.QUIET, anchor="end") + 20
    if banner:
        width = canvas.width_of(banner[0], bold=True) + 40
        plate = FRect(min(bar.centerx - width / 2, right - width - 60 * (not note)), top, width, theme.BUTTON)
        canvas.box(plate, banner[1], 15)
        canvas.text(banner[0], plate.center, colour=WHITE, bold=True, anchor="middle")
        right = plate.x - 12
    left += canvas.text(title, (left, bar.centery), theme.TITLE, bold=True, room=(right - left) * 0.7) + 12
    canvas.text(subtitle, (left, bar.centery + 2), 13, theme.QUIET, room=right - left)
