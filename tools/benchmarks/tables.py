"""Seeded tables to time things on: buildings, ruins, rooms, rocks, walls and woods."""

import math
import random
from collections.abc import Callable, Sequence
from dataclasses import replace

import shapely
from shapely import Polygon, affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.terrain_parts import Part

SIZES = (400, 4000)
WALL = 0.25
GAP = 1.5
"""The least room left between pieces, so that a 32 mm base can go everywhere."""


def table(edges: int, seed: int = 0) -> tuple[list[Part], float, float]:
    """Parts with about `edges` edges in all, and the table's width and depth.

    400 edges fill a 72 x 48 table. More edges make a larger table that is just as crowded.
    """
    scale = math.sqrt(edges / 400)
    width, depth = round(72.0 * scale, 0), round(48.0 * scale, 0)
    chance = random.Random(seed)
    parts: list[Part] = []
    taken: list[shapely.Geometry] = []
    count = 0
    for _ in range(edges * 20):
        if count >= edges:
            break
        make = chance.choices(list(_PIECES), list(_PIECES.values()))[0]
        piece = make(chance)
        angle, x, y = chance.uniform(0, 360), chance.uniform(0, width), chance.uniform(0, depth)
        piece = [_placed(part, angle, x, y) for part in piece]
        footprint = shapely.MultiPolygon([part.outline for part in piece]).convex_hull
        if not shapely.box(0, 0, width, depth).contains(footprint):
            continue
        if taken and shapely.dwithin(footprint, taken, GAP).any():
            continue
        name = f"{make.__name__.strip('_').title()} {len(taken) + 1}"
        parts += [replace(part, name=name, piece=len(taken)) for part in piece]
        taken.append(footprint)
        count += sum(len(part.outline.exterior.coords) - 1 for part in piece)
    return parts, width, depth


def figures(
    parts: Sequence[Part], area: tuple[float, float, float, float], count: int, seed: int = 0
) -> list[Figure]:
    """Models on 32 mm bases, on open ground within `area` (west, south, east, north)."""
    chance = random.Random(seed)
    base = Base.round_mm(32)
    west, south, east, north = area
    taken = [part.outline for part in parts if part.form == "solid"]
    placed: list[Figure] = []
    while len(placed) < count:
        at = (chance.uniform(west + 1, east - 1), chance.uniform(south + 1, north - 1))
        figure = Figure(base, at, name=f"Model {len(placed) + 1}")
        if not shapely.dwithin(figure.core, taken, figure.radius + 0.01).any():
            placed.append(figure)
            taken.append(figure.outline)
    return placed


def middle_of(part: Part) -> tuple[float, float]:
    middle = part.outline.centroid
    return middle.x, middle.y


def _placed(part: Part, angle: float, x: float, y: float) -> Part:
    def moved(outline: Polygon) -> Polygon:
        return affinity.translate(affinity.rotate(outline, angle, origin=(0, 0)), x, y)

    return replace(part, outline=moved(part.outline), encloses=part.encloses and moved(part.encloses))


def _blob(chance: random.Random, radius: float, corners: int) -> Polygon:
    lengths = [radius * chance.uniform(0.75, 1.1) for _ in range(corners)]
    angles = [math.tau * index / corners for index in range(corners)]
    return Polygon([(r * math.cos(a), r * math.sin(a)) for r, a in zip(lengths, angles, strict=True)])


def _building(chance: random.Random) -> list[Part]:
    outline = shapely.box(0, 0, chance.uniform(3, 7), chance.uniform(3, 5))
    return [Part(outline, chance.choice([3.0, 4.0, 6.0]), cover="hard", climbable=True, standable=True)]


def _ruin(chance: random.Random) -> list[Part]:
    long, short = chance.uniform(4, 7), chance.uniform(3, 5)
    floor = shapely.box(0, 0, long / 2, short / 2)
    return [
        Part(shapely.box(0, 0, long, WALL), 5.0, cover="hard"),
        Part(shapely.box(0, WALL, WALL, short), 5.0, cover="hard"),
        Part(floor, 3.0, 2.8, "slab", movement="free", climbable=True, standable=True),
    ]


def _room(chance: random.Random) -> list[Part]:
    long, short = chance.uniform(5, 7), chance.uniform(4, 6)
    room = shapely.box(0, 0, long, short)
    walls = [
        shapely.box(0, 0, long / 2 - 0.9, WALL),
        shapely.box(long / 2 + 0.9, 0, long, WALL),
        shapely.box(0, short - WALL, long, short),
        shapely.box(0, WALL, WALL, short - WALL),
        shapely.box(long - WALL, WALL, long, short - WALL),
    ]
    roof = Part(room, 3.0, 2.8, "slab", movement="free", climbable=True, standable=True)
    return [*(Part(wall, 3.0, cover="hard", encloses=room) for wall in walls), roof]


def _rock(chance: random.Random) -> list[Part]:
    return [Part(_blob(chance, chance.uniform(1, 2.2), 9), chance.uniform(1.5, 3), cover="hard")]


def _container(chance: random.Random) -> list[Part]:
    outline = shapely.box(0, 0, chance.choice([2.5, 5.0]), 2.5)
    return [Part(outline, 2.5, cover="hard", climbable=True, standable=True)]


def _wall(chance: random.Random) -> list[Part]:
    outline = shapely.box(0, 0, chance.uniform(3, 6), WALL)
    return [Part(outline, chance.choice([1.0, 2.0, 3.0]), cover="hard", climbable=True)]


def _wood(chance: random.Random) -> list[Part]:
    outline = _blob(chance, chance.uniform(2.5, 4), 12)
    return [Part(outline, 4.0, form="area", sight="obscures", cover="soft", movement="difficult")]


_PIECES: dict[Callable[[random.Random], list[Part]], int] = {
    _building: 4,
    _ruin: 5,
    _room: 2,
    _rock: 3,
    _container: 2,
    _wall: 3,
    _wood: 2,
}
