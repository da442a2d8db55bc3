"""Stripes, specks and slopes for any outline. Each coarsens on a large one, so its cost is bounded."""

import math
from collections import defaultdict
from random import Random

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.sketch import Sketch, lighter
from battlemap.draw.core.shapes import Colour, Pen, area_of
from battlemap.geometry.plane import Point, polar, polygons_of

MOST_STRIPES = 60
MOST_FACETS = 40


def stripes(
    region: BaseGeometry, spacing: float, width: float, *, along: bool = False, slant: float = 0.0
) -> BaseGeometry:
    """Bands across the region, or along it, that divide it evenly."""
    if region.is_empty:
        return region
    west, south, east, north = region.bounds
    start, end, low, high = (south, north, west, east) if along else (west, east, south, north)
    lean = slant * (high - low)
    count = min(max(1, round((end - start + lean) / spacing)), MOST_STRIPES)
    cuts = np.linspace(start - lean, end, count + 1)[1:-1]
    if not len(cuts):
        return shapely.Polygon()
    half = min(width, 0.8 * (end - start + lean) / count) / 2
    band = np.array([(-half, low), (half, low), (lean + half, high), (lean - half, high)])
    corners = band + np.outer(cuts, (1, 0))[:, None]
    bands: BaseGeometry = shapely.multipolygons(shapely.polygons(corners[..., ::-1] if along else corners))
    # Bands across a plain rectangle need no cutting, which is most of the cost.
    plain = not slant and region.area > (east - west) * (north - south) - 1e-7
    return bands if plain else region.intersection(bands)


def squares(sketch: Sketch, region: BaseGeometry, spacing: float, width: float, colour: Colour) -> None:
    """Lines both ways, as between tiles."""
    for along in (False, True):
        sketch.fill(stripes(region, spacing, width, along=along), colour)


def spots(
    region: BaseGeometry, spacing: float, most: int, random: Random | None = None, jitter: float = 0.25
) -> list[Point]:
    """Places in the region: in ranks from edge to edge, or strewn if there is a `random`."""
    if region.is_empty:
        return []
    west, south, east, north = region.bounds
    length, width = east - west, north - south
    spacing = max(spacing, math.sqrt(length * width / most), (length + width) / most)
    places = [
        (x, y)
        for row, y in enumerate(_ranks(south, north, spacing))
        for x in _ranks(west, east, spacing, staggered=bool(random and row % 2))
    ]
    if random:
        reach = jitter * spacing
        places = [(x + random.uniform(-reach, reach), y + random.uniform(-reach, reach)) for x, y in places]
    inside = shapely.intersects_xy(region, np.array(places))
    return [place for place, kept in zip(places, inside, strict=True) if kept]


