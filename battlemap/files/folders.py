"""Where the bundled files and the user's own files are."""

import os
from pathlib import Path

from platformdirs import user_data_path

from battlemap.bundled_data import DATA

ASSETS = DATA / "assets"
SCENARIOS = DATA / "scenarios"


def home() -> Path:
    """Holds settings, autosaves, and a folder for each kind of the user's own files."""
    return Path(os.environ.get("BATTLEMAP_HOME") or user_data_path("battlemap", appauthor=False))


def yaml_files(folder: Path) -> list[Path]:
    """In the folder and below it, without hidden files such as editors and macOS leave."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in (".yaml", ".yml"))
    return sorted(path for path in found if not path.name.startswith((".", "~")))


def stamp_of(path: Path | None) -> tuple[int, ...]:
    """It changes whenever the file is written."""
    try:
        return ((status := path.stat()).st_mtime_ns, status.st_size, status.st_ino) if path else ()
    except OSError:
        return ()
