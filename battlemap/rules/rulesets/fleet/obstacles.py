"""Where each kind of model may go, and what a hull would run into."""

import math
from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON, Point, polar, polygons_of
from battlemap.model.battlefield import Battlefield
from battlemap.model.forces.ships import Element, element_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.courses import RUN, Course, Leg, Pose, cut, length, poses

FORD = 3.0
"""On a land table, water no wider than this is a stream, which land models cross."""
EDGE = "The table’s edge"
_HIGH_GROUND = ("island", "hill")


@dataclass(frozen=True)
class Patch:
    """Some of the table. Its bounds settle most questions, so a hull seldom needs to be made a polygon."""

    shape: BaseGeometry | list[Point]
    bounds: tuple[float, float, float, float]

    @cached_property
    def region(self) -> BaseGeometry:
        return self.shape if isinstance(self.shape, BaseGeometry) else shapely.polygons(self.shape)

    def meets(self, other: "Patch") -> bool:
        own, its = self.bounds, other.bounds
        is_near = own[0] <= its[2] and its[0] <= own[2] and own[1] <= its[3] and its[1] <= own[3]
        return is_near and self.region.intersects(other.region)


class Obstruction(NamedTuple):
    name: str
    patch: Patch


def _first_met(obstructions: Iterable[Obstruction], hull: Patch) -> str:
    return next((name for name, patch in obstructions if patch.meets(hull)), "")


def element_in(state: State, model: Model) -> Element:
    return element_of(model, state.scene.table.surface == "sea")


@lru_cache(maxsize=8)
def shores(field: Battlefield, element: Element) -> tuple[Obstruction, ...]:
    """The ground that is closed to models of that element."""
    if element in ("flyer", "fortification"):
        return ()

    def covered_by(*kinds: str) -> BaseGeometry:
        return shapely.union_all(
            [r for p, r in zip(field.pieces, field.regions, strict=True) if p.kind in kinds]
        )

    is_sea, table = field.table.surface == "sea", field.table.region
    land = covered_by(*_HIGH_GROUND)
    water = (table if is_sea else covered_by("water")).difference(land)
    found = [
        (part.name, part.outline)
        for part in field.parts
        if (
            part.form == "solid" or part.movement == "impassable"
            if element == "naval"
            else stops(part, 0.0, 1.0) and field.pieces[part.piece].kind not in _HIGH_GROUND
        )
    ]
    if element == "naval":
        found += [("Land", each) for each in polygons_of(table.difference(water)) if not is_sea]
    else:
        deep = water if is_sea else water.buffer(-FORD / 2).buffer(FORD / 2)
        open_water = deep.difference(covered_by("road", "walkway"))
        found += [("The sea" if is_sea else "Deep water", each) for each in polygons_of(open_water)]
    shapely.prepare([region for _, region in found])
    return tuple(Obstruction(name, Patch(region, region.bounds)) for name, region in found)


def aground_on(state: State, model: Model) -> str:
    """The name of any ground under the model that is closed to it."""
    return _first_met(shores(state.scene.field, element_in(state, model)), hull_at(model, pose_of(model)))


@lru_cache(maxsize=1024)
def _swept(base: Base, pose: Pose, ahead: float) -> Patch:
    """It lies a hair inside the base, so that hulls may touch."""
    if base.shape != "rect":
        base = replace(base, length=base.length - EPSILON, width=base.width - EPSILON)
        rims = [Figure(base, at, pose.facing).rim for at in (pose.at, polar(pose.at, pose.facing, ahead))]
        region = shapely.LineString([*rims[0], *rims[1]]).convex_hull
        return Patch(region, region.bounds)
    (x, y), radians = pose.at, math.radians(pose.facing)
    cos, sin = math.cos(radians), math.sin(radians)
    half, beam = (base.length - EPSILON) / 2, (base.width - EPSILON) / 2
    bow, stern = half + max(ahead, 0.0), min(ahead, 0.0) - half
    corners = [
        (x + along * cos - across * sin, y + along * sin + across * cos)
        for along, across in ((bow, -beam), (bow, beam), (stern, beam), (stern, -beam))
    ]
    xs, ys = zip(*corners, strict=True)
    return Patch(corners, (min(xs), min(ys), max(xs), max(ys)))


