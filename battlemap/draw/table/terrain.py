"""The table's surface, its mat and its terrain, as shapes. The painting itself is in `draw.art`."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.height_labels import HeightLabel, height_labels
from battlemap.draw.art.shadows import SHADOW
from battlemap.draw.art.storeys import Storey, storeys_of
from battlemap.draw.art.surfaces import surface_of
from battlemap.draw.core.shapes import Area, Disc, Line, Photo, Shape, area_of
from battlemap.geometry.plane import Point, shifted
from battlemap.model.layout import MOST_PIECES
from battlemap.model.lengths import Units
from battlemap.model.mat import Mat, decoded, encoded
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of


@lru_cache(maxsize=16)
def ground(table: Table) -> tuple[Shape, ...]:
    return tuple(surface_of(table))


@lru_cache(maxsize=MOST_PIECES)
def piece_shapes(piece: Piece) -> tuple[Shape, ...]:
    """One piece on the table, with its shadow and without its height."""
    return _stacked(_placed(piece, False))


def terrain_shapes(
    pieces: Iterable[Piece],
    *,
    heights: bool = True,
    units: Units = "in",
    see_through: Collection[int] = (),
    table: Table | None = None,
    symbols: Collection[Point] = (),
) -> tuple[Shape, ...]:
    """Every piece, lowest first.

    `see_through` holds the indexes of the pieces that have models under a roof or a floor. With a `table`,
    shadows stop at its edge. No height is written where one of the `symbols` is to go.
    """
    pieces = tuple(pieces)
    shapes = _stacked(
        storey for index, piece in enumerate(pieces) for storey in _placed(piece, index in see_through)
    )
    if table:
        shapes = tuple(_kept_on(table, shapes))
    return (*shapes, *_tags_in_view(pieces, units, see_through, symbols)) if heights else shapes


def _stacked(storeys: Iterable[Storey]) -> tuple[Shape, ...]:
    return tuple(shape for storey in sorted(storeys, key=lambda s: s.level) for shape in storey.shapes)


@lru_cache(maxsize=MOST_PIECES)
def _placed(piece: Piece, see_through: bool) -> tuple[Storey, ...]:
    # Painted once at the origin, a piece that is dragged or repeated costs only the shifting.
    unmarked = {"name": "", "locked": False, "group": None, "from_scenario": False}
    unmoved = piece.model_copy(update={"at": (0.0, 0.0), **unmarked})
    return tuple(
        Storey(level, tuple(_moved(shape, piece.at) for shape in shapes))
        for level, shapes in _painted(unmoved, see_through)
    )


@lru_cache(maxsize=MOST_PIECES)
def _painted(piece: Piece, see_through: bool) -> tuple[Storey, ...]:
    return tuple(storeys_of(piece, see_through))


def _tags_in_view(
    pieces: tuple[Piece, ...], units: Units, see_through: Collection[int], symbols: Collection[Point]
) -> Iterator[Shape]:
    """Without those under something higher, where they would seem to give its height."""
    covers = [
        part
        for part in parts_of(pieces)
        if part.form == "solid" or (part.form == "slab" and part.piece not in see_through)
    ]
    tree = shapely.STRtree([part.outline for part in covers])
    tags = (tag for piece in pieces for tag in _tags(piece, units))
    tags = (tag for tag in tags if all(math.dist(tag.text.at, at) > 1 for at in symbols))
    for height, plate, text in sorted(tags, key=lambda tag: tag.height):
        if all(covers[index].top <= height for index in tree.query(shapely.Point(text.at), "within")):
            yield from (plate, text)


@lru_cache(maxsize=MOST_PIECES)
def _tags(piece: Piece, units: Units) -> tuple[HeightLabel, ...]:
    return tuple(height_labels(piece, units))


def _moved(shape: Shape, by: Point) -> Shape:
    east, north = by
    match shape:
        case Area(rings, fill, pen):
            return Area(tuple(tuple([(x + east, y + north) for x, y in ring]) for ring in rings), fill, pen)
        case Line(points, pen):
            return Line(tuple(shifted(point, by) for point in points), pen)
        case Disc(at, radius, fill, pen):
            return Disc(shifted(at, by), radius, fill, pen)
    raise TypeError(f"terrain is not painted with {type(shape).__name__}")


def _kept_on(table: Table, shapes: Iterable[Shape]) -> Iterator[Shape]:
    for shape in shapes:
        if isinstance(shape, Area | Disc) and shape.fill == SHADOW and _overhangs(shape, table):
            region: BaseGeometry
            if isinstance(shape, Disc):
                region = shapely.Point(shape.at).buffer(shape.radius)
            else:
                region = shapely.make_valid(shapely.MultiPolygon([(ring, []) for ring in shape.rings]))
            if (kept := area_of(region.intersection(table.region), SHADOW)).rings:
                yield kept
        else:
            yield shape


def _overhangs(shape: Area | Disc, table: Table) -> bool:
    points, reach = ([shape.at], shape.radius) if isinstance(shape, Disc) else (sum(shape.rings, ()), 0.0)
    return not all(reach <= x <= table.width - reach and reach <= y <= table.depth - reach for x, y in points)


@lru_cache(maxsize=8)
def mat_shapes(mat: Mat | None, table: Table) -> tuple[Shape, ...]:
    """A layout's picture: trimmed, if the table has been made smaller than it."""
    if mat is None:
        return ()
    width, depth = min(mat.width, table.width), min(mat.depth, table.depth)
    is_whole = (width, depth) == (mat.width, mat.depth)
    return (Photo((0, 0, width, depth), mat.jpeg if is_whole else _trimmed(mat, width, depth)),)


def _trimmed(mat: Mat, width: float, depth: float) -> str:
    image = decoded(mat.jpeg)
    across, up = (
        max(1, round(image.width * width / mat.width)),
        max(1, round(image.height * depth / mat.depth)),
    )
    return encoded(image.crop((0, image.height - up, across, image.height)), quality=90)
