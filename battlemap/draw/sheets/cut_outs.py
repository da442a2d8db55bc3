"""Paper stand-ins at true scale: the footprint of every piece, and the scenario's markers and templates."""

import math
from collections.abc import Iterator
from dataclasses import replace

import shapely
from shapely import Polygon

from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Area, Disc
from battlemap.draw.pages.page import Paper
from battlemap.draw.pages.pagination import UnnumberedPage
from battlemap.draw.sheets.cut_out_tiles import CutOut
from battlemap.draw.sheets.page_packing import nest
from battlemap.draw.sheets.plan_view import outline_shapes
from battlemap.draw.sheets.table_set_up import PrintedToken, TableSetUp, amount_of, squared, tokens_of
from battlemap.draw.sheets.true_scale import (
    CUT,
    blank_page,
    piece_label,
    ruled_foot,
)
from battlemap.draw.table.markers import marker_shapes
from battlemap.geometry.plane import polar
from battlemap.model.lengths import spell_length

_GAP = 0.06
"""Between cut-outs: room for the scissors."""
_WEDGE = 15
"""Degrees. A whole blast would take a dozen pages, and a wedge swung about its point does as well."""
_ORIGIN = (0.0, 0.0)


def cut_outs_of(setting: TableSetUp) -> Iterator[CutOut]:
    for number, piece in enumerate(map(squared, setting.pieces), 1):
        yield CutOut(piece.region, outline_shapes([piece]), piece_label(number, piece, setting.units))
    if not (setting.scenario and setting.zones):
        return
    for vehicle in setting.deployment.vehicles:
        outline = replace(vehicle.figure, at=_ORIGIN, facing=90).outline
        front = outline.bounds[3]
        arrow = Area((((0, front - 0.1), (0.2, front - 0.4), (-0.2, front - 0.4)),), None, CUT)
        yield CutOut(outline, [arrow], ("", vehicle.name, "The arrow is at its front"))
    yield from map(_token, tokens_of(setting))
    for rule in setting.scenario.settled(setting.options).rules:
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


def cut_out_pages(setting: TableSetUp, paper: Paper) -> Iterator[UnnumberedPage]:
    blank, cut_outs = blank_page(paper), list(cut_outs_of(setting))
    room = blank.free_width, blank.free_height
    choices = [[part for each in cut_outs for part in each.parts(room, even=even)] for even in (True, False)]
    parts, pages = min(
        ((each, nest([part.size for part in each], room, _GAP)) for each in choices),
        key=lambda choice: len(choice[1]),
    )
    for slots in pages:
        page = blank_page(paper)
        for which, (across, down), is_turned in slots:
            page.add([parts[which].drawn((page.west + across, page.north - down), turned=is_turned)])
        page.add(ruled_foot(page, setting.units))
        is_split = any(parts[slot.which].joins for slot in slots)
        note = "Cut-outs" + (" · lay each part over the last, up to its dashed line" if is_split else "")
        yield UnnumberedPage(page, setting.title if slots is pages[0] else "", f"{note} · {setting.title}")


def _token(token: PrintedToken) -> CutOut:
    """Round, so that it measures as a base does, with the symbol that the map gives it."""
    radius = token.diameter / 2
    symbol = marker_shapes(token.kind, _ORIGIN, token.label, min(token.diameter * 0.6, 0.7), token.side)
    return CutOut(_disc(radius), symbol)


def _disc(radius: float) -> Polygon:
    return shapely.Point(_ORIGIN).buffer(radius, quad_segs=48)
