"""Copies of open work, written without being asked: one for each game or table, with earlier generations."""

import glob
import re
import secrets
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from battlemap.files.folders import home
from battlemap.files.storage.writing import file_name_for, make_folder

ALWAYS_KEPT, MOST_KEPT = 20, 200
KEPT_FOR = timedelta(days=14)
"""Beyond the latest few. A morning spent on an event's tables must not push out last night's game."""
LONGEST_NOTE = 24
EARLIER_KEPT = 4
EARLIER_APART = timedelta(minutes=5)


class Autosave(NamedTuple):
    path: Path
    title: str
    written: datetime


def autosave_folder() -> Path:
    return home() / "autosaves"


def new_autosave(title: str, suffix: str) -> Path:
    """A name for one more, after clearing out the oldest."""
    make_folder(autosave_folder())
    stale = datetime.now() - KEPT_FOR
    for count, old in enumerate(autosaves(), start=2):
        if count > MOST_KEPT or (count > ALWAYS_KEPT and old.written < stale):
            discard(generations(old.path))
    discard(draft for draft in _listed(autosave_folder().glob(".*.part")) if draft.written < stale)
    return autosave_folder() / f"{file_name_for(title)}.{secrets.token_hex(4)}{suffix}"


def retitled(path: Path, title: str) -> Path:
    """Where that autosave is once it and its earlier generations have the title, if it can be moved."""
    was, now = path.name.partition(".")[0], file_name_for(title)

    def renamed(old: Path) -> Path:
        return old.rename(old.with_name(old.name.replace(was, now, 1)))

    if was != now:
        with suppress(OSError):
            earlier, note = generations(path)[1:], _note_file(path)
            path = renamed(path)
            note.unlink(missing_ok=True)
            for generation in earlier:
                renamed(generation.path)
    return path


def write_generation(path: Path, write: Callable[[Path], None]) -> None:
    """Writes an autosave afresh, and keeps what it held as an earlier generation."""
    make_folder(path.parent)
    with suppress(OSError):  # On a disk that is nearly full, the latest work matters more.
        _set_aside(path)
    write(path)
    earlier = generations(path)[1:]
    if len(earlier) > EARLIER_KEPT:
        # The last but one gives way until it is well apart from the rest, so that they reach far back.
        is_close = earlier[1].written - earlier[2].written < EARLIER_APART
        discard(earlier[1:2] if is_close else earlier[EARLIER_KEPT:])


def _note_file(path: Path) -> Path:
    return path.with_name(f".{path.stem}.note")


def write_note(path: Path, note: str) -> None:
    """How far the work has got, such as “turn 3”, so that a list of autosaves need not open them all."""
    with suppress(OSError):
        if note != note_on(path):
            _note_file(path).write_text(note, encoding="utf-8")


def note_on(path: Path) -> str:
    try:
        return _note_file(path).read_text(encoding="utf-8", errors="replace")[:LONGEST_NOTE]
    except OSError:
        return ""


def _set_aside(path: Path) -> None:
    copy = path.parent / "earlier" / f"{path.stem}.{path.stat().st_mtime_ns}{path.suffix}"
    copy.parent.mkdir(exist_ok=True)
    draft = path.with_name(f".{path.stem}.part")
    try:
        shutil.copy2(path, draft)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)


def autosaves() -> list[Autosave]:
    """The latest generation of each, the latest first."""
    return _listed(autosave_folder().glob("[!.]*.????????.*"))


def generations(path: Path) -> list[Autosave]:
    """That autosave, and then what it held before, the latest first."""
    return _listed([path]) + _listed((path.parent / "earlier").glob(f"{glob.escape(path.stem)}.*"))


def is_autosave(path: Path) -> bool:
    return path.resolve().is_relative_to(autosave_folder().resolve())


def _listed(paths: Iterable[Path]) -> list[Autosave]:
    found = []
    for path in paths:
        with suppress(OSError):
            title = path.name.partition(".")[0].replace("-", " ").title()
            title = re.sub(r" (A|An|And|Of|The|To)(?= )", lambda word: word[0].lower(), title)
            found.append(Autosave(path, title, datetime.fromtimestamp(path.stat().st_mtime)))
    return sorted(found, key=lambda autosave: autosave.written, reverse=True)


def discard(old: Iterable[Autosave]) -> None:
    for autosave in old:
        with suppress(OSError):
            autosave.path.unlink()
            _note_file(autosave.path).unlink(missing_ok=True)
