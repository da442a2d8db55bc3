"""Where the bundled files and the user's own files are."""

import os
from collections.abc import Iterable
from pathlib import Path

from platformdirs import user_data_path

from battlemap.bundled_data import DATA

ASSETS = DATA / "assets"
SCENARIOS = DATA / "scenarios"

YAML_SUFFIXES = ".yaml", ".yml"
DOCUMENT_SUFFIXES = (*YAML_SUFFIXES, ".json")


def home() -> Path:
    """Holds settings, autosaves, and a folder for each kind of the user's own files."""
    return Path(os.environ.get("BATTLEMAP_HOME") or user_data_path("battlemap", appauthor=False))


def is_yaml(path: Path) -> bool:
    return path.suffix.lower() in YAML_SUFFIXES


def yaml_among(paths: Iterable[Path]) -> list[Path]:
    """Without hidden files, such as editors and macOS leave."""
    return sorted(path for path in paths if is_yaml(path) and not path.name.startswith((".", "~")))


def yaml_files(folder: Path) -> list[Path]:
    """In the folder and below it."""
    return yaml_among(folder.rglob("*"))


def stamp_of(path: Path | None) -> tuple[int, ...]:
    """It changes whenever the file is written."""
    try:
        return ((status := path.stat()).st_mtime_ns, status.st_size, status.st_ino) if path else ()
    except OSError:
        return ()
