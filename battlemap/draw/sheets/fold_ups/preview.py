"""A small picture of a finished fold-up, from above and to one side, which shows how its bodies stand."""

import math
from itertools import pairwise

import shapely
from shapely import Polygon

from battlemap.draw.art.sketch import lighter
from battlemap.draw.core.shapes import Colour, Group, Pen, area_of
from battlemap.draw.sheets.fold_ups.faces import sides_of
from battlemap.draw.sheets.fold_ups.kit import FoldUp
from battlemap.geometry.plane import Point, bearing, between, centroid_of, rings_of, turned

_TILT = 0.55
"""How much of its depth shows."""


def preview(model: FoldUp, middle: Point, width: float, height: float) -> Group:
    """A ruin is seen from its open side."""
    bodies = model.build.bodies
    walls = shapely.union_all([body.region for body in bodies if body.use == "wall"] or [model.piece.region])
    towards = bearing(centroid_of(model.piece.region), centroid_of(walls))
    turn = min((-30, 60, 150, 240), key=lambda turn: abs((towards + turn - 90 + 180) % 360 - 180))

    def seen(point: Point, level: float) -> Point:
        x, y = turned(point, turn)
        return x, y * _TILT + level * (1 - _TILT**2) ** 0.5

    layers: list[tuple[tuple[float, float], Polygon, Colour]] = []
    levels = sorted({level for body in bodies for level in (body.bottom, body.top)})
    for body in bodies:
        skin = model.skins[body]
        outline, *holes = ([seen(point, body.top) for point in ring] for ring in rings_of(body.region))
        top = Polygon(outline, holes)
        layers.append(((body.top, -math.inf), top, skin.top.colour))
        # Storey by storey from the ground, since nothing lower can hide what is higher.
        for low, high in pairwise(level for level in levels if body.bottom <= level <= body.top):
            for side in sides_of(body.region):
                for start, end in pairwise(side.course):
                    facing = turned((1, 0), bearing(start, end) + turn)
                    if facing[0] > 0:
                        quad = Polygon([seen(start, low), seen(end, low), seen(end, high), seen(start, high)])
                        colour = lighter(skin.sides[side.course].colour, -0.12 - 0.22 * facing[1])
                        layers.append(((low, -seen(between(start, end), 0)[1]), quad, colour))
    west, south, east, north = shapely.total_bounds([region for _, region, _ in layers]).tolist()
    scale = min(width / (east - west), height / (north - south), 0.25)
    shapes = [
        area_of(region, colour, Pen(lighter(colour, -0.4 if depth == -math.inf else 0), 0.004 / scale))
        for (_, depth), region, colour in sorted(layers, key=lambda layer: layer[0])
    ]
    corner = middle[0] - scale * (west + east) / 2, middle[1] - scale * (south + north) / 2
    return Group(tuple(shapes), corner, scale)
