"""Hex maps. Each kind of ground has a sign of its own, so that a map reads without colour."""

import math
import random
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

import shapely
from shapely import LineString

from battlemap.draw.core.arrows import broad_arrow
from battlemap.draw.core.colours import GOLD, INK, WHITE, mixed
from battlemap.draw.core.shapes import (
    Area,
    Colour,
    Disc,
    Group,
    Line,
    Pen,
    Shape,
    Text,
    rectangle,
    saltire,
    star,
)
from battlemap.draw.core.text_layout import pill, size_to_fit
from battlemap.draw.table.zones import colour_of, edge_shapes, ink_of, inwards
from battlemap.geometry.hexes import Hex, neighbours
from battlemap.geometry.plane import Point, between, polar, shifted
from battlemap.model.board import Board, HexBoard
from battlemap.model.frozen import Side
from battlemap.model.hexmap import Ground, HexKind, HexMap, NamedHex, hex_name
from battlemap.model.scenarios.deployment import EdgeStretch

_FILLS: dict[Ground, Colour] = {
    "clear": "#f3eedf",
    "rough": "#dbc9a2",
    "woods": "#b5d09b",
    "lava": "#d9603b",
    "building": "#d4d6da",
}
_GRID = "#8b8574"
_ORIGIN = (0.0, 0.0)
_LABEL_AT = 0.0, -0.29
_NAME_SPOTS = (0.0, 0.33), (0.2, 0.25), (-0.2, 0.25), (0.3, 0.17), (-0.3, 0.17), (0.0, -0.35)
_CORNERS = tuple(polar(_ORIGIN, 30 + 60 * turn, 3**-0.5) for turn in range(6))
"""Of a hex 1 across, as all the signs are drawn."""


def hex_shapes(hexmap: HexMap, *, labels: bool = True) -> list[Shape]:
    """In table inches. `labels` are the name of every hex, and the words on the special ones."""
    across = hexmap.grid.across
    special = {named.hex for named in hexmap.named if named.kind != "start"}

    def on(of: Hex, shapes: Sequence[Shape]) -> Group:
        return Group(tuple(shapes), hexmap.centre(of), across)

    shapes: list[Shape] = [
        on(of, ground_sign(hexmap.terrain(of), hex_name(of), bare=of in special)) for of in hexmap.hexes
    ]
    courses = [_course(hexmap, road) for road in hexmap.roads if len(road) > 1]
    shapes += road_shapes(courses, across)
    shapes += [on(named.hex, special_sign(named.kind, named.side)) for named in hexmap.named]
    if labels:
        shapes += [on(named.hex, _label(named)) for named in hexmap.named if named.label]
        paved = shapely.MultiLineString(courses)
        shapes += [on(of, [_name(hexmap, of, paved)]) for of in hexmap.hexes]
    return shapes


def hex_ground(board: Board, *, labels: bool = True) -> list[Shape]:
    """Nothing, for a board that has no hexes."""
    return hex_shapes(board.map, labels=labels) if isinstance(board, HexBoard) else []


def ground_sign(ground: Ground, seed: str = "", *, bare: bool = False) -> list[Shape]:
    """A hex 1 across, about the origin. `seed` varies the scenery; `bare` leaves it out."""
    shapes: list[Shape] = [Area((_CORNERS,), _FILLS[ground], Pen(_GRID, 0.014))]
    if bare or ground == "clear":
        return shapes
    scenery = {"rough": _rocks, "woods": _trees, "lava": _cracks, "building": _roofs}[ground]
    return shapes + scenery(random.Random(seed))


def _scattered(luck: random.Random, spots: Sequence[Point]) -> list[Point]:
    return [shifted(spot, (luck.uniform(-0.03, 0.03), luck.uniform(-0.03, 0.03))) for spot in spots]


def _rocks(luck: random.Random) -> list[Shape]:
    shapes: list[Shape] = []
    for at in _scattered(luck, [(-0.27, 0.06), (0.02, 0.04), (0.29, 0.03), (-0.14, -0.24), (0.15, -0.25)]):
        reach = luck.uniform(0.06, 0.1)
        ring = tuple(polar(at, 72 * corner + luck.uniform(0, 40), reach) for corner in range(5))
        shapes.append(Area((ring,), "#b09a6e", Pen("#6f5e3c", 0.014)))
    return shapes


def _trees(luck: random.Random) -> list[Shape]:
    shapes: list[Shape] = []
    for at in _scattered(luck, [(-0.22, 0.02), (0.22, 0.02), (0.0, -0.22)]):
        reach, turn = luck.uniform(0.15, 0.18), luck.uniform(0, 45)
        crown = tuple(polar(at, turn + 15 * step, reach * (1 if step % 3 else 0.84)) for step in range(24))
        shapes.append(Area((crown,), "#5f9455", Pen("#2f5a30", 0.014)))
        shapes.append(Disc(shifted(at, (-0.03, 0.03)), reach * 0.4, "#7fb06e"))
    return shapes


