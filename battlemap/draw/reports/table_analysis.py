"""The report on a table: one page with its map, findings, figures and a small map of each layer."""

import math
from collections.abc import Collection, Sequence
from dataclasses import replace

import shapely

from battlemap.draw.core.colours import FAINT, GOLD, GREY, INK, SIDE_COLOURS
from battlemap.draw.core.shapes import Box, Disc, Group, Line, Pen, Picture, Shape, Text, area_of, rectangle
from battlemap.draw.core.text_layout import shortened, size_to_fit, stacked, text_width, wrap
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.pages.columns import LEADING
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.draw.table.analysis_layers import (
    SEVERITY_COLOURS,
    Layer,
    layer_bands,
    layer_shapes,
    layers,
    pin,
)
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.terrain import ground, terrain_shapes
from battlemap.files.analysis_data import HEADLINES, coverage_rows, figure_rows, walk_rows
from battlemap.model.frozen import Side
from battlemap.model.lengths import Units, in_units, spell_base, spell_length
from battlemap.model.table import Table
from battlemap.terrain.analysis.analyse import Analysis
from battlemap.terrain.analysis.fairness import FAIR
from battlemap.terrain.analysis.findings import Finding

_BODY, _SMALL, _TINY = 8.2 * POINT, 7.4 * POINT, 6 * POINT
_ROW, _GAP = 0.16, 0.18
_GUTTER = 0.13
_LEAST_OVERVIEW, _WIDEST_OVERVIEW = 2.9, 3.9
_ABOVE_MAP, _BELOW_MAP = 0.16, 0.35
_MOST_WALKS, _MOST_PINS = 10, 4


def analysis_sheet(
    analysis: Analysis, *, title: str, subtitle: str = "", units: Units = "in", paper: Paper = "a4"
) -> Picture:
    page = Page.of(paper)
    facts = (subtitle, analysis.table.spell(units), f"for a {spell_base(analysis.base)} base")
    page.heading(title, " · ".join(fact for fact in facts if fact), north_arrow=True)
    page.footer(
        "A gap is the difference between the sides, as a share of the larger figure (taken as 20% at least). "
        "Exposure is how much of "
        "the enemy's zone has the way in sight, on average. Sight and walks are counted on cells of "
        f"{spell_length(max(analysis.cells.cell), units, 2)}."
    )
    tables = [figure_rows(analysis, units), _walks(analysis, units), coverage_rows(analysis)]
    # Narrow gaps are few and small, so they share the map of the fire lanes.
    shown = [layer for layer in layers(analysis) if layer.id != "gaps"]
    room = page.free_height - _ROW * max(map(len, tables)) - 2 * _GAP
    columns, scale = _grid(analysis.table, len(shown), page.free_width, room - _LEAST_OVERVIEW)
    room -= math.ceil(len(shown) / columns) * (analysis.table.depth * scale + _ABOVE_MAP + _BELOW_MAP)
    _overview(page, analysis, room, units)
    _figures(page, analysis, tables)
    _small_maps(page, analysis, shown, columns, scale, units)
    return page.picture(title)


def _walks(analysis: Analysis, units: Units) -> list[list[str]]:
    rows = walk_rows(analysis, units)
    if len(rows) > _MOST_WALKS + 1:
        rows[_MOST_WALKS:] = [[f"and {len(rows) - _MOST_WALKS} more", *[""] * len(analysis.sides)]]
    return rows


def _grid(table: Table, count: int, width: float, height: float) -> tuple[int, float]:
    """The number of columns in which that many maps are largest, and their scale."""

    def scale_with(columns: int) -> float:
        depth = height / math.ceil(count / columns) - _ABOVE_MAP - _BELOW_MAP
        return min(((width + _GUTTER) / columns - _GUTTER) / table.width, depth / table.depth)

    columns = max(range(3, 6), key=scale_with)
    return columns, scale_with(columns)


