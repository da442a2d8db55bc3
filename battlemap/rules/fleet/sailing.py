"""Moving under the turning rule: one model, a squadron as one, and the drift of those that are left."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from battlemap.geometry.plane import CONTACT, EPSILON, Point, bearing, length_of, offset, shifted
from battlemap.geometry.ranges import overlaps
from battlemap.model.events import Moved
from battlemap.model.lengths import LONGEST, spell_length
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.activation import activate, inches_left, leave, note_activation, offers_to, speed_of
from battlemap.rules.book import first_of
from battlemap.rules.fleet.courses import (
    ABOUT,
    HELM,
    RUN,
    Course,
    Leg,
    Pose,
    course_to,
    facing_towards,
    fan,
    is_coming_about,
    length,
    obeys_helm,
    poses,
    swing,
)
from battlemap.rules.fleet.squadrons import name_of, squadron_of
from battlemap.rules.fleet.waters import EDGE, SeaRoom, element_in, pose_of
from battlemap.rules.game import Game
from battlemap.rules.referee import Refusal
from battlemap.rules.rule import Rule

TURNING_RULE = f"It goes ahead, and may turn up to {HELM:g}° after each {spell_length(RUN)}"


def way_left(state: State, model: Model) -> float:
    """The inches that it may still move."""
    return 0.0 if element_in(state, model) == "fortification" else inches_left(state, model)


def way_owed(state: State, model: Model) -> float:
    """The inches that it must still move."""
    if element_in(state, model) not in ("naval", "flyer") or model.from_scenario:
        return 0.0
    owed = min(RUN, speed_of(state, model)) - state.clock.activation(model.id).moved
    return owed if owed > EPSILON else 0.0


def placed_at(state: State, model: Model, pose: Pose) -> Model:
    """A copy of the model there, on whatever ground or roof is under it."""
    at = round(pose.at[0], 6), round(pose.at[1], 6)
    there = model.model_copy(update={"at": at, "facing": round(pose.facing, 6) % 360, "level": 0.0})
    if element_in(state, model) == "naval":
        return there
    return there.model_copy(update={"level": max(state.scene.field.levels.at(there.figure), default=0.0)})


def end_of(state: State, model: Model, course: Course) -> Model:
    return placed_at(state, model, poses(pose_of(model), course)[-1])


def may_come_about(state: State, room: SeaRoom) -> bool:
    is_fresh = not state.clock.activation(room.model.id).moved and way_left(state, room.model) > 0
    return is_fresh and room.is_boxed_in


def _nearest(room: SeaRoom, courses: Iterable[Course], wanted: Pose) -> Course | None:
    def miss(course: Course) -> float:
        at, facing = poses(pose_of(room.model), course)[-1]
        return math.dist(at, wanted.at) + abs(swing(facing, wanted.facing)) / 30

    return next(filter(room.allows, sorted(courses, key=miss)), None)


def steer(state: State, model: Model, stops: Sequence[Point], facing: float | None = None) -> Course:
    """The most of a course for those stops that the model may take, with its squadron out of the way."""
    mates = [mate.id for mate in squadron_of(state, model) if way_left(state, mate)]
    return steer_in(state, SeaRoom(state, model, mates, way_left(state, model)), stops, facing)


def steer_in(state: State, room: SeaRoom, stops: Sequence[Point], facing: float | None = None) -> Course:
    model, start = room.model, pose_of(room.model)
    wanted = course_to(start, stops, way_left(state, model), way_owed(state, model))
    course = room.as_far_as_clear(wanted)
    turn = swing(model.facing, bearing(model.at, stops[-1]))
    if course != wanted and length(course) < RUN and abs(turn) > HELM / 2 and may_come_about(state, room):
        return _nearest(room, ABOUT, Pose(model.at, model.facing + turn)) or course
    turned = course if facing is None else facing_towards(start, course, facing)
    return turned if room.allows(turned) else course


def _keeping_station(state: State, room: SeaRoom, leader: Model, lead: Course) -> Course:
    model, start, end = room.model, pose_of(room.model), poses(pose_of(leader), lead)[-1]
    inches, wanted = way_left(state, model), Pose(shifted(model.at, offset(leader.at, end.at)), end.facing)
    if math.dist(model.at, leader.at) > 3 * (model.base.reach + RUN):  # A straggler closes up.
        wanted = Pose(end.at, end.facing)
    elif abs(swing(model.facing, leader.facing)) < 1 and length(lead) <= inches + EPSILON:
        if obeys_helm(lead) and room.allows(lead):
            return lead
        if room.struck(lead) == EDGE and abs(swing(model.facing, end.facing)) < HELM and obeys_helm(lead):
            return room.as_far_as_clear(lead)
    direct = facing_towards(start, course_to(start, [wanted.at], inches, way_owed(state, model)), end.facing)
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


def _objection_to_course(state: State, room: SeaRoom, course: Course) -> str:
    model, inches = room.model, length(course)
    if element_in(state, model) == "fortification":
        return f"{model.title} is a fortification, and never moves"
    if is_coming_about(course):
        if not may_come_about(state, room):
            return f"{model.title} is not boxed in. {TURNING_RULE}"
    elif not obeys_helm(course):
        return f"{model.title} cannot turn so tightly. {TURNING_RULE}"
    elif inches > way_left(state, model) + EPSILON:
        whole = spell_length(state.clock.activation(model.id).moved + inches, places=2)
        return f"{whole} is more than Move {spell_length(speed_of(state, model))}"
    elif inches < way_owed(state, model) - EPSILON and room.allows((Leg(inches + CONTACT),)):
        return f"{model.title} must go at least {spell_length(RUN)} ahead"
    struck = room.struck(course)
    return struck and f"{struck} is in the way of {model.title}"


def _go(game: Game, model: Model, course: Course, text: str) -> None:
    end, done = end_of(game.state, model, course), game.state.clock.activation(model.id)
    corners = (pose.at for pose in poses(pose_of(model), course)[:-1])
    path = (*((round(x, 3), round(y, 3)) for x, y in corners), end.at)
    spent = max(RUN, speed_of(game.state, model)) if is_coming_about(course) else length(course)
    note_activation(game, model, moved=done.moved + spent)
    game.record(Moved(id=model.id, path=path, facing=end.facing, level=end.level, side=model.side, text=text))
    game.tell_rules(Rule.moved, model.id, path)
    for rule in game.rules:
        rule.on_the_way(game, model, path)


def drift(game: Game, models: Iterable[Model]) -> None:
    """Those that have not made their least move go straight ahead, as far as they have room."""
    owing = [model for model in models if way_owed(game.state, model)]
    # The foremost go first, to make room for those astern.
    for key in [model.id for model in sorted(owing, key=_how_far_astern)]:
        if isinstance(model := game.state.things.get(key), Model):
            owed = way_owed(game.state, model)
            course = SeaRoom(game.state, model, reach=owed).as_far_as_clear((Leg(owed),))
            if length(course) > CONTACT:
                _go(game, model, course, f"{model.title} drifts {spell_length(length(course))}")


def _how_far_astern(model: Model) -> float:
    radians = math.radians(model.facing)
    return -model.at[0] * math.cos(radians) - model.at[1] * math.sin(radians)


@dataclass(frozen=True)
class Sail:
    """Models of one squadron each follow a course, all at once. `steer` and `in_company` plan these."""

    courses: Mapping[str, Course]
    leaving: bool = False
    """Whether those that end at an edge by which they may leave the table do so."""

    def carry_out(self, game: Game) -> None:
        courses = {key: tuple(Leg(*leg) for leg in course) for key, course in self.courses.items() if course}
        if not all(abs(number) <= LONGEST for course in courses.values() for leg in course for number in leg):
            raise Refusal("That is not a course on the table")
        if not courses:
            raise Refusal("There is no room to move that way")
        activate(game, game.model(next(iter(courses))))
        state, models = game.state, [game.model(key) for key in courses]
        if not {*courses} <= {mate.id for mate in squadron_of(state, models[0])}:
            raise Refusal("Only the models of one squadron move together")
        ends = [end_of(state, model, courses[model.id]) for model in models]
        for model, end in zip(models, ends, strict=True):
            course = courses[model.id]
            room = SeaRoom(state, model, reach=length(course) + RUN)
            objections = (rule.objection_to_move(state, model, end, False) for rule in game.rules)
            if reason := _objection_to_course(state, room, course) or first_of(objections):
                game.object(reason)
        lead, is_one = courses[models[0].id], len(models) == 1 or not models[0].unit
        how = (
            f"come{'s' * is_one} about"
            if is_coming_about(lead)
            else f"move{'s' * is_one} {spell_length(length(lead))}"
        )
        for model in models:
            _go(game, model, courses[model.id], f"{name_of(models)} {how}" * (model is models[0]))
        for model in (game.model(key) for key in courses if key in game.state.things):
            require_berth(game.state, model)
            offers = offers_to(game.state, model) if self.leaving else ()
            if way_out := next((o for o in offers if o.action == leave.__name__ and not o.objection), None):
                game.later(way_out.task, model.id, *filter(None, [way_out.target]))


def require_berth(state: State, model: Model) -> None:
    """Not even an overruling puts a hull off the table, or on another."""
    figure = model.figure
    if not state.scene.field.open_ground.is_on_table(figure):
        raise Refusal(f"{model.title} would be off the table")
    for other in state.models:
        if other.id != model.id and overlaps(figure, other.figure):
            raise Refusal(f"{model.title} would overlap {other.title}")


def _course_for(game: Game, model: Model, stops: Sequence[Point]) -> tuple[Course, bool]:
    """The course to the last stop, and whether that lies over an edge by which the model may leave."""
    if not all(abs(number) <= LONGEST for stop in stops for number in stop):
        raise Refusal(f"{stops[-1]} is not a place on the table")
    state, start = game.state, pose_of(model)
    course = course_to(start, stops, max(way_left(state, model), math.dist(model.at, stops[-1])) + 8 * RUN)
    room = SeaRoom(state, model)
    if room.struck(course) == EDGE:
        to_edge = room.as_far_as_clear(course)
        if any(offer.action == leave.__name__ for offer in offers_to(state, end_of(state, model, to_edge))):
            return to_edge or (Leg(EPSILON / 10),), True
    is_missed = math.dist(poses(start, course)[-1].at, stops[-1]) > CONTACT
    if is_missed or length(course) > max(way_left(state, model), length_of([model.at, *stops]) + 2 * RUN):
        if may_come_about(state, room):
            return steer_in(state, room, stops), False
        turn = swing(model.facing, bearing(model.at, stops[-1]))
        course = Leg(0.0, turn), Leg(math.dist(model.at, stops[-1]))  # For the referee to object to.
    return course, False


def move_one(game: Game, model: Model | str, stops: Sequence[Point]) -> None:
    activate(game, game.model(model))
    course, is_leaving = _course_for(game, game.model(model), stops)
    Sail({game.model(model).id: course}, is_leaving).carry_out(game)


@dataclass(frozen=True)
class MoveSquadron:
    """The model steers for a place, as far as it can, and the rest of its squadron keep station on it."""

    model: Model | str
    to: Point
    via: Sequence[Point] = ()
    facing: float | None = None
    """For a last turn, if the course has earned one."""

    def carry_out(self, game: Game) -> None:
        if not all(abs(number) <= LONGEST for stop in (*self.via, self.to) for number in stop):
            raise Refusal(f"{self.to} is not a place on the table")
        activate(game, game.model(self.model))
        state, model = game.state, game.model(self.model)
        courses = in_company(state, model, steer(state, model, [*self.via, self.to], self.facing))
        Sail(courses, leaving=state.scene.table.nearest(self.to) != tuple(self.to)).carry_out(game)
