"""The doorways that a Universal VTT map's portals stand for, and the gaps that they make in its walls."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, between

_THICKEST_DOOR = 0.5
"""In squares. Portals round anything thicker are the doors of a small room."""
_NEAR_MISS = 0.02
"""In squares: corners this close are one."""
_WIDEST_ANGLE = math.radians(30)
"""Between a doorway and the wall that it stands in."""
_HAIR = 1e-4


class Doorway(NamedTuple):
    line: BaseGeometry
    is_shut: bool
    posts: tuple[LineString, ...] = ()
    """The short sides of one drawn as an outline. They join it to a wall that is off its centre."""


def doorways_of(portals: Sequence[Doorway], square: float) -> list[Doorway]:
    """One for each portal, but some programs draw a door as a thin outline, with a portal for each side."""
    strokes = [ends for portal in portals for ends in pairwise(portal.line.coords)]
    corners = shapely.points([end for ends in strokes for end in ends] or [(0, 0)])
    tree = shapely.STRtree(corners)
    snapped = [corners[tree.query(corner, "dwithin", _NEAR_MISS * square).min()] for corner in corners]
    sides = {LineString(snapped[n : n + 2]).normalize(): None for n in range(0, 2 * len(strokes), 2)}
    found: list[Doorway] = []
    used: set[int] = set()
    lines = shapely.STRtree([portal.line for portal in portals])
    for outline in shapely.polygonize([side for side in sides if side.length]).geoms:
        box = pairwise(shapely.get_coordinates(outline.minimum_rotated_rectangle).tolist())
        posts = sorted(map(LineString, box), key=lambda side: side.length)[:2]
        if len(posts) == 2 and posts[0].length <= _THICKEST_DOOR * square:
            members = lines.query(outline.buffer(2 * _NEAR_MISS * square), "covers").tolist()
            used.update(members)
            middle = LineString([between(*_ends(post)) for post in posts])
            found.append(Doorway(middle, any(portals[n].is_shut for n in members), tuple(posts)))
    plain = (portal for n, portal in enumerate(portals) if n not in used and portal.line.length)
    found = [*(portal._replace(line=LineString(_ends(portal.line))) for portal in plain), *found]
    return list({doorway.line.normalize(): doorway for doorway in found}.values())


def _ends(line: BaseGeometry) -> tuple[Point, Point]:
    (x, y), (east, north) = line.coords[0], line.coords[-1]
    return (x, y), (east, north)


def cut_walls(walls: Sequence[BaseGeometry], doorways: Sequence[Doorway], reach: float) -> list[BaseGeometry]:
    """Not every program leaves a gap for a door. A wall that only meets or crosses one stays whole."""
    cut, tree = list(walls), shapely.STRtree(walls)
    for line, _, posts in doorways:
        within = max([reach, *(post.length / 2 + 2 * _HAIR for post in posts)]) + _HAIR
        opening = line.buffer(within, cap_style="flat")
        for n in tree.query(opening, "intersects"):
            stretches = shapely.MultiLineString(list(_along(line, cut[n].intersection(opening), within)))
            cut[n] = cut[n].difference(stretches.buffer(_HAIR, cap_style="square"))
    return cut


def _along(line: BaseGeometry, stretches: BaseGeometry, within: float) -> Iterator[LineString]:
    """Those that run the way of the doorway, and do not leave it by its front or its back."""
    for stretch in shapely.get_parts(stretches):
        for ends in pairwise(stretch.coords):
            start, end = shapely.points(ends)
            advance = abs(line.project(start) - line.project(end))
            stays_in = max(line.distance(start), line.distance(end)) < within - _HAIR / 2
            if stays_in and advance > math.dist(*ends) * math.cos(_WIDEST_ANGLE):
                yield LineString(ends)
