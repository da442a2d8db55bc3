"""Paper stand-ins at true scale: the footprint of every piece, and the scenario's markers and templates."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import shapely
from shapely import Polygon

from battlemap.draw.art.printed_ground import weathering
from battlemap.draw.core.colours import GOLD, GROUND, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.reshaping import clipped
from battlemap.draw.core.shapes import Area, Colour, Disc, Line, Pen, Shape, Text, area_of
from battlemap.draw.pages.page import Paper
from battlemap.draw.pages.pagination import SMALLEST_TEXT, UnnumberedPage
from battlemap.draw.sheets.colour.painted_table import Ink, inked
from battlemap.draw.sheets.cut_out_tiles import CutOut
from battlemap.draw.sheets.page_packing import Size, Slot, nest
from battlemap.draw.sheets.plan_view import outline_shapes
from battlemap.draw.sheets.table_set_up import PrintedToken, TableSetUp, amount_of, squared, tokens_of
from battlemap.draw.sheets.true_scale import (
    CUT,
    blank_page,
    piece_label,
    ruled_foot,
)
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.terrain import piece_shapes
from battlemap.geometry.plane import polar
from battlemap.model.lengths import Units, spell_length

Sheet = Sequence[tuple[CutOut, Slot]]

_GAP = 0.06
"""Between cut-outs: room for the scissors."""
_WEDGE = 15
"""Degrees. A whole blast would take a dozen pages, and a wedge swung about its point does as well."""
_ORIGIN = (0.0, 0.0)
_WIDER = 0.03
"""Into each side margin, which lets A4 hold a 40 mm objective with its 3″ range."""
_OVERPAINT = 0.01


def flat_piece(setting: TableSetUp, number: int, ink: Ink) -> CutOut:
    """The piece that has that number on the placement sheet."""
    piece = squared(setting.pieces[number - 1])
    label = piece_label(number, piece, setting.units)
    if ink == "outline":
        return CutOut(piece.region, outline_shapes([piece]), label)
    art = clipped(
        [*piece_shapes(piece), *weathering(piece.region)], piece.region.buffer(_OVERPAINT, join_style="mitre")
    )
    ground = area_of(piece.region, GROUND[setting.layout.table.surface])
    return CutOut(piece.region, inked([ground, *art], ink), label, is_painted=True)


def cut_outs_of(setting: TableSetUp, ink: Ink = "outline") -> Iterator[CutOut]:
    yield from (flat_piece(setting, number, ink) for number in range(1, len(setting.pieces) + 1))
    if not (setting.scenario and setting.zones):
        return
    for vehicle in setting.deployment.vehicles:
        outline = replace(vehicle.figure, at=_ORIGIN, facing=90).outline
        front = outline.bounds[3]
        arrow = Area((((0, front - 0.1), (0.2, front - 0.4), (-0.2, front - 0.4)),), None, CUT)
        yield CutOut(outline, [arrow], ("", vehicle.name, "The arrow is at its front"))
    terms = setting.scenario.settled(setting.options)
    for token in tokens_of(setting):
        holding = terms.holding_of(token.kind) if ink != "outline" else None
        yield (
            _ranged(token, holding.within, setting.units, ink)
            if holding and holding.within
            else _token(token, ink)
        )
    for rule in terms.rules:
        if radius := amount_of(rule, "radius"):
            says = f"{spell_length(radius, setting.units)} radius"
            yield CutOut(_disc(radius), [Disc(_ORIGIN, 0.04, INK)], ("", rule.name, says))
        if reach := amount_of(rule, "blast"):
            rim = [polar(_ORIGIN, angle / 2, reach) for angle in range(2 * _WEDGE + 1)]
            says = f"{spell_length(reach, setting.units)} from the point"
            yield CutOut(Polygon([_ORIGIN, *rim]), label=("", f"{rule.name}: blast", says))


def least_pages(setting: TableSetUp, paper: Paper) -> int:
    """From the area alone, which is quick."""
    page = blank_page(paper)
    return math.ceil(sum(region.area for region in setting.regions) / (page.free_width * page.free_height))


def room_on(paper: Paper) -> Size:
    page = blank_page(paper)
    return page.free_width + 2 * _WIDER, page.free_height


def packed(cut_outs: Sequence[CutOut], paper: Paper) -> list[Sheet]:
    """On as few sheets as will hold them, with the large ones in parts."""
    room = room_on(paper)
    choices = [[part for each in cut_outs for part in each.parts(room, even=even)] for even in (True, False)]
    parts, pages = min(
        ((each, nest([part.size for part in each], room, _GAP)) for each in choices),
        key=lambda choice: len(choice[1]),
    )
    return [[(parts[slot.which], slot) for slot in slots] for slots in pages]


def sheet_page(sheet: Sheet, paper: Paper, units: Units, what: str, title: str) -> UnnumberedPage:
    page = blank_page(paper)
    for part, (_, (across, down), is_turned) in sheet:
        page.add([part.drawn((page.west - _WIDER + across, page.north - down), turned=is_turned)])
    page.add(ruled_foot(page, units))
    how = (
        " · lay each part over the last, up to its dashed line"
        if any(part.joins for part, _ in sheet)
        else ""
    )
    return UnnumberedPage(page, footnote=f"{what}{how} · {title}")


def cut_out_pages(
    title: str, units: Units, cut_outs: Sequence[CutOut], paper: Paper, what: str = "Cut-outs"
) -> Iterator[UnnumberedPage]:
    for index, sheet in enumerate(packed(cut_outs, paper)):
        yield replace(sheet_page(sheet, paper, units, what, title), bookmark="" if index else title)


def _token(token: PrintedToken, ink: Ink) -> CutOut:
    """Round, so that it measures as a base does, with the symbol that the map gives it."""
    radius, size = token.diameter / 2, token.diameter * 0.6
    symbol = marker_shapes(
        token.kind, _ORIGIN, token.label, min(size, 0.7) if ink == "outline" else size, token.side
    )
    if ink == "outline":
        return CutOut(_disc(radius), symbol)
    colour = _colour_of(token)
    face = [
        Disc(_ORIGIN, radius, mixed(colour, INK, 0.55)),
        Disc(_ORIGIN, radius * 0.88, mixed(colour, WHITE, 0.7)),
    ]
    return CutOut(_disc(radius), inked([*face, *symbol], ink))


def _ranged(token: PrintedToken, within: float, units: Units, ink: Ink) -> CutOut:
    """The marker in the middle of the ground from which it is held: a base that touches this is in range."""
    inner, colour = token.diameter / 2, _colour_of(token)
    radius, dark, rim = inner + within, mixed(colour, INK, 0.55), min(0.3, within / 2)
    shapes: list[Shape] = [
        Disc(_ORIGIN, radius, dark),
        Disc(_ORIGIN, radius - rim * 0.25, colour),
        Disc(_ORIGIN, radius - rim, mixed(colour, WHITE, 0.82), Pen(dark, 0.012)),
    ]
    faint = Pen(mixed(colour, WHITE, 0.2), 0.014)
    shapes += [Disc(_ORIGIN, inner + inches, None, faint) for inches in range(1, math.ceil(within))]
    for angle in range(0, 360, 15):
        start = inner if angle % 90 == 45 else radius - rim * 1.5
        shapes.append(Line((polar(_ORIGIN, angle, start), polar(_ORIGIN, angle, radius - rim)), faint))
    says = f"Within {spell_length(within, units)}"
    if (size := min(0.2, within / 5)) >= SMALLEST_TEXT:
        shapes += [
            Text(polar(_ORIGIN, turn - 90, inner + within / 2), says, size, dark, True, angle=turn)
            for turn in (0, 180)
        ]
    return CutOut(_disc(radius), [*inked(shapes, ink), *_token(token, ink).shapes], is_painted=True)


def _colour_of(token: PrintedToken) -> Colour:
    return SIDE_COLOURS[token.side] if token.side else GOLD


def _disc(radius: float) -> Polygon:
    return shapely.Point(_ORIGIN).buffer(radius, quad_segs=48)
