"""A side's models may leave the table only once it has revealed enough of the enemy."""

from collections.abc import Iterable

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.attempts import Attempt, TakingOffer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.special.urban_war.hidden_setup import HIDDEN, REVEALED


class VoluntaryWithdrawal(Rule):
    revealed: Count = 5

    def _wanting(self, state: State, side: Side) -> int:
        """How many more it must reveal. Against an enemy that never hid, none."""
        enemies = [model for each in state.scene.sides if each != side for model in state.force(each)]
        seen = sum(REVEALED in model.marks for model in enemies)
        is_hunting = side in self.sides(state) and (seen or any(HIDDEN in m.marks for m in enemies))
        return max(0, self.revealed - seen) if is_hunting else 0

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case TakingOffer(model, offer) if offer.action == "leave" and (
                more := self._wanting(state, model.side)
            ):
                return (
                    f"{model.side.capitalize()} must reveal {more} more of the enemy before anyone may leave"
                )
        return ""

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state):
            more = self._wanting(state, side)
            yield f"May leave after revealing {more} more" if more else "May leave by its own edge"
