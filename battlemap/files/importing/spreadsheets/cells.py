"""The cells of a CSV, a TSV or a workbook, as text, before anything is known of what they mean."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import Any

from battlemap.files.errors import BadInput, check_limit
from battlemap.files.importing.unpacking import MOST_VALUES

MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 5000, 500, 100
MOST_CELLS = 3_000_000
SEPARATORS = ",;\t|:~^ "
_GUARDED = re.compile(r"'*(?:[=+\-@\uff1d\uff0b\uff0d\uff20]|[\d.,/: e%-]+$|(?:true|false)$)", re.I)
"""What a spreadsheet would take for a formula, a number, a date or a truth."""

Line = tuple[int, list[str]]
"""A row's number, and its cells."""


@dataclass(frozen=True)
class Grid:
    lines: list[Line]
    """Without the empty ones."""
    name: str = ""
    """Of a workbook's sheet."""
    separator: str = ""
    merged: dict[tuple[int, int], str] = field(default_factory=dict)
    """By row number and column, the text of each cell that is merged with one above it."""


def guarded(text: str) -> str:
    """Behind the apostrophe that keeps it text in a spreadsheet, if it needs one."""
    return f"'{text}" if _GUARDED.match(text) else text


def _cell(text: str) -> str:
    text = re.sub("[\u200b\ufeff]", "", text).strip()
    if found := re.fullmatch(r'="([^"]*)"', text):  # Another way in which programs keep text as text.
        return found[1]
    return text[1:] if text.startswith("'") and _GUARDED.match(text) else text


def _refuse_many_cells(cells: int, path: Path) -> None:
    check_limit(cells, MOST_CELLS, "cells, counting empty ones", path)


def _kept(rows: Iterable[Line], path: Path) -> list[Line]:
    lines: list[Line] = []
    cells = 0
    for number, row in rows:
        _refuse_many_cells(cells := cells + len(row) + 1, path)
        if not "".join(row).strip():
            continue
        if any(row[MOST_COLUMNS:]):
            raise BadInput(f"has more than the limit of {MOST_COLUMNS} columns", path, number)
        lines.append((number, [_cell(cell) for cell in row[:MOST_COLUMNS]]))
        check_limit(len(lines), MOST_ROWS, "rows", path)
    return lines


def _rows(text: str, separator: str, path: Path) -> Iterator[Line]:
    # An open quote swallows all that follows it, and so would swallow this last line too.
    reader = csv.reader(io.StringIO(f"{text}\n\0"), delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for row in reader:
            if row == ["\0"]:
                return
            if row and row[-1].endswith("\0"):
                break
            yield start, row
            start = reader.line_num + 1
    except csv.Error:
        raise BadInput("has a cell that is too long, or a quote that is not closed", path, start) from None
    raise BadInput("a quote opened here is not closed", path, start)


def opening_of(text: str, separator: str, path: Path) -> Grid:
    """As many of the first rows as can be read with this separator: enough to judge whether it is the one."""
    lines: list[Line] = []
    with suppress(BadInput):
        for number, row in islice(_rows(text[:200_000], separator, path), 500):
            lines += _kept([(number, row)], path)
    return Grid(lines, separator=separator)


def text_grid(text: str, separator: str, path: Path) -> Grid:
    _refuse_many_cells(text.count(separator) + text.count("\n"), path)
    return Grid(_kept(_rows(text, separator, path), path), separator=separator)


def workbook_grids(raw: bytes, members: dict[str, bytes], path: Path) -> list[Grid]:
    """One for each sheet, the hidden ones last. `members` is the same file, unpacked."""
    import openpyxl  # Slow to import.

    if b"purl.oclc.org/ooxml" in members.get("_rels/.rels", b"") + members.get("xl/workbook.xml", b""):
        raise BadInput(
            "is a Strict Open XML workbook: save it as an ordinary Excel Workbook, or as CSV", path
        )
    if b"sheet.main" not in (kinds := members["[Content_Types].xml"]) and b"wordprocessingml" in kinds:
        raise BadInput("is a Word document, and not a spreadsheet", path)
    check_limit(sum(xml.count(b"<") for xml in members.values()), MOST_VALUES, "values", path, "holds")
    try:
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(raw), read_only=True, data_only=only, keep_links=False)
                for only in (True, False)
            )
            check_limit(len(values.worksheets), MOST_SHEETS, "sheets", path)
            sheets = sorted(values.worksheets, key=lambda sheet: sheet.sheet_state != "visible")
            tally = count(1)
            grids = []
            for sheet in sheets:
                lines = _kept(_sheet_rows(sheet, formulas[sheet.title], tally, path), path)
                xml = members[sheet._worksheet_path]  # type: ignore[attr-defined]  # It has no public name.
                merged = _merged(xml, dict(lines), tally, path)
                grids.append(Grid(lines, sheet.title, merged=merged))
            return grids
    except BadInput:
        raise
    except Exception:  # openpyxl has no error of its own: it raises whatever a damaged part leads to.
        raise BadInput("is a workbook that is damaged: save it again, or as CSV", path) from None


def _sheet_rows(values: Any, formulas: Any, tally: Iterator[int], path: Path) -> Iterator[Line]:
    """openpyxl makes up every empty row on the way to a far one. Each adds to the `tally` of cells."""
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # Some programs state them wrongly, which would cut rows off.
    for number, (row, typed) in enumerate(zip(values.rows, formulas.values, strict=True), 1):
        if row:
            yield number, [_shown(cell, formula) for cell, formula in zip(row, typed, strict=True)]
        else:
            _refuse_many_cells(next(tally), path)


def _merged(
    xml: bytes, rows: dict[int, list[str]], tally: Iterator[int], path: Path
) -> dict[tuple[int, int], str]:
    """openpyxl tells of merged cells only if it builds every one of them, however many that is."""
    from openpyxl.utils import column_index_from_string

    merged, last = {}, max(rows, default=0)
    for letters, top, bottom in re.findall(rb"""[<:]mergeCell\s+ref=["']([A-Z]+)(\d+):[A-Z]+(\d+)""", xml):
        column = column_index_from_string(letters.decode()) - 1
        text = "".join(rows.get(int(top), [])[column : column + 1])
        for number in range(int(top) + 1, min(int(bottom), last) + 1):
            _refuse_many_cells(next(tally), path)
            if number in rows:
                merged[number, column] = text
    return merged


def _shown(cell: Any, formula: object) -> str:
    """A formula whose result was never stored stays a formula, and is noted wherever a number is needed."""
    value = formula if cell.value is None and cell.data_type != "str" else cell.value
    if isinstance(value, float):
        text = f"{value:.15g}"
        return f"{text}0" if re.search(r"\.\d{3}$", text) else text  # So that 1.125 is never taken for 1125.
    return "" if value is None else str(value)
