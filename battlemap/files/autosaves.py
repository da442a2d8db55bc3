"""Copies of open work, written without being asked. Each sitting has its own, and the latest few are kept."""

import secrets
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from battlemap.files.folders import home
from battlemap.files.writing import file_name_for, make_folder

MOST_KEPT = 20


class Autosave(NamedTuple):
    path: Path
    title: str
    written: datetime


def new_autosave(title: str, suffix: str) -> Path:
    """A name for this sitting's copy, after clearing out the oldest."""
    folder = home() / "autosaves"
    make_folder(folder)
    for old in autosaves()[MOST_KEPT - 1 :]:
        with suppress(OSError):
            old.path.unlink()
    return folder / f"{file_name_for(title)}.{secrets.token_hex(4)}{suffix}"


def autosaves() -> list[Autosave]:
    """The latest first."""
    found = []
    for path in (home() / "autosaves").glob("[!.]*.????????.*"):
        with suppress(OSError):
            title = path.name.partition(".")[0].replace("-", " ").title()
            found.append(Autosave(path, title, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda autosave: autosave.written, reverse=True)


def is_autosave(path: Path) -> bool:
    return path.resolve().parent == (home() / "autosaves").resolve()
