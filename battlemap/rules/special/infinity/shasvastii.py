"""A Shasvastii that falls leaves an embryo, which does nothing but still holds its ground."""

from collections.abc import Iterable
from typing import TypeGuard

from battlemap.model.frozen import Id
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.special.infinity.null_states import EMBRYO, UNCONSCIOUS
from battlemap.rules.table.conditions import CONDITIONS


class Shasvastii(Rule):
    trait: Id = "shasvastii"

    def _is_hatched(self, token: Model | Marker) -> TypeGuard[Model]:
        return isinstance(token, Model) and self.trait in token.traits and EMBRYO not in token.marks

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        is_reported = not (state.clock.quick_rules or model.side in state.clock.computers)
        if is_reported and self._is_hatched(model):
            yield Offer("It is a Shasvastii-Embryo", self.become_embryo, is_free=True)

    @rule_task("become_embryo")
    def become_embryo(self, game: Game, model: str) -> None:
        trooper = game.model(model)
        marks = [mark for mark in trooper.marks if mark not in (UNCONSCIOUS, *CONDITIONS)]
        text = f"{trooper.title} falls, and leaves an embryo"
        game.change(trooper, text, "It still counts for dominating a zone", marks=[*marks, EMBRYO])

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        """By the quick rules, in place of its last wound."""
        if game.state.clock.quick_rules and self._is_hatched(token) and token.wounds - token.damage == 1:
            self.become_embryo(game, token.id)
            return True
        return False

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {EMBRYO: {"marks": [*token.marks, EMBRYO]}} if isinstance(token, Model) else {}

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        is_wrong = isinstance(token, Model) and EMBRYO in token.marks and self.trait not in token.traits
        return f"only a model with the trait `{self.trait}` can be an embryo" if is_wrong else ""

    def badge(self, state: State, token: Model | Marker) -> str:
        return EMBRYO if EMBRYO in token.marks and token.state == "table" else ""

    def particulars(self, state: State, model: Model) -> Iterable[str]:
        return ["Shasvastii"] if self.trait in model.traits else []
