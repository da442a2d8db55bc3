"""Seeded scenarios of every shape of zone, each with the ground that it should cover, worked out apart."""

import math
import random
from typing import NamedTuple

import shapely
from shapely import Polygon, box

from battlemap.model.scenarios.scenario import Scenario


class Truth(NamedTuple):
    entry: dict
    region: object
    corners: tuple = ()
    circles: tuple = ()
    """Each a centre and a radius."""


def disc(centre, radius):
    return shapely.Point(centre).buffer(radius, quad_segs=64)


def _place(dice, size, step):
    return tuple(round(round(dice.uniform(0, side) / step) * step, 3) for side in size)


def _polygon(dice, size):
    """Often with corners on the table's edges, or in line with each other."""
    step = dice.choice((0.001, 0.1, 1, 4))
    while True:
        corners = list({_place(dice, size, step) for _ in range(dice.randint(3, 9))})
        x, y = (sum(each) / len(corners) for each in zip(*corners, strict=True))
        corners.sort(key=lambda at: math.atan2(at[1] - y, at[0] - x))
        if len(corners) > 2 and (shape := Polygon(corners)).is_valid and shape.area > 20:
            turning = shapely.get_coordinates(shape.simplify(1e-9))[1:].tolist()
            real = [at for at in map(tuple, turning) if not _is_mid_side(at, corners)]
            return Truth({"shape": "outline", "outline": corners}, shape, tuple(real))


def _is_mid_side(at, corners):
    index = corners.index(at)
    neighbours = corners[index - 1], corners[(index + 1) % len(corners)]
    return shapely.LineString(neighbours).distance(shapely.Point(at)) < 1e-6


def _round(dice, size):
    at, radius = _place(dice, size, dice.choice((0.1, 1, size[0] / 2))), round(dice.uniform(3, 12), 1)
    at, inner = (at[0], min(at[1], size[1])), dice.choice((0, round(radius / 2, 1)))
    circles = tuple((at, each) for each in (radius, inner) if each)
    entry = {"shape": "circle", "at": at, "radius": radius, "inner": inner}
    return Truth(entry, disc(at, radius) - disc(at, inner), circles=circles)


def _box(dice, size):
    (x, y), wide, deep = _place(dice, size, 0.5), dice.randint(8, 30), dice.randint(8, 30)
    shape = box(x - wide / 2, y - deep / 2, x + wide / 2, y + deep / 2) & box(0, 0, *size)
    corners = tuple(map(tuple, shapely.get_coordinates(shape)[1:].tolist()))
    return Truth({"shape": "box", "at": (x, y), "size": (wide, deep)}, shape, corners)


def _bitten(dice, size, zones):
    """A box less a circle about a corner or a point within: by `minus`, or typed as a polygon."""
    whole, radius = _box(dice, size), dice.choice((1.5, 2, 3))
    corner = dice.choice(whole.corners)
    centre = dice.choice((corner, whole.region.centroid.coords[0])) if radius < 2 else corner
    shape, corners = whole.region - disc(centre, radius), tuple({*whole.corners} - {centre})
    if centre == corner and dice.random() < 0.5:
        rough = whole.region - shapely.Point(centre).buffer(radius, quad_segs=dice.choice((6, 12)))
        entry = {"shape": "outline", "outline": shapely.get_coordinates(rough)[1:].round(3).tolist()}
    else:
        entry = whole.entry | {"minus": f"bite-{len(zones)}"}
        zones.append(
            {"id": entry["minus"], "kind": "cut-out", "shape": "circle", "at": centre, "radius": radius}
        )
    return Truth(entry, shape, corners, ((centre, radius),))


def random_map(seed):
    """A scenario, the truth of each zone by its name, and the places of its markers."""
    dice = random.Random(seed)
    size = dice.choice(((48, 48), (72, 48), (60, 44), (36, 36)))
    zones, truths = [], {}
    for number in range(3):
        shape = dice.choice((_polygon, _polygon, _round, _box, _bitten))
        truth = shape(dice, size, zones) if shape is _bitten else shape(dice, size)
        truths[name := f"Zone {number}"] = truth._replace(region=truth.region & box(0, 0, *size))
        kind = dice.choice(("deployment", "scoring"))
        zones.append({"id": f"zone-{number}", "name": name, "kind": kind, **truth.entry})
    places = list({_place(dice, size, dice.choice((0.01, 4))) for _ in range(dice.randint(1, 3))})
    plan = {"table": "{}x{}".format(*size), "zones": zones, "markers": [{"kind": "crate", "at": places}]}
    return Scenario.model_validate({"id": "a/b", "name": "Any", "system": "a", **plan}), truths, places


def is_within_a_tenth(rebuilt, true):
    return rebuilt.buffer(0.1).covers(true) and true.buffer(0.1).covers(rebuilt)
