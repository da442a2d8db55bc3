"""Handfuls of d10, the models that they cost a unit, and whether it stands afterwards."""

import math
from collections.abc import Sequence

from battlemap.model.dice import Dice
from battlemap.model.english import counted
from battlemap.rules.engine.dispatch import ask_rules
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import nerve_of
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.reported_results import players_word
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import kill, passes_check
from battlemap.rules.rulesets.skirmish.odds import FACES
from battlemap.rules.rulesets.skirmish.wounding import deal_wound
from battlemap.rules.table.units import unit_key
from battlemap.rules.units.squad import (
    FALLING_BACK,
    VEHICLE,
    Squad,
    ids_of,
    is_falling_back,
    mark_squad,
    middle_of,
    name_of,
    roll_by,
    squad_now,
    wounds_left,
)

STEADFAST = frozenset((VEHICLE, "fearless"))
HEAVY_LOSSES = 0.25
"""The share of its models that one volley must cost a unit for it to check its nerve."""


def successes(game: Game, purpose: Purpose, count: int, needed: int, noun: str, why: str = "") -> int:
    """How many of the dice make the number. Players with real dice give that in one answer."""
    if count < 1:
        return 0
    needs = f"{count}d{FACES}, each on {needed}+" + (f" ({why})" if why else "")
    if game.state.clock.own_dice:
        results, how = [str(number) for number in range(count + 1)], f"Roll {needs}. How many {noun}s?"
        if (typed := players_word(game, game.person(purpose.side), purpose.text, how, results)) is not None:
            game.note(
                f"{purpose.text}: {counted(typed, noun)}", f"{needs}; typed in", purpose.side, tag=purpose.id
            )
            return typed
    dice = Dice((FACES,) * count)
    faces = dice.throw(game.luck_for(purpose))
    made, shown = sum(face >= needed for face in faces), " ".join(map(str, sorted(faces, reverse=True)))
    game.record_roll(
        purpose, dice, faces, sum(faces), f"{counted(made, noun)} from {count}", f"{needs}: {shown}"[:1000]
    )
    return made


def wounds_by_own_rules(game: Game, what: str, victims: Squad, about: Sequence[str]) -> int | None:
    """The players' word for the wounds that a unit takes. None if the house rules are to settle it."""
    if game.state.clock.quick_rules:
        return None
    detail = f"Resolve it by your rules. How many wounds does {name_of(victims)} lose?"
    results = [str(number) for number in range(wounds_left(victims) + 1)]
    return players_word(game, game.person(victims[0].side), what, detail, results, about)


def take_wounds(game: Game, squad: Squad, wounds: int, attacker: str, how: str) -> int:
    """The wounded take them first, then the cheapest, from the outside in. Returns the models lost."""
    middle, keys = middle_of(squad), ids_of(squad)
    for _ in range(wounds):
        if not (left := squad_now(game.state, keys)):
            break
        victim = min(left, key=lambda m: (not m.damage, m.cost, -math.dist(m.at, middle)))
        if len(squad) == 1 or victim.wounds > 1 or VEHICLE in victim.traits:
            deal_wound(game, victim, attacker, how)
            continue
        if not any(ask_rules(Rule.absorbs, game, victim, attacker, how)):
            kill(game, victim, verb="")
        game.tell_rules(Rule.harmed, victim.id, attacker)
    count = len(squad_now(game.state, keys))
    if len(squad) > max(1, count):
        fate = f"loses {counted(len(squad) - count, 'model')}" if count else "is wiped out"
        game.note(
            f"{name_of(squad)} {fate}",
            f"{count} left" if count else "",
            squad[0].side,
            actor=unit_key(squad[0]),
        )
    return len(squad) - count


def holds_its_nerve(game: Game, squad: Squad, check: str, purpose: str) -> bool:
    """A Command check, on the best in the unit."""

    checking = roll_by(squad[0], check, f"{name_of(squad)} checks {purpose}")
    return passes_check(game, checking, max(nerve_of(game.state, model) for model in squad))


@task("check_morale")
def check_morale(game: Game, unit: list[str]) -> None:
    squad = squad_now(game.state, unit)
    is_steadfast = all(STEADFAST & {*model.traits} for model in squad)
    if not game.state.clock.quick_rules or is_steadfast or is_falling_back(squad):
        return
    if not holds_its_nerve(game, squad, "morale", "its morale"):
        mark_squad(game, squad, FALLING_BACK, text=f"{name_of(squad)} breaks, and will fall back")


@task("try_to_rally")
def try_to_rally(game: Game, unit: list[str]) -> None:
    squad = squad_now(game.state, unit)
    if squad and holds_its_nerve(game, squad, "rally", "to rally"):
        mark_squad(game, squad, FALLING_BACK, False, f"{name_of(squad)} rallies")
