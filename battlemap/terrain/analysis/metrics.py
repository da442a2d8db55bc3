"""Every figure that `analyse` reports of a table. `findings` words them."""

from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import Point
from battlemap.model.battlefield import Battlefield
from battlemap.model.frozen import Side
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.table import Table
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.analysis.fairness import Fairness, Figures
from battlemap.terrain.analysis.fire_lanes import Lane
from battlemap.terrain.analysis.narrow_gaps import NarrowGap
from battlemap.terrain.analysis.starts_and_goals import Destination, Start
from battlemap.terrain.analysis.viewpoints import Viewpoint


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

    goal: Destination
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
class TableFigures:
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
    positions: tuple[Viewpoint, ...]
    narrow_gaps: tuple[NarrowGap, ...]
    cut_off: Flags
    """The cells where a base fits, but no side can take it."""

    @property
    def table(self) -> Table:
        return self.field.table

    def of(self, side: Side) -> SideAnalysis:
        return next(each for each in self.sides if each.side == side)
