"""Infiltrators are placed after everyone else, anywhere that is far enough from the enemy.

That is at a step that names the rule.
"""

from typing import ClassVar

from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Id, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Height
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.placing import Placing
from battlemap.rules.rulesets.squads.deploying import (
    HELD_BACK,
    forward,
    place_squad,
    squads_waiting,
    stop_label,
)
from battlemap.rules.setup.choice_steps import ranking, rotated
from battlemap.rules.table.units import enemy_troops
from battlemap.rules.units.squad import mark_squad


class Infiltration(Rule):
    trait: Id = "infiltrator"
    """Every model of a unit must have it."""
    away: Height = 12

    needs_a_step: ClassVar = True

    @runs_at(Moment.PREPARATION)
    def hold_them_back(self, game: Game) -> None:
        for squad in (squad for side in self.sides(game.state) for squad in squads_waiting(game.state, side)):
            if all(self.trait in model.traits for model in squad):
                mark_squad(game, squad, HELD_BACK)

    def set_up(self, game: Game, step: int) -> None:
        """In the order that the sides deployed."""
        game.later(self.infiltrate, ranking(game)[::-1])

    @rule_task("infiltrate")
    def infiltrate(self, game: Game, sides: list[Side]) -> None:
        if not sides:
            return
        side = sides[0]
        squads = [squad for squad in squads_waiting(game.state, side) if HELD_BACK in squad[0].marks]
        placing = Placing(
            side,
            f"{side.capitalize()} places its infiltrators",
            f"Anywhere at least {inches(self.away)} from every enemy.",
            keep_out=[
                (enemy.at, enemy.base.width / 2 + self.away) for enemy in enemy_troops(game.state, side)
            ],
            stop=stop_label(game),
            facing=lambda _: forward(game.state, side),
        )
        is_placed = squads and place_squad(game, placing, squads, "infiltrates")
        game.later(self.infiltrate, rotated(sides) if is_placed else sides[1:])

    @runs_at(Moment.SET_UP_ENDS)
    def release_the_rest(self, game: Game) -> None:
        for token in game.state.tokens:
            game.mark(token, HELD_BACK, False)

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        """The question's circles are exact only for round bases."""
        hulls = enemy_troops(state, token.side) if HELD_BACK in token.marks else ()
        for enemy in (enemy for enemy in hulls if not enemy.base.is_round):
            if distance(token.figure, enemy.figure) < self.away - EPSILON:
                return f"That is too close to {enemy.title}: they must be {inches(self.away)} apart"
        return ""

    def badge(self, state: State, token: Model | Marker) -> str:
        return "infiltrates" if HELD_BACK in token.marks and token.state == "reserve" else ""
