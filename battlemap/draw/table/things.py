"""Models, markers and measuring aids. `size` is always that of the lettering, in table inches."""

import math
from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, Text, area_of
from battlemap.draw.core.text_layout import pill, pill_size, size_to_fit
from battlemap.draw.models.hex_counters import as_counter, counter_of, counter_shapes
from battlemap.draw.models.ships import hull_of, hull_shapes, prize_shapes
from battlemap.draw.table.markers import marker_shapes
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, bearing, between, polar, shifted, turned
from battlemap.geometry.ranges import distance, in_contact, nearest_points
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Ring, Tape, Template, Thing
from battlemap.model.lengths import Units, spell_length

FIRE = "#d8401f"
WIDEST_SYMBOL = 2.0


def base_shape(figure: Figure, fill: Colour | None = None, pen: Pen | None = None, grow: float = 0) -> Shape:
    if figure.base.is_round:
        return Disc(figure.at, figure.radius + grow, fill, pen)
    return area_of(figure.outline.buffer(grow, join_style="mitre").simplify(0.003), fill, pen)


def model_shapes(base: Base, side: Side, label: str, at: Point, facing: float) -> list[Shape]:
    """Besides their colours: blue has a pale rim, orange a dark one, green a pale face, purple a dark one."""
    figure, colour = Figure(base, at, facing), SIDE_COLOURS[side]
    narrow = min(base.length, base.width)
    rim = min(0.09, narrow * 0.08)
    face, edge, ink = {
        "blue": (colour, WHITE, WHITE),
        "orange": (mixed(colour, WHITE, 0.12), INK, INK),
        "green": (mixed(colour, WHITE, 0.8), colour, INK),
        "purple": (mixed(colour, INK, 0.65), mixed(colour, WHITE, 0.35), WHITE),
    }[side]
    nose = min(0.6, narrow * 0.2)
    tip = base.length / 2 - rim / 2
    corners = (tip, 0), (tip - nose, nose * 0.8), (tip - nose, -nose * 0.8)
    return [
        base_shape(figure.moved_to(shifted(at, (0.06, -0.08))), faded(INK, 0.35)),
        base_shape(figure, edge),
        base_shape(figure, face, grow=-rim * (2 if side == "green" else 1)),
        Area((tuple(shifted(at, turned(corner, facing)) for corner in corners),), ink),
        Text(
            at,
            label,
            size_to_fit(label, min(narrow * 0.54, 1.3), max(narrow * 0.6, base.width * 0.6), True),
            ink,
            True,
        ),
    ]


def tank_shapes(base: Base, side: Side, label: str, at: Point, facing: float) -> list[Shape]:
    """A hull between two tracks, with a turret whose gun points ahead. It fills its base exactly."""
    colour, pen = SIDE_COLOURS[side], Pen(INK, min(base.length, base.width) * 0.012)

    def place(ahead: float, left: float) -> Point:
        return shifted(at, turned((ahead * base.length / 2, left * base.width / 2), facing))

    def plate(back: float, front: float, right: float, left: float, fill: Colour) -> Area:
        corners = (back, right), (front, right), (front, left), (back, left)
        return Area((tuple(place(*corner) for corner in corners),), fill, pen)

    steel, dark = mixed(INK, WHITE, 0.22), mixed(colour, INK, 0.35)
    shapes: list[Shape] = [
        base_shape(Figure(base, shifted(at, (0.06, -0.08)), facing), faded(INK, 0.35)),
        plate(-1, 1, -1, 1, dark),
    ]
    for inner, outer in ((0.58, 1), (-0.58, -1)):
        shapes.append(plate(-1, 1, inner, outer, steel))
        shapes += [Line((place(n / 9, inner), place(n / 9, outer)), pen) for n in range(-8, 9)]
    hull = (-0.94, -0.62), (0.66, -0.62), (0.96, -0.36), (0.96, 0.36), (0.66, 0.62), (-0.94, 0.62)
    shapes.append(Area((tuple(place(*corner) for corner in hull),), colour, pen))
    shapes += [plate(back, back + 0.06, -0.4, 0.4, dark) for back in (-0.84, -0.72, -0.6)]
    radius = min(base.length, base.width) * 0.25
    return [
        *shapes,
        plate(0, 0.92, -0.07, 0.07, steel),
        Disc(at, radius, mixed(colour, WHITE, 0.45), pen),
        Text(at, label, size_to_fit(label, radius * 0.7, radius * 1.6, True), INK, True),
    ]


def is_tank(model: Model) -> bool:
    return "trol" in model.traits and model.base.shape == "rect"


def label_of(model: Model) -> str:
    return model.name if model.from_scenario or is_tank(model) else str(model.number)


def reading(state: State, first: Figure | BaseGeometry, second: Figure | BaseGeometry, units: Units) -> str:
    """What a tape between the two says."""
    if hexes := state.scene.hexes:
        ends = (
            end.at if isinstance(end, Figure) else (end.centroid.x, end.centroid.y) for end in (first, second)
        )
        count = hexes.distance(*ends)
        return f"{count} hex{'es' * (count != 1)}"
    if isinstance(first, Figure) and isinstance(second, Figure) and in_contact(first, second):
        return "in contact"
    return spell_length(distance(first, second), units, 2 if units == "in" else 1)


