"""A table and its terrain, with the geometry that is worth working out only once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import Levels
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import Point
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of

if TYPE_CHECKING:
    from battlemap.geometry.paths.ground import Ground
    from battlemap.geometry.sight.sightlines import Sightlines


class Battlefield:
    def __init__(self, table: Table, pieces: Sequence[Piece]) -> None:
        self.table, self.pieces = table, tuple(pieces)
        # shapely cannot index one outline from two threads, so each field has outlines of its own.
        parts = parts_of(pieces)
        copies = shapely.from_wkb(shapely.to_wkb([(part.outline, part.encloses) for part in parts]))
        self.parts = tuple(
            replace(part, outline=outline, encloses=encloses)
            for part, (outline, encloses) in zip(parts, copies, strict=True)
        )
        self.levels = Levels(self.parts)

    @cached_property
    def open_ground(self) -> OpenGround:
        return OpenGround(self.parts, *self.table.size)

    @cached_property
    def sightlines(self) -> "Sightlines":
        from battlemap.geometry.sight.sightlines import Sightlines

        return Sightlines(self.parts, *self.table.size)

    @cached_property
    def ground(self) -> "Ground":
        from battlemap.geometry.paths.ground import Ground  # scipy is slow to load.

        return Ground(self.parts, *self.table.size)

    @cached_property
    def regions(self) -> tuple[shapely.Polygon, ...]:
        """Each piece's footprint."""
        return tuple(piece.region for piece in self.pieces)

    def piece_at(self, point: Point) -> int | None:
        """The index of the tallest piece there."""
        under = shapely.intersects_xy(self.regions, *point).nonzero()[0].tolist()
        return max(under, key=lambda index: (self.pieces[index].nature.height, index), default=None)

    def standing(self, figure: Figure) -> Figure:
        """The figure on whichever level at its place is nearest to its own."""
        levels = self.levels.at(figure) or (figure.level,)
        return replace(figure, level=min(levels, key=lambda level: abs(level - figure.level)))


@lru_cache(maxsize=4)
def battlefield(table: Table, pieces: tuple[Piece, ...]) -> Battlefield:
    return Battlefield(table, pieces)
