"""A cut-out, and the overlapping parts that it comes in when it is larger than a page."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise, product

import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.reshaping import moved
from battlemap.draw.core.shapes import Box, Group, Line, Pen, Shape, area_of
from battlemap.draw.sheets.page_packing import Size
from battlemap.draw.sheets.true_scale import CUT, JOIN, OVERLAP, joining_mark, label_within
from battlemap.geometry.plane import Point, polygons_of

_INK_SPREAD = 0.012
"""An outline's stroke reaches this far outside it."""


@dataclass(frozen=True)
class CutOut:
    region: BaseGeometry
    shapes: Sequence[Shape] = ()
    label: tuple[str, str, str] = ("", "", "")
    joins: Sequence[LineString] = ()
    """For a part: the lines on which it meets the others."""
    face: BaseGeometry | None = None
    """For a part: what stays in view when the others lie over its flaps."""
    is_painted: bool = False
    outline: Pen | None = CUT
    """None if its shapes show where to cut."""

    @property
    def size(self) -> Size:
        west, south, east, north = self.region.bounds
        return east - west, north - south

    def parts(self, room: Size, *, even: bool) -> list["CutOut"]:
        """As few as will fit: `even` in size, or else each as large as the page allows."""
        (west, south, east, north), (width, height) = self.region.bounds, self.size
        xs, ys = min(
            ((_cuts(width, across, even), _cuts(height, down, even)) for across, down in (room, room[::-1])),
            key=lambda cuts: (len(cuts[0]) - 1) * (len(cuts[1]) - 1),
        )
        joins = [LineString([(west + x, south), (west + x, north)]) for x in xs[1:-1]]
        joins += [LineString([(west, north - y), (east, north - y)]) for y in ys[1:-1]]
        if not joins:
            return [self]
        pieces = []
        for (top, bottom), (left, right) in product(pairwise(ys), pairwise(xs)):
            face = self.region & shapely.box(west + left, north - bottom, west + right, north - top)
            if face.area > 1e-6:
                reach = shapely.box(
                    west + left, north - bottom - OVERLAP, west + right + OVERLAP, north - top
                )
                pieces.append((shapely.MultiPolygon(polygons_of(self.region & reach)), face))
        least, name, detail = self.label
        return [
            replace(
                self,
                region=region,
                label=(f"{least}/{n}", f"{name}, part {n} of {len(pieces)}".removeprefix(", "), detail),
                joins=joins,
                face=face,
            )
            for n, (region, face) in enumerate(pieces, 1)
        ]

    def drawn(self, corner: Point, *, turned: bool) -> Group:
        """With the north-west corner of its bounds at `corner`, after any quarter turn."""
        shapes = [*self.shapes, *self._marks()]
        west, south, east, north = self.region.bounds
        if turned:
            shapes = list(moved(shapes, 90))
            west, south, east, north = -north, west, -south, east
        clip: Box = west - _INK_SPREAD, south - _INK_SPREAD, east + _INK_SPREAD, north + _INK_SPREAD
        return Group(tuple(shapes), (corner[0] - west, corner[1] - north), clip=clip)

    def _marks(self) -> Iterator[Shape]:
        for join in self.joins:
            for stretch in shapely.get_parts(shapely.line_merge(join & self.region.buffer(1e-6))):
                if stretch.length > 0.01:
                    yield Line(tuple((x, y) for x, y in stretch.coords), JOIN)
                    for share in (0.25, 0.75) if stretch.length > 1.5 else (0.5,):
                        at = stretch.interpolate(share, normalized=True)
                        yield from joining_mark((at.x, at.y))
        yield area_of(self.region, None, self.outline)
        if any(self.label):
            yield from label_within(self.face or self.region, *self.label, small=self.is_painted)


def _cuts(length: float, room: float, even: bool) -> list[float]:
    """From 0 to `length`. Every part but the last has a flap as well, and must still fit in `room`."""
    count = max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))
    step = (length - OVERLAP) / count if even else room - OVERLAP
    return [*(index * step for index in range(count)), length]
