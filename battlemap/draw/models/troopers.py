"""A model on its base: an icon when it is small, and a figure or the player's own picture when it is not."""

import math
from dataclasses import replace
from typing import NamedTuple

from battlemap.draw.core.colours import INK, faded
from battlemap.draw.core.shapes import Area, Pen, Shape, Text, base_shape
from battlemap.draw.core.text_layout import size_to_fit
from battlemap.draw.models.badges import jpeg_of, number_tab, portrait, wound_gauge
from battlemap.draw.models.outlines import placed
from battlemap.draw.models.paint_schemes import SCHEMES
from battlemap.draw.models.role_figures import ROOM, figure_of
from battlemap.draw.models.role_icons import LEADERS_STAR, POINTING, icon_of
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, polar, shifted, turned
from battlemap.model.forces.force import MOST_MODELS, Profile, Role
from battlemap.model.forces.roles import role_of
from battlemap.model.frozen import Side
from battlemap.model.game.things import Model

FIGURE_FROM = 28
"""The pixels across a base at which its icon gives way to a figure."""
NUMBER_FROM = 20
"""Below this, the members of a unit go without their numbers, which would hide one another."""
_ON_PAPER = 40
"""Where there are no pixels, an inch is taken to be worth this many."""
_NUMBERS_ON_PAPER = 17
_LONGEST_LABEL = 3


