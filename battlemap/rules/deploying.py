"""Asking a side to put a model or a marker down, and finding it a place if that is left to the referee."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from random import Random
from typing import TypeVar

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, Point, bearing
from battlemap.geometry.ranges import distance, overlaps
from battlemap.model.clauses import joined
from battlemap.model.deployment import Zone
from battlemap.model.events import Placed
from battlemap.model.frozen import Side
from battlemap.model.lengths import spell_length
from battlemap.model.questions import Choice, Question, Reply
from battlemap.model.state import State
from battlemap.model.things import Marker, Model
from battlemap.rules.book import first_of, rules_in
from battlemap.rules.game import Game
from battlemap.rules.referee import Refusal
from battlemap.rules.rule import Rule

T = TypeVar("T", Model, Marker)

TRIES = 600
ELBOW_ROOM = 0.5


def zones_named(state: State, names: Sequence[str]) -> list[Zone]:
    return (
        [zone for zone in state.scene.deployment.zones if zone.id in names] if state.scene.deployment else []
    )


def legal_area(state: State, question: Question) -> BaseGeometry:
    """Where the question lets a whole base go."""
    zones = [zone.region for zone in zones_named(state, question.zones)]
    area = shapely.union_all(zones) if zones else state.scene.table.region
    circles = [shapely.Point(at).buffer(radius, quad_segs=24) for at, radius in question.keep_out]
    return area.difference(shapely.union_all(circles))


def standing_at(
    state: State, token: T, at: Point, facing: float | None = None, level: float | None = None
) -> T:
    """The token on the table there: on the level nearest to that given, and by default facing the middle."""
    figure = state.scene.field.standing(replace(token.figure, at=at, level=level or 0.0))
    changes: dict[str, object] = {"at": at, "level": figure.level, "state": "table"}
    if isinstance(token, Model):
        changes["facing"] = (
            round(bearing(at, state.scene.table.centre) / 90) * 90.0 % 360 if facing is None else facing
        )
    return token.model_copy(update=changes)


def impossibility(state: State, token: Model | Marker) -> str:
    """What no overruling can get round."""
    if not state.scene.field.open_ground.is_on_table(token.figure):
        return f"{token.title} would be off the table"
    others = (other for other in state.models if isinstance(token, Model) and other.id != token.id)
    return first_of(
        f"{token.title} would overlap {other.title}"
        for other in others
        if overlaps(token.figure, other.figure)
    )


def objection_to_place(state: State, question: Question, token: Model | Marker) -> str:
    zones = zones_named(state, question.zones)
    if zones and not any(zone.contains(token.figure) for zone in zones):
        return f"The whole base must be in {joined(list(dict.fromkeys(f'“{z.name}”' for z in zones)), 'or')}"
    for at, radius in question.keep_out:
        if (gap := distance(token.figure, shapely.Point(at))) < radius - EPSILON:
            return f"That is {spell_length(radius - gap, places=2)} too close to what is already there"
    if part := state.scene.field.levels.obstruction(replace(token.figure, height=token.height or 1)):
        return f"{part.name} is in the way"
    return first_of(rule.objection_to_placing(state, token) for rule in rules_in(state))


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

    def ask(self, game: Game, tokens: Sequence[T], objection: Callable[[T], str] = lambda _: "") -> T | None:
        """Asks for one of the tokens, and puts it on the table. None if the side stops, or none has room."""
        by_id = {token.id: token for token in tokens}
        question = Question(
            kind="place",
            who=self.who,
            what=self.what,
            detail=self.detail,
            about=tuple(by_id),
            zones=tuple(self.zones),
            keep_out=tuple(self.keep_out),
            choices=(Choice(id="stop", label=self.stop),) if self.stop else (),
            is_secret=self.is_secret,
        )

        def wanted(reply: Reply) -> T | None:
            if reply.choice not in by_id or reply.at is None:
                return None
            return standing_at(game.state, by_id[reply.choice], reply.at, reply.facing, reply.level)

        def fault(token: T | None) -> str:
            return objection_to_place(game.state, question, token) or objection(token) if token else ""

        reply = game.ask(question, lambda reply: fault(wanted(reply)))
        token = _find_place(game, question, tokens, fault) if reply.is_left_to_referee else wanted(reply)
        if token is None:
            return None
        if reason := impossibility(game.state, token):
            raise Refusal(reason)
        game.record(Placed(thing=token, side=self.who, text=f"{token.title} is placed"))
        game.tell_rules(Rule.placed, token.id)
        return token


def _spots(area: BaseGeometry, random: Random) -> Iterator[Point]:
    """Places in the area, on quarter inches."""
    if area.is_empty:
        return
    shapely.prepare(area)
    west, south, east, north = area.bounds
    for _ in range(TRIES * 20):
        at = (
            round((west + random.random() * (east - west)) * 4) / 4,
            round((south + random.random() * (north - south)) * 4) / 4,
        )
        if shapely.intersects_xy(area, *at):
            yield at


def _find_place(game: Game, question: Question, tokens: Sequence[T], fault: Callable[[T], str]) -> T | None:
    """The largest base first, on the ground and with room round it if it can be."""
    state, area = game.state, legal_area(game.state, question)
    levels = {zone.level for zone in zones_named(state, question.zones)} or {0.0}
    others = [model.figure for model in state.models]
    for token in sorted(tokens, key=lambda token: -token.figure.base.reach):
        inner = area.buffer(EPSILON - min(token.figure.base.length, token.figure.base.width) / 2)
        fallback = None
        for at in islice(_spots(inner, game.chance("placing", token.id)), TRIES):
            placed = standing_at(state, token, at)
            if impossibility(state, placed) or fault(placed):
                continue
            if placed.level in levels and all(
                distance(placed.figure, other) > ELBOW_ROOM for other in others
            ):
                return placed
            fallback = fallback or placed
        if fallback:
            return fallback
    return None
