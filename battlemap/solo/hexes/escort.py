"""The units that the aliens hunt and that have somewhere to get to, and what their escort owes them."""

from collections.abc import Mapping
from dataclasses import dataclass

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.hexes.arrivals import starts_of
from battlemap.solo.hexes.appraisal import Appraisal
from battlemap.solo.hexes.goal_assignment import FAR, Job

LEAD = 1.75
"""How many of its ward's moves ahead an escort keeps: an alien stops at the first Marine in range."""


@dataclass(frozen=True)
class Ward:
    unit: Model
    next_hexes: tuple[Hex, ...]
    """Those of its next full move, from where it is."""
    point: Hex
    """Where its escort should be."""
    to_go: float
    """In MP."""


def _ward(appraisal: Appraisal, unit: Model, job: Job) -> Ward | None:
    def to_go(of: Hex) -> float:
        return job.costs.get(of, FAR)

    ways = appraisal.board.ways(starts_of(appraisal.view, unit), most=LEAD * unit.move)
    stops = [of for of, way in ways.items() if way.cost <= unit.move]
    if not stops:
        return None
    return Ward(unit, ways[min(stops, key=to_go)].hexes, min(ways, key=to_go), to_go(stops[0]))


class Convoy:
    def __init__(self, appraisal: Appraisal, units: list[Model], jobs: Mapping[str, list[Job]]) -> None:
        self.appraisal = appraisal
        self.wards = [
            ward
            for unit in units
            if appraisal.skill.escort and appraisal.is_prey(unit)
            for job in jobs[unit.id]
            if not job.goal.is_held and (ward := _ward(appraisal, unit, job))
        ]
        self.leader = min(self.wards, key=lambda ward: ward.to_go, default=None)

    def straying(self, unit: Model, of: Hex) -> float:
        """What it costs to have an escort there: too far from its post, or where a ward means to stop."""
        if self.leader is None or self.appraisal.is_prey(unit):
            return 0.0
        apart = max(0, hex_distance(of, self.leader.point) - 1)
        return self.appraisal.skill.escort * (
            apart + 2 * any(of == ward.next_hexes[-1] for ward in self.wards)
        )

    def threat(self, of: Hex) -> float:
        """The harm that the alien in that hex may do to a ward, by its fire or by barring the way."""
        appraisal, threat = self.appraisal, self.appraisal.threats[of]
        return max(
            (
                appraisal.step_worth(ward.unit)
                * (threat.hits_on(ward.next_hexes[-1], appraisal.board) + (of in ward.next_hexes) / 2)
                for ward in self.wards
            ),
            default=0.0,
        )
