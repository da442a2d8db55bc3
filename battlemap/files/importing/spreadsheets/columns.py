"""A table as people keep one: a header near the top, in their own words, and numbers in their own way.

Empty rows, headings and totals are passed over, and a value that cannot be used is blank, with a note. A cell
that is merged downwards serves each of its rows, but a total counts once. `1.250` or `1,250` follows the
sheet's other numbers; failing those, the point is decimal in a workbook or between commas.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path

from pydantic import ValidationError

from battlemap.files.errors import BadInput
from battlemap.files.importing.spreadsheets.cells import SEPARATORS, Grid, opening_of, text_grid
from battlemap.files.importing.wording import plain_digits, remark, spelt, tidy_name
from battlemap.files.storage.validation_messages import explain
from battlemap.model.forces.force import Entry
from battlemap.model.lengths import parse_length

Headings = Mapping[str, Sequence[str]]
"""For each column that we know, what people call it, the likeliest first."""

_DEEPEST_HEADER = 50
_UNIT = re.compile(r"(?<![a-z])(mm|cm|inches|inch|in|ft)\W*$|([\"″”])\W*$")
_TOTAL = re.compile(
    r"((grand|sub|army|list)[ -]?)?(totals?|sum|summe|gesamt|totale)( (points|pts|cost|models))?:?", re.I
)
_NOTHING = ("", "-", "–", "—")
_UNKNOWN = ("?", "n/a", "na", "none", "null")
"""As good as blank, except for a count or a cost, which the user will miss."""
_PASTED_LINE = re.compile(r"(?im)\d\s?(?:pts?|points?)\b|^[ \t]*[•◦*-]\s?\d+x\s")
_NO_HEADER = (
    "it has no line like “Watchmen (120 pts)”, and no header with a `name` column. "
    "Begin a sheet with a row like name, count, cost, base"
)


class NotASheet(BadInput):
    """Text with no header, which may yet be a pasted list."""


@lru_cache(maxsize=4096)
def _readings(heading: str) -> set[str]:
    return {spelt(heading), spelt(_UNIT.sub("", heading.lower()))}


def _columns(cells: Sequence[str], headings: Headings) -> dict[str, int]:
    """Each key, in order, takes the best of the cells that are left."""
    places: dict[str, list[int]] = {}
    for place, cell in enumerate(cells):
        for word in _readings(cell[:200]):
            places.setdefault(word, []).append(place)
    columns: dict[str, int] = {}
    for key, names in headings.items():
        found = (n for name in names for n in places.get(name, ()) if n not in columns.values())
        if (index := next(found, None)) is not None:
            columns[key] = index
    return columns


def header_of(grid: Grid, headings: Headings) -> tuple[int, dict[str, int]]:
    """The index of the line that is most like a header, and its columns: none, if no line names things."""
    # An exported row holds JSON, whose keys would pass for headings.
    plain = (each for each in enumerate(grid.lines[:_DEEPEST_HEADER]) if '{"' not in "".join(each[1][1]))
    tried = ((n, _columns(cells, headings)) for n, (_, cells) in plain)
    return max((each for each in tried if "name" in each[1]), key=lambda each: len(each[1]), default=(0, {}))


def grid_of(text: str, headings: Headings, path: Path) -> Grid:
    """Split by whichever separator makes the best header."""
    stated = re.match(r'"?sep=(.)', text, re.I)
    separators = stated[1] if stated and stated[1] != '"' else SEPARATORS
    best = max(separators, key=lambda each: len(header_of(opening_of(text, each, path), headings)[1]))
    _refuse_other_text(text, opening_of(text, best, path), headings, path)
    return text_grid(text, best, path)


def _refuse_other_text(text: str, opening: Grid, headings: Headings, path: Path) -> None:
    """Any text may have a line that says “Character”, or a sentence with “model” and “points” in it."""
    top, columns = header_of(opening, headings)
    header = opening.lines[top][1] if columns else []
    is_header = bool(columns) and (opening.separator != " " or 2 * len(columns) > len(header))
    if is_header and (len(columns) > 1 or "name" in spelt(header[columns["name"]])):
        return
    is_list = not (is_header and len(header) > 1) and _PASTED_LINE.search(text[:20_000])
    if is_list or (opening.lines and not (is_header and (top < 2 or len(header) > 1))):
        raise NotASheet(f"is neither an army list nor a spreadsheet: {_NO_HEADER}", path)


@dataclass(frozen=True)
class SheetRow:
    line: int
    cells: dict[str, str]
    """By key, without the blank ones."""
    others: dict[int, str] = field(default_factory=dict)
    """By the place of the column, those that have no key."""
    is_sequel: bool = False
    """Whether it only adds a weapon to the row above."""

    @property
    def name(self) -> str:
        return tidy_name(self.cells.get("name", ""))


class Sheet:
    def __init__(self, grid: Grid, headings: Headings, path: Path) -> None:
        self.grid, self.path = grid, path
        self._top, self.columns = header_of(grid, headings)
        if not self.columns:
            raise BadInput(
                f"is no list of models or terrain: {_NO_HEADER}" if grid.lines else "is empty", path
            )
        self.header = grid.lines[self._top][1]
        self._skipped = [
            _quoted(*line) for line in grid.lines[: self._top] if not line[1][0].startswith("sep=")
        ]
        self._unused: list[str] = []
        self._lost: list[BadInput] = []
        self.also_read: set[int] = set()
        """The places of columns with no key, for which the reader has found a use."""
        self.rows = list(self._rows())

    @property
    def notes(self) -> list[str]:
        body = [cells for _, cells in self.grid.lines[self._top + 1 :]]
        unread = (
            tidy_name(heading) or f"column {index + 1}"
            for index, heading in enumerate(self.header)
            if index not in {*self.columns.values(), *self.also_read}
            and any(any(cells[index : index + 1]) for cells in body)
        )
        return [
            *remark("Left out", (f"line {fault.line}, {fault.cause}" for fault in self._lost)),
            *remark("Taken as blank", self._unused),
            *remark("Columns not read", unread),
            *remark("Rows not read", self._skipped),
        ]

    def refuse_if_any_lost(self) -> None:
        if self._lost:
            raise self._lost[0]

    def present_rows(self) -> Iterator[SheetRow]:
        """Without those whose count is 0, which are noted as not read."""
        for row in self.rows:
            with suppress(ValueError):
                if self.number(row, "count") == 0:
                    self._skipped.append(f"{_quoted(row.line, [row.name])}, of which there are none")
                    continue
            yield row

    def _rows(self) -> Iterator[SheetRow]:
        for line, cells in self.grid.lines[self._top + 1 :]:
            known = {key: cells[index] for key, index in self.columns.items() if index < len(cells)}
            merged = {
                k: self.grid.merged[line, n] for k, n in self.columns.items() if (line, n) in self.grid.merged
            }
            # A merged name with no count of its own is one model on several lines. A total is paid once.
            is_sequel = "name" in merged and not known.get("count")
            known |= {key: cell for key, cell in merged.items() if key != "total"}
            others = {
                n: c for n, c in enumerate(cells[: len(self.header)]) if c and n not in self.columns.values()
            }
            row = SheetRow(
                line, {key: cell for key, cell in known.items() if not _is_blank(key, cell)}, others
            )
            adds_a_model = row.cells.keys() & {"name", "count", "cost", "total", "base"}
            if "weapons" in row.cells and (is_sequel or not adds_a_model):
                yield replace(row, is_sequel=True)
            elif is_sequel or self._lists_nothing(row, cells):
                self._skipped.append(_quoted(line, cells))
            elif any(cells[len(self.header) :]) and self.grid.separator:
                cause = (
                    f"has more cells than the header: put quotes round any that holds “{self.grid.separator}”"
                )
                self._lost.append(self.fault(row, cause))
            elif not row.name:
                self._lost.append(self.fault(row, f"“{tidy_name(' '.join(cells))[:40]}” has no name"))
            else:
                yield row

    def _lists_nothing(self, row: SheetRow, cells: list[str]) -> bool:
        if not row.cells or cells == self.header:
            return True
        first = next((cell for cell in cells if cell), "")
        is_remark = (
            bool(_TOTAL.fullmatch(first) or first.startswith(("# ", "//"))) and "base" not in row.cells
        )
        is_sum = row.cells.keys() <= {"count", "cost", "total"} and row.line == self.grid.lines[-1][0]
        is_heading = len(row.cells) == 1 and len(self.columns) > 2 and sum(map(bool, cells)) == 1
        is_rule = not any(letter.isalnum() for cell in cells for letter in cell)
        return is_remark or is_sum or is_heading or is_rule

    def fault(self, row: SheetRow, cause: str) -> BadInput:
        return BadInput(f"“{row.name}”: {cause}" if row.name else cause, self.path, row.line)

    @contextmanager
    def reading(self, row: SheetRow) -> Iterator[None]:
        """A `ValueError` costs the row, and makes a note."""
        try:
            yield
        except ValueError as error:
            self._lost.append(self.fault(row, _cause(error)))

    @contextmanager
    def reading_cell(self, row: SheetRow, key: str) -> Iterator[None]:
        """A `ValueError` costs only the cell, and makes a note."""
        try:
            yield
        except ValueError as error:
            cause = _cause(error)
            if not cause.startswith("`"):
                cause = f"`{key}`: {cause}"
            self._unused.append(f"line {row.line}, {self.fault(row, cause).cause}")

    @cached_property
    def _decimal_mark(self) -> str:
        """The one that the sheet's plain cases use, if they agree."""
        cells = (cell for row in self.rows for key, cell in row.cells.items() if key not in ("name", "unit"))
        found = (re.fullmatch(r"[\d.,]*\d([.,])(\d\d?|\d{4,})\D*", cell[:40]) for cell in cells)
        marks = {each[1] for each in found if each}
        return marks.pop() if len(marks) == 1 else {",": ".", "": "."}.get(self.grid.separator, "")

    def number(self, row: SheetRow, key: str) -> float | None:
        """Such as `12,5`, `1 250`, `x3` or `25 pts`."""
        if (cell := row.cells.get(key)) is None:
            return None
        bare = re.sub(
            r"^[x×$€£]|(pts?\.?|points?|p|[x×$€£]|models?|pcs)$",
            "",
            re.sub(r"[\s'’]", "", plain_digits(cell).lower()),
        )
        if found := re.fullmatch(r"[1-9]\d{0,2}([.,])\d{3}", bare):
            if not self._decimal_mark:
                either = f"{bare.replace(found[1], '')} or {bare}0"
                raise ValueError(f"`{key}` is “{cell}”, which can be read two ways: write {either}")
            bare = bare if found[1] == self._decimal_mark else bare.replace(found[1], "")
        elif found := re.fullmatch(r"\d{1,3}([.,])\d{3}(\1\d{3})*(?!\1)[.,]\d+", bare):
            bare = bare.replace(found[1], "")
        bare = bare.replace(",", ".").replace("−", "-")
        if not re.fullmatch(r"[+-]?(\d{1,15}(\.\d*)?|\.\d+)(e[+-]?\d\d?)?", bare):
            cause = f"`{key}` should be a number, not “{cell[:40]}”"
            if cell.startswith("="):
                cause += ": save the workbook from a spreadsheet program, which works formulas out"
            raise ValueError(cause)
        return float(bare)

    def unit_of(self, key: str) -> str:
        """The one that the column's heading names, if any."""
        found = _UNIT.search(self.header[self.columns[key]][:200].lower())
        return (found[1] or "in") if found else ""

    def length(self, row: SheetRow, key: str) -> float | None:
        """In inches."""
        return self.measure(row.cells[key], self.unit_of(key)) if key in row.cells else None

    @staticmethod
    def measure(typed: str, unit: str) -> float:
        text = plain_digits(typed[:60]).replace(",", ".").strip()
        return parse_length(text + unit if text[-1:].isdigit() else text)


def _is_blank(key: str, cell: str) -> bool:
    if key in ("name", "unit"):
        return not cell
    return cell.lower() in _NOTHING or (cell.lower() in _UNKNOWN and key not in ("count", "cost", "total"))


def _cause(error: ValueError) -> str:
    if not isinstance(error, ValidationError):
        return str(error)
    fault = error.errors()[0]
    return explain(fault, fault["loc"], "", Entry)


def _quoted(line: int, cells: Sequence[str]) -> str:
    return f"{line} (“{tidy_name(' '.join(cells))[:40]}”)"
