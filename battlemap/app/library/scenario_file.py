"""The file behind a preview: copying it, following its saves, and handing it on."""

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from battlemap.app.designer.found_terms import TERMS_KEPT, write_terms
from battlemap.app.designer.screen import Designer
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.prompt import Prompt
from battlemap.app.shell.file_watch import FileWatch
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import load_scenario
from battlemap.files.own_scenarios import (
    add_to_library,
    free_name,
    name_for_copy,
    own_file_named,
    own_folder,
    renamed,
    text_of,
)
from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
from battlemap.files.storage.reading import read_text
from battlemap.files.storage.writing import write_file
from battlemap.model.scenarios.even_terms import EvenTerms
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.warnings import warnings_about
from battlemap.rules.engine.referee import Refusal


class ScenarioFile:
    """`path` is None for a bundled scenario. `take` is given each new version."""

    def __init__(
        self, window: Window, scenario: Scenario, path: Path | None, take: Callable[[Scenario], None]
    ) -> None:
        self.window, self.scenario, self.take = window, scenario, take
        self.fault = ""
        self._warnings: Memo[list[str]] = Memo()
        self._watch = FileWatch(window, self._read)
        self._watch.follow(path)

    @property
    def path(self) -> Path | None:
        return self._watch.path

    def stop(self) -> None:
        self._watch.stop()

    def _read(self) -> None:
        """A save with a fault leaves the last good map showing."""
        try:
            self.scenario, self.fault = load_scenario(self.path or ""), ""
        except BadInput as error:
            self.fault = self._watch.spell(error)
        else:
            self.take(self.scenario)

    def actions(self) -> list[Action]:
        copy = Action("Make a copy to change…", "c", self.ask_for_name)
        if self.path is None:
            return [copy]
        edit = Action("Edit the file", "f", self._watch.edit)
        send = Action("Hand it on…", "h", self._hand_on)
        if self.path.resolve().is_relative_to(own_folder().resolve()):
            return [edit, send, copy]
        return [edit, Action("Add to my library", "a", self._adopt), copy]

    def look(self) -> None:
        self._watch.look()

    def design(self) -> None:
        if self.path is None:
            name = name_for_copy(self.scenario)
            self._copy(free_name(name) if own_file_named(name) else name)
        if self.path:
            self.window.show(Designer(self.window, self.path))

    def keep_terms(self, options: Mapping[str, str], terms: EvenTerms) -> None:
        self._require_no_fault()
        if self.path:
            draft = ScenarioDraft(self.path, read_text(self.path))
            write_terms(draft, options, terms)
            write_file(self.path, draft.now.text, "scenario")
            self._read()
            self.window.notify(TERMS_KEPT)

    def ask_for_name(self) -> None:
        label, name = "A name for your scenario", name_for_copy(self.scenario)
        self.window.show(Prompt(self.window, f"Copy {self.scenario.name}", label, self._copy, name))

    def _copy(self, name: str) -> None:
        self._add_to_library(renamed(text_of(self.scenario, self.path), name.strip()), name)

    def _adopt(self) -> None:
        self._require_no_fault()
        text, name = text_of(self.scenario, self.path), self.scenario.name
        if (kept := own_file_named(name)) is None:
            self._add_to_library(text, name)
            return
        choices = {
            "Keep both": partial(self._copy, free_name(name)),
            "Replace it": partial(self._replace, kept, text),
        }
        words = f"You already have a scenario called {name}, in {kept}."
        self.window.show(Message(self.window, "Add it to your library?", words, choices))

    def _replace(self, kept: Path, text: str) -> None:
        write_file(kept, text, "scenario")
        self._turn_to(kept)

    def _add_to_library(self, text: str, name: str) -> None:
        self._require_no_fault()
        self._turn_to(add_to_library(text, name))

    def _turn_to(self, path: Path) -> None:
        self._watch.follow(path)
        self._read()
        self.window.notify(f"{self.scenario.name} is in your library")

    def _require_no_fault(self) -> None:
        """The map that is showing may be of an earlier save."""
        if self.path and self.fault:
            raise Refusal(f"Put the fault in {self.path.name} right first, or it will not open")

    def _hand_on(self) -> None:
        self._require_no_fault()

        def write(copy: Path) -> None:
            self._require_no_fault()
            refuse_to_overwrite(copy, [self.path])
            write_file(copy, text_of(self.scenario, self.path, copy.parent), "scenario")
            said = "is the whole scenario. Your friend opens it in battlemap"
            if (rulebook := Path(self.scenario.rulebook or "")).is_absolute():
                said = f"needs {rulebook.name}: send both, and give its place in the `rulebook` line"
            self.window.notify(f"{copy.name} {said}")

        name = self.path.name if self.path else ""
        self.window.show(FileDialog(self.window, "Save a copy to hand on", (".yaml", ".yml"), write, name))

    def panel(self, column: Column) -> None:
        if self.path is None:
            return
        column.note(f"The map follows each save of {self.path}")
        column.text(self.fault, colour=theme.BAD_TEXT)
        column.text(
            "\n".join(self._warnings.get(self.scenario, partial(warnings_about, self.scenario))),
            colour=theme.WARNING,
        )
        column.space(6)
        column.buttons({action.label: action.run for action in self.actions()[:-1]})
