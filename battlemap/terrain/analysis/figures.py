"""How fair and how open a table is: every figure that `analyse` reports. `findings` words them."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, as_coordinates
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import Point
from battlemap.model.battlefield import Battlefield
from battlemap.model.frozen import Side
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.table import Table
from battlemap.terrain.analysis.cell_maps import Survey
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.analysis.fairness import Fairness, Figures, fairness_of, share_of
from battlemap.terrain.analysis.fire_lanes import Lane, fire_lanes, sight_blocks
from battlemap.terrain.analysis.narrow_gaps import Squeeze, squeezes
from battlemap.terrain.analysis.starts_and_goals import Goal, Start, is_even
from battlemap.terrain.analysis.viewpoints import Lookouts, Position

if TYPE_CHECKING:
    from battlemap.terrain.analysis.findings import Finding

Progress = Callable[[float], object]


@dataclass(frozen=True)
class Coverage:
    """Shares of the table under terrain. Roads are not counted."""

    all: float
    blocking: float
    """What hides one model on the ground from another."""
    halves: dict[str, float]
    """South, north, west and east."""
    quarters: dict[str, float]
    """South-west, south-east, north-west and north-east."""


@dataclass(frozen=True)
class Approach:
    """A side's shortest way to one of its goals."""

    goal: Goal
    inches: float
    """Of movement; infinite if there is no way."""
    exposure: float
    """The share of the enemy's standing room that sees a model on the way, on average."""
    in_sight: float
    """The share of the way that any of it sees."""
    points: tuple[Point, ...]


@dataclass(frozen=True, eq=False)
class SideAnalysis:
    start: Start
    figures: Figures
    view: float
    """The share of the open ground that a model in its zone sees, on average."""
    approaches: tuple[Approach, ...]
    room: Flags
    """The cells of its zone where a base fits."""
    hidden: Flags
    """Those of them that no enemy zone sees."""
    watched: Floats
    """The share of its standing room that sees each cell."""
    walk: Floats
    """The movement that it takes to reach each cell of the ground; infinite where there is no way."""

    @property
    def side(self) -> Side:
        return self.start.side

    @property
    def name(self) -> str:
        return self.start.name


@dataclass(frozen=True, eq=False)
class Analysis:
    field: Battlefield
    deployment: Deployment
    has_scenario: bool
    """If not, `deployment` is two plain strips."""
    is_even: bool
    """Whether the scenario treats its sides alike, so that a difference between them is a fault."""
    base: Base
    cells: Cells
    """What every grid here is laid out on."""
    ground: BaseGeometry
    """The table, less what is solid."""
    coverage: Coverage
    fairness: Fairness
    sides: tuple[SideAnalysis, ...]
    openness: Floats
    """The share of the open ground that a model in each cell sees."""
    mean_openness: float
    lanes: tuple[Lane, ...]
    positions: tuple[Position, ...]
    squeezes: tuple[Squeeze, ...]
    cut_off: Flags
    """The cells where a base fits, but no side can take it."""

    @property
    def table(self) -> Table:
        return self.field.table

    @cached_property
    def findings(self) -> tuple["Finding", ...]:
        """In plain words, the most important first."""
        from battlemap.terrain.analysis.findings import findings_of

        return findings_of(self)

    def of(self, side: Side) -> SideAnalysis:
        return next(each for each in self.sides if each.side == side)


