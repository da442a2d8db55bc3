"""Ties the skirmish house rules into a game. By own rules they only measure and announce attacks."""

from collections.abc import Iterable, Sequence
from typing import ClassVar

from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import in_contact
from battlemap.model.game.clock import Order
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.attempts import Activating, Attacking, Attempt, Moving, Ordering, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.ruleset import Ruleset
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import note_activation
from battlemap.rules.rulesets.skirmish.close_combat import FIGHT, break_off, fights_of, has_broken_off
from battlemap.rules.rulesets.skirmish.overwatch import look_out
from battlemap.rules.rulesets.skirmish.shock_and_panic import mourn, take_heart
from battlemap.rules.rulesets.skirmish.shooting import RUSHED, protection, shots_of, targets_of
from battlemap.rules.rulesets.skirmish.summary import SUMMARY
from battlemap.rules.rulesets.skirmish.wounding import take_hits
from battlemap.rules.table.conditions import hindrance, is_engaged
from battlemap.rules.table.units import enemy_troops

FOUGHT_IN = Fact[Sequence[int]]("fought", ())
"""By model: the turn and the action."""


def _shaken(state: State, model: Model) -> str:
    return hindrance(state, model, "shocked", "panicked") if state.clock.quick_rules else ""


class Skirmish(Ruleset):
    title: ClassVar = "Skirmish quick rules"
    summary: ClassVar = SUMMARY
    common_badges: ClassVar = (RUSHED,)
    honours: ClassVar[tuple[str, ...]] = (
        mechanics.PLACING,
        mechanics.BATCHES,
        mechanics.PATHS,
        mechanics.FOLLOW_ONS,
        mechanics.SIGHT_LIMIT,
        mechanics.FRONT_ARCS,
        mechanics.NERVE,
        mechanics.SPOTTING,
        mechanics.COVER_SAVES,
        mechanics.SHIELDING,
        mechanics.SINGLE_WOUNDS,
    )

    # Attacking

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        if model.from_scenario:
            return
        targets = [token for token in targets_of(state, model) if target in ("", token.id)]
        yield from fights_of(state, model, targets)
        if target or not is_engaged(state, model):
            yield from shots_of(state, model, targets, with_hopeless=bool(target))

    def _objection_to_attack(self, state: State, model: Model, attack: Strike) -> str:
        done, target = state.clock.activation(model.id), state.things.get(attack.target)
        if reason := _shaken(state, model):
            return reason
        if isinstance(target, Model | Marker) and (reason := protection(state, target)):
            return reason
        if (done.order or state.clock.phase) == "overwatch":
            return f"{model.title} is on Overwatch, and shoots only at an enemy that moves"
        if done.has_acted:
            return f"{model.title} has used its action"
        if attack.how == FIGHT:
            return ""
        return (
            f"{model.title} has rushed, and cannot shoot"
            if done.rushed
            else hindrance(state, model, "engaged")
        )

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        order = game.state.clock.activation(model.id).order or "snap-fire"
        note_activation(game, model, has_acted=True, order=order)
        if strike.how == FIGHT and game.state.clock.quick_rules:
            game.mark(model, RUSHED, False)
            game.remember(FOUGHT_IN.of(model.id), [game.turn, game.state.clock.activation(model.id).action])

    def suffer(self, game: Game, token: Model | Marker, strength: int) -> bool:
        game.later(take_hits, token.id, 1, strength, None)
        return True

    # Acting

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        if is_first and game.state.clock.quick_rules:
            game.mark(model, RUSHED, False)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Activating(model):
                return self._objection_to_acting(state, model)
            case Ordering(model, order):
                return self._objection_to_order(state, model, order)
            case Moving(model, end):
                return self._objection_to_move(state, model, end)
            case TakingOffer(model, offer):
                return self._objection_to_offer(state, model, offer)
            case Attacking(model, strike, is_reaction=False):
                return self._objection_to_attack(state, model, strike)
        return ""

    def _objection_to_acting(self, state: State, model: Model) -> str:
        return _shaken(state, model)

    def _objection_to_order(self, state: State, model: Model, order: Order) -> str:
        if not state.clock.quick_rules:
            return ""
        if order != "snap-fire" and state.clock.activation(model.id).has_acted:
            return f"{model.title} has used its action"
        return hindrance(state, model, "engaged") if order == "overwatch" else ""

    def _objection_to_offer(self, state: State, model: Model, offer: Offer) -> str:
        done = state.clock.activation(model.id)
        if state.clock.quick_rules and offer.action == "follow-on" and not (done.moved or done.has_acted):
            return f"{model.title} has yet to use the action that it has"
        return _shaken(state, model)

    def _objection_to_move(self, state: State, model: Model, end: Model) -> str:
        if not state.clock.quick_rules:
            return ""
        done = state.clock.activation(model.id)
        if state.fact(FOUGHT_IN.of(model.id)) == [state.clock.turn, done.action]:
            return f"{model.title} has spent this action fighting"
        if is_engaged(state, model) and not has_broken_off(state, model):
            return f"{model.title} is engaged, and must break off first"
        enemies = enemy_troops(state, model.side)
        if done.has_acted and any(in_contact(end.figure, enemy.figure) for enemy in enemies):
            return f"{model.title} has used its action, and cannot charge as well"
        return _shaken(state, model)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        done = state.clock.activation(model.id)
        is_free_to_try = state.clock.quick_rules and not (done.moved or done.has_acted)
        if is_free_to_try and is_engaged(state, model) and not has_broken_off(state, model):
            yield Offer("Try to break off", break_off)

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        if game.state.clock.quick_rules and game.state.clock.activation(start.id).rushed:
            game.mark(start, RUSHED)

    def moved(self, game: Game, model: str, path: list[list[float]]) -> None:
        if game.state.clock.quick_rules and model in game.state.clock.acting:
            look_out(game, game.model(model), [(x, y) for x, y in path])

    # The turn

    def changed(self, game: Game) -> None:
        if game.state.clock.quick_rules:
            mourn(game)

    @runs_at(Moment.ACTIONS_END)
    def activate_the_shaken(self, game: Game) -> None:
        for model in game.state.troops() if game.state.clock.quick_rules else ():
            if model.id not in game.state.clock.activations:
                game.mark(model, RUSHED, False)
            if _shaken(game.state, model):
                game.later(take_heart, model.id)

    def badge(self, state: State, token: Model | Marker) -> str:
        return RUSHED if RUSHED in token.marks and token.state == "table" else ""
