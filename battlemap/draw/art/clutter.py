"""What lies about in the street: barricades, cargo and wrecks."""

import math

import shapely
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.buildings import SHEETS
from battlemap.draw.art.centre_lines import joints, spine_of
from battlemap.draw.art.sketch import Sketch, lighter, slab
from battlemap.draw.art.textures import debris, lump, raised, spots, stripes
from battlemap.draw.core.shapes import Pen
from battlemap.geometry.plane import polar

CONTAINERS = ("#96695d", "#6f8878", "#a59868")
TIMBER = "#b39b72"
RUST = "#80604c"
SOOT = "#34353a"


def barrier(sketch: Sketch) -> None:
    colour = "#b4b2aa"
    raised(sketch, sketch.shape, colour, 0.12)
    band = sketch.inset(0.13).difference(sketch.inset(0.45))
    sketch.fill(band, "#e6e2d8")
    sketch.fill(stripes(band, 0.6, 0.28, slant=1), "#a06c62")
    sketch.edge(colour)


def sandbags(sketch: Sketch) -> None:
    bagwork(sketch, sketch.shape, spine_of(sketch))


def bagwork(sketch: Sketch, region: BaseGeometry, spine: BaseGeometry) -> None:
    colour = "#c2b083"
    sketch.fill(region, lighter(colour, -0.45), Pen(lighter(colour, -0.6), 0.05))
    bags = region.difference(joints(region, spine, 0.7, 0.02))
    bags = bags.buffer(-0.16, quad_segs=1).buffer(0.135, quad_segs=3)
    raised(sketch, region if bags.is_empty else bags, colour, 0.08)


def stone_wall(sketch: Sketch) -> None:
    colour = "#aaa69c"
    raised(sketch, sketch.shape, colour, 0.08)
    sketch.fill(joints(sketch.shape, spine_of(sketch), 0.5, 0.05), lighter(colour, -0.4))
    sketch.edge(colour)


def scrap(sketch: Sketch) -> None:
    """Planks, sheets and tyres in a heap."""
    sketch.fill(sketch.shape, "#6f675d")
    for index, (x, y) in enumerate(spots(sketch.inset(0.2), 0.5, 22, sketch.random, 0.1)):
        angle, width = sketch.random.uniform(-40, 40), sketch.random.uniform(0.25, 0.55)
        plank = rotate(slab((x, y), 1.5, width), angle).intersection(sketch.shape)
        sketch.fill(plank, (*SHEETS, TIMBER)[index % 6], Pen("#4d4740", 0.03))
    for at in spots(sketch.inset(0.4), 2, 6)[::2]:
        sketch.disc(at, 0.23, None, Pen(SOOT, 0.16))
    sketch.edge("#6f675d")


def pipes(sketch: Sketch) -> None:
    colour = "#8e9a94"
    sketch.fill(sketch.shape, lighter(colour, -0.5))
    spine = spine_of(sketch)
    raised(sketch, sketch.shape.difference(spine.buffer(0.04, cap_style="square")), colour, 0.16)
    sketch.fill(
        joints(sketch.shape, spine, 2, 0.22), lighter(colour, -0.25), Pen(lighter(colour, -0.55), 0.03)
    )
    sketch.edge(colour)


def razor_wire(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, "#8a7f6a38")
    radius = min(0.38, sketch.width * 0.38)
    room = sketch.inset(radius + 0.03)
    places = spots(room, radius * 0.9, 60)
    for at in places:
        sketch.disc(at, radius, None, Pen("#50545a", 0.04))
    for post in spots(room, 1.7, 30):
        sketch.disc(post, radius * 0.3, RUST)
    sketch.edge("#b5ab96", dashed=True)


def tank_traps(sketch: Sketch) -> None:
    """Rows of concrete teeth."""
    sketch.fill(sketch.shape, "#8a7f6a38")
    half = min(0.45, sketch.width * 0.3)
    places = spots(sketch.inset(half * 1.45), half * 2.9, 40)
    for angle in range(0, 360, 90):
        faces = [[at, polar(at, angle, half * 1.3), polar(at, angle + 90, half * 1.3)] for at in places]
        sketch.patches(faces, sketch.lit("#9b9b95", polar((0, 0), angle + 45, 1), 0.5), Pen("#55575a", 0.03))
    sketch.edge("#b5ab96", dashed=True)


def crates(sketch: Sketch) -> None:
    """Braced wooden crates, as many as fill the outline."""
    colour = lighter(TIMBER, 0.15 if sketch.section.bottom else 0)
    sketch.fill(sketch.shape, colour)
    columns, rows = (min(5, max(1, round(side / 1.5))) for side in (sketch.length, sketch.width))
    length, width = sketch.length / columns, sketch.width / rows
    for column in range(columns):
        for row in range(rows):
            at = (column + 0.5) * length - sketch.length / 2, (row + 0.5) * width - sketch.width / 2
            lid = slab(at, length, width).intersection(sketch.shape)
            inside = lid.buffer(-0.17, join_style="mitre")
            west, south, east, north = slab(at, length, width).bounds
            braces = shapely.MultiLineString([[(west, south), (east, north)], [(west, north), (east, south)]])
            sketch.fill(lid, None, Pen(lighter(colour, -0.5), 0.04))
            panels = inside.difference(braces.buffer(0.08))
            sketch.fill(panels, lighter(colour, -0.2), Pen(lighter(colour, -0.4), 0.025))
    sketch.edge(colour)


