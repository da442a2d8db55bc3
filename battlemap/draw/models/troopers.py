"""A model as a numbered base, and the TROL as a tank."""

from typing import NamedTuple

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, Text, base_shape
from battlemap.draw.core.text_layout import size_to_fit
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, shifted, turned
from battlemap.model.frozen import Side
from battlemap.model.game.things import Model


class Trooper(NamedTuple):
    base: Base
    side: Side
    label: str
    is_tank: bool = False

    @property
    def reach(self) -> float:
        return self.base.reach + 0.15

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        return (_tank_shapes if self.is_tank else model_shapes)(self.base, self.side, self.label, at, facing)


def trooper_of(model: Model) -> Trooper:
    is_tank = "trol" in model.traits and model.base.shape == "rect"
    label = model.name if model.from_scenario or is_tank else str(model.number)
    return Trooper(model.base, model.side, label, is_tank)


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


def _tank_shapes(base: Base, side: Side, label: str, at: Point, facing: float) -> list[Shape]:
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
