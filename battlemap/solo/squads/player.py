"""The player that weighs each unit's options: `normal` and `hard`."""

import math
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from battlemap.geometry.arrays import Floats, best_apart
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.commands import Together
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.offers_and_attacks import Strike
from battlemap.rules.play.activation import Forgo, GiveOrder, acting
from battlemap.rules.play.attacks import Attack
from battlemap.rules.table.units import COHERENCY
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import FALLING_BACK, name_of, wounds_left
from battlemap.solo.activating import stepping_aside
from battlemap.solo.goals import goals_of
from battlemap.solo.house_odds import CHARGE, HOUSE, SHOOT, wounds_in_a_fight
from battlemap.solo.player import Decision, Plan, Player, best_first
from battlemap.solo.skirmish.action_choice import LOCKED_ON, RUNNERS_UP
from battlemap.solo.skirmish.level_settings import HARD, NORMAL, Skill
from battlemap.solo.skirmish.narrow_gaps import FREEDOM, is_off_the_grid, ways_out
from battlemap.solo.squads.easy_player import EasySquadsPlayer
from battlemap.solo.squads.place_scores import PlaceScores, Unit, units_in
from battlemap.solo.squads.routine_actions import (
    Places,
    is_fresh,
    likely_targets,
    open_strikes,
    replies,
    squads_to_play,
)

UNITS_WEIGHED = 3
"""With foresight. Without it, the unit nearest to the enemy always goes next."""
TARGETS_WEIGHED = (2, 4)
"""Without foresight, and with it."""
IN_THE_FIGHT = 0.8
"""The share of each unit that a charge is reckoned to bring to blows."""


class SquadsPlayer:
    def __init__(self, side: Side, skill: Skill) -> None:
        self.side, self.skill = side, skill
        self._goals: tuple[object, list[Goal]] = None, []

    def decisions(self, view: State) -> Iterator[Decision]:
        if not (view.question and view.question.kind == "activate"):
            yield from replies(view, self.side)
            return
        if squads := squads_to_play(view, self.side):
            go = _Go(view, self.side, self.skill, self._goals_in(view))
            yield from go.carry_on(squads[0][0].id) if acting(view) else go.begin({s[0].id for s in squads})
        yield from stepping_aside(view, self.side)

    def _goals_in(self, view: State) -> list[Goal]:
        """They are slow to work out, and change little unless a unit breaks or rallies."""
        broken = {model.unit for model in view.force(self.side) if FALLING_BACK in model.marks}
        occasion = id(view.scene), broken, view.clock.turn * self.skill.foresight
        if self._goals[0] != occasion:
            self._goals = occasion, goals_of(view, self.side)
        return self._goals[1]


