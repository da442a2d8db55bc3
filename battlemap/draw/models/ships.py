"""Ships, land engines, flyers and forts from above, with their guns and their damage."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Box, Colour, Disc, Line, Pen, Shape, Text, star
from battlemap.draw.core.text_layout import size_to_fit
from battlemap.draw.models.badges import jpeg_of
from battlemap.draw.models.outlines import placed
from battlemap.draw.models.role_icons import LEADERS_STAR
from battlemap.draw.models.troopers import Trooper
from battlemap.geometry.bases import Base
from battlemap.geometry.plane import Point, polar, shifted, turned
from battlemap.model.forces.force import Arc, Profile
from battlemap.model.forces.ships import Element, element_of, guns_of
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.boarding import PRIZE
from battlemap.rules.table.conditions import HARMED_BY

STEEL = "#4a5059"
FLAME = "#e8431f"

Half = tuple[Point, ...]
"""The port side of a shape, from bow to stern. 1 is the base's bow, and its port side."""

_SHIP: Half = ((1, 0), (0.86, 0.36), (0.62, 0.74), (0.3, 1), (-0.55, 1), (-0.84, 0.8), (-1, 0.36))
_ENGINE: Half = ((1, 0.2), (0.7, 0.64), (-0.9, 0.64))
_TRACK: Half = ((0.86, 1), (-1, 1))
_ENVELOPE: Half = tuple(
    (math.cos(a), math.sin(a) * (0.86 + 0.16 * math.cos(a))) for a in (n * math.pi / 12 for n in range(13))
)
_FINS: Half = ((-0.5, 0), (-0.84, 1), (-1, 1), (-0.92, 0))
_AEROPLANE: Half = (
    *((1, 0), (0.86, 0.16), (0.5, 0.2), (0.3, 1), (-0.06, 1)),
    *((-0.16, 0.2), (-0.66, 0.1), (-0.8, 0.48), (-1, 0.48), (-0.96, 0)),
)
_BASTIONS: Half = (
    (0.76, 0.4),
    (1, 0.5),
    (1, 1),
    (0.5, 1),
    (0.4, 0.76),
    (-0.4, 0.76),
    (-0.5, 1),
    (-1, 1),
    (-1, 0.5),
    (-0.76, 0.4),
)
_MOUNTS: dict[Arc, float] = {"fore-270": 0.44, "fore": 0.6, "aft-270": -0.62, "aft": -0.7, "all-round": 0.44}
"""How far forward a gun of each arc stands."""


@dataclass(frozen=True)
class Hull:
    """All that shows of a model, wherever it is."""

    base: Base
    side: Side
    label: str
    element: Element
    arcs: tuple[Arc, ...] = ()
    damage: float = 0.0
    """The share of its hull points that are lost."""
    is_leader: bool = False
    jpeg: str = ""

    @property
    def reach(self) -> float:
        return self.base.reach + 0.9

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        painter = _HullPainter(self, at, facing)
        size = min(0.7, max(painter.beam * 0.3, 6 / scale if scale else 0))
        flag = placed([LEADERS_STAR], painter.place(-0.92), size) if self.is_leader else []
        if self.jpeg:
            trooper = Trooper(self.base, self.side, self.label, jpeg=self.jpeg)
            return [*trooper.shapes(at, facing, scale), *painter.fires(), *flag]
        return [
            *painter.below(),
            painter.plate(painter.outline, painter.deck, painter.pen),
            *painter.fittings(),
            *painter.fires(),
            *flag,
            Text(painter.place(-0.04), self.label, _number_size(painter), painter.ink, True),
        ]


def is_ship(model: Profile) -> bool:
    """By its own figures or traits, whatever the game."""
    is_named = {"naval", "land", "flyer", "aerial"}.intersection(model.traits) and model.base.shape == "rect"
    return bool(model.ship or is_named)


