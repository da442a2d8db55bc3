"""Whether a model can be seen from anywhere in a region, by the verdicts of watchers stood all over it."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines

ACROSS = 1.0
"""A watcher's base. They stand rim to rim along the border."""
SPACING = 3.0
"""Between those inside, who may see onto a roof that is too steep from the border."""
_SPECK = 0.04
_ROUNDS = 6


def watchers_in(region: BaseGeometry, level: float, height: float) -> list[Figure]:
    """Those at its corners are specks, as a round base would not reach into one."""
    if not region.area:
        return []
    inner = region.buffer(-ACROSS / 2, join_style="mitre").simplify(0.05)
    west, south, east, north = region.bounds
    xs, ys = np.meshgrid(np.arange(west, east, SPACING), np.arange(south, north, SPACING))
    inside = shapely.contains_xy(inner, xs, ys)
    corners = region.simplify(0.05).buffer(-_SPECK, join_style="mitre")
    places = {
        _SPECK: shapely.get_coordinates(corners.segmentize(ACROSS) if inner.is_empty else corners),
        ACROSS: np.concatenate(
            [shapely.get_coordinates(inner.segmentize(ACROSS)), np.column_stack([xs[inside], ys[inside]])]
        ),
    }
    return [
        Figure(Base("round", across, across), (x, y), height=height, level=level)
        for across, points in places.items()
        for x, y in points.tolist()
    ]


def seen_by_any(
    sightlines: Sightlines, watchers: Sequence[Figure], target: Figure, max_range: float | None = None
) -> bool:
    """A few from all over are tried first, which settles most targets that are in sight."""
    rounds = (watchers[first::_ROUNDS] for first in range(min(_ROUNDS, len(watchers))))
    return any(sightlines.in_sight(some, [target], max_range=max_range).any() for some in rounds)
