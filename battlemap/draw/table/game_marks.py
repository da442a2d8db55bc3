"""What a game adds to the table: words under a base, arcs, shots and targets, and the areas of its rules."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.base_labels import OVER_FIRST, LabelSpacer
from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import (
    Area,
    Box,
    Colour,
    Disc,
    Line,
    Pen,
    Shape,
    Text,
    area_of,
    base_shape,
    box_at,
    rectangle,
)
from battlemap.draw.core.text_layout import pill, pill_size, text_width
from battlemap.draw.models.ships import Hull
from battlemap.draw.models.styles import style_in
from battlemap.draw.table.things import FIRE, in_painting_order
from battlemap.geometry.plane import Point, bearing, polar
from battlemap.model.game.events import Moved
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Units, in_units
from battlemap.model.table import Table

SHOT = "#c4231c"
NO_HARM, NO_EFFECT = "No harm", "No effect"
_STRETCH = 1.06
"""On a screen, letters are rounded to whole pixels, and a line may run this much longer."""
_ARC_CHORDS = 16
_ARC_FAN = 2.0
"""The inches beyond its base to which a lit arc is shaded."""


class Label(NamedTuple):
    box: Box
    thread: list[Shape]
    pill: list[Shape]


def _label(at: Point, words: str, size: float, fill: Colour, ink: Colour, thread: Line | None) -> Label:
    return Label(
        box_at(at, *pill_size(words, size)), [thread] if thread else [], pill(at, words, size, fill, ink)
    )


def label_shapes(labels: Sequence[Label]) -> Iterator[Shape]:
    """No thread crosses a label."""
    yield from (shape for label in labels for shape in label.thread)
    yield from (shape for label in labels for shape in label.pill)


def token_notes(state: State, labels: Sequence[Label], size: float) -> Iterator[Shape]:
    """A model that has acted is greyed, and a question's subject is ringed."""
    tokens = [thing for thing in in_painting_order(state) if isinstance(thing, Model | Marker)]
    for token in tokens:
        if state.clock.stage == "play" and state.clock.has_finished(token.id):
            yield base_shape(token.figure, faded("#8b9098", 0.55))
        if state.question and token.id in state.question.about:
            yield base_shape(token.figure, None, Pen(GOLD, size * 0.2), grow=size * 0.5)
    yield from label_shapes(labels)


def _thread(token: Model | Marker, tag: Point, pen: Pen) -> Line:
    rim = min(token.figure.base.length, token.figure.base.width) / 2
    return Line((polar(token.at, bearing(token.at, tag), rim), tag), pen)


def condition_labels(
    state: State,
    conditions: Mapping[str, Sequence[str]],
    size: float,
    taken: Iterable[Box] = (),
    *,
    even_on_counters: bool = False,
) -> list[Label]:
    """Each goes under its base, or on a thread where that would hide another. A counter shows its own."""
    things = () if style_in(state).shows_conditions and not even_on_counters else in_painting_order(state)
    tokens = [thing for thing in things if isinstance(thing, Model | Marker)]
    crowd, labels = (
        LabelSpacer(
            (token.figure for token in tokens), labels=[*taken, *style_in(state).gauges(state, size)]
        ),
        [],
    )
    for token in tokens:
        if words := ", ".join(conditions.get(token.id, ())):
            base, fill = token.figure.base, faded(INK, 0.85)
            rim = min(base.length, base.width) / 2
            gap = max(rim, min(base.reach, 1.5)) + size * (
                1.0 if token.level else 0.55 if token.damage else 0.4
            )
            at, is_moved = crowd.place(token.at, gap, pill_size(words, size * 0.75))
            thread = _thread(token, at, Pen(fill, size * 0.08)) if is_moved else None
            labels.append(_label(at, words, size * 0.75, fill, GOLD, thread))
    return labels


def _tag(at: Point, text: str, size: float, fill: Colour, ink: Colour, taken: list[Box]) -> list[Shape]:
    """A small pill at `at`, or just far enough north of it to be clear of the earlier ones."""
    width, height = pill_size(text, size * 0.75)
    x, y = at
    while any(
        x - width / 2 < east and x + width / 2 > west and y - height / 2 < north and y + height / 2 > south
        for west, south, east, north in taken
    ):
        y += height / 2
    taken.append(box_at((x, y), width, height))
    return pill((x, y), text, size * 0.75, fill, ink)


def area_shapes(
    areas: Sequence[tuple[str, BaseGeometry]], table: Table, size: float, units: Units
) -> Iterator[Shape]:
    taken: list[Box] = []
    for name, whole in areas:
        region = whole.intersection(table.region)
        if region.area:
            yield area_of(
                region, faded(FIRE, 0.07), Pen(faded(FIRE, 0.8), size * 0.1, (size * 0.6, size * 0.4))
            )
            west, south, east, _ = region.bounds
            at = (west + east) / 2, south + size * 0.9
            yield from _tag(at, in_units(name, units), size, faded(WHITE, 0.85), FIRE, taken)


def target_ring(target: Model | Marker, size: float) -> Shape:
    return base_shape(target.figure, None, Pen(SHOT, size * 0.18), grow=size * 0.35)


