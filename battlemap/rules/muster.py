"""Lining a whole force up where its side begins."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, bearing, between
from battlemap.geometry.ranges import distance
from battlemap.model.deployment import Zone
from battlemap.model.events import Noted
from battlemap.model.force import Force, Profile
from battlemap.model.frozen import Side
from battlemap.model.lengths import spell_number
from battlemap.model.scene import Scene
from battlemap.model.table import Edge
from battlemap.rules.placing import enlist
from battlemap.rules.referee import Referee, Refusal
from battlemap.rules.room import nearest_room, zones_of

ELBOW_ROOM = 0.6
_HOME_EDGES: dict[Side, Edge] = {"blue": "south", "orange": "north", "green": "west", "purple": "east"}


@dataclass(frozen=True)
class Muster:
    """Places a force round `at`; by default in its side's largest zone, or by its entry edge or its own."""

    force: Force
    side: Side
    at: Point | None = None

    def carry_out(self, referee: Referee) -> None:
        scene, force = referee.state.scene, self.force
        points = f", {spell_number(force.points)} points" if force.points else ""
        text = f"{force.name or force.models[0].name} joins {self.side}"
        detail = f"{force.size} model{'s' * (force.size > 1)}{points}"
        referee.record(Noted(text=text, detail=detail, side=self.side))
        zones = [] if self.at else sorted(zones_of(scene, self.side), key=lambda zone: -zone.area)
        rally = self.at or _rally_point(scene, self.side, zones)
        facing = _facing(scene, self.side, rally)
        spots = np.array(list(_spots(scene, zones, rally))).reshape(-1, 2)
        others = [model.figure for model in referee.state.models]
        for other in others:
            spots = _without(spots, other)
        for profile in force.profiles():
            figure = _first_fit(scene, profile, facing, spots, zones, others)
            figure = figure or nearest_room(
                scene, Figure(profile.base, rally, facing, profile.height), others
            )
            if figure is None:
                raise Refusal(f"There is no room on the table for {profile.name}")
            others.append(enlist(referee, profile, self.side, figure).figure)
            spots = _without(spots, figure)


def _without(spots: np.ndarray, figure: Figure) -> np.ndarray:
    """Less those where no base could stand beside this one."""
    clear = np.hypot(*(spots - figure.at).T) > min(figure.base.length, figure.base.width) / 2 + ELBOW_ROOM
    return np.asarray(spots[clear])


def _rally_point(scene: Scene, side: Side, zones: list[Zone]) -> Point:
    if zones:
        region = zones[0].region
        inside = region.centroid if region.contains(region.centroid) else region.point_on_surface()
        return inside.x, inside.y
    if deployment := scene.deployment:
        named = deployment.hexes.named if deployment.hexes else ()
        starts = [deployment.hexes.centre(n.hex) for n in named if deployment.hexes and n.side == side]
        starts += [
            between(edge.start, edge.end)
            for edge in deployment.edges
            if (edge.side, edge.kind) == (side, "entry")
        ]
        starts += [spot.at for spot in deployment.points if spot.side == side]
        if starts:
            return starts[0]
    return between(between(*scene.table.edge(_HOME_EDGES[side])), scene.table.centre, 0.12)


def _facing(scene: Scene, side: Side, rally: Point) -> float:
    stated = (
        [arrow.angle for arrow in scene.deployment.facing if arrow.side == side] if scene.deployment else []
    )
    return stated[0] if stated else round(bearing(rally, scene.table.centre) / 90) * 90 % 360


def _spots(scene: Scene, zones: list[Zone], rally: Point) -> Iterator[Point]:
    """Places on a half-inch grid, the best first: in a rank across the table, then behind and before it."""
    if scene.hexes:
        return
    faces_along_x = abs(rally[0] - scene.table.width / 2) > abs(rally[1] - scene.table.depth / 2)
    stretch = (4, 1) if faces_along_x else (1, 4)
    nearby = shapely.box(rally[0] - 18, rally[1] - 18, rally[0] + 18, rally[1] + 18)
    for region in [zone.region for zone in zones] or [nearby]:
        west, south, east, north = region.bounds
        xs, ys = np.meshgrid(np.arange(math.floor(west), east, 0.5), np.arange(math.floor(south), north, 0.5))
        inside = shapely.contains_xy(region, xs, ys)
        spots = np.column_stack([xs[inside], ys[inside]])
        yield from spots[np.argsort(np.hypot(*((spots - rally) * stretch).T), kind="stable")].tolist()


def _first_fit(
    scene: Scene, profile: Profile, facing: float, spots: np.ndarray, zones: list[Zone], others: list[Figure]
) -> Figure | None:
    for x, y in spots.tolist():
        figure = scene.field.standing(Figure(profile.base, (x, y), facing, profile.height))
        reach = figure.base.reach + ELBOW_ROOM
        near = (other for other in reversed(others) if math.dist(other.at, (x, y)) < reach + other.base.reach)
        if any(distance(figure, other) < ELBOW_ROOM for other in near):
            continue
        levels = [zone.level for zone in zones if zone.contains(figure)] if zones else [figure.level]
        if figure.level in levels and scene.field.open_ground.fits(figure):
            return figure
    return None
