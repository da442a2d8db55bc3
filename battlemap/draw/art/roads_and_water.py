"""Roads and water. Their ends are left bare, so that one piece runs into the next."""

import math
from itertools import combinations

import shapely
from shapely.ops import substring

from battlemap.draw.art.centre_lines import banks_of, ends_of, spine_of
from battlemap.draw.art.sketch import Sketch, lighter
from battlemap.draw.art.textures import debris, ripple, spots, stripes
from battlemap.draw.core.shapes import Colour, Pen
from battlemap.geometry.plane import bearing, between, centroid_of, polar

ASPHALT = "#9e9d9a"
EARTH = "#c6b592"
PAINT = "#e4e1d6"
WATER = "#93b5b8"
"""Greener than the blue side's colour, so that a river is not taken for a zone."""


def road(sketch: Sketch) -> None:
    ends = ends_of(sketch)
    _banked(sketch, ASPHALT, ((0.47, "#85847f"), (0.4, "#c2beb3")))
    debris(sketch, sketch.inset(0.5), 0.07, 1.0, (lighter(ASPHALT, -0.1),))
    if len(ends) > 2:
        _crossings(sketch, ends)
    elif ends or sketch.section.line:
        for line in shapely.get_parts(spine_of(sketch).intersection(sketch.shape))[:8]:
            _centre_line(sketch, line)


def track(sketch: Sketch) -> None:
    _banked(sketch, EARTH, ((0.3, "#b8b48c"),))
    ends = ends_of(sketch)
    spine = _arms(ends) if len(ends) > 2 else spine_of(sketch)
    gauge = min(1, ends[0].length / 4) if ends else 1
    outer, inner = (spine.buffer(half * gauge, quad_segs=3, cap_style="square") for half in (1.0, 0.6))
    sketch.fill(outer.difference(inner).intersection(sketch.shape), lighter(EARTH, -0.09))
    debris(sketch, sketch.shape, 0.09, 0.8, (lighter(EARTH, -0.2), lighter(EARTH, 0.3)))


def ford(sketch: Sketch) -> None:
    """A track that dips through shallow water, with stones along each side."""
    track(sketch)
    wet = max(0.4, 1 - 2 / sketch.length)
    sketch.fill(sketch.panel(-wet, wet, -1, 1), lighter(WATER, 0.18) + "b0")
    sketch.fill(sketch.panel(-0.7 * wet, 0.7 * wet, -1, 1), WATER + "90")
    for side in (-1, 1):
        edge = sketch.panel(-wet, wet, *sorted((0.7 * side, side)))
        debris(sketch, edge, min(0.2, sketch.width / 16), 0.5, ("#8f8b80", "#b9b3a6"))


def bridge(sketch: Sketch) -> None:
    colour = "#b9b3a6"
    sketch.fill(sketch.shape, colour)
    sketch.fill(stripes(sketch.shape, 0.5, 0.04), lighter(colour, -0.15))
    sketch.fill(stripes(sketch.shape, 1, 0.04, along=True), lighter(colour, -0.15))
    sketch.fill(sketch.shape, None, Pen(lighter(colour, -0.3), 0.04))


def water(sketch: Sketch) -> None:
    """A pond or a river: it depends on whether the outline has ends."""
    _banked(sketch, WATER, ((0.75, lighter(WATER, 0.18)), (0.22, "#b5ae8a")))
    _ripples(sketch, WATER)


def canal(sketch: Sketch) -> None:
    _banked(sketch, WATER, ((0.55, lighter(WATER, -0.15)), (0.36, "#6f7372"), (0.3, "#b7b4aa")))
    _ripples(sketch, WATER)


def sludge(sketch: Sketch) -> None:
    colour = "#9aa56d"
    _banked(sketch, colour, ((0.6, lighter(colour, -0.1)), (0.2, "#827b66")))
    for at in spots(sketch.inset(0.6), 0.75, 25, sketch.random, 0.35):
        sketch.disc(at, sketch.random.uniform(0.06, 0.18), None, Pen(lighter(colour, 0.45), 0.04))


def shoal(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, "#b7d6d8")
    for share, colour in ((0.12, "#c6ddd4"), (0.25, "#d6e0ca")):
        sketch.fill(sketch.inset(sketch.width * share, rounded=True), colour)
    _ripples(sketch, "#c6ddd4")
    sketch.edge("#b7d6d8", dashed=True)


def reef(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, "#b3d6d6")
    sketch.fill(sketch.inset(0.25, rounded=True), "#d7e9e6")
    debris(sketch, sketch.shape, 0.12, 0.45, ("#8aa3a0",))
    debris(sketch, sketch.inset(0.12), 0.36, 0.66, ("#7e827d", "#97948a", "#a9a08c"))
    sketch.edge("#b3d6d6")


def _banked(sketch: Sketch, colour: Colour, margins: tuple[tuple[float, Colour], ...]) -> None:
    """Fills the shape, then lays each margin along its banks: widest first."""
    # The hairline hides the seam that smoothing leaves between two pieces that meet exactly.
    sketch.fill(sketch.shape, colour, Pen(colour, 0.04))
    ends = ends_of(sketch)
    banks, width = banks_of(sketch, ends), ends[0].length if ends else sketch.width
    for depth, margin in margins:
        strip = banks.buffer(depth * min(1, width / 3), quad_segs=3)
        sketch.fill(strip.intersection(sketch.shape), margin)
    sketch.stroke(banks, Pen(lighter(margins[-1][1], -0.35), 0.05))


def _arms(ends: list[shapely.LineString]) -> shapely.MultiLineString:
    """From the middle of each end of a junction to where they all meet."""
    middles = [*map(centroid_of, ends)]
    hub = between(*max(combinations(middles, 2), key=lambda pair: math.dist(*pair)))
    return shapely.MultiLineString([(middle, hub) for middle in middles])


def _centre_line(sketch: Sketch, line: shapely.LineString) -> None:
    """Dashes that begin and end with half a gap, so that the rhythm carries over a join."""
    if line.length > 1:
        period = line.length / max(1, round(line.length / 2))
        trimmed = substring(line, period / 4, line.length - period / 4)
        sketch.stroke(trimmed, Pen(PAINT, 0.1, (period / 2, period / 2)))


def _crossings(sketch: Sketch, ends: list[shapely.LineString]) -> None:
    bars = []
    for end in ends:
        first, second = ((x, y) for x, y in end.coords)
        inward = bearing(first, second) + 90
        for bar in range(5):
            foot = between(first, second, 0.23 + 0.135 * bar)
            bars.append([polar(foot, inward, end.length * share) for share in (0.1, 0.33)])
    painted = shapely.MultiLineString(bars).buffer(ends[0].length * 0.032, cap_style="flat")
    sketch.fill(painted.intersection(sketch.shape), PAINT)


def _ripples(sketch: Sketch, colour: Colour) -> None:
    places = spots(sketch.inset(0.85, rounded=True), 1.1, 60, sketch.random, 0.3)
    sketch.patches([ripple(at, 0.8) for at in places], lighter(colour, 0.45))
