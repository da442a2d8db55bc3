"""Soft shadows, which fall the same way on the table however a piece is turned."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.sketch import Sketch
from battlemap.geometry.plane import polygons_of

SHADOW = "#1a1d261c"
"""Faint, because a shadow is two or three of these on top of each other."""


def reach_of(height: float) -> float:
    """Far shorter than life, so that no shadow is mistaken for terrain or hides a base."""
    return float(0.23 * min(height, 12) ** 0.8)


def cast(sketch: Sketch, region: BaseGeometry, height: float) -> None:
    """The shadow of something that stands on the ground."""
    outline, reach = region.simplify(0.04), reach_of(height)
    for share in (1.0, 0.8, 0.55) if height > 1 else (1.0, 0.6):
        sketch.fill(_swept(sketch, outline, reach * share), SHADOW)


def cast_from_above(sketch: Sketch, region: BaseGeometry, height: float) -> None:
    """The shadow of something with air under it."""
    for share in (1.0, 0.8):
        sketch.fill(sketch.slid(region, -reach_of(height) * share), SHADOW)


def _swept(sketch: Sketch, region: BaseGeometry, reach: float) -> BaseGeometry:
    far = sketch.slid(region, -reach)
    if region.convex_hull.area < region.area * 1.01:
        return shapely.GeometryCollection([region, far]).convex_hull
    step = sketch.sunward((0, 0), -reach)
    trails = [region]
    for ring in shapely.get_rings(polygons_of(shapely.orient_polygons(region))):
        corners = shapely.get_coordinates(ring)
        sides = np.stack([corners[:-1], corners[1:]], axis=1)
        shaded = sides[np.diff(corners, axis=0) @ (-step[1], step[0]) > 1e-9]
        trails += map(shapely.Polygon, np.concatenate([shaded, shaded[:, ::-1] + step], axis=1))
    return shapely.union_all(trails)
