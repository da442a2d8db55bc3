"""Terrain as a virtual tabletop knows it: lines with no height or thickness, which block or do not.

A wall is whatever hides one trooper on the ground from another.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.files.importing.vtt.to_layout import WALL_THICKNESS
from battlemap.geometry.plane import Point, between, centroid_of, polygons_of
from battlemap.geometry.terrain_parts import Part
from battlemap.model.english import counted, joined
from battlemap.model.lengths import TROOPER_HEIGHT, Units, spell_length
from battlemap.model.table import Table
from battlemap.model.terrain import Door, Piece
from battlemap.model.terrain_parts import leaf_of, parts_of, sections_of, walls_of

_INSET = WALL_THICKNESS / 2
"""An outline is drawn so far inside its wall, since a line that is imported is fattened by as much."""
_THIN = _INSET + 0.01
"""A wall with no point this far from its faces is one line, and not an outline."""
_SEAM = 0.02
"""A gap that sight does not pass."""
_SMOOTHING = 0.004
_SHORT = 0.3
"""Foundry drops corners between segments that are shorter, unless they begin or end their line."""


class VttPortal(NamedTuple):
    ends: tuple[Point, Point]
    is_closed: bool
    """One that is not is a window."""


class Walls(NamedTuple):
    lines: list[list[Point]]
    portals: list[VttPortal]


def _is_tall(part: Part) -> bool:
    return part.bottom < TROOPER_HEIGHT < part.top or part.encloses is not None


def _is_wall(part: Part) -> bool:
    return part.sight == "blocks" and _is_tall(part)


def _opened(piece: Piece) -> tuple[Part, ...]:
    """Its parts, less its doors."""
    doors = tuple(door.but(open=True) for door in piece.doors)
    return parts_of([piece.but(doors=doors) if doors else piece])


def _has_tall_doors(piece: Piece) -> bool:
    shut = piece.but(doors=tuple(door.but(open=False) for door in piece.doors), parts=())
    return bool(piece.doors) and any(map(_is_wall, parts_of([shut])))


def _is_window(piece: Piece) -> bool:
    nature = piece.nature
    is_glass = nature.sight == "clear" and nature.movement == "impassable" and piece.kind == "wall"
    return is_glass and bool(piece.line) and not piece.doors and any(map(_is_tall, parts_of([piece])))


def vtt_walls(table: Table, pieces: Sequence[Piece]) -> Walls:
    """In table inches, and all on the table."""
    thick: list[BaseGeometry] = []
    thin: list[BaseGeometry] = []
    lines: list[BaseGeometry] = []
    portals: list[VttPortal] = []
    for piece in pieces:
        for part in filter(_is_wall, _opened(piece)):
            if part.outline.buffer(-_THIN).is_empty:
                thin.append(part.outline)
                lines.append(_course(piece, part.outline).intersection(table.region))
            else:
                thick.append(part.outline)
        for ends, is_closed in _openings(piece):
            if (span := LineString(ends).intersection(table.region)).length > _SEAM:
                first, last = shapely.get_coordinates(span)[[0, -1]].tolist()
                portals.append(VttPortal((tuple(first), tuple(last)), is_closed))
    body = shapely.union_all(thick).intersection(table.region)
    core = body.buffer(-_INSET, join_style="mitre")
    # A stretch that is too thin to have an inside keeps its own outline.
    scraps = polygons_of(body.difference(core.buffer(_INSET + _SMOOTHING, join_style="mitre")))
    bodies = [*polygons_of(core), *(scrap for scrap in scraps if scrap.length > 4 * WALL_THICKNESS)]
    lines += [each.boundary for each in bodies]
    spans = [LineString(portal.ends) for portal in portals]
    solid = shapely.union_all([body, *thin, *spans]).buffer(_SEAM / 2 + 1e-6, join_style="mitre")
    lines += _links([*(line for line in lines if line.length), *spans, table.region.boundary], solid)
    runs = (line.simplify(_SMOOTHING) for line in shapely.get_parts(lines) if line.length)
    return Walls([run for line in runs for run in _unthinnable(line)], portals)


def _course(piece: Piece, outline: Polygon) -> BaseGeometry:
    """The line that a thin wall was drawn along, or else its outline."""
    for section in (piece, *sections_of(piece)):
        line = LineString([piece.on_table(point) for point in section.line or ()])
        course = line.intersection(outline)
        if course.length > 0.4 * outline.length - WALL_THICKNESS and course.length:
            return course if isinstance(course, LineString) else shapely.line_merge(course)
    return outline.boundary


def _openings(piece: Piece) -> Iterator[tuple[Sequence[Point], bool]]:
    """Shut doors and windows. An open door is only a gap, since a portal that is not closed is a window."""
    if _is_window(piece):
        yield from ((ends, False) for ends in pairwise(map(piece.on_table, piece.line or ())))
    for door in piece.doors if _has_tall_doors(piece) else ():
        for leaf in () if door.open else leaf_of(piece, door):
            yield [piece.on_table(end) for end in _leaf_ends(piece, door, leaf)], True


def _leaf_ends(piece: Piece, door: Door, leaf: Polygon) -> Sequence[Point]:
    """From jamb to jamb or, with no wall on each side, along its middle."""
    jambs = polygons_of(shapely.union_all(walls_of(piece)).intersection(leaf.buffer(1e-4)))
    if len(jambs) == 2:
        return [*map(centroid_of, jambs)]
    a, b, c, d = map(tuple, shapely.get_coordinates(leaf.minimum_rotated_rectangle)[:4].tolist())
    axes = (between(a, b), between(c, d)), (between(b, c), between(d, a))
    return min(axes, key=lambda axis: abs(math.dist(*axis) - door.width))


def _links(lines: list[BaseGeometry], solid: BaseGeometry) -> Iterator[BaseGeometry]:
    """Walls that touch must leave no crack between their lines, or light would come through."""
    shapely.prepare(solid)
    for one, other in shapely.STRtree(lines).query(lines, "dwithin", 3 * WALL_THICKNESS).T.tolist():
        if one >= other:
            continue
        # Two lines may come close in several places, as a wall does to both jambs of its door.
        for near in shapely.get_parts(lines[other].intersection(lines[one].buffer(3 * WALL_THICKNESS))):
            link = shapely.shortest_line(lines[one], near)
            if link.length > 1e-3 and solid.covers(link):
                yield link


def _unthinnable(line: BaseGeometry) -> Iterator[list[Point]]:
    """Broken wherever a short segment would be in the middle of it."""
    points: list[Point] = [(x, y) for x, y in shapely.get_coordinates(line).tolist()]
    run = points[:1]
    for start, end in pairwise(points):
        if run[1:] and end is not points[-1] and math.dist(start, end) < _SHORT:
            yield run
            run = [start]
        run.append(end)
    yield run


def losses(pieces: Sequence[Piece], units: Units) -> list[str]:
    """What becomes of the things that the format cannot say."""
    low = f"no higher than a trooper ({spell_length(TROOPER_HEIGHT, units, 2)})"
    counts: Counter[str] = Counter()
    for piece in pieces:
        parts = _opened(piece)
        blocking = [part for part in parts if part.sight == "blocks" and not _is_wall(part)]
        counts["low"] += any(part.bottom < TROOPER_HEIGHT and part.top > 0 for part in blocking)
        counts["raised"] += any(part.bottom >= TROOPER_HEIGHT for part in blocking)
        counts["woods"] += any(part.sight == "obscures" for part in parts)
        counts["footprints"] += any(part.sight not in ("blocks", "obscures", "clear") for part in parts)
        counts["climbed"] += any(_is_wall(part) and part.standable for part in parts)
        counts["open"] += sum(door.open for door in piece.doors) if _has_tall_doors(piece) else 0
    drawn_only = {
        "low": f"{counted(counts['low'], 'piece')} {low}",
        "raised": f"the floors or roofs of {counted(counts['raised'], 'piece')}",
        "woods": f"{counted(counts['woods'], 'piece')} of woods or smoke",
    }
    listed = [words for key, words in drawn_only.items() if counts[key]]
    notes = {
        f"In the picture only, so blocking no sight: {joined(listed or [''])}.": listed,
        f"Sight by footprint is left to the players, for {counted(counts['footprints'], 'piece')}: "
        "only real walls are walls, so that models can go in and be seen there.": counts["footprints"],
        f"A wall has no top, so no token can climb {counted(counts['climbed'], 'piece')} "
        "that a model could stand on.": counts["climbed"],
        f"Left as gaps: {counted(counts['open'], 'open door')}. Shut one to export it.": counts["open"],
    }
    return [note for note, applies in notes.items() if applies]
