"""Wounds fall on the models of a unit: in the usual order, or as its player chooses."""

from collections.abc import Sequence

from battlemap.model.english import counted
from battlemap.model.game.events import Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.parties import Target, key_of, title_of
from battlemap.rules.combat.volleys import in_falling_order
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import kill, wound

CASUALTY = "casualty"
"""The id of the question."""
_THE_REST = "the-rest"


def standing(state: State, keys: Sequence[str]) -> list[Target]:
    return [token for token in map(state.things.get, keys) if isinstance(token, Model | Marker)]


def deal_wounds(game: Game, key: str, count: int, attacker: str, how: str, *, is_quiet: bool = False) -> int:
    """To one model, for as long as it stands. Returns those left over. A quiet death is not logged."""
    while count and (token := game.token(key)).state == "table":
        count -= 1
        if any(ask_rules(Rule.absorbs, game, token, attacker, how)):
            continue
        if token.wounds - token.damage > 1 and count:
            game.change(token, damage=token.damage + 1)
        elif is_quiet and token.wounds == 1:
            kill(game, token, verb="")
        else:
            wound(game, token)
    if attacker:
        game.tell_rules(Rule.harmed, key, attacker)
    return count


def _may_choose(state: State, unit: Sequence[Target], wounds: int) -> bool:
    is_a_persons = unit[0].side not in state.clock.computers
    is_open = len(unit) > 1 and not unit[0].damage and wounds < sum(token.wounds for token in unit)
    return state.clock.chooses_casualties and is_a_persons and is_open


def _chosen(game: Game, unit: Sequence[Target], wounds: int) -> str:
    choices = {
        token.id: f"{token.name} {token.number}" + (f" · {token.arms[0].name}" if token.arms else "")
        for token in unit
        if isinstance(token, Model)
    }
    return game.choose(
        game.person(unit[0].side),
        f"Who takes the next wound in {title_of(game.state, unit[0])}?",
        choices | {_THE_REST: "Choose the rest for me"},
        f"{counted(wounds, 'wound')} to take. Click the model that takes the next.",
        default=_THE_REST,
        about=tuple(choices),
        id=CASUALTY,
    )


@task("take_damage")
def take_damage(
    game: Game, keys: list[str], damage: list[int], attacker: str, how: str, is_asked: bool = True
) -> None:
    """`keys` are all that stood as the attack began. Each number of `damage` falls on one model."""
    for index, count in enumerate(damage):
        if not (unit := in_falling_order(standing(game.state, keys))):
            break
        victim = unit[0].id
        if is_asked and _may_choose(game.state, unit, sum(damage[index:])):
            if index:  # So that the player sees the last one fall.
                game.later(take_damage, keys, damage[index:], attacker, how)
                return
            choice = _chosen(game, unit, sum(damage))
            victim, is_asked = (victim, False) if choice == _THE_REST else (choice, True)
        deal_wounds(game, victim, count, attacker, how, is_quiet=len(keys) > 1)
    first, left = game.token(keys[0]), len(standing(game.state, keys))
    if len(keys) > max(1, left):
        fate = f"loses {counted(len(keys) - left, 'model')}" if left else "is wiped out"
        text, detail = f"{title_of(game.state, first)} {fate}", f"{left} left" if left else ""
        game.note(text, detail, first.side, tag=Tag.LOSSES, actor=key_of(game.state, first))


def queue_damage(
    game: Game, unit: Sequence[Target], damage: Sequence[int], attacker: str, how: str, spills: bool = False
) -> None:
    if damage := [1] * min(sum(damage), sum(token.wounds for token in unit)) if spills else damage:
        game.later(take_damage, [token.id for token in unit], list(damage), attacker, how)
