"""Text that flows down columns, and on from page to page."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from battlemap.draw.core.colours import FAINT, GREY, INK
from battlemap.draw.core.shapes import Box, Colour, Group, Line, Pen, Shape, Text
from battlemap.draw.core.text_layout import CAP_HEIGHT, text_width, wrap

GUTTER = 0.25
LEADING = 1.33


@dataclass(frozen=True)
class Row:
    """A line of a column. Its shapes hang below the origin, and run east from it."""

    shapes: tuple[Shape, ...]
    height: float
    space_above: float = 0.0
    """Left out at the top of a column."""
    keep_with_next: bool = False


def heading_rows(text: str, size: float, width: float) -> list[Row]:
    rule = Line(((0, -size * 1.3), (width, -size * 1.3)), Pen(FAINT, size * 0.07))
    lines = wrap(text.upper(), size * 0.88, width, bold=True)
    texts = (Text((0, -size * 0.6), line, size * 0.88, GREY, True, "start") for line in lines)
    return [Row((each, rule), size * 1.35, size * 0.9, keep_with_next=True) for each in texts]


def paragraph_rows(
    text: str, size: float, width: float, *, bullet: str = "", colour: Colour = INK
) -> list[Row]:
    """A column never breaks it so as to leave one line alone."""
    indent, middle = text_width(bullet, size) + size * 0.45 if bullet else 0.0, -size * LEADING / 2
    lines = wrap(text, size, width - indent)
    rows = []
    for index, line in enumerate(lines):
        shapes: list[Shape] = [Text((indent, middle), line, size, colour, anchor="start")]
        if bullet and index == 0:
            shapes.append(Text((0, middle), bullet, size, GREY, anchor="start"))
        keep = index in (0, len(lines) - 2) and index < len(lines) - 1
        rows.append(Row(tuple(shapes), size * LEADING, size * 0.28 * (index == 0), keep))
    return rows


class Run(NamedTuple):
    """Words in one type."""

    text: str
    size: float
    colour: Colour = INK
    bold: bool = False


def mixed_rows(runs: Iterable[Run], width: float) -> list[Row]:
    """A paragraph whose type changes as it goes."""
    lines: list[list[tuple[float, Run]]] = [[]]
    x = 0.0
    for run in runs:
        space, is_begun = text_width(" ", run.size, run.bold), False
        for word in (
            part for whole in run.text.split(" ") for part in wrap(whole, run.size, width, run.bold)
        ):
            length = text_width(word, run.size, run.bold)
            if x and x + length > width:
                lines.append([])
                x, is_begun = 0.0, False
            if is_begun:
                start, so_far = lines[-1].pop()
                lines[-1].append((start, run._replace(text=f"{so_far.text} {word}")))
            else:
                lines[-1].append((x, run._replace(text=word)))
            x, is_begun = x + length + space, True
    return [_on_one_baseline(line) for line in lines if line]


def _on_one_baseline(line: Sequence[tuple[float, Run]]) -> Row:
    size = max(run.size for _, run in line)
    baseline = -size * (LEADING + CAP_HEIGHT) / 2
    texts = (
        Text((x, baseline + run.size * CAP_HEIGHT / 2), run.text, run.size, run.colour, run.bold, "start")
        for x, run in line
    )
    return Row(tuple(texts), size * LEADING)


def column_width(width: float, count: int) -> float:
    return (width - GUTTER * (count - 1)) / count


def height_of(rows: Iterable[Row]) -> float:
    return sum(row.height + (row.space_above if index else 0) for index, row in enumerate(rows))


def pour(rows: Sequence[Row], room: Box, count: int = 1) -> tuple[list[Shape], list[Row]]:
    """The rows in `count` columns, level with each other if all fit; and the rows that do not."""
    west, south, east, north = room
    columns = _split(rows, min(north - south, level_height(rows, count)))
    shapes: list[Shape] = []
    for index, column in enumerate(columns[:count]):
        x, y = west + index * (column_width(east - west, count) + GUTTER), north + column[0].space_above
        for row in column:
            shapes.append(Group(row.shapes, (x, y - row.space_above)))
            y -= row.space_above + row.height
    return shapes, [row for column in columns[count:] for row in column]


def level_height(rows: Sequence[Row], count: int) -> float:
    """The least height at which the rows fit in `count` columns."""
    low, high = 0.0, height_of(rows)
    while high - low > 0.01:
        middle = (low + high) / 2
        low, high = (low, middle) if len(_split(rows, middle)) <= count else (middle, high)
    return max(map(height_of, _split(rows, high)), default=0.0)


def _split(rows: Sequence[Row], height: float) -> list[list[Row]]:
    columns: list[list[Row]] = []
    run: list[Row] = []
    used = 0.0
    for index, row in enumerate(rows):
        run.append(row)
        if row.keep_with_next and index < len(rows) - 1:
            continue
        used += run[0].space_above + height_of(run)
        if columns and used <= height + 1e-9:
            columns[-1] += run
        else:
            columns.append(run)
            used = height_of(run)
        run = []
    return columns
