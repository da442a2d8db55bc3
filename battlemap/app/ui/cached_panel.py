"""Part of a panel that is drawn once when a drag begins, and copied in the frames that follow."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import FRect

from battlemap.app.ui.widgets import Column

OVERHANG = 8
"""How far a row's highlight reaches beyond its column."""


class _Copy(NamedTuple):
    image: pygame.Surface
    hidden: int
    """Pixels that had scrolled off the top."""
    height: float


class Still:
    def __init__(self) -> None:
        self._copy: _Copy | None = None

    def forget(self) -> None:
        self._copy = None

    def draw(self, column: Column, contents: Callable[[Column], None], is_held: bool) -> None:
        """While it is held its controls do not answer, which costs nothing with the mouse busy elsewhere."""
        canvas, top = column.canvas, column.y
        if is_held and self._copy:
            rect = canvas.pixels(column.take(self._copy.height).inflate(2 * OVERHANG, 0))
            canvas.surface.blit(self._copy.image, rect.move(0, self._copy.hidden))
            return
        contents(column)
        self._copy = None
        if is_held:
            rect = canvas.pixels(FRect(column.x, top, column.width, column.y - top).inflate(2 * OVERHANG, 0))
            seen = rect.clip(canvas.surface.get_clip())
            image = canvas.surface.subsurface(seen).copy() if seen else pygame.Surface((0, 0))
            self._copy = _Copy(image, seen.y - rect.y, column.y - top)
