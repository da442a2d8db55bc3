"""Keeps what is open safe: its file, whether that is up to date, and its autosave."""

import os
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from battlemap.app.dialogs.changed_file import write_or_ask
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.files.autosaves import (
    KEPT_FOR,
    autosaves,
    discard,
    generations,
    new_autosave,
    retitled,
    write_generation,
    write_note,
)
from battlemap.files.errors import BadInput
from battlemap.files.folders import stamp_of
from battlemap.files.formats.saves import SUFFIX, load_match, save_history
from battlemap.files.storage.change_detection import last_seen
from battlemap.files.storage.writing import file_name_for
from battlemap.model.game.history import History
from battlemap.model.game.state import State
from battlemap.rules.match import Match

T = TypeVar("T")

AUTOSAVE_AFTER = 3.0


@dataclass(frozen=True)
class Format:
    noun: str
    kind: str
    suffixes: tuple[str, ...]
    write: Callable[[Match, Path], None]


class KeptWork(ABC, Generic[T]):
    """Work whose every version is a value of its own, so that a change is told by identity."""

    noun: str
    kind: str
    suffixes: tuple[str, ...]
    autosave_suffix: str

    def __init__(self, window: Window, path: Path | None) -> None:
        self.window, self.path = window, path
        self._saved = self.now
        self._version = last_seen(path).version if path else None
        """Of its file, as this work last read or wrote it."""
        self._is_in_no_file = False
        self._kept: T | None = self.now
        self._autosave: Path | None = None
        self._stamp: tuple[int, ...] = ()
        """Of the autosave, as this window last read or wrote it."""

    @property
    @abstractmethod
    def now(self) -> T: ...

    @property
    @abstractmethod
    def name(self) -> str:
        """For its files."""

    @abstractmethod
    def _write_file(self, path: Path) -> None: ...

    @abstractmethod
    def _write_autosave(self, path: Path) -> None: ...

    @abstractmethod
    def _take_theirs(self, path: Path, then: Run) -> None: ...

    @property
    def autosave_title(self) -> str:
        return self.name

    @property
    def progress(self) -> str:
        """How far it has got, for the list of autosaves."""
        return ""

    @property
    def is_changed(self) -> bool:
        return self.now is not self._saved

    @property
    def status(self) -> str:
        if self.path:
            return "Edited" if self.is_changed else "Saved"
        return "Autosaved" if self._autosave and self._kept is self.now else ""

    def touch(self) -> None:
        """Call after every change."""
        if not self.window.is_waiting(self):
            self.window.after(AUTOSAVE_AFTER, self, self._keep_when_idle)

    def _keep_when_idle(self) -> None:
        if self.window.canvas.pointer.button:  # A write in the middle of a drag would be felt.
            self.touch()
        else:
            self.keep()

    def count_as_new(self) -> None:
        """For work that was done before this screen opened, and is in no file."""
        self._kept, self._is_in_no_file = None, True
        self.touch()

    def carry_on_in(self, autosave: Path) -> None:
        """For work that was opened from there. An earlier generation is left as it is."""
        if any(autosave.resolve() == each.path.resolve() for each in autosaves()):
            self._autosave, self._stamp = autosave, stamp_of(autosave)

    def keep(self) -> bool:
        """Autosaves, and says whether the work is now safe."""
        if self._kept is not self.now:
            if self._stamp and self._stamp != stamp_of(self._autosave):  # Another window is carrying it on.
                self._autosave, self._stamp = None, ()
            if self._autosave and (moved := retitled(self._autosave, self.autosave_title)) != self._autosave:
                self.put_away()
                self._autosave, self._stamp = moved, stamp_of(moved)
            try:
                self._autosave = self._autosave or new_autosave(self.autosave_title, self.autosave_suffix)
                write_generation(self._autosave, self._write_autosave)
            except BadInput as error:
                self.window.notify(f"Could not autosave. {error}", theme.BAD)
                return False
            self._kept, self._stamp = self.now, stamp_of(self._autosave)
            write_note(self._autosave, self.progress)
            if self.is_changed or not self.path:
                self.window.session_lock.hold(self._autosave)
        return True

    def put_away(self) -> None:
        """It has been saved or closed on purpose, so a later crash need not offer it."""
        self.window.session_lock.let_go(self._autosave)

    def drop_autosave(self) -> None:
        """For when a file holds all of the work."""
        self.put_away()
        if self._autosave and self._stamp == stamp_of(self._autosave):  # Or another window has it.
            discard(generations(self._autosave))
        self._autosave, self._stamp, self._kept = None, (), self.now

    def save(self, then: Run = lambda: None) -> None:
        if self.path:
            self._save_in(self.path, then)
        else:
            self.save_as(then)

    def save_as(self, then: Run = lambda: None) -> None:
        self._ask_where(self.path.stem if self.path else file_name_for(self.name), then)

    def _ask_where(self, stem: str, then: Run) -> None:
        title, suffixes = f"Save the {self.noun}", self.suffixes
        name = stem + (self.path.suffix if self.path else suffixes[0])
        self.window.show(FileDialog(self.window, title, suffixes, partial(self._save_in, then=then), name))

    def _save_in(self, path: Path, then: Run) -> None:
        if self.save_to(path, then):
            self._tell_saved(path, then)

    def _tell_saved(self, path: Path, then: Run) -> None:
        self.window.add_recent(path)
        self.window.notify(f"Saved as {path.name}")
        self.window.after(0, then, then)  # Once the file dialog has gone.

    def save_to(self, path: Path, once_answered: Run) -> bool:
        """Says whether it was written at once. If its file has changed on disk, it asks instead."""
        if not (self.path and os.path.realpath(path) == os.path.realpath(self.path)):
            self._write(path)
            return True
        return write_or_ask(
            self.window,
            path,
            self.kind,
            self._version,
            write=partial(self._write, path),
            take_theirs=partial(self._take_theirs, path, once_answered),
            save_copy=partial(self._ask_where, f"{path.stem}-mine", once_answered),
            once_kept=partial(self._tell_saved, path, once_answered),
        )

    def _write(self, path: Path) -> None:
        self._write_file(path)
        self.path, self._saved, self._version = path, self.now, last_seen(path).version
        self._is_in_no_file = False
        self.put_away()

    def leave(self, then: Run, always_ask: bool = False) -> None:
        """Asks first about unsaved work, unless it has no name and the library will show its autosave."""
        is_safe = self.keep()
        must_ask = self.path or always_ask or self.window.is_quitting or not is_safe
        if not (must_ask and (self.is_changed or self._is_in_no_file)):
            then()
        elif is_safe and self.window.is_quitting and not self.path:
            text = (
                "It is autosaved, and will be waiting in the library under Carry on. "
                f"To keep it for more than {KEPT_FOR.days} days, save it as a file."
            )
            choices = {"Quit": then, "Save it as a file…": lambda: self.save(then)}
            self.window.show(Message(self.window, "Stop for now?", text, choices))
        else:
            text = (
                f"{self.path.name if self.path else f'This {self.noun}'} has changes that are not saved."
            ) + ("\n\nEither way, its autosave will be in the library, under Carry on." if is_safe else "")
            choices = {"Save": lambda: self.save(then), "Don’t save": then}
            self.window.show(Message(self.window, "Save first?", text, choices))


class OpenDocument(KeptWork[State]):
    """A match, whose autosave has its undo too."""

    autosave_suffix = SUFFIX

    def __init__(self, window: Window, match: Match, form: Format, path: Path | None) -> None:
        self.match, self.form = match, form
        self.noun, self.kind, self.suffixes = form.noun, form.kind, form.suffixes
        super().__init__(window, path)

    @property
    def now(self) -> State:
        return self.match.state

    @property
    def name(self) -> str:
        return self.now.scene.title

    @property
    def progress(self) -> str:
        clock = self.now.clock
        return {"set-up": "in set-up", "play": f"turn {clock.turn}", "over": "finished"}.get(clock.stage, "")

    def worth_keeping(self) -> History:
        """What goes in the autosave."""
        return self.match.history

    def _write_file(self, path: Path) -> None:
        self.form.write(self.match, path)

    def _write_autosave(self, path: Path) -> None:
        save_history(self.worth_keeping(), path)

    def _take_theirs(self, path: Path, then: Run) -> None:
        """It opens in place of this screen, so whatever was to follow does not. Mine is left autosaved."""
        load_match(path)  # One that will not open must leave mine unsaved, as it is.
        self.keep()
        self._saved = self.match.state
        self.window.open_file(path)