def hull_at(model: Model, pose: Pose, ahead: float = 0.0) -> Patch:
    """All that the hull covers in going so far ahead from there."""
    return _swept(model.base, pose, ahead)


def pose_of(model: Model) -> Pose:
    return Pose(model.at, model.facing)


class SeaRoom:
    """What is in one model's way. It passes through its own squadron, and flyers pass over everything.

    Those in `moving` are about to leave their places. Whatever it already lies on does not hold it.
    """

    def __init__(
        self, state: State, model: Model, moving: Collection[str] = (), reach: float = math.inf
    ) -> None:
        self.model, self._size = model, state.scene.table.size
        element, reach = element_in(state, model), reach + model.base.reach
        self._shores = shores(state.scene.field, element)
        self._solid = list(self._shores)
        self._berths: list[Obstruction] = []
        for other in state.models:
            is_near = math.dist(other.at, model.at) <= reach + other.base.reach
            if is_near and other.id != model.id and other.id not in moving:
                is_mate = other.side == model.side and other.unit == model.unit != ""
                is_passed = is_mate or "flyer" in (element, element_in(state, other))
                hull = Obstruction(other.title, hull_at(other, pose_of(other)))
                (self._berths if is_passed else self._solid).append(hull)
        here = hull_at(model, pose_of(model))
        self._solid = [each for each in self._solid if not _lies_on(here, each.patch)]

    def reserve(self, others: Iterable[tuple[Model, Pose]]) -> None:
        """Keeps it from ending where these will."""
        self._berths += [Obstruction(other.title, hull_at(other, pose)) for other, pose in others]

    def _met(self, pose: Pose, ahead: float = 0.0) -> str:
        hull = hull_at(self.model, pose, ahead)
        if met := _first_met(self._solid, hull):
            return met
        west, south, east, north = hull.bounds
        beyond = max(-west, -south, east - self._size[0], north - self._size[1])
        return EDGE if beyond > EPSILON / 4 else ""

    def struck(self, course: Course) -> str:
        """The name of the first thing that it would run into."""
        passed = poses(pose_of(self.model), course)
        for leg, pose in zip(course, passed, strict=False):
            if met := self._met(pose, leg.inches):
                return met
        return self._met(passed[-1]) if course and course[-1].turn else ""

    def crowded(self, course: Course) -> str:
        """The name of a model that it may pass, but would end on."""
        if not self._berths:
            return ""
        return _first_met(self._berths, hull_at(self.model, poses(pose_of(self.model), course)[-1]))

    def allows(self, course: Course) -> bool:
        return not (self.crowded(course) or self.struck(course))

    def as_far_as_clear(self, course: Course) -> Course:
        """The course up to whatever it would touch, and short of any model that it would end on."""
        if self.struck(course):
            clear, blocked = 0.0, length(course)
            while blocked - clear > 4 * EPSILON:
                middle = (clear + blocked) / 2
                clear, blocked = (clear, middle) if self.struck(cut(course, middle)) else (middle, blocked)
            course = cut(course, max(0.0, clear - 2 * EPSILON))
        while course and not self.allows(course):
            course = cut(course, length(course) - 0.25) if length(course) > 0.25 else ()
        return course

    def is_embayed(self, course: Course) -> bool:
        """Whether a shore would keep it from going 2″ further ahead."""
        end = poses(pose_of(self.model), course)[-1]
        return bool(_first_met(self._shores, hull_at(self.model, end, RUN)))

    @property
    def is_boxed_in(self) -> bool:
        """Whether it has no room to go 2″ ahead and turn."""
        return bool(self.crowded((Leg(RUN),))) or all(self.struck((Leg(RUN, turn),)) for turn in (45, -45))


def _lies_on(hull: Patch, other: Patch) -> bool:
    """Whether it is well over the other, and does not just touch it."""
    return other.meets(hull) and other.region.intersects(hull.region.buffer(-2 * EPSILON))
