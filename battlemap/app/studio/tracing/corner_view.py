"""The picture on the screen, where its corners are clicked and dragged under a magnifier."""

import math

import pygame
from PIL import Image
from pygame import FRect

from battlemap.app.board.corner_handles import handle_mark
from battlemap.app.studio.tracing.marked_photo import MarkedPhoto
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Hotspot, Pointer
from battlemap.app.ui.memo import Memo
from battlemap.draw.backends.screen.painting import paint_quick
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.colours import GOLD, INK, WHITE
from battlemap.draw.core.shapes import Line, Pen, Shape
from battlemap.geometry.perspective import in_order
from battlemap.geometry.plane import Point, between, offset, shifted

MARGIN = 36
"""Round the picture, for a corner that is just outside it."""
REACH = 16
MAGNIFIER, POWER = 151, 5


def surface_of(image: Image.Image) -> pygame.Surface:
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


class CornerView:
    def __init__(self, photo: MarkedPhoto) -> None:
        self.photo, self.room = photo, FRect(0, 0, 1, 1)
        self.chosen: int | None = None
        self._grip: Point | None = None
        """From the pointer to the corner that it holds."""
        self._nudged = False
        self._fitted: Memo[pygame.Surface] = Memo()

    @property
    def rect(self) -> FRect:
        return FRect((0, 0), self.photo.image.size).fit(self.room.inflate(-2 * MARGIN, -2 * MARGIN))

    @property
    def zoom(self) -> float:
        """Points of the window to a pixel of the picture."""
        return self.rect.width / self.photo.image.width

    def on_screen(self, pixel: Point) -> Point:
        return shifted(self.rect.topleft, (pixel[0] * self.zoom, pixel[1] * self.zoom))

    def _in_picture(self, at: Point) -> Point:
        x, y = offset(self.rect.topleft, FRect(at, (0, 0)).clamp(self.room).topleft)
        return x / self.zoom, y / self.zoom

    # Marking

    def _press(self, pointer: Pointer) -> None:
        """Once there are four, the nearest comes to a click."""
        if pointer.button != 1:
            return
        corners = self.photo.corners
        gaps = [math.dist(self.on_screen(corner), pointer.at) for corner in corners]
        is_held = min(gaps, default=math.inf) <= REACH
        if is_held or len(corners) == 4:
            self.chosen = gaps.index(min(gaps))
        else:
            self.chosen = len(corners)
            corners.append((0, 0))
        self._grip = offset(pointer.at, self.on_screen(corners[self.chosen])) if is_held else (0, 0)
        self._move(pointer)

    def _move(self, pointer: Pointer) -> None:
        self._nudged = False
        if self._grip and self.chosen is not None:
            self.photo.corners[self.chosen] = self._in_picture(shifted(pointer.at, self._grip))

    def let_go(self, _: Pointer | None = None) -> None:
        self._grip = None

    def nudge(self, way: Point, points: float) -> None:
        if self.chosen is not None:
            at = shifted(self.on_screen(self.photo.corners[self.chosen]), (way[0] * points, -way[1] * points))
            self.photo.corners[self.chosen], self._nudged = self._in_picture(at), True

    def take_back(self) -> None:
        if self.photo.corners:
            self.photo.corners.pop(-1 if self.chosen is None else self.chosen)
        self.chosen = self._grip = None

    def start_again(self) -> None:
        self.photo.corners, self.chosen, self._grip = [], None, None

    # Drawing

    def draw(self, canvas: Canvas, room: FRect, south: tuple[Point, Point] | None) -> None:
        """`south` is the side that will be the table's south edge."""
        self.room, image = room, self.photo.image
        pixels = canvas.pixels(self.rect)
        size = max(1, pixels.width), max(1, pixels.height)
        fitted = self._fitted.get(size, lambda: surface_of(image.resize(size, reducing_gap=2)))
        with canvas.clipped(room):
            canvas.listen(Hotspot(room, "picture", "", None, self._press, self._move, self.let_go))
            canvas.surface.blit(fitted, pixels)
            paint_quick(canvas.surface, self._marks(), Lens(canvas.scale, (0, 0)))
            if south:
                plate = FRect(0, 0, 56, 22).move_to(center=self.on_screen(between(*south)))
                canvas.box(plate, theme.ACCENT, 11)
                canvas.text("South", plate.center, 12, WHITE, bold=True, anchor="middle")
            if self.chosen is not None and (self._grip or self._nudged):
                self._magnify(canvas, self.photo.corners[self.chosen])
            elif canvas.is_hovered(room):
                at = self._in_picture(canvas.pointer.at)
                near = (each for each in self.photo.corners if math.dist(each, at) * self.zoom <= REACH)
                self._magnify(canvas, next(near, at))

    def _marks(self) -> list[Shape]:
        def flipped(corner: Point) -> Point:
            x, y = self.on_screen(corner)
            return x, -y  # A lens counts up.

        corners = self.photo.corners
        marks: list[Shape] = []
        if len(corners) == 4:
            ring = tuple(map(flipped, in_order(corners)))
            colour = WHITE if self.photo.is_marked else theme.BAD
            marks += (Line((*ring, ring[0]), pen) for pen in (Pen(INK, 3.5), Pen(colour, 1.5)))
        for n, corner in enumerate(corners):
            marks.append(handle_mark(flipped(corner), 16, is_chosen=n == self.chosen, is_faint=False))
        return marks

    def _magnify(self, canvas: Canvas, pixel: Point) -> None:
        """Beside that place, towards the middle of the picture."""
        (x, y), room = self.on_screen(pixel), self.room
        away = MAGNIFIER / 2 + 24
        x, y = x + math.copysign(away, room.centerx - x), y + math.copysign(away, room.centery - y)
        centre = round(x) + 0.5, round(y) + 0.5  # Or a hair of the cross would be rounded away.
        glass = FRect(0, 0, MAGNIFIER, MAGNIFIER).move_to(center=centre)
        pixels, half = canvas.pixels(glass), MAGNIFIER / 2 / POWER / self.zoom
        seen = self.photo.image.transform(
            pixels.size,
            Image.Transform.EXTENT,
            (pixel[0] - half, pixel[1] - half, pixel[0] + half, pixel[1] + half),
            Image.Resampling.BILINEAR,
            fillcolor="grey",
        )
        canvas.surface.blit(surface_of(seen), pixels)
        for colour, thickness in ((INK, 3), (GOLD, 1)):
            for way in (-20, 20):
                canvas.fill(FRect(0, 0, 29, thickness).move_to(center=shifted(centre, (way, 0))), colour)
                canvas.fill(FRect(0, 0, thickness, 29).move_to(center=shifted(centre, (0, way))), colour)
        canvas.box(glass.inflate(4, 4), None, 4, WHITE, 2)
