"""Shock and panic. A model in either spends its activation as the turn ends, so nobody has to pick it."""

from battlemap.geometry.ranges import is_within
from battlemap.model.game.facts import Fact
from battlemap.model.game.things import Model
from battlemap.rules.combat.checks import passes
from battlemap.rules.combat.fleeing import flee
from battlemap.rules.combat.parties import group_of, groups_among, key_of, title_of
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.units.squad import is_locked

DEATHS_MOURNED = Fact[int]("mourned", 0)
"""By model."""

RECOVERY_DUE = {"shocked": Fact[int]("shocked", 0), "panicked": Fact[int]("panicked", 0)}
"""By model: the turn in which it may first get over each condition."""


def _mark(game: Game, group: list[Model], condition: str, is_on: bool, told: str) -> None:
    for model in group:
        game.mark(model, condition, is_on)
    text = f"{title_of(game.state, group[0])} {told}"
    game.note(text, side=group[0].side, actor=key_of(game.state, group[0]))


def _shake(game: Game, key: str, condition: str, test: str, purpose: str) -> None:
    model = game.state.things.get(key)
    if not isinstance(model, Model) or model.from_scenario or condition in model.marks:
        return
    group = group_of(game.state, model)
    if any(ask_rules(Rule.spares, game.state, model, condition)):
        return
    if not passes(game, group, test, condition, purpose, of_nerve=True):
        _mark(game, group, condition, True, f"is {condition}")
        for each in group:
            has_had_its_go = each.id in game.state.clock.activations
            game.remember(RECOVERY_DUE[condition].of(each.id), game.turn + has_had_its_go)


@task("check_for_shock")
def check_for_shock(game: Game, unit: list[str]) -> None:
    """After a hit, for those of the unit that still stand."""
    key = next((key for key in unit if key in game.state.things), None)
    if key and (shock := game.state.scene.book.behaviours.shock):
        _shake(game, key, "shocked", shock.test, "against shock")


@task("check_for_panic")
def check_for_panic(game: Game, model: str) -> None:
    if panic := game.state.scene.book.behaviours.panic:
        _shake(game, model, "panicked", panic.test, "against panic")


def mourn(game: Game) -> None:
    """Friends near any new death check for panic, however it came about."""
    panic = game.state.scene.book.behaviours.panic
    for dead in list(game.state.aside.values()) if panic else ():
        if panic and isinstance(dead, Model) and dead.deaths > game.state.fact(DEATHS_MOURNED.of(dead.id)):
            game.remember(DEATHS_MOURNED.of(dead.id), dead.deaths)
            friends = () if dead.from_scenario else game.state.troops(dead.side)
            near = [friend for friend in friends if is_within(friend.figure, dead.figure, panic.within)]
            for group in groups_among(game.state, near):
                game.later(check_for_panic, group[0].id)


@task("take_heart")
def take_heart(game: Game, model: str) -> None:
    """The activation of one that is shocked or panicked, once that has fallen due."""
    state, shaken = game.state, game.model(model)
    group, book = group_of(state, shaken), state.scene.book
    test = book.behaviours.panic.test if book.behaviours.panic else book.stand_ins.command
    is_due = {
        mark: mark in shaken.marks and state.fact(RECOVERY_DUE[mark].of(model)) <= game.turn
        for mark in ("shocked", "panicked")
    }
    if is_due["shocked"]:
        _mark(game, group, "shocked", False, "shakes off its shock")
    elif is_due["panicked"] and passes(game, group, test, "rally", "to rally", of_nerve=True):
        _mark(game, group, "panicked", False, "rallies")
    elif is_due["panicked"] and not is_locked(state, group):
        flee(game, group, min(speed_of(state, each) for each in group))
