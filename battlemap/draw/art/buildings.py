"""The roofs of solid buildings."""

import math
from itertools import pairwise

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.sketch import Sketch, lighter, slab
from battlemap.draw.art.textures import raised, roomiest, slopes, spots, squares, stripes, sunken
from battlemap.draw.core.shapes import Colour, Pen
from battlemap.geometry.plane import Point, between, polar

ROOFS = ("#8a919a", "#9a938a", "#8b9593", "#a09086")
TILES = ("#9b7a6c", "#7f858d")
SHEETS = ("#9a8672", "#8c9391", "#a39780", "#8d7669", "#7f8a80")
GLASS = "#b7c9cc"
WARNING = "#d5bd6e"


def block(sketch: Sketch) -> None:
    """A flat roof behind a parapet, with vents and skylights."""
    colour = ROOFS[round(sketch.length / 2 + sketch.width + sketch.section.nature.height) % len(ROOFS)]
    roof = _parapet(sketch, colour)
    sketch.fill(stripes(roof, 1.0, 0.035), lighter(colour, -0.09))
    places = [at for at in spots(sketch.inset(1.15), 1.6, 30) if math.hypot(*at) > 1.3]
    sketch.random.shuffle(places)
    for index, at in enumerate(places[: max(2, (len(places) + 1) // 2)]):
        (_fan, _skylight, _hatch)[index % 3](sketch, at, colour)
    sketch.edge(colour)


def factory(sketch: Sketch) -> None:
    """A saw-tooth roof, glazed on each steep face."""
    colour = "#868d8c"
    sketch.fill(sketch.shape, lighter(colour, 0.3))
    roof = sketch.inset(0.2)
    sketch.fill(roof, colour)
    sketch.fill(stripes(roof, 0.3, 0.05, along=True), lighter(colour, -0.12))
    sketch.fill(stripes(roof, 2, 0.95), "#22262c26")
    glazing = stripes(sketch.inset(0.45), 2 - 1.8 / max(sketch.length, 2), 0.5)
    sketch.fill(glazing, GLASS, Pen(lighter(colour, -0.4), 0.04))
    sketch.fill(stripes(glazing, 0.7, 0.05, along=True), lighter(colour, -0.3))
    sketch.edge(colour)


def pitched(sketch: Sketch) -> None:
    colour = TILES[sketch.section.nature.height > 4]
    _, ridge = roomiest(sketch.shape)
    if sketch.shape.area < 0.95 * sketch.shape.convex_hull.area:
        # Wings meet in a space wider than any of them, and it is their own width that sets the ridge.
        quarter = sketch.shape.length / 4
        ridge = (quarter - math.sqrt(max(quarter**2 - sketch.shape.area, 0))) / 2
    slopes(sketch, sketch.shape, ridge, colour, 0.32)
    for course in range(1, 5):
        sketch.fill(sketch.inset(ridge * course / 5), None, Pen("#22262c26", 0.035))
    for at in spots(sketch.inset(0.9), 3, 6)[:1]:
        _housing(sketch, slab(at, 0.5, 0.5), "#b0a79b")
        sketch.disc(at, 0.13, "#45423f")
    sketch.edge(colour)


def shack(sketch: Sketch) -> None:
    """Odd sheets of corrugated iron, held down by tyres."""
    sketch.fill(sketch.shape, SHEETS[0])
    columns, rows = min(8, math.ceil(sketch.length / 1.5)), min(4, math.ceil(sketch.width / 2))
    first = sketch.random.randrange(len(SHEETS))
    for column in range(columns):
        laps = [-1, *(2 * (row + sketch.random.uniform(-0.3, 0.3)) / rows - 1 for row in range(1, rows)), 1]
        for row in range(rows):
            sheet = sketch.panel(
                2 * column / columns - 1, 2 * (column + 1) / columns - 1, *laps[row : row + 2]
            )
            sketch.fill(sheet, SHEETS[(first + column + 3 * row) % len(SHEETS)], Pen("#55504a", 0.04))
    sketch.fill(stripes(sketch.shape, 0.22, 0.07), "#22262c22")
    for at in spots(sketch.inset(0.7), 2.5, 8)[::3]:
        sketch.disc(at, 0.2, None, Pen("#4b4a49", 0.14))
    sketch.edge(SHEETS[0])


def tower(sketch: Sketch) -> None:
    """A lookout's deck, with a post at each corner."""
    colour = "#848a92"
    deck = _parapet(sketch, colour, 0.35)
    squares(sketch, deck, 0.33, 0.04, lighter(colour, -0.2))
    corners = shapely.get_coordinates(sketch.inset(0.3).simplify(0.1))[:12]
    posts = shapely.union_all([slab(at, 0.6, 0.6) for at in corners.tolist()])
    sketch.fill(posts.intersection(sketch.shape), lighter(colour, 0.5), Pen(lighter(colour, -0.5), 0.04))
    sketch.edge(colour)


def tank(sketch: Sketch) -> None:
    """A shallow cone of riveted plates."""
    colour = "#b3b5ae"
    sketch.fill(sketch.shape, "#7d827f")
    sketch.fill(sketch.inset(0.12), None, Pen(WARNING, 0.07, (0.3, 0.2)))
    slopes(sketch, sketch.inset(0.24), sketch.width / 2 - 0.24, colour, 0.3)
    sketch.fill(sketch.inset(0.24 + sketch.width * 0.1), None, Pen("#22262c30", 0.035))
    sketch.fill(sketch.inset(sketch.width * 0.38), lighter(colour, 0.2), Pen(lighter(colour, -0.4), 0.04))
    valve = polar((0, 0), 40, sketch.width * 0.3)
    if sketch.inset(0.3).contains(shapely.Point(valve)):
        sketch.disc(valve, 0.2, "#8a8f8c", Pen("#565b5b", 0.05))
    sketch.edge("#7d827f")


def bunker(sketch: Sketch) -> None:
    """Sloped concrete, with firing slits."""
    colour = "#989a8a"
    glacis = min(0.7, sketch.width / 5)
    slopes(sketch, sketch.shape, glacis, colour, 0.36)
    corners = shapely.get_coordinates(sketch.inset(glacis / 2).simplify(0.05))[:17].tolist()
    sides = [side for side in pairwise(corners) if math.dist(*side) > 1]
    slits = [(between(start, end, 0.25), between(start, end, 0.75)) for start, end in sides]
    sketch.stroke(shapely.MultiLineString(slits).intersection(sketch.shape), Pen("#363a38", glacis / 4))
    top = sketch.inset(glacis)
    sketch.fill(top, lighter(colour, 0.12), Pen(lighter(colour, -0.25), 0.04))
    sketch.fill(stripes(top, 1.5, 0.035), lighter(colour, -0.1))
    for at in [at for at in spots(sketch.inset(glacis + 0.6), 2, 8) if abs(at[0]) > 1][:2]:
        sketch.disc(at, 0.38, lighter(colour, -0.18), Pen(lighter(colour, -0.5), 0.05))
        sketch.disc(at, 0.14, None, Pen(lighter(colour, 0.3), 0.05))
    sketch.edge(colour)


def platform(sketch: Sketch) -> None:
    """A steel deck marked out for landing."""
    colour = "#7f868c"
    deck = _parapet(sketch, colour, 0.2)
    squares(sketch, deck, 1.1, 0.035, lighter(colour, -0.12))
    sketch.fill(sketch.inset(0.55), None, Pen(WARNING, 0.12, (0.45, 0.3)))
    centre, room = roomiest(sketch.shape)
    if room > 1.4:
        sketch.disc(centre, room / 2, lighter(colour, -0.1), Pen("#dcdedb", 0.12))
    sketch.edge(colour)


def plant(sketch: Sketch) -> None:
    """Machinery: cooling fins between fans."""
    colour = "#828c84"
    raised(sketch, sketch.shape, colour, 0.14)
    sketch.fill(stripes(sketch.inset(0.3), 0.2, 0.08), lighter(colour, -0.3))
    for at in spots(sketch.inset(0.75), 2.2, 12):
        _fan(sketch, at, colour)
    sketch.edge(colour)


def _parapet(sketch: Sketch, colour: Colour, thickness: float = 0.28) -> BaseGeometry:
    sketch.fill(sketch.shape, lighter(colour, 0.38))
    roof = sketch.inset(thickness)
    sunken(sketch, roof, colour)
    sketch.fill(roof, None, Pen(lighter(colour, -0.3), 0.03))
    return roof


def _housing(sketch: Sketch, region: BaseGeometry, colour: Colour) -> None:
    sketch.fill(sketch.slid(region, -0.13), "#22262c38")
    sketch.fill(region, colour, Pen(lighter(colour, -0.5), 0.035))


def _fan(sketch: Sketch, at: Point, roof: Colour) -> None:
    _housing(sketch, slab(at, 0.95, 0.95), lighter(roof, 0.4))
    sketch.disc(at, 0.36, lighter(roof, -0.45))
    blades = [[at, polar(at, angle, 0.31), polar(at, angle + 42, 0.31)] for angle in range(10, 360, 90)]
    sketch.patches(blades, lighter(roof, 0.25))


def _skylight(sketch: Sketch, at: Point, roof: Colour) -> None:
    pane = slab(at, 1.25, 0.8)
    _housing(sketch, pane, GLASS)
    sketch.fill(stripes(pane, 0.42, 0.05), lighter(roof, -0.25))


def _hatch(sketch: Sketch, at: Point, roof: Colour) -> None:
    _housing(sketch, slab(at, 0.75, 0.75), lighter(roof, 0.18))
    sketch.fill(slab(at, 0.45, 0.45), lighter(roof, -0.15))
