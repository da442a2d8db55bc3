"""What each file held when this program last read or wrote it, to tell when another has changed it."""

import os
from pathlib import Path
from typing import NamedTuple

from battlemap.files.errors import BadInput, Unopenable
from battlemap.files.folders import stamp_of
from battlemap.files.storage.reading import read_text

Version = int | None
"""It goes by the text, as copying and syncing change a file's times. None is no file that can be opened."""


class Seen(NamedTuple):
    version: Version = None
    kind: str = ""


_seen: dict[str, Seen] = {}


def note_seen(path: Path, version: Version, kind: str) -> None:
    _seen[os.path.realpath(path)] = Seen(version, kind)


def last_seen(path: Path) -> Seen:
    return _seen.get(os.path.realpath(path), Seen())


def version_of(path: Path) -> Version:
    try:
        return hash(read_text(path))
    except Unopenable:
        return None
    except BadInput:
        return hash(stamp_of(path))


def has_changed(path: Path, since: Version) -> bool:
    """One that has gone has not, for writing it anew loses nothing."""
    return version_of(path) not in (since, None)
