"""What dragging a thing, or one of its handles, does to its numbers."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from typing import NamedTuple

import shapely

from battlemap.app.board.corner_handles import corner_handles
from battlemap.app.designer.map.numbers import Numbers, axis_of
from battlemap.app.designer.map.rectangles import (
    Rect,
    ends_of,
    gap_to,
    inward,
    middle_of,
    rect_between,
    rect_of,
    rectangle,
    stretch,
)
from battlemap.app.designer.map.shown_map import Thing
from battlemap.app.designer.map.snapping import Snap
from battlemap.geometry.plane import TOWARDS, Point, bearing, between, edge_ahead, polar, shifted
from battlemap.model.scenarios.map_plan import VehiclePlan
from battlemap.model.table import EDGES, Edge, Table

TURN_STEP = 15


class Handle(NamedTuple):
    at: Point
    dragged: Callable[[Point, Snap], Numbers]
    corner: int | None = None
    """Of an outline: the one that it moves, or makes."""
    is_faint: bool = False


def nearest_edge(at: Point, table: Table) -> Edge:
    return min(EDGES, key=lambda edge: gap_to(edge, (*at, *at), table))


def nearest_corner(at: Point, table: Table) -> str:
    return (
        f"{'south' if at[1] < table.depth / 2 else 'north'}-{'west' if at[0] < table.width / 2 else 'east'}"
    )


def on_edge(edge: Edge, position: float, table: Table) -> Point:
    return between(*table.edge(edge), position / table.size[axis_of(edge)])


def quarter(corner: str, at: Point, snap: Snap) -> Numbers:
    """An L whose inner side passes through the point."""
    depth = min(*inward(corner, snap.point(at), snap.table), *snap.table.centre)
    return {"shape": "quarter", "corner": corner, "depth": max(snap.step, depth)}


def anchors_of(thing: Thing, table: Table) -> list[Point]:
    """The points that others line up with."""
    numbers = thing.numbers
    if rect := rect_of(numbers, table):
        return [rect[:2], rect[2:]]
    if "at" in numbers:
        return [numbers["at"]]
    bounds = [] if "of" in numbers else [thing.ground.bounds[:2], thing.ground.bounds[2:]]
    return list(numbers.get("outline", bounds))


def shifted_by(thing: Thing, by: Point, table: Table) -> Numbers:
    """As far as it can go on the table."""
    numbers = thing.numbers
    if isinstance(thing.plan, VehiclePlan) and "edge" in numbers:
        middle = thing.ground.centroid
        numbers = {"at": (middle.x, middle.y), "facing": (TOWARDS[numbers["edge"]] + 180) % 360}
    if "at" in numbers:
        return {**numbers, "at": table.nearest(shifted(numbers["at"], by))}
    low, high = thing.ground.bounds[:2], thing.ground.bounds[2:]
    if rect := rect_of(numbers, table):
        low, high = rect[:2], rect[2:]
    x, y = (min(max(by[n], -low[n]), table.size[n] - high[n]) for n in (0, 1))
    if "outline" in numbers:
        return {**numbers, "outline": tuple(shifted(corner, (x, y)) for corner in numbers["outline"])}
    if rect:
        return rectangle((*shifted(rect[:2], (x, y)), *shifted(rect[2:], (x, y))), table, numbers)
    if "edge" in numbers:
        start, end = (each + (x, y)[axis_of(numbers["edge"])] for each in ends_of(numbers, table))
        return stretch(numbers["edge"], start, end, table, numbers)
    return numbers


def dragged(thing: Thing, start: Point, end: Point, snap: Snap) -> Numbers:
    numbers, table = thing.numbers, snap.table
    if numbers.get("shape") == "quarter":
        return {**numbers, "corner": nearest_corner(end, table)}
    if thing.key.heading == "edges" and (edge := nearest_edge(end, table)) != numbers["edge"]:
        return on_another_edge(numbers, edge, table)
    anchors = sorted(anchors_of(thing, table), key=partial(math.dist, start))
    if "outline" in numbers:
        anchors = anchors[:1]
    elif len(anchors) == 2:
        anchors.append(between(anchors[0], anchors[1]))
    x, y = (
        end[n] - start[n] + snap.shift(n, (each[n] + end[n] - start[n] for each in anchors or [start]))
        for n in (0, 1)
    )
    return shifted_by(thing, (x, y), table)


def on_another_edge(numbers: Numbers, edge: Edge, table: Table) -> Numbers:
    is_too_long = numbers.get("span", (0, 0))[1] > table.size[axis_of(edge)]
    return {key: value for key, value in numbers.items() if key != "span" or not is_too_long} | {"edge": edge}


def handles_of(thing: Thing, table: Table, size: float) -> Iterator[Handle]:
    """`size` is that of the lettering."""
    numbers = thing.numbers
    if thing.ground.is_empty:
        return
    if rect := rect_of(numbers, table):
        yield from _rect_handles(numbers, rect)
    elif "outline" in numbers:
        yield from _outline_handles(numbers, size)
    elif "radius" in numbers:
        for key in (key for key in ("radius", "inner") if key in numbers):
            rim = polar(numbers["at"], outward_angle(numbers, table) + 30 * (key == "inner"), numbers[key])
            yield Handle(rim, partial(_with_radius, numbers, key))
    elif "within" in numbers:
        yield _reach_handle(thing)
    elif numbers.get("shape") == "quarter":
        corner, depth = numbers["corner"], numbers["depth"]
        yield Handle(inward(corner, (depth, depth), table), partial(quarter, corner))
    elif thing.key.heading == "edges":
        ends = ends_of(numbers, table)
        for own, other in (ends, ends[::-1]):
            yield Handle(on_edge(numbers["edge"], own, table), partial(_with_end, numbers, other))
    for key in numbers.keys() & {"towards", "facing", "angle"}:
        angle = TOWARDS[numbers[key]] if key == "towards" else numbers[key]
        reach = shapely.hausdorff_distance(shapely.Point(numbers["at"]), thing.ground) + 3 * size
        yield Handle(polar(numbers["at"], angle, reach), partial(_turned, numbers, key))


def outward_angle(circle: Numbers, table: Table) -> float:
    """From its centre to a part of its rim that is on the table."""
    (x, y), middle = circle["at"], table.centre
    corner = circle.get("corner") or nearest_corner((2 * middle[0] - x, 2 * middle[1] - y), table)
    return bearing((0, 0), (1 if "east" in corner else -1, 1 if "north" in corner else -1))


def _rect_handles(numbers: Numbers, rect: Rect) -> Iterator[Handle]:
    def pulled(sides: tuple[int | None, ...], at: Point, snap: Snap) -> Numbers:
        at, moved = snap.point(at), list(rect)
        for axis, side in enumerate(sides):
            if side is not None:
                moved[side] = at[axis]
        if numbers["shape"] == "inset":
            margins = (min(at[n], snap.table.size[n] - at[n]) for n in (0, 1) if sides[n] is not None)
            return {**numbers, "margin": min(margins)}
        return rectangle(rect_between((moved[0], moved[1]), (moved[2], moved[3])), snap.table, numbers)

    for sides in product((0, None, 2), (1, None, 3)):
        if sides != (None, None):
            x, y = (middle_of(rect)[n] if side is None else rect[side] for n, side in enumerate(sides))
            yield Handle((x, y), partial(pulled, sides))


def _outline_handles(numbers: Numbers, size: float) -> Iterator[Handle]:
    corners = numbers["outline"]

    def put(start: int, end: int, at: Point, snap: Snap) -> Numbers:
        return {**numbers, "outline": (*corners[:start], snap.point(at), *corners[end:])}

    for at, corner, is_new in corner_handles(corners, size):
        yield Handle(at, partial(put, corner, corner if is_new else corner + 1), corner, is_new)


def _with_radius(numbers: Numbers, key: str, at: Point, snap: Snap) -> Numbers:
    return {**numbers, key: snap.length(math.dist(numbers["at"], at))}


def _reach_handle(thing: Thing) -> Handle:
    rim = max(shapely.get_coordinates(thing.ground).tolist(), key=lambda point: point[0])

    def pulled(at: Point, snap: Snap) -> Numbers:
        return {**thing.numbers, "within": snap.length(thing.numbers["within"] + at[0] - rim[0])}

    return Handle((rim[0], rim[1]), pulled)


def _with_end(numbers: Numbers, other: float, at: Point, snap: Snap) -> Numbers:
    start, end = sorted((other, snap.point(at)[axis_of(numbers["edge"])]))
    return stretch(numbers["edge"], start, end, snap.table, numbers)


def _turned(numbers: Numbers, key: str, at: Point, snap: Snap) -> Numbers:
    angle, step = bearing(numbers["at"], at), TURN_STEP if snap.reach else 1
    return {
        **numbers,
        key: edge_ahead(angle) if key == "towards" else float(round(angle / step) * step % 360),
    }
