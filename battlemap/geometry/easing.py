"""The nearest room for a round base on open ground, by lines and circles, quick enough for a drag."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Edges, Floats, Points, nearest_on
from battlemap.geometry.bases import RIM_ERROR, Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import square_round
from battlemap.geometry.ranges import bases_near, on_one_level

_BOTH_WAYS = np.array([1, -1])[:, None, None]


def eased_clear(ground: OpenGround, figure: Figure, others: Sequence[Figure]) -> Figure:
    """As `OpenGround.nearest`, if that is on the ground and close by. Otherwise the figure as it is."""
    radius, farthest = figure.base.reach + RIM_ERROR, 2 * figure.base.reach + 1
    others = bases_near(figure.at, farthest + radius, others)
    if figure.level or not figure.base.is_round or ground.fits(figure, others):
        return figure
    parts = ground.touching(square_round(figure.at, farthest + radius))
    others = [other for other in others if on_one_level(figure, other)]
    solid = [part.outline for part in parts if stops(part, 0.0, figure.height)]
    solid += [other.outline for other in others if not other.base.is_round]
    rounds, at = [other for other in others if other.base.is_round], complex(*figure.at)
    edges = _edges_of((ground.table, *solid))
    edges = edges.only(np.abs(nearest_on(np.array(at), edges.start, edges.end) - at) < farthest + radius)
    centres = np.append(edges.start, [complex(*other.at) for other in rounds])
    radii = radius + np.append(np.zeros(len(edges.start)), [other.radius for other in rounds])

    places = _corners(at, edges, radius, centres, radii)
    places = places[np.abs(places - at) <= farthest]
    column = places[:, None]
    is_free = (np.abs(column - centres) > radii - 1e-9).all(axis=1)
    is_free &= (np.abs(column - nearest_on(column, edges.start, edges.end)) > radius - 1e-9).all(axis=1)
    places = places[is_free & shapely.contains_xy(ground.table, places.real, places.imag)]
    places = places[
        ~shapely.contains_xy(np.array(solid, object)[:, None], places.real, places.imag).any(axis=0)
    ]
    if not len(places):
        return figure
    best = complex(places[np.abs(places - at).argmin()])
    eased = figure.moved_to((best.real, best.imag))
    could_climb = any(part.standable and part.top < abs(best - at) for part in parts)
    return eased if not could_climb and ground.fits(eased, others) else figure


@lru_cache(maxsize=4)
def _edges_of(shapes: tuple[BaseGeometry, ...]) -> Edges:
    """A base slides along the same few for many frames."""
    return Edges.of(shapes)


def _corners(at: complex, edges: Edges, radius: float, centres: Points, radii: Floats) -> Points:
    """The nearest point of each circle and of the lines beside each edge, and wherever two of them cross."""
    ways = np.tile(np.exp(1j * np.angle(edges.end - edges.start)), 2)
    through = np.tile(edges.start, 2) + 1j * ways * np.repeat([radius, -radius], len(edges.start))
    with np.errstate(invalid="ignore", divide="ignore"):  # Those that do not cross give NaN.
        # In a line's own frame it is the real axis.
        starts, middles = ((each[:, None] - through) / ways for each in (through, centres))
        headings = ways[:, None] / ways
        two_lines = starts.real - starts.imag * headings.real / headings.imag
        line_and_circle = middles.real + _BOTH_WAYS * np.sqrt(radii[:, None] ** 2 - middles.imag**2)
        step = centres - centres[:, None]
        gap = np.abs(step)
        along = (gap**2 + radii[:, None] ** 2 - radii**2) / (2 * gap)
        aside = _BOTH_WAYS * np.sqrt(radii[:, None] ** 2 - along**2)
        found = [
            *(through + ways * each for each in (((at - through) / ways).real, two_lines, line_and_circle)),
            centres + radii * np.exp(1j * np.angle(at - centres)),
            centres[:, None] + (along + 1j * aside) * step / gap,
        ]
    return np.concatenate([each.ravel() for each in found])
