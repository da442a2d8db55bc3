"""Special actions. Each takes a unit's whole turn, and an HQ may give up its own to assist some."""

from collections.abc import Callable, Iterator

from battlemap.geometry.hexes import Hex, hex_distance
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import finish_activation
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import (
    HQ,
    LOGISTICS,
    is_a,
    readiness,
    set_ammo,
    standing_of,
    unless_active,
)
from battlemap.rules.rulesets.hexes.rolls import passes


def special(
    state: State, model: Model, label: str, work: Callable[..., None], target: str = "", objection: str = ""
) -> Offer:
    if readiness(state, model) == "paralyzed" and work is not recover:
        objection = unless_active(state, model)
    elif state.clock.activation(model.id).moved:
        objection = f"{model.title} has moved, and a special action takes its whole turn"
    return Offer(label, work, target, objection, takes_action=True)


def active_hqs(state: State, model: Model, of: Hex, within: int) -> list[Model]:
    """Other than the model, and so near to that hex."""
    board = board_of(state)
    return [
        other
        for other in state.troops(model.side)
        if is_a(other, HQ)
        and other.id != model.id
        and readiness(state, other) == "active"
        and hex_distance(of, board.hex_of(other)) <= within
    ]


def with_help(
    state: State, model: Model, label: str, work: Callable[..., None], objection: str = "", within: int = 0
) -> Iterator[Offer]:
    """The action alone, and then with each HQ that could assist it, as the offer's target."""
    board = board_of(state)
    yield special(state, model, label, work, objection=objection)
    for hq in active_hqs(state, model, board.hex_of(model), within or board.chart.assist_range):
        if hq.id not in state.clock.activations:
            yield special(state, model, f"{label}, HQ {hq.number} assisting", work, hq.id, objection)


def begin_action(game: Game, key: str, helper: str = "") -> Model:
    """Uses up the turn of the unit, and of any HQ that assists it."""
    model = game.model(key)
    finish_activation(game)
    if helper:
        game.note(
            f"{game.model(helper).title} assists {model.title}",
            "The dice may be rolled once more",
            actor=helper,
            target=key,
        )
        game.set_clock(activations={helper: {"has_acted": True}})
    return model


def in_need(state: State, model: Model) -> list[Model]:
    """Those that a Logistics unit could resupply from where it is, perhaps itself among them."""
    board = board_of(state)
    return [
        other
        for other in state.troops(model.side)
        if not standing_of(state, other).has_ammo
        and hex_distance(board.hex_of(model), board.hex_of(other)) <= board.chart.resupply_range
    ]


def upkeep_for(state: State, model: Model) -> Iterator[Offer]:
    chart = board_of(state).chart
    if readiness(state, model) != "active":
        yield special(state, model, f"Recover ({chart.recover}+)", recover)
    if is_a(model, LOGISTICS):
        nobody = (
            "" if in_need(state, model) else f"No unit within {chart.resupply_range} hexes is out of ammo"
        )
        yield special(state, model, "Resupply", resupply, objection=nobody)


@task("recover")
def recover(game: Game, key: str) -> None:
    model = begin_action(game, key)
    if passes(game, model, "recover", "tries to recover", board_of(game.state).chart.recover):
        better = model.but(damage=max(0, model.damage - 1))
        game.change(
            model, f"{model.title} is {readiness(game.state, better).capitalize()}", damage=better.damage
        )


@task("resupply")
def resupply(game: Game, key: str) -> None:
    model = begin_action(game, key)
    game.note(f"{model.title} hands out ammo", side=model.side, actor=model.id)
    for other in in_need(game.state, model):
        set_ammo(game, other, True)