def odds_labels(
    chances: Sequence[tuple[Model | Marker, str]], state: State, size: float, taken: Iterable[Box] = ()
) -> list[Label]:
    """Over each target, or on a thread where that is taken. The first have the best places."""
    figures = (token.figure for token in state.tokens if token.id in state.things)
    crowd, labels = LabelSpacer(figures, OVER_FIRST, [*taken, *style_in(state).gauges(state, size)]), []
    for target, chance in chances:
        hull = style_in(state).appearance(state, target) if isinstance(target, Model) else None
        words = f"#{hull.label}: {chance}" if isinstance(hull, Hull) and hull.label else chance
        width, height = pill_size(words, size * 0.8)
        room = width + size * 0.15, height + size * 0.15
        at, is_moved = crowd.place(target.at, target.figure.base.reach + size * 0.3, room)
        thread = _thread(target, at, Pen(SHOT, size * 0.1)) if is_moved else None
        labels.append(_label(at, words, size * 0.8, SHOT, WHITE, thread))
    return labels


def tracer(
    attacker: Model | Marker, target: Model | Marker, size: float, share: float = 1.0, colour: Colour = SHOT
) -> Iterator[Shape]:
    """From rim to rim, or that share of the way. Between bases that touch, it goes from centre to centre."""
    angle, apart = bearing(attacker.at, target.at), math.dist(attacker.at, target.at)
    near, far = (min(token.figure.base.length, token.figure.base.width) / 2 for token in (attacker, target))
    first, last = (near, apart - far) if apart - near - far > size else (0.0, apart)
    start, tip = (polar(attacker.at, angle, inches) for inches in (first, first + (last - first) * share))
    yield Line((start, tip), Pen(faded(WHITE, 0.7), size * 0.28))
    yield Line((start, tip), Pen(colour, size * 0.14))
    yield arrowhead(tip, angle, size * 1.1, colour)


def result_tags(
    results: Sequence[tuple[Model | Marker, str]], state: State, size: float, taken: Iterable[Box]
) -> Iterator[Shape]:
    """Over each victim, or beside it where that would hide a base or a label. The dead leave an outline."""
    tokens = [*(token for token in state.tokens if token.id in state.things), *(t for t, _ in results)]
    crowd = LabelSpacer(
        (token.figure for token in tokens), OVER_FIRST, [*taken, *style_in(state).gauges(state, size)]
    )
    pills: list[Shape] = []
    for token, words in results:
        if token.state == "killed":
            yield base_shape(token.figure, faded(SHOT, 0.25), Pen(SHOT, size * 0.12))
        gap = min(token.figure.base.reach, 1.5) + size * 0.2
        ink = INK if words in (NO_HARM, NO_EFFECT) else SHOT
        at, is_moved = crowd.place(token.at, gap, pill_size(words, size * 0.825))
        if is_moved:
            yield _thread(token, at, Pen(ink, size * 0.08))
        pills += pill(at, words, size * 0.825, WHITE, ink)
    yield from pills


def suggested_move(model: Model, move: Moved, size: float, colour: Colour) -> Iterator[Shape]:
    facing = model.facing if move.facing is None else move.facing
    end = model.model_copy(update={"at": move.path[-1], "facing": facing})
    yield Line((model.at, *move.path), Pen(colour, size * 0.22, (size * 0.6, size * 0.3)))
    yield base_shape(end.figure, faded(colour, 0.45), Pen(colour, size * 0.2))


def suggested_place(at: Point, size: float, colour: Colour) -> Iterator[Shape]:
    yield Disc(at, size, faded(colour, 0.45), Pen(colour, size * 0.2))


def card(
    token: Model | Marker,
    lines: Sequence[tuple[str, bool]],
    size: float,
    fill: Colour,
    view: Box,
    away_from: Point,
) -> Iterator[Shape]:
    """Lines of text, bold or plain, on a plate beside the token, and within `view`."""
    ems = max(text_width(text, _STRETCH, bold) for text, bold in lines)
    size = min(size, (view[2] - view[0]) / (ems + 3))
    width = size * (ems + 1.6)
    height, gap = size * (1.45 * len(lines) + 0.9), token.figure.base.reach + size * 2.2
    (x, y), margin = token.at, size * 0.5
    places = [(x + gap, y + height / 2), (x - gap - width, y + height / 2)][:: 1 if x >= away_from[0] else -1]
    fitting = (place for place in places if view[0] < place[0] and place[0] + width < view[2])
    west, north = next(fitting, (x - width / 2, y - gap if y - gap - height > view[1] else y + gap + height))
    west = max(view[0] + margin, min(west, view[2] - width - margin))
    north = min(view[3] - margin, max(north, view[1] + height + margin))
    yield rectangle((west, north - height, west + width, north), fill)
    for row, (text, bold) in enumerate(lines):
        yield Text((west + size * 0.8, north - size * (1.2 + 1.45 * row)), text, size, WHITE, bold, "start")


def arc_shapes(model: Model, degrees: float, size: float, is_lit: bool) -> Iterator[Shape]:
    """A band round the front of the base. A lit one also has a fan, with the arc's two limits."""
    colour, reach = SIDE_COLOURS[model.side], model.base.reach

    def curve(radius: float) -> tuple[Point, ...]:
        angles = (model.facing + degrees * (n / _ARC_CHORDS - 0.5) for n in range(_ARC_CHORDS + 1))
        return tuple(polar(model.at, angle, radius) for angle in angles)

    if is_lit:
        fan = curve(reach + _ARC_FAN)
        yield Area(((model.at, *fan),), faded(mixed(colour, WHITE, 0.3), 0.3))
        yield Line((fan[0], model.at, fan[-1]), Pen(mixed(colour, INK, 0.4), size * 0.1))
    yield Line(curve(reach + size * 0.15), Pen(mixed(colour, INK, 0.35), size * 0.22))
