"""An event that is open: its versions for undo, its file and its autosave. It knows no widget."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from battlemap.app.board.document import KeptWork
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.formats.tournaments import load_tournament, quick_text, save_tournament
from battlemap.files.storage.change_detection import last_seen
from battlemap.files.storage.writing import write_file
from battlemap.model.game.scene import Scene
from battlemap.model.tournament import Cell, Tournament


@dataclass(eq=False)
class SetUp:
    """A layout under a mission. It outlasts changes elsewhere, so that its picture and its checks do."""

    scene: Scene
    is_edited = False

    @property
    def unmet_as_generated(self) -> Sequence[str] | None:
        """A published layout is not held to our generator's wishes."""
        return () if self.scene.layout.credit else None

    @property
    def title(self) -> str:
        return self.scene.layout.name + (f" · {self.scene.title}" if self.scene.scenario else "")


class TournamentDocument(KeptWork[Tournament]):
    noun = kind = "event"
    suffixes, autosave_suffix = (".yaml", ".yml"), ".yaml"

    def __init__(self, window: Window, tournament: Tournament, path: Path | None) -> None:
        self.past: list[Tournament] = []
        self.future: list[Tournament] = []
        self._known: dict[object, SetUp] = {}
        self._show(tournament)
        super().__init__(window, path)

    @property
    def now(self) -> Tournament:
        return self._now

    @property
    def name(self) -> str:
        return self.now.title

    def _show(self, tournament: Tournament) -> None:
        before, self._known, self._now = self._known, {}, tournament
        self.set_ups: dict[Cell, SetUp] = {}
        for cell in tournament.cells:
            scene = tournament.scene(*cell)
            layout = id(scene.layout) if tournament.slot(cell).layout in tournament.layouts else None
            key = layout, id(scene.scenario), *scene.options.items()
            self.set_ups[cell] = self._known.setdefault(key, before.get(key) or SetUp(scene))

    def change(self, tournament: Tournament) -> None:
        """One step for undo. A change that the file would have no room for is refused."""
        if tournament != self.now:
            quick_text(tournament)
            self.past, self.future = [*self.past, self.now], []
            self._show(tournament)
            self.touch()

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[Tournament], other: list[Tournament]) -> None:
        if source:
            other.append(self.now)
            self._show(source.pop())
            self.touch()

    def _write_file(self, path: Path) -> None:
        save_tournament(self.now, path)

    def _write_autosave(self, path: Path) -> None:
        write_file(path, quick_text(self.now), self.kind)

    def _write(self, path: Path) -> None:
        super()._write(path)
        self.drop_autosave()

    def _take_theirs(self, path: Path, then: Run) -> None:
        self.change(load_tournament(path))
        self._saved, self._version = self.now, last_seen(path).version
        self.drop_autosave()
        self.window.notify(f"This is now {path.name} as it is on disk. Undo brings yours back")
        then()
