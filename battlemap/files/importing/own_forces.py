"""The forces in the home folder, where the window keeps each one that it imports."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.folders import home, yaml_files
from battlemap.files.forces import load_force, save_force
from battlemap.files.writing import file_name_for, make_folder
from battlemap.model.force import Force


def _folder() -> Path:
    return home() / "forces"


def _readable() -> dict[Path, Force]:
    forces = {}
    for path in yaml_files(_folder()):
        with suppress(BadInput):  # Opening it by name says what is wrong.
            forces[path] = load_force(path)
    return forces


def own_forces() -> list[Force]:
    return list(_readable().values())


def keep_force(force: Force) -> Path:
    """Beside any other of its name, never over it, and only once."""
    stem = file_name_for(force.name or "force")
    twin = next((path for path, kept in _readable().items() if kept == force), None)
    free = (path for n in count(1) if not (path := _folder() / f"{stem}{f'-{n}' * (n > 1)}.yaml").exists())
    path = twin or next(free)
    if not twin:
        make_folder(_folder())
        save_force(force, path)
    return path
