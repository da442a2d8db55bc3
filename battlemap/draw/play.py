"""What a game adds to the table: the words under a base, and the areas that its rules speak of."""

from collections.abc import Iterator, Mapping, Sequence

from shapely.geometry.base import BaseGeometry

from battlemap.draw.colours import GOLD, INK, WHITE, faded
from battlemap.draw.lettering import pill, pill_size
from battlemap.draw.picture import Box, Colour, Pen, Shape, area_of
from battlemap.draw.things import FIRE, base_shape
from battlemap.geometry.plane import Point, shifted
from battlemap.model.lengths import Units, in_units
from battlemap.model.state import State
from battlemap.model.table import Table
from battlemap.model.things import Marker, Model


def token_notes(state: State, conditions: Mapping[str, Sequence[str]], size: float) -> Iterator[Shape]:
    """A model that has acted is greyed, and a question's subject is ringed."""
    tokens = [thing for thing in state.things.values() if isinstance(thing, Model | Marker)]
    for token in tokens:
        if state.clock.stage == "play" and state.clock.has_finished(token.id):
            yield base_shape(token.figure, faded("#8b9098", 0.55))
        if state.question and token.id in state.question.about:
            yield base_shape(token.figure, None, Pen(GOLD, size * 0.2), grow=size * 0.5)
    taken: list[Box] = []
    for token in tokens:
        if words := conditions.get(token.id):
            below = min(token.figure.base.reach, 1.5) + size * (1.6 if token.level else 0.7)
            yield from _tag(
                shifted(token.at, (0, -below)), ", ".join(words), size, faded(INK, 0.85), GOLD, taken, -1
            )


def _tag(
    at: Point, text: str, size: float, fill: Colour, ink: Colour, taken: list[Box], way: int
) -> list[Shape]:
    """A small pill at `at`, or just far enough north or south of it to be clear of the earlier ones."""
    width, height = pill_size(text, size * 0.75)
    x, y = at
    while any(
        x - width / 2 < east and x + width / 2 > west and y - height / 2 < north and y + height / 2 > south
        for west, south, east, north in taken
    ):
        y += way * height / 2
    taken.append((x - width / 2, y - height / 2, x + width / 2, y + height / 2))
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
            yield from _tag(at, in_units(name, units), size, faded(WHITE, 0.85), FIRE, taken, 1)