def _overview(page: Page, analysis: Analysis, room: float, units: Units) -> None:
    """The table with a pin for each finding, and the findings beside it."""
    table = analysis.table
    scale = min(_WIDEST_OVERVIEW / table.width, room / table.depth)
    size, whole = _SMALL / scale, (0.0, 0.0, *table.size)
    west = page.west + table.width * scale + _GAP
    text, height, shown = _findings(
        analysis.findings, (west, page.north - room, page.east, page.north), units
    )
    markers = analysis.deployment.markers
    lane_pen = Pen(GREY, 0.9 * POINT / scale, (4 * POINT / scale, 2 * POINT / scale))
    drawing = [
        *ground(table),
        Group(terrain_shapes(analysis.field.pieces, heights=False), clip=whole),
        *overlay(replace(analysis.deployment, markers=()), dimensions=False, labels=False, size=size * 0.8),
        *(area_of(s.start.region, None, _zone_pen(s.side, scale)) for s in analysis.sides if s.start.assumed),
        *(shape for m in markers for shape in marker_shapes(m.kind, m.at, m.label, 1.9 * size, m.side)),
        *(Line((lane.start, lane.end), lane_pen) for lane in analysis.lanes[:1]),
        rectangle(whole, None, Pen(INK, POINT / scale)),
    ]
    for number, finding in reversed(list(enumerate(analysis.findings[:shown], 1))):
        for x, y in finding.places[:_MOST_PINS]:
            at = min(max(x, size), table.width - size), min(max(y, size), table.depth - size)
            drawing += pin(at, str(number), size, SEVERITY_COLOURS[finding.severity])
    offset = page.west, page.north - table.depth * scale
    page.add([Group(tuple(drawing), offset, scale), *text], max(height, table.depth * scale) + _GAP)


def _findings(findings: Sequence[Finding], room: Box, units: Units) -> tuple[list[Shape], float, int]:
    """As many as fit, in smaller type if need be: their shapes, their height and their number."""
    west, south, east, north = room
    for size in (_BODY, _SMALL, 6.8 * POINT):
        shapes: list[Shape] = []
        y, indent = north, 2.3 * size
        for number, finding in enumerate(findings, 1):
            is_grave = finding.severity != "note"
            text = (f"{finding.severity.capitalize()}: " if is_grave else "") + in_units(finding.text, units)
            lines = wrap(text, size, east - west - indent, is_grave)
            if y - (len(lines) + (number < len(findings))) * size * LEADING < south:
                rest = f"and {len(findings) - number + 1} more"
                shapes.append(Text((west + indent, y - 0.7 * size), rest, size, GREY, anchor="start"))
                break
            middle, colour = y - 0.7 * size, SEVERITY_COLOURS[finding.severity]
            shapes += pin((west + 0.8 * size, middle), str(number), 0.9 * size, colour)
            shapes += stacked(lines, (west + indent, middle), size * LEADING, size, INK, is_grave)
            y -= size * (LEADING * len(lines) + 0.55)
        else:
            return shapes, north - y, len(findings)
    return shapes, north - south, number - 1


def _figures(page: Page, analysis: Analysis, tables: list[list[list[str]]]) -> None:
    gaps = analysis.fairness.gaps
    wide = [row for row, name in enumerate(HEADLINES, 1) if analysis.is_even and gaps[name] >= FAIR]
    widths = [_column_widths(rows) for rows in tables]
    stretch = (page.free_width - 2 * _GAP) / sum(map(sum, widths))
    west = page.west
    for rows, own, marked in zip(tables, widths, (wide, (), ()), strict=True):
        columns = [width * stretch for width in own]
        page.add(_ruled(rows, columns, (west, page.north), _SMALL * min(1.0, stretch), marked))
        west += sum(columns) + _GAP
    page.north -= _ROW * max(map(len, tables)) + _GAP


def _column_widths(rows: list[list[str]]) -> list[float]:
    return [
        min(1.3, max(text_width(cell, _SMALL, row == 0) for row, cell in enumerate(column))) + 0.1
        for column in zip(*rows, strict=True)
    ]


