"""The bases that the user has picked, by the model's name. They are kept in a spreadsheet."""

from collections.abc import Iterable, Mapping
from pathlib import Path

from battlemap.files.folders import home
from battlemap.files.importing.force_sheets import FORCE_HEADINGS, base_from, csv_text
from battlemap.files.importing.grids import guarded
from battlemap.files.importing.sheets import Sheet, grid_of
from battlemap.files.writing import make_folder, write_file
from battlemap.files.yaml_text import read_text
from battlemap.geometry.bases import Base
from battlemap.model.lengths import spell_base


def bases_file() -> Path:
    return home() / "bases.csv"


def _kept() -> dict[str, tuple[str, Base]]:
    """A broken file raises, and so is never replaced."""
    path, kept = bases_file(), {}
    if path.exists() and (text := read_text(path)).strip():
        sheet = Sheet(grid_of(text, FORCE_HEADINGS, path), FORCE_HEADINGS, path)
        for row in sheet.rows:
            with sheet.reading(row):
                if "base" in row.cells:
                    kept[row.name.casefold()] = row.name, base_from(row.cells["base"])
    return kept


def known_bases(names: Iterable[str]) -> dict[str, Base]:
    """For those of the names that have one, in any letter case."""
    kept = _kept()
    return {name: kept[name.casefold()][1] for name in names if name.casefold() in kept}


def remember_bases(bases: Mapping[str, Base]) -> None:
    if bases:
        kept = _kept() | {name.casefold(): (name, base) for name, base in bases.items()}
        rows = ([guarded(name), spell_base(base)] for _, (name, base) in sorted(kept.items()))
        make_folder(home())
        write_file(bases_file(), csv_text([["name", "base"], *rows]))
