"""The player of fleets: it picks a squadron, sails it, and then makes its attacks, the best first."""

import math
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.play.activation import acting, is_ready
from battlemap.rules.rulesets.fleet.courses import RUN, STAY
from battlemap.rules.rulesets.fleet.obstacles import element_in, hull_at, pose_of
from battlemap.rules.rulesets.fleet.sailing import Sail, end_of, has_sailed
from battlemap.rules.rulesets.fleet.squadrons import name_of
from battlemap.rules.table.units import units_among
from battlemap.solo.fleet.appraisal import Appraisal, Points, is_crippled
from battlemap.solo.fleet.attacks import AttackPlan, attack_plans
from battlemap.solo.fleet.course_choice import CoursePlan, CoursePlanner, Skill
from battlemap.solo.fleet.course_scores import CourseScores
from battlemap.solo.fleet.deploying import places_for
from battlemap.solo.player import Decision, Player
from battlemap.solo.questions import answers

SKILLS: dict[Level, Skill] = {
    "easy": Skill(gunnery=0.0, caution=0.0),
    "normal": Skill(),
    "hard": Skill(is_thorough=True, seeks_prizes=True, looks_ahead=True),
}
SURE_GAIN = 10.0
"""Firing before moving must promise this much more."""
WORTH_HURRYING = 60.0
"""With less than this to gain now, a player that looks ahead lets the enemy come nearer first."""


def _range(view: State, squadron: list[Model]) -> float:
    return min((math.dist(m.at, e.at) for m in squadron for e in view.enemies_of(m)), default=0.0)


def _bows_first(squadron: list[Model]) -> list[Model]:
    """So that those astern can take the water that they leave."""
    east, north = math.cos(math.radians(squadron[0].facing)), math.sin(math.radians(squadron[0].facing))
    return sorted(squadron, key=lambda model: -round(model.at[0] * east + model.at[1] * north, 3))


def _is_held_up(planner: CoursePlanner, squadron: list[Model], ready: list[list[Model]]) -> bool:
    """Whether a squadron yet to move lies just ahead of most of it; or within its Move, if it has a goal."""
    view = planner.view

    def on_the_surface(models: list[Model]) -> list[Model]:
        return [model for model in models if element_in(view, model) in ("naval", "land")]

    others = [hull_at(m, pose_of(m)) for each in ready if each is not squadron for m in on_the_surface(each)]
    lanes = [
        hull_at(m, pose_of(m), m.move if m.id in planner.jobs else 2 * RUN) for m in on_the_surface(squadron)
    ]
    return 2 * sum(any(map(lane.meets, others)) for lane in lanes) > len(squadron)


def _waiting(view: State, question: Question) -> list[Model]:
    """Those in reserve that a choice is among. The fastest come on first, so as not to be held up."""
    offered = (view.aside.get(choice.id) for choice in question.choices)
    return [m for m in offered if isinstance(m, Model) and (m.side, m.state) == (question.who, "reserve")]


def _exact_worth(appraisal: Appraisal, squadron: list[Model], plans: dict[str, CoursePlan]) -> float:
    """Of its best attack after those courses, and some of its best on another target."""
    ends = [end_of(appraisal.view, model, plans[model.id].course) for model in squadron]
    there = replace(appraisal.view, things={**appraisal.view.things, **{end.id: end for end in ends}})
    attacks = attack_plans(there, ends, appraisal)
    if not (best := next(attacks, None)):
        return 0.0
    return best.worth + 0.3 * next((attack.worth for attack in attacks if attack.target != best.target), 0.0)