def analyse(
    field: Battlefield,
    deployment: Deployment | None,
    *,
    base: Base = TROOPER_BASE,
    progress: Progress | None = None,
) -> Analysis:
    """The field holds the scenario's own terrain too. `progress` is told the share done, and may raise."""
    survey = Survey(field, deployment, base)
    stages = _Stages(progress, 4 + 2 * len(survey.starts))
    lookouts = Lookouts(survey, stages.tick)
    for start in stages.each(survey.starts):
        survey.seen_by(start)
    with stages:
        fairness = fairness_of(survey)
    watched = {start.side: lookouts.watched_by(start) for start in stages.each(survey.starts)}
    with stages:
        openness = lookouts.openness()
    with stages:
        blocks = sight_blocks(field, survey.model.height)
        # Where everyone sees everything, no place is better than another.
        positions = lookouts.positions(openness) if blocks.area else ()
    with stages:
        lanes = fire_lanes(survey, blocks)
        stages.tick(0.4)
        narrow = squeezes(survey)
        stages.tick(0.7)
        sides = tuple(_side(survey, start, fairness, watched) for start in survey.starts)
    reached = np.logical_or.reduce([np.isfinite(side.walk) for side in sides])
    return Analysis(
        field=field,
        deployment=survey.deployment,
        has_scenario=deployment is not None,
        is_even=deployment is not None and is_even(deployment),
        base=base,
        cells=survey.cells,
        ground=field.table.region.difference(survey.solid()),
        coverage=_coverage(survey, blocks),
        fairness=fairness,
        sides=sides,
        openness=openness,
        mean_openness=share_of(openness, survey.open),
        lanes=lanes,
        positions=positions,
        squeezes=narrow,
        cut_off=survey.standing & ~reached & (survey.going.height == 0),
    )


class _Stages:
    """Reports progress through a number of equal stages. Each `with` block is one."""

    def __init__(self, progress: Progress | None, count: int) -> None:
        self._progress, self._count, self._done = progress, count, 0

    def tick(self, share: float) -> None:
        if self._progress:
            self._progress((self._done + share) / self._count)

    def each(self, starts: tuple[Start, ...]) -> Iterator[Start]:
        for start in starts:
            with self:
                yield start

    def __enter__(self) -> None:
        self.tick(0.0)

    def __exit__(self, error: object, *_: object) -> None:
        if error is None:
            self.tick(1.0)
            self._done += 1


def _coverage(survey: Survey, blocks: BaseGeometry) -> Coverage:
    table = survey.field.table
    (x, y), whole = table.centre, table.region.area
    quarters = {
        f"{up}-{across}": (survey.terrain & shapely.box(west, south, west + x, south + y)).area / (x * y)
        for up, south in (("south", 0.0), ("north", y))
        for across, west in (("west", 0.0), ("east", x))
    }
    halves = {
        half: sum(share for quarter, share in quarters.items() if half in quarter) / 2
        for half in ("south", "north", "west", "east")
    }
    return Coverage(survey.terrain.area / whole, blocks.area / whole, halves, quarters)


def _side(survey: Survey, start: Start, fairness: Fairness, watched: dict[Side, Floats]) -> SideAnalysis:
    enemies = [grid for side, grid in watched.items() if side != start.side]
    threat = np.mean(enemies, axis=0) if enemies else np.zeros(survey.cells.shape)
    return SideAnalysis(
        start,
        fairness.sides[start.side],
        share_of(watched[start.side], survey.open),
        tuple(_approach(survey, start, goal, threat) for goal in start.goals),
        *survey.standing_room(start),
        watched[start.side],
        np.where(survey.going.height == 0, survey.walk(start).inches, np.inf),
    )


def _approach(survey: Survey, start: Start, goal: Goal, threat: Floats) -> Approach:
    inches, way = survey.walk(start).to(goal.region)
    if math.isinf(inches):
        return Approach(goal, inches, 0.0, 0.0, ())
    # A model that is climbing is beside or on something solid, where the grids say nothing.
    under = survey.cells.holding(way)
    strides = np.abs(np.gradient(way)) if len(way) > 1 else np.ones(1)
    on_ground = strides * survey.open[under]
    line = shapely.LineString(as_coordinates(np.append(way, way[-1]))).simplify(max(survey.cells.cell) * 0.6)
    points = tuple((x, y) for x, y in shapely.get_coordinates(line).tolist())
    exposure, in_sight = (share_of(grid[under], on_ground) for grid in (threat, threat > 0))
    return Approach(goal, inches, exposure, in_sight, points)
