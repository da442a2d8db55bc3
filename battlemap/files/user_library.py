"""The home folder's `forces` and `layouts`, where the window keeps each one that it imports."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from battlemap.files.errors import BadInput
from battlemap.files.folders import home, yaml_files
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.storage.writing import file_name_for, make_folder, numbered
from battlemap.model.force import Force
from battlemap.model.layout import Layout

T = TypeVar("T", Force, Layout)


def own_forces() -> list[Force]:
    forces = []
    for path in yaml_files(home() / "forces"):
        with suppress(BadInput):  # Opening it by name says what is wrong.
            forces.append(load_force(path))
    return forces


def keep_force(force: Force) -> Path:
    return _keep(force, home() / "forces", load_force, save_force)


def keep_layout(layout: Layout) -> Path:
    return _keep(layout, home() / "layouts", load_layout, save_layout)


def _keep(thing: T, folder: Path, load: Callable[[Path], T], save: Callable[[T, Path], None]) -> Path:
    """Beside any other of its name, never over it, and only once."""
    make_folder(folder)
    paths = (folder / f"{stem}.yaml" for stem in numbered(file_name_for(thing.name)))
    while (path := next(paths)).exists():
        with suppress(BadInput):
            if load(path) == thing:
                return path
    save(thing, path)
    return path
