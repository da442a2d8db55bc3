"""The distances that fix a thing. Each is an arrow on the map, and a number that can be typed."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

import shapely

from battlemap.app.designer.map.handles import outward_angle
from battlemap.app.designer.map.numbers import Numbers, are_alike, axis_of
from battlemap.app.designer.map.rectangles import (
    Rect,
    ends_of,
    gap_to,
    inward,
    middle_of,
    rect_between,
    rect_of,
    size_of,
    stretch,
    strip,
)
from battlemap.app.designer.map.shown_map import Thing
from battlemap.geometry.plane import Point, polar, shifted
from battlemap.model.table import Table

ENDS = ("west", "east"), ("south", "north")
PLACES = "West to east", "South to north"
ORIGINS = [
    {
        low: f"from the {low} edge",
        high: f"from the {high} edge",
        f"centre {low}": f"{low} of the centre",
        f"centre {high}": f"{high} of the centre",
    }
    for low, high in ENDS
]


class Measurement(NamedTuple):
    label: str
    value: float
    arrow: tuple[Point, Point] | None
    changed: Callable[[float], Numbers]
    origin: str = ""
    """For a place: what it is measured from."""


def _arrow(axis: int, start: float, end: float, level: float) -> tuple[Point, Point]:
    return ((level, start), (level, end)) if axis else ((start, level), (end, level))


def _with(numbers: Numbers, key: str, value: float, *, instead_of: str = "") -> Numbers:
    if value < 0 or (not value and key not in ("gap", "inner")):
        raise ValueError("must be more than 0")
    return {name: kept for name, kept in numbers.items() if name != instead_of} | {key: value}


def _origin(axis: int, middle: float, table: Table, chosen: str) -> str:
    """`chosen` may be blank, or only `centre`, which leave it to the nearer side."""
    nearer = ENDS[axis][middle > table.size[axis] / 2 + 1e-6]
    return chosen if chosen in ORIGINS[axis] else f"{chosen} {nearer}".strip()


def _places(
    rect: Rect, table: Table, origins: Mapping[int, str], moved: Callable[[Point], Numbers]
) -> Iterator[Measurement]:
    """From an edge to its near side, or from the table's centre to its middle."""
    middle = middle_of(rect)

    def along(axis: int) -> Measurement:
        origin = _origin(axis, middle[axis], table, origins.get(axis, ""))
        is_high = origin.endswith(ENDS[axis][1])
        start, end, way = table.size[axis] * is_high, rect[axis + 2 * is_high], -1 if is_high else 1
        if origin.startswith("centre"):
            start, end, way = table.centre[axis], middle[axis], -way

        def changed(value: float) -> Numbers:
            by = start + way * value - end
            return moved((0.0, by) if axis else (by, 0.0))

        arrow = _arrow(axis, start, end, middle[1 - axis])
        return Measurement(PLACES[axis], (end - start) * way, arrow, changed, origin)

    return map(along, (0, 1))


def _along_edge(numbers: Numbers, table: Table, level: float) -> Iterator[Measurement]:
    edge, (start, end) = numbers["edge"], ends_of(numbers, table)
    axis = axis_of(edge)
    whole, others = (
        table.size[axis],
        {k: v for k, v in numbers.items() if k not in ("length", "margin", "span")},
    )

    def between(low: float, high: float, like: Numbers = numbers) -> Numbers:
        if not -1e-6 < low < high < whole + 1e-6:
            raise ValueError("leaves no stretch of the edge")
        return {**others, **stretch(edge, max(0.0, low), high, table, like)}

    def of_length(length: float) -> Numbers:
        if are_alike(start, whole - end):
            return between((whole - length) / 2, (whole + length) / 2, {"length": length})
        return between(end - length, end) if are_alike(end, whole) else between(start, start + length)

    low, high = (f"Free to the {way}" for way in ENDS[axis])
    is_whole = are_alike(end - start, whole)
    yield Measurement("Length", end - start, None if is_whole else _arrow(axis, start, end, level), of_length)
    yield Measurement(low, start, _arrow(axis, 0, start, level), lambda free: between(free, end))
    yield Measurement(
        high, whole - end, _arrow(axis, whole, end, level), lambda free: between(start, whole - free)
    )


