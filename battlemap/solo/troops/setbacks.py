"""What being shot at costs a unit besides wounds: the rounds that it loses to shock, pins and morale."""

import math
from dataclasses import replace
from typing import NamedTuple

from battlemap.model.rulebooks.effects import Outcome
from battlemap.model.rulebooks.parties import Armament, Party
from battlemap.model.rulebooks.pools import BARE_HANDS
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.solo.troops.units import Unit

ROUTED, IDLED, BARRED, HINDERED = 4.0, 1.5, 0.5, 0.25
"""The rounds that each is reckoned to cost."""


class Setbacks(NamedTuple):
    """In rounds, on average."""

    if_hit: float = 0.0
    per_wound: float = 0.0
    if_a_friend_dies: float = 0.0


def setbacks_of(unit: Unit) -> Setbacks:
    rules = unit.state.scene.book.behaviours
    shock, panic = (_fails(unit, rule.test) if rule else 0.0 for rule in (rules.shock, rules.panic))
    unhurt = _after_losing(unit, 0)
    losses = [wounds for wounds in {1, 2, 3, math.ceil(unit.wounds / 2)} if wounds < unit.wounds]
    rates = [max(0.0, _after_losing(unit, wounds) - unhurt) / wounds for wounds in losses]
    return Setbacks(shock + unhurt, sum(rates) / max(1, len(rates)), IDLED * panic)


def _fails(unit: Unit, test: str | None) -> float:
    return 1 - chance_to_pass(unit.state, [budget.model for budget, _ in unit.kinds], test)


def _after_losing(unit: Unit, wounds: int) -> float:
    """By the rulebook's effects, once it has been hit by a shot."""
    book, model, party = unit.state.scene.book, unit.model, unit.budget.party
    if not (effects := [effect for effect in book.effects if "after-being-attacked" in effect.at]):
        return 0.0
    dead, damage = divmod(wounds + model.damage, max(1, model.wounds))
    whole = Party(book, model, party.marks, starting_models=round(party.fact("starting_models")))
    scope = dict.fromkeys(("melee", "hits_scored", "dice", "ones", "wounds_dealt", "models_killed"), 0) | {
        "model": replace(whole, damage=damage, models=max(1, len(unit.models) - dead)),
        "enemy": whole,
        "weapon": Armament(book, BARE_HANDS),
        "round": unit.state.clock.turn,
        "hits_taken": max(1, wounds),
        "wounds_lost": wounds,
        "models_lost": dead,
    }
    return sum(
        _rounds(unit, effect)
        + _rounds(unit, effect.failed) * _fails(unit, effect.test)
        + sum(_rounds(unit, row) / len(effect.results) for row in effect.results)
        for effect in effects
        if effect.when.holds(scope)
    )


def _rounds(unit: Unit, outcome: Outcome | None) -> float:
    if outcome is None:
        return 0.0
    conditions = unit.state.scene.book.conditions
    gained = (conditions[n] for n in outcome.gain if conditions[n].counts or n not in unit.model.marks)
    lost = sum(IDLED if each.idle else BARRED if each.bars else HINDERED for each in gained)
    return ROUTED if outcome.rout or outcome.withdraw else lost + bool(outcome.stop or outcome.flee)
