"""Making a scenario one's own: a copy of its file, to change and to hand on."""

import json
import re
from contextlib import suppress
from itertools import count
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.folders import SCENARIOS, home, yaml_files
from battlemap.files.formats.scenarios import bundled_scenarios, library, load_scenario
from battlemap.files.storage.locking import locked
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import file_name_for, make_folder, unused_path, write_file
from battlemap.model.scenarios.scenario import Scenario

LONGEST_NAME = 60


def own_folder() -> Path:
    return home() / "scenarios"


def own_file_of(scenario: Scenario) -> Path | None:
    """Where it is in the user's library."""
    for path in () if scenario in bundled_scenarios() else yaml_files(own_folder()):
        with suppress(BadInput):
            if load_scenario(path).id == scenario.id:
                return path
    return None


def own_file_named(name: str) -> Path | None:
    files = (own_file_of(scenario) for scenario in library().scenarios if scenario.name == name)
    return next(filter(None, files), None)


def free_name(name: str) -> str:
    """With the first number that sets it apart from every scenario in the library."""
    taken = {scenario.name for scenario in library().scenarios}
    return next(each for n in count(2) if (each := f"{name[: LONGEST_NAME - 5]} {n}") not in taken)


def text_of(scenario: Scenario, path: Path | None = None, folder: Path | None = None) -> str:
    """As its author typed it. `path` is its file, if it is in no library.

    It is for a copy in that folder, by default the library's, from where any rulebook's file is still found.
    """
    source = path or own_file_of(scenario) or SCENARIOS / f"{scenario.id}.yaml"
    text, rulebook = read_text(source), Path(scenario.rulebook or "")
    if not rulebook.is_absolute() or (folder or own_folder()).resolve() == source.parent.resolve():
        return text
    line = f"rulebook: {json.dumps(rulebook.as_posix(), ensure_ascii=False)}"
    return re.sub(r"(?im)^rulebook *:.*", lambda _: line, text, count=1)


def name_for_copy(scenario: Scenario) -> str:
    return f"My {scenario.name.removeprefix('The ')}"


def renamed(text: str, name: str) -> str:
    """The rest stays as it was typed, but for any `id`, which would make the two one."""
    if not 0 < len(name) <= LONGEST_NAME:
        raise BadInput(f"a name has 1 to {LONGEST_NAME} letters")
    line = f"name: {json.dumps(name, ensure_ascii=False)}"
    text, found = re.subn(r"(?im)^name *:.*", lambda _: line, text, count=1)
    if not found:
        raise BadInput("the file has no line that begins with `name:`, so copy and rename it by hand")
    return re.sub(r"(?im)^id *:.*\n", "", text)


def add_to_library(text: str, name: str) -> Path:
    """In a new file, with a name that no other scenario answers to."""
    taken = {scenario.id.rpartition("/")[2] for scenario in library().scenarios}
    make_folder(own_folder())
    with locked(own_folder()):
        path = unused_path(own_folder(), file_name_for(name)[:40], ".yaml", taken)
        write_file(path, text, "scenario")
    return path
