"""Request Reinforcements: an HQ's special action. Each scenario's rule says how the unit then arrives."""

from abc import abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.entry_schedule import entries_of
from battlemap.rules.rulesets.hexes.arrivals import EXPECTED, EntryRule
from battlemap.rules.rulesets.hexes.chart import chart_in
from battlemap.rules.rulesets.hexes.counters import HQ, is_a, marines_in
from battlemap.rules.rulesets.hexes.rolls import needed_by, passes
from battlemap.rules.rulesets.hexes.special_actions import begin_action, special

WHICH_UNIT = "unit-to-send"
"""The id of a question."""


def on_call(state: State, side: Side) -> list[Model]:
    """Those in reserve that are not to come on in some other way."""
    planned = {model.id for _, models in entries_of(state, side) for model in models}
    waiting = (model for model in state.force(side) if model.state == "reserve")
    return [model for model in waiting if model.id not in planned and EXPECTED not in model.marks]


class Requests(EntryRule):
    fields_reserves: ClassVar[bool] = True

    @rule_task("send")
    @abstractmethod
    def send(self, game: Game, key: str) -> None:
        """The unit that the player has picked."""

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if state.scene.hexes and model.side == marines_in(state) and is_a(model, HQ):
            label = f"Request Reinforcements ({needed_by(state, model, chart_in(state).request)}+)"
            nobody = "" if on_call(state, model.side) else "No unit is left to request"
            yield special(state, model, label, self.request_reinforcements, objection=nobody)

    @rule_task("request_reinforcements")
    def request_reinforcements(self, game: Game, key: str) -> None:
        model = begin_action(game, key)
        if passes(
            game,
            model,
            "request",
            "requests reinforcements",
            needed_by(game.state, model, chart_in(game.state).request),
        ):
            game.later(self.pick_unit, model.side)

    @rule_task("pick_unit")
    def pick_unit(self, game: Game, side: Side) -> None:
        firsts: dict[str, str] = {}
        for model in on_call(game.state, side):
            firsts.setdefault(model.name, model.id)
        if choices := {key: name for name, key in firsts.items()}:
            detail = "The request has succeeded."
            game.later(
                self.send,
                game.choose(
                    side, "Which unit is sent?", choices, detail, default=next(iter(choices)), id=WHICH_UNIT
                ),
            )

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if side == marines_in(state) and state.clock.stage == "play" and (waiting := on_call(state, side)):
            yield f"{len(waiting)} in reserve for an HQ to request"
