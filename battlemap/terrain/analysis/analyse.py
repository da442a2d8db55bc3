"""Works out how fair and how open a table is."""

import math
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats, as_coordinates
from battlemap.geometry.bases import Base
from battlemap.model.battlefield import Battlefield
from battlemap.model.frozen import Side
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.deployment import Deployment
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.fairness import Fairness, fairness_of, share_of
from battlemap.terrain.analysis.findings import Finding, findings_of
from battlemap.terrain.analysis.fire_lanes import fire_lanes, sight_blocks
from battlemap.terrain.analysis.metrics import Approach, Coverage, SideAnalysis, TableFigures
from battlemap.terrain.analysis.narrow_gaps import narrow_gaps
from battlemap.terrain.analysis.starts_and_goals import Destination, Start, is_even
from battlemap.terrain.analysis.viewpoints import ViewSampler

T = TypeVar("T")
Progress = Callable[[float], object]


class Analysis(TableFigures):
    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """In plain words, the most important first."""
        return findings_of(self)


def analyse(
    field: Battlefield,
    deployment: Deployment | None,
    *,
    base: Base = TROOPER_BASE,
    progress: Progress | None = None,
) -> Analysis:
    """The field holds the scenario's own terrain too. `progress` is told the share done, and may raise."""
    maps = CellMaps(field, deployment, base)
    stages, done = 4 + 2 * len(maps.starts), 0

    def tick(share: float) -> None:
        if progress:
            progress((done + share) / stages)

    def stage(result: T) -> T:
        nonlocal done
        done += 1
        tick(0.0)
        return result

    tick(0.0)
    sampler = ViewSampler(maps, tick)
    for start in maps.starts:
        stage(maps.seen_by(start))
    fairness = stage(fairness_of(maps))
    watched = {start.side: stage(sampler.watched_by(start)) for start in maps.starts}
    openness, blocks = stage(sampler.openness()), sight_blocks(field, maps.model.height)
    # Where everyone sees everything, no place is better than another.
    positions = stage(sampler.positions(openness) if blocks.area else ())
    lanes = fire_lanes(maps, blocks)
    tick(0.4)
    narrow = narrow_gaps(maps)
    tick(0.7)
    sides = stage(tuple(_side(maps, start, fairness, watched) for start in maps.starts))
    reached = np.logical_or.reduce([np.isfinite(side.walk) for side in sides])
    return Analysis(
        field=field,
        deployment=maps.deployment,
        has_scenario=deployment is not None,
        is_even=deployment is not None and is_even(deployment),
        base=base,
        cells=maps.cells,
        ground=field.table.region.difference(maps.solid()),
        coverage=_coverage(maps, blocks),
        fairness=fairness,
        sides=sides,
        openness=openness,
        mean_openness=share_of(openness, maps.open),
        lanes=lanes,
        positions=positions,
        narrow_gaps=narrow,
        cut_off=maps.standing & ~reached & (maps.walking_grid.height == 0),
    )


def _coverage(maps: CellMaps, blocks: BaseGeometry) -> Coverage:
    table = maps.field.table
    (x, y), whole = table.centre, table.region.area
    quarters = {
        f"{up}-{across}": (maps.terrain & shapely.box(west, south, west + x, south + y)).area / (x * y)
        for up, south in (("south", 0.0), ("north", y))
        for across, west in (("west", 0.0), ("east", x))
    }
    halves = {
        half: sum(share for quarter, share in quarters.items() if half in quarter) / 2
        for half in ("south", "north", "west", "east")
    }
    return Coverage(maps.terrain.area / whole, blocks.area / whole, halves, quarters)


def _side(maps: CellMaps, start: Start, fairness: Fairness, watched: dict[Side, Floats]) -> SideAnalysis:
    enemies = [grid for side, grid in watched.items() if side != start.side]
    threat = np.mean(enemies, axis=0) if enemies else np.zeros(maps.cells.shape)
    return SideAnalysis(
        start,
        fairness.sides[start.side],
        share_of(watched[start.side], maps.open),
        tuple(_approach(maps, start, goal, threat) for goal in start.goals),
        *maps.standing_room(start),
        watched[start.side],
        np.where(maps.walking_grid.height == 0, maps.walk(start).inches, np.inf),
    )


def _approach(maps: CellMaps, start: Start, goal: Destination, threat: Floats) -> Approach:
    inches, way = maps.walk(start).to(goal.region)
    if math.isinf(inches):
        return Approach(goal, inches, 0.0, 0.0, ())
    # A model that is climbing is beside or on something solid, where the grids say nothing.
    under = maps.cells.holding(way)
    strides = np.abs(np.gradient(way)) if len(way) > 1 else np.ones(1)
    on_ground = strides * maps.open[under]
    line = shapely.LineString(as_coordinates(np.append(way, way[-1]))).simplify(max(maps.cells.cell) * 0.6)
    points = tuple((x, y) for x, y in shapely.get_coordinates(line).tolist())
    exposure, in_sight = (share_of(grid[under], on_ground) for grid in (threat, threat > 0))
    return Approach(goal, inches, exposure, in_sight, points)
