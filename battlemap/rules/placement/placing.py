"""Asking a side to put a model or a marker down, and finding it a place if that is left to the referee."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import TypeVar, cast

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import CONTACT, EPSILON, Point, bearing, between
from battlemap.geometry.ranges import distance, is_partly_in, overlaps
from battlemap.model.dice import compass
from battlemap.model.english import joined
from battlemap.model.frozen import Side
from battlemap.model.game.events import Placed, Tag
from battlemap.model.game.questions import Choice, Question, Reply
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.deployment import Zone
from battlemap.model.scenarios.words.wording import inches
from battlemap.rules.engine.dispatch import all_answers, first_answer, first_of
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.placement.best_spots import best_spots
from battlemap.rules.table.map_features import zones_named, zones_of

T = TypeVar("T", Model, Marker)

SKY = 1000.0
"""The level nearest to this is the highest."""


def zone_names(zones: Sequence[Zone]) -> str:
    names = joined(list(dict.fromkeys(f"“{zone.name}”" for zone in zones)), "or")
    return f"{'the' if len(zones) == 1 else 'a'} zone marked {names}"


def legal_area(state: State, question: Question) -> BaseGeometry:
    """Where the question lets a whole base go."""
    zones = [zone.region for zone in zones_named(state, question.zones)]
    area = shapely.union_all(zones) if zones else state.scene.table.region
    if question.area:
        area = area.intersection(shapely.Polygon(question.area))
    circles = [shapely.Point(at).buffer(radius, quad_segs=24) for at, radius in question.keep_out]
    return area.difference(shapely.union_all(circles))


def clears_ground(state: State, token: Model | Marker) -> bool:
    """The scenario's vehicles and scenery stand on the table itself, and other terrain makes way."""
    if isinstance(token, Model) or state.scene.terms is None:
        return token.from_scenario
    return any(plan.terrain for plan in state.scene.terms.markers if plan.kind == token.kind)


def required_facing(state: State, side: Side) -> float | None:
    arrows = state.scene.deployment.facing if state.scene.deployment else ()
    return next((arrow.angle for arrow in arrows if arrow.side in (None, side)), None)


def _heading(state: State, model: Model, at: Point) -> float:
    """Towards the middle. Hulls in one zone all head one way, and from the middle make for their exit."""
    plan, aim = state.scene.deployment, state.scene.table.centre
    if (required := required_facing(state, model.side)) is not None:
        return required
    if plan and model.base.shape == "rect":
        homes = (z.region for z in zones_of(state.scene, model.side) if shapely.intersects_xy(z.region, *at))
        at = next(((home.centroid.x, home.centroid.y) for home in homes), at)
        exits = (edge for edge in plan.edges if edge.kind == "exit" and edge.side == model.side)
        aim = next((between(edge.start, edge.end) for edge in exits), aim)
    return round(bearing(at, aim) / 90) * 90.0 % 360


def standing_at(
    state: State, token: T, at: Point, facing: float | None = None, level: float | None = None
) -> T:
    """The token on the table there: on the level nearest to that given, and by default facing the middle."""
    figure = state.scene.field.standing(replace(token.figure, at=at, level=level or 0.0))
    level = 0.0 if clears_ground(state, token) or figure.level == SKY else figure.level
    changes: dict[str, object] = {"at": at, "level": level, "state": "table"}
    if isinstance(token, Model):
        if facing is None:
            facing = token.facing if token.from_scenario else _heading(state, token, at)
        changes["facing"] = facing
    return token.model_copy(update=changes)


def impossibility(state: State, token: Model | Marker) -> str:
    """What no overruling can get round."""
    if not state.scene.field.open_ground.is_on_table(token.figure):
        return f"{token.title} would be off the table"
    others = (other for other in state.models if isinstance(token, Model) and other.id != token.id)
    figure = token.figure
    near = (other for other in others if math.dist(other.at, token.at) <= figure.reach + other.base.reach)
    return first_of(
        f"{token.title} would overlap {each.title}" for each in near if overlaps(figure, each.figure)
    )


def _too_close(state: State, at: Point, radius: float, short: float) -> str:
    """A circle to keep out of is a neighbour's base, and the gap that must be left round it."""
    other = next((each for each in state.tokens if each.state == "table" and each.at == at), None)
    if other is None:
        return "That is too close to what is already there"
    apart = radius - other.figure.base.reach
    amount = f"{inches(short)} " if short <= apart + EPSILON else ""
    return f"That is {amount}too close to {other.title}" + (
        f": they must be {inches(apart)} apart" if apart > EPSILON else ""
    )


