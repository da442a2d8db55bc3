"""What is painted on the board, in order, so that the next frame can paint only what has changed."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

import pygame

from battlemap.draw.backends.screen.painting import extent_of, merged, paint_quick
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.shapes import Shape

Placed = tuple[pygame.Surface, tuple[int, int]]
"""A sprite, and the pixel of its top left corner."""
Item = Placed | Shape


class DisplayList:
    """It knows a sprite by its identity, so `forget` must follow any change to one's pixels."""

    def __init__(self) -> None:
        self._view: object = None
        self._shown: dict[Item, pygame.Rect] = {}

    def forget(self) -> None:
        self._shown = {}

    def show(
        self, surface: pygame.Surface, items: Sequence[Item], lens: Lens, spoilt: Iterable[pygame.Rect]
    ) -> None:
        """The first item must be opaque, and fill the clip. Others have painted on the `spoilt` parts."""
        clip = surface.get_clip()
        before = self._shown if self._view == (lens, clip) else {}
        kept = [before.pop(item, None) for item in items]
        rects = [old or _extent(item, lens).clip(clip) for item, old in zip(items, kept, strict=True)]
        self._view, self._shown = (lens, clip), dict(zip(items, rects, strict=True))
        changed = [*before.values(), *(rect for rect, old in zip(rects, kept, strict=True) if not old)]
        shapes = [rect for item, rect in zip(items, rects, strict=True) if not isinstance(item, tuple)]
        for patch in merged(filter(None, [*changed, *(rect.clip(clip) for rect in spoilt)])):
            surface.set_clip(_whole_round(patch, shapes))
            touched: list[Any] = [items[index] for index in surface.get_clip().collidelistall(rects)]
            for kind, run in groupby(touched, type):
                if kind is tuple:
                    surface.fblits(run)
                else:
                    paint_quick(surface, run, lens)
        surface.set_clip(clip)


def _whole_round(patch: pygame.Rect, shapes: list[pygame.Rect]) -> pygame.Rect:
    """Grown until it cuts none of them, since a shape that the clip cuts comes out a shade different."""
    while (wider := patch.unionall([shapes[index] for index in patch.collidelistall(shapes)])) != patch:
        patch = wider
    return patch


def _extent(item: Item, lens: Lens) -> pygame.Rect:
    if isinstance(item, tuple):
        return item[0].get_rect(topleft=item[1])
    return extent_of([item], lens).inflate(4, 4)
