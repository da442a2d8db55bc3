"""Patches of even going, and the borders where a base passes from one to another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats, Points, as_points
from battlemap.geometry.paths.barriers import SLACK, Fences
from battlemap.geometry.paths.clearance import KeepOut, grown, outside_of
from battlemap.geometry.paths.tangents import Pivots
from battlemap.geometry.plane import EPSILON, STEP

SPACING = 0.75
"""Inches between the points where the search tries crossing a border."""


def climb_between(level: float, other: float) -> float:
    """What it costs to go up or down: the whole height, unless that is only a step."""
    height = abs(level - other)
    return height if height > STEP + EPSILON else 0.0


@dataclass(frozen=True, eq=False)
class Patch:
    """Where a centre can go at one level and one cost an inch: `region`, less the obstacles."""

    level: float
    rate: float
    region: BaseGeometry
    terrain: KeepOut
    enemies: tuple[KeepOut, ...] = ()
    bare: "Patch | None" = None
    """The same patch without the enemies, which keeps what has been worked out about the terrain."""

    def among(self, enemies: Sequence[KeepOut]) -> Self:
        return replace(self, enemies=tuple(enemies), bare=self)

    @cached_property
    def fences(self) -> Fences:
        if self.bare:
            return Fences.joined([self.bare.fences, self.enemy_fences])
        return Fences.joined([self._edge[0], self.terrain.fences])

    @cached_property
    def enemy_fences(self) -> Fences:
        return Fences.joined(enemy.fences for enemy in self.enemies)

    @cached_property
    def diagonal(self) -> float:
        """No straight move within it is longer."""
        west, south, east, north = self.region.bounds
        return math.hypot(east - west, north - south)

    @property
    def corners(self) -> Pivots:
        """Those of the region and the terrain."""
        return np.concatenate([self._edge[1], self.terrain.corners])

    def holds(self, point: complex) -> bool:
        return bool(shapely.intersects_xy(self._room, point.real, point.imag)) and self.fences.admit(point)

    @cached_property
    def widest(self) -> BaseGeometry:
        """Polygons round everywhere that the terrain lets the centre be."""
        return grown(self.region, SLACK / 2).difference(self.terrain.drawn(generous=False))

    def surely_free(self, window: BaseGeometry) -> BaseGeometry:
        """Polygons within the window, all of which the patch holds."""
        free = clipped((self.bare or self).narrowest, window)
        near = [enemy for enemy in self.enemies if shapely.dwithin(enemy.core, window, enemy.radius)]
        return free.difference(shapely.union_all([enemy.drawn(generous=True) for enemy in near]))

    @cached_property
    def narrowest(self) -> BaseGeometry:
        """Polygons within which the terrain surely lets the centre be."""
        return self.region.difference(self.terrain.drawn(generous=True))

    @cached_property
    def _edge(self) -> tuple[Fences, Pivots]:
        return outside_of(self.region)

    @cached_property
    def _room(self) -> BaseGeometry:
        """The region less the obstacles' cores. The fences answer for the radius round them."""
        room = self.bare._room if self.bare else grown(self.region, SLACK)
        obstacles = self.enemies if self.bare else (self.terrain,)
        cores = [grown(o.core, -SLACK) for o in obstacles if not isinstance(o.core, shapely.Point)]
        room = room.difference(shapely.union_all(cores)) if cores else room
        shapely.prepare(room)
        return room


@dataclass(frozen=True, eq=False)
class Border:
    """A line along which a base can pass between two patches, either way."""

    line: shapely.LineString
    patches: tuple[int, int]

    @property
    def length(self) -> float:
        return float(self._course[0][-1])

    def at(self, along: Floats) -> Points:
        """The points that far along it. A loop goes on round; a line stops at its ends."""
        distances, vertices = self._course
        looped = vertices[0] == vertices[-1]
        return np.interp(along % distances[-1] if looped else along, distances, vertices)

    def stations(self) -> Floats:
        """Evenly spaced, with one close to each end: a doorway's border may be very short."""
        if self.line.is_closed:
            return np.linspace(0, self.length, math.ceil(self.length / SPACING), endpoint=False)
        if self.length < SPACING / 4:
            return np.array([self.length / 2])
        return np.linspace(0.02, self.length - 0.02, math.ceil(self.length / SPACING) + 1)

    @cached_property
    def _course(self) -> tuple[Floats, Points]:
        vertices = as_points(shapely.get_coordinates(self.line))
        return np.concatenate([[0.0], np.abs(np.diff(vertices)).cumsum()]), vertices


def clipped(region: BaseGeometry, window: BaseGeometry) -> BaseGeometry:
    """The part of a region within the window's bounds, found more quickly than by an intersection."""
    part = shapely.clip_by_rect(region, *window.bounds)
    return part if part.is_valid else region.intersection(window.envelope)


def lines_of(geometry: BaseGeometry) -> list[shapely.LineString]:
    """The lines in whatever shapely returned, joined end to end, without the specks."""
    lines = shapely.get_parts(shapely.line_merge(geometry))
    return list(lines[shapely.length(lines) > SLACK])
