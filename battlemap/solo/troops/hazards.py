"""What a unit stands to lose to the scenario's own dangers, such as a blast or a minefield."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Points
from battlemap.solo.troops.places import Places
from battlemap.solo.troops.situation import Situation
from battlemap.solo.troops.units import Unit

BERTH = 0.15
WIDE_BERTH = 0.6
"""For ground that it only passes, since its course may cut a corner."""


def _touches(unit: Unit, region: BaseGeometry, at: Points, berth: float) -> Flags:
    shapely.prepare(near := region.buffer(unit.model.base.reach + unit.spread + berth, 4))
    return np.asarray(shapely.intersects_xy(near, at.real, at.imag))


def _share_lost(situation: Situation, unit: Unit, strength: float) -> float:
    return situation.tables.hazard(unit, strength) / max(1, unit.model.wounds - unit.model.damage)


def risk_of_stopping(situation: Situation, unit: Unit, at: Points) -> Floats:
    """The share of it that would be lost at each place."""
    risk = np.zeros(len(at))
    for region, strength in situation.appraisal.hazards:
        if (is_in := _touches(unit, region, at, BERTH)).any():
            risk += is_in * _share_lost(situation, unit, strength)
    return risk


def risk_of_crossing(situation: Situation, unit: Unit, places: Places) -> Floats:
    """For each of its nodes, from the traps that lie on the way and not at the end."""
    risk, at = np.zeros(len(places.nodes)), places.grid.at
    for region, strength in situation.appraisal.traps:
        if not _touches(unit, region, np.array([complex(*unit.model.at)]), 0)[0]:
            is_in = _touches(unit, region, at, WIDE_BERTH)
            if is_in[places.here]:
                is_in = _touches(unit, region, at, 0)
            crosses = places.pass_over(is_in) & ~_touches(unit, region, at[places.nodes], BERTH)
            risk += crosses * _share_lost(situation, unit, strength)
    return risk
