"""The campaign's first chapter: nobody wins, and what leaves the map helps in the second.

The campaign adds this rule and `second-chapter`.
"""

from collections.abc import Iterable

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.rulesets.hexes.chapters import carried_from
from battlemap.rules.rulesets.hexes.chart import HexRule
from battlemap.rules.rulesets.hexes.computer_goals import place_of
from battlemap.rules.rulesets.hexes.counters import marines_in
from battlemap.rules.rulesets.hexes.movement import exit_hexes

WORTH_OF_AN_EXIT = 2.0
"""About what the middle victory levels make of one."""


class FirstChapter(HexRule):
    @runs_at(Moment.GAME_ENDS)
    def tell_what_is_carried(self, game: Game) -> None:
        for line in carried_from(game.state).lines:
            game.note("Carried into the second chapter", line, marines_in(game.state))

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        if state.scene.hexes and (exits := exit_hexes(state, side)):
            place, takers = place_of(state, exits), len(state.force(side))
            yield Goal("leave the map", place, WORTH_OF_AN_EXIT, takers=takers, action="leave-map")
