"""What lies under the models: a tray for each unit, and a mark where each of the fallen stood."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Disc, Pen, Shape, area_of, saltire
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, polar
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model

MARGIN = 0.3
"""How far a tray shows round a base."""
FARTHEST_TIE = 8.0
"""A model that is further than this from its fellows has a tray to itself."""
_SPLASH = (1, 0.72, 0.92, 0.8, 1.08, 0.7, 0.86, 1, 0.74, 0.96, 0.82, 0.68, 1.04, 0.8)


class Tray(NamedTuple):
    side: Side
    bases: tuple[tuple[Base, Point, float], ...]
    """Each with its place, from the tray's middle, and its facing."""

    @property
    def reach(self) -> float:
        return max(max(map(abs, at)) + base.reach for base, at, _ in self.bases) + MARGIN + 0.2

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        colour = SIDE_COLOURS[self.side]
        pen = Pen(faded(mixed(colour, INK, 0.35), 0.85), min(0.1, 1.2 / scale) if scale else 0.06)
        return [area_of(translate(_region(self), *at), faded(mixed(colour, WHITE, 0.45), 0.55), pen)]


def _ties(places: list[Point]) -> Iterator[tuple[Point, Point]]:
    """The shortest lines that join them all."""
    points = np.array(places)
    gaps, nearest = np.hypot(*(points - points[0]).T), np.zeros(len(places), dtype=int)
    is_left = np.arange(len(places)) > 0
    while is_left.any():
        new = int(np.where(is_left, gaps, np.inf).argmin())
        if gaps[new] <= FARTHEST_TIE:
            yield places[nearest[new]], places[new]
        is_left[new] = False
        from_new = np.hypot(*(points - points[new]).T)
        nearest[from_new < gaps] = new
        gaps = np.minimum(gaps, from_new)


@lru_cache(maxsize=256)
def _region(tray: Tray) -> BaseGeometry:
    """It is grown and shrunk again, which fills the gaps in close ranks and rounds the corners."""
    figures, fillet = [Figure(*each) for each in tray.bases], 0.45
    parts = [each.core.simplify(0.02).buffer(each.radius + MARGIN + fillet, quad_segs=6) for each in figures]
    parts += [
        shapely.LineString(tie).buffer(0.2 + fillet, quad_segs=1) for tie in _ties([f.at for f in figures])
    ]
    return shapely.union_all(parts).buffer(-fillet, quad_segs=4).simplify(0.008)


def trays(state: State) -> Iterator[tuple[Tray, Point]]:
    units = defaultdict[tuple[Side, str], list[Model]](list)
    for model in state.models:
        if model.unit:
            units[model.side, model.unit].append(model)
    for (side, _), members in units.items():
        if len(members) > 1:
            x, y = ((min(axis) + max(axis)) / 2 for axis in zip(*(m.at for m in members), strict=True))
            bases = (
                (m.base, (round(m.at[0] - x, 3), round(m.at[1] - y, 3)), 0 if m.base.is_round else m.facing)
                for m in members
            )
            yield Tray(side, tuple(bases)), (x, y)


class Fallen(NamedTuple):
    """A cross on a stain: flat and dull, so that nobody takes it for a model or a marker."""

    side: Side
    radius: float

    @property
    def reach(self) -> float:
        return self.radius * 1.4

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        radius, stain = self.radius, faded("#3a2a26", 0.3)
        splash = tuple(polar(at, 360 * n / len(_SPLASH), radius * out) for n, out in enumerate(_SPLASH))
        return [
            Area((splash,), stain),
            *(Disc(polar(at, angle, radius * 1.2), radius * 0.11, stain) for angle in (20, 140, 250)),
            *saltire(at, radius * 0.68, Pen(faded(WHITE, 0.6), radius * 0.4)),
            *saltire(at, radius * 0.6, Pen(mixed(SIDE_COLOURS[self.side], INK, 0.35), radius * 0.22)),
        ]


def fallen(state: State) -> Iterator[tuple[Fallen, Point]]:
    """One that never came onto the table is still at its corner, and leaves no mark."""
    for model in state.aside.values():
        if isinstance(model, Model) and model.state == "killed" and model.at != (0, 0):
            yield Fallen(model.side, max(0.55, min(model.base.length, model.base.width, 2.5) * 0.5)), model.at
