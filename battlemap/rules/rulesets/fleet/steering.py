"""Finding courses: to a place for one model, and for the rest of its squadron to keep station."""

import math
from collections.abc import Iterable, Sequence

from battlemap.geometry.plane import CONTACT, EPSILON, Point, bearing, length_of, offset, polar, shifted
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import LONGEST
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import activate
from battlemap.rules.rulesets.fleet.courses import (
    ABOUT,
    HELM,
    RUN,
    Course,
    Leg,
    Pose,
    continued,
    course_to,
    facing_towards,
    fan,
    is_coming_about,
    length,
    obeys_helm,
    poses,
    swing,
)
from battlemap.rules.rulesets.fleet.obstacles import EDGE, SeaRoom, pose_of
from battlemap.rules.rulesets.fleet.sailing import (
    Sail,
    end_of,
    may_come_about,
    run_made,
    way_left,
    way_out,
    way_owed,
)
from battlemap.rules.rulesets.fleet.squadrons import squadron_of


def _nearest(room: SeaRoom, courses: Iterable[Course], wanted: Pose) -> Course | None:
    def miss(course: Course) -> float:
        at, facing = poses(pose_of(room.model), course)[-1]
        return math.dist(at, wanted.at) + abs(swing(facing, wanted.facing)) / 30

    return next(filter(room.allows, sorted(courses, key=miss)), None)


def steer(state: State, room: SeaRoom, stops: Sequence[Point], facing: float | None = None) -> Course:
    """As much of a course for those stops as the model has room for."""
    model, start = room.model, pose_of(room.model)
    wanted = course_to(start, stops, way_left(state, model), way_owed(state, model), run_made(state, model))
    course = room.as_far_as_clear(wanted)
    turn = swing(model.facing, bearing(model.at, stops[-1]))
    if abs(turn) > HELM / 2 and may_come_about(state, room):
        return _nearest(room, ABOUT, Pose(model.at, model.facing + turn)) or course
    turned = course if facing is None else facing_towards(start, course, facing)
    return turned if room.allows(turned) else course


def _keeping_station(state: State, room: SeaRoom, leader: Model, lead: Course) -> Course:
    model, start, end = room.model, pose_of(room.model), poses(pose_of(leader), lead)[-1]
    inches, wanted = way_left(state, model), Pose(shifted(model.at, offset(leader.at, end.at)), end.facing)
    if math.dist(model.at, leader.at) > 3 * (model.base.reach + RUN):  # A straggler closes up.
        wanted = Pose(end.at, end.facing)
    elif abs(swing(model.facing, leader.facing)) < 1 and length(lead) <= inches + EPSILON:
        is_allowed = obeys_helm(continued(Leg(run_made(state, model)), lead))
        if is_allowed and length(lead) >= way_owed(state, model) - EPSILON and room.allows(lead):
            return lead
    direct = course_to(start, [wanted.at], inches, way_owed(state, model), run_made(state, model))
    direct = facing_towards(start, direct, end.facing)
    course = _nearest(room, (direct, *fan(inches)), wanted)
    if course is None and may_come_about(state, room):
        course = _nearest(room, ABOUT, wanted)
    return course or ()


def in_company(state: State, leader: Model, lead: Course) -> dict[str, Course]:
    """That course, and one for each of the squadron that keeps its station as nearly as it can."""
    mates = [mate for mate in squadron_of(state, leader)[1:] if way_left(state, mate) > EPSILON]
    while True:
        moving = [leader.id, *(mate.id for mate in mates)]
        lead = SeaRoom(state, leader, moving, length(lead)).as_far_as_clear(lead)
        courses, berths = {leader.id: lead}, [(leader, poses(pose_of(leader), lead)[-1])]
        for mate in mates if lead else ():
            room = SeaRoom(state, mate, moving, way_left(state, mate))
            room.reserve(berths)
            courses[mate.id] = _keeping_station(state, room, leader, lead)
            if not courses[mate.id]:  # It stays, so the rest must plan round it.
                mates.remove(mate)
                break
            berths.append((mate, poses(pose_of(mate), courses[mate.id])[-1]))
        else:
            return courses


def courses_for(
    state: State, model: Model, stops: Sequence[Point], facing: float | None = None, *, is_alone: bool = False
) -> dict[str, Course]:
    """The model steers for the stops, and its squadron keeps station, or makes for the same exit."""
    mates = [
        mate for mate in squadron_of(state, model)[1:] if way_left(state, mate) > EPSILON and not is_alone
    ]
    room = SeaRoom(state, model, [mate.id for mate in mates], way_left(state, model))
    lead = steer(state, room, stops, facing)
    if state.scene.table.nearest(stops[-1]) != tuple(stops[-1]) and way_out(
        state, end_of(state, model, lead)
    ):
        return _making_off(state, [model, *mates], stops)
    return in_company(state, model, lead) if mates else {model.id: lead}


def _making_off(state: State, models: Sequence[Model], stops: Sequence[Point]) -> dict[str, Course]:
    leader, courses = models[0], dict[str, Course]()
    berths: list[tuple[Model, Pose]] = []
    for model in models:
        room = SeaRoom(state, model, list(courses), way_left(state, model))
        room.reserve(berths)
        abreast = [shifted(stop, offset(leader.at, model.at)) for stop in stops]
        abreast[-1] = polar(
            abreast[-1],
            bearing([model.at, *abreast][-2], abreast[-1]),
            way_left(state, model) * (model is not leader),
        )
        courses[model.id] = steer(state, room, abreast)
        berths.append((model, poses(pose_of(model), courses[model.id])[-1]))
    return courses


def _course_for(game: Game, model: Model, stops: Sequence[Point]) -> tuple[Course, bool]:
    """The course to the last stop, and whether that lies over an edge by which the model may leave."""
    state, start = game.state, pose_of(model)
    inches = max(way_left(state, model), length_of([model.at, *stops])) + 8 * RUN
    course, room = course_to(start, stops, inches, run=run_made(state, model)), SeaRoom(state, model)
    if room.struck(course) == EDGE:
        to_edge = room.as_far_as_clear(course)
        if way_out(state, end_of(state, model, to_edge)):
            return to_edge, True
    if not room.allows(course) and is_coming_about(about := steer(state, room, stops)):
        return about, False
    is_missed = math.dist(poses(start, course)[-1].at, stops[-1]) > CONTACT
    if is_missed or length(course) > max(way_left(state, model), length_of([model.at, *stops]) + 2 * RUN):
        turn = swing(model.facing, bearing(model.at, stops[-1]))
        course = Leg(0.0, turn), Leg(math.dist(model.at, stops[-1]))  # For the referee to object to.
    return course, False


def move_one(game: Game, model: Model | str, stops: Sequence[Point]) -> None:
    if not all(abs(number) <= LONGEST for stop in stops for number in stop):
        raise Refusal(f"{stops[-1]} is not a place on the table")
    activate(game, game.model(model))
    course, is_leaving = _course_for(game, game.model(model), stops)
    Sail({game.model(model).id: course}, is_leaving).carry_out(game)