def tape_shapes(start: Point, end: Point, text: str, size: float, colour: Colour = INK) -> list[Shape]:
    pen, across = Pen(colour, size * 0.14), bearing(start, end) + 90
    stops = [
        Line((polar(at, across, size * 0.4), polar(at, across, -size * 0.4)), pen) for at in (start, end)
    ]
    middle = between(start, end)
    if math.dist(start, end) < size * (len(text) * 0.6 + 4):  # The label would hide the tape, or its bases.
        middle = shifted(middle, (0, size * 2.2 + abs(start[1] - end[1]) / 2))
    return [Line((start, end), pen), *stops, *pill(middle, text, size, colour, WHITE)]


def ring_region(state: State, ring: Ring) -> shapely.Polygon:
    anchor = state.anchor(ring.around)
    core, radius = (anchor.core, anchor.radius) if isinstance(anchor, Figure) else (anchor, 0.0)
    return core.buffer(radius + ring.radius, quad_segs=40)


def ring_shapes(state: State, ring: Ring, size: float, units: Units) -> list[Shape]:
    region = ring_region(state, ring)
    rim = region.exterior.intersection(state.scene.table.region)
    stretches = [line for line in shapely.get_parts(shapely.line_merge(rim)) if not line.is_empty]
    if not stretches:
        return []
    pen = Pen(INK, size * 0.1, (size * 0.5, size * 0.35))
    longest = max(stretches, key=lambda line: line.length)
    at = longest.interpolate(0.625 if longest.is_closed else 0.5, normalized=True)
    lines = [Line(tuple((p[0], p[1]) for p in line.coords), pen) for line in stretches]
    return [*lines, *pill((at.x, at.y), spell_length(ring.radius, units), size * 0.9, WHITE, INK)]


def thing_shapes(state: State, thing: Thing, size: float, units: Units) -> list[Shape]:
    match thing:
        case Model(from_scenario=True, traits=("terrain",)):  # It stands in for a piece that is being placed.
            return [area_of(thing.figure.outline, faded(WHITE, 0.45), Pen(INK, size * 0.12))]
        case Model() if hull := hull_of(state, thing):
            return hull_shapes(hull, thing.at, thing.facing)
        case Model() if state.scene.hexes:
            return counter_shapes(counter_of(state, thing), thing.at, as_counter(state, thing).base.width)
        case Model():
            draw = tank_shapes if is_tank(thing) else model_shapes
            return draw(thing.base, thing.side, label_of(thing), thing.at, thing.facing)
        case Marker():
            return token_shapes(thing.kind, thing.at, thing.label, thing.diameter, thing.side)
        case Template():
            outline = area_of(thing.region.simplify(0.004), faded(FIRE, 0.28), Pen(FIRE, size * 0.13))
            return [outline, Disc(thing.at, size * 0.18, FIRE)]
        case Ring():
            return ring_shapes(state, thing, size, units)
        case Tape():
            ends = state.anchor(thing.start), state.anchor(thing.end)
            return tape_shapes(*nearest_points(*ends), reading(state, *ends, units), size)


def in_painting_order(state: State) -> list[Thing]:
    def rank(thing: Thing) -> tuple[int, float]:
        return ("marker", "model", "template", "ring", "tape").index(thing.type), getattr(thing, "level", 0)

    return [as_shown(state, thing) for thing in sorted(state.things.values(), key=rank)]


def as_shown(state: State, thing: Thing) -> Thing:
    """A marker that is carried or put down is at a base's centre, so it is shown at the rim."""
    if isinstance(thing, Marker):
        over = (model for model in state.models if model.id in thing.carriers or model.at == thing.at)
        model = next(over, None)
        if model and (thing.carriers or (thing.diameter <= model.base.length and not state.scene.hexes)):
            out = 1.0 if state.scene.hexes else max(1.0, min(model.base.length, model.base.width) / 1.2)
            return thing.model_copy(update={"at": shifted(thing.at, (0.65 * out, 0.5 * out))})
    return as_counter(state, thing) if isinstance(thing, Model) else thing


def token_shapes(kind: str, at: Point, label: str, diameter: float, side: Side | None) -> list[Shape]:
    """A marker. A wide one is a symbol in a ring of its true size, so that it hides no terrain."""
    if diameter <= WIDEST_SYMBOL:
        return marker_shapes(kind, at, label, diameter, side)
    extent = Disc(at, diameter / 2, faded(GOLD, 0.16), Pen(mixed(GOLD, INK, 0.45), 0.07))
    return [extent, *marker_shapes(kind, at, label, WIDEST_SYMBOL * 0.75, side)]


def level_badge(model: Model, size: float, units: Units, others: Sequence[Model] = ()) -> list[Shape]:
    """Says how high up a model stands, if it is off the ground, on the side that hides least of `others`."""
    if not model.level or model.ship:
        return []
    words = f"up {spell_length(model.level, units)}"
    width, height = pill_size(words, size * 0.7)
    radius = min(model.base.length, model.base.width) / 2
    across, up = radius + width / 2, radius + height / 2
    far = radius + width + height
    near = [o for o in others if o.id != model.id and math.dist(o.at, model.at) < far + o.base.reach]

    def hides(at: Point) -> float:
        plate = shapely.box(at[0] - width / 2, at[1] - height / 2, at[0] + width / 2, at[1] + height / 2)
        return sum(plate.intersection(other.figure.outline).area for other in near)

    places = (shifted(model.at, way) for way in ((0, -up), (0, up), (across, 0), (-across, 0)))
    return pill(min(places, key=hides), words, size * 0.7, INK, WHITE)


def all_things(state: State, size: float, units: Units) -> Iterator[Shape]:
    yield from prize_shapes(state)
    for thing in in_painting_order(state):
        yield from thing_shapes(state, thing, size, units)
    models = state.models
    for model in models:
        yield from level_badge(model, size, units, models)
