"""Whether a model can be seen from anywhere in a region, by the verdicts of watchers stood all over it."""

from collections.abc import Sequence

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import CONTACT
from battlemap.geometry.sight.sightlines import ACROSS, Sightlines

SPACING = 3.0
"""Between the watchers inside a region, who may see onto a roof that is too steep from the border."""
_SPECK = 0.04
_ROUNDS = 6


def watchers_in(
    sightlines: Sightlines, region: BaseGeometry, level: float, height: float, across: float = ACROSS
) -> list[Figure]:
    """They stand an inch apart along the border. Those at its corners are specks, to reach into them.

    Among footprints the size of a base matters, so there they are `across` wide, and more stand just far
    enough onto each footprint that the border cuts.
    """
    if not region.area:
        return []
    cut = [part for part in sightlines.footprints if part.outline.intersects(region.boundary)]
    across = across if cut else ACROSS
    inner = region.buffer(-across / 2, join_style="mitre").simplify(0.05)
    west, south, east, north = region.bounds
    xs, ys = np.meshgrid(np.arange(west, east, SPACING), np.arange(south, north, SPACING))
    inside = shapely.contains_xy(inner, xs, ys)
    corners = region.simplify(0.05).buffer(-_SPECK, join_style="mitre")
    specks = shapely.get_coordinates(corners.segmentize(ACROSS) if inner.is_empty else corners)
    borders = [inner]
    for part in cut:
        margin = -across / 2 if part.sight == "ruin" else across / 2
        borders.append(part.outline.buffer(margin - CONTACT, quad_segs=2).simplify(CONTACT / 2) & inner)
        if part.sight == "ruin":  # A speck would be wholly on it where no base could be.
            specks = specks[~shapely.contains_xy(part.outline, *specks.T)]
    on_borders = shapely.get_coordinates(shapely.segmentize(np.array(borders, dtype=object), ACROSS))
    places = (
        (_SPECK, specks),
        (across, np.concatenate([on_borders, np.column_stack([xs[inside], ys[inside]])])),
    )
    return [
        Figure(Base("round", size, size), (x, y), height=height, level=level)
        for size, points in places
        for x, y in points.tolist()
    ]


def seen_by_any(
    sightlines: Sightlines, watchers: Sequence[Figure], target: Figure, max_range: float | None = None
) -> bool:
    """A few from all over are tried first, which settles most targets that are in sight."""
    rounds = (watchers[first::_ROUNDS] for first in range(min(_ROUNDS, len(watchers))))
    return any(sightlines.in_sight(some, [target], max_range=max_range).any() for some in rounds)