def hull_of(state: State, model: Model) -> Hull | None:
    """None for the TROL, which is a tank even in a fleet."""
    if "trol" in model.traits:
        return None
    element, arcs = element_of(model, state.scene.table.surface == "sea"), (g.arc for g in guns_of(model))
    label = "" if model.from_scenario else str(model.number)
    lost = model.damage / model.wounds
    return Hull(model.base, model.side, label, element, tuple(arcs), lost, model.leader, jpeg_of(model))


class _HullPainter:
    """Draws in a hull's own terms."""

    def __init__(self, hull: Hull, at: Point, facing: float) -> None:
        self.hull, self.at, self.facing = hull, at, facing
        self.beam = min(hull.base.length, hull.base.width)
        colour = SIDE_COLOURS[hull.side]
        # As with troopers, the sides differ in light and dark as well as in colour.
        self.deck, self.rim, self.ink = {
            "blue": (colour, WHITE, WHITE),
            "orange": (mixed(colour, WHITE, 0.12), INK, INK),
            "green": (mixed(colour, WHITE, 0.7), mixed(colour, INK, 0.3), INK),
            "purple": (mixed(colour, INK, 0.5), mixed(colour, WHITE, 0.45), WHITE),
        }[hull.side]
        self.pen, self.fine = Pen(self.rim, min(0.07, self.beam * 0.09)), Pen(INK, self.beam * 0.025)

    def place(self, ahead: float, port: float = 0.0) -> Point:
        base = self.hull.base
        return shifted(self.at, turned((ahead * base.length / 2, port * base.width / 2), self.facing))

    def plate(self, half: Half, fill: Colour | None, pen: Pen | None = None, by: Point = (0, 0)) -> Area:
        corners = (*half, *((ahead, -port) for ahead, port in half[::-1] if port))
        return Area((tuple(shifted(self.place(*corner), by) for corner in corners),), fill, pen)

    @property
    def outline(self) -> Half:
        is_airship = self.hull.base.length > 1.6 * self.hull.base.width
        flyer = _ENVELOPE if is_airship else _AEROPLANE
        return {"naval": _SHIP, "land": _ENGINE, "flyer": flyer, "fortification": _BASTIONS}[
            self.hull.element
        ]

    def below(self) -> Iterator[Shape]:
        """A flyer's shadow lies well away from it."""
        by = (0.2, -0.26) if self.hull.element == "flyer" else (0.05, -0.07)
        yield self.plate(self.outline, faded(INK, 0.3), by=by)
        if self.outline is _ENVELOPE:
            yield self.plate(_FINS, mixed(self.deck, INK, 0.35), self.fine)
        if self.hull.element == "land":
            yield self.plate(_TRACK, STEEL, self.fine)
            links = round(self.hull.base.length * 5)
            for ahead in (1.86 * n / links - 1 for n in range(1, links)):
                yield Line((self.place(ahead, 1), self.place(ahead, -1)), self.fine)

    def fittings(self) -> Iterator[Shape]:
        pale = mixed(self.deck, WHITE, 0.4)
        if self.outline is _ENVELOPE:
            for girth in (0.3, 0.66):
                yield self.plate(
                    tuple((x, y * girth) for x, y in _ENVELOPE), None, Pen(pale, self.fine.width)
                )
        elif self.outline is _AEROPLANE:
            yield self.plate(((0.8, 0.06), (0.56, 0.1)), INK)
            yield from (Disc(self.place(0.15, port), self.beam * 0.06, self.rim) for port in (0.72, -0.72))
        else:
            if self.hull.element == "naval" and self.hull.base.length >= 2.5:
                yield self.plate(
                    ((0.24, 0.3), (0.16, 0.56), (-0.42, 0.56)), mixed(self.deck, self.rim, 0.16), self.fine
                )
                yield Disc(self.place(-0.3), self.beam * 0.17, INK, Pen(pale, self.beam * 0.05))
            yield from self._guns(pale)

    def _guns(self, fill: Colour) -> Iterator[Shape]:
        barrel, radius = Pen(INK, self.beam * 0.07), min(self.beam * 0.22, self.hull.base.length * 0.11)
        astern = {arc.startswith("aft"): arc for arc in self.hull.arcs[::-1] if arc != "broadside"}
        for arc in (arc for arc in self.hull.arcs if arc in ("broadside", *astern.values())):
            if arc == "broadside":
                for ahead, way in ((ahead, way) for ahead in (0.1, -0.12, -0.34) for way in (1, -1)):
                    yield Line((self.place(ahead, way * 0.6), self.place(ahead, way * 0.98)), barrel)
                continue
            mount, aim = self.place(_MOUNTS[arc]), self.facing + 180 * (_MOUNTS[arc] < 0)
            for root in (polar(mount, aim + side, radius * 0.4) for side in (90, -90)):
                yield Line((root, polar(root, aim, radius * 2.2)), barrel)
            yield Disc(mount, radius, fill, self.fine)

    def fires(self) -> Iterator[Shape]:
        """One for any damage, two at half its hull points, and three at a quarter."""
        places = (-0.62, 0.3), (0.56, -0.25), (-0.3, -0.5)
        for (ahead, port), least in zip(places, (1e-9, 0.5, 0.75), strict=True):
            if self.hull.damage >= least:
                at, size = self.place(ahead, port), min(0.3, self.beam * 0.36)
                for puff in (2, 1):
                    yield Disc(
                        polar(at, 60, size * puff * 0.7), size * (0.8 + 0.15 * puff), faded(INK, 0.7 / puff)
                    )
                yield from (Area((star(at, 6, size, size * 0.55, 0),), FLAME), Disc(at, size * 0.42, GOLD))


