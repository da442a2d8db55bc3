"""The terrain as a map of heights, which guesses at sight and cover for thousands of places at once."""

from functools import lru_cache
from typing import get_args

import numpy as np
import shapely
from numpy.typing import NDArray

from battlemap.geometry.arrays import Flags, Floats, Ints, Points
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import STEP
from battlemap.geometry.sight.blockers import WOODS_DEPTH
from battlemap.geometry.terrain_parts import Cover, Part
from battlemap.model.battlefield import Battlefield

CELL = 0.25
RAYS = 240
STEPS = 144
"""Along a ray. Whatever lies beyond the last is taken to be clear."""
RIM = 0.5
"""Sight is from any part of a base, so each ray is also tried this far to either side."""
SECTORS = 16
SHELTER = (0.7, 0.95, 1.2, 1.45)
"""How far from a base's centre cover is looked for."""
HORIZONS_KEPT = 256

_MARGIN = STEPS + 4
_DISTANCES = CELL * np.arange(1, STEPS + 1, dtype=np.float32)


class HeightMap:
    def __init__(self, field: Battlefield) -> None:
        self._table = field.table
        self._columns, self._rows = (int(size / CELL) + 2 * _MARGIN for size in field.table.size)
        self._solid, self._woods, self._cover, self._cover_top, self._among = np.zeros(
            (5, self._rows * self._columns), dtype=np.float32
        )
        footprints = [part for part in field.parts if part.is_footprint]
        self._footprints = len(footprints)
        self._footprint, self._seen_through, self._sees_through = np.zeros((3, len(self._solid)), np.int16)
        """At each cell, the number of the footprint there, and of those that a base there is on; or 0."""
        self.is_mutual = all(part.sight != "ruin" for part in footprints)
        for part in field.parts:
            self._paint(part)
        self._paint_footprints(footprints)
        self._has_woods = bool(self._woods.any())
        headings = compass_rose(RAYS)[:, None]
        self._rays = self._offsets(np.stack([headings * (_DISTANCES + side * 1j) for side in (0, RIM, -RIM)]))
        self._shelter = self._offsets(np.outer(SHELTER, compass_rose(SECTORS)))
        self._cell = lru_cache(HORIZONS_KEPT)(lambda at: int(self._cells(np.array(at))))
        self._horizon = lru_cache(HORIZONS_KEPT)(self._look_round)
        self._footprints_round = lru_cache(HORIZONS_KEPT)(self._nearest_footprints)

    def _offsets(self, by: Points) -> Ints:
        return np.asarray(np.rint(by.imag / CELL) * self._columns + np.rint(by.real / CELL), dtype=np.intp)

    def _cells(self, at: Points) -> Ints:
        """What lies off the table, as a scenario's markers may on a small one, counts as at its edge."""
        x, y = np.maximum(at.real, 0), np.maximum(at.imag, 0)
        return self._cells_anywhere(np.minimum(x, self._table.width) + 1j * np.minimum(y, self._table.depth))

    def _cells_anywhere(self, at: Points) -> Ints:
        return self._offsets(at) + _MARGIN * (self._columns + 1)

    def _under(self, part: Part, margin: float) -> Ints:
        shapely.prepare(outline := part.outline.buffer(margin, 2))
        if outline.is_empty:
            return np.zeros(0, dtype=np.intp)
        west, south, east, north = np.rint(np.array(outline.bounds) / CELL).clip(
            -2, self._rows + self._columns
        )
        at = CELL * (np.arange(west, east + 1) + 1j * np.arange(south, north + 1)[:, None]).ravel()
        covered = at[shapely.intersects_xy(outline, at.real, at.imag)]
        return self._cells_anywhere(covered).clip(0, len(self._solid) - 1)

    def _paint(self, part: Part) -> None:
        if part.form == "slab" or part.is_footprint:
            return
        cells = self._under(part, 0.08)  # So that no ray slips through a thin wall.
        if part.sight != "clear" and (part.bottom <= STEP or self._solid[cells].any()):
            heights = self._woods if part.sight == "obscures" else self._solid
            heights[cells] = np.maximum(heights[cells], part.top)
        if part.cover != "none":
            kind = get_args(Cover).index(part.cover)
            self._cover[cells] = np.maximum(self._cover[cells], kind)
            self._cover_top[cells] = np.maximum(self._cover_top[cells], part.top)
            if part.form == "area":
                cells = self._under(part, RIM)
                self._among[cells] = np.maximum(self._among[cells], kind)

    def _paint_footprints(self, footprints: list[Part]) -> None:
        for margin in (RIM, 0.0):  # Where two touch, each keeps its own ground.
            for number, part in enumerate(footprints, 1):
                cells = self._under(part, margin)
                self._seen_through[cells] = number
                self._sees_through[cells if part.sight == "area" else self._under(part, -RIM)] = number
                if not margin:
                    self._footprint[cells] = number

    def _nearest_footprints(self, cell: int) -> tuple[Ints, Floats]:
        """The first three that each ray meets, and how far off. The two bases can be on two of them."""
        met = self._footprint[self._rays + cell]
        numbers, distances = [], []
        for _ in range(3):
            step = (met > 0).argmax(axis=2)
            number = np.take_along_axis(met, step[..., None], axis=2)
            met *= met != number
            numbers.append(number[..., 0])
            distances.append(np.where(numbers[-1], _DISTANCES[step], np.inf))
        return np.array(numbers), np.array(distances)

    def _look_round(self, cell: int, eye: float) -> tuple[NDArray[np.float32], Floats | None]:
        """The steepest slope up to each step of each ray, and how far each gets before a wood stops it."""
        cells = self._rays + cell
        slopes = self._solid.take(cells)
        slopes -= eye
        slopes /= _DISTANCES
        horizon = np.maximum.accumulate(slopes, axis=2).min(axis=0)
        if not self._has_woods:
            return horizon, None
        is_wood = self._woods.take(cells) > eye
        if self._woods[cell]:
            is_wood[..., _DISTANCES < WOODS_DEPTH + RIM] = False
        return horizon, np.where(is_wood.any(axis=2), _DISTANCES[is_wood.argmax(axis=2)], np.inf).max(axis=0)

    def sees(self, viewer: Figure, at: Points, tops: Floats, back: bool = False) -> Flags:
        """Which of the models at those places, with their heads at those heights, it probably sees.

        With `back`, which of them probably see it.
        """
        eye = complex(*viewer.at)
        cell, towards = self._cell(eye), at - eye
        horizon, woods = self._horizon(cell, viewer.top)
        away, rays = np.maximum(abs(towards), CELL), sectors(towards, RAYS)
        steps = np.minimum(np.maximum((away - RIM) / CELL - 1, 0), STEPS - 1).astype(np.intp)
        seen: Flags = (tops - viewer.top) / away >= horizon[rays, steps]
        if woods is not None:
            seen &= away - RIM - WOODS_DEPTH * (self._woods[self._cells(at)] > 0) < woods[rays]
        if self._footprints:
            here, there = self._sees_through, self._seen_through
            here, there = (there, here) if back else (here, there)
            numbers, distances = (each[..., rays] for each in self._footprints_round(cell))
            blocks = (distances < away) & (numbers != here[cell]) & (numbers != there[self._cells(at)])
            seen &= ~blocks.any(axis=0).all(axis=0)
        return seen

    def covers(self, at: Points, levels: Floats, by_touch: bool = False) -> Ints:
        """The cover at each place against a shot from each sector, from 0 for none along `Cover`."""
        cells = self._cells(at)
        beside = cells[:, None, None] + self._shelter
        kinds = self._cover[beside] * (self._cover_top[beside] > levels[:, None, None] + 0.01)
        all_round = np.maximum(self._among[cells] * (levels <= STEP), kinds[:, 0].max(axis=1) * by_touch)
        return np.asarray(np.maximum(kinds.max(axis=1), all_round[:, None]), dtype=np.intp)


def compass_rose(count: int) -> Points:
    return np.asarray(np.exp(2j * np.pi * np.arange(count) / count), dtype=np.complex128)


def sectors(towards: Points, count: int = SECTORS) -> Ints:
    turns = np.arctan2(towards.imag, towards.real) * (count / (2 * np.pi))
    return np.asarray(np.rint(turns).astype(np.intp) % count)


height_map_of = lru_cache(maxsize=2)(HeightMap)
