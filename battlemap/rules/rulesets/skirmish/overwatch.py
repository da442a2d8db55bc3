"""A model on Overwatch may shoot, once a turn, at an enemy that moves in its sight."""

from collections.abc import Sequence

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, in_contact, is_within
from battlemap.model.game.events import Moved
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.attempts import Attacking
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import allowances_in, objection_to
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import is_watching, note_activation
from battlemap.rules.play.harm import command_check
from battlemap.rules.rulesets.skirmish.shooting import Shot, protection, sees, shoot
from battlemap.rules.table.conditions import hindrance
from battlemap.rules.table.path_samples import path_samples

GLIMPSE = 0.5
"""Inches between the places on a path at which a mover is looked for."""


def _is_alert(state: State, watcher: Model, mover: Model) -> bool:
    """Being charged does not keep it from shooting the charger."""
    others = (enemy for enemy in state.troops() if enemy.side != watcher.side and enemy.id != mover.id)
    return (
        watcher.side != mover.side
        and is_watching(state, watcher)
        and not hindrance(state, watcher, "shocked", "panicked")
        and not any(in_contact(watcher.figure, enemy.figure) for enemy in others)
    )


def _best_shot(state: State, watcher: Model, mover: Model, places: Sequence[Figure]) -> tuple[Shot, Figure]:
    def at(place: Figure) -> Model:
        return mover.model_copy(update={"at": place.at, "level": place.level})

    shots = (
        (Shot.of(state, watcher, at(place), weapon), place)
        for place in places
        for weapon in watcher.arms
        if distance(watcher.figure, place) <= weapon.range + EPSILON
    )
    return max(shots, key=lambda each: each[0].chance)


def look_out(game: Game, mover: Model, path: Sequence[Point]) -> None:
    """Each watcher that saw the move is offered its shot, at the place where the odds were best."""
    state = game.state
    watchers = [model for model in state.troops() if model.arms and _is_alert(state, model, mover)]
    if not watchers or protection(state, mover):
        return
    start = mover.model_copy(update={"at": path[0]})
    steps = [step.figure for step in path_samples(state, start, path, GLIMPSE)]
    rows = sees(state, [watcher.figure for watcher in watchers], steps, allowances_in(state).front_arc)
    for watcher, row in zip(watchers, rows, strict=True):
        places = [
            place
            for place, is_seen in zip(steps, row, strict=True)
            if is_seen and is_within(watcher.figure, place, watcher.reach)
        ]
        if places:
            shot, place = _best_shot(state, watcher, mover, places)
            where = [*place.at, place.level]
            game.later(react, watcher.id, mover.id, shot.weapon.name, where, round(shot.chance, 4))


@task("react")
def react(game: Game, model: str, target: str, how: str, place: list[float], chance: float) -> None:
    watcher, mover = game.state.things.get(model), game.state.things.get(target)
    if not (
        isinstance(watcher, Model) and isinstance(mover, Model) and _is_alert(game.state, watcher, mover)
    ):
        return
    strike = Strike(target, how, "Overwatch", shoot, chance)
    if objection_to(game.state, Attacking(watcher, strike, is_reaction=True)):
        return
    what = f"Does {watcher.title} shoot at {mover.title} as it moves?"
    detail = (
        f"It needs a Command check of {watcher.command} or less, and then wounds {chance:.0%} of the time."
    )
    if game.agrees(watcher.side, what, "Shoot", "Keep watching", detail, about=(model, target)):
        note_activation(game, watcher, has_acted=True)
        if command_check(game, watcher, "react", "to react"):
            game.later(shoot, model, target, how, place)
            game.later(fall, target, place)


@task("fall")
def fall(game: Game, model: str, place: list[float]) -> None:
    """One that is killed on its way lies where it was shot."""
    if game.token(model).state == "killed":
        game.record(Moved(id=model, path=((place[0], place[1]),), level=place[2]))
