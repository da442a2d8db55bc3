"""How many tiny flyer tokens each force has. Players who use them keep them by hand."""

from collections.abc import Iterable

from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.clauses import Count
from battlemap.rules.engine.rule import Rule
from battlemap.rules.special.dystopian_wars.extra_models import count_squadrons


class TinyFlyers(Rule):
    per_squadron: Count = 2
    most: Count = 10
    spotters: Stat = 2

    def tokens(self, state: State, side: Side) -> int:
        return min(self.most, self.per_squadron * count_squadrons(state, side))

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and not state.clock.quick_rules and (count := self.tokens(state, side)):
            yield f"{count} tiny flyers, up to {min(self.spotters, count)} for recon"
