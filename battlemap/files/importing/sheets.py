"""A table as people keep one: a header near the top, in their own words, and numbers in their own way."""

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

from pydantic import ValidationError

from battlemap.files.errors import BadInput
from battlemap.files.importing.grids import SEPARATORS, Grid, opening_of, text_grid
from battlemap.files.importing.haul import remark, tidy_name
from battlemap.model.lengths import parse_length

Headings = Mapping[str, Sequence[str]]
"""For each column that we know, what people call it, the likeliest first."""

_DEEPEST_HEADER = 50
_UNIT = re.compile(r"(?<![a-z])(mm|cm|inches|inch|in|ft)\W*$|([\"″”])\W*$")
_TOTAL = re.compile(
    r"((grand|sub|army|list)[ -]?)?(totals?|sum|summe|gesamt|totale)( (points|pts|cost|models))?:?", re.I
)
_NOTHING = ("-", "–", "—", "?", "n/a", "na", "none", "null")


def spelt(heading: str) -> str:
    """Without its letter case, accents, punctuation and anything in brackets."""
    plain = unicodedata.normalize("NFKD", re.sub(r"[(\[].*?[)\]]", "", heading[:200]).casefold())
    return "".join(letter for letter in plain if letter.isalnum()) or heading.strip()


def plain_digits(text: str) -> str:
    """Without the full-width figures, signs and letters that East Asian keyboards type."""
    return re.sub("[\uff01-\uff5e]", lambda found: unicodedata.normalize("NFKC", found[0]), text)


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
    tried = ((n, _columns(cells, headings)) for n, (_, cells) in enumerate(grid.lines[:_DEEPEST_HEADER]))
    return max((each for each in tried if "name" in each[1]), key=lambda each: len(each[1]), default=(0, {}))


def grid_of(text: str, headings: Headings, path: Path) -> Grid:
    """Split by whichever separator makes the best header."""
    stated = re.match(r'"?sep=(.)', text, re.I)
    separators = stated[1] if stated and stated[1] != '"' else SEPARATORS
    best = max(separators, key=lambda each: len(header_of(opening_of(text, each, path), headings)[1]))
    return text_grid(text, best, path)


@dataclass(frozen=True)
class Row:
    line: int
    cells: dict[str, str]
    """By key, without the blank ones."""

    @property
    def name(self) -> str:
        return tidy_name(self.cells.get("name", ""))


class Sheet:
    def __init__(self, grid: Grid, headings: Headings, path: Path) -> None:
        self.grid, self.path = grid, path
        self._top, self.columns = header_of(grid, headings)
        if not self.columns:
            cause = "has no header with a `name` column: begin it with a row like name, count, cost, base"
            raise BadInput(cause if grid.lines else "is empty", path)
        self.header = grid.lines[self._top][1]
        self._skipped = [
            _quoted(*line) for line in grid.lines[: self._top] if not line[1][0].startswith("sep=")
        ]
        self.rows = list(self._rows())

    @property
    def notes(self) -> list[str]:
        body = [cells for _, cells in self.grid.lines[self._top + 1 :]]
        unread = (
            tidy_name(heading) or f"column {index + 1}"
            for index, heading in enumerate(self.header)
            if index not in self.columns.values() and any(any(cells[index : index + 1]) for cells in body)
        )
        return [*remark("Columns not read", unread), *remark("Rows not read", self._skipped)]

    def skip(self, row: Row, why: str) -> None:
        self._skipped.append(f"{_quoted(row.line, [row.name])}, {why}")

    def _rows(self) -> Iterator[Row]:
        for line, cells in self.grid.lines[self._top + 1 :]:
            known = ((key, cells[index]) for key, index in self.columns.items() if index < len(cells))
            row = Row(
                line,
                {
                    k: cell
                    for k, cell in known
                    if cell and (k in ("name", "unit") or cell.lower() not in _NOTHING)
                },
            )
            first = next((cell for cell in cells if cell), "")
            is_total = _TOTAL.fullmatch(first) and "base" not in row.cells
            is_sum = (
                not row.name
                and row.cells.keys() <= {"count", "cost", "total"}
                and line == self.grid.lines[-1][0]
            )
            is_heading = len(row.cells) == 1 and len(self.columns) > 2 and sum(map(bool, cells)) == 1
            is_rule = not any(letter.isalnum() for cell in cells for letter in cell)
            is_comment = first.startswith(("# ", "//")) and "base" not in row.cells
            if (
                is_total
                or is_sum
                or is_heading
                or is_rule
                or is_comment
                or not row.cells
                or cells == self.header
            ):
                self._skipped.append(_quoted(line, cells))
            elif any(cells[len(self.header) :]) and self.grid.separator:
                cause = (
                    f"has more cells than the header: put quotes round any that holds “{self.grid.separator}”"
                )
                raise BadInput(cause, self.path, line)
            elif not row.name:
                raise self._fault(row, "has no name")
            else:
                yield row

    def _fault(self, row: Row, cause: str) -> BadInput:
        return BadInput(f"“{row.name}”: {cause}" if row.name else cause, self.path, row.line)

    @contextmanager
    def reading(self, row: Row) -> Iterator[None]:
        """Lays any `ValueError` to the row."""
        try:
            yield
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault["msg"].removeprefix("Value error, ").removeprefix("Input ")
            raise self._fault(row, f"`{fault['loc'][0]}`: {cause}" if fault["loc"] else cause) from None
        except ValueError as error:
            raise self._fault(row, str(error)) from None

    @cached_property
    def _decimal_mark(self) -> str:
        """The one that the sheet's plain cases use, if they agree."""
        cells = (cell for row in self.rows for key, cell in row.cells.items() if key not in ("name", "unit"))
        found = (re.fullmatch(r"[\d.,]*\d([.,])(\d\d?|\d{4,})\D*", cell[:40]) for cell in cells)
        marks = {each[1] for each in found if each}
        return marks.pop() if len(marks) == 1 else {",": ".", "": "."}.get(self.grid.separator, "")

    def number(self, row: Row, key: str) -> float | None:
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
            hint = (
                ": save the workbook from a spreadsheet program, which works formulas out"
                * cell.startswith("=")
            )
            raise ValueError(f"`{key}` should be a number, not “{cell[:40]}”{hint}")
        return float(bare)

    def unit_of(self, key: str) -> str:
        """The one that the column's heading names, if any."""
        found = _UNIT.search(self.header[self.columns[key]][:200].lower())
        return (found[1] or "in") if found else ""

    def length(self, row: Row, key: str) -> float | None:
        """In inches."""
        return self.measure(row.cells[key], self.unit_of(key)) if key in row.cells else None

    @staticmethod
    def measure(typed: str, unit: str) -> float:
        text = plain_digits(typed[:60]).replace(",", ".").strip()
        return parse_length(text + unit * text[-1:].isdigit())


def _quoted(line: int, cells: Sequence[str]) -> str:
    return f"{line} (“{tidy_name(' '.join(cells))[:40]}”)"
