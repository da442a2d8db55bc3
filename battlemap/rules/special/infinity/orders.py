"""An activation is several orders, each an Entire Order or a move with a Short Skill.

People who play each other by their own rules keep their own order pools, and take whole Active Turns.
"""

from collections.abc import Iterable
from typing import Annotated

from pydantic import Field

from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine import mechanics
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import Allowances
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.play.activation import begin_action, has_active_turns, has_one_ready, note_activation
from battlemap.rules.play.harm import command_check
from battlemap.rules.special.infinity.null_states import is_null
from battlemap.rules.special.infinity.specialists import is_trooper
from battlemap.rules.table.conditions import hindrance

ACTIVE = Fact[Side | None]("active-side", None)


def whose_turn(state: State, model: Model) -> Side:
    """As the model is activated. One that is moved in the enemy's Active Turn is reacting, as by a Dodge."""
    question = state.question
    side: Side | None = question.who if question and not question.about else state.fact(ACTIVE)
    return side if side and has_active_turns(state) and has_one_ready(state, side) else model.side


def objection_to_short_skill(state: State, model: Model) -> str:
    is_waiting = state.clock.order_of(model.id) == "overwatch"
    return (f"{model.title} is on Overwatch" if is_waiting else "") or hindrance(state, model, "panicked")


def _is_in_close_combat(state: State, model: Model) -> bool:
    """Neither a body nor a mine holds a trooper up."""
    enemies = (m for m in state.troops() if m.side != model.side and is_trooper(m) and not is_null(m))
    return "engaged" in model.marks or any(in_contact(model.figure, enemy.figure) for enemy in enemies)


def objection_to_skill(state: State, model: Model, is_entire: bool) -> str:
    """Against one that cannot be used in close combat."""
    has_moved = is_entire and bool(state.clock.activation(model.id).moved)
    return (
        objection_to_short_skill(state, model)
        or (f"{model.title} is engaged" if _is_in_close_combat(state, model) else "")
        or (f"It takes an Entire Order, and {model.title} has moved in this one" if has_moved else "")
    )


def spend_entire_order(game: Game, model: Model) -> None:
    note_activation(game, model, order="lock-fire")


def spend_short_skill(game: Game, model: Model) -> None:
    note_activation(game, model, order=game.state.clock.activation(model.id).order or "snap-fire")


def wip_roll(game: Game, model: Model, purpose: str) -> bool:
    """A Short Skill that may fail. By own rules it is the players' roll, unless they hand it over."""
    spend_short_skill(game, model)
    if not (game.state.clock.quick_rules or model.side in game.state.clock.computers):
        what = f"{model.title} makes a WIP roll {purpose}"
        choices = {"pass": "It succeeds", "fail": "It fails", "roll": "Roll it by the house rules"}
        result = game.choose(
            model.side, what, choices, "Roll it by your rules.", default="roll", about=(model.id,)
        )
        if result != "roll":
            game.note(
                f"{what}: {'passed' if result == 'pass' else 'failed'}", side=model.side, actor=model.id
            )
            return result == "pass"
    return command_check(game, model, "wip", f"WIP {purpose}")


class Orders(Rule):
    count: Annotated[int, Field(ge=1, le=10)] = 2

    relies_on = (mechanics.FOLLOW_ONS,)

    def allowances(self, state: State, usual: Allowances) -> Allowances:
        return usual._replace(actions=max(self.count, usual.actions))

    def initiative(self, state: State) -> Side | None:
        """Active Turns come in the same order in every round."""
        return next(iter(state.clock.initiative), None) if has_active_turns(state) else None

    def begins_action(self, game: Game, model: Model, is_first: bool) -> None:
        """A side keeps the go until it passes, and those that have had an order may be given another."""
        clock = game.state.clock
        if is_first and has_active_turns(game.state):
            side = whose_turn(game.state, model)
            game.remember(ACTIVE, side)
            game.set_clock(activations={}, next_side=side)
            begun = {key: clock.activation(key).model_dump(exclude_defaults=True) for key in clock.acting}
            game.set_clock(activations=begun if side == model.side else {})

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        has_more = has_active_turns(state) or state.clock.activation(model.id).action + 1 < self.count
        if model.id in state.clock.acting and has_more:
            yield Offer("Spend another order on it", self.follow_on)

    @rule_task("follow_on")
    def follow_on(self, game: Game, model: str) -> None:
        """Named as the referee's own, whose place it takes. It needs no check, and has its own order."""
        trooper = game.model(model)
        begin_action(game, trooper)
        note_activation(game, trooper, order=game.state.clock.phase)
        game.note(f"{trooper.title} takes another action", side=trooper.side, actor=trooper.id)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        clock = state.clock
        if clock.stage != "play":
            return
        if has_active_turns(state):
            yield from (["Active Turn: Pass when it is over"] if clock.next_side == side else [])
        elif acting := [model for model in state.troops(side) if model.id in clock.acting]:
            action = clock.activation(acting[0].id).action + 1
            yield f"{acting[0].name}: action {action} of {max(action, self.count)}"
