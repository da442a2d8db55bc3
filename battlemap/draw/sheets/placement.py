"""The placement sheet: a numbered map over a list that says where each piece goes and what it does."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from battlemap.draw.core.colours import GREY, INK
from battlemap.draw.core.shapes import Group, Shape, Text
from battlemap.draw.core.text_layout import shortened, text_width
from battlemap.draw.maps.legend import Key, legend_of
from battlemap.draw.maps.scenario_pages import chosen_options
from battlemap.draw.pages.columns import height_of, paragraph_rows, pour
from battlemap.draw.pages.page import POINT, Paper, scale_to_fit
from battlemap.draw.pages.pagination import UnnumberedPage, headed_page
from battlemap.draw.pages.striped_list import ListColumn, Listing
from battlemap.draw.sheets.numbered_map import (
    DOT_RADIUS,
    RULER_SIZE,
    dot,
    gives_distances,
    lettered_markers,
    numbered_map,
)
from battlemap.draw.sheets.plan_view import plan_keys
from battlemap.draw.sheets.reference_points import Pair, from_edges, reference_points
from battlemap.draw.sheets.table_set_up import TableSetUp, is_reversed, movement_of, size_of, spell_height
from battlemap.draw.table.rulers import RULER_REACH
from battlemap.geometry.plane import Point
from battlemap.model.english import counted, spell_runs
from battlemap.model.scenarios.deployment import MapMarker

_STYLES = (
    (1, 8.5, 1.6),
    (1, 7.5, 1.5),
    (1, 7, 1.3),
    (2, 7, 1.45),
    (2, 6.5, 1.7),
    (2, 6.5, 1.38),
    (2, 6, 1.34),
)
"""For the list, roomiest first: columns abreast, size in points, and leading."""
_ROOMY_MAP, _LEAST_MAP = 6.0, 3.9
"""Heights. The list tightens to leave the map the first, and runs overleaf to leave it the second."""
_WEST_ROOM, _SOUTH_ROOM, _RIM = RULER_SIZE * RULER_REACH, RULER_SIZE * 3, 0.06
_KEY_SIZE = 6.5 * POINT


def placement_sheet(setting: TableSetUp, paper: Paper) -> list[UnnumberedPage]:
    """One page, unless the list is too long for it."""
    table, credit = setting.layout.table, setting.layout.credit
    lines = 3 if credit else 1
    page = headed_page(
        paper, setting.title, setting.subtitle("placement sheet"), north_arrow=True, footer_lines=lines
    )
    key, key_height = _key(setting, page.free_width)
    width, room = page.free_width - _WEST_ROOM - _RIM, page.free_height - key_height - _SOUTH_ROOM - _RIM
    tallest = min(width * table.depth / table.width, room)
    pairs = reference_points(setting.pieces, table, 3.5 * DOT_RADIUS * table.depth / min(tallest, _ROOMY_MAP))
    listing = _listing(setting, pairs, page.free_width, room - min(tallest, _ROOMY_MAP))
    height = room - listing.height - 0.02
    if height < min(tallest, _LEAST_MAP):
        height = tallest
    scale = scale_to_fit((0, 0, *table.size), width, height)
    west = page.west + _WEST_ROOM + (width - table.width * scale) / 2
    corner = west, page.north - _RIM - table.depth * scale
    drawing, unnumbered = numbered_map(setting, pairs, scale)
    page.add([Group(tuple(drawing), corner, scale)], _RIM + table.depth * scale + _SOUTH_ROOM)
    page.add([Group(tuple(key), (page.west, page.north))], key_height)
    rest = listing.put_on(page, listing.rows)
    pages = [page]
    while rest:
        pages.append(headed_page(paper, setting.title, setting.subtitle("placement sheet, continued")))
        rest = listing.put_on(pages[-1], rest)
    choices = " · ".join(chosen_options(setting.scenario, setting.deployment)) if setting.scenario else ""
    onwards = "The list continues on the next page."
    crowded = f"The map has no room to number {counted(unnumbered, 'piece')}. " if unnumbered else ""
    return [
        UnnumberedPage(
            each,
            setting.title if each is page else "",
            (f"{credit} {crowded}".lstrip() if each is page else "")
            + (choices if each is pages[-1] else onwards),
            setting.layout.seed,
            lines if each is page else 1,
        )
        for each in pages
    ]


def _listing(setting: TableSetUp, pairs: Sequence[Pair], width: float, room: float) -> Listing:
    """The roomiest that fits in `room`, or else the shortest."""
    wordings = {1: _parts_list(setting, pairs, brief=False), 2: _parts_list(setting, pairs, brief=True)}
    listings = [
        Listing(*wordings[abreast], size * POINT, width, abreast, leading)
        for abreast, size, leading in _STYLES
    ]
    fitting = (listing for listing in listings if not listing.is_cramped and listing.height <= room)
    return next(fitting, None) or min(listings, key=lambda listing: listing.height)


def _parts_list(
    setting: TableSetUp, pairs: Sequence[Pair], *, brief: bool
) -> tuple[list[ListColumn], list[list[str]]]:
    """The `brief` form, for two columns abreast, leaves out sizes and units."""
    units = setting.units

    def place(at: Point) -> list[str]:
        joint = " " if brief else "″ from " if units == "in" else " cm from "
        return [figure + joint + edge for figure, edge in from_edges(at, setting.layout.table, units)]

    entries = [
        [
            str(number),
            piece.title + ("\xa0†" if is_reversed(piece) else ""),
            *([] if brief else [size_of(piece, units)]),
            spell_height(piece, units).removesuffix(" cm" if brief else ""),
            piece.nature.cover.capitalize(),
            movement_of(piece),
            *place(filled),
            *place(hollow),
        ]
        for (number, piece), (filled, hollow) in zip(setting.numbered, pairs, strict=True)
    ]
    entries += [
        [
            letter,
            _marker_name(marker, setting),
            *[""] * (3 if brief else 4),
            *([""] * 2 if marker.example or marker.piece else place(marker.at)),
            "",
            "",
        ]
        for letter, marker in setting.lettered
    ]
    columns = [
        ListColumn("#", "end", bold=True),
        ListColumn("PIECE", wraps=True),
        *([] if brief else [ListColumn("SIZE")]),
        ListColumn("HIGH" if brief else "HEIGHT"),
        ListColumn("COVER"),
        ListColumn("MOVE" if brief else "MOVEMENT"),
    ]
    for heading, filled in (("FILLED DOT", True), ("OPEN DOT", False)):
        sign = tuple(dot((0, 0), 0.3, filled=filled))
        columns += [ListColumn(heading, "end", sign=sign), ListColumn("", "end", close=True)]
    return columns, entries


def _marker_name(marker: MapMarker, setting: TableSetUp) -> str:
    """An objective that is terrain is not measured, so it names the pieces that make it."""
    if marker.piece is None:
        return marker.name
    ground = marker.piece.region
    numbers = [
        number
        for number, piece in setting.numbered
        if (piece.objective if marker.is_laid else piece.title == marker.piece.title)
        and (piece.region & ground).area > piece.region.area / 2
    ]
    pieces = f"{'pieces' if numbers[1:] else 'piece'} {spell_runs(numbers)}"
    return f"{marker.name} is {pieces}" if marker.is_laid else f"The same as {pieces}"


def _key(setting: TableSetUp, width: float) -> tuple[list[Shape], float]:
    """The signs in rows with the instructions under them, hanging from the origin; and its height."""
    keys: list[Key] = [
        *plan_keys(setting.pieces),
        *legend_of(replace(setting.shown, zones=(), markers=tuple(lettered_markers(setting))), setting.units),
    ]
    shapes: list[Shape] = []
    sample, leading = _KEY_SIZE * 0.62, _KEY_SIZE * 1.65
    x, y = 0.0, -leading / 2
    for key in keys:
        text = shortened(key.text, _KEY_SIZE, width - 4 * sample)
        length = 3.7 * sample + text_width(text, _KEY_SIZE)
        if x + length > width:
            x, y = 0.0, y - leading
        shapes.append(Group(tuple(key.sample), (x + 1.5 * sample, y), sample))
        shapes.append(Text((x + 3.7 * sample, y), text, _KEY_SIZE, INK, anchor="start"))
        x += length + _KEY_SIZE
    rows = paragraph_rows(" ".join(_instructions(setting)), _KEY_SIZE, width, colour=GREY)
    top = y - leading * 0.6
    shapes += pour(rows, (0, top - height_of(rows), width, top))[0]
    return shapes, height_of(rows) - top + 0.05


def _instructions(setting: TableSetUp) -> Iterator[str]:
    if setting.pieces:
        unit = "inches" if setting.units == "in" else "centimetres"
        yield "Lay the pieces in order, as the map shows them. Each has two dots, on its corners or tips."
        yield f"The list gives each dot’s distance in {unit} from two table edges: N, S, E or W."
        yield "Red arrows repeat some of them, where there is room."
    else:
        yield "This table has no terrain."
    if setting.lettered:
        yield "Pieces have numbers, and objectives and other markers have letters."
    if any(not (marker.example or marker.piece) for marker in setting.shown.markers):
        yield "Measure to a marker’s centre."
    near = setting.layout.table.region.buffer(0.02)
    if not all(near.covers(piece.region) for piece in setting.pieces):
        yield "A minus is beyond the edge."
    if any(map(is_reversed, setting.pieces)):
        yield "† is mirrored."
    if not gives_distances(setting):
        yield "Read the zones from the rulers."
    if setting.left_out:
        yield f"Left out, to make room for the scenario's own: {counted(setting.left_out, 'piece')}."
