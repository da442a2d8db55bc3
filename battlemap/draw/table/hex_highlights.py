"""What a game lights on a hex map. `size` is that of the lettering, in table inches."""

from collections.abc import Collection, Iterator, Mapping, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Colour, Disc, Line, Pen, Shape, area_of
from battlemap.draw.core.text_layout import pill
from battlemap.draw.models.hex_counters import RED
from battlemap.draw.table.hex_map import hex_outline
from battlemap.geometry.hexes import Hex
from battlemap.geometry.plane import shifted
from battlemap.model.hexmap import HexMap


def _patch(hexmap: HexMap, hexes: Collection[Hex], inset: float) -> BaseGeometry:
    """Neighbours as one region. Their corners do not quite agree, so each is first swollen by a hair."""
    each = [shapely.Polygon(hexmap.corners(of)).buffer(1e-3, join_style="mitre") for of in hexes]
    return shapely.union_all(each).buffer(-inset, join_style="mitre")


def reach_shapes(
    hexmap: HexMap, costs: Mapping[Hex, str], near: Collection[Hex], colour: Colour, size: float
) -> Iterator[Shape]:
    """Each hex with its cost. Those that are `near` enough to fire from have theirs on a dark plate."""
    dark, across = mixed(colour, INK, 0.3), hexmap.grid.across
    yield area_of(_patch(hexmap, costs, 0), faded(colour, 0.24), Pen(dark, size * 0.14))
    for of, cost in costs.items():
        plate, ink = (dark, WHITE) if of in near else (faded(WHITE, 0.9), dark)
        over_its_name = shifted(hexmap.centre(of), (0, across * 0.29))
        yield from pill(over_its_name, cost, min(size * 0.85, across * 0.26), plate, ink)


def field_of_fire(hexmap: HexMap, hexes: Collection[Hex], size: float) -> Iterator[Shape]:
    region = _patch(hexmap, hexes, size * 0.2)
    yield area_of(region, None, Pen(faded(WHITE, 0.8), size * 0.28))
    yield area_of(region, None, Pen(RED, size * 0.16, (size * 0.55, size * 0.3)))


def danger_shapes(hexmap: HexMap, firers: Mapping[Hex, int]) -> Iterator[Shape]:
    """The redder, the more can fire on it."""
    return (hex_outline(hexmap, of, faded(RED, min(0.12 + 0.13 * n, 0.6))) for of, n in firers.items())


def path_shapes(hexmap: HexMap, hexes: Sequence[Hex], colour: Colour, size: float) -> Iterator[Shape]:
    points = tuple(map(hexmap.centre, hexes))
    if points[1:]:
        yield from (Line(points, Pen(WHITE, size * 0.42)), Line(points, Pen(colour, size * 0.24)))
    yield from (Disc(at, size * 0.26, WHITE, Pen(colour, size * 0.14)) for at in points[1:-1])
