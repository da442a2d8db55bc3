"""What a squadron can attack or do where it stands, and what each is worth."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battlemap.model.forces.ships import ship_of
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
from battlemap.rules.rulesets.fleet.gunnery import FIRE, LONGEST_RANGE, hull_left, volleys_at
from battlemap.rules.rulesets.fleet.odds import capture_chance, damage_odds
from battlemap.rules.rulesets.fleet.squadrons import name_of
from battlemap.solo.fleet.appraisal import Appraisal
from battlemap.solo.player import Decision

MARINE = 4.0
"""What it is worth to keep an assault point for another day."""


class AttackPlan(NamedTuple):
    worth: float
    decision: Decision
    target: Model | Marker | None = None


def _near(view: State, squadron: Sequence[Model], inches: float) -> Iterator[Model]:
    for enemy in view.enemies_of(squadron[0]):
        if any(math.dist(m.at, enemy.at) < inches + m.base.reach + enemy.base.reach for m in squadron):
            yield enemy


def _gunfire(view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[AttackPlan]:
    for enemy in _near(view, squadron, LONGEST_RANGE):
        if volleys := volleys_at(view, squadron, enemy):
            ship, dice = ship_of(enemy), tuple(volley.dice for volley in volleys)
            odds = damage_odds(dice, ship.dr, ship.cr, hull_left(enemy))
            worth = sum(
                chance * appraisal.worth_of_damage(enemy, lost) for lost, chance in enumerate(odds) if lost
            )
            hope = f"{odds[-1]:.0%} to destroy" if odds[-1] >= 0.3 else f"{1 - odds[0]:.0%} to damage"
            reason = f"{name_of(squadron)}: {hope} {enemy.title}"
            yield AttackPlan(worth, Decision(Attack(squadron[0].id, enemy.id, FIRE), reason), enemy)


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


def attack_plans(view: State, squadron: list[Model], appraisal: Appraisal) -> list[AttackPlan]:
    """Those worth taking, the best first."""
    found = (
        chance
        for kind in (_gunfire, _boardings, _for_the_mission)
        for chance in kind(view, squadron, appraisal)
    )
    return sorted((chance for chance in found if chance.worth > 0.01), key=lambda chance: -chance.worth)
