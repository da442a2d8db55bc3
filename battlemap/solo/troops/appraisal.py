"""What everything on the table is worth to one side, in army points."""

from collections.abc import Hashable, Iterator
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, cast

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import between
from battlemap.geometry.ranges import Measurable, distance, nearest_points
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.combat.parties import is_in_units, key_of, troops_among
from battlemap.rules.engine.dispatch import all_answers, ask_rules
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.goal_values import is_scored_by_cost, knowing, margin, supposing, turns_left
from battlemap.rules.scoring.score import score
from battlemap.rules.table.conditions import WITHDRAWN
from battlemap.rules.table.units import in_play, unit_key
from battlemap.solo.goals import bounty_on, goals_of, score_of_deaths
from battlemap.solo.troops.units import units_of

FIREPOWER = 0.9
"""What a model may yet do in a fight, as a share of its cost."""
ROUT = 0.6
"""The share of what a rout would score that is reckoned to hang on casualties."""
LEAST_COST = 10.0
"""So that models with no cost are still worth shooting."""
SPOILING = 0.3
"""What it is worth to stand guard over an enemy's goal, as a share of the goal."""
GUARD_RANGE = 7.0
ALARM = 24.0
"""It guards nothing that the enemy is further from than this."""


def occasion(view: State) -> tuple[Hashable, ...]:
    """While this stays the same, an appraisal is good enough to keep."""
    props = (t for t in view.things.values() if isinstance(t, Marker) or getattr(t, "from_scenario", False))
    models = view.models if view.clock.turn else ()
    names = dict.fromkeys(map(unit_key, models)) if is_in_units(view) else (model.id for model in models)
    return view.clock.turn, id(view.scene), *props, *names


