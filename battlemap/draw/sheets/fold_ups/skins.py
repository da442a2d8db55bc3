"""What is printed on a body's faces: our artwork from above on its top, and an elevation on each side."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

import shapely

from battlemap.draw.art import clutter, walls_and_floors
from battlemap.draw.art.elevations import obstacles
from battlemap.draw.art.elevations.elevation import Elevation
from battlemap.draw.art.elevations.openings import DOOR_HEIGHT, real_door
from battlemap.draw.art.elevations.painters import side_painter
from battlemap.draw.art.painters import painter_of
from battlemap.draw.art.printed_ground import weathering
from battlemap.draw.art.sketch import Sketch, lighter
from battlemap.draw.core.colours import GROUND
from battlemap.draw.core.shapes import Area, Box, Colour, Pen, Shape, area_of, rectangle
from battlemap.draw.sheets.fold_ups.bodies import Body, drawn_doors, has_lintel
from battlemap.draw.sheets.fold_ups.faces import Side, sides_of
from battlemap.draw.sheets.fold_ups.nets import rests_on
from battlemap.draw.sheets.true_scale import CUT, label_within
from battlemap.geometry.plane import Point
from battlemap.model.table import Surface
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import leaf_of

GLUE = "#e9e7e2"
"""Tabs, and wherever else will be hidden."""


class Coat(NamedTuple):
    colour: Colour
    shapes: Sequence[Shape]


@dataclass(frozen=True)
class Skin:
    piece: Piece
    body: Body
    bodies: Sequence[Body]
    """All those of the piece."""
    surface: Surface

    @cached_property
    def sides(self) -> dict[tuple[Point, ...], Coat]:
        """By their courses."""
        sides = list(sides_of(self.body.region)) if self.body.top > self.body.bottom else []
        return {side.course: self._elevation(side, side.course == self.front.course) for side in sides}

    @cached_property
    def front(self) -> Side:
        return max(sides_of(self.body.region), key=lambda side: round(side.length, 3))

    @cached_property
    def top(self) -> Coat:
        colour, art = self._from_above
        if self.sides and not art:
            colour = lighter(self.sides[self.front.course].colour, -0.12)
        region = self.body.region
        return Coat(colour, [area_of(region, colour), *art, *weathering(region), *self._places()])

    @cached_property
    def _from_above(self) -> Coat:
        """With no shapes for what is topped in the colour of its sides."""
        body, section = self.body, self.body.section
        sketch = Sketch(self.piece, section)
        is_plain = section.kind in ("wall", "ruin", "room", "fortification") and section.look not in (
            "stone",
            "hedge",
        )
        if body.use == "roof":
            sketch.fill(sketch.shape, lighter(walls_and_floors.ROOF, -0.3))
            walls_and_floors.roof(sketch, sketch.inset(self.piece.thickness))
        elif body.use == "base":
            if section.nature.form == "area" or section.kind == "room":
                painter_of(section)(sketch)
        elif section.kind == "fortification" and section.look == "sandbags":
            walls = sketch.shape - sketch.inset(section.thickness)
            clutter.bagwork(
                sketch, walls, sketch.inset(section.thickness / 2).boundary or shapely.LineString()
            )
        elif body.use != "post" and (not is_plain or section.look == "sandbags"):
            painter_of(section)(sketch)
        art = sketch.taken()
        fills = (shape.fill for shape in art if isinstance(shape, Area) and shape.fill)
        return Coat(next((fill for fill in fills if len(fill) == len(GLUE)), GROUND[self.surface]), art)

    def _places(self) -> Iterator[Shape]:
        """Where other bodies are glued on."""
        for other in self.bodies:
            if rests_on(other, self.body):
                yield area_of(other.region, GLUE, Pen(lighter(GLUE, -0.3), 0.008))
                yield from label_within(other.region, other.name[-1], other.name, small=True)[1:]

    def _elevation(self, side: Side, is_front: bool) -> Coat:
        body, height = self.body, self.body.top - self.body.bottom
        doors = list(self._doors(side, height))
        floors = {each.top - body.bottom for each in self.bodies if each.use == "floor"}
        face = Elevation(
            side.length,
            height,
            self._from_above.colour,
            Random(zlib.crc32(f"{body.section.kind} {side.course[0]} {height}".encode())),
            has_entrance=is_front and body.use == "solid" and body.bottom == self.piece.bottom,
            floors=sorted(level for level in floors if 0 < level < height),
            doorways=[(box[0], box[2]) for box, _ in doors],
        )
        face.coat(face.colour)
        (obstacles.girder if body.use == "post" else side_painter(body.section, self.piece.kind))(face)
        face.shapes += weathering(shapely.box(0, 0, face.width, height))
        for box, is_open in doors:
            real_door(face, box, is_open=is_open)
            if is_open:
                face.shapes += _cut_here(box)
        return Coat(face.colour, face.shapes)

    def _doors(self, side: Side, height: float) -> Iterator[tuple[Box, bool]]:
        """Each is on both faces of its wall."""
        line = shapely.LineString(side.course)
        for door in drawn_doors(self.piece) if self.body.section is self.piece else ():
            leaf = shapely.union_all([self.piece.placed(each) for each in leaf_of(self.piece, door)])
            stretch = line & leaf.buffer(0.05, join_style="mitre")
            if stretch.length > min(door.width / 2, 0.6):
                ends = shapely.line_locate_point(
                    line,
                    shapely.points(
                        shapely.get_coordinates(line & leaf.buffer(0.002, join_style="mitre") or stretch)
                    ),
                )
                top = DOOR_HEIGHT if has_lintel(self.piece) else height - 0.1
                yield (max(ends.min(), 0.1), 0, min(ends.max(), line.length - 0.1), top), door.open


def _cut_here(doorway: Box) -> Iterator[Shape]:
    yield rectangle(doorway, None, Pen("#ffffff", 2 * CUT.width))
    yield from label_within(shapely.box(*doorway), "", "Open: cut out", small=True)
