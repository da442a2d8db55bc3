"""The screen back end: paints shapes on a pygame surface.

`paint_fine` is smooth and slow, for what can be kept from frame to frame; `paint_quick` is for what cannot.
"""

import io
import math
from base64 import b64decode
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby, pairwise, product
from pathlib import Path

import numpy as np
import pygame
import shapely
from numpy.typing import ArrayLike

from battlemap.draw.colours import channels
from battlemap.draw.fonts import FONT_FILES
from battlemap.draw.lettering import CAP_HEIGHT, outline_of, runs
from battlemap.draw.picture import (
    Area,
    Box,
    Colour,
    Disc,
    Group,
    Line,
    Pen,
    Photo,
    Picture,
    Shape,
    Text,
    area_of,
    rectangle,
)
from battlemap.draw.svg import svg_of
from battlemap.geometry.plane import Point, between, polar, shifted, turned

SMALL_SHAPE = 40_000
"""In square pixels. Below this, even a shape that moves is painted smoothly."""
MOST_PATCHES = 5
"""More take longer than painting everything."""
LARGEST_DOT = 200
"""A photo's own pixels that are wider than this on screen are painted as plain blocks."""


@dataclass(frozen=True)
class Lens:
    """Where inches fall on a surface."""

    scale: float
    """Pixels to the inch."""
    origin: Point
    """The pixel of (0, 0)."""

    def pixel(self, at: Point) -> Point:
        return self.origin[0] + at[0] * self.scale, self.origin[1] - at[1] * self.scale

    def pixels(self, points: ArrayLike) -> list[Point]:
        xs, ys = (np.asarray(points).reshape(-1, 2) * (self.scale, -self.scale) + self.origin).T.tolist()
        return list(zip(xs, ys, strict=True))

    def inches(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (self.origin[1] - pixel[1]) / self.scale

    def box(self, rect: pygame.Rect) -> Box:
        return *self.inches(rect.bottomleft), *self.inches(rect.topright)

    def moved(self, by: Point) -> "Lens":
        return Lens(self.scale, shifted(self.origin, by))


@lru_cache(maxsize=256)
def _font(file: Path, pixels: int) -> pygame.Font:
    pygame.font.init()
    return pygame.Font(file, max(pixels, 1))


def pixel_width(text: str, pixels: int, bold: bool = False) -> int:
    return sum(_font(file, pixels).size(letters)[0] for file, letters in runs(text, bold))


@lru_cache(maxsize=2048)
def lettered(text: str, pixels: int, colour: Colour, bold: bool = False) -> pygame.Surface:
    *rgb, opacity = channels(colour)
    own = _font(FONT_FILES[bold], pixels)
    stretches = [(_font(file, pixels), letters) for file, letters in runs(text, bold)]
    if stretches == [(own, text)] and text.isascii():
        image = own.render(text, True, rgb)
    else:
        image = pygame.Surface((pixel_width(text, pixels, bold), own.get_linesize()), pygame.SRCALPHA)
        left = 0
        for font, letters in stretches:
            if width := font.size(letters)[0]:  # pygame refuses to render a lone accent.
                image.blit(font.render(letters, True, rgb), (left, own.get_ascent() - font.get_ascent()))
                left += width
    image.set_alpha(opacity)
    return image


def write(
    surface: pygame.Surface,
    text: str,
    at: Point,
    pixels: int,
    colour: Colour,
    bold: bool,
    anchor: str,
    angle: float = 0,
) -> None:
    """One line of text, with `at` halfway up its capitals."""
    if not text.strip() or pixels < 3:
        return
    image = lettered(text, pixels, colour, bold)
    width, height = image.get_size()
    share = {"start": 0.0, "middle": 0.5, "end": 1.0}[anchor]
    waist = _font(FONT_FILES[bold], pixels).get_ascent() - CAP_HEIGHT * pixels / 2
    east, south = width * (0.5 - share), height / 2 - waist
    if angle:
        east, south = turned((east, south), -angle)
        image = pygame.transform.rotozoom(image, angle, 1)
    surface.blit(image, (round(at[0] + east - image.width / 2), round(at[1] + south - image.height / 2)))


def _write(surface: pygame.Surface, text: Text, lens: Lens) -> None:
    pixels, at = round(text.size * lens.scale), lens.pixel(text.at)
    reach = 2 * pixels * len(text.text)
    if surface.get_clip().inflate(reach, reach).collidepoint(at):
        write(surface, text.text, at, pixels, text.colour, text.bold, text.anchor, text.angle)


def _flat(shapes: Iterable[Shape], lens: Lens) -> Iterator[tuple[Area | Line | Disc | Text | Photo, Lens]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _flat(shape.shapes, Lens(lens.scale * shape.scale, lens.pixel(shape.offset)))
        else:
            yield shape, lens


@lru_cache(maxsize=4)
def _decoded(jpeg: str) -> pygame.Surface:
    image = pygame.image.load(io.BytesIO(b64decode(jpeg)), "photo.jpg")
    colours = pygame.Surface(image.size, depth=32)  # One in greys has too few bits to be scaled smoothly.
    colours.blit(image)
    return colours


@lru_cache(maxsize=2)
def _stretched(jpeg: str, part: tuple[int, ...], size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(_decoded(jpeg).subsurface(part), size)


def _show(surface: pygame.Surface, photo: Photo, lens: Lens) -> None:
    """Scales only the part that falls on the surface: zoomed in, the whole would not fit in memory."""
    west, south, east, north = photo.box
    (left, top), (right, bottom) = lens.pixel((west, north)), lens.pixel((east, south))
    source = _decoded(photo.jpeg).get_rect()
    across, down = (right - left) / source.width, (bottom - top) / source.height
    part = source.clip(
        -left / across - 1, -top / down - 1, surface.width / across + 3, surface.height / down + 3
    )
    x, y = round(left + part.x * across), round(top + part.y * down)
    size = round(left + part.right * across) - x, round(top + part.bottom * down) - y
    if max(across, down) > LARGEST_DOT:
        for column, row in product(range(part.left, part.right), range(part.top, part.bottom)):
            dot = pygame.Rect(left + column * across, top + row * down, across + 1, down + 1)
            surface.fill(_decoded(photo.jpeg).get_at((column, row)), dot.clip(surface.get_clip()))
    elif part and min(size) > 0:
        surface.blit(_stretched(photo.jpeg, tuple(part), size), (x, y))


def _bounds(shape: Area | Line | Disc | Photo, lens: Lens) -> pygame.Rect:
    if isinstance(shape, Photo):
        return _bounds(rectangle(shape.box), lens)
    margin = (shape.pen.width / 2 if shape.pen else 0) + 2 / lens.scale
    if isinstance(shape, Disc):
        points: Sequence[Point] = [shape.at]
        margin += shape.radius
    else:
        points = (
            shape.points if isinstance(shape, Line) else [point for ring in shape.rings for point in ring]
        )
    if not points:
        return pygame.Rect()
    xs, ys = zip(*points, strict=True)
    left, top = lens.pixel((min(xs) - margin, max(ys) + margin))
    right, bottom = lens.pixel((max(xs) + margin, min(ys) - margin))
    return pygame.Rect(left, top, right - left + 1, bottom - top + 1)


def _smooth(surface: pygame.Surface, shapes: Sequence[Shape], lens: Lens, rect: pygame.Rect) -> None:
    """pygame cannot antialias a filled shape, but the SVG reader that comes with it can."""
    if rect.width and rect.height:
        svg = svg_of(Picture(lens.box(rect), tuple(shapes)), pixels_per_inch=lens.scale)
        surface.blit(pygame.image.load(io.BytesIO(svg.encode()), "shapes.svg"), rect)


def paint_fine(surface: pygame.Surface, shapes: Iterable[Shape], lens: Lens) -> None:
    """Lettering goes on last, over every other shape."""
    clip = surface.get_clip()
    flat = list(_flat(shapes, lens))
    drawn = [(s, through, _bounds(s, through).clip(clip)) for s, through in flat if not isinstance(s, Text)]
    runs = groupby(
        (entry for entry in drawn if entry[2]), key=lambda entry: (entry[1], isinstance(entry[0], Photo))
    )
    for (through, are_photos), run in runs:
        visible, _, rects = zip(*run, strict=True)
        if are_photos:
            paint_quick(surface, visible, through)
        else:
            _smooth(surface, visible, through, rects[0].unionall(rects))
    for shape, through in flat:
        if isinstance(shape, Text):
            _write(surface, shape, through)


def repaint_changes(
    surface: pygame.Surface, old: Sequence[Shape], new: Sequence[Shape], lens: Lens, background: Colour
) -> None:
    """Turns a fine painting of `old` into one of `new`, by painting only where they differ."""
    shared = {*map(id, old)} & {*map(id, new)}  # Most are the very same objects, which need no hashing.
    before, after = (Counter(shape for shape in side if id(shape) not in shared) for side in (old, new))
    patches: list[pygame.Rect] = []
    for shape, through in _flat((before - after) + (after - before), lens):
        patch = _bounds(area_of(outline_of(shape)) if isinstance(shape, Text) else shape, through).inflate(
            8, 8
        )
        while (index := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(index))
        patches.append(patch)
    for patch in patches if len(patches) <= MOST_PATCHES else [surface.get_rect()]:
        surface.set_clip(patch)
        surface.fill(background)
        paint_fine(surface, new, lens)
    surface.set_clip(None)


def rendered(shapes: Iterable[Shape], box: Box, scale: float) -> pygame.Surface:
    """That part of the shapes on a clear surface of their own."""
    # Less a hair, or rounding would add a pixel and put a sprite off its centre.
    size = math.ceil((box[2] - box[0]) * scale - 1e-6), math.ceil((box[3] - box[1]) * scale - 1e-6)
    surface = pygame.Surface(size, pygame.SRCALPHA)
    paint_fine(surface, shapes, Lens(scale, (-box[0] * scale, box[3] * scale)))
    return surface


def paint_quick(surface: pygame.Surface, shapes: Iterable[Shape], lens: Lens) -> None:
    for shape, through in _flat(shapes, lens):
        if isinstance(shape, Text):
            _write(surface, shape, through)
            continue
        if isinstance(shape, Photo):
            _show(surface, shape, through)
            continue
        rect = _bounds(shape, through).clip(surface.get_clip())
        is_dashed = shape.pen is not None and bool(shape.pen.dash)
        if is_dashed or isinstance(shape, Line) or rect.width * rect.height > SMALL_SHAPE:
            _rough(surface, shape, through, rect)
        elif isinstance(shape, Disc) and _bounds(shape, through).width ** 2 <= SMALL_SHAPE:
            image, (x, y) = _disc(shape.radius, shape.fill, shape.pen, through.scale), through.pixel(shape.at)
            surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))
        else:
            _smooth(surface, [shape], through, rect)


@lru_cache(maxsize=128)
def _disc(radius: float, fill: Colour | None, pen: Pen | None, scale: float) -> pygame.Surface:
    """The rings round a whole side's bases are all the same few."""
    reach = math.ceil((radius + (pen.width / 2 if pen else 0)) * scale + 1) / scale
    return rendered([Disc((0, 0), radius, fill, pen)], (-reach, -reach, reach, reach), scale)


def _rough(surface: pygame.Surface, shape: Area | Line | Disc, lens: Lens, rect: pygame.Rect) -> None:
    if not rect:
        return
    if isinstance(shape, Line):
        _stroke(surface, lens.pixels(shape.points), shape.pen, lens.scale)
        return
    if isinstance(shape, Disc):
        count = max(24, round(6 * math.sqrt(shape.radius * lens.scale)))
        rings: Sequence[Sequence[Point]] = [
            [polar(shape.at, 360 * i / count, shape.radius) for i in range(count)]
        ]
    else:
        rings = [ring for ring in shape.rings if len(ring) > 2]
    if shape.fill:
        wash = pygame.Surface(rect.size, pygame.SRCALPHA)
        inside = lens.moved((-rect.x, -rect.y))
        for depth, ring in _by_depth(rings):
            pygame.draw.polygon(
                wash, (0, 0, 0, 0) if depth % 2 else channels(shape.fill), inside.pixels(ring)
            )
        surface.blit(wash, rect)
    if shape.pen:
        for ring in rings:
            _stroke(surface, lens.pixels([*ring, ring[0]]), shape.pen, lens.scale)


def _by_depth(rings: Sequence[Sequence[Point]]) -> list[tuple[int, Sequence[Point]]]:
    """Each ring with the number of others round it, outermost first."""
    if len(rings) < 2:
        return [(0, ring) for ring in rings]
    polygons = np.array([shapely.Polygon(ring) for ring in rings])
    areas = shapely.area(polygons)
    depths = [
        int((shapely.intersects_xy(polygons, *between(ring[0], ring[1])) & (areas > area)).sum())
        for ring, area in zip(rings, areas, strict=True)
    ]
    return sorted(zip(depths, rings, strict=True), key=lambda pair: pair[0])


def _stroke(surface: pygame.Surface, points: Sequence[Point], pen: Pen, scale: float) -> None:
    width, colour = max(1, round(pen.width * scale)), channels(pen.colour)[:3]
    clip = surface.get_clip().inflate(8, 8)
    stretches = (
        _dashes(points, [max(1.0, length * scale) for length in pen.dash]) if pen.dash else pairwise(points)
    )
    for start, end in stretches:
        if clip.clipline(start, end):
            pygame.draw.aaline(surface, colour, start, end, width)


def _dashes(points: Sequence[Point], pattern: list[float]) -> Iterator[tuple[Point, Point]]:
    index, left = 0, pattern[0]
    for start, end in pairwise(points):
        length, done = math.dist(start, end), 0.0
        while done < length:
            step = min(left, length - done)
            if index % 2 == 0:
                yield between(start, end, done / length), between(start, end, (done + step) / length)
            done, left = done + step, left - step
            if left <= 1e-9:
                index += 1
                left = pattern[index % len(pattern)]
