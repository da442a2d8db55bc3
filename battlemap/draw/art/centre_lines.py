"""Finds the ends and the middle line of something long, such as a road or a wall, from its outline."""

import numpy as np
import shapely
from shapely import LineString, MultiLineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.sketch import Sketch
from battlemap.geometry.plane import polygons_of

MOST_ENDS = 8
MOST_JOINTS = 80


def ends_of(sketch: Sketch) -> list[LineString]:
    """Its shortest square-cut sides, each with the inside on its left. One alone is no end."""
    outline = polygons_of(shapely.orient_polygons(sketch.shape.simplify(0.001)))[0]
    corners = shapely.get_coordinates(outline.exterior)
    sides = np.diff(corners, axis=0)
    lengths, headings = np.hypot(*sides.T), np.degrees(np.arctan2(sides[:, 1], sides[:, 0]))
    square = abs((headings - np.roll(headings, 1)) % 360 - 90) < 25
    capped = square & np.roll(square, -1)
    if not capped.any():
        return []
    ends = np.flatnonzero(capped & (lengths < 1.1 * lengths[capped].min()))
    return [LineString(corners[index : index + 2]) for index in ends[:MOST_ENDS]] if len(ends) > 1 else []


def banks_of(sketch: Sketch, ends: list[LineString]) -> BaseGeometry:
    """The outline without its ends, where the next piece joins on."""
    gaps = MultiLineString(ends).buffer(0.002, quad_segs=1)
    return shapely.line_merge(sketch.shape.boundary.difference(gaps))


def spine_of(sketch: Sketch) -> BaseGeometry:
    """The line down its middle."""
    if sketch.section.line:
        return sketch.local(LineString(sketch.section.line))
    if len(ends := ends_of(sketch)) == 2:
        outer = max(shapely.get_parts(banks_of(sketch, ends)), key=lambda bank: bank.length)
        offsets = (outer.offset_curve(way * ends[0].length / 2, join_style="mitre") for way in (1, -1))
        middle: BaseGeometry = max((line.intersection(sketch.shape) for line in offsets), key=shapely.length)
        if middle.length:
            return middle
    return LineString([(-sketch.length / 2, 0), (sketch.length / 2, 0)])


def joints(region: BaseGeometry, spine: BaseGeometry, spacing: float, gap: float) -> BaseGeometry:
    """Cuts across the spine that divide the region into blocks of about that length."""
    reach = 0.8 * region.area / max(spine.length, 0.1) + 0.05
    spacing = max(spacing, spine.length / MOST_JOINTS)
    cuts = []
    for line in shapely.get_parts(spine):
        if line.length < 1.5 * spacing:
            continue
        marks = np.linspace(0, line.length, round(line.length / spacing) + 1)[(not line.is_closed) : -1]
        behind, ahead = (
            shapely.get_coordinates(shapely.line_interpolate_point(line, np.maximum(marks + step, 0)))
            for step in (-0.05, 0.05)
        )
        along = (ahead - behind) / (np.hypot(*(ahead - behind).T)[:, None] + 1e-9)
        across, middle = along[:, ::-1] * (reach, -reach), (ahead + behind) / 2
        cuts += np.stack([middle - across, middle + across], axis=1).tolist()
    return MultiLineString(cuts).buffer(gap / 2, cap_style="flat").intersection(region)
