"""A scenario's file while it is edited. Its text is the truth, and a change rewrites only its own part."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import scenario_from
from battlemap.files.storage.documents import document_of
from battlemap.files.storage.yaml_edits import rewritten
from battlemap.files.storage.yaml_text import parse_either
from battlemap.model.scenarios.scenario import Scenario

Data = dict[str, Any]


@dataclass(frozen=True)
class Version:
    text: str
    data: Data
    """As it is written: keys in any case, lengths with their units, and a list of one without brackets."""
    scenario: Scenario
    """If this has a fault, the last that had none."""
    fault: BadInput | None = None


class ScenarioDraft:
    """A change may leave a fault, such as a rule whose marker is yet to be drawn. It is not refused."""

    def __init__(self, path: Path, text: str) -> None:
        """Raises `BadInput` unless the text is a sound scenario."""
        self.path = path
        data = parse_either(text, path)
        self.now = Version(text, data, self.scenario_of(data, text))
        self._before: list[Version] = []
        self._undone: list[Version] = []
        self._gesture: object = None

    def scenario_of(self, data: Data, text: str = "") -> Scenario:
        """Raises `BadInput`. With no text, its fault has no line."""
        return scenario_from(document_of(text, deepcopy(data), self.path))

    @contextmanager
    def changing(self, gesture: object = None) -> Iterator[Data]:
        """A copy of the data to change in place. It all becomes one step for undo.

        So do changes that follow each other with the same `gesture`, such as a spell of typing.
        """
        data = deepcopy(self.now.data)
        yield data
        self.take(rewritten(self.now.text, data, self.path), gesture)

    def take(self, text: str, gesture: object = None) -> None:
        """As one step. Raises `BadInput` if the text is not even a mapping in YAML."""
        if text == self.now.text:
            return
        if not isinstance(data := parse_either(text, self.path), dict):
            raise BadInput("is not a scenario", self.path)
        try:
            version = Version(text, data, self.scenario_of(data, text))
        except BadInput as fault:
            version = Version(text, data, self.now.scenario, fault)
        if gesture is None or gesture is not self._gesture:
            self._before.append(self.now)
        self.now, self._undone, self._gesture = version, [], gesture

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._undone.append(self.now)
        self.now, self._gesture = self._before.pop(), None

    def redo(self) -> None:
        self._before.append(self.now)
        self.now = self._undone.pop()
