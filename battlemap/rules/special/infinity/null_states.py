"""By own rules a trooper may be out of the fight and still on the table. The players say when.

It then cannot act, and counts for neither domination nor Retreat.
"""

from collections.abc import Iterable

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Activating, Attacking, Attempt, Moving, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.table.conditions import CONDITIONS

UNCONSCIOUS, EMBRYO = "unconscious", "embryo"
"""The marks of the Null states. The first stands for every one but a Shasvastii's own."""


def is_null(model: Model) -> bool:
    return UNCONSCIOUS in model.marks or EMBRYO in model.marks


class NullStates(Rule):
    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if not (state.clock.quick_rules or model.from_scenario or model.side in state.clock.computers):
            label = "It recovers" if is_null(model) else "It is Unconscious, or Null"
            yield Offer(label, self.flip_null, is_free=True)

    @rule_task("flip_null")
    def flip_null(self, game: Game, model: str) -> None:
        trooper = game.model(model)
        if is_null(trooper):
            marks = [mark for mark in trooper.marks if mark not in (UNCONSCIOUS, EMBRYO)]
            game.change(trooper, f"{trooper.title} is no longer in a Null state", marks=marks)
        else:
            game.mark(trooper, UNCONSCIOUS, text=f"{trooper.title} is in a Null state")

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case TakingOffer(_, offer) if offer.is_free:
                return ""
            case Activating(model) | Moving(model) | Attacking(model) | TakingOffer(model) if is_null(model):
                return f"{model.title} is in a Null state"
        return ""

    def spares(self, state: State, model: Model, fate: str) -> bool:
        return fate in CONDITIONS and is_null(model)

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        """One that is Null hurts nobody, even if it has the better roll in a fight."""
        striker = game.state.things.get(attacker)
        if is_helpless := isinstance(striker, Model) and is_null(striker):
            game.note(f"{game.token(attacker).title} is in a Null state, and does no harm", actor=attacker)
        return is_helpless

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {UNCONSCIOUS: {"marks": [*token.marks, UNCONSCIOUS]}} if isinstance(token, Model) else {}

    def badge(self, state: State, token: Model | Marker) -> str:
        return UNCONSCIOUS if UNCONSCIOUS in token.marks and token.state == "table" else ""
