"""A force as a spreadsheet: a row for each line of the list, in and out."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from battlemap.files.errors import check_total
from battlemap.files.formats.forces import as_written
from battlemap.files.importing.base_sizes import base_from
from battlemap.files.importing.import_result import ImportedForce
from battlemap.files.importing.model_heights import likely_height
from battlemap.files.importing.move_values import inches_of
from battlemap.files.importing.spreadsheets.cells import guarded
from battlemap.files.importing.spreadsheets.columns import Headings, Sheet, SheetRow, spelt
from battlemap.files.importing.spreadsheets.weapons import weapons_from
from battlemap.files.importing.wording import remark, tidy_name
from battlemap.files.storage.writing import write_file
from battlemap.model.force import MOST_MODELS, Entry, Force
from battlemap.model.lengths import TROOPER_HEIGHT, spell_length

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


def force_from_sheet(sheet: Sheet) -> ImportedForce:
    entries: list[Entry] = []
    guesses: list[str] = []
    stunted: list[str] = []
    uncounted: set[tuple[str, str]] = set()
    for row in sheet.present_rows():
        with sheet.reading(row):
            entries.append(entry := _entry(sheet, row, guesses))
            if "height" not in row.cells and likely_height(entry.base) > _TALL:
                stunted.append(entry.name)
            if "count" in row.cells and "count" not in entry.model_fields_set:
                uncounted.add((entry.name, entry.unit))
    if not entries:
        sheet.refuse_if_any_lost()
    check_total(sum(entry.count for entry in entries), MOST_MODELS, "models", sheet.path)
    free = (entry.name for entry in entries if "cost" not in entry.model_fields_set)
    notes = [*sheet.notes, *remark("No cost is given for", free), *remark("Read as", guesses)]
    notes += remark(
        f"With no `height`, these large models are {spell_length(TROOPER_HEIGHT, places=2)} tall", stunted
    )
    points = round(sum(entry.cost * entry.count for entry in entries), 6)
    return ImportedForce(
        tidy_name(sheet.path.stem), tuple(entries), points, tuple(notes), guessed=frozenset(uncounted)
    )


def _entry(sheet: Sheet, row: SheetRow, guesses: list[str]) -> Entry:
    values: dict[str, Any] = {}

    def keep(key: str, value: Any) -> None:
        values[key] = getattr(Entry.model_validate({"name": row.name, key: value}), key)

    for key in row.cells:
        if key != "total":
            with sheet.reading_cell(row, key):
                readings: list[str] = []
                keep(key, _value(sheet, row, key, readings))
                guesses += readings
    with sheet.reading_cell(row, "total"):
        if "cost" not in values and (total := sheet.number(row, "total")) is not None:
            keep("cost", total / values.get("count", 1))
    if "base" in values:  # An export leaves a usual height out, so it cannot be left to go by the base.
        values.setdefault("height", TROOPER_HEIGHT)
    return Entry.model_validate(values)


def _value(sheet: Sheet, row: SheetRow, key: str, guesses: list[str]) -> Any:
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
        return (
            weapons_from(cell, guesses) if key == "weapons" else cell if key == "notes" else tidy_name(cell)
        )
    try:
        return json.loads(cell)
    except (ValueError, RecursionError):
        raise ValueError(f"`{key}` is not as battlemap exports it") from None


def csv_text(rows: Iterable[Sequence[str]]) -> str:
    """With the byte-order mark without which Excel misreads every accent."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return f"\ufeff{text.getvalue()}"


def export_force(force: Force, path: Path) -> None:
    """The four columns that make a force, and any other that is written out for some model."""
    always = ["name", "count", "cost", "base"]
    lines = [entry.model_dump(mode="json", include={*always}) | as_written(entry) for entry in force.models]
    keys = list(dict.fromkeys([*always, *(k for k in Entry.model_fields if any(k in n for n in lines))]))
    rows = ([_cell(key, line.get(key, "")) for key in keys] for line in lines)
    write_file(path, csv_text([keys, *rows]), "force’s spreadsheet")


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
