"""Five goals that each side has achieved or not, as the table stands."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from battlemap.geometry.ranges import is_partly_in
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import MarkerKind, ZoneIds
from battlemap.rules.rulesets.fleet.boarding import PRIZE
from battlemap.rules.special.dystopian_wars.boarded_objectives import BoardedObjectives
from battlemap.rules.table.map_features import zones_named
from battlemap.rules.table.units import enemy_troops, units_among

GOAL, ACHIEVED = "goal", "achieved"
WORTH = 200.0
"""To the computer, on top of a goal's points, since goals decide the game."""


def costliest_squadrons(state: State, side: Side) -> list[list[Model]]:
    """More than one if they tie."""
    costed = [(sum(model.cost for model in models), models) for models in units_among(state.force(side))]
    return [models for cost, models in costed if cost == max(each for each, _ in costed)]


class Goals(Rule):
    marker: MarkerKind = "objective"
    in_enemy_half: Count = 2
    in_own_half: Count = 3
    halves: ZoneIds = ("blue-half", "orange-half")
    """Each is the half of the side that the zone belongs to."""

    states: ClassVar = (ACHIEVED,)

    def _holding(self, state: State) -> BoardedObjectives:
        given = (rule for rule in rules_in(state).of_kind(BoardedObjectives) if rule.marker == self.marker)
        return next(given, None) or BoardedObjectives(marker=self.marker)

    def _judged(self, state: State) -> Iterator[tuple[Side, dict[str, bool]]]:
        rule = self._holding(state)
        holders = [(site, rule.controllers(state, site)) for site in rule.sites(state)]
        for side in state.scene.sides:
            foes = [each for each in state.scene.sides if each != side]
            held = [site for site, sides in holders if side in sides]
            own = sum(site.side == side for site in held)
            half = [zone.region for zone in zones_named(state, self.halves) if zone.side == side]
            intruders = enemy_troops(state, side)
            squadrons = (models for foe in foes for models in costliest_squadrons(state, foe))
            yield (
                side,
                {
                    f"{self.in_enemy_half} objectives in the enemy’s half": len(held) - own
                    >= self.in_enemy_half,
                    "The enemy’s home objective": any(rule.home_of(state, foe) in held for foe in foes),
                    "The enemy’s costliest squadron": any(
                        all(model.state in ("killed", PRIZE) for model in models) for models in squadrons
                    ),
                    f"All {self.in_own_half} objectives in its own half": own >= self.in_own_half,
                    "No enemy in its own half": not any(
                        is_partly_in(model.figure, region) for model in intruders for region in half
                    ),
                },
            )

    def items(self, state: State, what: str) -> list[Item] | None:
        if what != GOAL:
            return None
        return [
            Item(title, frozenset([ACHIEVED] if is_met else []), side)
            for side, goals in self._judged(state)
            for title, is_met in goals.items()
        ]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for zone in zones_named(state, self.halves):
            if zone.side != side:
                yield Goal("stay in the enemy’s half", zone.region, WORTH, is_inside=True, is_held=True)

    def _prized(self, state: State, token: Model | Marker) -> list[Model]:
        """What is left of its squadron, if that is its side's costliest."""
        squadrons = costliest_squadrons(state, token.side) if isinstance(token, Model) else []
        mates = next((each for each in squadrons if any(model.id == token.id for model in each)), [])
        return [model for model in mates if model.state == "table"]

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        left = self._prized(state, token)
        return (WORTH if token.side != side else -WORTH) / len(left) if left else 0.0

    def badge(self, state: State, token: Model | Marker) -> str:
        return "costliest squadron" if self._prized(state, token)[:1] == [token] else ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        goals = dict(self._judged(state))[side] if state.clock.turn else {}
        met = [title for title, is_met in goals.items() if is_met]
        yield from ([f"{len(met)} of {len(goals)} goals"] if goals else [])
        yield from (f"Goal: {title[0].lower()}{title[1:]}" for title in met)
