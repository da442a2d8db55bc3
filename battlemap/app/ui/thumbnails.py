"""Small pictures of tables, painted a few at a time so that the window never waits for them all."""

import time
from collections.abc import Callable, Hashable
from functools import partial

import pygame
from pygame import FRect

from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Run
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.maps.whole_table import thumbnail
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units

BUDGET = 0.03
"""Seconds of painting in one frame."""


class Pictures:
    """Kept once they are painted, and only a few are painted in one frame."""

    def __init__(self) -> None:
        self._images: dict[Hashable, tuple[tuple[int, int], pygame.Surface]] = {}
        self._spent = 0.0

    def begin(self) -> None:
        """Call once a frame."""
        self._spent = 0.0

    def painted(
        self, canvas: Canvas, rect: FRect, key: Hashable, paint: Callable[[int, int], pygame.Surface]
    ) -> pygame.Surface | None:
        """None if it must wait for another frame. `paint` is given the width and height in pixels."""
        size = canvas.pixels(FRect((0, 0), rect.size)).size
        if key not in self._images or self._images[key][0] != size:
            if self._spent > BUDGET:
                canvas.is_stale = True
                return None
            started = time.monotonic()
            self._images[key] = size, paint(*size)
            self._spent += time.monotonic() - started
        return self._images[key][1]


class Thumbnails(Pictures):
    def draw(self, canvas: Canvas, rect: FRect, key: Hashable, scene: Callable[[], Scene]) -> None:
        def paint(width: int, height: int) -> pygame.Surface:
            shown = scene()
            scale = min(width / shown.table.width, height / shown.table.depth)
            return rendered(thumbnail(shown), (0, 0, *shown.table.size), scale)

        if image := self.painted(canvas, rect, key, paint):
            canvas.image(image, rect.center)

    def card(
        self,
        canvas: Canvas,
        rect: FRect,
        key: Hashable,
        scene: Callable[[], Scene],
        title: str,
        note: str,
        click: Run,
        tip: str = "",
    ) -> None:
        if not canvas.visible(rect).height:
            return
        is_hovered = canvas.is_hovered(rect)
        canvas.box(
            rect, theme.CARD if is_hovered else theme.PANEL, 8, theme.ACCENT if is_hovered else theme.RULE
        )
        self.draw(canvas, FRect(rect.x + 10, rect.y + 10, rect.width - 20, rect.height - 64), key, scene)
        canvas.text(title, (rect.x + 12, rect.bottom - 36), bold=True, room=rect.width - 24)
        canvas.text(note, (rect.x + 12, rect.bottom - 17), theme.SMALL, theme.QUIET, room=rect.width - 24)
        canvas.listen(Hotspot(rect, title, tip, click))

    def layout_card(self, canvas: Canvas, rect: FRect, layout: Layout, units: Units, click: Run) -> None:
        note = f"{layout.table.spell(units)} · {len(layout.terrain)} pieces"
        self.card(canvas, rect, layout.name, partial(Scene, layout=layout), layout.name, note, click)
