"""The bare table: a faint texture for each surface, in a handful of shapes."""

from collections.abc import Callable, Iterator
from random import Random

from battlemap.draw.art.sketch import lighter
from battlemap.draw.art.textures import lump, ripple, spots
from battlemap.draw.core.colours import GROUND
from battlemap.draw.core.shapes import Area, rectangle
from battlemap.geometry.plane import Point, between, polar
from battlemap.model.table import Surface, Table

MOST_MARKS = 260


def surface_of(table: Table) -> Iterator[Area]:
    colour, random = GROUND[table.surface], Random(0)
    yield rectangle((0, 0, table.width, table.depth), colour)
    patches = _paving(table, random) if table.surface == "urban" else _mottling(table, random)
    for tone, light in enumerate((0.045, -0.018)):
        if rings := tuple(map(tuple, patches[tone::2])):
            yield Area(rings, lighter(colour, light))
    mark, light = _MARKS[table.surface]
    places = spots(table.region.buffer(-1), 2.4, MOST_MARKS, random, 0.36)
    if rings := tuple(tuple(mark(at, random)) for at in places):
        yield Area(rings, lighter(colour, light))


def _paving(table: Table, random: Random) -> list[list[Point]]:
    """Some of the slabs in a grid of three inches, or of a multiple of that on a huge table."""
    side = 3 * (1 + int(max(table.size) // 100))
    corners = [
        (x, y)
        for x in range(0, int(table.width) - side + 1, side)
        for y in range(0, int(table.depth) - side + 1, side)
    ]
    chosen = random.sample(corners, len(corners) * 2 // 5)
    return [[(x, y), (x + side, y), (x + side, y + side), (x, y + side)] for x, y in chosen]


def _mottling(table: Table, random: Random) -> list[list[Point]]:
    size = max(4, max(table.size) / 20)
    places = spots(table.region.buffer(-size), 2.1 * size, 80, random, 0.2)
    random.shuffle(places)
    drifts = [[(x, at[1] + (y - at[1]) * 0.4) for x, y in lump(at, size, 9, random, 0.5)] for at in places]
    return [_rounded(_rounded(drift)) for drift in drifts]


def _rounded(ring: list[Point]) -> list[Point]:
    sides = zip(ring, ring[1:] + ring[:1], strict=True)
    return [between(start, end, share) for start, end in sides for share in (0.25, 0.75)]


def _grit(at: Point, random: Random) -> list[Point]:
    return lump(at, random.uniform(0.05, 0.12), 5, random)


def _tuft(at: Point, random: Random) -> list[Point]:
    size = random.uniform(0.22, 0.36)
    return [at, *(polar(at, 45 + 22.5 * step, size * (1, 0.3)[step % 2]) for step in range(5))]


def _wave(at: Point, random: Random) -> list[Point]:
    return ripple(at, random.uniform(0.8, 1.6))


_MARKS: dict[Surface, tuple[Callable[[Point, Random], list[Point]], float]] = {
    "urban": (_grit, -0.08),
    "grass": (_tuft, -0.12),
    "desert": (_wave, -0.07),
    "snow": (_wave, -0.06),
    "sea": (_wave, 0.3),
}