def _cracks(luck: random.Random) -> list[Shape]:
    shapes: list[Shape] = []
    for north, reach in ((0.1, 4), (-0.08, 4), (-0.26, 3)):
        wave = [(step * 0.09, north + (0.035 if step % 2 else -0.035)) for step in range(-reach, reach + 1)]
        shapes.append(Line(_rounded(_scattered(luck, wave)), Pen("#ffd873", 0.035)))
    return shapes


def _roofs(luck: random.Random) -> list[Shape]:
    pen, way = Pen("#3f454e", 0.016), luck.choice((-1, 1))
    blocks = ((-0.32, -0.24, 0.0, 0.16), (0.07, -0.02, 0.33, 0.16), (0.07, -0.3, 0.27, -0.09))
    return [rectangle((w * way, s, e * way, n), "#8b929d", pen) for w, s, e, n in blocks]


def _course(hexmap: HexMap, road: Sequence[Hex]) -> tuple[Point, ...]:
    """A road's middle line. At each end it runs on, off the map or up to a building, if one is there."""
    points = [hexmap.centre(of) for of in road]
    for end in (0, -1):
        ahead = [
            near
            for near in neighbours(road[end])
            if near not in road
            and (hexmap.terrain(near) == "building" if near in hexmap else near[1] == road[end][1])
        ]
        if ahead:
            straightest = max(map(hexmap.centre, ahead), key=partial(math.dist, points[-2 if end else 1]))
            points.insert(len(points) if end else 0, between(points[end], straightest))
    return _rounded(points)


def _rounded(points: Sequence[Point]) -> tuple[Point, ...]:
    """With its corners cut off, twice over."""
    for _ in range(2):
        cut = [between(start, end, share) for start, end in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *cut, points[-1]]
    return tuple(points)


def road_shapes(courses: Sequence[tuple[Point, ...]], across: float) -> list[Shape]:
    pens = (
        Pen("#4b4f57", across * 0.22),
        Pen("#a9adb4", across * 0.18),
        Pen(WHITE, across * 0.018, (across * 0.1, across * 0.08)),
    )
    return [Line(course, pen) for pen in pens for course in courses]


def special_sign(kind: HexKind, side: Side | None) -> list[Shape]:
    """For a hex 1 across, about the origin."""
    colour = colour_of(side) if side else mixed(GOLD, INK, 0.3)
    rim = tuple((x * 0.93, y * 0.93) for x, y in _CORNERS)
    dash = (0.1, 0.06) if kind in ("exit", "landing-zone") else ()
    shapes: list[Shape] = [Area((rim,), None, Pen(colour, 0.065, dash))]
    at, ink = (0.0, 0.02), ink_of(side)
    match kind:
        case "landing-zone":
            shapes += [Disc(at, 0.17, WHITE, Pen(ink, 0.03)), *saltire(at, -0.17, Pen(ink, 0.03))]
        case "wormhole":
            spiral = tuple(polar(at, step * 20, step * 0.0036) for step in range(48))
            shapes += [Disc(at, 0.2, "#3b2a63"), Line(spiral, Pen("#e2d2ff", 0.025))]
        case "outpost":
            shapes.append(Area((star(at, 5, 0.21, 0.11),), ink))
        case "entry" | "exit":
            shapes.append(broad_arrow(at, 0, 0.38, colour, hollow=kind == "exit"))
        case "start":
            # Small and low, as the ground that a unit starts on matters too.
            shapes.append(Disc(_LABEL_AT, 0.15, ink, Pen(WHITE, 0.025)))
    return shapes


def _label(named: NamedHex) -> list[Shape]:
    size = size_to_fit(named.label, 0.16, 0.6, bold=True)
    return pill(_LABEL_AT, named.label, size, ink_of(named.side), WHITE)


def _name(hexmap: HexMap, of: Hex, roads: shapely.MultiLineString) -> Text:
    """At the top of the hex, or else wherever a road leaves it most room."""
    across, at = hexmap.grid.across, _NAME_SPOTS[0]

    def room(spot: Point) -> float:
        place = shapely.Point(shifted(hexmap.centre(of), (spot[0] * across, spot[1] * across)))
        return min(roads.distance(place), 0.27 * across)

    if hexmap.has_road(of):
        at = max(_NAME_SPOTS, key=room)
    return Text(at, hex_name(of), 0.16, WHITE if hexmap.terrain(of) == "lava" else "#6b6552")


def hex_edge_shapes(stretch: EdgeStretch, hexmap: HexMap) -> list[Shape]:
    """An edge to enter or leave by. Its arrows go in the notches between rows, where they hide no hex."""
    size, line = hexmap.grid.across * 0.16, LineString([stretch.start, stretch.end])
    abreast = sorted({round(line.project(shapely.Point(hexmap.centre(of))), 6) for of in hexmap.hexes})
    on_edge = (between(stretch.start, stretch.end, along / line.length) for along in abreast)
    places = (polar(at, inwards(stretch), size * 1.8) for at in on_edge)
    return edge_shapes(stretch, size, [at for at in places if hexmap.hex_at(at) is None])


def hex_outline(hexmap: HexMap, of: Hex, fill: Colour | None, pen: Pen | None = None) -> Area:
    return Area((hexmap.corners(of),), fill, pen)
