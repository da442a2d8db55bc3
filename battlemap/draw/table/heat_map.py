"""Heat maps: a grid of numbers as a few see-through bands of colour."""

from collections.abc import Sequence
from itertools import pairwise
from typing import cast

import numpy as np
import shapely
from numpy.typing import ArrayLike
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import faded, mixed
from battlemap.draw.core.shapes import Colour, Shape, area_of
from battlemap.geometry.arrays import Floats, Points, as_coordinates

RAMP = ("#fde98a", "#fbb161", "#e8695f", "#ab3a7c", "#55217d")
"""Each is darker than the last, so they keep their order for any eye and in grey."""
OPACITY = 0.55


def heat_shapes(
    grid: ArrayLike,
    cell: float | tuple[float, float],
    *,
    levels: Sequence[float] | None = None,
    ramp: Sequence[Colour] = RAMP,
    opacity: float = OPACITY,
    within: BaseGeometry | None = None,
) -> list[Shape]:
    """An area for each band that has anything in it. No two overlap.

    The grid has a row for each y, from the south, and starts at the table's corner. Each of `levels`,
    which rise, is where a band starts; by default five equal bands run from just above 0 to the greatest
    value. What is below the first, is not finite or lies outside `within` stays bare.
    """
    values = np.asarray(grid, dtype=float)
    if levels is None:
        most = float(values[np.isfinite(values)].max(initial=0.0)) or 1.0
        levels = [most * max(band / len(RAMP), 1e-9) for band in range(len(RAMP))]
    regions = [region_above(values, cell, level) for level in levels]
    bands = [low.difference(high) for low, high in pairwise([*regions, shapely.Polygon()])]
    if within is not None:
        bands = [band.intersection(within) for band in bands]
    colours = band_colours(len(levels), ramp, opacity)
    return [area_of(band, colour) for band, colour in zip(bands, colours, strict=True) if band.area]


def band_colours(count: int, ramp: Sequence[Colour] = RAMP, opacity: float = OPACITY) -> list[Colour]:
    """Evenly along the ramp, lowest band first."""
    places = np.linspace(0, len(ramp) - 1, count).tolist()
    return [
        faded(mixed(ramp[int(at)], ramp[min(int(at) + 1, len(ramp) - 1)], at % 1), opacity) for at in places
    ]


def region_above(grid: Floats, cell: float | tuple[float, float], level: float) -> BaseGeometry:
    """Where the values, taken to change evenly between the cells' centres, are at least `level`."""
    across, up = cell if isinstance(cell, tuple) else (cell, cell)
    values = np.pad(np.where(np.isfinite(grid), grid, np.nan), 1, constant_values=np.nan)
    rows, columns = np.indices(values.shape)
    centres = np.asarray((columns - 0.5) * across + 1j * (rows - 0.5) * up)
    above = values >= level

    def crossings(first: tuple[slice, slice], second: tuple[slice, slice]) -> Points:
        with np.errstate(divide="ignore", invalid="ignore"):
            share = (level - values[first]) / (values[second] - values[first])
        # Kept off the centres themselves, where two outlines would touch.
        share = np.nan_to_num(share, nan=0.5).clip(0.01, 0.99)
        at = centres[first] + share * (centres[second] - centres[first])
        return np.where(above[first] != above[second], at, np.nan)

    # Marching squares. Round a square of four centres the level is crossed twice or four times, or not at
    # all, so the crossings pair off in order.
    east, north = crossings(np.s_[:, :-1], np.s_[:, 1:]), crossings(np.s_[:-1, :], np.s_[1:, :])
    sides = np.stack([east[:-1], north[:, 1:], east[1:], north[:, :-1]], axis=-1)
    ends = as_coordinates(sides[~np.isnan(sides)]).reshape(-1, 2, 2)
    if not len(ends):
        return shapely.Polygon()
    outlines = shapely.line_merge(shapely.multilinestrings(np.asarray(shapely.linestrings(ends))))
    return cast(BaseGeometry, shapely.build_area(outlines)).simplify(min(across, up) / 20)
