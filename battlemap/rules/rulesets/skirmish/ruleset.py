"""Ties a rulebook into a game. By own rules it only measures and announces attacks."""

from collections.abc import Iterable, Sequence
from functools import partial
from random import Random
from typing import ClassVar

from battlemap.geometry.plane import Point
from battlemap.model.game.clock import Activation, Order
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.rulebooks.effects import When
from battlemap.model.rulebooks.in_words.summary import summary_of
from battlemap.model.rulebooks.turns import SCENARIO_ACTION, Turn
from battlemap.rules.combat import older_saves  # noqa: F401 (it registers its tasks)
from battlemap.rules.combat.actions import must_break_off, offers_of
from battlemap.rules.combat.budget import budget_of, gain_and_clear, spend
from battlemap.rules.combat.business import can_attack, has_business, objection_to_engaging
from battlemap.rules.combat.charging import charge
from battlemap.rules.combat.conditions import idleness, labels_of
from battlemap.rules.combat.damage import standing
from battlemap.rules.combat.effects import befall, effects_at, is_spared, wear_off
from battlemap.rules.combat.hits import take_hits
from battlemap.rules.combat.overwatch import look_out
from battlemap.rules.combat.parties import group_of, groups_among, title_of, troops_among
from battlemap.rules.combat.shock_and_panic import mourn, take_heart
from battlemap.rules.combat.stand_ins import passes_command
from battlemap.rules.combat.strikes import strikes_by
from battlemap.rules.combat.volleys import protection
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.attempts import Activating, Attacking, Attempt, Moving, Ordering, TakingOffer
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.ruleset import MovesByKind, Ruleset, Walks
from battlemap.rules.engine.tasks import Moment, runs_at
from battlemap.rules.play.activation import acting, activate
from battlemap.rules.play.legal_actions import walks_into_contact
from battlemap.rules.table.conditions import hindrance
from battlemap.rules.table.units import in_play
from battlemap.rules.units.squad import ids_of


def _befall_all(game: Game, moment: When, models: Sequence[Model]) -> None:
    for group in groups_among(game.state, models) if effects_at(game.state, moment) else ():
        befall(game, moment, group)


def _open_activation(model: str, game: Game) -> None:
    activate(game, game.model(model))
    _befall_all(game, "activation", acting(game.state))


