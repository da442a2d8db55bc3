"""A briefing set in type: headings, bullets that open in bold, and scoring as a table."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from battlemap.draw.core.colours import FAINT, GREY, INK
from battlemap.draw.core.shapes import Line, Pen, Shape, Text
from battlemap.draw.core.text_layout import text_width, wrap
from battlemap.draw.pages.columns import (
    LEADING,
    Row,
    Run,
    column_width,
    heading_rows,
    level_height,
    mixed_rows,
    paragraph_rows,
)
from battlemap.draw.pages.page import POINT, Page, Paper
from battlemap.model.scenarios.words.briefing import TextSection

COLUMNS = 2
ROOMY_TEXT = 9.5 * POINT

_NOTE_LINE = 0.3
_PAIR = re.compile(r"\([\d.]+(″| cm), [\d.]+(″| cm)\)")
_SMALL_TABLE = 7
"""A table of so many rows, or a row of so many lines, stays in one column."""


def section_rows(sections: Iterable[TextSection], size: float, width: float) -> list[Row]:
    rows: list[Row] = []
    for section in sections:
        rows += heading_rows(section.title, size, width)
        for paragraph in section.paragraphs:
            rows += paragraph_rows(paragraph, size, width)
        if section.cells:
            rows += _table_rows(section.cells, size, width)
        elif section.leads:
            for lead, text in zip(section.leads, section.bullets, strict=True):
                rows += _led_rows(lead, text.removeprefix(lead).strip(), size, width)
        else:
            for number, text in enumerate(section.bullets, 1):
                rows += paragraph_rows(text, size, width, bullet=f"{number}." if section.numbered else "•")
    return rows


def _led_rows(lead: str, text: str, size: float, width: float) -> list[Row]:
    text = _PAIR.sub(lambda pair: pair[0].replace(" ", "\xa0"), " ".join(text.splitlines()))
    rows = mixed_rows([Run(lead, size, bold=True), Run(text, size)], width)
    last = len(rows) - 1
    return [
        replace(row, space_above=size * 0.4 * (n == 0), keep_with_next=n in (0, last - 1) and n < last)
        for n, row in enumerate(rows)
    ]


def _table_rows(cells: Sequence[Sequence[str]], size: float, width: float) -> Iterator[Row]:
    """The last column is of figures, and the one before it takes the width that the others leave."""
    gap, leading, last = size * 0.8, size * LEADING, len(cells[0]) - 1
    widths = [
        min(max(text_width(cell, size, bold=True) for cell in column) + 1e-6, width / 4)
        for column in zip(*cells, strict=True)
    ]
    widths[-2] += width - sum(widths) - gap * last
    for index, row in enumerate(cells):
        is_heading = index == 0
        type_size, colour = (size * 0.88, GREY) if is_heading else (size, INK)
        columns = [wrap(cell, type_size, widths[n], is_heading or n == last) for n, cell in enumerate(row)]
        depth = max(map(len, columns))
        # A line at a time, so that a cell taller than a page still runs on.
        for line in range(depth):
            above, below = size * 0.2 * (line == 0), size * 0.2 * (line == depth - 1)
            y, height = -above - leading / 2, above + leading + below
            shapes: list[Shape] = [
                Text((width, y), lines[line], type_size, colour, True, "end")
                if n == last
                else Text((sum(widths[:n]) + gap * n, y), lines[line], type_size, colour, is_heading, "start")
                for n, lines in enumerate(columns)
                if line < len(lines)
            ]
            if below:
                shapes.append(Line(((0, -height), (width, -height)), Pen(FAINT, size * 0.06)))
            is_tied = len(cells) <= _SMALL_TABLE and index < len(cells) - 1 if below else line < _SMALL_TABLE
            yield Row(tuple(shapes), height, keep_with_next=is_heading or is_tied)


def height_in_columns(sections: Iterable[TextSection], size: float, width: float) -> float:
    return level_height(section_rows(sections, size, column_width(width, COLUMNS)), COLUMNS)


def put_whole_sections(page: Page, sections: Sequence[TextSection], size: float) -> Sequence[TextSection]:
    """As many as the free room holds with none cut short. Returns the rest."""
    width = column_width(page.free_width, COLUMNS)
    parts = [section_rows([section], size, width) for section in sections]
    while parts and level_height([*chain(*parts)], COLUMNS) > page.free_height:
        parts.pop()
    rows = [*chain(*parts)]
    # No column breaks a section either, if the columns are then still nearly level.
    tied = [replace(row, keep_with_next=n < len(part)) for part in parts for n, row in enumerate(part, 1)]
    if level_height(tied, COLUMNS) <= min(page.free_height, 1.25 * level_height(rows, COLUMNS)):
        rows = tied
    if rows:
        page.fill(rows, COLUMNS, takes=level_height(rows, COLUMNS))
    return sections[len(parts) :]


def section_pages(
    sections: Sequence[TextSection],
    size: float,
    title: str,
    subtitle: str,
    paper: Paper,
    numbers: Iterator[str],
) -> Iterator[Page]:
    """A page ends with a section, unless that is too long for any page."""
    over: list[Row] = []
    while sections or over:
        page = Page.headed(paper, title, subtitle, number=next(numbers))
        if not over:
            rest = put_whole_sections(page, sections, size)
            if len(rest) < len(sections):
                sections = rest
                yield page
                continue
            over = section_rows(sections[:1], size, column_width(page.free_width, COLUMNS))
            sections = sections[1:]
        over = page.fill(over, COLUMNS, takes=level_height(over, COLUMNS) + size)
        if not over:
            sections = put_whole_sections(page, sections, size)
        yield page


def rule_for_notes(page: Page) -> None:
    """Lines to write on, in what is left of the page."""
    if (count := int(page.free_height / _NOTE_LINE) - 1) >= 2:
        line = Line(((0, -_NOTE_LINE), (page.free_width, -_NOTE_LINE)), Pen(FAINT, 0.6 * POINT))
        page.fill([*heading_rows("Notes", ROOMY_TEXT, page.free_width), *[Row((line,), _NOTE_LINE)] * count])
