"""Reads a file made elsewhere. What it holds decides how, and not what it is called."""

import re
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from battlemap.files.errors import BadInput, check_size
from battlemap.files.formats.forces import force_from
from battlemap.files.importing.import_result import Imported, ImportedForce
from battlemap.files.importing.pasted.to_force import read_pasted
from battlemap.files.importing.rosters.to_force import read_roster
from battlemap.files.importing.spreadsheets.cells import Grid, workbook_grids
from battlemap.files.importing.spreadsheets.collections import (
    COLLECTION_HEADINGS,
    catalogued,
    collection_from_sheet,
)
from battlemap.files.importing.spreadsheets.columns import NotASheet, Sheet, grid_of, header_of
from battlemap.files.importing.spreadsheets.forces import FORCE_HEADINGS, force_from_sheet
from battlemap.files.importing.text_encodings import text_of
from battlemap.files.importing.unpacking import LARGEST_LIST, LARGEST_MAP, json_data, unzipped, xml_data
from battlemap.files.importing.vtt.to_layout import Opening, read_map
from battlemap.files.importing.wording import remark
from battlemap.files.storage.documents import read_document
from battlemap.files.storage.foreign_files import MAPS, OURS, SHEETS
from battlemap.files.storage.reading import read_bytes

Listing = Literal["force", "collection"]
LISTINGS: tuple[Listing, ...] = ("force", "collection")

CLIPBOARD = Path("Pasted list")

_ANY_HEADING = {
    key: [*FORCE_HEADINGS.get(key, ()), *COLLECTION_HEADINGS.get(key, ())]
    for key in (*FORCE_HEADINGS, *COLLECTION_HEADINGS)
}
_PASTED = re.compile(r"\A(?:(?:```\w*|//.*)\n)+|\n```\n*\Z")
"""The code fence or the comment that comes with text copied from a chat."""
_NEITHER = "is neither a BattleScribe or New Recruit roster nor a Universal VTT map"
_FLAGS = {
    "square": "--square",
    "listing": "--as",
    "sheet": "--sheet",
    "encoding": "--encoding",
    "open_portals": "--open-portals",
}
_SAVE_AS = "save it as .xlsx or .csv"


@dataclass(frozen=True)
class ImportOptions:
    """What a file cannot say for itself."""

    square: float | None = None
    """The inches that a square of a map becomes."""
    listing: Listing | None = None
    """What a spreadsheet lists, if its columns leave a doubt."""
    sheet: str = ""
    encoding: str = ""
    open_portals: Opening | None = None
    """What a map's portals are, where they are not closed."""
    may_guess_encoding: bool = True
    """If not, text that is not Unicode raises `UnknownEncoding`."""

    def unheeded(self, *heeded: str) -> list[str]:
        """A note of those that were given, and mean nothing to this sort of file."""
        idle = (flag for wish, flag in _FLAGS.items() if getattr(self, wish) and wish not in heeded)
        return remark("Of no use with this sort of file", idle)


def read_foreign(path: Path, options: ImportOptions = ImportOptions()) -> Imported:
    raw = read_bytes(path, LARGEST_MAP)
    if raw.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return _from_zip(raw, path, options)
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInput(f"is an old Excel workbook, or has a password: {_SAVE_AS}", path)
    return _from_text(raw, path, options)


def read_clipboard(text: str, options: ImportOptions = ImportOptions()) -> Imported:
    """A list, or whatever else a file might have held as text, such as a spreadsheet's cells."""
    if not text.strip():
        raise BadInput("There is no text to paste. Copy an army list first.")
    if OURS.search(text[:4096]):
        raise BadInput("That is one of battlemap’s own files. Save it as .yaml, and open that.")
    return _from_text(text.encode(errors="replace"), CLIPBOARD, options)


def _from_zip(raw: bytes, path: Path, options: ImportOptions) -> Imported:
    members = unzipped(raw, path)
    if "[Content_Types].xml" in members:
        book = _from_grids(workbook_grids(raw, members, path), path, options)
        return _noting(book, options.unheeded("listing", "sheet"))
    if "mimetype" in members:
        raise BadInput(f"is an OpenDocument file: {_SAVE_AS}", path)
    names = [name for name in members if not name.rpartition("/")[2].startswith(".")]
    wanted = [name for name in names if name.lower().endswith((".ros", ".json")) or len(names) == 1]
    if not wanted:
        raise BadInput("is a zip with no roster in it", path)
    imported = _from_text(members[wanted[0]], path, options)
    return _noting(imported, remark("Not read from the zip", (repr(n) for n in names if n != wanted[0])))


