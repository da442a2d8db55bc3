"""Terrain drawn as on a plan. Tone and pattern say what each part does, so that it reads in greyscale."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.footprints import BORDERS, MEANINGS
from battlemap.draw.art.textures import spots, stripes
from battlemap.draw.core.colours import GREY, INK, WHITE, faded, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Pen, Shape, area_of
from battlemap.draw.maps.legend import Key
from battlemap.draw.pages.page import POINT
from battlemap.geometry.plane import STEP, polar
from battlemap.geometry.terrain_parts import Part
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import leaf_of, parts_of


class Sign(NamedTuple):
    meaning: str
    fill: Colour
    edge: Colour = INK
    dashed: bool = False
    pattern: Literal["hatch", "dots", "rings", "waves", "planks", "contours", "band", "bars"] | None = None


SOLID = Sign("Solid: blocks sight", "#c9ccd2", pattern="hatch")
HILL = Sign("Hill: blocks sight", "#eadfc4", pattern="contours")
WALL = Sign("Wall", INK)
LOW = Sign("Low obstacle", "#9da3ab")
FLOOR = Sign("Upper floor", faded(WHITE, 0.6), GREY, pattern="planks")
ROOM = Sign("Room", "#eceef0", GREY)
COVER = Sign("Area of cover", "#f7f5ee", dashed=True)
ROUGH = Sign("Rough ground", WHITE, dashed=True, pattern="dots")
SCREEN = Sign("Obscures sight", "#dfedd6", dashed=True, pattern="rings")
WATER = Sign("Water", "#e0eef6", "#56798f", pattern="waves")
OPEN = Sign("Road or open", faded(INK, 0.04), GREY)
DOOR = Sign("Shut door", WHITE)
FOOTPRINTS = {
    sight: Sign(MEANINGS[sight], faded(colour, 0.08), colour, pattern="band" if sight == "area" else "bars")
    for sight, colour in BORDERS.items()
}
SIGNS = (SOLID, HILL, WALL, DOOR, LOW, ROOM, FLOOR, COVER, ROUGH, SCREEN, WATER, OPEN, *FOOTPRINTS.values())

_THICKEST_WALL = 0.6
_MOST_SPECKS = 400


def plan_shapes(pieces: Sequence[Piece], scale: float) -> list[Shape]:
    """In table inches, with lines to suit `scale`: the inches of paper to one of table."""
    return [shape for region, sign in _layers(pieces) for shape in _painted(region, sign, POINT / scale)]


def outline_shapes(pieces: Sequence[Piece]) -> list[Shape]:
    """For true scale, where filling a building would drain the printer: only walls are tinted."""
    shapes: list[Shape] = []
    for region, sign in _layers(pieces):
        fill = mixed(INK, WHITE, 0.82) if sign is WALL else None if sign is FLOOR else WHITE
        dash = (6, 3) if sign.dashed else (1.5, 2.5) if sign is FLOOR else ()
        width = 1.2 if sign in (SOLID, HILL, LOW) else 0.7
        shapes.append(area_of(region, fill, Pen(sign.edge, width * POINT, tuple(n * POINT for n in dash))))
    return shapes


def plan_keys(pieces: Sequence[Piece]) -> list[Key]:
    used = {sign for _, sign in _layers(pieces)}
    return [
        Key(_painted(shapely.box(-1.5, -half, 1.5, half), sign, 0.18), sign.meaning)
        for sign in SIGNS
        if sign in used
        for half in [0.3 if sign in (WALL, DOOR, LOW) else 0.9]
    ]


def _layers(pieces: Sequence[Piece]) -> list[tuple[BaseGeometry, Sign]]:
    """Lowest first, but with a ruin's walls over its floors."""
    layers: list[tuple[float, BaseGeometry, Sign]] = []
    for piece in pieces:
        if piece.kind == "room":
            layers.append((piece.bottom + 0.25, piece.region, ROOM))
        for part in parts_of([piece]):
            sign = _sign_of(part, piece)
            is_plate = piece.sight in FOOTPRINTS and sign in (COVER, OPEN) and part.outline == piece.region
            if not (is_plate or (piece.kind == "room" and sign is FLOOR)):
                level = part.bottom if part.form == "area" else part.top
                level += 0.1 * part.is_footprint  # Over the ground of its own piece.
                layers.append((level + part.top / 100 + 100 * (sign is WALL), part.outline, sign))
        shut = (leaf for door in piece.doors if not door.open for leaf in leaf_of(piece, door))
        layers += [(math.inf, piece.placed(leaf), DOOR) for leaf in shut]
    return [(region, sign) for _, region, sign in sorted(layers, key=lambda layer: layer[0])]


def _sign_of(part: Part, piece: Piece) -> Sign:
    if part.is_footprint:
        return FOOTPRINTS[part.sight]
    if part.form == "slab":
        return FLOOR
    if part.form == "solid":
        if part.top <= STEP or part.sight == "clear":
            return LOW
        if piece.kind == "hill":
            return HILL
        return WALL if 2 * part.outline.area / part.outline.length <= _THICKEST_WALL else SOLID
    if piece.kind == "water":
        return WATER
    if part.sight != "clear":
        return SCREEN
    if part.movement != "free":
        return ROUGH
    return OPEN if part.cover == "none" else COVER


def _painted(region: BaseGeometry, sign: Sign, point: float) -> list[Shape]:
    """`point` is a printer's point, in the region's own lengths."""
    dash = (2.2 * point, 1.4 * point) if sign.dashed else ()
    pen = Pen(sign.edge, 0.6 * point, dash)
    return [area_of(region, sign.fill), *_pattern(region, sign, point), area_of(region, None, pen)]


def _pattern(region: BaseGeometry, sign: Sign, point: float) -> Iterator[Shape]:
    match sign.pattern:
        case "hatch":
            yield area_of(stripes(region, 5 * point, 0.45 * point, slant=1), "#979ca5")
        case "contours":
            for inset in (2.5, 5.5, 9):
                yield area_of(region.buffer(-inset * point), None, Pen("#a08c5a", 0.35 * point))
        case "band" | "bars":
            band = region.difference(region.buffer(-2 * point, join_style="mitre"))
            marks = band if sign.pattern == "band" else stripes(band, 6 * point, 3 * point, slant=1)
            yield area_of(marks, mixed(sign.edge, WHITE, 0.35))
        case "planks":
            yield area_of(stripes(region, 2.4 * point, 0.3 * point), "#979ca5")
        case "waves":
            yield area_of(stripes(region, 3 * point, 0.35 * point, along=True), "#86abc2")
        case "dots":
            places = spots(region.buffer(-1.2 * point), 3 * point, _MOST_SPECKS)
            specks = (tuple(polar(at, turn, 0.55 * point) for turn in range(0, 360, 60)) for at in places)
            yield Area(tuple(specks), GREY)
        case "rings":
            for at in spots(region.buffer(-2.2 * point), 5 * point, _MOST_SPECKS):
                yield Disc(at, 1.3 * point, None, Pen("#6f9461", 0.4 * point))
