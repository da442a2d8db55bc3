"""Fills and strokes by pygame's own calls, which are quick, but leave a fill's edge jagged."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
import pygame
import shapely

from battlemap.draw.backends.screen.view_transform import Lens
from battlemap.draw.core.colours import channels
from battlemap.draw.core.shapes import (
    Area,
    Colour,
    Disc,
    Line,
    Pen,
)
from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import Point, between, polar


def paint_rough(surface: pygame.Surface, shape: Area | Line | Disc, lens: Lens, rect: pygame.Rect) -> None:
    if not rect:
        return
    if isinstance(shape, Line):
        _stroke(surface, [*map(lens.pixel, shape.points)], shape.pen, lens.scale)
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
            _stroke(surface, [*map(lens.pixel, [*ring, ring[0]])], shape.pen, lens.scale)


def wash_outside(
    polygons: Sequence[Floats], colour: Colour, lens: Lens, size: tuple[int, int]
) -> pygame.Surface:
    """Clear wherever a pixel's middle is in any of the polygons, and that colour elsewhere.

    pygame tries every edge on every row. This finds only the crossings, and fills the runs between them.
    """
    width, height = size
    counts = np.array([len(polygon) for polygon in polygons if len(polygon)], np.int64)
    x, y = (np.concatenate([np.empty((0, 2)), *polygons]) * (lens.scale, -lens.scale) + lens.origin - 0.5).T
    firsts, following = counts.cumsum() - counts, np.arange(1, len(x) + 1)
    following[firsts + counts - 1] = firsts
    across, down = x[following] - x, y[following] - y
    is_clockwise = np.add.reduceat((x + across / 2) * down, firsts) > 0
    enters = (down > 0) != is_clockwise.repeat(counts)

    # A crossing is one number: twice its pixel's place in the image, and one more for a way in.
    rows = np.ceil(y).clip(0, height).astype(np.int32)
    tops, spans = np.minimum(rows, rows[following]), np.abs(rows[following] - rows)
    slopes = np.divide(across, down, out=np.zeros(len(x)), where=spans > 0)
    below = np.arange(spans.sum(), dtype=np.int32) - (spans.cumsum(dtype=np.int32) - spans).repeat(spans)
    columns = (x + (tops - y) * slopes).repeat(spans) + below * slopes.repeat(spans)
    crossings = 2 * (np.ceil(columns.clip(0, width, out=columns)).astype(np.int32) + below * width)
    crossings += (2 * width * tops + enters).repeat(spans)
    crossings.sort()
    is_inside = (2 * (crossings & 1) - 1).cumsum(dtype=np.int32) > 0
    changes = crossings[np.diff(is_inside, prepend=False)] >> 1

    runs = np.diff(changes, prepend=0, append=width * height)
    red, green, blue, opacity = channels(colour)
    both = np.array([blue, green, red, opacity, blue, green, red, 0], np.uint8).view(np.uint32)
    pixels = both[np.arange(len(runs)) & 1].repeat(runs)
    return pygame.image.frombuffer(pixels.data, size, "BGRA")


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