def _number_size(painter: _HullPainter) -> float:
    narrow = painter.beam * (0.5 if painter.outline in (_AEROPLANE, _ENGINE) else 0.7)
    room = min(narrow * 1.1, painter.hull.base.length * 0.22)
    return size_to_fit(painter.hull.label, min(0.6, narrow), room, True)


def number_shapes(state: State, size: float) -> Iterator[Shape]:
    """A roundel on each hull whose own number is too small to read beside lettering of this size."""
    for model in state.models:
        if (hull := hull_of(state, model)) and hull.label:
            painter = _HullPainter(hull, model.at, model.facing)
            if _number_size(painter) < size * 0.6:
                has_acted = state.clock.stage == "play" and state.clock.has_finished(model.id)
                at, fill = painter.place(-0.04), mixed(painter.deck, "#8b9098", 0.55 * has_acted)
                if model.base.length < size * 1.6:  # The roundel hides the hull, so it must show the bow.
                    prow = (0, 0.85), (58, 0.44), (-58, 0.44)
                    yield Area((tuple(polar(at, model.facing + a, size * r) for a, r in prow),), fill)
                yield Disc(at, size * 0.44, fill)
                yield Text(
                    at, hull.label, size_to_fit(hull.label, size * 0.8, size * 0.8, True), painter.ink, True
                )


def bar_box(model: Model, size: float) -> Box:
    """Where a damaged model's bar goes."""
    x, y = model.at[0], model.figure.outline.bounds[1] - size * 0.3
    return x - size * 0.82, y - size * 0.18, x + size * 0.82, y + size * 0.18


def prize_shapes(state: State) -> Iterator[Shape]:
    """Each is out of the game, and is left where it struck as a pale hull under its captor's flag."""
    for model in state.aside.values():
        if isinstance(model, Model) and model.state == PRIZE and (hull := hull_of(state, model)):
            painter, captor = _HullPainter(hull, model.at, model.facing), state.fact(HARMED_BY.of(model.id))
            yield painter.plate(
                painter.outline, faded(WHITE, 0.55), Pen(SIDE_COLOURS[model.side], 0.07, (0.2, 0.12))
            )
            flag = tuple(shifted(model.at, corner) for corner in ((0, 1.3), (1, 0.98), (0, 0.66)))
            yield Area((flag,), SIDE_COLOURS[captor] if captor else WHITE, Pen(INK, 0.04))
            yield Line((model.at, flag[0]), Pen(INK, 0.08))
