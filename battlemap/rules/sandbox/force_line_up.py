"""Lining a whole force up where its side begins."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import cycle, pairwise, product

import numpy as np
import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import (
    STEP,
    Point,
    bearing,
    between,
    centroid_of,
    point_in,
    polygons_of,
    square_round,
)
from battlemap.geometry.ranges import distance, nearest_points
from battlemap.model.english import counted
from battlemap.model.forces.force import Force, Profile
from battlemap.model.frozen import Side
from battlemap.model.game.events import Noted
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.table import Edge
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.sandbox.add_and_remove import enlist
from battlemap.rules.sandbox.army_names import remember_army
from battlemap.rules.table.free_space import nearest_room
from battlemap.rules.table.map_features import zones_of
from battlemap.rules.table.units import COHERENCY, stragglers

ELBOW_ROOM = 0.6
UNIT_GAP = 1.8
"""Between units, where there is room for it."""
FRONT_RANK = 1.5
"""How far behind its zone's front a force lines up."""
_CROWD, _BULKY = 30, 1.7
"""Models in a force, and inches from the middle of a base to its rim."""
_HOME_EDGES: dict[Side, Edge] = {"blue": "south", "orange": "north", "green": "west", "purple": "east"}
_TRIES, _FRESH_START = 8, 7
"""A unit that has no room together tries so many other places, among one spot in so many."""
_Placed = dict[int, tuple[Profile, Figure]]


@dataclass(frozen=True)
class LineUp:
    """Places a force round `at`; by default in its side's largest zone, or by its entry edge or its own."""

    force: Force
    side: Side
    at: Point | None = None

    def carry_out(self, referee: Referee) -> None:
        scene, force = referee.state.scene, self.force
        points = f", {spell_number(force.points)} points" if force.points else ""
        text = f"{force.name or force.models[0].name} joins {self.side}"
        detail = f"{counted(force.size, 'model')}{points}"
        referee.record(Noted(text=text, detail=detail, side=self.side))
        zones = [] if self.at else sorted(zones_of(scene, self.side), key=lambda zone: -zone.area)
        rally = self.at or _rally_point(scene, self.side, zones)
        facing = partial(_facing, scene, self.side, rally, [_front(scene, zone) for zone in zones])
        has_units = len({entry.unit for entry in force.models}) > 1
        spots = list(_spots(scene, zones, rally, max(30 if has_units else 18, 2 * math.sqrt(force.size))))
        # The table only fills up, so where one base did not fit, its like never will.
        untried: dict[tuple[Base, float, str | None], Iterator[Point]] = {}
        round_first: dict[str, list[Point]] = {}
        crowd = _Crowd([model.figure for model in referee.state.models])
        starts = [] if self.at else scene.board.places_of(self.side)

        def fit(profile: Profile, unit: str | None) -> Figure | None:
            """With its unit and apart from the others or, given none, anywhere."""
            left = untried.setdefault(
                (profile.base, profile.height, unit), iter(round_first.get(unit or "", spots))
            )
            figure = _first_fit(scene, profile, facing, left, zones, crowd, unit, may_climb=bool(self.at))
            if figure and unit and unit not in round_first:
                round_first[unit] = sorted(spots, key=partial(math.dist, figure.at))
                del untried[profile.base, profile.height, unit]
            return figure

        waiting = list(enumerate(zip(force.profiles(), cycle(starts or [rally]), strict=False)))
        if force.size > _CROWD:  # The troops would leave no gap for a tank.
            waiting.sort(key=lambda each: each[1][0].base.reach < _BULKY)
        placed: _Placed = {}
        for number, (profile, near) in waiting:
            figure = (fit(profile, profile.unit) if has_units else None) or fit(profile, None)
            figure = figure or nearest_room(
                scene, Figure(profile.base, near, facing(near), profile.height), crowd.figures
            )
            if figure is None:
                raise Refusal(f"There is no room on the table for {profile.name}")
            crowd.add(figure, profile.unit)
            placed[number] = profile, figure

        def gathered(squad: _Placed, moving: list[int], elsewhere: Iterator[Point]) -> _Placed | None:
            """With those that are `moving` beside the rest, or else beside the first of them."""
            together = {number: each for number, each in squad.items() if number not in moving}
            others = _Crowd(
                [m.figure for m in referee.state.models]
                + [at for n, (_, at) in placed.items() if n not in moving]
            )
            for number in moving:
                profile, mates = squad[number][0], [figure for _, figure in together.values()]
                near = _beside(mates, profile.base, spots) if mates else elsewhere
                figure = _first_fit(
                    scene, profile, facing, near, zones, others, None, may_climb=bool(self.at)
                )
                if figure is None:
                    return None
                others.add(figure)
                together[number] = profile, figure
            return together

        for unit in dict.fromkeys(entry.unit for entry in force.models if entry.unit):
            squad = {number: each for number, each in placed.items() if each[0].unit == unit}
            if strays := _strays(squad, self.side):
                elsewhere = iter(spots[::_FRESH_START])
                tries = (gathered(squad, moving, elsewhere) for moving in [strays, *[list(squad)] * _TRIES])
                placed |= next(filter(None, tries), {})
        models = [enlist(referee, each[0], self.side, each[1]) for _, each in sorted(placed.items())]
        remember_army(referee, models, force.name)


