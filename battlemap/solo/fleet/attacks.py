"""What a squadron can attack or do where it stands, and what each is worth."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from battlemap.model.forces.ships import band_of, guns_of, ship_of
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.attacks import Attack
from battlemap.rules.rulesets.fleet.boarding import (
    BOARD,
    BOARDING_RANGE,
    can_grapple,
    flak_of,
    marines_in,
    marines_of,
    party_for,
)
from battlemap.rules.rulesets.fleet.gunnery import FIRE, hull_left, volleys_at
from battlemap.rules.rulesets.fleet.odds import capture_chance, damage_odds
from battlemap.rules.rulesets.fleet.squadrons import name_of, used_by
from battlemap.solo.fleet.appraisal import Appraisal
from battlemap.solo.player import Decision

MARINE = 4.0
"""What it is worth to keep an assault point for another day."""
LEAST_WORTH = 0.01


class AttackPlan(NamedTuple):
    worth: float
    decision: Decision
    target: Model | Marker | None = None


def _near(view: State, squadron: Sequence[Model], inches: float) -> Iterator[Model]:
    for enemy in view.enemies_of(squadron[0]):
        if any(math.dist(m.at, enemy.at) < inches + m.base.reach + enemy.base.reach for m in squadron):
            yield enemy


def _fire_on(enemy: Model, dice: Iterable[int], appraisal: Appraisal) -> tuple[float, tuple[float, ...]]:
    """What volleys of so many dice are worth, and the odds of each loss."""
    ship = ship_of(enemy)
    odds = damage_odds(tuple(dice), ship.dr, ship.cr, hull_left(enemy))
    losses = ((lost, chance) for lost, chance in enumerate(odds) if lost and chance)
    return sum(chance * appraisal.worth_of_damage(enemy, lost) for lost, chance in losses), odds


def _hopes(view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[tuple[float, Model]]:
    """The most that firing on each enemy could be worth: if every gun bore, and nothing were in the way."""
    guns = [
        (m, gun)
        for m in squadron
        for used in [used_by(view, m)]
        for gun in guns_of(m)
        if gun.name not in used
    ]
    for enemy in view.enemies_of(squadron[0]) if guns else ():
        pools: dict[str, int] = {}
        for model, gun in guns:
            apart = math.dist(model.at, enemy.at)
            nearest = band_of(apart - model.base.reach - enemy.base.reach)
            if nearest <= len(gun.dice):
                dice = max(gun.dice_in(nearest, model.damage), gun.dice_in(band_of(apart), model.damage))
                pools[gun.name] = pools.get(gun.name, 0) + dice
        if any(pools.values()):
            yield _fire_on(enemy, pools.values(), appraisal)[0], enemy


def _gunfire(view: State, squadron: list[Model], enemy: Model, appraisal: Appraisal) -> AttackPlan:
    worth, odds = _fire_on(enemy, (volley.dice for volley in volleys_at(view, squadron, enemy)), appraisal)
    hope = f"{odds[-1]:.0%} to destroy" if odds[-1] >= 0.3 else f"{1 - odds[0]:.0%} to damage"
    reason = f"{name_of(squadron)}: {hope} {enemy.title}"
    return AttackPlan(worth, Decision(Attack(squadron[0].id, enemy.id, FIRE), reason), enemy)


def _boardings(view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[AttackPlan]:
    for enemy in _near(view, squadron, BOARDING_RANGE):
        boarders = marines_in(view, party_for(view, squadron[0], enemy.figure))
        if boarders and can_grapple(squadron[0], enemy):
            defenders, aa = marines_of(view, enemy), flak_of(view, enemy)
            chance, losses = capture_chance(boarders, defenders, aa), min(boarders, aa / 3 + defenders / 2)
            worth = chance * appraisal.worth_of_prize(enemy) - MARINE * losses * appraisal.turns_to_come
            reason = f"{name_of(squadron)}: {chance:.0%} to take {enemy.title} as a prize"
            yield AttackPlan(worth, Decision(Attack(squadron[0].id, enemy.id, BOARD), reason), enemy)


def _for_the_mission(view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[AttackPlan]:
    """The strikes and offers that the scenario's rules add."""

    def purposes(model: Model, action: str, target: str) -> Iterator[tuple[float, str]]:
        for goal in appraisal.goals:
            if goal.action == action and goal.target in ("", target) and model.id in (goal.who or [model.id]):
                yield goal.worth, f"{name_of(squadron)}: to {goal.purpose}"

    leader = squadron[0]
    for strike in (s for s in all_answers(Rule.further_strikes, view, leader) if not s.objection):
        token, attack = view.things.get(strike.target), Attack(leader.id, strike.target, strike.how)
        if best := max(purposes(leader, strike.how, strike.target), default=None):
            yield AttackPlan(best[0] * max(strike.chance, 0.2), Decision(attack, best[1]))
        elif isinstance(token, Marker) and token.wounds and strike.how == FIRE:
            reason = f"{name_of(squadron)}: {strike.chance:.0%} to damage {token.title}"
            yield AttackPlan(strike.chance * appraisal.worth_of_damage(token, 2), Decision(attack, reason))
    for model in squadron:
        for offer in (offer for offer in offers_to(view, model) if not offer.objection):
            if best := max(purposes(model, offer.action, offer.target), default=None):
                yield AttackPlan(best[0], Decision(Act(model.id, offer.action, offer.target), best[1]))


def attack_plans(view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[AttackPlan]:
    """Those worth taking, the best first. Arcs and sight are looked at only when a target may be the next."""
    found = [*_boardings(view, squadron, appraisal), *_for_the_mission(view, squadron, appraisal)]
    hopes = [hope for hope in _hopes(view, squadron, appraisal) if hope[0] > LEAST_WORTH]
    for most, enemy in (*sorted(hopes, key=lambda hope: -hope[0]), (LEAST_WORTH, None)):
        found.sort(key=lambda plan: -plan.worth)
        while found and found[0].worth >= most:
            yield found.pop(0)
        if enemy:
            found.append(_gunfire(view, squadron, enemy, appraisal))
