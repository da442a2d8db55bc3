"""Picks a squadron's courses, a model at a time, by what each would bring to bear and where it would lead."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain

import numpy as np
import shapely

from battlemap.geometry.arrays import Floats, Points
from battlemap.geometry.plane import bearing, polar
from battlemap.geometry.ranges import nearest_points
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.courses import ABOUT, RUN, Course, Pose, fan, poses
from battlemap.rules.rulesets.fleet.obstacles import SeaRoom, element_in, pose_of
from battlemap.rules.rulesets.fleet.sailing import end_of, may_come_about, way_left, way_owed
from battlemap.rules.rulesets.fleet.steering import steer
from battlemap.solo.fleet.appraisal import is_crippled, price_of
from battlemap.solo.fleet.course_scores import CourseScores, Outlook, Pools
from battlemap.solo.fleet.goal_assignment import PATIENCE, Job
from battlemap.solo.fleet.nav_grid import nav_grid_for
from battlemap.solo.goals import is_at

FOLLOWING = 0.8
"""The share of a model's fire that each of its squadron yet to be placed is expected to add."""
DASH = 0.12
"""The share of a model's cost that it is worth to be a turn nearer the enemy."""
HORIZON = 10.0
"""The turns of sailing beyond which no target is worth more than another."""
_AHEAD = RUN + 4 * np.exp(1j * np.radians([-45, 0, 45]))
_SHORE_RISKS = np.array([0.12, 0.02, 0.02, 0.02])
"""As shares of its cost: of being boxed in, and of each way `_AHEAD` being closed."""


@dataclass(frozen=True)
class Skill:
    """How a level weighs a position."""

    gunnery: float = 1.0
    """For what its guns and marines could do there."""
    caution: float = 0.5
    """For what the enemy's guns could do to a crippled model there. With none, it closes like any other."""
    is_thorough: bool = False
    """Whether it weighs half turns and last turns too, which makes about sixty courses for twenty."""
    seeks_prizes: bool = False
    """Whether it steers for a boarding, and does not just take one that offers."""
    looks_ahead: bool = False
    """Whether it picks the squadron with most to gain, hits those yet to act, and may fire first."""


@dataclass(frozen=True)
class CoursePlan:
    """A model's chosen course."""

    course: Course
    attack: float
    """What the squadron's attacks are expected to be worth after it."""
    gain: float
    """How much better the whole is than firing from where it is and then taking its best course."""
    arrives: bool
    pools: Pools


@lru_cache(maxsize=128)
def _ends(courses: tuple[Course, ...]) -> tuple[Points, Points]:
    ends = [poses(Pose((0, 0), 0), course)[-1] for course in courses]
    return np.array([complex(*end.at) for end in ends]), np.exp(1j * np.radians([end.facing for end in ends]))


