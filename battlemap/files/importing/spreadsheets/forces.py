"""A force as a spreadsheet: a row for each line of the list, in and out."""

import csv
import io
import json
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from battlemap.files.errors import check_total
from battlemap.files.formats.forces import as_written
from battlemap.files.formats.portraits import found
from battlemap.files.importing.base_sizes import base_from
from battlemap.files.importing.import_result import ImportedForce
from battlemap.files.importing.model_heights import likely_height
from battlemap.files.importing.move_values import inches_of
from battlemap.files.importing.spreadsheets.cells import guarded
from battlemap.files.importing.spreadsheets.columns import Headings, Sheet, SheetRow
from battlemap.files.importing.spreadsheets.weapons import weapons_from
from battlemap.files.importing.stats.names import usual_name
from battlemap.files.importing.stats.printed import (
    Printed,
    is_dash,
    is_figure,
    printed_weapon,
    told_apart,
    with_notes,
)
from battlemap.files.importing.wording import plain_digits, remark, spelt, tidy_name
from battlemap.files.storage.writing import write_file
from battlemap.model.forces.force import MOST_MODELS, Entry, Force, Weapon
from battlemap.model.forces.statlines import CLOSE_COMBAT
from battlemap.model.frozen import as_key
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
    "traits": "traits keywords tags specialrules rules abilities",
    "weapons": "weapons weapon weaponname",
    "notes": "notes note comments comment remarks",
    "role": "drawnas",
    "picture": "ownpicture",
}
_EXPORTED_AS = {"role": "drawn as", "picture": "own picture"}
"""In other people's sheets, a role is a place in the army, and a picture is a link."""
FORCE_HEADINGS: Headings = {key: names.split() for key, names in _SYNONYMS.items()} | {
    key: [spelt(key)] for key in Entry.model_fields if key not in _SYNONYMS
}
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "leader", "ja", "wahr", "oui", "vrai")
_NO = ("no", "n", "false", "0", "nein", "falsch", "non", "faux")
_TALL = 2.0
_OUR_STATS = ("shoot", "fight", "strength", "toughness", "wounds", "command", "size", "calibre")
"""Another game may mean something else by the headings of these."""
_BOOKKEEPING = re.compile(
    r"id|no|nr|row|line|page|year|painted|built|primed|assembled|.*(cost|price|points|pts|total)"
)


def force_from_sheet(sheet: Sheet) -> ImportedForce:
    entries: list[Entry] = []
    guesses: list[str] = []
    stunted: list[str] = []
    uncounted: set[tuple[str, str]] = set()
    sheet.also_read = _stat_columns(sheet)
    for row in sheet.present_rows():
        with sheet.reading(row):
            if row.is_sequel:
                if not entries:
                    raise ValueError(f"“{tidy_name(row.cells['weapons'])[:40]}” has no name")
                entries[-1] = _with_another_weapon(entries[-1], sheet, row, guesses)
                continue
            entries.append(entry := _entry(sheet, row, guesses))
            if "height" not in row.cells and likely_height(entry.base) > _TALL:
                stunted.append(entry.name)
            if "count" in row.cells and "count" not in entry.model_fields_set:
                uncounted.add((entry.name, entry.unit))
    if not entries:
        sheet.refuse_if_any_lost()
    check_total(sum(entry.count for entry in entries), MOST_MODELS, "models", sheet.path)
    free = (entry.name for entry in entries if "cost" not in entry.model_fields_set)
    notes = [*sheet.notes, *remark("No cost is given for", free), *remark("Guessed", guesses)]
    if "picture" not in sheet.columns and "picture" in map(as_key, sheet.header):
        notes.append("To use picture files, head their column “own picture”.")
    notes += filter(None, (entry.picture_fault for entry in entries))
    notes += remark(
        f"With no `height`, these large models are {spell_length(TROOPER_HEIGHT, places=2)} tall", stunted
    )
    points = round(sum(entry.cost * entry.count for entry in entries), 6)
    headings = {key: _heading(sheet, sheet.columns[key]) for key in _OUR_STATS if key in sheet.columns}
    name, guessed = tidy_name(sheet.path.stem), frozenset(uncounted)
    return ImportedForce(name, tuple(entries), points, tuple(notes), guessed=guessed, headings=headings)


def _heading(sheet: Sheet, place: int) -> str:
    return as_key(tidy_name(sheet.header[place]))


def _signed(cell: str) -> str:
    """A spreadsheet may show -2 as (2) or as 2-."""
    return re.sub(r"^(?:\((\d+)\)|(\d+)-)$", r"-\1\2", cell)


def _stat_columns(sheet: Sheet) -> set[int]:
    """Those of the other columns that hold figures, such as 4, 3+ or d6."""
    cells: dict[int, list[str]] = {}
    for row in sheet.rows:
        for place, cell in row.others.items():
            cells.setdefault(place, []).append(_signed(cell))

    def is_stat(heading: str, filled: list[str]) -> bool:
        if usual_name(heading, of_weapon=False) or usual_name(heading, of_weapon=True):
            return True
        words = sum(not (is_figure(cell) or is_dash(cell)) for cell in filled)
        is_ours = any(spelt(heading) in names for names in FORCE_HEADINGS.values())
        is_wanted = bool(heading) and not (is_ours or _BOOKKEEPING.fullmatch(spelt(heading)))
        return is_wanted and 2 * words < len(filled)

    return {place for place, filled in cells.items() if is_stat(_heading(sheet, place), filled)}


