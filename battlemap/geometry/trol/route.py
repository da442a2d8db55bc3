"""Where the vehicle drives by itself: straight for its exit when it can, else by the shortest detour."""

import math
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import EPSILON, Edge, Point, area_of, polar
from battlemap.geometry.trol.clearance import SLACK, can_pivot, pivot_between
from battlemap.geometry.trol.drive import (
    ALLOWANCE,
    LEAST_MOVE,
    MOST_PIVOT,
    Drive,
    bars,
    check_hull,
    misplaced,
    stopped_at_exit,
)
from battlemap.geometry.trol.roadmap import SOUTH, Roadmap, WayOut

LEAST_GAIN = 0.25
"""A straight move must shorten the way out by this much. So every turn shortens it, and none is undone."""
MOST_TURNS = 100
SHARED_START = 1.5
"""Distinct routes begin at one place, so they may share ground for this many lengths of the hull."""


class _View:
    """The table turned so that the exit is its south edge. Lengths and pivots are the same in both."""

    def __init__(self, exit_edge: Edge, width: float, depth: float) -> None:
        turns: dict[Edge, tuple[float, complex, complex]] = {
            "south": (0, 1, 0),
            "west": (90, 1j, depth),
            "north": (180, -1, complex(width, depth)),
            "east": (270, -1j, width * 1j),
        }
        self.angle, self._turn, self._shift = turns[exit_edge]
        self.width, self.depth = (depth, width) if self.angle % 180 else (width, depth)

    def point(self, point: Point) -> Point:
        turned = complex(*point) * self._turn + self._shift
        return turned.real, turned.imag

    def back(self, point: Point) -> Point:
        turned = (complex(*point) - self._shift) / self._turn
        return turned.real, turned.imag

    def figure(self, figure: Figure) -> Figure:
        return replace(figure, at=self.point(figure.at), facing=(figure.facing + self.angle) % 360)

    def region(self, region: BaseGeometry) -> BaseGeometry:
        cos, sin, shift = self._turn.real, self._turn.imag, (self._shift.real, self._shift.imag)
        return shapely.transform(region, lambda points: points @ np.array([[cos, sin], [-sin, cos]]) + shift)


@lru_cache(maxsize=4)
def _roadmap(
    outlines: tuple[shapely.Polygon, ...], exit_edge: Edge, width: float, depth: float, hull: Base
) -> tuple[_View, Roadmap]:
    """Kept between turns, since the terrain seldom changes."""
    view = _View(exit_edge, width, depth)
    on_table = area_of(shapely.union_all(outlines) & shapely.box(0, 0, width, depth))
    return view, Roadmap(view.region(on_table), view.width, view.depth, hull)


def _roadmap_for(vehicle: Figure, exit_edge: Edge, ground: OpenGround) -> tuple[_View, Roadmap]:
    check_hull(vehicle)
    outlines = tuple(part.outline for part in ground.parts if bars(part, vehicle))
    return _roadmap(outlines, exit_edge, ground.width, ground.depth, vehicle.base)


def plan(vehicle: Figure, exit_edge: Edge, ground: OpenGround, allowance: float = ALLOWANCE) -> Drive:
    """This turn's drive. It depends only on where the vehicle stands, so nothing is kept between turns."""
    if not LEAST_MOVE <= allowance < math.inf:
        raise ValueError(f'a move of {allowance:g}" is not possible: the least is {LEAST_MOVE:g}"')
    view, roadmap = _roadmap_for(vehicle, exit_edge, ground)
    standing = stopped_at_exit(Drive(vehicle, course="straight"), exit_edge, ground)
    if standing.left:
        return standing
    if misplaced(vehicle, ground, exit_edge):
        return Drive(vehicle, course="wedged")
    drive = _choose(view.figure(vehicle), roadmap, allowance)
    return stopped_at_exit(replace(drive, start=vehicle), exit_edge, ground)


def _choose(vehicle: Figure, roadmap: Roadmap, allowance: float) -> Drive:
    at, facing = vehicle.at, vehicle.facing
    if roadmap.clear_lane(at, facing):
        return _straight(vehicle, allowance)
    run = roadmap.run(at, SOUTH) if roadmap.can_face_exit(at, facing) else 0.0
    way = roadmap.way_out(at, facing)
    if way is None:
        if run >= LEAST_MOVE - SLACK:
            return replace(_straight(vehicle, min(run, allowance)), course="no route")
        return _best_effort(vehicle, roadmap, allowance)
    if run >= allowance - SLACK:
        straight = _straight(vehicle, allowance)
        onward = roadmap.way_out(straight.end.at, SOUTH)
        if onward and onward.cost <= way.cost - LEAST_GAIN:
            return straight
    return _along(way, vehicle, allowance)


