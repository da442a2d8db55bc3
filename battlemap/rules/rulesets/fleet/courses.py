"""The turning rule: a hull goes ahead, and may turn up to 45° after each 2″. It knows no table."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from battlemap.geometry.plane import EPSILON, Point, bearing, polar

RUN = 2.0
"""The inches ahead that earn a turn, and the least that a ship or a flyer moves."""
HELM = 45.0
SWING = 90.0
"""How far a model that is boxed in may turn."""


class Pose(NamedTuple):
    at: Point
    facing: float


class Leg(NamedTuple):
    """So far ahead, and then a turn to port. A turn to starboard is negative."""

    inches: float
    turn: float = 0.0


Course = tuple[Leg, ...]
STAY: Course = (Leg(0.0),)


def swing(facing: float, towards: float) -> float:
    """The shorter turn from one heading to another."""
    return (towards - facing + 180) % 360 - 180


def length(course: Course) -> float:
    return sum(abs(leg.inches) for leg in course)


def poses(start: Pose, course: Course) -> list[Pose]:
    """The start, and the end of each leg."""
    passed = [start]
    for inches, turn in course:
        at, facing = passed[-1]
        passed.append(Pose(polar(at, facing, inches), (facing + turn) % 360))
    return passed


def cut(course: Course, inches: float) -> Course:
    """Its first so many inches."""
    for index, leg in enumerate(course):
        if leg.inches > inches + 1e-9:
            return (*course[:index], Leg(inches)) if inches > 1e-9 else course[:index]
        inches -= leg.inches
    return course


def obeys_helm(course: Course) -> bool:
    run = 0.0
    for inches, turn in course:
        run += inches
        if inches < 0 or abs(turn) > HELM + 1e-6 or (turn and run < RUN - EPSILON):
            return False
        run = 0.0 if turn else run
    return True


def continued(last: Leg, course: Course) -> Course:
    """The last leg of an earlier move, and then the course. Two turns in one place are one turn."""
    first, *rest = course
    if first.inches == 0 or (first.inches > 0 and not last.turn):
        return Leg(last.inches + first.inches, last.turn + first.turn), *rest
    return last, *course


def is_coming_about(course: Course) -> bool:
    """Whether it is the move of a model that is boxed in: a little astern, and a swing."""
    return len(course) == 1 and -RUN <= course[0].inches <= 0 and abs(course[0].turn) <= SWING


def facing_towards(start: Pose, course: Course, facing: float) -> Course:
    """With a last turn as near to that heading as the rule allows."""
    if not course or course[-1].inches < RUN - EPSILON:
        return course
    turn = swing(poses(start, course)[-2].facing, facing)
    return (*course[:-1], Leg(course[-1].inches, max(-HELM, min(HELM, turn))))


def _pursuit(start: Pose, course: Course, aim: Point, inches: float) -> Iterator[Course]:
    """Ever longer courses that steer for a point, each ending as near to it as its last leg comes."""
    legs = list(course) or [Leg(0.0)]
    while True:
        at, facing = poses(start, tuple(legs))[-1]
        run, spare = legs[-1].inches, inches - length(tuple(legs))
        turn = swing(facing, bearing(at, aim))
        if run >= RUN - 1e-9 and abs(turn) > 1e-6 and math.dist(at, aim) > EPSILON:
            legs[-1:] = Leg(run, max(-HELM, min(HELM, turn))), Leg(0.0)
            continue
        ahead = math.dist(at, aim) * math.cos(math.radians(turn))
        is_on_course = abs(turn) <= 1e-6 or math.dist(at, aim) <= EPSILON
        most = spare if is_on_course else min(spare, RUN - run)
        last = run + max(0.0, min(ahead, most))
        yield (*legs[:-1], Leg(last)) if last > 1e-9 else tuple(legs[:-1])
        if is_on_course or spare <= most + 1e-9:
            return
        legs[-1] = Leg(run + most)


def course_to(
    start: Pose, stops: Sequence[Point], inches: float, least: float = 0.0, run: float = 0.0
) -> Course:
    """The course that steers for each stop in turn, and comes as near to the last as so many inches allow.

    `run` is how far the hull has already gone since it last turned.
    """
    start = Pose(polar(start.at, start.facing, -run), start.facing)
    course: Course = (Leg(run),) if run else ()
    for stop in stops:
        if course and course[-1].turn:
            course = (*course, Leg(0.0))
        tries = _pursuit(start, course, stop, inches + run)
        misses = {each: math.dist(poses(start, each)[-1].at, stop) for each in tries}
        # A long loop round is not worth a last half inch, unless it arrives.
        nearest = min(misses, key=lambda c: misses[c] + (misses[c] > EPSILON) * (0.1 + length(c) / 20))
        is_far_astern = misses[nearest] > 2 * RUN and length(nearest) <= length(course) + RUN
        course = [*misses][-1] if is_far_astern else nearest
    if course:
        course = (Leg(max(0.0, course[0].inches - run), course[0].turn), *course[1:])
    least = min(least, inches)
    if length(course) < max(least - 1e-9, EPSILON):
        return (Leg(least),) if least else ()
    return course


@lru_cache(maxsize=256)
def fan(inches: float, is_fine: bool = True) -> tuple[Course, ...]:
    """A spread of the courses that so many inches allow: slow and fast, straight on and hard over."""
    if inches < RUN:
        return ((Leg(inches),),) if inches > EPSILON else ()
    courses: list[Course] = []
    for far in sorted({RUN, inches, *(RUN * n for n in (2, 3, 4.5)[:: 2 - is_fine] if RUN * n < inches - 1)}):
        turns = [
            0,
            *([HELM / 2] if is_fine else []),
            *(HELM * n for n in range(1, min(4, int(far / RUN)) + 1)),
        ]
        for whole in (way * turn for turn in turns for way in (1, -1)):
            count = math.ceil(abs(whole) / HELM)
            legs, rest = (Leg(RUN, whole / max(1, count)),) * count, far - RUN * count
            lasts = (0.0, HELM, -HELM) if rest >= RUN and (is_fine or not whole) else (0.0,)
            courses += [(*legs, Leg(rest, last)) if rest > EPSILON else legs for last in lasts]
    return tuple(dict.fromkeys(courses))


ABOUT: tuple[Course, ...] = tuple(
    (Leg(-astern, turn),)
    for astern in (0.0, 1.0, RUN)
    for turn in (SWING, -SWING, HELM, -HELM, 0.0)
    if astern or turn
)
"""Some ways of coming about."""
