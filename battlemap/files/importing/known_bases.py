"""The bases and heights that the user has picked, by the model's name. They are kept in a spreadsheet."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from battlemap.files import published_data
from battlemap.files.errors import BadInput
from battlemap.files.folders import home
from battlemap.files.importing.base_sizes import base_from
from battlemap.files.importing.spreadsheets.cells import guarded
from battlemap.files.importing.spreadsheets.columns import Sheet, grid_of
from battlemap.files.importing.spreadsheets.forces import FORCE_HEADINGS, csv_text
from battlemap.files.storage.locking import locked
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import make_folder, write_file
from battlemap.geometry.bases import Base
from battlemap.model.lengths import spell_base, spell_number


class _Known(NamedTuple):
    name: str
    base: Base
    height: float | None
    """None if it is left to go by the base."""


def bases_file() -> Path:
    return home() / "bases.csv"


def _kept() -> dict[str, _Known]:
    """A broken file raises, and so is never replaced."""
    path, kept = bases_file(), {}
    if os.path.exists(path) and (text := read_text(path)).strip():
        sheet = Sheet(grid_of(text, FORCE_HEADINGS, path), FORCE_HEADINGS, path)
        for row in sheet.rows:
            with sheet.reading(row):
                if "base" in row.cells:
                    height = sheet.length(row, "height")
                    if height is not None and height <= 0:
                        raise ValueError("a height must be more than 0")
                    kept[row.name.casefold()] = _Known(row.name, base_from(row.cells["base"]), height)
        sheet.refuse_if_any_lost()
    return kept


def known_bases(names: Iterable[str]) -> dict[str, Base]:
    """For those of the names that have one, in any letter case."""
    kept = _kept()
    return {name: kept[name.casefold()].base for name in names if name.casefold() in kept}


def known_heights(names: Iterable[str]) -> dict[str, float]:
    kept = _kept()
    return {name: known.height for name in names if (known := kept.get(name.casefold())) and known.height}


def on_published_bases(names: Iterable[str], *, is_any_lacking: bool) -> list[str]:
    """A note of the models whose bases are the optional package's, or else of how to have it."""
    if not published_data.is_installed():
        return [f"For Warhammer 40,000’s bases, {published_data.HOW_TO_GET}."] if is_any_lacking else []
    marked = f"Bases marked {published_data.PACKAGE} are that package’s."
    return [f"{marked} {published_data.credit()}"] if any(names) else []


def remember_bases(bases: Mapping[str, Base], heights: Mapping[str, float] | None = None) -> list[str]:
    """Gives a note if that cannot be done, as it is no reason to lose an import."""
    try:
        if bases:
            _remember(bases, heights)
    except BadInput as error:
        return [f"The base was not remembered for {'; '.join(bases)}. {error}"]
    return []


def _remember(bases: Mapping[str, Base], heights: Mapping[str, float] | None) -> None:
    """With no word of heights, a model keeps the one that it had for as long as it keeps its base."""
    with locked(bases_file()):
        kept = _kept()
        for name, base in bases.items():
            old = kept.get(name.casefold())
            if heights is not None or not old or old.base != base:
                kept[name.casefold()] = _Known(name, base, (heights or {}).get(name))
        rows = (
            [guarded(name), spell_base(base), f"{spell_number(height, 4)}in" if height else ""]
            for _, (name, base, height) in sorted(kept.items())
        )
        make_folder(home())
        write_file(bases_file(), csv_text([["name", "base", "height"], *rows]))