def _strays(squad: _Placed, side: Side) -> list[int]:
    """Those that found room only away from their unit."""
    models = [
        Model(id=str(number), side=side, number=1, at=at.at, facing=at.facing, level=at.level, **each.stats)
        for number, (each, at) in squad.items()
    ]
    return [int(model.id) for model in stragglers(models)]


def _beside(mates: list[Figure], base: Base, spots: list[Point]) -> Iterator[Point]:
    """Where the base is in coherency with one of them, whichever way it faces. The closest come first."""
    if not spots:
        return
    gaps = np.min(
        [np.hypot(*(np.array(spots) - m.at).T) - min(m.base.length, m.base.width) / 2 for m in mates], axis=0
    )
    count = np.count_nonzero(gaps <= COHERENCY + min(base.length, base.width) / 2)
    yield from (spots[index] for index in np.argsort(gaps, kind="stable")[:count])


class _Crowd:
    """The bases on the table, filed by the squares that they reach into."""

    SQUARE = 3

    def __init__(self, figures: list[Figure]) -> None:
        self.figures: list[Figure] = []
        self.units: dict[Point, str] = {}
        self._by_square: dict[tuple[int, ...], list[Figure]] = defaultdict(list)
        for figure in figures:
            self.add(figure)

    def _squares(self, at: Point, reach: float) -> Iterator[tuple[int, ...]]:
        size = self.SQUARE
        return product(*(range(int((n - reach) // size), int((n + reach) // size) + 1) for n in at))

    def add(self, figure: Figure, unit: str = "") -> None:
        self.units[figure.at] = unit
        self.figures.append(figure)
        for square in self._squares(figure.at, figure.base.reach):
            self._by_square[square].append(figure)

    def near(self, at: Point, reach: float) -> list[Figure]:
        filed = (other for square in self._squares(at, reach) for other in self._by_square[square])
        return [other for other in filed if math.dist(other.at, at) < reach + other.base.reach]


def _front(scene: Scene, zone: Zone) -> shapely.MultiLineString:
    """The sides of the zone that look towards the middle of the table: none, if that is inside it."""
    x, y = scene.table.centre
    if zone.region.intersects(shapely.Point(x, y)):
        return shapely.MultiLineString()
    rings = (shapely.orient_polygons(polygon).exterior.coords for polygon in polygons_of(zone.region))
    return shapely.MultiLineString(
        [
            (a, b)
            for ring in rings
            for a, b in pairwise(ring)
            if (b[0] - a[0]) * (y - a[1]) - (b[1] - a[1]) * (x - a[0]) < -1e-6
        ]
    )


def _rally_point(scene: Scene, side: Side, zones: list[Zone]) -> Point:
    if zones:
        region, front = zones[0].region, _front(scene, zones[0])
        if not (front.is_empty or region.contains(region.centroid)):
            # Of an L, the elbow: the corner of its front that is nearest to its middle.
            corners = shapely.get_coordinates(front.segmentize(6))
            x, y = min(corners.tolist(), key=lambda at: region.centroid.distance(shapely.Point(at)))
            return x, y
        return centroid_of(region) if region.contains(region.centroid) else point_in(region)
    if deployment := scene.deployment:
        starts = scene.board.places_of(side)
        starts += [
            between(edge.start, edge.end)
            for edge in deployment.edges
            if (edge.side, edge.kind) == (side, "entry")
        ]
        starts += [spot.at for spot in deployment.points if spot.side == side]
        if starts:
            return starts[0]
    return between(between(*scene.table.edge(_HOME_EDGES[side])), scene.table.centre, 0.12)


def _facing(
    scene: Scene, side: Side, rally: Point, fronts: list[shapely.MultiLineString], at: Point
) -> float:
    """As the map says, or else squarely out of the nearest front."""
    for arrow in scene.deployment.facing if scene.deployment else ():
        if arrow.side == side:
            return arrow.angle
    spot, way = shapely.Point(at), (rally, scene.table.centre)
    if fronts := [front for front in fronts if front.distance(spot) > 0]:
        way = nearest_points(spot, min(fronts, key=spot.distance))
    return round(bearing(*way) / 90) * 90 % 360


def _spots(scene: Scene, zones: list[Zone], rally: Point, spread: float) -> Iterator[Point]:
    """Places on a half-inch grid, the best first: in a rank along the front, and then behind it."""
    if not scene.board.is_measured:
        return
    faces_along_x = abs(rally[0] - scene.table.width / 2) > abs(rally[1] - scene.table.depth / 2)
    stretch = (4, 1) if faces_along_x else (1, 4)
    nearby = square_round(rally, spread)
    for region, front in [(z.region, _front(scene, z)) for z in zones] or [
        (nearby, shapely.MultiLineString())
    ]:
        west, south, east, north = region.bounds
        xs, ys = np.meshgrid(np.arange(math.floor(west), east, 0.5), np.arange(math.floor(south), north, 0.5))
        inside = shapely.contains_xy(region, xs, ys) & shapely.contains_xy(scene.table.region, xs, ys)
        spots = np.column_stack([xs[inside], ys[inside]])
        if front.is_empty:
            remoteness = np.hypot(*((spots - rally) * stretch).T)
        else:
            behind = np.abs(shapely.distance(front, shapely.points(spots)) - FRONT_RANK)
            remoteness = np.hypot(*(spots - rally).T) + 6 * behind
        yield from spots[np.argsort(remoteness, kind="stable")].tolist()


def _first_fit(
    scene: Scene,
    profile: Profile,
    facing: Callable[[Point], float],
    spots: Iterator[Point],
    zones: list[Zone],
    crowd: _Crowd,
    unit: str | None,
    *,
    may_climb: bool,
) -> Figure | None:
    def gap(other: Figure) -> float:
        return ELBOW_ROOM if unit in (None, crowd.units[other.at]) else UNIT_GAP

    for x, y in spots:
        near = crowd.near((x, y), profile.base.reach + (ELBOW_ROOM if unit is None else UNIT_GAP))
        if any(math.dist(o.at, (x, y)) <= min(o.base.length, o.base.width) / 2 + gap(o) for o in near):
            continue
        figure = scene.field.standing(Figure(profile.base, (x, y), facing((x, y)), profile.height))
        if any(distance(figure, other) < gap(other) for other in near):
            continue
        if zones:
            is_on_its_level = any(zone.level == figure.level and zone.contains(figure) for zone in zones)
        else:
            is_on_its_level = may_climb or figure.level <= STEP
        if is_on_its_level and scene.field.open_ground.fits(figure):
            return figure
    return None
