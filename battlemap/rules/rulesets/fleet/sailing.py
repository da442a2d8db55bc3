"""Following a course under the turning rule, and the drift of those that are given none."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from battlemap.geometry.plane import CONTACT, EPSILON
from battlemap.geometry.ranges import overlaps
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import LONGEST, spell_length
from battlemap.rules.engine.attempts import Moving
from battlemap.rules.engine.dispatch import notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.turn import objection_to, speed_of
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import activate, inches_left, leave, note_activation, offers_to
from battlemap.rules.rulesets.fleet.courses import (
    HELM,
    RUN,
    STAY,
    Course,
    Leg,
    Pose,
    continued,
    is_coming_about,
    length,
    obeys_helm,
    poses,
)
from battlemap.rules.rulesets.fleet.obstacles import SeaRoom, element_in, pose_of
from battlemap.rules.rulesets.fleet.squadrons import actor_of, name_of, squadron_of, verb_ending

LAST_LEG = Fact[Sequence[float]]("leg", (0,))
"""By model: the turn, and then the inches and the turn of the helm."""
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


def _last_leg(state: State, model: Model) -> Leg:
    turn, *leg = state.fact(LAST_LEG.of(model.id))
    return Leg(*leg) if leg and turn == state.clock.turn else Leg(0.0)


def has_sailed(state: State, model: Model) -> bool:
    """Whether it has been given a course this turn, if only to stay."""
    return state.fact(LAST_LEG.of(model.id))[0] == state.clock.turn


def run_made(state: State, model: Model) -> float:
    """How far it has gone straight ahead in this activation, since it last turned."""
    last = _last_leg(state, model)
    return 0.0 if last.turn else last.inches


def _is_by_the_helm(state: State, model: Model, course: Course) -> bool:
    return obeys_helm(continued(_last_leg(state, model), course))


def way_out(state: State, model: Model) -> Offer | None:
    """The offer by which it may leave the table from where it is."""
    return next((o for o in offers_to(state, model) if o.task is leave and not o.objection), None)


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


def _objection_to_course(state: State, room: SeaRoom, course: Course) -> str:
    model, inches = room.model, length(course)
    if course == STAY:
        return ""
    if element_in(state, model) == "fortification":
        return f"{model.title} is a fortification, and never moves"
    if not _is_by_the_helm(state, model, course):
        if not (is_coming_about(course) and may_come_about(state, room)):
            return f"{model.title} cannot turn there. {TURNING_RULE}"
    elif inches > way_left(state, model) + EPSILON:
        whole = spell_length(state.clock.activation(model.id).moved + inches, places=2)
        return f"{whole} is more than Move {spell_length(speed_of(state, model))}"
    elif inches < way_owed(state, model) - EPSILON and room.allows((Leg(inches + CONTACT),)):
        return f"{model.title} must go at least {spell_length(RUN)} ahead"
    struck = room.struck(course)
    return struck and f"{struck} is in the way of {model.title}"


def _go(game: Game, model: Model, course: Course, text: str, actor: str | None = None) -> None:
    end, done = end_of(game.state, model, course), game.state.clock.activation(model.id)
    corners = (pose.at for pose in poses(pose_of(model), course)[:-1])
    path = (*corners, end.at)
    is_about = is_coming_about(course) and not _is_by_the_helm(game.state, model, course)
    spent = max(RUN, speed_of(game.state, model)) if is_about else length(course)
    note_activation(game, model, moved=done.moved + spent)
    game.remember(LAST_LEG.of(model.id), [game.turn, *continued(_last_leg(game.state, model), course)[-1]])
    game.shift(model, path, end.level, text, facing=end.facing, actor=actor)
    game.tell_rules(Rule.moved, model.id, path)
    notify(Rule.on_the_way, game, model, path)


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
    """Models of one squadron each follow a course, all at once. `steering` finds such courses."""

    courses: Mapping[str, Course]
    leaving: bool = False
    """Whether those that end at an edge by which they may leave the table do so."""

    @classmethod
    def staying(cls, model: Model) -> Self:
        """Activates it without moving. A ship will still drift."""
        return cls({model.id: STAY})

    def carry_out(self, game: Game) -> None:
        courses = {key: tuple(Leg(*leg) for leg in course) for key, course in self.courses.items() if course}
        if not all(abs(number) <= LONGEST for course in courses.values() for leg in course for number in leg):
            raise Refusal("That is not a course on the table")
        if self.leaving:  # One that is already at the edge has no way to go.
            courses = {key: courses.get(key, STAY) for key in self.courses}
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
            if reason := _objection_to_course(state, room, course) or objection_to(state, Moving(model, end)):
                game.object(reason)
        text = _wording(state, models, max(courses.values(), key=length))
        for model in models:
            _go(game, model, courses[model.id], text if model is models[0] else "", actor_of(models))
        for model in (game.model(key) for key in courses if key in game.state.things):
            _require_berth(game.state, model)
            if self.leaving and (offer := way_out(game.state, model)):
                game.later(offer.task, model.id, *filter(None, [offer.target]))


def _wording(state: State, models: list[Model], course: Course) -> str:
    who, ending = name_of(models), verb_ending(models)
    if is_coming_about(course) and not _is_by_the_helm(state, models[0], course):
        return f"{who} come{ending} about"
    if course == STAY:
        return f"{who} hold{ending} position"
    turn = sum(leg.turn for leg in course)
    turning = (
        f"turn{ending} {abs(turn):.0f}° to {'port' if turn > 0 else 'starboard'}" if abs(turn) >= 0.5 else ""
    )
    going = f"move{ending} {spell_length(length(course))}" if length(course) > 0 or not turning else ""
    return f"{who} {' and '.join(filter(None, [going, turning]))}"


def _require_berth(state: State, model: Model) -> None:
    """Not even an overruling puts a hull off the table, or on another."""
    figure = model.figure
    if not state.scene.field.open_ground.is_on_table(figure):
        raise Refusal(f"{model.title} would be off the table")
    for other in state.models:
        if other.id != model.id and overlaps(figure, other.figure):
            raise Refusal(f"{model.title} would overlap {other.title}")