class FleetPlayer:
    def __init__(self, side: Side, skill: Skill) -> None:
        self.side, self.skill = side, skill
        self._points = Points()

    def decisions(self, view: State) -> Iterator[Decision]:
        question, appraisal = view.question, Appraisal(view, self.side, self._points, self.skill.looks_ahead)
        if question and question.kind == "activate":
            yield from self._orders(view, question, appraisal)
            return
        if question and question.kind == "place":
            yield from places_for(view, question)
        elif question and (waiting := _waiting(view, question)):
            yield Decision(Answer(max(waiting, key=lambda model: model.move).id))
        yield from answers(view, self.side)

    def _orders(self, view: State, question: Question, appraisal: Appraisal) -> Iterator[Decision]:
        choices = [choice.id for choice in question.choices]
        if "done" in choices:
            squadron = [model for model in acting(view) if model.side == self.side]
            if squadron and not any(has_sailed(view, model) for model in squadron):
                yield from self._sailing(
                    CoursePlanner(CourseScores(view, appraisal), self.skill), _bows_first(squadron)
                )
            yield from self._attacks(view, squadron, appraisal) if squadron else ()
            yield Decision(Answer("done"))
        elif "bring-on" in choices:
            yield Decision(Answer("bring-on"))
        elif ready := units_among([model for model in view.troops(self.side) if is_ready(view, model)]):
            yield from self._openings(
                CoursePlanner(CourseScores(view, appraisal), self.skill), [*map(_bows_first, ready)]
            )

    def _openings(self, planner: CoursePlanner, ready: list[list[Model]]) -> Iterator[Decision]:
        """The first command of an activation."""
        view, appraisal = planner.view, planner.scores.appraisal
        ready = [squadron for squadron in ready if not _is_held_up(planner, squadron, ready)] or ready
        ready.sort(key=lambda squadron: _range(view, squadron))
        if self.skill.looks_ahead:
            trials = [(planner.first_plan(squadron), squadron) for squadron in ready]
            trial, squadron = max(trials, key=lambda each: each[0].attack)
            if trial.attack < WORTH_HURRYING:
                trial, squadron = trials[-1]
            if trial.gain < -SURE_GAIN:
                yield from self._attacks(view, squadron, appraisal)
            ready.insert(0, squadron)
        for squadron in ready:
            yield from self._sailing(planner, squadron)
            yield Decision(Sail.staying(squadron[0]))

    def _attacks(self, view: State, squadron: list[Model], appraisal: Appraisal) -> Iterator[Decision]:
        def remoteness(attack: AttackPlan) -> float:
            return math.dist(squadron[0].at, attack.target.at) if attack.target else 0.0

        attacks = attack_plans(view, squadron, appraisal)
        return (
            attack.decision for attack in (attacks if self.skill.gunnery else sorted(attacks, key=remoteness))
        )

    def _sailing(self, planner: CoursePlanner, squadron: list[Model]) -> Iterator[Decision]:
        plans = planner.plans(squadron)
        if self.skill.is_thorough and not any(model.id in planner.jobs for model in squadron):
            # The scores are estimates, and the more courses are weighed, the more they flatter the best.
            plain = CoursePlanner(planner.scores, Skill()).plans(squadron)
            plans = max(plain, plans, key=partial(_exact_worth, planner.scores.appraisal, squadron))
        courses = {key: plan.course or STAY for key, plan in plans.items()}
        reason = self._reason(planner, squadron, [*plans.values()])
        is_staying = {*courses.values()} == {STAY}
        yield Decision(Sail(courses), "" if is_staying else f"{name_of(squadron)}: {reason}")

    def _reason(self, planner: CoursePlanner, squadron: list[Model], plans: list[CoursePlan]) -> str:
        job = next(filter(None, (planner.jobs.get(model.id) for model in squadron)), None)
        if job and (job.worth * len(squadron) > plans[-1].attack or any(p.arrives for p in plans)):
            return f"under orders to {job.goal.purpose}"
        if planner.skill.caution and all(map(is_crippled, squadron)):
            return "too badly hurt to close with the enemy"
        return "bringing guns to bear" if plans[-1].attack > 1 else "closing with the enemy"


def player_at(side: Side, level: Level) -> Player:
    return FleetPlayer(side, SKILLS[level])