def _stats_on(sheet: Sheet, row: SheetRow) -> list[tuple[int, str, str]]:
    """The place, the heading and the cell of each, in order."""
    ours = {sheet.columns[key]: row.cells[key] for key in _OUR_STATS if key in row.cells}
    cells = ours | {place: cell for place, cell in row.others.items() if place in sheet.also_read}
    return [(place, _heading(sheet, place), _signed(cells[place])) for place in sorted(cells)]


def _range_on(sheet: Sheet, row: SheetRow) -> float | None:
    with suppress(ValueError):
        return 0.0 if row.cells.get("range", "").lower() in CLOSE_COMBAT else sheet.length(row, "range")
    return None


def _with_another_weapon(entry: Entry, sheet: Sheet, row: SheetRow, guesses: list[str]) -> Entry:
    """From a row under the model's own."""
    first, *others = weapons_from(row.cells["weapons"], guesses, _range_on(sheet, row)) or [
        {"name": "Weapon"}
    ]
    columns = {
        h: cell for _, h, cell in _stats_on(sheet, row) if not row.name or usual_name(h, of_weapon=True)
    }
    weapon, remarks = printed_weapon(
        first["name"], "", columns, entry.statline | {"strength": entry.strength}
    )
    arms = [*entry.weapons, weapon.but(**first), *map(Weapon.model_validate, others)]
    notes = with_notes(entry.notes, [f"{weapon.name}: {', '.join(remarks)}"] if remarks else [])
    return entry.but(weapons=told_apart(arms), notes=notes or None)


def _entry(sheet: Sheet, row: SheetRow, guesses: list[str]) -> Entry:
    values: dict[str, Any] = {}

    def keep(key: str, value: Any) -> None:
        values[key] = getattr(Entry.model_validate({"name": row.name, key: value}), key)

    printed, theirs = Printed(), Printed(of_weapon=True)
    ours = {sheet.columns[key]: key for key in _OUR_STATS if key in row.cells}
    kept, seen = {"total"}, set()
    for place, heading, cell in _stats_on(sheet, row):
        if place not in ours:  # A heading that comes twice is first the model's, and then its weapon's.
            (theirs if heading in seen and "weapons" in row.cells else printed).add(heading, cell)
        elif is_figure(cell) and not re.fullmatch(r"[\d.]+", plain_digits(cell)):
            printed.add(heading, cell)  # A roll such as 7+ is nothing that our own rules have.
            kept.add(ours[place])
        seen.add(heading)
    for key in row.cells:
        if key not in kept:
            with sheet.reading_cell(row, key):
                readings: list[str] = []
                keep(key, _value(sheet, row, key, readings))
                guesses += readings
    with sheet.reading_cell(row, "total"):
        if "cost" not in values and (total := sheet.number(row, "total")) is not None:
            keep("cost", total / values.get("count", 1))
    if printed.statline:
        keep("statline", printed.statline | values.get("statline", {}))
    if theirs.statline and (arms := values.get("weapons")):
        keep("weapons", [arms[0].but(statline=theirs.statline | arms[0].statline), *arms[1:]])
    if printed.traits:
        keep("traits", list(dict.fromkeys([*values.get("traits", ()), *printed.traits])))
    if remarks := printed.remarks + theirs.remarks:
        keep("notes", with_notes(values.get("notes", ""), [", ".join(remarks)]))
        guesses += [f"“{said}” is only a note" for said in remarks]
    if (picture := values.get("picture")) and not picture.jpeg:
        keep("picture", found(picture.name, sheet.path.parent))
    if "base" in values:  # An export leaves a usual height out, so it cannot be left to go by the base.
        values.setdefault("height", TROOPER_HEIGHT)
    return Entry.model_validate(values)


def _value(sheet: Sheet, row: SheetRow, key: str, guesses: list[str]) -> Any:
    cell, kind = row.cells[key], Entry.model_fields[key].annotation
    if key == "base":
        return base_from(cell, sheet.unit_of(key))
    if key == "range" and cell.lower() in CLOSE_COMBAT:
        return 0
    if key in ("move", "range", "height"):
        try:
            return sheet.length(row, key)
        except ValueError:
            if key != "move" or not re.fullmatch(r"\d*d\d+(\+\d+)?\W?|\d+\+\W?", cell[:20], re.I):
                raise
        guesses.append(f"a move of {cell} is {spell_length(inches_of(cell[:20]) or 0)}")
        return inches_of(cell[:20])
    if key == "traits":
        return [trait for trait in map(str.strip, re.split("[,;]", cell)) if trait]
    if kind is bool:
        return True if cell.lower() in _YES else False if cell.lower() in _NO else cell
    if kind in (int, float):
        return sheet.number(row, key)
    if key == "notes":
        return cell
    if kind is str or not cell.startswith(("[", "{")):
        return weapons_from(cell, guesses, _range_on(sheet, row)) if key == "weapons" else tidy_name(cell)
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
    if all(entry.height == TROOPER_HEIGHT for entry in force.models):
        lines = [{key: value for key, value in line.items() if key != "height"} for line in lines]
    keys = list(dict.fromkeys([*always, *(k for k in Entry.model_fields if any(k in n for n in lines))]))
    rows = ([_cell(key, line.get(key, "")) for key in keys] for line in lines)
    write_file(path, csv_text([[_EXPORTED_AS.get(key, key) for key in keys], *rows]), "force’s spreadsheet")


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