def packed(region: BaseGeometry, spacing: float, most: int, random: Random) -> list[Point]:
    """Places at least that far apart that fill the region, starting round its edge."""
    if region.is_empty:
        return []
    spacing = max(spacing, math.sqrt(region.area / most), region.length / most)
    rim = shapely.get_coordinates(region.segmentize(spacing / 3)).tolist()
    within = spots(region, spacing / 2, 6 * most, random)
    random.shuffle(within)
    places: list[Point] = []
    for x, y in rim[:: 1 + len(rim) // (8 * most)] + within:
        gap = spacing * random.uniform(1, 1.25)
        if len(places) < 2 * most and all(math.dist((x, y), other) > gap for other in reversed(places)):
            places.append((x, y))
    return places


def _ranks(start: float, end: float, spacing: float, staggered: bool = False) -> list[float]:
    gaps = int((end - start) / spacing + 1e-6)
    if not gaps:
        return [(start + end) / 2]
    step = (end - start - 2e-6) / gaps
    return [start + 1e-6 + (index + staggered / 2) * step for index in range(gaps + (not staggered))]


def lump(at: Point, radius: float, corners: int, random: Random, rough: float = 0.35) -> list[Point]:
    """An uneven ring that stays within the radius."""
    start = random.uniform(0, 360)
    angles = (start + 360 * (index + rough * random.random()) / corners for index in range(corners))
    return [polar(at, angle, radius * (1 - rough * random.random())) for angle in angles]


def roomiest(region: BaseGeometry) -> tuple[Point, float]:
    """The centre and radius of the largest circle that fits in the region."""
    whole = shapely.MultiPolygon(polygons_of(region))
    radius = shapely.maximum_inscribed_circle(whole, max(0.01, whole.length / 1000))
    x, y = radius.coords[0]
    return (x, y), radius.length


def ripple(at: Point, length: float) -> list[Point]:
    """A thin wave of that length."""
    crest = [
        (at[0] + length * (step / 8 - 0.5), at[1] + length * 0.06 * math.sin(step * math.pi / 4))
        for step in range(9)
    ]
    return crest + [(x, y - 0.065) for x, y in crest[-2:0:-1]]


def shaken(sketch: Sketch, region: BaseGeometry, step: float, reach: float) -> BaseGeometry:
    """The region with a corner about every `step`, each moved by up to `reach`, still inside the shape."""
    rings = area_of(region.simplify(reach / 2).segmentize(max(step, region.length / 150))).rings
    shake = sketch.random.uniform
    moved = [[(x + shake(-reach, reach), y + shake(-reach, reach)) for x, y in ring] for ring in rings]
    whole = shapely.make_valid(shapely.MultiPolygon([(ring, []) for ring in moved])).buffer(0)
    return whole.intersection(sketch.shape)


def debris(
    sketch: Sketch, region: BaseGeometry, size: float, spacing: float, colours: tuple[Colour, ...]
) -> None:
    """Broken stones, up to `size` in radius."""
    places = spots(region.buffer(-size, quad_segs=2), spacing, 120, sketch.random, 0.28)
    sketch.random.shuffle(places)
    for index, colour in enumerate(colours):
        stones = [
            lump(at, size * sketch.random.uniform(0.45, 1), sketch.random.choice((4, 4, 5)), sketch.random)
            for at in places[index :: len(colours)]
        ]
        sketch.patches(stones, colour, Pen(lighter(colour, -0.35), 0.025) if size > 0.2 else None)


def raised(sketch: Sketch, region: BaseGeometry, colour: Colour, depth: float = 0.1) -> None:
    """A thing that stands proud: bright on the sunny side and dark on the other."""
    sketch.fill(region, colour)
    sketch.fill(region.difference(sketch.slid(region, -depth)), lighter(colour, 0.25))
    sketch.fill(region.difference(sketch.slid(region, depth)), lighter(colour, -0.22))


def sunken(sketch: Sketch, region: BaseGeometry, colour: Colour, depth: float = 0.18) -> None:
    """A hollow, with the shade of its rim in it."""
    sketch.fill(region, colour)
    sketch.fill(region.difference(sketch.slid(region, -depth)), lighter(colour, -0.2))


def slopes(sketch: Sketch, region: BaseGeometry, depth: float, colour: Colour, strength: float = 0.3) -> None:
    """A flat face sloping down to each side, lit by the way that it faces: a hipped roof, or a glacis."""
    sketch.fill(region, colour)
    for polygon in polygons_of(shapely.orient_polygons(region.simplify(0.01)))[:4]:
        corners = shapely.get_coordinates(polygon.exterior)[:-1]
        if len(corners) > MOST_FACETS:
            continue
        sides = np.roll(corners, -1, axis=0) - corners
        outward = sides[:, ::-1] * (1, -1) / np.hypot(*sides.T)[:, None]
        before = np.roll(outward, 1, axis=0)
        mitres = (outward + before) / np.maximum(1 + (outward * before).sum(axis=1), 0.2)[:, None]
        inner = corners - depth * mitres
        quads = np.stack([corners, np.roll(corners, -1, axis=0), np.roll(inner, -1, axis=0), inner], axis=1)
        faces = [quad.convex_hull for quad in map(shapely.LineString, quads)]
        for face, facing in zip(shapely.intersection(faces, region), outward.tolist(), strict=True):
            sketch.fill(face, sketch.lit(colour, facing, strength))


def crags(sketch: Sketch, region: BaseGeometry, colour: Colour, grain: float = 0.9) -> None:
    """Angular rock that rises from the edge of the region."""
    sketch.fill(region, colour)
    if region.is_empty:
        return
    grain = max(grain, region.length / 150)
    rim = shapely.get_coordinates(region.simplify(grain / 20).segmentize(1.4 * grain))
    peaks = spots(region.buffer(-0.3 * grain, quad_segs=2), grain, 200, sketch.random, 0.35)
    triangles = shapely.get_parts(shapely.delaunay_triangles(shapely.MultiPoint([*rim.tolist(), *peaks])))
    triangles = triangles[shapely.covers(region.buffer(0.02, quad_segs=1), triangles)]
    corners = shapely.get_coordinates(triangles).reshape(-1, 4, 2)[:, :3]
    heights = shapely.distance(shapely.points(corners), region.boundary)
    solid = np.dstack([corners, heights])
    normals = np.cross(solid[:, 1] - solid[:, 0], solid[:, 2] - solid[:, 0])
    light = normals[:, :2] @ sketch.sun * np.sign(normals[:, 2]) / (np.linalg.norm(normals, axis=1) + 1e-12)
    faces = defaultdict(list)
    for triangle, share in zip(corners.tolist(), light.tolist(), strict=True):
        faces[round(share * 3.5 + sketch.random.uniform(-0.9, 0.9))].append(triangle)
    for tone, alike in sorted(faces.items()):
        sketch.patches(alike, lighter(colour, 0.11 * tone))