class Appraisal:
    def __init__(self, view: State, side: Side, last: "Appraisal | None" = None) -> None:
        """What is slow to work out and slow to change is taken over from the `last`, within a turn."""
        self.side, self.occasion, self._view = side, occasion(view), view
        self.hazards, self.traps = all_answers(Rule.hazards, view, side), all_answers(Rule.traps, view, side)
        self._dawn: Appraisal = last._dawn if last and last.occasion[:2] == self.occasion[:2] else self
        self._worths: dict[tuple[str, ...], float] = {}
        self._scores: dict[tuple[str, ...], float] = {} if self._dawn is self else self._dawn._scores
        self.kept: dict[object, Any] = {} if self._dawn is self else self._dawn.kept
        """For its users, through the turn."""
        self.lasting: dict[object, Any] = last.lasting if last and last.occasion[1] == id(view.scene) else {}
        """And for as long as the scene is the same."""

    def _score(self, *tokens: Model | Marker) -> float:
        """What their deaths would gain the side, in the scenario's points."""
        then = [cast(Model | Marker, self._view.find(token.id)) for token in tokens]
        if (key := tuple(token.id for token in tokens)) not in self._scores:
            self._scores[key] = score_of_deaths(self._view, then, self.side)
        return self._scores[key] + bounty_on(self._view, then, self.side)

    @cached_property
    def _routs(self) -> dict[Side, float]:
        """For each side, how far its leaving the field would swing the score, by each point of its army."""
        if self._dawn is not self:
            return self._dawn._routs
        view, swings = self._view, dict.fromkeys(self._view.scene.sides, 0.0)
        lines = view.scene.terms.scoring if view.scene.terms else ()
        if any("withdrawn" in given.state for line in lines for given in line.given):
            now = margin(view, self.side)
            for side in swings:
                swing = margin(knowing(view, WITHDRAWN.of(side), True), self.side) - now
                army = sum(max(model.cost, LEAST_COST) for model in view.force(side))
                swings[side] = max(0.0, -swing if side == self.side else swing) / max(1.0, army)
        return swings

    @cached_property
    def _goals(self) -> list[Goal]:
        return goals_of(self._view, self.side)

    @cached_property
    def rate(self) -> float:
        """The army points that a point of score is worth.

        Unless the game is scored by cost, all that can be scored is worth at least as much as the armies.
        """
        if self._dawn is not self:
            return self._dawn.rate
        view = self._view
        if is_scored_by_cost(view):
            return 1.0
        units = units_of(view, [model for side in view.scene.sides for model in in_play(view, side)])
        army = sum(max(model.cost, LEAST_COST) for unit in units for model in unit.models)
        stake = _prizes(self._goals) + _prizes(self._unrated)
        stake += sum(abs(self._score(*unit.tokens)) for unit in units)
        return max(1.0, army / stake) if stake else 1.0

    def _rated(self, goals: list[Goal]) -> list[Goal]:
        return [replace(goal, worth=goal.worth * self.rate) for goal in goals] if self.rate > 1 else goals

    @cached_property
    def goals(self) -> list[Goal]:
        return self._rated(self._goals)

    @cached_property
    def errands(self) -> int:
        """While this stays the same, so does the best way to share the goals out."""
        troops = frozenset(key_of(self._view, model) for model in self._view.troops(self.side))
        return hash((troops, *((goal.key, goal.who) for goal in self.goals)))

    @cached_property
    def _own_errands(self) -> dict[str, float]:
        """For each model that has a goal which no other could achieve, the worth of the best."""
        goals = (g for g in (*self.goals, *self._rival_goals) if g.action != "put-down" and not g.is_inside)
        by_worth = sorted(goals, key=lambda goal: goal.worth)
        return {key: goal.worth for goal in by_worth if goal.who and len(goal.who) == 1 for key in goal.who}

    @cached_property
    def _unrated(self) -> list[Goal]:
        """The other sides' goals."""
        return [g for each in self._view.scene.sides if each != self.side for g in goals_of(self._view, each)]

    @cached_property
    def _rival_goals(self) -> list[Goal]:
        return self._rated(self._unrated) if self._dawn is self else self._dawn._rival_goals

    @cached_property
    def is_ahead(self) -> bool:
        if self._dawn is not self:
            return self._dawn.is_ahead
        return self._view.clock.stage == "play" and score(self._view).winner == self.side

    @cached_property
    def posts(self) -> list[Goal]:
        """Goals for those with nothing better to do: the places that the enemy must come to."""
        return list(self._posts()) if self._dawn is self else self._dawn.posts

    def _posts(self) -> Iterator[Goal]:
        stakes: dict[object, Goal] = {}
        for goal in self._rival_goals:
            if not goal.within and not goal.is_inside and all(own.place != goal.place for own in self.goals):
                is_personal = goal.key in stakes and goal.who is not None and len(goal.who) == 1
                worth = goal.worth + (stakes[goal.key].worth / 2 if is_personal else 0)
                stakes[goal.key] = replace(goal, worth=worth)
        enemies = [model.figure for model in self._view.troops() if model.side != self.side]
        for goal in stakes.values():
            nearest = min(enemies, key=partial(distance, goal.place), default=None)
            if goal.action != "leave" and (nearest is None or distance(goal.place, nearest) <= ALARM):
                purpose, place = f"stop any attempt to {goal.purpose}", _approach(goal.place, nearest)
                yield Goal(purpose, place, SPOILING * goal.worth, GUARD_RANGE, takers=3, is_held=True)

    def menace(self, enemy: Model) -> float:
        """A share of the best goal that the enemy model is near, and could achieve for its side."""
        rush = 2 * max(enemy.move, 1)
        goals = (g for g in self._rival_goals if g.who is None or (enemy.id in g.who and len(g.who) > 1))
        return max(
            (g.worth * 0.4 ** (1 + distance(enemy.figure, g.place) / rush) for g in goals), default=0.0
        )

    def _too_soon(self, enemy: Model, prize: float) -> float:
        """What is risked by driving the enemy off while behind, with the side's goals still to do."""
        chance = max(ask_rules(Rule.brink, self._view, enemy), default=0.0)
        if not chance or turns_left(self._view) < 2:
            return 0.0
        behind = -self.rate * margin(supposing(self._view, enemy, state="killed"), self.side)
        in_hand = _prizes(self.goals)
        return (0.15 + chance) * (in_hand + prize) if 0 <= behind < in_hand else 0.0

    def worth(self, *tokens: Model | Marker) -> float:
        """What the side would give to kill them or, if they are its own, to keep them. Below 0, to spare."""
        if (key := tuple(token.id for token in tokens)) not in self._worths:
            is_own = tokens[0].side == self.side
            worth = self.rate * self._score(*tokens) * (-1 if is_own else 1)
            for model in troops_among(tokens):
                rate = FIREPOWER * min(1.0, (turns_left(self._view) - 0.5) / 3)
                rate += ROUT * self.rate * self._routs.get(model.side, 0.0)
                worth += rate * max(model.cost, LEAST_COST) + 0.6 * self._own_errands.get(model.id, 0.0)
                worth -= 0.0 if is_own else self._too_soon(model, worth)
            self._worths[key] = worth
        return self._worths[key]


def _prizes(goals: list[Goal]) -> float:
    """All that they could bring. One that any of several models could do counts once."""
    return sum({(goal.key, goal.is_personal and goal.who): goal.worth for goal in goals}.values())


def _approach(place: Measurable, enemy: Figure | None) -> Measurable:
    """The way from a place half-way to the enemy, so that a guard who is in front of it does not go back."""
    if enemy is None or distance(place, enemy) < GUARD_RANGE:
        return place
    start, end = nearest_points(place, enemy)
    return shapely.LineString([start, between(start, end)])


def appraised(view: State, side: Side, last: Appraisal | None) -> Appraisal:
    return last if last and last.occasion == occasion(view) else Appraisal(view, side, last)
