"""Walls and doors, and the floors, roofs and walkways among them."""

import math

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.buildings import WARNING
from battlemap.draw.art.centre_lines import banks_of, ends_of, joints, spine_of
from battlemap.draw.art.sketch import EDGE, Sketch, lighter
from battlemap.draw.art.textures import debris, raised, squares, stripes, sunken
from battlemap.draw.core.colours import faded
from battlemap.draw.core.shapes import Colour, Pen
from battlemap.geometry.plane import STEP, Point, bearing, polar

WALL = "#565c66"
LOW_WALL = "#9b9a96"
FLOOR = "#e2dccd"
ROOF = "#aeb4b2"
STONES = ("#8f8a82", "#aaa396", "#d3cdc0")
GHOST = 0.25
"""The opacity of a floor or a roof that has models under it."""


def wall(sketch: Sketch) -> None:
    blockwork(sketch, sketch.shape, spine_of(sketch))


def blockwork(sketch: Sketch, region: BaseGeometry, spine: BaseGeometry) -> None:
    """Dark if it stops a model, and pale if a model can step over it."""
    nature = sketch.section.nature
    colour = WALL if nature.height - sketch.section.bottom > STEP else LOW_WALL
    sketch.fill(region, colour)
    sketch.fill(region.buffer(-0.14, join_style="mitre"), lighter(colour, 0.2))
    sketch.fill(joints(region, spine, 1.0, 0.04), lighter(colour, -0.3))
    sketch.fill(region, None, Pen(lighter(colour, -0.6), 0.05))


def shut_door(sketch: Sketch, leaf: BaseGeometry) -> None:
    if leaf.is_empty:
        return
    west, south, east, north = leaf.bounds
    sketch.fill(leaf, WARNING)
    sketch.fill(stripes(leaf, 0.44, 0.2, along=north - south > east - west, slant=1), "#3a3d42")
    sketch.fill(leaf, None, Pen("#2c3036", 0.05))


def open_door(sketch: Sketch, leaf: BaseGeometry) -> None:
    sketch.fill(leaf, "#f3efe4", Pen("#8c887e", 0.03))


def way_in(sketch: Sketch, door: Point, within: Point) -> None:
    """An arrowhead behind an open door."""
    heading = bearing(door, within)
    tip = polar(door, heading, sketch.section.thickness / 2 + 0.62)
    head = shapely.Polygon([tip, polar(tip, heading + 135, 0.55), polar(tip, heading - 135, 0.55)])
    if math.dist(door, within) and sketch.shape.contains(head):
        sketch.fill(head, "#f8f5ec", Pen("#6d7274", 0.035))


def tiled_floor(sketch: Sketch) -> None:
    sunken(sketch, sketch.shape, FLOOR, sketch.section.thickness + 0.2)
    squares(sketch, sketch.shape, 1, 0.035, lighter(FLOOR, -0.1))


def roof(sketch: Sketch, region: BaseGeometry) -> None:
    """Paler than any solid building, and inside the walls so that they and their doors show."""
    if sketch.see_through:
        sketch.fill(region, faded(ROOF, GHOST))
        return
    sunken(sketch, region, ROOF, 0.12)
    sketch.fill(stripes(region, 0.5, 0.07), lighter(ROOF, -0.11))
    light = sketch.panel(-0.55, 0.55, -0.13, 0.13).intersection(region.buffer(-0.95))
    sketch.fill(light, "#d2dddb", Pen(lighter(ROOF, -0.35), 0.04))
    sketch.fill(stripes(light, 0.6, 0.05), lighter(ROOF, -0.25))


def ruined_floor(sketch: Sketch) -> None:
    colour = "#b9b1a1"
    sketch.fill(sketch.shape, colour)
    squares(sketch, sketch.shape, 1, 0.035, lighter(colour, -0.09))
    debris(sketch, sketch.shape, 0.24, 1.15, STONES)
    debris(sketch, sketch.shape, 0.09, 0.7, STONES[:1])
    sketch.edge(colour, dashed=True)


def duckboards(sketch: Sketch) -> None:
    """Planking, inside a concrete firing step."""
    colour = "#b4a78c"
    sunken(sketch, sketch.shape, "#bfbcb1", sketch.section.thickness + 0.12)
    planking = sketch.inset(sketch.section.thickness + 0.45)
    sunken(sketch, planking, colour, 0.1)
    sketch.fill(stripes(planking, 0.45, 0.04), lighter(colour, -0.16))
    sketch.fill(planking, None, Pen(lighter(colour, -0.35), 0.035))


def upper_floor(sketch: Sketch) -> None:
    """Floorboards, paler with each storey."""
    colour = lighter("#a08d74", min(0.4, 0.07 * max(0, sketch.section.nature.height - 3)))
    if _ghosted(sketch, colour):
        return
    raised(sketch, sketch.shape, colour, 0.08)
    sketch.fill(stripes(sketch.shape, 0.8, 0.4, along=True), "#ffffff14")
    sketch.fill(stripes(sketch.shape, 0.4, 0.035, along=True), lighter(colour, -0.25))
    sketch.edge(colour)


def walkway(sketch: Sketch) -> None:
    """A steel grating between handrails."""
    colour = "#a2a8a8"
    if _ghosted(sketch, colour):
        return
    sketch.fill(sketch.shape, colour)
    spine = spine_of(sketch)
    sketch.fill(joints(sketch.shape, spine, 0.22, 0.08), lighter(colour, -0.25))
    sketch.fill(joints(sketch.shape, spine, 2, 0.14), lighter(colour, -0.45))
    rails = banks_of(sketch, ends_of(sketch)).buffer(0.18, quad_segs=2).intersection(sketch.shape)
    sketch.fill(rails, WARNING, Pen(lighter(colour, -0.5), 0.035))
    sketch.edge(colour)


def _ghosted(sketch: Sketch, colour: Colour) -> bool:
    if sketch.see_through:
        sketch.fill(sketch.shape, faded(colour, GHOST), Pen(lighter(colour, -0.6), EDGE, (0.1, 0.1)))
    return sketch.see_through
