"""With three sides or more, a model's victory points go only to the side that last harmed it.

It is then `claimed` for every other side.
"""

from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.fleet.boarding import PRIZE
from battlemap.rules.table.conditions import HARMED_BY

CLAIMED = "claimed"
NOBODY = "nobody"


def is_credited(state: State, token: Model | Marker) -> bool:
    return state.knows(HARMED_BY.of(token.id))


class Spoils(Rule):
    states: ClassVar = (CLAIMED,)

    @runs_at(Moment.TURN_ENDS)
    def ask_who_harmed_them(self, game: Game) -> None:
        """The referee has not seen who did what the players only reported."""
        for token in game.state.tokens if len(game.state.scene.sides) > 2 else ():
            if (token.damage or token.state in ("killed", PRIZE)) and not is_credited(game.state, token):
                game.later(self.ask_who, token.id)

    @runs_at(Moment.GAME_ENDS)
    def ask_a_last_time(self, game: Game) -> None:
        self.ask_who_harmed_them(game)

    @rule_task("ask_who")
    def ask_who(self, game: Game, key: str) -> None:
        token = game.token(key)
        rivals = [side for side in game.state.scene.sides if side != token.side]
        choices = {**{str(side): side.capitalize() for side in rivals}, NOBODY: "None of them"}
        what, why = f"Who last harmed {token.title}?", "Only that side scores for it."
        said = game.choose(game.person(token.side), what, choices, why, default=NOBODY, about=(key,))
        game.remember(HARMED_BY.of(token.id), next((side for side in rivals if side == said), None))

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        is_shared = len(state.scene.sides) > 2 and is_credited(state, token)
        is_won = token.state != "table" or 2 * token.damage >= token.wounds
        return [CLAIMED] if is_shared and is_won and state.fact(HARMED_BY.of(token.id)) != side else []
