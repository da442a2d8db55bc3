"""Where each side begins and what it makes for, whatever a scenario calls those places.

A side that scatters begins within an average roll of its point, and one that may arrive anywhere has the
whole table. With no scenario, each has a strip on a long edge, a sixth of the way across.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely import LineString, box
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, centroid_of
from battlemap.model.dice import Dice
from battlemap.model.frozen import SIDES, Side
from battlemap.model.scenarios.deployment import Deployment, MapMarker, Party, Zone
from battlemap.model.table import Table

FIRST_MOVE = 4.0
"""How far from its edge or its entry point a side that walks on is taken to begin."""
MIDDLE = 6.0
"""The width of the middle of the table, which is what sides make for when a scenario names nothing."""
_MIDDLE_NAME = "The middle"


class ZoneLevel(NamedTuple):
    region: BaseGeometry
    level: float = 0.0


@dataclass(frozen=True)
class Destination:
    """An objective, an exit, or the middle of the table."""

    name: str
    region: BaseGeometry

    @property
    def in_prose(self) -> str:
        return self.name.lower() if self.name == _MIDDLE_NAME else self.name

    @property
    def at(self) -> Point:
        return centroid_of(self.region)


@dataclass(frozen=True)
class Start:
    side: Side
    name: str
    """Its role, or else its colour."""
    patches: tuple[ZoneLevel, ...]
    """One for each level."""
    goals: tuple[Destination, ...]
    assumed: str = ""
    """What stands in for a deployment zone, if it has none."""

    @cached_property
    def region(self) -> BaseGeometry:
        return shapely.union_all([patch.region for patch in self.patches])


def plain_deployment(table: Table) -> Deployment:
    """For a table with no scenario: strips on the long edges, a sixth of the way across."""
    width, depth = table.size
    deep = max(2.0, round(min(width, depth) / 6))
    if width >= depth:
        strips = box(0, 0, width, deep), box(0, depth - deep, width, depth)
    else:
        strips = box(0, 0, deep, depth), box(width - deep, 0, width, depth)
    zones = [
        Zone(side, f"{side.capitalize()} deployment", side, "deployment", strip, strip.area)
        for side, strip in zip(SIDES, strips, strict=False)
    ]
    return Deployment(table, sides=tuple(map(Party, SIDES[:2])), zones=tuple(zones))


def starts_of(deployment: Deployment) -> tuple[Start, ...]:
    return tuple(_start(deployment, party) for party in deployment.sides)


def is_even(deployment: Deployment) -> bool:
    """Whether the scenario treats its sides alike: no roles, equal forces and equal room to begin in."""
    areas = [start.region.area for start in starts_of(deployment)]
    alike = len({(party.role, party.points) for party in deployment.sides}) == 1
    return alike and len(areas) > 1 and min(areas) >= 0.99 * max(areas)


def _start(deployment: Deployment, party: Party) -> Start:
    table = deployment.table.region
    patches, assumed = next(
        (kept, assumed)
        for found, assumed in _beginnings(deployment, party.side)
        if (kept := [ZoneLevel(part, level) for region, level in found if (part := region & table).area])
    )
    by_level = tuple(
        ZoneLevel(shapely.union_all([patch.region for patch in patches if patch.level == level]), level)
        for level in sorted({patch.level for patch in patches})
    )
    name = party.role or party.side.capitalize()
    return Start(party.side, name, by_level, _goals(deployment, party.side), assumed)


def _beginnings(deployment: Deployment, side: Side) -> Iterator[tuple[list[ZoneLevel], str]]:
    """The ways in which a side might begin, likeliest first."""
    for owner in (side, None):
        zones = [zone for zone in deployment.zones if zone.side == owner]
        spots = [spot for spot in deployment.points if spot.side == owner]
        yield [ZoneLevel(zone.region, zone.level) for zone in zones if zone.kind == "deployment"], ""
        yield (
            [
                ZoneLevel(_disc(spot.at, _mean_roll(spot.dice)))
                for spot in spots
                if spot.kind == "scatter" and owner
            ],
            "the ground within an average scatter of the point",
        )
        edges = [edge for edge in deployment.edges if edge.side == owner and edge.kind == "entry"]
        yield (
            [
                ZoneLevel(LineString([edge.start, edge.end]).buffer(FIRST_MOVE, cap_style="flat"))
                for edge in edges
            ]
            + [ZoneLevel(_disc(spot.at, FIRST_MOVE)) for spot in spots if spot.kind == "entry"],
            "the ground within one move of the way in",
        )
        yield [ZoneLevel(zone.region, zone.level) for zone in zones if zone.kind == "reinforcement"], ""
    yield [ZoneLevel(deployment.table.region)], "the whole table"


def _goals(deployment: Deployment, side: Side) -> tuple[Destination, ...]:
    """Its exits and the markers that are not its own; or else those that it guards; or else the middle."""
    exits = [
        Destination(edge.name, LineString([edge.start, edge.end]))
        for edge in deployment.edges
        if edge.kind == "exit" and edge.side in (side, None)
    ]
    others = [_goal(marker) for marker in deployment.markers if marker.side != side]
    own = [_goal(marker) for marker in deployment.markers if marker.side == side]
    return tuple(
        [*others, *exits] or own or [Destination(_MIDDLE_NAME, _disc(deployment.table.centre, MIDDLE / 2))]
    )


def _goal(marker: MapMarker) -> Destination:
    return Destination(
        marker.name, marker.piece.region if marker.piece else _disc(marker.at, marker.diameter / 2)
    )


def _disc(centre: Point, radius: float) -> BaseGeometry:
    return shapely.Point(centre).buffer(max(radius, 0.01))


def _mean_roll(dice: str) -> float:
    return max(Dice.parse(dice).mean, FIRST_MOVE)
