"""Shock and panic. A model in either spends its activation as the turn ends, so nobody has to pick it."""

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import bearing
from battlemap.geometry.ranges import distance, is_within, overlaps
from battlemap.model.game.facts import Fact
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import command_check
from battlemap.rules.rulesets.skirmish.odds import HOUSE
from battlemap.rules.table.conditions import is_engaged
from battlemap.rules.table.marker_walk import straight
from battlemap.rules.table.units import enemy_troops

DEATHS_MOURNED = Fact[int]("mourned", 0)
"""By model."""

RECOVERY_DUE = {"shocked": Fact[int]("shocked", 0), "panicked": Fact[int]("panicked", 0)}
"""By model: the turn in which it may first get over each condition."""

SWERVES = (0, 30, -30, 60, -60)
"""The degrees from straight away that a fleeing model tries."""


def _can_be_shaken(game: Game, key: str, condition: str) -> bool:
    model = game.state.things.get(key)
    if not isinstance(model, Model) or model.from_scenario or condition in model.marks:
        return False
    return not any(ask_rules(Rule.spares, game.state, model, condition))


def _shake(game: Game, model: Model, condition: str, purpose: str) -> None:
    if not command_check(game, model, condition, purpose, of_nerve=True):
        game.mark(model, condition, text=f"{model.title} is {condition}")
        has_had_its_go = model.id in game.state.clock.activations
        game.remember(RECOVERY_DUE[condition].of(model.id), game.turn + has_had_its_go)


def check_for_shock(game: Game, key: str) -> None:
    if _can_be_shaken(game, key, "shocked"):
        _shake(game, game.model(key), "shocked", "against shock")


@task("check_for_panic")
def check_for_panic(game: Game, model: str) -> None:
    if _can_be_shaken(game, model, "panicked"):
        _shake(game, game.model(model), "panicked", "against panic")


def mourn(game: Game) -> None:
    """Friends near any new death check for panic, however it came about."""
    for dead in list(game.state.aside.values()):
        if isinstance(dead, Model) and dead.deaths > game.state.fact(DEATHS_MOURNED.of(dead.id)):
            game.remember(DEATHS_MOURNED.of(dead.id), dead.deaths)
            for friend in () if dead.from_scenario else game.state.troops(dead.side):
                if is_within(friend.figure, dead.figure, HOUSE.panic_range):
                    game.later(check_for_panic, friend.id)


@task("take_heart")
def take_heart(game: Game, model: str) -> None:
    """The activation of a model that is shocked or panicked, once that has fallen due."""
    shaken = game.model(model)
    is_due = {
        mark: mark in shaken.marks and game.state.fact(RECOVERY_DUE[mark].of(model)) <= game.turn
        for mark in ("shocked", "panicked")
    }
    if is_due["shocked"]:
        game.mark(shaken, "shocked", False, f"{shaken.title} shakes off its shock")
    elif is_due["panicked"] and command_check(game, shaken, "rally", "to rally", of_nerve=True):
        game.mark(shaken, "panicked", False, f"{shaken.title} rallies")
    elif is_due["panicked"] and not is_engaged(game.state, shaken):
        _flee(game, shaken)


def _flee(game: Game, model: Model) -> None:
    state = game.state
    enemies = [enemy.figure for enemy in enemy_troops(state, model.side)]
    if not enemies:
        return
    away = bearing(min(enemies, key=lambda enemy: distance(enemy, model.figure)).at, model.at)
    bases = [other.figure for other in state.models if other.id != model.id]

    def is_barred(there: Figure) -> bool:
        return any(overlaps(there, base) for base in bases) or any(is_within(there, e, 0.1) for e in enemies)

    inches = speed_of(state, model)
    ways = (straight(state.scene.field, model.figure, away + turn, inches, is_barred) for turn in SWERVES)
    if not (steps := next(filter(None, ways), None)):
        game.note(f"{model.title} cowers", "It has nowhere to run", model.side, actor=model.id)
        return
    end, text = steps[-1].figure, f"{model.title} flees {spell_length(steps[-1].spent)}"
    game.shift(model, (model.at, end.at), end.level, text)