class Trooper(NamedTuple):
    base: Base
    side: Side
    label: str
    role: Role | None = None
    """With none it is a plain counter, which gives nothing away."""
    is_leader: bool = False
    is_in_unit: bool = False
    wounds: tuple[int, int] | None = None
    """Those left, and those that it began with, if it has lost any."""
    jpeg: str = ""

    @property
    def reach(self) -> float:
        return self.base.reach + max(0.6, self._narrow * 0.45) + (len(self.label) > _LONGEST_LABEL)

    @property
    def _narrow(self) -> float:
        return min(self.base.length, self.base.width)

    def is_small(self, pixel: float) -> bool:
        """A machine's outline is plainer than a trooper's, and can be read sooner."""
        is_plain = self.role in (*ROOM, "walker", "artillery") and not self.is_leader
        return self.base.length < FIGURE_FROM * pixel * (0.8 if is_plain else 1)

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        return [*self.body(at, facing, scale), *self.badges(at, facing, scale)]

    def printed_badges(self, at: Point, facing: float, size: float) -> list[Shape]:
        """Beside lettering of that size. Paper always has the number."""
        return self._replace(is_in_unit=False).badges(at, facing, _NUMBERS_ON_PAPER / size)

    @property
    def unmarked(self) -> "Trooper":
        """With the same `body`, which it so shares with others of its kind."""
        return self._replace(label="", is_in_unit=False, wounds=None)

    def body(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        figure, scheme, radius = Figure(self.base, at, facing), SCHEMES[self.side], self._narrow / 2
        pixel = 1 / (scale or _ON_PAPER)
        is_small = self.is_small(pixel)
        rim = radius * 0.16 if is_small else min(0.05, radius * 0.07)
        shapes = [
            base_shape(figure.moved_to(shifted(at, (0.06, -0.08))), faded(INK, 0.35)),
            base_shape(figure, scheme.edge),
            base_shape(figure, scheme.face, grow=-rim),
        ]
        band = min(0.14, radius * 0.2)
        if self.jpeg:
            shapes += [
                portrait(self.jpeg, figure),
                base_shape(figure, None, Pen(scheme.face, band * 1.4), grow=-band * 0.7),
                base_shape(figure, None, Pen(scheme.edge, rim * 0.7), grow=-rim * 0.2),
                *self._nose(at, facing),
            ]
        elif self.role is None:
            shapes += self._nose(at, facing)
        elif is_small and self.is_leader:
            size = min(max(radius, 7 * pixel), radius + 0.25)
            halo = replace(LEADERS_STAR, pen=Pen(scheme.cloth, 0.5))
            return [*shapes, *self._nose(at, facing), *placed([halo, LEADERS_STAR], at, size)]
        elif is_small:
            is_pointing = self.role in POINTING
            shapes += [] if is_pointing else self._nose(at, facing)
            shapes += placed(icon_of(self.role, scheme), at, radius, facing * is_pointing)
        else:
            along, across = ROOM.get(self.role, (1, 1))
            size = min(self.base.length / 2 / along, self.base.width / 2 / across)
            size *= 0.86 if across == 1 < along and self.base.shape != "rect" else 1
            shapes += [
                base_shape(figure, scheme.ground, grow=-band),
                *placed(figure_of(self.role, scheme.cloth), at, size, facing),
            ]
        if self.is_leader:
            size = min(radius * 0.55, max(0.2, 7 * pixel))
            shapes += placed([LEADERS_STAR], _on_rim(figure, _behind(facing, 345, 195), 0), size)
        return shapes

    def _nose(self, at: Point, facing: float) -> list[Shape]:
        scheme, size = SCHEMES[self.side], min(0.5, self._narrow * 0.17)
        point = Area((((0.75, 0), (-0.3, 0.85), (-0.3, -0.85)),), scheme.edge)
        return [*placed([point], polar(at, facing, self.base.length / 2), size, facing)]

    def shows_number(self, scale: float) -> bool:
        return not self.is_in_unit or self._narrow * scale >= NUMBER_FROM

    def badges(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        """Its number and its wounds, which stay upright."""
        scheme, narrow, pixel = SCHEMES[self.side], self._narrow, 1 / (scale or _ON_PAPER)
        figure = Figure(self.base, at, facing)
        shapes: list[Shape] = []
        if self.role is None and not self.jpeg:
            size = size_to_fit(self.label, min(narrow * 0.54, 1.3), self.base.width * 0.6, True)
            shapes.append(Text(at, self.label, size, scheme.ink, True))
        elif self.label and self.shows_number(1 / pixel):
            size = min(max(min(narrow * 0.26, 0.5), 9 * pixel), 0.9)
            size = size_to_fit(self.label, size, max(1.2, narrow), True)
            out = size * (0.3 if self.is_small(pixel) else -0.05)
            place = _on_rim(figure, _behind(facing, 225, 315), out)
            shapes += number_tab(self.label, place, size, scheme.face, scheme.ink)
        if self.wounds:
            height = min(max(min(narrow * 0.1, 0.22), 4 * pixel), 0.45)
            width = min(max(narrow * 0.95, 14 * pixel), narrow + 0.5)
            shapes += wound_gauge(*self.wounds, _on_rim(figure, 90, height * 0.6), width, height)
        return shapes


def _behind(facing: float, if_east: float, if_west: float) -> float:
    return if_west if 90 <= facing % 360 < 270 else if_east


def _on_rim(figure: Figure, way: float, out: float) -> Point:
    """That far outside the base, on a bearing from its middle."""
    base, (along, across) = figure.base, turned((1, 0), way - figure.facing)
    shares = abs(along) / base.length * 2, abs(across) / base.width * 2
    return polar(figure.at, way, out + 1 / (max(shares) if base.shape == "rect" else math.hypot(*shares)))


def trooper_for(profile: Profile, side: Side, label: str = "", lost: int = 0) -> Trooper:
    """An officer known only by its name gets chevrons, and no star."""
    role, is_leader = role_of(profile), profile.leader or profile.role == "leader"
    wounds = (max(0, profile.wounds - lost), profile.wounds) if lost else None
    return Trooper(profile.base, side, label, role, is_leader, bool(profile.unit), wounds, jpeg_of(profile))


_KNOWN: dict[int, tuple[Model, Trooper]] = {}
"""By a model's identity, as hashing one costs more than guessing its role. Holding it keeps that its own."""


def trooper_of(model: Model) -> Trooper:
    if (known := _KNOWN.get(id(model))) is None:
        if len(_KNOWN) > 4 * MOST_MODELS:
            _KNOWN.clear()
        known = _KNOWN[id(model)] = model, _trooper_of(model)
    return known[1]


def _trooper_of(model: Model) -> Trooper:
    label = model.name if model.from_scenario or "trol" in model.traits else str(model.number)
    if "hidden" in model.marks:
        return Trooper(model.base, model.side, label)
    return trooper_for(model, model.side, label, model.damage)
