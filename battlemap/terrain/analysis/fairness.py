"""Each side's four headline figures on a table, and the gap between the sides."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean
from typing import Literal

import numpy as np

from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.bases import Base
from battlemap.model.battlefield import Battlefield
from battlemap.model.frozen import Side
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.deployment import Deployment
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.starts_and_goals import Start

Headline = Literal["coverage", "sees", "hidden", "walk"]

FAIR = 0.10
"""A table is fair when every gap is less than this."""
FLOORS: dict[Headline, float] = {"coverage": 0.2, "sees": 0.2, "hidden": 0.2, "walk": 4.0}
"""A difference is taken as a share of the larger figure, or of this if that is more. Otherwise one hiding
place against none would be a gap of 100%. So small shares must agree within two points to be fair."""


@dataclass(frozen=True)
class Figures:
    coverage: float
    """The share of its half of the table that is under terrain."""
    sees: float
    """The share of the open ground that is in sight from somewhere in its zone."""
    hidden: float
    """The share of the standing room in its zone where no enemy zone sees any of a base."""
    walk: float
    """The mean inches of movement from its zone to each objective; infinite if one is out of reach."""


@dataclass(frozen=True)
class Fairness:
    sides: dict[Side, Figures]

    @property
    def gaps(self) -> dict[Headline, float]:
        """For each figure, the gap between the sides with the most and the least."""
        return {
            name: gap_between((getattr(figures, name) for figures in self.sides.values()), floor)
            for name, floor in FLOORS.items()
        }

    @property
    def gap(self) -> float:
        """The widest of them, from 0 to 1."""
        return max(self.gaps.values())

    @property
    def is_fair(self) -> bool:
        return self.gap < FAIR


def fairness(field: Battlefield, deployment: Deployment | None, *, base: Base = TROOPER_BASE) -> Fairness:
    """The field holds the scenario's own terrain too. With no deployment the sides have plain strips."""
    return fairness_of(CellMaps(field, deployment, base))


def fairness_of(maps: CellMaps) -> Fairness:
    return Fairness({start.side: _figures(maps, start) for start in maps.starts})


def gap_between(figures: Iterable[float], floor: float) -> float:
    values = sorted(figures) or [0.0]
    least, most = values[0], values[-1]
    if math.isinf(most):
        return float(least != most)
    return (most - least) / max(most, floor)


def share_of(part: Floats | Flags, whole: Floats | Flags) -> float:
    total = float(np.sum(whole))
    return float(np.sum(part * whole)) / total if total else 0.0


def mean_walk(maps: CellMaps, start: Start) -> float:
    return fmean(maps.walk(start).to(goal.region)[0] for goal in start.goals)


def _figures(maps: CellMaps, start: Start) -> Figures:
    room, hidden = maps.standing_room(start)
    return Figures(
        coverage=share_of(maps.covered, maps.half_of(start)),
        sees=share_of(maps.seen_by(start), maps.open),
        hidden=share_of(hidden, room),
        walk=mean_walk(maps, start),
    )
