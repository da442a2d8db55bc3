"""The arc in which a model sees, in games where facing matters."""

from collections.abc import Iterator

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Line, Pen, Shape
from battlemap.geometry.plane import Point, polar
from battlemap.model.game.things import Model

CHORDS = 16
FAN = 2.0
"""The inches beyond its base to which a lit arc is shaded."""


def arc_shapes(model: Model, degrees: float, size: float, is_lit: bool) -> Iterator[Shape]:
    """A band round the front of the base. A lit one also has a fan, with the arc's two limits."""
    colour, reach = SIDE_COLOURS[model.side], model.base.reach

    def curve(radius: float) -> tuple[Point, ...]:
        angles = (model.facing + degrees * (n / CHORDS - 0.5) for n in range(CHORDS + 1))
        return tuple(polar(model.at, angle, radius) for angle in angles)

    if is_lit:
        fan = curve(reach + FAN)
        yield Area(((model.at, *fan),), faded(mixed(colour, WHITE, 0.3), 0.3))
        yield Line((fan[0], model.at, fan[-1]), Pen(mixed(colour, INK, 0.4), size * 0.1))
    yield Line(curve(reach + size * 0.15), Pen(mixed(colour, INK, 0.35), size * 0.22))
