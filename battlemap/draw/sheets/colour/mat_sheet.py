"""The whole table on one page at true size, for a printer of mats or banners."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from battlemap.draw.core.colours import WHITE
from battlemap.draw.core.shapes import Box, Group, Photo, Picture, Shape
from battlemap.draw.sheets.colour.painted_table import Ink, PaintedTable, inked
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.table.terrain import terrain_shapes
from battlemap.files.errors import BadInput
from battlemap.model.lengths import Units, parse_length, spell_length
from battlemap.model.table import Table

BLEED, WIDEST_BLEED = 0.25, 3.0
LONGEST_PAGE = 200
"""Inches. Acrobat, which print shops use, opens no larger page."""


def bleed_typed(typed: str, units: Units) -> float:
    if not 0 <= (bleed := parse_length(typed, units)) <= WIDEST_BLEED:
        raise ValueError(
            f"a bleed is from 0 to {spell_length(WIDEST_BLEED, units)}: give any other unit, as in 3mm"
        )
    return bleed


def mat_order(table: Table, bleed: float, units: Units) -> str:
    """What to tell the print shop."""
    width, depth = (spell_length(side + 2 * bleed, units, 2) for side in table.size)
    return f"The page is {width} × {depth}. Have it printed at 100%, and trimmed to {table.spell(units)}."


def mat_sheet(setting: TableSetUp, ink: Ink, bleed: float) -> Picture:
    """It is larger than the table by `bleed` on every side, and has no lettering of its own."""
    table, painted = setting.layout.table, PaintedTable(setting, ink)
    if (longest := max(table.size) + 2 * bleed) > LONGEST_PAGE:
        raise BadInput(
            f"a mat of “{setting.title}” would be {spell_length(longest)} long, and the limit of a PDF page "
            f"is {spell_length(LONGEST_PAGE)}: print it as tiles"
        )
    whole = -bleed, -bleed, table.width + bleed, table.depth + bleed
    contents = painted.contents(whole)
    # The layout's picture ends at the table's edge, so a slightly larger copy lies under it.
    under = [_spread(shape, bleed) for shape in contents if isinstance(shape, Photo) and bleed]
    shapes = (*painted.ground(whole), *under, *_reflections(setting, ink, bleed), *contents)
    return Picture(whole, (Group(shapes, clip=whole),), WHITE, setting.title, bleed)


def _spread(photo: Photo, bleed: float) -> Photo:
    west, south, east, north = photo.box
    return replace(photo, box=(west - bleed, south - bleed, east + bleed, north + bleed))


def _reflections(setting: TableSetUp, ink: Ink, bleed: float) -> Iterator[Shape]:
    """A road or a river that ends at an edge runs on into the bleed, as if in a mirror."""
    width, depth = setting.layout.table.size
    strips: list[tuple[Box, int, float]] = [
        ((-bleed, 0, 0, depth), 0, 0),
        ((width, 0, width + bleed, depth), 0, width),
        ((0, -bleed, width, 0), 1, 0),
        ((0, depth, width, depth + bleed), 1, depth),
    ]
    for strip, axis, edge in strips if bleed else ():
        reflected = [
            piece.model_copy(
                update={
                    "at": tuple(2 * edge - n if way == axis else n for way, n in enumerate(piece.at)),
                    "angle": 180 * axis - piece.angle,
                    "mirror": not piece.mirror,
                }
            )
            for piece in setting.pieces
            if piece.region.distance(shapely.box(*strip)) < 0.01
        ]
        yield Group(tuple(inked(terrain_shapes(reflected, heights=False), ink)), clip=strip)
