"""A vehicle is damaged by its first wound, and any wound may immobilise it."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count, Dice
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.turn import Modifiable
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.harm import kill
from battlemap.rules.units.squad import VEHICLE

IMMOBILISED = "immobilised"


def _is_vehicle(token: Model | Marker) -> bool:
    return isinstance(token, Model) and VEHICLE in token.traits


def _dented(token: Model | Marker) -> dict[str, int]:
    """An army list may give a vehicle one wound, and it must have another to be damaged."""
    return {"wounds": max(2, token.wounds), "damage": max(1, token.damage)}


class VehicleDamage(Rule):
    dice: Dice = "d6"
    immobilised_on: Count = 5

    states: ClassVar = (IMMOBILISED,)

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        if not _is_vehicle(token):
            return False
        left = token.wounds - token.damage - 1
        if left < 1:
            kill(game, token, verb="destroyed")
            return True
        game.change(
            token, f"{token.title} is damaged", f"{left} left of {token.wounds}", damage=token.damage + 1
        )
        if game.state.clock.quick_rules and IMMOBILISED not in token.marks:
            purpose, needed = (
                Purpose(IMMOBILISED, f"The tracks of {token.title}", token.side, token.id),
                self.immobilised_on,
            )
            words = IMMOBILISED, "still moving"
            game.mark(
                token,
                IMMOBILISED,
                game.succeeds(self.dice, purpose, needed, f"immobilised on {needed}+", words),
            )
        return True

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        return 0.0 if stat == "move" and IMMOBILISED in model.marks else value

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, Moving) and IMMOBILISED in attempt.model.marks:
            return f"{attempt.model.title} is immobilised"
        return ""

    @rule_task("damage")
    def damage(self, game: Game, model: str) -> None:
        vehicle = game.model(model)
        game.change(vehicle, f"{vehicle.title} is damaged", **_dented(vehicle))

    @rule_task("immobilise")
    def immobilise(self, game: Game, model: str) -> None:
        vehicle = game.model(model)
        game.change(vehicle, **_dented(vehicle))
        game.mark(vehicle, IMMOBILISED, text=f"{vehicle.title} is immobilised")

    @rule_task("repair")
    def repair(self, game: Game, model: str) -> None:
        game.mark(game.model(model), IMMOBILISED, False, f"{game.model(model).title} can move again")

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """For players to say what their own rules have done."""
        if state.clock.quick_rules or not _is_vehicle(model):
            return
        if not model.damage:
            yield Offer("It is damaged", self.damage, is_free=True)
        if IMMOBILISED in model.marks:
            yield Offer("It can move again", self.repair, is_free=True)
        else:
            yield Offer("It is immobilised", self.immobilise, is_free=True)

    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        """Either word also says that the model is a vehicle."""
        if not isinstance(token, Model):
            return {}
        damaged = _dented(token) | {"traits": list(dict.fromkeys([*token.traits, VEHICLE]))}
        return {"damaged": damaged, IMMOBILISED: damaged | {"marks": [*token.marks, IMMOBILISED]}}

    def badge(self, state: State, token: Model | Marker) -> str:
        return IMMOBILISED if IMMOBILISED in token.marks and token.state == "table" else ""