class _Go:
    def __init__(self, view: State, side: Side, skill: Skill, goals: list[Goal]) -> None:
        self.view, self.skill, self.goals, self.units = view, skill, goals, units_in(view)
        self.foes = [unit for unit in self.units if unit.model.side != side]

    def _unit_of(self, key: str) -> Unit | None:
        return next((unit for unit in self.units if any(model.id == key for model in unit.squad)), None)

    def begin(self, firsts: set[str]) -> Iterator[Decision]:
        def danger(unit: Unit) -> float:
            return min((math.dist(unit.model.at, foe.model.at) for foe in self.foes), default=0)

        ready = sorted((unit for unit in self.units if unit.squad[0].id in firsts), key=danger)
        plans = [
            plan for own in ready[: UNITS_WEIGHED if self.skill.foresight else 1] for plan in self._plans(own)
        ]
        yield from best_first(plans)

    def carry_on(self, key: str) -> Iterator[Decision]:
        if (own := self._unit_of(key)) is None:
            return
        done = self.view.clock.activation(key)
        if not (done.has_acted or done.rushed):
            yield from best_first([plan for plan, _ in self._attacks(own) if plan.worth > 0])
        elif is_fresh(self.view, own.squad) and done.order != "lock-fire" and not own.is_engaged:
            scores = PlaceScores(self.view, own, self.units, self.goals, self.skill)
            values = scores.worth(False)
            yield from best_first([p for p in self._marches(scores, values, values[0], False) if p.worth > 0])

    def _plans(self, own: Unit) -> Iterator[Plan]:
        """Gains are over standing still and doing nothing."""
        key, name, attacks = own.model.id, name_of(own.squad), list(self._attacks(own))
        yield from (plan for plan, strike in attacks if strike.how != SHOOT)
        yield Plan(0.0, Decision(Forgo(key)))
        if own.is_engaged:
            return
        scores = PlaceScores(self.view, own, self.units, self.goals, self.skill)
        walking = scores.worth(False)
        for plan, strike in attacks:
            if strike.how == SHOOT:
                locked = Together(
                    [GiveOrder(key, "lock-fire"), Attack(own.squad[0].id, strike.target, strike.how)]
                )
                yield Plan(plan.worth * LOCKED_ON, Decision(locked, f"{name} stands and takes aim"))
                yield Plan(plan.worth + walking.max() - walking[0], plan.decision)
        yield from self._marches(scores, walking + scores.shot, walking[0], False, will_shoot=True)
        yield from self._marches(scores, scores.worth(True), walking[0], True)
        yield from self._ways_out(own, scores.places)
        if any(foe.model.id not in self.view.clock.activations for foe in self.foes):
            yield Plan(0.1 * own.wound, Decision(GiveOrder(key, "overwatch"), f"{name} waits for the enemy"))

    def _ways_out(self, own: Unit, places: Places) -> Iterator[Plan]:
        if is_off_the_grid(places.grid, places.model):
            reason = f"{name_of(own.squad)} makes for more open ground"
            for end, cost in ways_out(self.view, places.grid, places.model, places.rush):
                march = March(places.model.id, end.at, rush=cost > places.walk)
                yield Plan(FREEDOM * own.wound * wounds_left(own.squad), Decision(march, reason))

    def _attacks(self, own: Unit) -> Iterator[tuple[Plan, Strike]]:
        def promise(target: tuple[Model, float]) -> float:
            foe, away = self._unit_of(target[0].id), target[1]
            if foe is None or (own.is_engaged and away <= COHERENCY):
                return math.inf
            wounds = 0.0 if foe.is_engaged else float(own.wounds_on(foe, np.array([away]), 0)[0])
            return foe.wound * (
                wounds + wounds_in_a_fight(own.squad, foe.squad, 0) * (away < 2 * own.model.move)
            )

        targets = sorted(likely_targets(self.view, own.squad), key=promise, reverse=True)
        found = filter(None, (open_strikes(self.view, own.squad, target) for target, _ in targets))
        for strike in chain.from_iterable(islice(found, TARGETS_WEIGHED[self.skill.foresight])):
            if foe := self._unit_of(strike.target):
                reason = f"{name_of(own.squad)} can do most harm to {name_of(foe.squad)}"
                decision = Decision(Attack(own.squad[0].id, strike.target, strike.how), reason)
                yield Plan(self._worth_of(own, foe, strike), decision), strike

    def _worth_of(self, own: Unit, foe: Unit, strike: Strike) -> float:
        if strike.how == SHOOT:
            wounds = strike.wounds
            return min(wounds, wounds_left(foe.squad)) * foe.wound
        dealt = wounds_in_a_fight(own.squad, foe.squad, HOUSE.charge * (strike.how == CHARGE))
        taken = wounds_in_a_fight(foe.squad, own.squad, 0)
        return IN_THE_FIGHT * (min(dealt, wounds_left(foe.squad)) * foe.wound - taken * own.wound)

    def _marches(
        self, scores: PlaceScores, values: Floats, standing: float, is_rush: bool, will_shoot: bool = False
    ) -> Iterator[Plan]:
        places = scores.places
        for best in best_apart(np.append(-np.inf, values[1:]), places.at, 2, RUNNERS_UP):
            aims = [scores.goal] if scores.pull[best] > scores.pull[0] else []
            if will_shoot and scores.shot[best]:
                aims.append(f"get a shot at {name_of(scores.foes[scores.target[best]].squad)}")
            verb = "hurries" if is_rush else "moves"
            reason = f"{name_of(scores.own.squad)} {verb} to {' and to '.join(aims) or 'be safer'}"
            yield Plan(float(values[best] - standing), Decision(places.march_to(best, is_rush), reason))


def player_at(side: Side, level: Level) -> Player:
    return (
        EasySquadsPlayer(side) if level == "easy" else SquadsPlayer(side, HARD if level == "hard" else NORMAL)
    )
