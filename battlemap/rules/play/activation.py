"""Whose go it is, and what a model may do with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from battlemap.geometry.ranges import in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.clock import ORDERS, Activation, Clock, Order
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.attempts import Activating, Moving, Ordering, TakingOffer
from battlemap.rules.engine.dispatch import all_answers, notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.entry_schedule import due
from battlemap.rules.table.map_features import exit_line, exits_of
from battlemap.rules.table.units import unit_key


def unit_of(state: State, model: Model) -> list[Model]:
    """The models that act together with this one, itself among them."""
    unit = (
        [other for other in state.troops(model.side) if other.unit == model.unit] if model.unit else [model]
    )
    return unit + [mate for mate in all_answers(Rule.acts_with, state, model) if mate not in unit]


def is_ready(state: State, model: Model) -> bool:
    """Whether it has yet to be activated this turn or phase, and may be."""
    if state.clock.has_begun(model.id) or model.from_scenario or state.clock.active not in (None, model.side):
        return False
    return not objection_to(state, Activating(model)) and ruleset_in(state).has_business(state, model)


def acting(state: State) -> list[Model]:
    ids = state.clock.acting
    return [model for model in state.models if model.id in ids] if ids else []


def is_watching(state: State, model: Model) -> bool:
    """On Overwatch, and yet to use it."""
    done = state.clock.activation(model.id)
    return done.order == "overwatch" and not done.has_acted


def side_after(state: State, side: Side) -> Side:
    order = state.clock.initiative or state.scene.sides
    return order[(order.index(side) + 1) % len(order)] if side in order else order[0]


def has_one_ready(state: State, side: Side) -> bool:
    return any(is_ready(state, model) for model in state.troops(side))


def side_to_act(state: State) -> Side | None:
    """The next that has a model ready or due to come on, once any activation under way is over."""
    order = state.clock.initiative
    if ruleset_in(state).turn_in(state).order != "alternate":
        order = (state.clock.active,) if state.clock.active else ()
    start = order.index(state.clock.next_side) if state.clock.next_side in order else 0
    in_turn = (*order[start:], *order[:start])
    return next((side for side in in_turn if has_one_ready(state, side) or due(state, side)), None)


def objection_to_activating(state: State, model: Model) -> str:
    clock, question = state.clock, state.question
    if clock.stage != "play":
        return "The game is over" if clock.stage == "over" else "Nobody acts until set-up is over"
    if question and question.kind != "activate":
        return "The referee is waiting for an answer first"
    if model.id in clock.acting:
        return ""
    if model.from_scenario:
        return f"{model.title} moves only by the scenario’s rules"
    turn = ruleset_in(state).turn_in(state)
    if turn.order != "alternate" and clock.active != model.side:
        return (
            f"It is {clock.active}’s turn to act" if clock.active else "Finish this go, and the next is drawn"
        )
    if clock.has_begun(model.id):
        return f"{model.title} has already acted this {'phase' if turn.phases else 'turn'}"
    if barred := objection_to(state, Activating(model)):
        return barred
    side = side_to_act(state)
    if not side or side == model.side:
        return ""
    if any(each.side == model.side for each in acting(state)):
        return f"Another is acting, and then it is {side}’s turn"
    return f"It is {side}’s turn to act"


def activate(game: Game, model: Model) -> None:
    """Begins the activation of the model's unit, which ends any other."""
    if reason := objection_to_activating(game.state, model):
        game.object(reason)
    clock = game.state.clock
    if clock.stage == "play" and model.id not in clock.acting and not model.from_scenario:
        ruleset_in(game.state).end_activation(game, acting(game.state))
        begin_activation(game, unit_of(game.state, model))


def begin_activation(game: Game, unit: Sequence[Model]) -> None:
    clock, side = game.state.clock, unit[0].side
    begun = {model.id: in_this_phase(clock, model) for model in unit}
    is_drawn = ruleset_in(game.state).turn_in(game.state).order == "bag"
    game.set_clock(
        acting=list(begun),
        activations=begun,
        next_side=side_after(game.state, side),
        **({"active": None} if is_drawn else {}),
    )
    for model in unit:
        if model.id not in clock.activations:
            notify(Rule.begins_action, game, game.model(model), True)


def in_this_phase(clock: Clock, model: Model) -> dict[str, object]:
    """Its activation, as begun now. What is left of a rolled move does not outlast its phase."""
    done = clock.activations.get(model.id) or Activation(order=clock.phase)
    return done.but(part=clock.part, paid_for=min(done.paid_for, done.moved)).model_dump(
        exclude_defaults=True
    )


def note_activation(game: Game, model: Model, **changes: object) -> None:
    """Updates what the model has done this turn."""
    if model.id in game.state.clock.activations:
        done = game.state.clock.activation(model.id).but(**changes)
        game.set_clock(activations={model.id: done.model_dump(exclude_defaults=True)})


def finish_activation(game: Game) -> None:
    ruleset_in(game.state).end_activation(game, acting(game.state))
    game.set_clock(acting=[])


def inches_left(state: State, model: Model, is_rush: bool = False) -> float:
    return ruleset_in(state).inches_left(state, model, is_rush)


def objection_to_moving(state: State, model: Model, end: Model, cost: float, is_rush: bool) -> str:
    done = state.clock.activation(model.id)
    is_rush |= done.rushed
    if (order := state.clock.order_of(model.id)) in ("lock-fire", "overwatch"):
        return f"{model.title} stays where it is under {order.capitalize()} orders"
    reason = objection_to(state, Moving(model, end, is_rush, cost))
    return reason or ruleset_in(state).objection_to_going(state, model, cost, is_rush)


