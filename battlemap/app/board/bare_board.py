"""The table in the window, without its things: the camera, the backdrop, and the layers that are kept."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

import pygame
from pygame import FRect

from battlemap.app.board.camera import Camera
from battlemap.app.board.display_list import DisplayList, Item, Placed
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.memo import Memo
from battlemap.draw.backends.screen.fast_shapes import wash_outside
from battlemap.draw.backends.screen.painting import (
    extent_of,
    paint_fine,
    paint_quick,
    repaint_changes,
)
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Colour, Group, Shape
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.maps.whole_table import SHADE
from battlemap.draw.table.rulers import rulers
from battlemap.geometry.plane import Point
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.lengths import Units

SHARPEN_AFTER = 0.15
NOTHING: Placed = pygame.Surface((0, 0)), (0, 0)


@lru_cache(maxsize=256)
def _plate(text: str, size: float, colour: Colour) -> tuple[Shape, ...]:
    return tuple(pill((0, 0), text, size, colour, WHITE))


class BareBoard:
    def __init__(self, window: Window) -> None:
        self.window, self.camera = window, Camera()
        self._key: object = None
        self._behind: Colour = ""
        self._shapes: Sequence[Shape] = ()
        self._images: list[tuple[pygame.Surface, Lens]] = []
        """The whole table if it has been painted, and the latest close view."""
        self._wanted: tuple[Lens, tuple[int, int]] | None = None
        self._layers: defaultdict[str, Memo[Placed]] = defaultdict(Memo)
        self._display_list = DisplayList()
        self._items: list[Item] | None = None
        """What is to be painted, while that is being put off."""

    @property
    def canvas(self) -> Canvas:
        return self.window.canvas

    @property
    def lens(self) -> Lens:
        return self.camera.lens(self.canvas.scale)

    @property
    def size(self) -> float:
        """Of lettering that is readable at this zoom, in inches."""
        return 12.5 / self.camera.zoom

    @property
    def pointing_at(self) -> Point | None:
        """While a frame is drawn: the inch under the pointer, if that is over the board."""
        canvas = self.canvas
        is_over = canvas.is_live and self.camera.rect.collidepoint(canvas.pointer.at)
        return self.camera.inches(canvas.pointer.at) if is_over else None

    def paint(self, shapes: Iterable[Shape]) -> None:
        if self._items is None:
            paint_quick(self.canvas.surface, shapes, self.lens)
        else:
            self._items += shapes

    def blit(self, *sprites: Placed) -> None:
        if self._items is None:
            self.canvas.surface.fblits(sprites)
        else:
            self._items += sprites

    @contextmanager
    def only_changes(self) -> Iterator[None]:
        """Round a painting of the whole board, by these methods alone. Over a kept frame it does less."""
        canvas = self.canvas
        items = self._items = []
        try:
            yield
        finally:
            self._items = None
        if not canvas.is_kept:
            self._display_list.forget()
        self._display_list.show(canvas.surface, items, self.lens, canvas.lately_painted)

    def label(self, at: Point, text: str, colour: Colour) -> list[Shape]:
        """A pill as near to `at` as keeps it all in view."""
        width, height = (side * self.camera.zoom for side in pill_size(text, self.size))
        rect = FRect(0, 0, width, height).move_to(center=self.camera.lens().pixel(at))
        # On a whole pixel, so that its plate is painted once however it moves.
        x, y = self.canvas.pixels(rect.clamp(self.camera.rect.inflate(-8, -8))).center
        return [Group(_plate(text, self.size, colour), self.lens.inches((x, y)))]

    def _own(self) -> tuple[pygame.Rect, Lens]:
        """The board's pixels, and the lens for a surface that covers just them."""
        rect = self.canvas.pixels(self.camera.rect)
        return rect, self.lens.moved((-rect.x, -rect.y))

    def paint_backdrop(
        self, key: object, units: Units, shapes: Callable[[], Sequence[Shape]], *, is_ruled: bool = True
    ) -> None:
        """Painted afresh when `key` changes. While the camera moves, the old picture is stretched."""
        rect, lens = self._own()
        behind, ink = self.canvas.colour(theme.BACKDROP), self.canvas.colour(theme.QUIET)
        if behind != self._behind:
            self._behind, self._key, self._images = behind, None, []
        if (key, units) != self._key:
            self._key, old = (key, units), self._shapes
            self._shapes = [*shapes(), *(rulers(self.camera.table, ink, units=units) if is_ruled else ())]
            self._images = [
                (image, at) for image, at in self._images if (at, image.size) == (lens, rect.size)
            ]
            for image, _ in self._images:
                repaint_changes(image, old, self._shapes, lens, behind)
            self._display_list.forget()
        elif self._wanted != (lens, rect.size):
            self.window.after(SHARPEN_AFTER, self)
        self._wanted = lens, rect.size
        is_sharp = any((at, image.size) == self._wanted for image, at in self._images)
        if not is_sharp and not (self._images and self.window.is_waiting(self)):
            image = pygame.Surface(rect.size)
            image.fill(behind)
            paint_fine(image, self._shapes, lens)
            self._images = [(image, lens)] if self.camera.is_fitted else [*self._images[:1], (image, lens)]
        sharp = [(image, at) for image, at in self._images if (at, image.size) == self._wanted]
        if self.canvas.is_kept and not sharp:
            self.canvas.fill(self.camera.rect, behind)
        for image, at in sharp[:1] or self._images:
            self._stretch(image, at, rect, lens)

    def _stretch(self, image: pygame.Surface, was: Lens, rect: pygame.Rect, now: Lens) -> None:
        if was == now:
            self.blit((image, rect.topleft))
            return
        left, top = was.pixel(now.inches((0, 0)))
        ratio = now.scale / was.scale
        seen = pygame.Rect(left, top, rect.width / ratio + 2, rect.height / ratio + 2).clip(image.get_rect())
        if seen:
            x, y = now.pixel(was.inches(seen.topleft))
            stretched = pygame.transform.scale(
                image.subsurface(seen), (seen.width * ratio, seen.height * ratio)
            )
            self.blit((stretched, (rect.x + round(x), rect.y + round(y))))

    def paint_layer(self, name: str, key: object, shapes: Callable[[], Iterable[Shape]]) -> None:
        self.blit(self.layer(name, key, shapes))

    def layer(self, name: str, key: object, shapes: Callable[[], Iterable[Shape]]) -> Placed:
        """See-through shapes that seldom change, such as a heat map: kept until `key` or the camera does."""
        rect, lens = self._own()
        is_moving = self.window.is_waiting(self)

        def painted() -> Placed:
            drawn, whole = list(shapes()), pygame.Rect((0, 0), rect.size)
            used = whole if is_moving else extent_of(drawn, lens).clip(whole)
            image = pygame.Surface(used.size, pygame.SRCALPHA)
            (paint_quick if is_moving else paint_fine)(image, drawn, lens.moved((-used.x, -used.y)))
            return image, used.move(rect.topleft).topleft

        return self._layers[name].get((key, lens, rect, is_moving), painted)

    def shade_outside(self, viewshed: Viewshed, is_live: bool) -> Placed:
        """Darkness for the rest of the table: rough while it changes, and smooth at rest."""
        rect, lens = self.canvas.pixels(self.camera.rect), self.lens
        fineness = 1 if is_live or self.window.is_waiting(self) else 2

        def painted() -> Placed:
            left, top = lens.pixel((0, self.camera.table.depth))
            sides = (round(side * lens.scale) for side in self.camera.table.size)
            if not (table := pygame.Rect(round(left), round(top), *sides).clip(rect)):
                return NOTHING
            x, y = lens.moved((-table.x, -table.y)).origin
            fine = Lens(lens.scale * fineness, (x * fineness, y * fineness))
            mask = wash_outside(viewshed.polygons, SHADE, fine, (table.w * fineness, table.h * fineness))
            return pygame.transform.smoothscale(mask, table.size) if fineness > 1 else mask, table.topleft

        return self._layers["shade"].get((viewshed, lens, rect, fineness), painted)
