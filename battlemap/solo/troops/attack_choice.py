"""What the attacks on offer to a unit are worth, and what a condition costs it in later rounds."""

import math
from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.geometry.ranges import distance, is_within
from battlemap.model.rulebooks.turns import Action
from battlemap.rules.combat.charging import charge
from battlemap.rules.combat.checks import chance_to_pass
from battlemap.rules.combat.parties import is_in_units
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.attacks import Attack
from battlemap.rules.scoring.goal_values import turns_left
from battlemap.solo.player import Decision
from battlemap.solo.troops.goal_assignment import Job
from battlemap.solo.troops.routine_actions import likely_targets, open_strikes
from battlemap.solo.troops.situation import MOST_FOES, Foe, Situation
from battlemap.solo.troops.units import Unit

TARGETS_WEIGHED = (2, 4)
"""By a unit: without foresight, and with it."""
IN_THE_FIGHT = 0.8
"""The share of each unit that a charge is reckoned to bring to blows."""
ROUNDS_AHEAD = 1.5
"""For how many a lasting condition is reckoned with."""


class Blow(NamedTuple):
    worth: float
    action: Action
    decision: Decision
    target: str
    """Its title."""
    aimed_at: str
    foe: Foe | None = None
    is_charge: bool = False
    arrives: float = 1.0


def _foes_by_id(situation: Situation) -> dict[str, Foe]:
    return {token.id: foe for foe in situation.foes for token in foe.unit.tokens}


def _blow(situation: Situation, unit: Unit, strike: Strike, foe: Foe | None) -> Blow:
    """A blast that strays also counts for whoever else is under it."""
    view, action = situation.view, situation.book.actions_by_id[strike.action]
    target = foe.unit.title if foe else view.find(strike.target).title
    odds = (
        f"{strike.chance:.0%} to wound"
        if not foe or foe.unit.wounds == 1
        else f"{strike.wounds:.1f} wounds to expect"
    )
    decision = Decision(
        Attack(unit.models[0].id, strike.target, strike.how), f"{unit.title} picks {target}, with {odds}"
    )
    if foe is None:
        return Blow(strike.chance, action, decision, target, strike.target)
    gap = min(distance(model.figure, token.figure) for model in unit.models for token in foe.unit.tokens)
    is_close, is_charge = situation.tables.is_close(action), strike.task is charge
    arrives = float(situation.gets_home(unit, action, np.array([gap]))[0]) if action.move else 1.0
    dealt, taken, hits = situation.tables.exchange(action, unit, foe.unit, 0 if is_close else gap)
    worth = float(foe.harm(np.array(strike.wounds), np.array(hits * (dealt > 0 and not is_close))))
    worth -= arrives * taken * situation.worth(unit) / unit.wounds
    blast = next((weapon.blast for weapon in unit.model.arms if weapon.name == strike.weapon), 0)
    for other in view.troops() if blast and situation.book.attack_of(action.action).scatter else ():
        if other.id != strike.target and is_within(other.figure, shapely.Point(foe.unit.token.at), blast / 2):
            worth += (
                strike.chance
                * situation.appraisal.worth(other)
                * (-1.5 if other.side == unit.model.side else 1)
            )
    worth *= IN_THE_FIGHT if is_charge and unit.models[1:] else 1
    return Blow(worth, action, decision, target, strike.target, foe, is_charge, arrives)


def _strikes(situation: Situation, unit: Unit) -> Iterator[Strike]:
    """Of a unit, or in a crowd, only those on the most promising targets."""
    if not is_in_units(situation.view) and len(situation.foes) <= MOST_FOES + 8:
        return iter(open_strikes(unit))
    foes, tables = _foes_by_id(situation), situation.tables

    def promise(target: tuple[Unit, str, float]) -> float:
        if (foe := foes.get(target[1])) is None:
            return -math.inf
        away, reach = target[2], max(2 * unit.model.move, unit.stride)
        return foe.worth * max(
            tables.of(action, unit, foe.unit).in_the_open(0 if tables.is_close(action) else away).dealt
            * (not tables.is_close(action) or max(0, 1 - 0.5 * away / max(reach, 1)))
            for action in unit.attacks
        )

    targets = sorted(likely_targets(unit)[:MOST_FOES], key=promise, reverse=True)
    found = filter(None, (open_strikes(unit, nearest) for _, nearest, _ in targets))
    return chain.from_iterable(islice(found, TARGETS_WEIGHED[situation.skill.foresight]))


def best_blows(
    situation: Situation, unit: Unit, before: Unit | None = None, found: list[Blow] | None = None
) -> list[Blow]:
    """The best with each action, and every charge, the best first. None does more harm than good.

    If it could make all the same attacks `before`, only the best target `found` then is looked at again.
    """
    if False not in unit.attacks.values() and not any(situation.tables.is_close(a) for a in unit.attacks):
        return []
    if before and unit.attacks.keys() <= before.attacks.keys():
        strikes = (strike for blow in (found or [])[:1] for strike in open_strikes(unit, blow.aimed_at))
    else:
        strikes = (strike for strike in _strikes(situation, unit))
    foes, best = _foes_by_id(situation), dict[object, Blow]()
    blows = (_blow(situation, unit, strike, foes.get(strike.target)) for strike in strikes if strike.action)
    for blow in sorted(blows, key=lambda blow: -blow.worth):
        if blow.worth > 0:
            best.setdefault((blow.action.action, blow.is_charge and blow.foe), blow)
    return [*best.values()]


def _fitness(situation: Situation, unit: Unit, job: Job | None) -> float:
    """What it could do with a round, if it passes any test that would stop it."""
    tables, foes = (
        situation.tables,
        [f for f in situation.foes_near(complex(*unit.model.at)) if f.unit.models],
    )
    attacks = [
        np.mean([tables.of(action, unit, foe.unit).in_the_open(inches).dealt * foe.worth for foe in foes])
        for action in (unit.attacks if foes else ())
        for inches in [0 if tables.is_close(action) else unit.model.reach / 2]
    ]
    going = (job.merit if job else situation.skill.hunger * situation.worth(unit)) / 2
    fitness = max(attacks, default=0.0) + going * bool(unit.gaits)
    for effect in situation.book.effects:
        is_a_hurdle = effect.at == ("activation",) and effect.failed and effect.failed.stop
        if is_a_hurdle and effect.when.holds(unit.budget.scope):
            fitness *= chance_to_pass(unit.state, [unit.model], effect.test)
    return float(fitness)


def gain_in_fitness(situation: Situation, unit: Unit, then: Unit, job: Job | None) -> float:
    """In the rounds to come, from the conditions that it would have `then`."""
    if unit.model.marks == then.model.marks:
        return 0.0
    before, after = (_fitness(situation, each.next_round(), job) for each in (unit, then))
    return (after - before) * min(ROUNDS_AHEAD, turns_left(situation.view) - 1)