def container(sketch: Sketch) -> None:
    colour = CONTAINERS[(round(sketch.length) + 1) // 2 % len(CONTAINERS)]
    raised(sketch, sketch.shape, colour, 0.09)
    top = sketch.inset(0.2)
    sketch.fill(stripes(top, 0.34, 0.15), lighter(colour, -0.17))
    sketch.fill(top, None, Pen(lighter(colour, -0.3), 0.03))
    corners = shapely.get_coordinates(sketch.shape)[:9].tolist()
    castings = shapely.union_all([slab(at, 0.55, 0.55) for at in corners])
    sketch.fill(castings.intersection(sketch.shape), lighter(colour, -0.4))
    sketch.edge(colour)


def barrels(sketch: Sketch) -> None:
    sketch.fill(sketch.shape, "#857a68")
    sketch.fill(stripes(sketch.shape, 0.33, 0.06), "#6a6153")
    radius = min(0.44, sketch.width * 0.44)
    for index, at in enumerate(spots(sketch.inset(radius * 1.12), radius * 2, 24)):
        colour = CONTAINERS[index % len(CONTAINERS)]
        sketch.disc(at, radius, lighter(colour, 0.25), Pen(lighter(colour, -0.6), 0.04))
        sketch.disc(at, radius * 0.76, colour)
        sketch.disc(polar(at, 70 * index, radius * 0.42), radius * 0.16, lighter(colour, -0.5))
    sketch.edge("#857a68")


def car(sketch: Sketch) -> None:
    colour = "#8f9484"
    raised(sketch, sketch.shape, colour, 0.12)
    sketch.fill(sketch.panel(-0.62, 0.42, -0.76, 0.76).buffer(-0.12).buffer(0.12, quad_segs=2), "#414a50")
    sketch.fill(sketch.panel(-0.42, 0.14, -0.62, 0.62), lighter(colour, 0.18))
    sketch.fill(sketch.panel(0.5, 0.9, -0.55, 0.55), None, Pen(lighter(colour, -0.3), 0.035))
    _burnt(sketch, 0.68)


def truck(sketch: Sketch) -> None:
    colour = "#8a8468"
    sketch.fill(sketch.shape, "#45464a")
    bed = sketch.panel(-1, 0.32, -1, 1)
    raised(sketch, bed, lighter(colour, 0.1))
    sketch.fill(stripes(bed, 0.6, 0.1), lighter(colour, -0.3))
    raised(sketch, sketch.panel(0.4, 1, -0.86, 0.86), colour)
    sketch.fill(sketch.panel(0.68, 0.8, -0.72, 0.72), "#414a50")
    _burnt(sketch, -0.6)


def tank_wreck(sketch: Sketch) -> None:
    colour = "#7c8468"
    sketch.fill(sketch.shape, "#4c4d4b")
    sketch.fill(stripes(sketch.shape, 0.25, 0.08), "#77756d")
    raised(sketch, sketch.panel(-0.94, 0.94, -0.6, 0.6), colour)
    sketch.fill(stripes(sketch.panel(-0.85, -0.5, -0.42, 0.42), 0.16, 0.07), lighter(colour, -0.4))
    _burnt(sketch, -0.62)
    barrel = shapely.LineString([(0, 0), polar((0, 0), 24, sketch.length * 0.48)])
    turret = shapely.Point(0, 0).buffer(sketch.width * 0.29, quad_segs=2)
    gun = barrel.buffer(sketch.width * 0.04, cap_style="flat").union(turret).intersection(sketch.shape)
    raised(sketch, gun, lighter(colour, 0.15))
    sketch.fill(gun, None, Pen(lighter(colour, -0.6), 0.04))


def wreckage(sketch: Sketch) -> None:
    """A vehicle if the outline could be one, or else twisted plates."""
    if sketch.shape.area > 0.8 * sketch.length * sketch.width and 1.3 < sketch.length / sketch.width < 3.5:
        (truck if sketch.length > 4 else car)(sketch)
        return
    raised(sketch, sketch.shape, "#77726a")
    debris(sketch, sketch.shape, 0.55, 0.9, (RUST, "#8f9484", "#5c5c5c"))
    _burnt(sketch, 0.3)


def _burnt(sketch: Sketch, along: float) -> None:
    at, size = (along * sketch.length / 2, sketch.width * 0.08), math.sqrt(sketch.shape.area) * 0.24
    for share, colour in ((1.25, RUST + "90"), (0.8, SOOT + "b0"), (0.4, SOOT)):
        scorch = shapely.Polygon(lump(at, size * share, 11, sketch.random, 0.45))
        sketch.fill(scorch.intersection(sketch.shape), colour)
    sketch.edge("#77726a")
