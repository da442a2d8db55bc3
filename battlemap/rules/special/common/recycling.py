"""As a turn begins, the models killed in the last may come back.

A side with nobody left that brings none back withdraws.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from battlemap.model.frozen import Id, Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import Names
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.bringing_on import bring_on, zone_for
from battlemap.rules.placement.placing import Placing
from battlemap.rules.play.harm import withdraw
from battlemap.rules.table.conditions import has_withdrawn


def killed_in(state: State, side: Side, turn: int) -> list[Model]:
    """Those that are still dead."""
    return [model for model in state.force(side) if model.state == "killed" and model.died_in == turn]


class Recycling(Rule):
    zone: Annotated[Id | None, Names.ZONE] = None
    """By default, the side's own deployment zones."""

    revives: ClassVar[bool] = True

    @runs_at(Moment.TURN_BEGINS)
    def offer_the_fallen(self, game: Game) -> None:
        for side in self.sides(game.state):
            if not has_withdrawn(game.state, side):
                game.later(self.come_back, side, "")

    @rule_task("come_back")
    def come_back(self, game: Game, side: Side, last: str) -> None:
        fallen = [model.but(damage=0, marks=()) for model in killed_in(game.state, side, game.turn - 1)]
        zones, where = zone_for(game.state, side, self.zone)
        detail = (
            f"{where} It acts as usual. Any of last turn’s {len(fallen)} dead left out now are gone for good."
        )
        placing = Placing(
            side, f"{side.capitalize()} may bring back a casualty", detail, zones, stop="No more"
        )
        if fallen and (placed := bring_on(game, placing, fallen, last)):
            game.note(
                f"{placed.title} is back in the fight",
                "Its death still counts in the score",
                side,
                actor=placed.id,
            )
            game.later(self.come_back, side, placed.id)
        elif fallen and all(model.state == "killed" for model in game.state.force(side)):
            game.note(f"{side.capitalize()} has nobody left to send", side=side)
            withdraw(game, side)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side in self.sides(state) and state.clock.stage == "play":
            fallen = killed_in(state, side, state.clock.turn)
            yield from ([f"{len(fallen)} may return next turn"] if fallen else [])
