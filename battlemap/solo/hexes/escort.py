"""The units that the aliens hunt and that have somewhere to get to, and what their escort owes them."""

from collections.abc import Mapping
from dataclasses import dataclass

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.hexes.arrivals import starts_of
from battlemap.solo.hexes.appraisal import Outlook
from battlemap.solo.hexes.goal_assignment import FAR, Errand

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


def _ward(outlook: Outlook, unit: Model, errand: Errand) -> Ward | None:
    def to_go(of: Hex) -> float:
        return errand.costs.get(of, FAR)

    ways = outlook.board.ways(starts_of(outlook.view, unit), most=LEAD * unit.move)
    stops = [of for of, way in ways.items() if way.cost <= unit.move]
    if not stops:
        return None
    return Ward(unit, ways[min(stops, key=to_go)].hexes, min(ways, key=to_go), to_go(stops[0]))


class Convoy:
    def __init__(self, outlook: Outlook, units: list[Model], errands: Mapping[str, list[Errand]]) -> None:
        self.outlook = outlook
        self.wards = [
            ward
            for unit in units
            if outlook.skill.escort and outlook.is_prey(unit)
            for errand in errands[unit.id]
            if not errand.goal.is_held and (ward := _ward(outlook, unit, errand))
        ]
        self.leader = min(self.wards, key=lambda ward: ward.to_go, default=None)

    def straying(self, unit: Model, of: Hex) -> float:
        """What it costs to have an escort there: too far from its post, or where a ward means to stop."""
        if self.leader is None or self.outlook.is_prey(unit):
            return 0.0
        apart = max(0, hex_distance(of, self.leader.point) - 1)
        return self.outlook.skill.escort * (apart + 2 * any(of == ward.next_hexes[-1] for ward in self.wards))

    def threat(self, of: Hex) -> float:
        """The harm that the alien in that hex may do to a ward, by its fire or by barring the way."""
        outlook, menace = self.outlook, self.outlook.menaces[of]
        return max(
            (
                outlook.step_worth(ward.unit)
                * (menace.hits_on(ward.next_hexes[-1], outlook.board) + (of in ward.next_hexes) / 2)
                for ward in self.wards
            ),
            default=0.0,
        )
