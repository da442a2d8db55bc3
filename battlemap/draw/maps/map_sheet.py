"""A table drawn to be printed: with its title, rulers, legend and credit."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from battlemap.draw.core.colours import GREY, GROUND, INK, WHITE, mixed
from battlemap.draw.core.shapes import Box, Group, Pen, Picture, Shape, rectangle
from battlemap.draw.maps.legend import Key, footprint_keys, legend_of, legend_rows
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.pages.columns import (
    Row,
    column_width,
    height_of,
    level_height,
    paragraph_rows,
    pour,
)
from battlemap.draw.pages.page import POINT, Page, Paper, scale_to_fit
from battlemap.draw.table.hex_map import hex_ground
from battlemap.draw.table.rulers import RULER_REACH, grid, lettering_size, rulers
from battlemap.draw.table.terrain import mat_shapes, terrain_shapes
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.mat import Mat
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

_KEY_SIZE = 8 * POINT
_KEY_WIDTH = 1.55
_GAP = 0.18
_MOST_KEYS = 30
_SMALLEST_LETTERING, _LARGEST_LETTERING = 7.4 * POINT, 10 * POINT
_RULER_SIZE = 7 * POINT
_RULER_ROOM, _BORDER_ROOM = _RULER_SIZE * RULER_REACH, 0.08
_LOOSE_TABLE, _NARROWEST_SHEET = 7.0, 4.5
"""For a picture that is bound for no paper."""


@dataclass(frozen=True)
class TableMap:
    """Everything that one map shows."""

    deployment: Deployment
    pieces: Sequence[Piece] = ()
    """All the terrain, the scenario's own included."""
    extra: Sequence[Shape] = ()
    """What goes on top, in table inches."""
    extra_legend: Sequence[Key] = ()
    notes: Sequence[str] = ()
    units: Units = "in"
    dimensions: bool = True
    mat: Mat | None = None
    labels: bool = True
    taken: Sequence[Shape] = ()
    """Not drawn, but the labels keep clear of it."""
    shading: Sequence[Shape] = ()
    """Over the terrain, but under zones, markers and labels."""

    @property
    def table(self) -> Table:
        return self.deployment.table

    def put_on(self, page: Page, most_height: float) -> None:
        """At the top of the free room, as large as fits, with its legend beside it or below."""
        self._put(page, *self.arrangement(page.free_width, most_height))

    def height_within(self, width: float, most_height: float) -> float:
        """What `put_on` would take of a page."""
        scale, beside = self.arrangement(width, most_height)
        outer_width, height = self._outer_size(scale)
        if beside:
            return max(height, height_of(self._beside(width - outer_width - _GAP)) + _BORDER_ROOM) + _GAP
        return height + self._below(width)[1] + 1.5 * _GAP

    def put_in_frame(self, page: Page, height: float) -> None:
        """At a size that depends on the table alone, and so with its legend below."""
        self._put(page, self._scale(page.free_width, height), beside=False)

    def _put(self, page: Page, scale: float, beside: bool) -> None:
        width, height = self._outer_size(scale)
        west = page.west if beside else page.west + (page.free_width - width) / 2
        offset = west + self._rulers_room, page.north - _BORDER_ROOM - self.table.depth * scale
        drawing = Group(tuple(self.drawing(scale)), offset, scale)
        if beside:
            rows = self._beside(page.free_width - width - _GAP)
            room: Box = west + width + _GAP, page.south, page.east, page.north - _BORDER_ROOM
            page.add([drawing, *pour(rows, room)[0]], max(height, height_of(rows) + _BORDER_ROOM))
        else:
            page.add([drawing], height + _GAP / 2)
            legend, height = self._below(page.free_width)
            page.add([Group(tuple(legend), (page.west, page.north))], height)
        page.north -= _GAP

    def arrangement(self, width: float, height: float) -> tuple[float, bool]:
        """The largest scale that fits, and whether the legend then goes beside the table."""
        below = self._scale(width, height - min(self._below(width)[1], height / 2) - _GAP / 2)
        beside = self._scale(width - _KEY_WIDTH - _GAP, height)
        fits_beside = self.keys and height_of(self._beside(_KEY_WIDTH)) + _BORDER_ROOM <= height
        return (beside, True) if fits_beside and beside > below else (below, False)

    def drawing(self, scale: float) -> list[Shape]:
        """In table inches, lettered to suit `scale`: the inches of paper to one of table."""
        table, deployment = self.table, self.deployment
        size = min(max(lettering_size(table), _SMALLEST_LETTERING / scale), _LARGEST_LETTERING / scale)
        whole: Box = 0, 0, *table.size
        if hexes := hex_ground(deployment.board):
            return [*hexes, *self.shading, *overlay(deployment, size=size, labels=self.labels), *self.extra]
        own = set(deployment.terrain)
        # The overlay names the scenario's own pieces, where their heights would go.
        terrain = (
            *terrain_shapes([piece for piece in self.pieces if piece not in own], units=self.units),
            *terrain_shapes([piece for piece in self.pieces if piece in own], heights=False),
        )
        return [
            rectangle(whole, mixed(GROUND[table.surface], WHITE, 0.86)),
            *mat_shapes(self.mat, table),
            *grid(table, units=self.units, width=0.5 * POINT / scale),
            Group(terrain, clip=whole),
            *self.shading,
            *overlay(
                deployment,
                units=self.units,
                dimensions=self.dimensions,
                labels=self.labels,
                tokens=not self.extra,
                size=size,
                over=[*terrain, *self.extra, *self.taken],
                terrain=self.pieces,
            ),
            rectangle(whole, None, Pen(INK, 1.2 * POINT / scale)),
            *rulers(table, GREY, units=self.units, size=_RULER_SIZE / scale),
            *self.extra,
        ]

    @property
    def _rulers_room(self) -> float:
        return _RULER_ROOM if self.deployment.board.is_measured else 0.0

    def _outer_size(self, scale: float) -> tuple[float, float]:
        border = self._rulers_room + _BORDER_ROOM
        return self.table.width * scale + border, self.table.depth * scale + border

    def _scale(self, width: float, height: float) -> float:
        border = self._rulers_room + _BORDER_ROOM
        return scale_to_fit((0, 0, *self.table.size), width - border, height - border)

    def _below(self, width: float) -> tuple[list[Shape], float]:
        """The legend in columns with the notes under it, hanging from the origin; and its height"""
        count = int(width / 2.2)
        keys = legend_rows(self.keys, _KEY_SIZE, column_width(width, count))
        height = level_height(keys, count)
        shapes = pour(keys, (0, -height, width, 0), count)[0]
        if self.notes:
            notes = paragraph_rows(" · ".join(self.notes), _KEY_SIZE, width, colour=GREY)
            top, height = -height - _KEY_SIZE / 2, height + _KEY_SIZE / 2 + height_of(notes)
            shapes += pour(notes, (0, -height, width, top))[0]
        return shapes, height

    def _beside(self, width: float) -> list[Row]:
        notes = [row for note in self.notes for row in paragraph_rows(note, _KEY_SIZE, width, colour=GREY)]
        return [*legend_rows(self.keys, _KEY_SIZE, width), Row((), _KEY_SIZE / 2), *notes]

    @cached_property
    def keys(self) -> list[Key]:
        keys = [*legend_of(self.deployment, self.units), *footprint_keys(self.pieces), *self.extra_legend]
        if len(keys) > _MOST_KEYS:
            keys[_MOST_KEYS - 1 :] = [Key((), f"and {len(keys) - _MOST_KEYS + 1} more")]
        return keys

    def sheet(self, title: str, subtitle: str, credit: str, paper: Paper | None) -> Picture:
        """Turned to suit the table. With no `paper` it is cut to size, as a PNG or an SVG should be."""
        is_wide = self.table.width > 1.2 * self.table.depth
        if paper:
            page = Page.of(paper, landscape=is_wide)
        else:
            # Taller than it need be, so that the width decides the scale: the rest is cut off.
            width = _LOOSE_TABLE * self.table.width / max(self.table.size) * (1.3 if is_wide else 1)
            page = Page(max(width, _NARROWEST_SHEET) + 1, _LOOSE_TABLE + 3.5, margin=0.3)
        page.heading(title, subtitle, north_arrow=True)
        if paper:
            page.footer(credit)
        self.put_on(page, page.free_height - 0.25 * (paper is None))
        if paper is None:
            page.trim(credit)
        return page.picture(title)


def layout_sheet(layout: Layout, units: Units = "in", paper: Paper | None = "a4") -> Picture:
    bare, size, count = Scene(layout=layout).map, layout.board.spell_size(units), len(layout.terrain)
    if not layout.board.takes_terrain:
        return TableMap(bare).sheet(layout.name, size, "", paper)
    notes = ["The figure on a piece is its height"] if count else []
    table_map = TableMap(bare, layout.terrain, notes=notes, units=units, mat=layout.picture)
    return table_map.sheet(
        layout.name or "Table", f"{size} · {counted(count, 'piece')} of terrain", layout.credit, paper
    )
