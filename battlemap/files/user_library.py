"""The home folder's `forces` and `layouts`, where the window keeps what it imports, and its `last-forces`."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from battlemap.files.errors import BadInput
from battlemap.files.folders import home, yaml_files
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.storage.writing import file_name_for, make_folder, numbered
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.layout import Layout

T = TypeVar("T", Force, Layout)


def own_forces() -> list[Force]:
    forces = []
    for path in yaml_files(home() / "forces"):
        with suppress(BadInput):  # Opening it by name says what is wrong.
            forces.append(load_force(path))
    return forces


def _last_path(game: str, side: Side) -> Path:
    return home() / "last-forces" / f"{side}-{file_name_for(game)}.yaml"


def last_force(game: str, side: Side) -> Force | None:
    """The one that was last chosen for that side, in any scenario of that game."""
    with suppress(BadInput):  # A sample will do.
        return load_force(_last_path(game, side))
    return None


def keep_last_force(game: str, side: Side, force: Force) -> None:
    path = _last_path(game, side)
    with suppress(BadInput):  # It is no reason not to play.
        make_folder(path.parent)
        save_force(force, path)


def keep_force(force: Force, in_place_of: Force | None = None) -> Path:
    """It replaces only a file that holds just that other force."""
    for path in yaml_files(home() / "forces") if in_place_of else ():
        with suppress(BadInput):
            if load_force(path) == in_place_of:
                save_force(force, path)
                return path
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
