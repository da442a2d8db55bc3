"""A table in our own artwork at true size: its ground, its picture, its terrain and its scenario's marks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from battlemap.draw.art.printed_ground import printed_ground, weathering
from battlemap.draw.core.colours import INK, WHITE, faded
from battlemap.draw.core.reshaping import bounds_of, meets, near, paled
from battlemap.draw.core.shapes import Box, Pen, Shape, area_of
from battlemap.draw.core.text_layout import pill, texts_in
from battlemap.draw.pages.page import POINT
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.table.hex_map import hex_edge_shapes, hex_shapes
from battlemap.draw.table.holding_ranges import mapped_range
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.terrain import ground, mat_shapes, terrain_shapes
from battlemap.draw.table.zones import colour_of
from battlemap.model.board import HexBoard

Ink = Literal["outline", "colour", "pale"]
"""What has no form in outline, as a mat has none, is then in colour."""

_PEN_REACH = 0.2
_RANGE_DOTS = 0.3


def inked(shapes: Iterable[Shape], ink: Ink) -> list[Shape]:
    return list(paled(shapes) if ink == "pale" else shapes)


@dataclass(frozen=True)
class PaintedTable:
    setting: TableSetUp
    ink: Ink

    def ground(self, view: Box) -> list[Shape]:
        """It overhangs the view. To save ink, the ground is bare paper with a few marks on it."""
        table, picture = self.setting.layout.table, self.setting.layout.picture
        is_hidden = picture and picture.width >= table.width and picture.depth >= table.depth
        if is_hidden or not self.setting.deployment.board.takes_terrain:
            return []
        if self.ink == "pale":
            return [near(ground(table)[-1], view)]
        return list(printed_ground(table.surface, view))

    def contents(self, view: Box) -> list[Shape]:
        """All that lies on the ground and shows in the view. It overhangs the view too."""
        west, south, east, north = view
        wider = west - _PEN_REACH, south - _PEN_REACH, east + _PEN_REACH, north + _PEN_REACH
        return [near(shape, wider) for shape, box in self._contents if box is None or meets(box, wider)]

    @cached_property
    def _contents(self) -> list[tuple[Shape, Box | None]]:
        shapes = [*inked(self._scenery(), self.ink), *self._heights(), *self._marks()]
        return [(shape, bounds_of(shape)) for shape in shapes]

    def _scenery(self) -> Iterator[Shape]:
        setting, layout = self.setting, self.setting.layout
        if isinstance(board := setting.deployment.board, HexBoard):
            yield from hex_shapes(board.map)
            yield from (shape for edge in setting.shown.edges for shape in hex_edge_shapes(edge, board.map))
            return
        yield from mat_shapes(layout.picture, layout.table)
        yield from terrain_shapes(setting.pieces, heights=False)
        if self.ink != "pale":
            yield from (shape for region in setting.regions for shape in weathering(region))

    def _heights(self) -> Iterator[Shape]:
        """Where the window puts them, and much smaller."""
        symbols = [marker.at for marker in self.setting.shown.markers]
        for text in texts_in(terrain_shapes(self.setting.pieces, units=self.setting.units, symbols=symbols)):
            yield from pill(text.at, text.text, 12 * POINT, faded(WHITE, 0.75), INK)

    def _marks(self) -> Iterator[Shape]:
        """A marker that moves in play is pale and has no range: it only shows where the real one starts."""
        shown = self.setting.shown
        if not shown.board.takes_terrain:
            return
        for zone in shown.zones:
            yield area_of(zone.region, None, Pen(faded(WHITE, 0.55), 4 * POINT))
            yield area_of(zone.region, None, Pen(colour_of(zone.side, zone.kind), 2 * POINT, (0.3, 0.15)))
        for marker in shown.markers:
            if marker.held_within and not (marker.example or marker.token):
                yield mapped_range(marker, shown.table, _RANGE_DOTS)
            if not (marker.example or marker.piece):
                symbol = marker_shapes(marker.kind, marker.at, marker.label, marker.diameter, marker.side)
                yield from paled(symbol) if marker.token else symbol
