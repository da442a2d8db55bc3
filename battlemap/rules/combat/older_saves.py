"""The tasks that a release before rulebooks may have left in a save. Each hands over to today's."""

from collections.abc import Callable

from battlemap.rules.combat.actions import break_off
from battlemap.rules.combat.attacking import attack
from battlemap.rules.combat.charging import close_in
from battlemap.rules.combat.effects import take_effect
from battlemap.rules.combat.hits import starts_again
from battlemap.rules.combat.parties import group_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.tasks import task
from battlemap.rules.units.squad import squad_now


def _attack(action: str, is_by_weapon: bool = False) -> Callable[..., None]:
    def resume(game: Game, model: str, target: str, how: str, place: list[float] | None = None) -> None:
        weapon = how if is_by_weapon else ""
        if starts_again(game):
            game.later(attack, model, target, action, weapon, place)
        else:
            attack(game, model, target, action, weapon, place)

    return resume


task("shoot")(_attack("shoot", is_by_weapon=True))
task("shoot_volley")(_attack("shoot"))
task("fight")(_attack("fight"))
task("fight_it_out")(_attack("fight"))


@task("sound_the_charge")
def sound_the_charge(game: Game, model: str, target: str, how: str) -> None:
    charge_home(game, *([m.id for m in group_of(game.state, game.model(key))] for key in (model, target)))


@task("charge_home")
def charge_home(game: Game, unit: list[str], targets: list[str]) -> None:
    state, group = game.state, squad_now(game.state, unit)
    inches = {m.id: max(0.0, 2 * speed_of(state, m) - state.clock.activation(m.id).moved) for m in group}
    close_in(game, inches, targets, "charge", "")


@task("break_away")
def break_away(game: Game, model: str) -> None:
    break_off(game, model)


@task("check_morale")
def check_morale(game: Game, unit: list[str]) -> None:
    """It had been found due, so it is taken as after a lost fight."""
    if unit and game.state.clock.quick_rules:
        take_effect(game, "morale", unit, "", {"melee": 1, "wounds_lost": 1, "wounds_dealt": 0})


@task("try_to_rally")
def try_to_rally(game: Game, unit: list[str]) -> None:
    take_effect(game, "rally", unit, "", {})
