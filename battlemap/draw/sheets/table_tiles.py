"""A whole table at true scale, on overlapping sheets, behind an index that says how they join."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import FAINT, GREY, INK, WHITE, faded
from battlemap.draw.core.shapes import Box, Disc, Group, Line, Pen, Shape, Text, area_of, lines_of, rectangle
from battlemap.draw.core.text_layout import pill
from battlemap.draw.maps.distance_choice import holds_models
from battlemap.draw.pages.columns import height_of, paragraph_rows
from battlemap.draw.pages.page import POINT, Page, Paper, scale_to_fit
from battlemap.draw.pages.pagination import SMALLEST_TEXT, UnnumberedPage
from battlemap.draw.sheets.colour.painted_table import Ink, PaintedTable
from battlemap.draw.sheets.plan_view import outline_shapes, plan_shapes
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.sheets.true_scale import (
    CUT,
    JOIN,
    OVERLAP,
    blank_page,
    checking_ruler,
    joining_mark,
    label_within,
    piece_label,
    ruled_foot,
)
from battlemap.draw.table.hex_map import hex_edge_shapes, hex_ground, hex_shapes
from battlemap.draw.table.rulers import grid
from battlemap.draw.table.zones import colour_of
from battlemap.geometry.plane import EPSILON, polar, polygons_of
from battlemap.model.board import HexBoard
from battlemap.model.english import counted
from battlemap.model.lengths import Units, spell_length
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.table import Table

_TEXT = 9 * POINT
_UNDERLAP = 0.3
"""The share of the overlap that the picture runs on for, so that a join that gapes shows no white."""
_RULERS: dict[Units, str] = {"in": "6 inches", "cm": "15 cm"}


class Tile(NamedTuple):
    column: int
    row: int
    box: Box
    """The part of the table that it shows."""

    @property
    def name(self) -> str:
        return _name(self.column, self.row)


def _name(column: int, row: int) -> str:
    """As in a spreadsheet: A1 is in the north-west corner, and AA comes after Z."""
    laps, letter = divmod(column, 26)
    return f"{chr(64 + laps) if laps else ''}{chr(65 + letter)}{row + 1}"


@dataclass(frozen=True)
class Tiling:
    table: Table
    paper: Paper
    landscape: bool
    overlap: float = OVERLAP

    @classmethod
    def with_fewest_pages(cls, table: Table, paper: Paper) -> "Tiling":
        """The overlap is halved where that saves a sliver of a row or a column."""
        ways = (cls(table, paper, way, lap) for lap in (OVERLAP, OVERLAP / 2) for way in (False, True))
        return min(ways, key=lambda each: math.prod(each.counts))

    @cached_property
    def _longest_steps(self) -> list[float]:
        page = blank_page(self.paper, landscape=self.landscape)
        return [math.floor((room - self.overlap) * 8) / 8 for room in (page.free_width, page.free_height)]

    @property
    def counts(self) -> list[int]:
        """Of columns and of rows."""
        sides = zip(self.table.size, self._longest_steps, strict=True)
        return [math.ceil((side - self.overlap - EPSILON) / step) for side, step in sides]

    @cached_property
    def steps(self) -> tuple[float, float]:
        """From one tile to the next: even, so that the last is no sliver, and in eighths for a tape."""
        sides = zip(self.table.size, self.counts, strict=True)
        across, down = (math.ceil((side - self.overlap - EPSILON) / count * 8) / 8 for side, count in sides)
        return across, down

    def uncovered(self, tile: Tile) -> Box:
        """The part of it that no later tile lies on."""
        west, south, east, north = tile.box
        return (
            west,
            south + self.overlap * (south > 0),
            east - self.overlap * (east < self.table.width),
            north,
        )

    def tiles(self) -> Iterator[Tile]:
        (across, down), (columns, rows) = self.steps, self.counts
        for row in range(rows):
            for column in range(columns):
                west, north = column * across, self.table.depth - row * down
                east = min(west + across + self.overlap, self.table.width)
                yield Tile(column, row, (west, max(north - down - self.overlap, 0), east, north))


def tiled_table(setting: TableSetUp, paper: Paper, ink: Ink = "outline") -> Iterator[UnnumberedPage]:
    tiling = Tiling.with_fewest_pages(setting.layout.table, paper)
    painted = None if ink == "outline" else PaintedTable(setting, ink)
    yield UnnumberedPage(_index(setting, tiling, painted), setting.title, seed=setting.layout.seed)
    places = 3 if setting.units == "in" else 1
    for tile in tiling.tiles():
        west, south, east, north = (spell_length(side, setting.units, places) for side in tile.box)
        note = f"Tile {tile.name} · {west} to {east} from W, {south} to {north} from S · {setting.title}"
        contents = (
            [*painted.ground(tile.box), *painted.contents(tile.box)]
            if painted
            else _contents(setting, tile.box, tiling.uncovered(tile))
        )
        yield UnnumberedPage(_tile_page(setting, tiling, tile, contents), footnote=note)


def _index(setting: TableSetUp, tiling: Tiling, painted: PaintedTable | None) -> Page:
    table, page = tiling.table, blank_page(tiling.paper)
    page.west, page.east, page.north = page.west + 0.2, page.east - 0.2, page.north - 0.2
    page.heading(setting.title, setting.subtitle(counted(math.prod(tiling.counts), "tile")), north_arrow=True)
    overlap = spell_length(tiling.overlap, setting.units, 2 if setting.units == "in" else 1)
    steps = (
        "Print at actual size (100%, not “fit to page”), on one side. Check the rulers below with a tape.",
        "Cut each tile along its top and left edges, from cut mark to cut mark.",
        f"Start with A1, and work along each row. A tile covers {overlap} of "
        "the one to its left and the one above: lay its cut edges on their dashed lines, match the crosses, "
        "and tape it down.",
    )
    rows = [
        row
        for number, step in enumerate(steps, 1)
        for row in paragraph_rows(step, _TEXT, page.free_width, bullet=f"{number}.")
    ]
    page.fill(rows, takes=height_of(rows) + 0.2)
    for units, says in _RULERS.items():
        start = page.west + 0.05, page.north - 0.32
        label = Text((page.west + 6.2, start[1] + 0.06), says, _TEXT, INK, True, "start")
        page.add([*checking_ruler(start, units, long=True), label], 0.48)
    scale = scale_to_fit((0, 0, *table.size), page.free_width, page.free_height - 0.15)
    corner = page.west + (page.free_width - table.width * scale) / 2, page.north - 0.15 - table.depth * scale
    page.add([Group(tuple(_index_map(setting, tiling, scale, painted)), corner, scale)])
    return page


def _index_map(
    setting: TableSetUp, tiling: Tiling, scale: float, painted: PaintedTable | None
) -> Iterator[Shape]:
    point, whole = POINT / scale, (0.0, 0.0, *tiling.table.size)
    yield from hex_ground(setting.deployment.board, labels=False)
    if painted and setting.deployment.board.takes_terrain:
        art = (shape for shape in painted.contents(whole) if not isinstance(shape, Text))
        yield Group((*painted.ground(whole), *art), clip=whole)
    else:
        yield Group((*plan_shapes(setting.pieces, scale), *_zone_edges(setting.shown, point)), clip=whole)
    yield rectangle(whole, faded(WHITE, 0.15 if painted else 0.45), Pen(INK, 1.2 * point))
    size = max(min(11 * POINT, min(tiling.steps) * scale / 3.2), SMALLEST_TEXT) / scale
    for tile in tiling.tiles():
        west, south, east, north = tiling.uncovered(tile)
        yield rectangle((west, south, east, north), None, Pen(INK, 0.6 * point))
        yield from pill(((west + east) / 2, (south + north) / 2), tile.name, size, WHITE, INK)


def _tile_page(setting: TableSetUp, tiling: Tiling, tile: Tile, contents: Iterable[Shape]) -> Page:
    page = blank_page(tiling.paper, landscape=tiling.landscape)
    offset = page.west - tile.box[0], page.north - tile.box[3]
    picture = Group(tuple(contents), clip=_inked(tiling, tile))
    drawing = Group((picture, *_joins(tiling, tile)), clip=tile.box)
    edge = shapely.intersection(tiling.table.region.boundary, shapely.box(*tile.box))
    edges = lines_of(edge, Pen(INK, 1.2 * POINT))
    name = Text((page.east, page.margin + 0.11), tile.name, 11 * POINT, INK, True, "end")
    page.add([Group((drawing, *edges, *_cut_marks(tile)), offset), *ruled_foot(page, setting.units), name])
    return page


def _contents(setting: TableSetUp, box: Box, uncovered: Box) -> Iterator[Shape]:
    """Each piece is labelled on every tile that shows enough of it, and never across a join."""
    table, view = setting.layout.table, shapely.box(*box)
    if isinstance(board := setting.deployment.board, HexBoard):
        hexes, near = board.map, view.buffer(board.map.grid.across)
        yield from (
            s for s in hex_shapes(hexes) if not isinstance(s, Group) or shapely.contains_xy(near, *s.offset)
        )
        yield from (shape for stretch in setting.shown.edges for shape in hex_edge_shapes(stretch, hexes))
        return
    here = [(n, piece) for n, piece in setting.numbered if view.intersects(setting.regions[n - 1])]
    yield from grid(table, FAINT, units=setting.units, width=0.4 * POINT)
    yield from outline_shapes([piece for _, piece in here])
    yield from _zone_edges(setting.shown, 1.5 * POINT)
    free: BaseGeometry = shapely.box(*uncovered)
    labels = []
    for marker in setting.shown.markers:
        disc = shapely.Point(marker.at).buffer(marker.diameter / 2)
        if view.intersects(disc) and not (marker.example or marker.piece):
            yield Disc(marker.at, marker.diameter / 2, WHITE, Pen(INK, 0.8 * POINT))
            labels.append((disc & free, (marker.label, marker.name, "")))
            free -= disc
    for number, piece in reversed(here):
        labels.append((piece.region & free, piece_label(number, piece, setting.units)))
        free -= piece.region
    labels += [
        (zone.region & free, ("", zone.name, "")) for zone in setting.shown.zones if holds_models(zone)
    ]
    for region, label in labels:
        if parts := [part for part in polygons_of(region) if part.area > 0.02]:
            yield from label_within(max(parts, key=lambda part: part.area), *label)


def _zone_edges(shown: Deployment, point: float) -> list[Shape]:
    return [
        area_of(zone.region, None, Pen(colour_of(zone.side, zone.kind), point, (8 * point, 4 * point)))
        for zone in shown.zones
    ]


def _inked(tiling: Tiling, tile: Tile) -> Box:
    """The tile, less most of the strips that its neighbours cover."""
    west, south, east, north = tile.box
    (across, down), (columns, rows), underlap = tiling.steps, tiling.counts, _UNDERLAP * tiling.overlap
    if tile.column + 1 < columns:
        east = west + across + underlap
    if tile.row + 1 < rows:
        south = north - down - underlap
    return west, south, east, north


def _joins(tiling: Tiling, tile: Tile) -> Iterator[Shape]:
    """Dashed lines where the next tiles' cut edges go, and crosses on all four joins."""
    west, south, east, north = tile.box
    (across, down), (columns, rows) = tiling.steps, tiling.counts
    has_east, has_south = tile.column + 1 < columns, tile.row + 1 < rows
    inset = tiling.overlap / 3
    if has_east:
        yield Line(((west + across, south), (west + across, north)), JOIN)
        says = f"Lay {_name(tile.column + 1, tile.row)} over this strip"
        yield Text((east - inset, (south + north) / 2), says, 7 * POINT, GREY, angle=90)
    if has_south:
        yield Line(((west, north - down), (east, north - down)), JOIN)
        says = f"Lay {_name(tile.column, tile.row + 1)} over this strip"
        yield Text(((west + east) / 2, south + inset), says, 7 * POINT, GREY)
    for share in (0.15, 0.85):
        for x in ([west] if tile.column else []) + ([west + across] if has_east else []):
            yield from joining_mark((x, north - share * min(down, north - south)))
        for y in ([north] if tile.row else []) + ([north - down] if has_south else []):
            yield from joining_mark((west + share * min(across, east - west), y))


def _cut_marks(tile: Tile) -> Iterator[Shape]:
    """A hairline along the top and the left, with a stroke beyond each end to lay a rule on."""
    west, south, east, north = tile.box
    yield Line(((west, south), (west, north), (east, north)), Pen(FAINT, 0.3 * POINT))
    for at, angle in (((west, north), 90), ((west, north), 180), ((east, north), 0), ((west, south), 270)):
        yield Line((polar(at, angle, 0.02), polar(at, angle, 0.08)), CUT)
