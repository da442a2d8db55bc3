"""A model or a unit on Overwatch may shoot, once a turn, at an enemy that moves in its sight."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import is_within
from battlemap.model.game.events import Moved
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.rulebooks.expressions import TooManyDice
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.attacking import attack
from battlemap.rules.combat.checks import chance_to_pass, passes
from battlemap.rules.combat.conditions import idleness
from battlemap.rules.combat.parties import group_of, groups_among, is_in_units, key_of, title_of
from battlemap.rules.combat.volleys import Volley, protection, sees, volley_of
from battlemap.rules.engine.attempts import Attacking
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import chance_to_spot
from battlemap.rules.engine.hooks.turn import allowances_in, objection_to
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.activation import is_watching
from battlemap.rules.table.conditions import engaging
from battlemap.rules.table.path_samples import path_samples
from battlemap.rules.units.squad import ids_of, note_squad, squad_now

GLIMPSE = 0.5
"""Inches between the places on a path at which a single model is looked for."""
LAST_WATCHED = Fact[Sequence[int | str]]("watched", ())
"""By unit: the turn, and the unit that it was last offered a volley at."""


def _is_alert(state: State, group: Sequence[Model], mover: Model) -> bool:
    """Being charged does not keep a single model from shooting the charger."""
    first, spared = group[0], "" if is_in_units(state) else mover.id
    return (
        first.side != mover.side
        and is_watching(state, first)
        and not (idleness(state, first) or state.clock.activation(first.id).is_stopped)
        and not any(enemy.id != spared for model in group for enemy in engaging(state, model))
    )


def _watchers(state: State, mover: Model) -> list[list[Model]]:
    groups = groups_among(state, [model for model in state.troops() if is_watching(state, model)])
    return [group for group in groups if _is_alert(state, group, mover)]


def _chances(state: State, watcher: Model, seen: Sequence[Model], action: Action) -> Iterator[Volley]:
    for place in seen:
        for weapon in (arm for arm in watcher.arms if is_within(watcher.figure, place.figure, arm.range)):
            with suppress(TooManyDice):
                volley = volley_of(state, [watcher], [place], action, weapon.name, "reaction", is_forced=True)
                if volley and not volley.bar:
                    yield volley


def look_out(game: Game, mover: Model, path: Sequence[Point]) -> None:
    """Each watcher that saw the move is offered its shot: at a single model, where the odds were best."""
    state, action = game.state, game.state.scene.book.overwatch_action
    if not (action and state.clock.quick_rules and (groups := _watchers(state, mover))):
        return
    if is_in_units(state):
        for group in groups:
            fact, occasion = LAST_WATCHED.of(key_of(state, group[0])), [game.turn, key_of(state, mover)]
            if state.fact(fact) != occasion and _unit_volley(state, group, group_of(state, mover)):
                game.remember(fact, (game.turn, key_of(state, mover)))
                game.later(react_with_volley, ids_of(group), ids_of(group_of(state, mover)))
        return
    watchers = [group[0] for group in groups if group[0].reach and not protection(state, mover)]
    start = mover.model_copy(update={"at": path[0]})
    steps = [step.figure for step in path_samples(state, start, path, GLIMPSE)]
    rows = sees(state, [watcher.figure for watcher in watchers], steps, allowances_in(state).front_arc)
    for watcher, row in zip(watchers, rows, strict=True):
        places = (step for step, is_seen in zip(steps, row, strict=True) if is_seen)
        seen = [mover.model_copy(update={"at": place.at, "level": place.level}) for place in places]
        if best := max(_chances(state, watcher, seen, action), key=lambda v: v.odds.chance, default=None):
            where = [*best.target.at, best.target.level]
            game.later(react, watcher.id, mover.id, best.lead.weapon.name, where, round(best.odds.chance, 4))


def _unit_volley(state: State, group: Sequence[Model], movers: Sequence[Model]) -> Volley | None:
    with suppress(TooManyDice):
        action = state.scene.book.overwatch_action
        volley = volley_of(state, group, movers, action, "", "reaction") if action else None
        return volley if volley and not volley.bar else None
    return None


def _takes_the_shot(game: Game, group: Sequence[Model], mover: Model, how: str, chance: float) -> str:
    """The action that it shoots with, if it does."""
    state, first, book = game.state, group[0], game.state.scene.book
    action, test = (
        book.overwatch_action,
        book.behaviours.overwatch.test if book.behaviours.overwatch else None,
    )
    if not (action and _is_alert(state, group, mover)):
        return ""
    if objection_to(state, Attacking(first, Strike(mover.id, how, "Overwatch", attack, chance), True)):
        return ""
    what = f"Does {title_of(state, first)} shoot at {title_of(state, mover)} as it moves?"
    check = f"passes the check {chance_to_pass(state, group, test):.0%} of the time, and then " * bool(test)
    detail = f"It {check}wounds {chance:.0%} of the time."
    if not game.agrees(first.side, what, "Shoot", "Keep watching", detail, about=(first.id, mover.id)):
        return ""
    note_squad(game, {model.id: {"has_acted": True} for model in group})
    return action.action if passes(game, group, test, "react", "to react") else ""


@task("react")
def react(game: Game, model: str, target: str, how: str, place: list[float], chance: float) -> None:
    watcher, mover = game.state.things.get(model), game.state.things.get(target)
    if not (isinstance(watcher, Model) and isinstance(mover, Model)):
        return
    if action := _takes_the_shot(game, [watcher], mover, how, chance):
        game.later(attack, model, target, action, how, place)
        game.later(fall, target, place)


@task("react_with_volley")
def react_with_volley(game: Game, unit: list[str], movers: list[str]) -> None:
    state = game.state
    group, victims = squad_now(state, unit), squad_now(state, movers)
    if group and victims and (volley := _unit_volley(state, group, victims)):
        chance = volley.odds.chance * chance_to_spot(state, volley.firers[0], volley.target)
        if action := _takes_the_shot(game, group, game.model(volley.target), "", chance):
            game.later(attack, group[0].id, volley.target.id, action, "", [])


@task("fall")
def fall(game: Game, model: str, place: list[float]) -> None:
    """One that is killed on its way lies where it was shot."""
    if game.token(model).state == "killed":
        game.record(Moved(id=model, path=((place[0], place[1]),), level=place[2]))
