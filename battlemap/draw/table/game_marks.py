"""What a game adds to the table: words under a base, arcs, shots and targets, and the areas of its rules."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.arrows import arrowhead
from battlemap.draw.core.base_labels import OVER_FIRST, UNDER_FIRST, LabelSpacer, box_round, clear_place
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
    base_shape,
    box_at,
    rectangle,
)
from battlemap.draw.core.text_layout import pill, pill_size, text_width, wrap
from battlemap.draw.models.ships import Hull
from battlemap.draw.models.styles import style_in
from battlemap.draw.table.things import FIRE, shown_tokens
from battlemap.draw.table.zones import rule_area
from battlemap.geometry.plane import Point, bearing, between, polar
from battlemap.model.game.events import Moved
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Units, in_units
from battlemap.model.table import Table

SHOT = "#c4231c"
NO_HARM, NO_EFFECT = "No harm", "No effect"
_STRETCH = 1.06
"""On a screen, letters are rounded to whole pixels, and a line may run this much longer."""
_CARD_EMS = 23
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
    for token in shown_tokens(state):
        if state.clock.stage == "play" and state.clock.has_finished(token.id):
            yield base_shape(token.figure, faded("#8b9098", 0.55))
        if state.question and token.id in state.question.about:
            yield base_shape(token.figure, None, Pen(GOLD, size * 0.2), grow=size * 0.5)
    yield from label_shapes(labels)


def _thread(token: Model | Marker, tag: Point, pen: Pen) -> Line:
    rim = min(token.figure.base.length, token.figure.base.width) / 2
    return Line((polar(token.at, bearing(token.at, tag), rim), tag), pen)


def _spacer(
    state: State, tokens: Iterable[Model | Marker], ways: Sequence[Point], size: float, taken: Iterable[Box]
) -> LabelSpacer:
    return LabelSpacer((t.figure for t in tokens), ways, [*taken, *style_in(state).gauges(state, size)])


def condition_labels(
    state: State,
    conditions: Mapping[str, Sequence[str]],
    size: float,
    taken: Iterable[Box] = (),
    *,
    even_on_counters: bool = False,
) -> list[Label]:
    """Each goes under its base, or on a thread where that would hide another. A counter shows its own."""
    if not any(conditions.values()) or (style_in(state).shows_conditions and not even_on_counters):
        return []
    tokens, labels = shown_tokens(state), []
    crowd = _spacer(state, tokens, UNDER_FIRST, size, taken)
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


def token_boxes(state: State, size: float) -> list[Box]:
    """What each model and marker covers, with its wound bar."""
    kept_for, boxes = state.memo.get("token boxes", (None, []))
    if kept_for != size:
        boxes = [box_round(t.figure, size * (0.5 if t.damage else 0.15)) for t in shown_tokens(state)]
        boxes += style_in(state).gauges(state, size)
        state.memo["token boxes"] = size, boxes
    return list(boxes)


def line_boxes(line: tuple[Point, Point], size: float) -> list[Box]:
    """Enough places along it to keep a plate off."""
    return [box_at(between(*line, step / 16), size / 4, size / 4) for step in range(17)]


def _on_table(areas: Sequence[tuple[str, BaseGeometry]], table: Table) -> list[tuple[str, BaseGeometry]]:
    return [(name, region) for name, whole in areas if (region := whole.intersection(table.region)).area]


def area_shapes(areas: Sequence[tuple[str, BaseGeometry]], table: Table, size: float) -> Iterator[Shape]:
    return (rule_area(region, size) for _, region in _on_table(areas, table))


def area_labels(
    areas: Sequence[tuple[str, BaseGeometry]], state: State, size: float, units: Units
) -> list[Label]:
    """Each is at the foot of its area, or amid the rest if a model is there. It may need a thread."""
    table, labels = state.scene.table, []
    taken = token_boxes(state, size) if areas else []
    covered = shapely.union_all([shapely.box(*box) for box in taken])
    for name, region in _on_table(areas, table):
        words, (west, south, east, _) = in_units(name, units), region.bounds
        foot = (west + east) / 2, south + size * 0.9
        if covered.contains(shapely.Point(foot)) and (bare := region.difference(covered)).area > size**2:
            middle = max(shapely.get_parts(bare), key=lambda part: part.area).representative_point()
            foot = middle.x, middle.y
        at = clear_place(foot, pill_size(words, size * 0.75), (0, 0, *table.size), taken)
        thread = Line((at, foot), Pen(FIRE, size * 0.06)) if math.dist(at, foot) > size else None
        labels.append(_label(at, words, size * 0.75, faded(WHITE, 0.85), FIRE, thread))
        taken.append(labels[-1].box)
    return labels


def name_tag(token: Model | Marker, words: str, size: float, view: Box, taken: Sequence[Box]) -> list[Shape]:
    """Over the token, or else near it, on a thread unless that would strike out another label."""
    over = token.at[0], token.at[1] + token.figure.base.reach + size * 1.3
    at = clear_place(over, pill_size(words, size * 0.9), view, taken)
    way, centre = shapely.LineString([token.at, at]), shapely.Point(token.at)
    west, south, east, north = way.bounds
    boxes = (
        shapely.box(w, s, e, n)
        for w, s, e, n in taken
        if w <= east and s <= north and west <= e and south <= n
    )
    is_crossing = any(way.intersects(box) and not box.contains(centre) for box in boxes)
    has_thread = math.dist(at, over) > size / 2 and not is_crossing
    return [
        *[_thread(token, at, Pen(INK, size * 0.08))] * has_thread,
        *pill(at, words, size * 0.9, INK, WHITE),
    ]


def target_ring(target: Model | Marker, size: float) -> Shape:
    return base_shape(target.figure, None, Pen(SHOT, size * 0.18), grow=size * 0.35)


def odds_labels(
    chances: Sequence[tuple[Model | Marker, str]], state: State, size: float, taken: Iterable[Box] = ()
) -> list[Label]:
    """Over each target, or on a thread where that is taken. The first have the best places."""
    tokens = (token for token in state.tokens if token.id in state.things)
    crowd, labels = _spacer(state, tokens, OVER_FIRST, size, taken), []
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
    attacker: Model | Marker,
    target: Model | Marker,
    size: float,
    share: float = 1.0,
    colour: Colour = SHOT,
    *,
    along: tuple[Point, Point] | None = None,
    is_blocked: bool = False,
) -> Iterator[Shape]:
    """From rim to rim, or that share of the way. Between bases that touch, it goes from centre to centre.

    It follows the line `along`, if there is one. With no clear line, it is dashed.
    """
    angle, apart = bearing(attacker.at, target.at), math.dist(attacker.at, target.at)
    near, far = (min(token.figure.base.length, token.figure.base.width) / 2 for token in (attacker, target))
    first, last = (near, apart - far) if apart - near - far > size else (0.0, apart)
    start, end = (polar(attacker.at, angle, inches) for inches in (first, last))
    if along and math.dist(*along) > min(size, 0.25):
        (start, end), angle = along, bearing(*along)
    tip, dash = between(start, end, share), (size * 0.4, size * 0.5) if is_blocked else ()
    yield Line((start, tip), Pen(faded(WHITE, 0.7), size * 0.28, dash))
    yield Line((start, tip), Pen(colour, size * 0.14, dash))
    yield arrowhead(tip, angle, size * 1.1, colour)


def result_tags(
    results: Sequence[tuple[Model | Marker, str]], state: State, size: float, taken: Iterable[Box]
) -> Iterator[Shape]:
    """Over each victim, or beside it where that would hide a base or a label. The dead leave an outline."""
    tokens = [*(token for token in state.tokens if token.id in state.things), *(t for t, _ in results)]
    crowd = _spacer(state, tokens, OVER_FIRST, size, taken)
    pills: list[Shape] = []
    for token, words in results:
        if token.state == "killed":
            yield base_shape(token.figure, faded(SHOT, 0.25), Pen(SHOT, size * 0.12))
        gap = min(token.figure.base.reach, 1.5) + size * (0.55 if token.damage else 0.2)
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
    taken: Sequence[Box],
    dear: Sequence[Box],
) -> Iterator[Shape]:
    """Lines of text, bold or plain, on a plate near the token. It is placed as by `clear_place`."""
    lines = [(part, bold) for text, bold in lines for part in wrap(text, 1, _CARD_EMS, bold)]
    ems, rows = max(text_width(text, _STRETCH, bold) for text, bold in lines) + 1.6, 1.45 * len(lines) + 0.9
    size = min(size, (view[2] - view[0]) / (ems + 1), (view[3] - view[1]) / (rows + 1))
    width, height = size * ems, size * rows
    x, y = clear_place(token.at, (width + size, height + size), view, taken, dear)
    west, north = x - width / 2, y + height / 2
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