def _straight(vehicle: Figure, length: float) -> Drive:
    pivot = pivot_between(vehicle.facing, SOUTH)
    return (
        Drive(vehicle, 0.0, pivot, length, "straight") if pivot else Drive(vehicle, length, course="straight")
    )


def _along(way: WayOut, vehicle: Figure, allowance: float) -> Drive:
    """As much of the way as one turn allows: it stops short at a second pivot."""
    (_, before), *rest = way.legs
    if before >= allowance - 1e-6:
        return Drive(vehicle, allowance, course="detour")
    heading, length = rest[0]
    pivot = max(-MOST_PIVOT, min(MOST_PIVOT, pivot_between(vehicle.facing, heading)))
    return Drive(vehicle, before, pivot, min(length, allowance - before), "detour")


def _best_effort(vehicle: Figure, roadmap: Roadmap, allowance: float) -> Drive:
    """With no way out it must still move if it can: whichever drive ends nearest the exit."""
    run = min(max(roadmap.run(vehicle.at, vehicle.facing), 0.0), allowance)
    whole_degrees = np.arange(-MOST_PIVOT, MOST_PIVOT + 1)
    to_exit = np.clip(pivot_between(vehicle.facing, SOUTH), -MOST_PIVOT, MOST_PIVOT)
    pivots = np.array(sorted([*whole_degrees, to_exit], key=abs))
    drives = []
    for before in np.unique(np.linspace(0, run, 13)).tolist():
        at = polar(vehicle.at, vehicle.facing, before)
        swings = roadmap.clearance(np.array([at]), 0).swings(vehicle.facing)
        able = pivots[can_pivot(pivots, *swings)]
        runs, _ = roadmap.clearance(np.tile(at, (len(able), 1)), allowance - before).runs(
            vehicle.facing + able
        )
        for pivot, after in zip(able.tolist(), runs.tolist(), strict=True):
            if after >= -SLACK and before + after >= LEAST_MOVE - SLACK:
                drives.append(Drive(vehicle, before, pivot, max(after, 0.0), "no route"))
    wedged = Drive(vehicle, course="wedged")
    return min(drives, key=lambda drive: (round(drive.end.at[1], 3), abs(drive.pivot)), default=wedged)


def route(
    vehicle: Figure, exit_edge: Edge, ground: OpenGround, allowance: float = ALLOWANCE
) -> tuple[Drive, ...]:
    """The drives of this turn and all that follow: until it leaves, is wedged, or comes round again."""
    drives: list[Drive] = []
    while len(drives) < MOST_TURNS:
        drive = plan(vehicle, exit_edge, ground, allowance)
        drives.append(drive)
        vehicle = drive.end
        if drive.left or any(_same_place(vehicle, earlier.start) for earlier in drives):
            break
    return tuple(drives)


def _same_place(one: Figure, other: Figure) -> bool:
    return math.dist(one.at, other.at) <= EPSILON and abs(pivot_between(one.facing, other.facing)) <= EPSILON


def distinct_routes(
    vehicle: Figure, exit_edge: Edge, ground: OpenGround, most: int = 2
) -> tuple[tuple[Point, ...], ...]:
    """The centre lines of up to `most` ways out whose lanes share no ground once they are clear of the start.

    Each is the shortest that keeps off the lanes before it, so a table can have more than this finds.
    """
    view, roadmap = _roadmap_for(vehicle, exit_edge, ground)
    if misplaced(vehicle, ground, exit_edge):
        return ()
    start, hull = view.figure(vehicle), vehicle.base
    lines: list[tuple[Point, ...]] = []
    while len(lines) < most and (way := roadmap.way_out(start.at, start.facing)):
        points = [start.at]
        for heading, length in way.legs:
            closing = max(-math.sin(math.radians(heading)), 1e-9)
            out = max(0.0, points[-1][1] - roadmap.overhang(heading)) / closing
            points.append(polar(points[-1], heading, out if length == math.inf else length))
        lines.append(tuple(view.back(point) for point in dict.fromkeys(points)))
        line = shapely.LineString([*points, (points[-1][0], 0)])
        taken = substring(line, SHARED_START * hull.length, line.length).buffer(
            hull.width / 2, cap_style="flat"
        )
        if taken.is_empty or taken.intersects(start.outline):
            break
        roadmap = Roadmap(roadmap.obstacles | taken, view.width, view.depth, hull)
    return tuple(lines)
