"""Rulebook files: those that come with the product, and the user's own."""

import os
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from battlemap.files.errors import BadInput
from battlemap.files.folders import ASSETS, DOCUMENT_SUFFIXES, home, yaml_files
from battlemap.files.storage.documents import Document, document_of, read_document
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.yaml_text import nesting, parse_either
from battlemap.model.frozen import as_key, as_word
from battlemap.model.rulebooks.clauses import Modifier
from battlemap.model.rulebooks.effects import Condition, Effect
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.turns import Action
from battlemap.model.scenarios.scenario import Scenario

BUNDLED = ASSETS / "rulebooks"
_BESIDE_WORDING = {key for shape in (Action, Condition, Effect, Modifier) for key in shape.model_fields}


class RulebookFile(NamedTuple):
    """A rulebook's file, with either what it holds or what is wrong with it."""

    id: str
    path: Path
    rulebook: Rulebook | None = None
    fault: BadInput | None = None

    @property
    def is_bundled(self) -> bool:
        return self.path.parent == BUNDLED

    @property
    def name(self) -> str:
        return self.rulebook.name if self.rulebook else self.id


def own_folder() -> Path:
    return home() / "rulebooks"


def rulebook_from(document: Document) -> Rulebook:
    for level in nesting(document.data):
        for entry in level:
            if isinstance(entry, dict):
                _rejoin_wording(entry)
    return document.to("rulebook", Rulebook, most_faults=8)


def _rejoin_wording(entry: dict[str, Any]) -> None:
    """In braces, YAML reads `because: far, and dark` as “far” and a key that was left blank."""
    wording = None
    for key, value in list(entry.items()):
        if wording and value is None and as_key(key) not in _BESIDE_WORDING:
            entry[wording] += f", {key}"
            del entry[key]
        else:
            wording = key if as_key(key) in ("because", "text", "say") and isinstance(value, str) else None


def attack_fault(path: Path, attack: str, error: ValueError) -> BadInput:
    """For an attack that some force takes past a limit."""
    return read_document(path).fault(f"“{attack}”: {error}", "attacks", as_key(attack))


def _files() -> list[tuple[str, Path]]:
    """The bundled ones, then the user's, which hide any of the same id: no release can take a name over."""
    bundled, own = ([(as_word(p.stem), p) for p in yaml_files(folder)] for folder in (BUNDLED, own_folder()))
    return [*(each for each in bundled if each[0] not in dict(own)), *own]


def rulebook_ids() -> list[str]:
    return list(dict(_files()))


def rulebook_path(name: Path | str, beside: Path | None = None) -> Path:
    """Of a file or an id. A relative path starts from the folder `beside`, if there is one."""
    path, wanted = (beside or Path()) / name, as_word(str(name))
    if isinstance(name, Path) or path.suffix.lower() in DOCUMENT_SUFFIXES:
        return path
    if found := [each for known, each in _files() if known == wanted]:
        return found[0]
    if os.path.isfile(path):
        return path
    ids = rulebook_ids()
    near = [each for each in ids if len(wanted) > 2 and wanted in each] or get_close_matches(wanted, ids, n=1)
    hint = f"did you mean {near[0]}?" if near else f"give a file, or one of {', '.join(ids)}"
    raise BadInput(f"there is no rulebook “{name}”; {hint}")


@cache
def _bundled(path: Path) -> Rulebook:
    return rulebook_from(read_document(path))


def load_rulebook(name: Path | str) -> Rulebook:
    """From a file, or by the id of a bundled one or of one in the user's `rulebooks` folder."""
    path = rulebook_path(name)
    return _bundled(path) if path.parent == BUNDLED else rulebook_from(read_document(path))


def rulebook_of(scenario: Scenario) -> Rulebook | None:
    """The one that it is played by unless another is chosen."""
    if text := scenario.rulebook_text:
        path = Path(scenario.rulebook or "")
        return rulebook_from(document_of(text, parse_either(text, path), path))
    return load_rulebook(scenario.rulebook) if scenario.rulebook else None


def carrying_its_rulebook(scenario: Scenario) -> Scenario:
    """So that it opens on any computer. A bundled one is there already."""
    if scenario.rulebook_text or not scenario.rulebook:
        return scenario
    if (path := rulebook_path(scenario.rulebook)).parent == BUNDLED:
        return scenario
    return scenario.model_copy(update={"rulebook": path.name, "rulebook_text": read_text(path)})


def all_rulebooks() -> list[RulebookFile]:
    listed: list[RulebookFile] = []
    for name, path in _files():
        try:
            if any(name == each.id for each in listed):
                raise BadInput(f"another rulebook is called {name}: rename the file", path)
            listed.append(RulebookFile(name, path, load_rulebook(path)))
        except BadInput as fault:
            listed.append(RulebookFile(name, path, fault=fault))
    return listed
