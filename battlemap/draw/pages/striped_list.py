"""A striped list under column headings, which runs on from column to column and from page to page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from battlemap.draw.core.colours import GREY, INK
from battlemap.draw.core.shapes import Group, Line, Pen, Shape, Text, rectangle
from battlemap.draw.core.text_layout import text_width, wrap
from battlemap.draw.pages.columns import Row, column_width, level_height, pour
from battlemap.draw.pages.page import POINT, Page
from battlemap.draw.pages.pagination import SMALLEST_TEXT

STRIPE = "#eff1f3"

_GAP, _WIDEST_GAP = 0.55, 12.0
"""Between cells, in sizes of the lettering."""
_SMALL = 7 * POINT


class ListColumn(NamedTuple):
    heading: str
    anchor: Literal["start", "end"] = "start"
    bold: bool = False
    wraps: bool = False
    """Whether it gives way, on more lines, when the list is too wide."""
    widest: float = math.inf
    """In sizes of the lettering, for a column that wraps."""
    close: bool = False
    """Whether it belongs with the column before, and shares its heading."""
    sign: tuple[Shape, ...] = ()
    """Drawn before the heading, about the origin, in sizes of the lettering."""


@dataclass(frozen=True)
class Listing:
    columns: Sequence[ListColumn]
    entries: Sequence[Sequence[str]]
    size: float
    width: float
    abreast: int = 1
    leading: float = 1.55

    @property
    def height(self) -> float:
        return self._headings.height + level_height(self.rows, self.abreast) if self.entries else 0.0

    @property
    def is_cramped(self) -> bool:
        """Whether it is so short of width that many entries take more than a line."""
        lines = sum(row.height for row in self.rows) / (self.size * self.leading)
        return lines > 1.12 * len(self.rows)

    def put_on(self, page: Page, rows: Sequence[Row]) -> list[Row]:
        """Takes room from the top of the page for as many of its `rows` as fit, and returns the rest."""
        top = page.north - self._headings.height
        if not rows or top - page.south < rows[0].height:
            return list(rows)
        shapes, rest = pour(rows, (page.west, page.south, page.east - self._squeeze, top), self.abreast)
        wests = sorted({shape.offset[0] for shape in shapes if isinstance(shape, Group)})
        page.add([*(Group(self._headings.shapes, (west, page.north)) for west in wests), *shapes])
        page.north = page.south if rest else top - level_height(rows, self.abreast)
        return rest

    @cached_property
    def rows(self) -> list[Row]:
        rows = []
        for index, entry in enumerate(self.entries):
            cells = [
                wrap(cell, self.size, end - start + 1e-6) if column.wraps else [cell]
                for column, cell, (start, end) in zip(self.columns, entry, self._spans, strict=True)
            ]
            height = self.size * (self.leading + 1.2 * (max(map(len, cells)) - 1))
            shapes: list[Shape] = [rectangle((0, -height, self._width, 0), STRIPE)] if index % 2 else []
            for column, lines, (start, end) in zip(self.columns, cells, self._spans, strict=True):
                for row, line in enumerate(lines):
                    at = end if column.anchor == "end" else start, -self.size * (self.leading / 2 + 1.2 * row)
                    shapes += [Text(at, line, self.size, INK, column.bold, column.anchor)] if line else []
            rows.append(Row(tuple(shapes), height))
        return rows

    @property
    def _squeeze(self) -> float:
        """Taken from the gutter, which stripes let be narrower than that between columns of prose."""
        return 0.1 * (self.abreast > 1)

    @property
    def _width(self) -> float:
        return column_width(self.width + self._squeeze, self.abreast)

    @property
    def _heading_size(self) -> float:
        return max(self.size * 0.85, SMALLEST_TEXT)

    @cached_property
    def _headings(self) -> Row:
        size, height = self._heading_size, self.size * 1.6
        shapes: list[Shape] = [Line(((0, -height), (self._width, -height)), Pen(GREY, size * 0.07))]
        for column, (start, end) in zip(self.columns, self._spans, strict=True):
            if column.sign:
                shapes.append(Group(column.sign, (start + size * 0.5, -height / 2), size))
                shapes.append(
                    Text((start + size * 1.2, -height / 2), column.heading, size, GREY, True, "start")
                )
            elif column.heading:
                at = end if column.anchor == "end" else start, -height / 2
                shapes.append(Text(at, column.heading, size, GREY, True, column.anchor))
        return Row(tuple(shapes), height)

    @cached_property
    def _spans(self) -> list[tuple[float, float]]:
        """Where each column starts and ends."""
        widths = [
            max(
                0 if column.sign else text_width(column.heading, self._heading_size, bold=True),
                *(text_width(entry[index], self.size, column.bold) for entry in self.entries),
                self.size * 3.2 if column.sign or column.close else 0,
            )
            for index, column in enumerate(self.columns)
        ]
        widths = [
            min(width, self.size * each.widest) for width, each in zip(widths, self.columns, strict=True)
        ]
        inset = self.size * 0.3
        gaps = [
            self.size * _GAP * (1.8 if column.sign or column.close or self.size > _SMALL else 1)
            for column in self.columns[1:]
        ]
        spare = self._width - 2 * inset - sum(widths) - sum(gaps)
        if spare < 0:
            wrapping = [index for index, column in enumerate(self.columns) if column.wraps]
            room = sum(widths[index] for index in wrapping) + spare
            for left, index in enumerate(sorted(wrapping, key=widths.__getitem__)):
                widths[index] = min(widths[index], max(room / (len(wrapping) - left), self.size * 3))
                room -= widths[index]
        # Figures need more air than words, and a pair of them must still stand apart from the next pair.
        loose = [2.2 if column.sign else 1.2 if column.close else 1 for column in self.columns[1:]]
        extra = min(max(spare, 0) / sum(loose), self.size * _WIDEST_GAP)
        steps = (width + gap + extra * grows for width, gap, grows in zip(widths, gaps, loose, strict=False))
        starts = accumulate(steps, initial=inset)
        return [(start, start + width) for start, width in zip(starts, widths, strict=True)]
