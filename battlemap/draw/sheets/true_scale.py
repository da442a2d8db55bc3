"""What tiles and cut-outs share: a page at true scale with its checking ruler, and a piece's label."""

from collections.abc import Iterator, Sequence

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.textures import roomiest
from battlemap.draw.core.colours import GREY, INK, WHITE, faded
from battlemap.draw.core.shapes import Line, Pen, Shape, Text, area_of, saltire
from battlemap.draw.core.text_layout import outline_of, shortened
from battlemap.draw.pages.page import PAPERS, POINT, Page, Paper
from battlemap.draw.pages.pagination import SMALLEST_TEXT
from battlemap.draw.sheets.table_set_up import height_of, movement_of, spell_height
from battlemap.geometry.plane import MM, Point, bearing, polar
from battlemap.model.lengths import Units
from battlemap.model.terrain import Piece

OVERLAP = 0.5
"""How much of one sheet lies under the next."""
CUT = Pen(INK, 0.5 * POINT)
JOIN = Pen(GREY, 0.5 * POINT, (5 * POINT, 3 * POINT))
MOUNTAIN = Pen(faded(INK, 0.7), 0.4 * POINT, (2.5 * POINT, 2.5 * POINT))
"""A fold that leaves the printed side outside."""
VALLEY = Pen(faded(INK, 0.7), 0.4 * POINT, (6 * POINT, 2 * POINT, 1 * POINT, 2 * POINT))

_MARGIN = 0.35
"""Few printers reach nearer the edge than a quarter of an inch."""
_FOOT = 0.2
_LABEL_SIZES = (12 * POINT, 9 * POINT, 7 * POINT, SMALLEST_TEXT)


def blank_page(paper: Paper, *, landscape: bool = False) -> Page:
    """Never enlarged, as other A3 pages are. Its free room stops short of the ruler and the footer."""
    page = Page(*sorted(PAPERS[paper], reverse=landscape), margin=_MARGIN)
    page.south += _FOOT
    return page


def checking_ruler(start: Point, units: Units, *, long: bool = False) -> list[Shape]:
    """It runs east from `start`, its ticks rising from it, and says how long it should be."""
    count, unit = ((6 if long else 4), 1.0) if units == "in" else ((15 if long else 10), 10 * MM)
    x, y = start
    parts, tallest = (8 if units == "in" else 10) if long else 2, 0.18 if long else 0.07
    shapes: list[Shape] = [Line((start, (x + count * unit, y)), CUT)]
    for tick in range(count * parts + 1):
        east = x + tick / parts * unit
        share = 1 if tick % parts == 0 else 0.6 if 2 * tick % parts == 0 else 0.35
        shapes.append(Line(((east, y), (east, y + tallest * share)), CUT))
        if long and share == 1:
            shapes.append(Text((east, y + tallest + 0.08), str(tick // parts), 7 * POINT, INK))
    if not long:
        says = f"This ruler is {count}{'″' if units == 'in' else ' cm'} long when printed at actual size"
        shapes.append(Text((x + count * unit + 0.08, y + 0.035), says, SMALLEST_TEXT, GREY, anchor="start"))
    return shapes


def ruled_foot(page: Page, units: Units) -> list[Shape]:
    return checking_ruler((page.margin, page.margin + 0.08), units)


def joining_mark(at: Point) -> list[Line]:
    """Printed on both sheets of a join, so that the halves of the cross meet when they lie true."""
    return saltire(at, 0.11, CUT)


def piece_label(number: int, piece: Piece, units: Units) -> tuple[str, str, str]:
    """The least that tells it from the others, its name, and what it does."""
    cover = piece.nature.cover.replace("none", "no")
    height = spell_height(piece, units)
    does = f"{height}{' high' if height_of(piece) else ''} · {cover} cover · {movement_of(piece).lower()}"
    return str(number), f"{number}  {piece.title}", does


def label_within(
    region: BaseGeometry, least: str, name: str, detail: str = "", *, small: bool = False
) -> list[Shape]:
    """As much as fits, as large as fits, level if it can be and else along the region.

    A `small` one is for a painted piece. It lies near the edge if it can, and so hides little.
    """
    heart, room = roomiest(region)
    start, middle, end = shapely.get_coordinates(shapely.oriented_envelope(region))[:3].tolist()
    longer = max((start, middle), (middle, end), key=lambda side: shapely.LineString(side).length)
    along = 90 - (90 - round(bearing(*longer), 3)) % 180
    places = [(region.centroid.x, region.centroid.y), heart]
    if small:
        places.insert(0, (heart[0], heart[1] - max(room - 0.25, 0)))
    sizes = _LABEL_SIZES[2:] if small else _LABEL_SIZES
    for lines, size in _wordings(least, name, detail, shapely.LineString(longer).length - 0.1, sizes):
        for angle, at in ((angle, at) for angle in (0, along) for at in places):
            texts = [
                Text(
                    polar(at, angle + 90, ((len(lines) - 1) / 2 - row) * size * 1.3),
                    line,
                    max(size * 0.75, SMALLEST_TEXT) if row else size,
                    GREY if row else INK,
                    bold=not row,
                    angle=angle,
                )
                for row, line in enumerate(lines)
            ]
            plate = shapely.union_all([*map(outline_of, texts)]).buffer(0.025, quad_segs=1)
            if region.contains(plate):
                return [area_of(plate, WHITE), *texts]
    return []


def _wordings(
    least: str, name: str, detail: str, width: float, sizes: Sequence[float]
) -> Iterator[tuple[list[str], float]]:
    for lines in ([name, detail], [f"{name} · {detail}"], [name]) if detail else ([name],):
        yield from ((lines, size) for size in sizes)
    yield [shortened(name, SMALLEST_TEXT, width, bold=True)], SMALLEST_TEXT
    yield from (([least], size) for size in sizes)
