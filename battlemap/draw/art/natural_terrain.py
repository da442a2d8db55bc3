"""Open country and broken ground: woods, hills, rock, islands, rubble, craters and smoke."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.shadows import SHADOW, reach_of
from battlemap.draw.art.sketch import Sketch, lighter
from battlemap.draw.art.textures import crags, debris, packed, raised, shaken, spots, stripes, sunken
from battlemap.draw.art.walls_and_floors import STONES
from battlemap.draw.core.shapes import Colour, Pen, star
from battlemap.geometry.plane import Point, polar

LEAVES = ("#648556", "#6f8f5a", "#5b7d55")
NEEDLES = ("#4f7360", "#587b62")
ROCK = "#99938a"
MOST_TREES = 40


def woods(sketch: Sketch) -> None:
    _undergrowth(sketch, "#93ab7a")
    for at, radius in _trees(sketch, 1.1):
        _crown(sketch, at, radius, sketch.random.choice(LEAVES))


def pines(sketch: Sketch) -> None:
    _undergrowth(sketch, "#8fa27f")
    for at, radius in _trees(sketch, 1.0):
        colour, start = sketch.random.choice(NEEDLES), sketch.random.uniform(0, 360)
        for tier, share in enumerate((1, 0.68, 0.36)):
            centre = sketch.sunward(at, radius * 0.06 * tier)
            outline = star(centre, 10, radius * share, radius * share * 0.72, start + 18 * tier)
            sketch.patches([outline], lighter(colour, 0.15 * tier - 0.08))


def scrub(sketch: Sketch) -> None:
    _undergrowth(sketch, "#b0b688")
    for at, radius in _trees(sketch, 0.48, 1.8):
        _crown(sketch, at, radius, sketch.random.choice(("#84955f", "#929b66")))


def crops(sketch: Sketch) -> None:
    _drills(sketch, "#cdc088", "#b2a76d")


def greens(sketch: Sketch) -> None:
    _drills(sketch, "#b3b57e", "#86a060")


def furrows(sketch: Sketch) -> None:
    _drills(sketch, "#b39c7a", "#9a8364")


def orchard(sketch: Sketch) -> None:
    _undergrowth(sketch, "#a3b982")
    radius = min(0.8, sketch.width / 2.2)
    for at in spots(sketch.inset(radius + 0.2), 2, MOST_TREES):
        sketch.disc(sketch.sunward(at, -0.2), radius * 0.9, SHADOW)
        _crown(sketch, at, radius, sketch.random.choice(LEAVES))


def hedge(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, lighter(LEAVES[2], -0.15))
    sketch.edge(LEAVES[2])
    radius = min(0.46, sketch.width * 0.46)
    for at in spots(sketch.inset(radius, rounded=True), radius * 1.3, MOST_TREES):
        _crown(sketch, at, radius, sketch.random.choice(LEAVES))


def smoke(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, "#c4c5c6a0")
    for at, radius in _trees(sketch, 1.1, 0.8):
        sketch.disc(at, radius, "#8f929640")
        sketch.disc(sketch.sunward(at, radius * 0.15), radius * 0.82, "#f1f1f088")
    sketch.edge("#c4c5c6", dashed=True)


def hill(sketch: Sketch) -> None:
    """A flat top, since that is where models stand, above a short slope."""
    colour = lighter("#a9ad78", min(0.3, 0.1 * sketch.section.nature.height - 0.05))
    raised(sketch, sketch.shape, lighter(colour, -0.14), 0.3)
    slope = min(0.4, sketch.width / 10)
    raised(sketch, sketch.inset(slope, rounded=True), lighter(colour, -0.06), 0.12)
    top = sketch.inset(2 * slope, rounded=True)
    sketch.fill(top, lighter(colour, 0.08), Pen(lighter(colour, -0.15), 0.03))
    debris(sketch, top, 0.11, 0.95, (lighter(colour, -0.15),))
    sketch.edge(colour)


def rocks(sketch: Sketch) -> None:
    crags(sketch, sketch.shape, ROCK, min(1.0, max(0.3, sketch.width / 3.5)))
    sketch.edge(ROCK)


def cliff(sketch: Sketch) -> None:
    """A plateau with a rim of bare rock."""
    crags(sketch, sketch.shape, lighter(ROCK, -0.12), 0.9)
    top = shaken(sketch, sketch.inset(1.0, rounded=True), 1.1, 0.3)
    colour = "#bdb29b"
    sketch.fill(top, colour, Pen(lighter(ROCK, -0.35), 0.04))
    debris(sketch, top, 0.2, 1.2, (lighter(colour, -0.15), lighter(colour, 0.2)))
    sketch.edge(ROCK)


def island(sketch: Sketch) -> None:
    """A beach, groves on the low ground, and a rocky summit if there is room for one."""
    beach = min(0.5, sketch.width / 9)
    sketch.fill(sketch.shape, "#e4d8ae")
    raised(sketch, sketch.inset(beach + 0.4, rounded=True).buffer(0.4, quad_segs=3), "#94ac78", 0.14)
    upland = _contour(sketch, beach + 0.3 + sketch.width * 0.1)
    raised(sketch, upland, "#a6b583", 0.12)
    if sketch.width > 7:
        crags(sketch, _contour(sketch, beach + sketch.width * 0.23), "#a5a08f")
    shore = packed(sketch.inset(beach + 0.5, rounded=True).difference(upland), 0.45, 45, sketch.random)
    # Every third run of trees is left out, so that they stand in groves.
    for at in [at for index, at in enumerate(shore) if index // 4 % 3]:
        _crown(sketch, at, sketch.random.uniform(0.3, 0.48), sketch.random.choice(LEAVES))
    sketch.edge("#cfc6a0")


def rubble(sketch: Sketch) -> None:
    colour = "#b0a898"
    sketch.fill(sketch.shape, colour)
    debris(sketch, sketch.shape, 0.1, 0.4, ("#857f76",))
    debris(sketch, sketch.shape, 0.34, 0.62, (*STONES, "#a08878"))
    sketch.edge(colour, dashed=True)


def crater(sketch: Sketch) -> None:
    colour = "#ab9f89"
    raised(sketch, sketch.shape, colour, sketch.width * 0.05)
    debris(sketch, sketch.shape, 0.08, 0.42, ("#80766a",))
    bowl = sketch.inset(sketch.width * 0.14, rounded=True)
    sketch.fill(bowl, None, Pen(lighter(colour, 0.3), min(0.16, sketch.width * 0.1)))
    sunken(sketch, bowl, "#8d8372", sketch.width * 0.12)
    sketch.fill(sketch.inset(sketch.width * 0.33, rounded=True), "#6c655b")
    sketch.edge(colour, dashed=True)


def _contour(sketch: Sketch, depth: float) -> BaseGeometry:
    """The ground about that far from the edge, wandering and rounded even if the edge is square."""
    curve = sketch.width * 0.06
    core = shaken(sketch, sketch.inset(depth + curve, rounded=True), 3 * curve, 0.7 * curve)
    return core.buffer(curve, quad_segs=3)


def _drills(sketch: Sketch, soil: Colour, rows: Colour) -> None:
    sketch.fill(sketch.shape, soil)
    sketch.fill(stripes(sketch.inset(0.15), 0.45, 0.2, along=True), rows)
    sketch.edge(soil, dashed=True)


def _undergrowth(sketch: Sketch, colour: Colour) -> None:
    sketch.fill(sketch.shape, colour)
    debris(sketch, sketch.shape, 0.1, 0.6, (lighter(colour, -0.14),))
    sketch.edge(colour, dashed=True)


def _trees(sketch: Sketch, size: float, apart: float = 1.05) -> list[tuple[Point, float]]:
    """Centres and radii, smallest first, each wholly in the shape. Their shade is laid down."""
    region = sketch.shape
    size = min(max(size, math.sqrt(region.area / MOST_TREES) * 0.8), 2 * size, sketch.width / 2)
    room = region.buffer(-0.8 * size, quad_segs=2)
    if not (places := packed(room, size * apart, MOST_TREES, sketch.random)):
        return []
    spaces = shapely.distance(shapely.points(places), region.boundary).tolist()
    radii = [min(space, size) * sketch.random.uniform(0.8, 1) for space in spaces]
    trees = sorted(zip(places, radii, strict=True), key=lambda tree: tree[1])
    for at, radius in trees if size > 0.6 else ():
        reach = min(reach_of(sketch.section.nature.height), radius / 2)
        sketch.disc(sketch.sunward(at, -reach), radius, SHADOW)
    return trees


def _crown(sketch: Sketch, at: Point, radius: float, colour: Colour) -> None:
    start = sketch.random.uniform(0, 360)
    steps, lobes = (28, 7) if radius > 0.5 else (15, 5)
    bulges = [0.84 + 0.16 * abs(math.sin(math.pi * lobes * step / steps)) for step in range(steps)]
    for share, light in ((1, -0.16), (0.8, 0.02), (0.42, 0.14))[: 2 + (radius > 0.5)]:
        centre = sketch.sunward(at, radius * (1 - share) * 0.65)
        ring = [
            polar(centre, start + 360 * step / steps, radius * share * bulge)
            for step, bulge in enumerate(bulges)
        ]
        sketch.patches([ring], lighter(colour, light))