class CoursePlanner:
    def __init__(self, scores: CourseScores, skill: Skill) -> None:
        self.scores, self.view, self.skill = scores, scores.view, skill
        self.jobs = scores.appraisal.jobs

    def _to_the_goal(self, room: SeaRoom, job: Job) -> Course:
        """No spread of courses would happen to end touching an edge or a shore."""
        model, aim = room.model, nearest_points(room.model.figure, job.goal.place)[1]
        return steer(self.view, room, [polar(aim, bearing(model.at, aim), RUN + model.base.length)])

    def _shore_risk(self, model: Model, places: Points, headings: Points) -> Floats:
        """The cost of heading for a shore or an edge."""
        grid, bows = nav_grid_for(self.view.scene.field, element_in(self.view, model)), model.base.length / 2
        closed = ~grid.is_open(places[:, None] + headings[:, None] * np.append(bows + RUN, _AHEAD + bows / 2))
        return np.asarray(price_of(model) * (closed @ _SHORE_RISKS))

    def _remoteness(self, model: Model, outlook: Outlook) -> Floats:
        """The cost of being out of the fight, or heading away from it."""
        if not outlook.gaps.size:
            return np.zeros(len(outlook.places))
        turns = np.maximum(outlook.gaps + 3 * (1 - outlook.ways.real) - 8, 0) / max(model.move, 1)
        nearness = (self.scores.keenness * (HORIZON - turns)).max(axis=1)
        return np.asarray(-DASH * price_of(model) * nearness)

    def _progress(self, model: Model, job: Job, places: Points, headings: Points) -> Floats:
        here, ahead = (job.way_from(self.view, model, at) for at in (places, places + RUN * headings))
        turns = (here + 1.5 * np.clip(RUN + ahead - here, 0, 2 * RUN)) / max(model.move, 1)
        return np.asarray(job.worth * 0.8 * PATIENCE**turns)

    def _arrivals(self, model: Model, job: Job, places: Points) -> Floats:
        reach = 0.0 if job.goal.is_inside else job.goal.within + model.base.width / 2
        return np.asarray(
            shapely.distance(job.place, shapely.points(places.real, places.imag)) <= reach, float
        )

    def _courses(self, room: SeaRoom) -> tuple[tuple[Course, ...], ...]:
        """Staying put comes first, and any course made for its goal last."""
        model, inches = room.model, way_left(self.view, room.model)
        spread = fan(inches, self.skill.is_thorough) + ABOUT * may_come_about(self.view, room)
        job = self.jobs.get(model.id)
        return ((),), spread, (self._to_the_goal(room, job) if job and inches else (),)

    def plan(
        self, room: SeaRoom, pooled: Pools, to_follow: int, station: complex | None = None
    ) -> CoursePlan:
        """`pooled` is what those already placed bring to bear, and `station` where they would like it."""
        model, scores, skill = room.model, self.scores, self.skill
        lots, bow = self._courses(room), np.exp(1j * np.radians(model.facing))
        courses = [course for lot in lots for course in lot]
        shifts, turns = (
            np.concatenate(each) for each in zip(*(_ends(lot) for lot in lots if lot), strict=True)
        )
        places, headings = complex(*model.at) + bow * shifts, bow * turns
        outlook, strength = scores.outlook(model, places, headings), 1 + FOLLOWING * to_follow
        own = scores.pools(model, outlook) | (scores.boarders(model, outlook) if skill.seeks_prizes else {})
        pools = pooled | {name: dice * strength + pooled.get(name, 0) for name, dice in own.items()}
        attack = scores.attack_worth(pools, len(courses))
        future = min(1.0, scores.appraisal.turns_to_come)
        shore_risk = future * self._shore_risk(model, places, headings)
        arrives = np.zeros(len(courses))
        if skill.caution and is_crippled(model):
            position = -skill.caution * scores.danger(model, outlook)
        else:
            position = -future * self._remoteness(model, outlook)
        if job := self.jobs.get(model.id):
            arrives = self._arrivals(model, job, places)
            arrives[-1] = is_at(end_of(self.view, model, courses[-1]), job.goal)
            progress = future * self._progress(model, job, places, headings)
            position = position / 2 + np.maximum(arrives * job.worth, progress)
            shore_risk *= (job.goal.action != "leave") + 0.3 * (1 - arrives)
        if station is not None:
            position -= 0.004 * price_of(model) * np.abs(places - station)
        position -= shore_risk
        merit = skill.gunnery * attack / strength + position
        must_move = way_owed(self.view, model) > 0
        ranked = np.argsort(-merit, kind="stable").tolist()
        allowed = (n for n in ranked if (room.allows(courses[n]) if courses[n] else not must_move))
        best = next(allowed, 0)
        if job and future:  # A hull that noses up to a shore on its way loses turns in backing off.
            onward = (n for n in chain([best], allowed) if arrives[n] or not room.is_embayed(courses[n]))
            best = next(onward, best)
        gain = merit[best] - attack[0] / strength - position.max()
        placed = pooled | {name: dice[best : best + 1] + pooled.get(name, 0) for name, dice in own.items()}
        return CoursePlan(courses[best], float(attack[best]), float(gain), bool(arrives[best]), placed)

    def first_plan(self, squadron: Sequence[Model]) -> CoursePlan:
        """A quick measure of what the whole squadron could do."""
        return self.plan(self._room(squadron[0], [mate.id for mate in squadron]), {}, len(squadron) - 1)

    def _room(self, model: Model, moving: Sequence[str]) -> SeaRoom:
        return SeaRoom(self.view, model, moving, way_left(self.view, model) + RUN)

    def plans(self, squadron: Sequence[Model]) -> dict[str, CoursePlan]:
        """Each keeps clear of where the earlier will be, and of where the later are now."""
        chosen: dict[str, CoursePlan] = {}
        berths: list[tuple[Model, Pose]] = []
        pooled: Pools = {}
        for index, model in enumerate(squadron):
            room = self._room(model, list(chosen))
            room.reserve(berths)
            station = complex(*berths[-1][1].at) if berths else None
            chosen[model.id] = plan = self.plan(room, pooled, len(squadron) - index - 1, station)
            berths.append((model, poses(pose_of(model), plan.course)[-1]))
            pooled = plan.pools
        return chosen
