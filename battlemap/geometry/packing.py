"""Packing a group of bases round a point. pymunk settles them, and exact geometry checks the result."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pymunk
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.open_ground import OpenGround, edges_of
from battlemap.geometry.plane import Point, offset, polar
from battlemap.geometry.ranges import distance, is_within, on_one_level

GOLDEN_ANGLE = 180 * (3 - math.sqrt(5))
SKIN = 0.03
"""Settled round each base, so that it does not end in contact with a neighbour by accident."""
GROWING, RESTING = 60, 40
"""Steps of the simulation: the bases grow and are drawn inwards, then only push each other apart."""
PULL = 0.02
"""Inches a step. Slow enough that no base jumps a wall."""


@dataclass(frozen=True)
class Packing:
    figures: tuple[Figure | None, ...]
    """In the order given. None for one that fits nowhere on the table."""
    beyond: tuple[int, ...]
    """The indices of those that found no room within the radius."""


def pack(
    figures: Sequence[Figure],
    centre: Point,
    radius: float,
    ground: OpenGround,
    *,
    others: Sequence[Figure] = (),
    seed: int,
) -> Packing:
    """Places the figures within `radius` of `centre`, or as close as there is room for.

    Each keeps its facing and stands on the highest level at its place. The group stays on one side of any
    wall until that side has no room left within the radius.
    """
    if not figures:
        return Packing((), ())
    order = sorted(range(len(figures)), key=lambda index: -figures[index].base.reach)
    # The smallest base finds the place where the group gathers, since it fits wherever any does.
    anchor = ground.nearest(ground.on_top(figures[order[-1]].moved_to(centre)), highest=True)
    placed: dict[int, Figure] = {}
    if anchor is not None:
        reach = radius + math.dist(centre, anchor.at) + figures[order[0]].base.reach
        this_side = ground.in_straight_line(anchor, reach)
        starts = _on_spiral({index: figures[index] for index in order}, anchor, ground, this_side, seed)
        settled: dict[int, Figure] = {}
        for level in sorted({start.level for start in starts.values()}):
            group = {index: start for index, start in starts.items() if start.level == level}
            settled |= _settle(group, centre, ground, others, reach)
        placed = _checked(settled, centre, radius, ground, others, this_side)
    for index in order:
        if index not in placed:
            fallen = ground.on_top(figures[index].moved_to(centre))
            if spot := ground.nearest(fallen, [*others, *placed.values()], highest=True, climbing=False):
                placed[index] = spot
    middle = shapely.Point(centre)
    return Packing(
        tuple(placed.get(index) for index in range(len(figures))),
        tuple(i for i in range(len(figures)) if i not in placed or not is_within(placed[i], middle, radius)),
    )


def _on_spiral(
    figures: dict[int, Figure], anchor: Figure, ground: OpenGround, this_side: BaseGeometry, seed: int
) -> dict[int, Figure]:
    """Starting places clear of terrain, though not of each other: a sunflower, the largest in the middle."""
    dice = random.Random(seed)
    angle, area, starts = dice.uniform(0, 360), 0.0, {}
    for index, figure in figures.items():
        angle += GOLDEN_ANGLE + dice.uniform(-10, 10)
        wanted = replace(figure, at=polar(anchor.at, angle, math.sqrt(area / math.pi)), level=anchor.level)
        area += figure.base.length * figure.base.width
        if start := ground.nearest(wanted, highest=True, within=this_side):
            starts[index] = start
    return starts


def _settle(
    group: dict[int, Figure], centre: Point, ground: OpenGround, others: Sequence[Figure], reach: float
) -> dict[int, Figure]:
    """Grows the bases of one level from their starting places, among the walls and the other bases."""
    tallest = max(group.values(), key=lambda figure: figure.height)
    space = pymunk.Space()
    space.collision_slop, space.collision_bias, space.iterations = 0.002, 0.6, 20
    for region in (ground.table, ground.walls(tallest, 2 * reach)):
        for start, end in edges_of(region).tolist():
            space.add(pymunk.Segment(space.static_body, start, end, 0))
    for other in others:
        if on_one_level(other, tallest):
            _add_base(space, other, pymunk.Body(body_type=pymunk.Body.STATIC), 0)
    # An infinite moment keeps each facing.
    bodies = {index: pymunk.Body(1, math.inf) for index in group}
    shapes = {index: _add_base(space, group[index], body, SKIN) for index, body in bodies.items()}

    for step in range(GROWING + RESTING):
        for index, body in bodies.items():
            if step <= GROWING and step % 5 == 0:
                _resize(shapes[index], group[index], 0.4 + 0.6 * step / GROWING)
            inwards = pymunk.Vec2d(*centre) - body.position
            body.velocity = inwards * (PULL / max(inwards.length, PULL) if step < GROWING else 0)
        space.step(1)
    return {
        index: group[index].moved_to((body.position.x, body.position.y)) for index, body in bodies.items()
    }


def _corners(figure: Figure, scale: float) -> list[Point]:
    """A few dozen vertices are within the skin of an oval's rim, and collide far faster than all of them."""
    rim = figure.rim[:: max(1, len(figure.rim) // 40)]
    return [offset(figure.at, point) for point in (figure.at + (rim - figure.at) * scale).tolist()]


def _add_base(space: pymunk.Space, figure: Figure, body: pymunk.Body, skin: float) -> pymunk.Shape:
    body.position = figure.at
    shape: pymunk.Shape
    if figure.base.is_round:
        shape = pymunk.Circle(body, figure.radius + skin)
    else:
        shape = pymunk.Poly(body, _corners(figure, 1), radius=skin)
    space.add(body, shape)
    return shape


def _resize(shape: pymunk.Shape, figure: Figure, scale: float) -> None:
    if isinstance(shape, pymunk.Circle):
        shape.unsafe_set_radius(figure.radius * scale + SKIN)
    elif isinstance(shape, pymunk.Poly):
        shape.unsafe_set_vertices(_corners(figure, scale))


def _checked(
    settled: dict[int, Figure],
    centre: Point,
    radius: float,
    ground: OpenGround,
    others: Sequence[Figure],
    this_side: BaseGeometry,
) -> dict[int, Figure]:
    """Keeps what settled well, from the middle outwards, and mends what overlaps or got through a wall.

    One that cannot be mended on this side of the walls and within the radius is left out.
    """
    middle = shapely.Point(centre)
    placed: dict[int, Figure] = {}
    for index in sorted(settled, key=lambda index: distance(settled[index], middle)):
        taken = [*others, *placed.values()]
        for wanted in (settled[index], settled[index].moved_to(centre)):
            spot = ground.nearest(wanted, taken, highest=True, within=this_side)
            if spot and is_within(spot, middle, radius):
                placed[index] = spot
                break
    return placed
