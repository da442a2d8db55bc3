"""A force as a spreadsheet: a row for each line of the list, in and out."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from battlemap.files.importing.grids import guarded
from battlemap.files.importing.haul import Army, refuse_a_horde, remark, tidy_name
from battlemap.files.importing.heights import likely_height
from battlemap.files.importing.moves import inches_of
from battlemap.files.importing.sheets import Headings, Row, Sheet, plain_digits, spelt
from battlemap.files.writing import write_file
from battlemap.geometry.bases import Base
from battlemap.model.force import Entry, Force
from battlemap.model.lengths import TROOPER_HEIGHT, parse_base, spell_length

COUNT = """count quantity qty amount howmany numberofmodels noofmodels modelcount models unitsize figures
    minis copies owned anzahl menge quantite cantidad aantal number num no nr n #"""
_SYNONYMS = {
    "name": """name modelname model unitname miniature figure trooper character fighter nom nombre nome naam
        modell einheit bezeichnung unit unittype type item description""",
    "count": COUNT,
    "cost": """costeach costpermodel pointseach pointspermodel pointsmodel ptseach ptspermodel ptsmodel
        ppm each cost points pts pt point pointscost pointcost pointsvalue unitcost price value kosten
        punkte cout coste puntos punti punten""",
    "total": "total totalcost totalpoints totalpts pointstotal subtotal",
    "base": "base basesize bases basediameter basing diameter basis basegrosse socle peana",
    "unit": "unit squad unitname team squadron group",
    "move": "move movement m mv mov speed spd bewegung",
    "range": "range rng",
    "height": "height tall",
    "strength": "strength str s",
    "toughness": "toughness t",
    "wounds": "wounds w hp health",
    "command": "command cmd leadership ld",
    "calibre": "calibre caliber",
    "leader": "leader isleader warlord general",
    "traits": "traits keywords tags",
}
FORCE_HEADINGS: Headings = {key: names.split() for key, names in _SYNONYMS.items()} | {
    key: [spelt(key)] for key in Entry.model_fields if key not in _SYNONYMS
}
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "leader", "ja", "wahr", "oui", "vrai")
_NO = ("no", "n", "false", "0", "nein", "falsch", "non", "faux")
_TALL = 2.0
_SMALLEST_IN_MM = 13
"""A base given as a bare number is in millimetres from this up, and in inches below it."""


def base_from(typed: str, unit: str = "") -> Base:
    """As `parse_base`, and also `32`, `28,5`, `32mm round`, `25 square` and `50 x 25 mm rectangle`."""
    text = plain_digits(typed[:60]).lower().replace(",", ".")
    shape = r"rect(angle|angular)?|square|oval|round|rund|circle|base|[ø⌀():]"
    size = re.sub(shape, "", text).strip()
    if re.fullmatch(r"[\d.]+(\s*[x×*]\s*[\d.]+)?", size):
        is_mm = any(int(whole) >= _SMALLEST_IN_MM for whole in re.findall(r"(?<![\d.])\d+", size))
        size += unit or "mm" * is_mm
    return parse_base("rect:" * bool(re.search("rect|square", text)) + (size or typed[:60]))


def army_from(sheet: Sheet) -> Army:
    entries: list[Entry] = []
    guesses: list[str] = []
    stunted: list[str] = []
    for row in sheet.rows:
        with sheet.reading(row):
            if sheet.number(row, "count") == 0:
                sheet.skip(row, "of which there are none")
            else:
                entries.append(entry := _entry(sheet, row, guesses))
                stunted += [entry.name] * ("height" not in row.cells and likely_height(entry.base) > _TALL)
    refuse_a_horde(sum(entry.count for entry in entries), sheet.path)
    free = (entry.name for entry in entries if "cost" not in entry.model_fields_set)
    notes = [*sheet.notes, *remark("No cost is given for", free), *remark("Read as", guesses)]
    notes += remark(
        f"With no `height`, these large models are {spell_length(TROOPER_HEIGHT, places=2)} tall", stunted
    )
    points = round(sum(entry.cost * entry.count for entry in entries), 6)
    return Army(tidy_name(sheet.path.stem), tuple(entries), points, tuple(notes))


def _entry(sheet: Sheet, row: Row, guesses: list[str]) -> Entry:
    values: dict[str, Any] = {key: _value(sheet, row, key, guesses) for key in row.cells if key != "total"}
    if "cost" not in values and (total := sheet.number(row, "total")) is not None:
        values["cost"] = total / values.get("count", 1)
    if "base" in values:  # An export leaves a usual height out, so it cannot be left to go by the base.
        values.setdefault("height", TROOPER_HEIGHT)
    return Entry.model_validate(values)


def _value(sheet: Sheet, row: Row, key: str, guesses: list[str]) -> Any:
    cell, kind = row.cells[key], Entry.model_fields[key].annotation
    if key == "base":
        return base_from(cell, sheet.unit_of(key))
    if key in ("move", "range", "height"):
        try:
            return sheet.length(row, key)
        except ValueError:
            if key != "move" or not re.fullmatch(r"\d*d\d+(\+\d+)?\W?|\d+\+\W?", cell[:20], re.I):
                raise
        guesses.append(f"{spell_length(inches_of(cell[:20]) or 0)} for {cell}")
        return inches_of(cell[:20])
    if key == "traits":
        return [trait for trait in map(str.strip, re.split("[,;]", cell)) if trait]
    if kind is bool:
        return True if cell.lower() in _YES else False if cell.lower() in _NO else cell
    if kind in (int, float):
        return sheet.number(row, key)
    if kind is str or not cell.startswith(("[", "{")):
        return _weapons(cell, guesses) if key == "weapons" else tidy_name(cell)
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise ValueError(f"`{key}` is not as battlemap exports it") from None


def _weapons(cell: str, guesses: list[str]) -> list[dict[str, str]]:
    names = [name for name in map(tidy_name, re.split("[,;]", cell)) if name]
    guesses += [f"a weapon of the usual range and strength for {name}" for name in names]
    return [{"name": name} for name in names]


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """With the byte-order mark without which Excel misreads every accent."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return f"\ufeff{text.getvalue()}"


def export_force(force: Force, path: Path) -> None:
    """The four columns that make a force, and any other in which some model is not as usual."""
    lines = [entry.model_dump(mode="json") for entry in force.models]
    unusual = {key for entry in force.models for key in entry.model_dump(exclude_defaults=True)}
    keys = list(
        dict.fromkeys(["name", "count", "cost", "base", *(k for k in Entry.model_fields if k in unusual)])
    )
    write_file(
        path,
        csv_text([keys, *([_cell(key, line[key]) for key in keys] for line in lines)]),
        "force’s spreadsheet",
    )


def _cell(key: str, value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return str(value).removesuffix(".0")
    if key == "traits":
        return guarded(", ".join(value))
    return (
        guarded(value) if isinstance(value, str) else json.dumps(value, ensure_ascii=False) if value else ""
    )