def spend_move(game: Game, model: Model, end: Model, cost: float, is_rush: bool) -> None:
    activate(game, model)
    if game.state.clock.stage != "play":
        return
    if reason := objection_to_moving(game.state, model, end, cost, is_rush):
        game.object(reason)
    note_activation(game, model, **move_spent(game.state, model, cost, is_rush))


def move_spent(state: State, model: Model, cost: float, is_rush: bool) -> dict[str, object]:
    """The model's activation, as that move leaves it."""
    done = ruleset_in(state).after_going(state, model, cost, is_rush)
    return dict(done) | {"order": done.order or "snap-fire"}


def verb_of_move(state: State, model: Model, inches: float, is_rush: bool) -> str:
    """For the log, before it goes."""
    if is_rush and state.scene.rulebook and state.clock.stage == "play":
        is_rush = ruleset_in(state).is_a_rush(state, model, inches)
    return "rushes" if is_rush else "moves"


def exit_reached(state: State, token: Model | Marker, side: Side) -> bool:
    """Whether the base is touching one of that side's exits."""
    return bool(exits_of(state, side)) and in_contact(token.figure, exit_line(state, side))


def _exits_matter(state: State) -> bool:
    """Some exits are only for a vehicle or a prisoner."""
    terms = state.scene.terms
    counted = (
        [(line.each, line.state) for line in terms.scoring] + [(e.what, e.state) for e in terms.endings]
        if terms
        else []
    )
    return any(
        what in ("model", "unit", "force", "leader") and "exited" in states for what, states in counted
    )


@task("leave")
def leave(game: Game, model: str) -> None:
    token = game.token(model)
    game.change(token, f"{token.title} leaves the table", state="exited")


def begin_action(game: Game, model: Model) -> None:
    action = game.state.clock.activation(model.id).action + 1
    note_activation(game, model, action=action, moved=0, rushed=False, has_acted=False, taken=(), paid_for=0)
    notify(Rule.begins_action, game, model, False)


def _own_offers(state: State, model: Model) -> Iterator[Offer]:
    if _exits_matter(state) and not model.from_scenario and exit_reached(state, model, model.side):
        yield Offer("Leave the table", leave)


def objection_to_an_action(state: State, model: Model) -> str:
    return ruleset_in(state).objection_to_an_action(state, model)


def offers_to(state: State, model: Model) -> list[Offer]:
    """All that the model could do now besides moving, each with any objection that the referee has."""
    if state.clock.stage != "play":
        return []
    offers = [*all_answers(Rule.offers, state, model), *_own_offers(state, model)]

    def objection(offer: Offer) -> str:
        reason = offer.objection or objection_to(state, TakingOffer(model, offer))
        return reason or (objection_to_an_action(state, model) if offer.takes_action else "")

    return [replace(offer, objection=objection(offer)) for offer in offers]


@dataclass(frozen=True)
class Act:
    """A model does one of the things on offer to it, such as `leave`, `pick-up` or `scout`."""

    model: Model | str
    action: str
    target: Model | Marker | str = ""

    def carry_out(self, game: Game) -> None:
        model = game.model(self.model)
        target = self.target if isinstance(self.target, str) else self.target.id
        matching = (
            o for o in offers_to(game.state, model) if o.action == self.action and target in ("", o.target)
        )
        offer = min(matching, key=lambda offer: bool(offer.objection), default=None)
        if offer is None:
            raise Refusal(f"{model.title} cannot {self.action.replace('-', ' ')} here")
        if not offer.is_free:
            activate(game, model)
        if offer.objection:
            game.object(offer.objection)
        if offer.takes_action:
            note_activation(game, model, **dict(ruleset_in(game.state).after_an_action(game.state, model)))
        game.later(offer.task, model.id, *filter(None, [offer.target]), *offer.arguments)


@dataclass(frozen=True)
class GiveOrder:
    """Activates a model under an order. Moving or acting without one counts as Snap-fire."""

    model: Model | str
    order: Order

    def carry_out(self, game: Game) -> None:
        model, clock = game.model(self.model), game.state.clock
        if self.order not in ORDERS or clock.stage != "play":
            raise Refusal(f"An order is given in play, and is one of {', '.join(ORDERS)}")
        activate(game, model)
        if reason := objection_to(game.state, Ordering(model, self.order)):
            game.object(reason)
        if clock.phase not in (None, self.order):
            game.object(f"This is the {str(clock.phase).capitalize()} phase")
        for each in unit_of(game.state, model) if self.order != "snap-fire" else ():
            done = clock.activation(each.id)
            if done.moved or (done.order == "snap-fire" and done.follow_ons):
                game.object(f"{each.title} has already moved")
        for each in unit_of(game.state, model):
            note_activation(game, each, order=self.order)
        game.note(f"{model.title} is under {self.order.capitalize()} orders", side=model.side, actor=model.id)
        if self.order == "overwatch":
            finish_activation(game)


@dataclass(frozen=True)
class Forgo:
    """A model and its unit use up their activation, and do nothing with it."""

    model: Model | str

    def carry_out(self, game: Game) -> None:
        model = game.model(self.model)
        activate(game, model)
        game.note(f"{model.unit or model.title} stays put", side=model.side, actor=unit_key(model))
        finish_activation(game)


def has_active_turns(state: State) -> bool:
    """The computer knows only the quick rules' way of taking turns."""
    return not (state.clock.quick_rules or state.clock.computers)