def objection_to_place(state: State, question: Question, token: Model | Marker) -> str:
    zones, figure = zones_named(state, question.zones), token.figure
    is_vehicle = isinstance(token, Model) and token.from_scenario and token.id in token.traits
    if zones and not any(
        is_partly_in(figure, zone.region) if is_vehicle else zone.contains(figure) for zone in zones
    ):
        return f"{token.title if is_vehicle else 'The whole base'} must be in {zone_names(zones)}"
    required = required_facing(state, token.side) if isinstance(token, Model) and zones else None
    if (
        required is not None
        and not token.from_scenario
        and abs((figure.facing - required + 180) % 360 - 180) > 1
    ):
        return f"{token.title} must face {compass(round(required))}"
    if question.area and distance(figure, shapely.Polygon(question.area)) > CONTACT:
        return f"{token.title} must be at least partly in the lit area"
    for at, radius in question.keep_out:
        if (gap := distance(figure, shapely.Point(at))) < radius - EPSILON:
            return _too_close(state, at, radius, radius - gap)
    if not clears_ground(state, token) and (
        part := state.scene.field.levels.obstruction(replace(figure, height=token.height or 1))
    ):
        return f"{part.name} is in the way"
    return first_answer(Rule.objection_to_placing, state, token) or ""


def put_down(game: Game, token: Model | Marker, who: Side | None, verb: str = "", detail: str = "") -> None:
    text, tag = f"{token.title} {verb or 'is placed'}", None if verb or detail else Tag.DEPLOYED
    game.record(Placed(thing=token, side=who, text=text, detail=detail, tag=tag))
    if isinstance(token, Marker) or not token.from_scenario:
        game.tell_rules(Rule.placed, token.id)


@dataclass(frozen=True)
class Placing:
    """One turn at placing something."""

    who: Side
    what: str
    detail: str = ""
    zones: Sequence[str] = ()
    keep_out: Sequence[tuple[Point, float]] = ()
    stop: str = ""
    """If the side may place nothing, what that choice is called."""
    is_secret: bool = False
    area: Sequence[Point] = ()
    """An outline that some of the base must be in, in place of zones."""
    is_on_top: bool = False
    """Whether it stands on the highest level at its place."""
    suggest: Callable[[Model | Marker], Iterable[Point]] = lambda _: ()
    """Places for the referee to try first."""
    facing: Callable[[Point], float | None] = lambda _: None
    """The way that the referee faces a model there, if not towards the middle."""
    settle: Callable[[Model | Marker], Model | Marker] = lambda token: token
    """Draws a token to where it must be, from near enough."""

    def question(self, tokens: Sequence[Model | Marker]) -> Question:
        return Question(
            kind="place",
            who=self.who,
            what=self.what,
            detail=self.detail,
            about=tuple(token.id for token in tokens),
            zones=tuple(self.zones),
            area=tuple(self.area),
            keep_out=tuple(self.keep_out),
            choices=(Choice(id="stop", label=self.stop),) if self.stop else (),
            is_secret=self.is_secret,
        )

    def ask(self, game: Game, tokens: Sequence[T], objection: Callable[[T], str] = lambda _: "") -> T | None:
        """Asks for one of the tokens, and puts it on the table. None if the side stops, or none has room.

        The referee takes the first of them that has room.
        """
        by_id, question = {token.id: token for token in tokens}, self.question(tokens)

        def wanted(reply: Reply) -> T | None:
            if reply.choice not in by_id or reply.at is None:
                return None
            return self._stood(game.state, by_id[reply.choice], reply.at, reply.facing, reply.level)

        def fault(token: T | None) -> str:
            return objection(token) or objection_to_place(game.state, question, token) if token else ""

        reply = game.ask(question, lambda reply: fault(wanted(reply)))
        token = self._find_place(game, question, tokens, fault) if reply.is_left_to_referee else wanted(reply)
        if token is None:
            return None
        if reason := impossibility(game.state, token):
            raise Refusal(reason)
        put_down(game, token, self.who)
        return token

    def _stood(
        self, state: State, token: T, at: Point, facing: float | None = None, level: float | None = None
    ) -> T:
        return cast(T, self.settle(standing_at(state, token, at, facing, SKY if self.is_on_top else level)))

    def _find_place(
        self, game: Game, question: Question, tokens: Sequence[T], fault: Callable[[T], str]
    ) -> T | None:
        state = game.state
        levels = {zone.level for zone in zones_named(state, question.zones)} or {0.0}
        hopeless = set()

        def spots(token: T) -> Iterator[Point]:
            """Worked out only if nothing that is suggested will do."""
            area = legal_area(state, question)
            yield from best_spots(state, token, area, levels, game.chance("placing", token.id))

        for token in tokens:
            likeness = (token.figure.base, token.height, token.name, getattr(token, "traits", ()))
            if likeness in hopeless:
                continue
            favoured = all_answers(Rule.good_places, state, token)
            for at in chain(self.suggest(token), favoured, spots(token)):
                placed = self._stood(state, token, at, self.facing(at))
                if not (fault(placed) or impossibility(state, placed)):
                    return placed
            hopeless.add(likeness)
        return None
