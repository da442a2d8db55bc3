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
    Disc,
    Line,
    Pen,
)
from battlemap.geometry.plane import Point, between, polar


def paint_rough(surface: pygame.Surface, shape: Area | Line | Disc, lens: Lens, rect: pygame.Rect) -> None:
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
