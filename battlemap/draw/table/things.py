"""Models, markers and measuring aids. `size` is always that of the lettering, in table inches."""

import math
from collections.abc import Iterable, Iterator, Sequence

import shapely

from battlemap.draw.core.colours import GOLD, INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Colour, Disc, Line, Pen, Shape, area_of, box_at, lines_of
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.models.styles import style_in
from battlemap.draw.models.troopers import Trooper
from battlemap.draw.table.jottings import note_shapes, sketch_shapes
from battlemap.draw.table.markers import marker_shapes
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, bearing, between, polar, shifted
from battlemap.geometry.ranges import nearest_points
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Note, Ring, Sketch, Tape, Template, Thing
from battlemap.model.lengths import Units, spell_length

FIRE = "#d8401f"
WIDEST_SYMBOL = 2.0
_LAYERS = "sketch", "note", "marker", "model", "template", "ring", "tape"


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
    stretches = shapely.line_merge(rim)
    if stretches.is_empty:
        return []
    longest = max(shapely.get_parts(stretches), key=lambda line: line.length)
    at = longest.interpolate(0.625 if longest.is_closed else 0.5, normalized=True)
    lines = lines_of(stretches, Pen(INK, size * 0.1, (size * 0.5, size * 0.35)))
    return [*lines, *pill((at.x, at.y), spell_length(ring.radius, units), size * 0.9, WHITE, INK)]


def stands_for_terrain(model: Model) -> bool:
    """For a piece that is being placed."""
    return model.from_scenario and model.traits == ("terrain",)


def thing_shapes(state: State, thing: Thing, size: float, units: Units) -> list[Shape]:
    match thing:
        case Model() if stands_for_terrain(thing):
            return [area_of(thing.figure.outline, faded(WHITE, 0.45), Pen(INK, size * 0.12))]
        case Model():
            return style_in(state).appearance(state, thing).shapes(thing.at, thing.facing)
        case Marker():
            return token_shapes(thing.kind, thing.at, thing.label, thing.diameter, thing.side)
        case Template():
            outline = area_of(thing.region.simplify(0.004), faded(FIRE, 0.28), Pen(FIRE, size * 0.13))
            return [outline, Disc(thing.at, size * 0.18, FIRE)]
        case Note():
            return note_shapes(thing, state.scene.table, size)
        case Sketch():
            return sketch_shapes(thing, size)
        case Ring():
            return ring_shapes(state, thing, size, units)
        case Tape():
            ends = state.anchor(thing.start), state.anchor(thing.end)
            return tape_shapes(*nearest_points(*ends), state.scene.board.spell_gap(*ends, units), size)


def in_painting_order(state: State) -> list[Thing]:
    def rank(thing: Thing) -> tuple[int, float, bool]:
        """The wounded come last on their level, so that no neighbour hides a gauge."""
        return (
            _LAYERS.index(thing.type),
            getattr(thing, "level", 0),
            thing.type == "model" and thing.damage > 0,
        )

    shown = style_in(state).as_shown
    ordered = sorted(state.things.values(), key=rank)
    return [shown(state, thing) if thing.type == "model" else as_shown(state, thing) for thing in ordered]


def shown_tokens(state: State) -> Sequence[Model | Marker]:
    """The models and markers as they are drawn, from the bottom up."""
    if "shown tokens" not in state.memo:
        state.memo["shown tokens"] = [t for t in in_painting_order(state) if isinstance(t, Model | Marker)]
    tokens: Sequence[Model | Marker] = state.memo["shown tokens"]
    return tokens


def as_shown(state: State, thing: Thing) -> Thing:
    """A marker that is carried or put down is at a base's centre, so it is shown at the rim."""
    if isinstance(thing, Marker):
        over = (model for model in state.models if model.id in thing.carriers or model.at == thing.at)
        model = next(over, None)
        is_base = state.scene.board.is_measured
        if model and (thing.carriers or (is_base and thing.diameter <= model.base.length)):
            out = max(1.0, min(model.base.length, model.base.width) / 1.2) if is_base else 1.0
            return thing.model_copy(update={"at": shifted(thing.at, (0.65 * out, 0.5 * out))})
    return style_in(state).as_shown(state, thing) if isinstance(thing, Model) else thing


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
        plate = shapely.box(*box_at(at, width, height))
        return sum(plate.intersection(other.figure.outline).area for other in near)

    places = (shifted(model.at, way) for way in ((0, -up), (0, up), (across, 0), (-across, 0)))
    return pill(min(places, key=hides), words, size * 0.7, INK, WHITE)


def all_things(
    state: State, size: float, units: Units, detail: float = 26, between: Iterable[Shape] = ()
) -> Iterator[Shape]:
    """For paper, on which a letter is worth `detail` pixels. `between` goes over trays, but under models."""
    style = style_in(state)
    yield from (shape for underlay, at in style.underlays(state) for shape in underlay.shapes(at, 0))
    yield from (*between, *style.remains(state))
    badges: list[Shape] = []
    for thing in in_painting_order(state):
        if thing.type == "model" and isinstance(look := style.appearance(state, thing), Trooper):
            yield from look.body(thing.at, thing.facing, detail / size)
            badges += look.printed_badges(thing.at, thing.facing, size)
        else:
            yield from thing_shapes(state, thing, size, units)
    yield from badges  # Over every model, so that no neighbour hides a number.
    models = state.models
    for model in models:
        yield from level_badge(model, size, units, models)
