"""The rules of sight again, in plain shapely and slowly, and awkward little tables to try them on."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.terrain_parts import Part

SIDE = 20
BASES = [Base.round_mm(25), Base.round_mm(32), Base.round_mm(60), Base("oval", 3, 1.6), Base("rect", 2, 1)]


def obstacles(parts, first, second):
    """What pierces the sight plane, seen from above. The first is the viewer."""
    high, low = sorted((first, second), key=lambda figure: -figure.top)
    angle = math.degrees(math.atan2(low.at[1] - high.at[1], low.at[0] - high.at[0]))
    near, far = (affinity.rotate(f.outline, -angle, (0, 0)).bounds[2] for f in (high, low))

    def sinks_to(height):
        if height >= high.top:
            return -999
        return 999 if height < low.top else near + (far - near) * (high.top - height) / (high.top - low.top)

    found = []
    for part in parts:
        if part.sight in ("area", "ruin"):
            stands_on = part.outline.covers if part.sight == "ruin" else part.outline.intersects
            found += (
                [] if stands_on(first.outline) or part.outline.intersects(second.outline) else [part.outline]
            )
            continue
        walled = part.encloses is not None and _inside(part, first) != _inside(part, second)
        since, until = sinks_to(999 if walled else part.top - 0.001), sinks_to(part.bottom - 0.001)
        if part.sight == "clear" or since == until:
            continue
        shape = part.outline & affinity.rotate(shapely.box(since, -999, until, 999), angle, (0, 0))
        for figure in (first, second):
            if part.sight == "obscures" and part.outline.intersects(shapely.Point(figure.at)):
                shape -= figure.outline.buffer(4, quad_segs=64)
        found.append(shape)
    return found


def _inside(wall, figure):
    return figure.level < wall.top and wall.encloses.intersects(shapely.Point(figure.at))


def finds_a_line(parts, first, second, points=36):
    """Whether any line between some points of the two rims is clear. It can miss one, but invents none."""
    shapes = obstacles(parts, first, second)
    seams = [a.buffer(0.03) & b.buffer(0.03) for a, b in combinations(shapes, 2) if a.dwithin(b, 0.021)]
    margin = 0.001 if first.base.shape != "oval" and second.base.shape != "oval" else 0.01
    solid = shapely.union_all(shapes + seams).buffer(margin)
    shapely.prepare(solid)
    shares = np.arange(points) / points
    starts, ends = (
        shapely.get_coordinates(figure.outline.exterior.interpolate(shares, normalized=True))
        for figure in (first, second)
    )
    lines = shapely.linestrings(
        np.stack(np.broadcast_arrays(starts[:, None], ends), axis=2).reshape(-1, 2, 2)
    )
    return not solid.intersects(lines).all()


def is_clear(parts, first, second, line):
    solid = shapely.union_all([shape.buffer(1e-7) for shape in obstacles(parts, first, second)])
    return not solid.buffer(-0.002).intersects(shapely.LineString(line))


def random_part(chance):
    """Mostly on a half-inch grid, so that parts touch, overlap and line up."""
    x, y = chance.randrange(4, 2 * SIDE - 10) / 2, chance.randrange(4, 2 * SIDE - 10) / 2
    long, short = chance.randrange(1, 9) / 2, chance.choice([0.25, 0.5, 0.5, 1.5])
    outline = (
        shapely.box(x, y, x + long, y + short)
        if chance.random() < 0.5
        else shapely.box(x, y, x + short, y + long)
    )
    top, kind = chance.choice([1.0, 2.0, 3.0, 3.0, 6.0]), chance.random()
    name = f"part at {x}, {y}, {long}"
    if kind < 0.12:
        wood = shapely.Point(x, y).buffer(chance.uniform(2, 6), quad_segs=2)
        return Part(wood, top, form="area", sight="obscures", name=name)
    if kind < 0.2:
        return Part(outline.buffer(1, join_style="mitre"), 2.4, 2.2, "slab", name=name)
    if kind < 0.3:
        outline = shapely.box(x, y, x + 3, y + 3) - shapely.box(x + 0.25, y + 0.25, x + 2.75, y + 4)
        return Part(outline, top, encloses=shapely.box(x, y, x + 3, y + 3), name=name)
    if kind < 0.5:
        outline = affinity.rotate(outline, chance.uniform(0, 180))
    return Part(outline, top, name=name)


def random_figure(chance, bases=BASES):
    """Anywhere, even against or inside a wall. Its height keeps it out of the slabs."""
    base = chance.choice(bases)
    at = chance.uniform(2, SIDE - 2), chance.uniform(2, SIDE - 2)
    if chance.random() < 0.3:
        at = round(at[0]) + base.length / 2, round(at[1])
    facing = chance.choice([0, 90, chance.uniform(0, 360)])
    return Figure(base, at, facing, chance.choice([1.25, 1.25, 1.6]), chance.choice([0, 0, 0, 3]))


def random_meeting(chance, bases=BASES):
    """Parts, and two figures that do not touch and stand on no slab."""
    parts = [random_part(chance) for _ in range(chance.randrange(4, 14))]
    while True:
        pair = random_figure(chance, bases), random_figure(chance, bases)
        on_slab = any(
            figure.level and part.form == "slab" and part.outline.intersects(figure.outline)
            for figure in pair
            for part in parts
        )
        if not on_slab and pair[0].outline.distance(pair[1].outline) > 0.01:
            return parts, *pair


def carried(thing, angle, shift):
    """A part or a figure after the whole table is turned about its corner and moved."""

    def carry(shape):
        return shape and affinity.translate(affinity.rotate(shape, angle, (0, 0)), *shift)

    if isinstance(thing, Part):
        return replace(thing, outline=carry(thing.outline), encloses=carry(thing.encloses))
    return replace(thing, at=carry(shapely.Point(thing.at)).coords[0], facing=thing.facing + angle)
