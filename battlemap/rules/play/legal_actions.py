"""What a side may do about the question that it is asked, in any ruleset.

The lists are by kind of action. Each is in a random order and is worked out only as it is read, since exact
sight and routes are slow. Moves are a sample, as there is no end to them. A rule may yet refuse a command for
what would come of it: `Match.check` has the last word.
"""

import math
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import TypeVar

from battlemap.geometry.contact import snapped
from battlemap.geometry.plane import CONTACT, polar
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Order
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.engine.attempts import Ordering
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.play.activation import (
    Act,
    GiveOrder,
    acting,
    inches_left,
    is_ready,
    objection_to_moving,
    offers_to,
)
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.moving import Move
from battlemap.rules.table.routes import in_the_way_of, route_through
from battlemap.rules.table.units import enemy_troops

T = TypeVar("T")

PLACES_TRIED = 16
"""For each kind of walk."""
STANDING_ORDERS: tuple[Order, ...] = ("lock-fire", "overwatch")
"""Snap-fire needs no giving."""
GIVING_WAY = ("pass", "next-phase", "end-turn")
"""The choices by which a side does nothing with its go."""


def able_models(state: State, side: Side) -> list[Model]:
    """Those that are acting, or else those that may be activated."""
    return acting(state) or [model for model in state.troops(side) if is_ready(state, model)]


def legal_answers(question: Question, luck: Random) -> dict[str, Iterable[Command]]:
    """The question's choices: to be `done` with an activation, to `give-way`, and any other `choice`."""
    kinds: dict[str, list[Command]] = {}
    for key in _shuffled([choice.id for choice in question.choices], luck):
        is_usual = question.kind == "activate" and key in ("done", *GIVING_WAY)
        kind = "choice" if not is_usual else "done" if key == "done" else "give-way"
        kinds.setdefault(kind, []).append(Answer(key))
    return {**kinds}


def legal_actions(state: State, model: Model, luck: Random) -> dict[str, Iterable[Command]]:
    """What one of the `able_models` may do: each kind of move, an `attack`, an `offer` or an `order`."""
    walks = {"move": _walks(state, model, luck, False), "rush": _walks(state, model, luck, True)}
    return {
        **ruleset_in(state).some_moves(state, model, luck, walks),
        "attack": _attacks(state, model, luck),
        "offer": _offers(state, model, luck),
        "order": _orders(state, model, luck),
    }


def _shuffled(items: Sequence[T], luck: Random) -> list[T]:
    return luck.sample(items, len(items))


def _walks(state: State, model: Model, luck: Random, is_rush: bool) -> Iterator[Move]:
    """Of a model with no move in hand. Straight ones come first, since the others need a search."""
    done = state.clock.activation(model.id)
    if done.moved > done.paid_for or not (inches := inches_left(state, model, is_rush)):
        return
    field, start, in_the_way = state.scene.field, model.figure, in_the_way_of(state, model)
    others, roundabout = [other.figure for other in state.models if other.id != model.id], []
    for _ in range(PLACES_TRIED):
        to = polar(model.at, luck.uniform(0, 360), inches * math.sqrt(luck.random()))
        end = field.standing(start.moved_to(to))
        if objection_to_moving(state, model, model.but(at=to), 0, is_rush):
            continue
        if field.open_ground.fits(end, others):
            route = field.ground.along([start, end], in_the_way)
            if route is None:
                roundabout.append(end)
            elif route.cost <= inches:
                yield Move(model.id, to, rush=is_rush, course=())
    for end in roundabout:
        if (route := route_through(state, model, [end])) and route.cost <= inches:
            yield Move(model.id, end.at, rush=is_rush)


def walks_into_contact(state: State, model: Model, luck: Random) -> Iterator[Move]:
    """Straight ones, which no walk to a place picked at random would ever be."""
    if state.clock.activation(model.id).moved:
        return
    walk, rush = inches_left(state, model), inches_left(state, model, True)
    others = [other.figure for other in state.models if other.id != model.id]
    for enemy in _shuffled(enemy_troops(state, model.side), luck):
        end = snapped(model.figure, [enemy.figure], rush)
        if math.dist(end.at, model.at) > CONTACT and state.scene.field.open_ground.fits(end, others):
            route = state.scene.field.ground.along([model.figure, end], in_the_way_of(state, model))
            if route and route.cost <= rush:
                there, is_rush = model.but(at=end.at), route.cost > walk
                if not objection_to_moving(state, model, there, route.cost, is_rush):
                    yield Move(model.id, end.at, rush=is_rush, course=())


def _attacks(state: State, model: Model, luck: Random) -> Iterator[Attack]:
    for strike in _shuffled(strikes_of(state, model), luck):
        if not strike.objection:
            yield Attack(model.id, strike.target, strike.how)


def _offers(state: State, model: Model, luck: Random) -> Iterator[Act]:
    for offer in _shuffled(offers_to(state, model), luck):
        if not offer.objection:
            yield Act(model.id, offer.action, offer.target)


def _orders(state: State, model: Model, luck: Random) -> Iterator[GiveOrder]:
    if not state.clock.activation(model.id).order:
        for order in _shuffled(STANDING_ORDERS, luck):
            if state.clock.phase in (None, order) and not objection_to(state, Ordering(model, order)):
                yield GiveOrder(model.id, order)