def _ruled(
    rows: list[list[str]],
    widths: list[float],
    corner: tuple[float, float],
    size: float,
    marked: Collection[int],
) -> list[Shape]:
    """Names to the left and figures to the right, with a rule under each row."""
    west, north = corner
    shapes: list[Shape] = []
    for index, row in enumerate(rows):
        y, is_bold = north - (index + 0.5) * _ROW, index == 0 or index in marked
        colour = SEVERITY_COLOURS["fault"] if index in marked else INK
        for column, cell in enumerate(row):
            text = shortened(cell, size, widths[column] - 0.02, is_bold)
            x = west + sum(widths[: column + 1]) if column else west
            shapes += (
                [Text((x, y), text, size, colour, is_bold, "end" if column else "start")] if text else []
            )
        rule = (west, y - _ROW / 2), (west + sum(widths), y - _ROW / 2)
        shapes.append(Line(rule, Pen(FAINT if index else INK, 0.5 * POINT)))
    return shapes


def _small_maps(
    page: Page, analysis: Analysis, shown: Sequence[Layer], columns: int, scale: float, units: Units
) -> None:
    table, pitch = analysis.table, (page.free_width + _GUTTER) / columns
    plan = _plan(analysis, scale)
    for index, layer in enumerate(shown):
        row, column = divmod(index, columns)
        north = page.north - row * (table.depth * scale + _ABOVE_MAP + _BELOW_MAP)
        west, south = page.west + column * pitch, north - _ABOVE_MAP - table.depth * scale
        size = _TINY * 0.92 / scale
        painted = layer_shapes(analysis, layer.id, size, units)
        if layer.id == "lanes" and analysis.narrow_gaps:
            painted = [*layer_shapes(analysis, "gaps", size * 0.8, units), *painted]
            layer = Layer(
                "lanes", "Fire lanes and narrow gaps", "Solid lanes run from zone to zone; rings mark gaps"
            )
        title = shortened(layer.title, _SMALL, pitch - _GUTTER, True)
        page.add([Text((west, north - 0.07), title, _SMALL, INK, True, "start")])
        page.add([Group((*plan, *painted), (west, south), scale)])
        below = west, south - _BELOW_MAP, west + pitch - _GUTTER, south
        page.add(_key(analysis, layer, below, table.width * scale, units))


def _plan(analysis: Analysis, scale: float) -> list[Shape]:
    """The table in greys, which leaves colour to the layers."""
    table, field = analysis.table.region, analysis.field
    footprints = [r for piece, r in zip(field.pieces, field.regions, strict=True) if piece.kind != "road"]
    return [
        area_of(table, "#f7f7f4"),
        area_of(shapely.union_all(footprints) & table, "#dcdedb", Pen("#a9adb0", 0.3 * POINT / scale)),
        area_of(table - analysis.ground, "#646b75"),
        *(area_of(side.start.region, None, _zone_pen(side.side, scale)) for side in analysis.sides),
        *(
            Disc(m.at, 1.7 * POINT / scale, GOLD, Pen(INK, 0.4 * POINT / scale))
            for m in analysis.deployment.markers
        ),
        area_of(table, None, Pen(INK, 0.6 * POINT / scale)),
    ]


def _zone_pen(side: Side, scale: float) -> Pen:
    return Pen(SIDE_COLOURS[side], 0.8 * POINT / scale, (2.5 * POINT / scale, 1.5 * POINT / scale))


def _key(analysis: Analysis, layer: Layer, room: Box, width: float, units: Units) -> list[Shape]:
    west, _, east, north = room
    bands = layer_bands(analysis, layer.id, units)
    shapes: list[Shape] = []
    for index, band in enumerate(bands):
        step = max(width, min(1.3, east - west)) / len(bands)
        x = west + index * step
        shapes.append(rectangle((x, north - 0.13, x + step, north - 0.03), band.colour))
        shapes.append(Text((x + 0.02, north - 0.08), band.label, _TINY * 0.9, INK, anchor="start"))
    size = max(size_to_fit(layer.meaning, _TINY, east - west), 0.8 * _TINY) if bands else _TINY
    lines = (
        [shortened(layer.meaning, size, east - west)] if bands else wrap(layer.meaning, size, east - west)[:2]
    )
    top = north - (0.2 if bands else 0.08)
    return [*shapes, *stacked(lines, (west, top), 0.11, size, GREY)]
