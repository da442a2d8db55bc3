"""Paints a piece as storeys, so that a crate can lie on a ruin's ground and under its upper floor."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art import buildings, clutter, footprints, shadows, walls_and_floors
from battlemap.draw.art.centre_lines import spine_of
from battlemap.draw.art.painters import painter_of
from battlemap.draw.art.sketch import Sketch
from battlemap.draw.core.shapes import Shape
from battlemap.geometry.plane import centroid_of
from battlemap.model.terrain import Piece, Section
from battlemap.model.terrain_kinds import Kind
from battlemap.model.terrain_parts import ENCLOSURES, doorway, leaf_of, sections_of, walls_of

_NUDGES: dict[Kind, float] = {"water": -0.02, "road": -0.01, "floor": -0.01, "walkway": 0.01}
"""At one height: a road fords water, a wall shows through its floor, and a walkway lies on the roofs."""
_OPEN_GROUND = 0.005
"""The level of the ground in a room, a ruin or a fortification: above a road and below all else."""
_SHADOW_DROP = 0.03
"""A shadow falls on all that is lower than its maker, and not on a neighbour of the same height."""


class Storey(NamedTuple):
    level: float
    shapes: tuple[Shape, ...]


def storeys_of(piece: Piece, see_through: bool) -> Iterator[Storey]:
    """Turned and mirrored like the piece, but about its own origin."""
    if piece.kind in ENCLOSURES:
        yield from _enclosure(piece, see_through)
    elif piece.doors and piece.kind != "ruin":
        sketch = Sketch(piece, piece)
        yield from _walls(sketch, piece, spine_of(sketch))
    else:
        yield from _plain(piece, piece, see_through)
    for section in sections_of(piece):
        yield from _plain(piece, section, see_through)
    for section in (piece, *piece.parts):
        if section.sight in footprints.BORDERS:
            footprints.border(sketch := Sketch(piece, section))
            top = section.bottom + _OPEN_GROUND if section.kind == "ruin" else section.nature.height
            yield Storey(top + _OPEN_GROUND, sketch.taken())
    if piece.doors and piece.kind == "ruin":
        sketch = Sketch(piece, piece)
        _doors(sketch, piece)
        yield Storey(piece.nature.height, sketch.taken())


def _plain(piece: Piece, section: Section, see_through: bool) -> Iterator[Storey]:
    sketch, nature = Sketch(piece, section, see_through), section.nature
    if nature.form == "solid":
        # A shore slopes, so an island's shadow is that of something low.
        rise = nature.height - section.bottom
        shadows.cast(sketch, sketch.shape, min(rise, 0.5) if section.kind == "island" else rise)
    elif nature.form == "slab" and not see_through:
        shadows.cast_from_above(sketch, sketch.shape, min(nature.height, 4))
    yield Storey(nature.height - _SHADOW_DROP, sketch.taken())
    # Only a whole piece can be hollow: as a part of another, a room is a solid block.
    (buildings.block if section.kind == "room" else painter_of(section))(sketch)
    level = section.bottom + _OPEN_GROUND if section.kind in ("ruin", "fortification") else nature.height
    yield Storey(level + _NUDGES.get(section.kind, 0), sketch.taken())


def _enclosure(piece: Piece, see_through: bool) -> Iterator[Storey]:
    sketch = Sketch(piece, piece, see_through)
    painter_of(piece)(sketch)
    yield Storey(piece.bottom + _OPEN_GROUND, sketch.taken())
    roofed = piece.kind == "room" and piece.roof
    if roofed:
        walls_and_floors.roof(sketch, sketch.inset(piece.thickness))
        yield Storey(piece.nature.height, sketch.taken())
    spine = sketch.inset(piece.thickness / 2).boundary
    yield from _walls(sketch, piece, spine or shapely.LineString(), roofed and not see_through)


def _walls(sketch: Sketch, piece: Piece, spine: BaseGeometry, roofed: bool = False) -> Iterator[Storey]:
    height = piece.nature.height
    walls = sketch.local(shapely.MultiPolygon(walls_of(piece)))
    shadows.cast(sketch, sketch.shape if roofed else walls, height - piece.bottom)
    yield Storey(height - _SHADOW_DROP, sketch.taken())
    (clutter.bagwork if piece.look == "sandbags" else walls_and_floors.blockwork)(sketch, walls, spine)
    _doors(sketch, piece)
    yield Storey(height, sketch.taken())


def _doors(sketch: Sketch, piece: Piece) -> None:
    for door in piece.doors:
        leaf = sketch.local(shapely.MultiPolygon(leaf_of(piece, door)))
        (walls_and_floors.open_door if door.open else walls_and_floors.shut_door)(sketch, leaf)
        if door.open and piece.kind == "room" and not leaf.is_empty:
            threshold = sketch.local(doorway(piece, door)).intersection(sketch.shape)
            walls_and_floors.way_in(sketch, centroid_of(leaf), centroid_of(threshold))
