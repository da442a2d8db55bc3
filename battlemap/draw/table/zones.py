"""How zones, table edges and scatter points look. Each side has a pattern as well as a colour."""

import math
from collections.abc import Iterable

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.arrows import arrowhead, broad_arrow
from battlemap.draw.core.colours import SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.label_placement import lattice
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, area_of
from battlemap.draw.table.things import FIRE
from battlemap.geometry.plane import Point, between, polar
from battlemap.model.frozen import Side
from battlemap.model.scenarios.deployment import EdgeStretch, Spot, ZoneKind
from battlemap.model.table import EDGES

# These three are in sizes of the lettering.
SPOT_RADIUS = 1.9
FACING_LENGTH = 4.0
SYMBOL = 2.3
"""How wide a marker is drawn on a map: at its true size, its letter could not be read."""

_NEUTRAL: dict[ZoneKind, Colour] = {"placement": "#b08a10", "forbidden": "#b3403a"}
_NO_SIDE = "#5b6370"
_HATCHES: dict[Side | None, tuple[float, ...]] = {"blue": (45,), "green": (0, 90), "purple": (135,)}
_DASHES: dict[ZoneKind, tuple[float, ...]] = {
    "deployment": (),
    "reinforcement": (0.9, 0.45),
    "placement": (0.16, 0.3),
    "scoring": (1.2, 0.3, 0.16, 0.3),
    "forbidden": (0.45, 0.3),
    "cut-out": (0.1, 0.5),
}
_TINTS: dict[ZoneKind, float] = {
    "deployment": 0.17,
    "reinforcement": 0.08,
    "placement": 0.07,
    "scoring": 0.04,
    "forbidden": 0.06,
    "cut-out": 0.0,
}


def colour_of(side: Side | None, kind: ZoneKind = "deployment") -> Colour:
    return SIDE_COLOURS[side] if side else _NEUTRAL.get(kind, _NO_SIDE)


def ink_of(side: Side | None, kind: ZoneKind = "deployment") -> Colour:
    """Dark enough for lettering."""
    return mixed(colour_of(side, kind), "#000000", 0.32)


def zone_shapes(region: BaseGeometry, kind: ZoneKind, side: Side | None, size: float) -> list[Shape]:
    colour = colour_of(side, kind)
    shapes: list[Shape] = [area_of(region, faded(colour, _TINTS[kind]))]
    if kind == "forbidden":
        shapes += _hatch(region, (45, 135), size * 1.6, Pen(faded(colour, 0.3), size * 0.05))
    elif kind in ("deployment", "reinforcement"):
        shapes += _pattern(region, side, size)
    dash = tuple(length * size for length in _DASHES[kind])
    return [*shapes, area_of(region, None, Pen(colour, size * (0.11 if dash else 0.13), dash))]


def spent_zone(region: BaseGeometry, side: Side | None, size: float) -> Shape:
    """Just enough to find it by."""
    return area_of(region, None, Pen(faded(colour_of(side), 0.6), size * 0.08, (size * 0.3, size * 0.45)))


def _pattern(region: BaseGeometry, side: Side | None, size: float) -> list[Shape]:
    colour = colour_of(side)
    if side != "orange":
        return _hatch(region, _HATCHES.get(side, ()), size * 1.1, Pen(faded(colour, 0.48), size * 0.06))
    spots = lattice(region.bounds, size * 1.1)
    spots = spots[shapely.contains_xy(region.buffer(-size * 0.2), *spots.T)]
    dot = np.array([polar((0, 0), angle, size * 0.125) for angle in range(0, 360, 60)])
    rings = tuple(tuple((x, y) for x, y in ring) for ring in (spots[:, None] + dot).tolist())
    return [Area(rings, faded(colour, 0.68))]


def _hatch(region: BaseGeometry, angles: tuple[float, ...], gap: float, pen: Pen) -> list[Shape]:
    west, south, east, north = region.bounds
    centre, reach = between((west, south), (east, north)), math.dist((west, south), (east, north)) / 2
    lines = [
        [polar(polar(centre, angle + 90, step * gap), angle, way * reach) for way in (-1, 1)]
        for angle in angles
        for step in range(-int(reach / gap), int(reach / gap) + 1)
    ]
    if not lines:
        return []
    cut = shapely.get_parts(shapely.intersection(shapely.linestrings(lines), region))
    return [Line(tuple(part.coords), pen) for part in cut if part.length > 0]


def inwards(stretch: EdgeStretch) -> float:
    """The direction from its edge into the table."""
    return (EDGES.index(stretch.edge) + 1) * 90 % 360


def edge_arrow_places(stretch: EdgeStretch, size: float) -> list[Point]:
    """An even number, which leaves the middle of the edge free for its name."""
    count = 2 * max(1, round(math.dist(stretch.start, stretch.end) / size / 26))
    shares = ((index + 0.5) / count for index in range(count))
    return [
        polar(between(stretch.start, stretch.end, share), inwards(stretch), size * 1.75) for share in shares
    ]


def edge_shapes(stretch: EdgeStretch, size: float, arrows_at: Iterable[Point]) -> list[Shape]:
    """A bar along the edge: solid with solid arrows to come on by, broken with hollow ones to leave by."""
    colour, is_exit = colour_of(stretch.side), stretch.kind == "exit"
    bar = tuple(polar(end, inwards(stretch), size * 0.28) for end in (stretch.start, stretch.end))
    shapes: list[Shape] = [
        Line(bar, Pen(WHITE, size * 0.56)),
        Line(bar, Pen(colour, size * 0.56, (size * 1.2, size * 0.5) if is_exit else ())),
    ]
    angle = inwards(stretch) + 180 * is_exit
    return shapes + [broad_arrow(at, angle, size * 1.8, colour, hollow=is_exit) for at in arrows_at]


def spot_shapes(spot: Spot, size: float) -> list[Shape]:
    """A star of arrows for a scatter point, and a bull's-eye for an entry point."""
    colour, reach = ink_of(spot.side), SPOT_RADIUS * size
    shapes: list[Shape] = []
    if spot.kind == "scatter":
        for angle in range(0, 360, 45):
            shapes.append(Line((spot.at, polar(spot.at, angle, reach * 0.8)), Pen(colour, size * 0.1)))
            shapes.append(arrowhead(polar(spot.at, angle, reach), angle, size * 0.65, colour))
    return [
        *shapes,
        Disc(spot.at, size * 0.7, WHITE, Pen(colour, size * 0.14)),
        Disc(spot.at, size * 0.3, colour),
    ]


def rule_area(region: BaseGeometry, size: float) -> Shape:
    """Ground on which a rule acts, such as a hazard."""
    return area_of(region, faded(FIRE, 0.07), Pen(faded(FIRE, 0.8), size * 0.1, (size * 0.6, size * 0.4)))
