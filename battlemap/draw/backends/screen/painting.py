"""Two ways to paint shapes.

`paint_fine` is smooth and slow, for what can be kept from frame to frame; `paint_quick` is for what cannot.
"""

import io
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import pygame

from battlemap.draw.backends.screen.fast_shapes import paint_rough
from battlemap.draw.backends.screen.photos import paint_cut_photo, paint_photo
from battlemap.draw.backends.screen.text import paint_text
from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.shapes import (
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
    box_at,
    rectangle,
)
from battlemap.draw.core.text_layout import text_width
from battlemap.geometry.plane import Point

SMALL_SHAPE = 40_000
"""In square pixels. Below this, even a shape that moves is painted smoothly."""
MOST_PATCHES = 5
"""More take longer than painting everything."""


def _flat(shapes: Iterable[Shape], lens: Lens) -> Iterator[tuple[Area | Line | Disc | Text | Photo, Lens]]:
    for shape in shapes:
        if isinstance(shape, Group):
            yield from _flat(shape.shapes, Lens(lens.scale * shape.scale, lens.pixel(shape.offset)))
        else:
            yield shape, lens


def _bounds(shape: Area | Line | Disc | Text | Photo, lens: Lens) -> pygame.Rect:
    if isinstance(shape, Text):  # With room for accents, and for letters rounded up to whole pixels.
        size = shape.size + 1 / lens.scale
        width = text_width(shape.text, size, shape.bold) * (1 if shape.anchor == "middle" else 2) + 2 * size
        return _bounds(rectangle(box_at(shape.at, width, width if shape.angle else 3 * size)), lens)
    if isinstance(shape, Photo):
        return _bounds(Area((shape.outline,)) if shape.outline else rectangle(shape.box), lens)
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


def extent_of(shapes: Iterable[Shape], lens: Lens) -> pygame.Rect:
    """Pixels that hold all of them."""
    rects = [rect for shape, through in _flat(shapes, lens) if (rect := _bounds(shape, through))]
    return rects[0].unionall(rects) if rects else pygame.Rect()


def _smoothed(shapes: Sequence[Shape], lens: Lens, rect: pygame.Rect) -> pygame.Surface:
    """pygame cannot antialias a filled shape, but the SVG reader that comes with it can."""
    svg = svg_of(Picture(lens.box(rect), tuple(shapes)), pixels_per_inch=lens.scale)
    return pygame.image.load(io.BytesIO(svg.encode()), "shapes.svg")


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
            rect = rects[0].unionall(rects)
            surface.blit(_smoothed(visible, through, rect), rect)
    for shape, through in flat:
        if isinstance(shape, Text):
            paint_text(surface, shape, through)


def merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Rectangles that hold them all, and do not overlap."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        patch = rect
        while (index := patch.collidelist(patches)) >= 0:
            patch = patch.union(patches.pop(index))
        patches.append(patch)
    return patches


def repaint_changes(
    surface: pygame.Surface, old: Sequence[Shape], new: Sequence[Shape], lens: Lens, background: Colour
) -> None:
    """Turns a fine painting of `old` into one of `new`, by painting only where they differ."""
    shared = {*map(id, old)} & {*map(id, new)}  # Most are the very same objects, which need no hashing.
    before, after = (Counter(shape for shape in side if id(shape) not in shared) for side in (old, new))
    changed = _flat((before - after) + (after - before), lens)
    patches = merged(_bounds(shape, through).inflate(8, 8) for shape, through in changed)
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
            paint_text(surface, shape, through)
            continue
        if isinstance(shape, Photo):
            if shape.outline:
                paint_cut_photo(surface, shape, through, _bounds(shape, through).clip(surface.get_clip()))
            else:
                paint_photo(surface, shape, through)
            continue
        is_dashed = shape.pen is not None and bool(shape.pen.dash)
        if isinstance(shape, Disc) and not is_dashed and _is_small(shape, through):
            image, (x, y) = _disc(shape.radius, shape.fill, shape.pen, through.scale), through.pixel(shape.at)
            surface.blit(image, (round(x - image.width / 2), round(y - image.height / 2)))
            continue
        rect = _bounds(shape, through).clip(surface.get_clip())
        if is_dashed or isinstance(shape, Line) or rect.width * rect.height > SMALL_SHAPE:
            paint_rough(surface, shape, through, rect)
        elif rect:
            x, y = through.moved((-rect.x, -rect.y)).origin
            surface.blit(_small(shape, Lens(through.scale, (round(x, 3), round(y, 3))), rect.size), rect)


def _is_small(disc: Disc, lens: Lens) -> bool:
    return ((2 * disc.radius + (disc.pen.width if disc.pen else 0)) * lens.scale + 4) ** 2 <= SMALL_SHAPE


@lru_cache(maxsize=256)
def _small(shape: Area | Disc, lens: Lens, size: tuple[int, int]) -> pygame.Surface:
    """Most labels stay put, or move by whole pixels. In the window's order of channels they blit faster."""
    return _smoothed([shape], lens, pygame.Rect((0, 0), size)).convert(
        pygame.Surface((1, 1), pygame.SRCALPHA)
    )


@lru_cache(maxsize=128)
def _disc(radius: float, fill: Colour | None, pen: Pen | None, scale: float) -> pygame.Surface:
    """The rings round a whole side's bases are all the same few."""
    reach = math.ceil((radius + (pen.width / 2 if pen else 0)) * scale + 1) / scale
    return rendered([Disc((0, 0), radius, fill, pen)], (-reach, -reach, reach, reach), scale)