def _strip(numbers: Numbers, rect: Rect, table: Table) -> Iterator[Measurement]:
    edge = numbers["edge"]
    axis, gap = 1 - axis_of(edge), gap_to(edge, rect, table)
    across, depth, level = table.size[axis], size_of(rect)[axis], (3 * rect[1 - axis] + rect[3 - axis]) / 4

    def arrow(start: float, end: float) -> tuple[Point, Point]:
        is_far = edge in ("east", "north")
        return _arrow(axis, *((across - start, across - end) if is_far else (start, end)), level)

    reach = gap + depth
    yield Measurement("Depth", depth, arrow(gap, reach), partial(_with, numbers, "depth", instead_of="apart"))

    def kept_apart(apart: float) -> Numbers:
        as_deep = _with(numbers, "depth", (across - apart) / 2 - gap, instead_of="apart")
        return strip(edge, rect_of(as_deep, table) or rect, table, {**numbers, "apart": apart})

    if reach < across / 2:
        yield Measurement("Apart", across - 2 * reach, arrow(reach, across - reach), kept_apart)
    yield Measurement("In from the edge", gap, arrow(0, gap), partial(_with, numbers, "gap"))
    yield from _along_edge(numbers, table, (3 * rect[axis] + rect[axis + 2]) / 4)


def _sizes(numbers: Numbers, rect: Rect, table: Table, origins: Mapping[int, str]) -> Iterator[Measurement]:
    """A box keeps the side that it is measured to."""

    def resized(axis: int, length: float) -> Numbers:
        _with(numbers, "size", length)
        size = list(numbers["size"])
        growth, size[axis] = length - size[axis], length
        if "at" not in numbers:
            return {**numbers, "size": tuple(size)}
        origin = _origin(axis, numbers["at"][axis], table, origins.get(axis, ""))
        is_centred = origin.startswith("centre") or are_alike(numbers["at"][axis], table.centre[axis])
        by = 0.0 if is_centred else growth / 2 if origin == ENDS[axis][0] else -growth / 2
        return {**numbers, "size": tuple(size), "at": shifted(numbers["at"], (0, by) if axis else (by, 0))}

    for axis, label in enumerate(("Width", "Depth")):
        arrow = _arrow(axis, rect[axis], rect[axis + 2], (4 * rect[1 - axis] + rect[3 - axis]) / 5)
        yield Measurement(label, size_of(rect)[axis], arrow, partial(resized, axis))


def measurements_of(
    thing: Thing, table: Table, origins: Mapping[int, str], corner: int | None
) -> Iterator[Measurement]:
    """The one that is most often typed comes first."""
    numbers, shape = thing.numbers, thing.numbers.get("shape")
    rect = rect_of(numbers, table)

    def plain(label: str, key: str, arrow: tuple[Point, Point] | None) -> Measurement:
        return Measurement(label, numbers.get(key, 0.0), arrow, partial(_with, numbers, key))

    if rect and shape == "strip":
        yield from _strip(numbers, rect, table)
    elif rect and shape == "inset":
        yield plain("Margin", "margin", _arrow(0, 0, rect[0], table.depth / 2))
    elif rect:
        yield from _sizes(numbers, rect, table, origins)
    elif shape == "quarter":
        start, end = (inward(numbers["corner"], (table.width * 0.4, y), table) for y in (0, numbers["depth"]))
        yield plain("Depth", "depth", (start, end))
    elif shape == "circle":
        at, angle = numbers["at"], outward_angle(numbers, table)
        yield plain("Radius", "radius", (at, polar(at, angle, numbers["radius"])))
        yield plain("Radius of a hole", "inner", (at, polar(at, angle + 90, numbers.get("inner", 0.0))))
    elif shape == "around":
        rim = max(shapely.get_coordinates(thing.ground).tolist(), default=(0, 0))
        yield plain("Within", "within", _arrow(0, rim[0] - numbers["within"], rim[0], rim[1]))
    elif thing.key.heading == "edges":
        axis, is_far = 1 - axis_of(numbers["edge"]), numbers["edge"] in ("east", "north")
        yield from _along_edge(numbers, table, table.size[axis] * (0.88 if is_far else 0.12))
    if "at" in numbers:
        at = numbers["at"]
        yield from _places(rect or (*at, *at), table, origins, lambda by: {**numbers, "at": shifted(at, by)})
    elif corners := numbers.get("outline"):
        n = (corner or 0) % len(corners)

        def moved(by: Point) -> Numbers:
            return {**numbers, "outline": (*corners[:n], shifted(corners[n], by), *corners[n + 1 :])}

        yield from _places(rect_between(corners[n], corners[n]), table, origins, moved)
