"""A zone is dominated by the side with more points of troopers inside it.

More than half of a base must be in. The zone belongs to that side.
"""

from collections.abc import Iterable
from typing import ClassVar

from shapely.geometry.base import BaseGeometry

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import ZoneId
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.rules.special.infinity.null_states import UNCONSCIOUS
from battlemap.rules.special.infinity.victory_points import (
    ground_named,
    is_inside,
    is_mostly_in,
    victory_points,
)

DOMINATED = "dominated"
WELL_INSIDE = 0.6
"""How far in the computer puts a base's centre, so as to leave no doubt."""


def _points_in(state: State, region: BaseGeometry) -> dict[Side, float]:
    """An embryo is the one Null state that counts."""
    inside = [m for m in state.troops() if UNCONSCIOUS not in m.marks and is_mostly_in(m.figure, region)]
    return {s: sum(victory_points(state, m) for m in inside if m.side == s) for s in state.scene.sides}


def _dominant(points: dict[Side, float]) -> Side | None:
    best = [side for side in points if points[side] == max(points.values()) > 0]
    return best[0] if len(best) == 1 else None


class Dominate(Rule):
    zone: ZoneId = "room"

    states: ClassVar = (DOMINATED,)

    def items(self, state: State, what: str) -> list[Item] | None:
        """It belongs to the side that dominates it."""
        if what != self.zone:
            return None
        holders = ((name, _dominant(_points_in(state, region))) for name, region in ground_named(state, what))
        return [Item(name, frozenset([DOMINATED] if side else []), side) for name, side in holders]

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        for name, region in ground_named(state, self.zone):
            place = region.buffer(-WELL_INSIDE)
            for model in () if place.is_empty else state.force(side):
                worth, who = victory_points(state, model) * (1 + turns_left(state) / 3), frozenset([model.id])
                yield Goal(f"dominate {name}", place, worth, is_inside=True, who=who, is_held=True)

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not (isinstance(token, Model) and is_inside(state, token.figure, self.zone)):
            return 0.0
        return victory_points(state, token) * (-0.5 if token.side == side else 0.5)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        for name, region in ground_named(state, self.zone) if state.clock.turn else ():
            points = _points_in(state, region)
            verb = "Dominates" if _dominant(points) == side else "In"
            yield f"{verb} {name}: {spell_number(points[side])} points"
