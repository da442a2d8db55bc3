"""Imports real rosters, lists and maps, and checks each against the figures in the README beside them.

    python tools/check_imports.py FOLDER

The folder has `rosters/`, `lists/`, `maps/`, and a README with a table row for each file.
"""

import math
import re
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.import_result import ImportedForce
from battlemap.files.importing.spreadsheets.forces import export_force


def stated(readme: str) -> Iterator[tuple[str, tuple[float, ...]]]:
    """A row may name a second file by its suffix alone."""
    for names, figures in re.findall(r"(?m)^\| (`.*?`) \|([\d |x]+)\|", readme):
        first, *suffixes = re.findall(r"`(.*?)`", names)
        for name in (first, *(Path(first).stem + suffix for suffix in suffixes)):
            yield name, tuple(map(float, re.findall(r"\d+", figures)))


def measured(path: Path, scratch: Path) -> tuple[tuple[float, ...], bool]:
    """Its figures, and whether they survive being written and read again."""
    haul = read_foreign(path)
    if not isinstance(haul, ImportedForce):
        save_layout(haul.layout, scratch / "map.yaml")
        return haul.layout.table.size, bool(haul.layout.picture) and load_layout(
            scratch / "map.yaml"
        ) == haul.layout
    copies = []
    if haul.entries:
        save_force(haul.force({}), scratch / "force.yaml")
        export_force(haul.force({}), scratch / "force.csv")
        copies = [load_force(scratch / "force.yaml"), read_foreign(scratch / "force.csv").force({})]
    survives = all(copy.size == haul.models and math.isclose(copy.points, haul.points) for copy in copies)
    return (haul.points, haul.units, haul.models), survives


def main(folder: Path) -> int:
    wanted = dict(stated(next(folder.glob("README*")).read_text(encoding="utf-8")))
    paths = sorted([*folder.glob("rosters/*"), *folder.glob("lists/*"), *folder.glob("maps/*")])
    faults = 0
    with tempfile.TemporaryDirectory() as scratch:
        for path in paths:
            figures, survives = measured(path, Path(scratch))
            is_right = survives and figures == wanted.get(path.name)
            faults += not is_right
            verdict = "right" if is_right else f"WRONG: wanted {wanted.get(path.name)}, survives: {survives}"
            print(f"{path.name:34} {', '.join(f'{figure:g}' for figure in figures):16} {verdict}")
    print(f"{len(paths) - faults} of {len(paths)} are right")
    return int(faults > 0 or not paths)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