def _from_text(raw: bytes, path: Path, options: ImportOptions) -> Imported:
    text, notes = text_of(raw, path, options.encoding, may_guess=options.may_guess_encoding)
    if OURS.search(text[:4096]):
        force = force_from(read_document(path))
        return ImportedForce(force.name, force.models, force.points, tuple(options.unheeded()), source=force)
    text = _PASTED.sub(lambda found: "\n" * found[0].count("\n"), text)
    start = text[:4096].lstrip()
    is_json = re.match(r'\{\s*["}]|\[\s*[{\[\]]', start) or (
        start[:1] == "{" and path.suffix.lower() not in SHEETS
    )
    data = json_data(text, path) if is_json else None
    if isinstance(data, dict) and data.keys() & {"resolution", "line_of_sight"}:
        found = read_map(data, path, 1.0 if options.square is None else options.square, options.open_portals)
        return _noting(found, options.unheeded("encoding", "square", "open_portals"))
    check_size(len(raw), LARGEST_LIST, path, "for a list")
    is_markup = is_json or start.startswith("<")
    if start and not is_markup and path.suffix.lower() in (".ros", ".rosz", ".json", *MAPS):
        raise BadInput(_NEITHER, path)
    if not is_markup:
        return _noting(_from_plain_text(text, path, options), notes)
    data = data if is_json else xml_data(text, path)
    if isinstance(data, dict) and data.keys() & {"roster", "forces"}:
        army = read_roster(data.get("roster", data), path)
        return _noting(
            army, notes + options.unheeded("encoding", "listing" if options.listing == "force" else "")
        )
    if isinstance(data, dict) and data.keys() & {"catalogue", "gameSystem"}:
        raise BadInput("is a game's data, and not a list made from it: save a roster as .rosz or .ros", path)
    raise BadInput(_NEITHER, path)


def _from_plain_text(text: str, path: Path, options: ImportOptions) -> Imported:
    try:
        grid = grid_of(text, _ANY_HEADING, path)
    except NotASheet:
        if options.listing == "collection" or not (army := read_pasted(text, path)):
            raise
        return _noting(army, options.unheeded("encoding", "listing"))
    return _noting(_from_grids([grid], path, options), options.unheeded("encoding", "listing"))


def _from_grids(grids: list[Grid], path: Path, options: ImportOptions) -> Imported:
    named = [
        grid for grid in grids if options.sheet.casefold() in ("", grid.name.casefold()) or not grid.name
    ]
    if not named:
        raise BadInput(
            f"has no sheet “{options.sheet}”: it has {', '.join(g.name for g in grids) or 'none'}", path
        )
    grid = max(named, key=lambda each: min(2, len(header_of(each, _ANY_HEADING)[1])))
    is_force = (options.listing or _listing(grid)) == "force"
    sheet = Sheet(grid, FORCE_HEADINGS if is_force else COLLECTION_HEADINGS, path)
    imported: Imported = force_from_sheet(sheet) if is_force else collection_from_sheet(sheet)
    others = (other.name for other in grids if other is not grid and other.lines)
    return _noting(imported, remark(f"Read from the sheet “{grid.name}”, and not from", others))


def _listing(grid: Grid) -> Listing:
    force, (top, terrain) = header_of(grid, FORCE_HEADINGS)[1], header_of(grid, COLLECTION_HEADINGS)
    if not terrain or force.keys() & {"base", "move", "toughness", "command", "weapons"}:
        return "force"
    if not force or "depth" in terrain:
        return "collection"
    if force.keys() & {"cost", "total"}:
        return "force"
    names = [cell for _, cells in grid.lines[top + 1 :] for cell in cells[terrain["name"] :][:1]]
    is_terrain = len(terrain) > len(force) or 2 * sum(bool(catalogued(name)) for name in names) > len(names)
    return "collection" if is_terrain or terrain.keys() & {"size", "width"} else "force"


def _noting(imported: Imported, notes: list[str]) -> Imported:
    return replace(imported, notes=(*imported.notes, *notes))