class Skirmish(Ruleset):
    common_badges: ClassVar = ("rushed",)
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

    def page(self, scene: Scene) -> tuple[str, Sequence[tuple[str, str]]]:
        return scene.book.name, summary_of(scene.book)

    def turn_in(self, state: State) -> Turn:
        return state.scene.book.turn

    def conditions(self, state: State) -> Iterable[str]:
        return (name for name, condition in state.scene.book.conditions.items() if not condition.near)

    def badge(self, state: State, token: Model | Marker) -> str:
        return ", ".join(labels_of(state, token)) if token.state == "table" else ""

    # Attacking

    def strikes(self, state: State, model: Model, target: str = "") -> Iterable[Strike]:
        return strikes_by(state, model, target)

    def attacks(self, game: Game, model: Model, strike: Strike) -> None:
        """A charge is paid for as it is made."""
        if strike.task is not charge:
            group, action = group_of(game.state, model), game.state.scene.book.actions_by_id[strike.action]
            spend(game, group, action)
            gain_and_clear(game, group, action)

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        return is_spared(game, token)

    def suffer(self, game: Game, token: Model | Marker, strength: int, cause: str) -> bool:
        if has_stand_in := game.state.scene.book.stand_ins.hit is not None:
            game.later(take_hits, token.id, 1, strength, None, "", cause)
        return has_stand_in

    def passes_command(self, game: Game, token: Model | Marker, purpose: Purpose, bonus: int) -> bool | None:
        return passes_command(game, token, purpose, bonus)

    # Acting

    def some_moves(self, state: State, model: Model, luck: Random, walks: Walks) -> MovesByKind:
        return {**walks, "contact": walks_into_contact(state, model, luck)}

    def inches_left(self, state: State, model: Model, is_rush: bool) -> float:
        return budget_of(state, model).inches_left(is_rush)

    def objection_to_going(self, state: State, model: Model, inches: float, is_rush: bool) -> str:
        return budget_of(state, model).objection_to_going(inches, is_rush)

    def after_going(self, state: State, model: Model, inches: float, is_rush: bool) -> Activation:
        return budget_of(state, model).gone(inches, is_rush)

    def is_a_rush(self, state: State, model: Model, inches: float) -> bool:
        after = budget_of(state, model).after_going(inches, True)
        return after.is_a_rush(after.walk)

    def objection_to_an_action(self, state: State, model: Model) -> str:
        budget, action = budget_of(state, model), state.scene.book.actions_by_id[SCENARIO_ACTION]
        reason = budget.objection_to(action) if budget.has(action) else "cannot do that"
        return reason and f"{model.title} {reason}"

    def after_an_action(self, state: State, model: Model) -> Activation:
        done = budget_of(state, model).after(state.scene.book.actions_by_id[SCENARIO_ACTION])
        return done.but(order=state.clock.activation(model.id).order)

    def can_attack(self, state: State, unit: Sequence[Model]) -> bool:
        return any(can_attack(state, group) for group in groups_among(state, unit))

    def has_business(self, state: State, model: Model) -> bool:
        return has_business(state, model)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        return offers_of(state, model)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Activating(model) | TakingOffer(model):
                return idleness(state, model)
            case Ordering(model, order):
                return self._objection_to_order(state, model, order)
            case Moving(model) if must_break_off(state, model):
                return f"{title_of(state, model)} is engaged, and must break off first"
            case Moving(model):
                return objection_to_engaging(state, attempt) or idleness(state, model)
            case Attacking(model, strike, is_reaction=False):
                return self._objection_to_attack(state, model, strike)
        return ""

    def _objection_to_attack(self, state: State, model: Model, attack: Strike) -> str:
        target = state.things.get(attack.target)
        if reason := idleness(state, model):
            return reason
        if isinstance(target, Model | Marker) and (reason := protection(state, target)):
            return reason
        is_waiting = state.clock.order_of(model.id) == "overwatch"
        return (
            f"{title_of(state, model)} is on Overwatch, and shoots only at an enemy that moves" * is_waiting
        )

    def _objection_to_order(self, state: State, model: Model, order: Order) -> str:
        book = state.scene.book
        known = {"lock-fire": book.behaviours.lock_fire, "overwatch": bool(book.behaviours.overwatch)}
        if not known.get(order, any(known.values())):
            return f"{book.name} has no {order.capitalize()} order"
        if not state.clock.quick_rules:
            return ""
        if order != "snap-fire" and state.clock.activation(model.id).has_acted:
            return f"{model.title} has used its action"
        return hindrance(state, model, "engaged") if order == "overwatch" else ""

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        if is_first:
            wear_off(game, [model], "until-next-activation")
            if model.id == game.state.clock.acting[-1] and effects_at(game.state, "activation"):
                game.do_first(partial(_open_activation, model.id))

    def end_activation(self, game: Game, models: Sequence[Model]) -> None:
        for group in groups_among(game.state, troops_among(standing(game.state, ids_of(models)))):
            wear_off(game, group, "activation")

    def on_the_way(self, game: Game, start: Model, path: Sequence[Point]) -> None:
        if start.id in game.state.clock.acting and start.id in game.state.things:
            for action in dict.fromkeys(budget_of(game.state, game.model(start)).walk):
                if not all(name in start.marks for name in action.gain) or action.clear:
                    gain_and_clear(game, [start], action)

    def moved(self, game: Game, model: str, path: list[list[float]]) -> None:
        if model in game.state.clock.acting:
            look_out(game, game.model(model), [(x, y) for x, y in path])

    # The turn

    def changed(self, game: Game) -> None:
        if game.state.clock.quick_rules:
            mourn(game)

    @runs_at(Moment.SET_UP_ENDS)
    def start_the_game(self, game: Game) -> None:
        _befall_all(
            game, "game-start", [m for side in game.state.scene.sides for m in in_play(game.state, side)]
        )

    @runs_at(Moment.TURN_BEGINS)
    def start_the_round(self, game: Game) -> None:
        _befall_all(game, "round-start", game.state.troops())

    @runs_at(Moment.ACTIONS_END)
    def activate_the_rest(self, game: Game) -> None:
        """Their activation goes by, as far as conditions are concerned."""
        state = game.state
        for group in groups_among(state, state.troops()) if state.clock.quick_rules else ():
            if group[0].id not in state.clock.activations:
                wear_off(game, group, "activation", "until-next-activation")
            if shaken := next((m for m in group if hindrance(state, m, "shocked", "panicked")), None):
                game.later(take_heart, shaken.id)

    @runs_at(Moment.TURN_ENDS)
    def end_the_round(self, game: Game) -> None:
        _befall_all(game, "round-end", game.state.troops())

    @runs_at(Moment.MORALE)
    def clear_the_round(self, game: Game) -> None:
        for group in groups_among(game.state, game.state.troops()):
            wear_off(game, group, "round")
