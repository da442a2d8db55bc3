"""Keeps a scenario's file up to date with its draft, and the draft with the file."""

import hashlib
from contextlib import suppress
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.changed_file import write_or_ask
from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.file_watch import FileWatch
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.errors import BadInput
from battlemap.files.folders import home
from battlemap.files.storage.change_detection import has_changed
from battlemap.files.storage.reading import LARGEST_FILE, read_bytes, read_text
from battlemap.files.storage.writing import file_name_for, make_folder, write_file

KIND = "scenario"
SAVE_AFTER = 1.0


class DraftFile:
    """The file only ever gets a version with no fault. Whatever it lacks is set aside in the home folder."""

    def __init__(self, window: Window, path: Path) -> None:
        """Raises `BadInput` unless the file is a sound scenario."""
        self.window, self.draft = window, ScenarioDraft(path, read_text(path))
        self._noticed = self._sound = self._saved = self.draft.now.text
        self._line_end = "\r\n" if b"\r\n" in read_bytes(path, LARGEST_FILE) else "\n"
        self._has_set_aside = False
        self.trouble = ""
        """What is wrong with the file on disk."""
        self.watch = FileWatch(window, self._changed_on_disk)
        self.watch.follow(path)

    @property
    def path(self) -> Path:
        return self.draft.path

    @property
    def is_saved(self) -> bool:
        return self.draft.now.text == self._saved

    @property
    def status(self) -> str:
        return (
            "Saved" if self.is_saved else "Not saved" if self.draft.now.fault or self.trouble else "Saving…"
        )

    def stop(self) -> None:
        self.watch.stop()
        self.window.forget(self)

    def notice(self) -> None:
        """Call whenever the draft may have changed."""
        if (now := self.draft.now).text != self._noticed:
            self._noticed, self._sound = now.text, self._sound if now.fault else now.text
            self.window.after(SAVE_AFTER, self, self._save_when_idle)

    def _save_when_idle(self) -> None:
        if self.window.canvas.pointer.button or not self.window.screens[-1].covers_window:
            self.window.after(SAVE_AFTER, self, self._save_when_idle)
        else:
            self.save()

    # What is set aside

    @property
    def _aside(self) -> Path:
        mark = hashlib.sha256(bytes(self.path.resolve())).hexdigest()[:8]
        return home() / "unfinished" / f"{file_name_for(self.path.stem)}.{mark}.yaml"

    def _set_aside(self) -> bool:
        """Says whether the work is safe."""
        if self.is_saved:
            if self._has_set_aside:
                self._discard()
            return True
        try:
            make_folder(self._aside.parent)
            write_file(self._aside, self.draft.now.text)
        except BadInput as error:
            self.window.notify(f"Could not autosave. {error}", theme.BAD)
            return False
        self._has_set_aside = True
        return True

    def _discard(self) -> None:
        self._has_set_aside = False
        with suppress(OSError):
            self._aside.unlink()

    def offer_unfinished(self) -> None:
        try:
            text = read_text(self._aside)
        except BadInput:
            return

        def carry_on() -> None:
            self.draft.take(text)
            self._has_set_aside = True

        words = (
            f"Last time there were changes that could not be saved in {self.path.name}. "
            "Carrying on puts that version in place of the file’s, and Undo takes it back."
        )
        if text != self._saved:
            choices = {"Carry on with them": carry_on, "Throw them away": self._discard}
            self.window.show(Message(self.window, "Unfinished changes", words, choices))

    # Writing

    def keep(self) -> bool:
        """Asks nothing. Says whether the work is safe."""
        self.notice()
        if self._sound != self._saved and not has_changed(self.path, hash(self._saved)):
            self._write()
        return self._set_aside()

    def save(self, then: Run = lambda: None) -> None:
        """If the file has changed on disk, `then` waits for the answer."""
        self.keep()
        self.window.forget(self)
        if self.is_saved or not has_changed(self.path, hash(self._saved)):
            then()
            return

        def answered(answer: Run) -> None:
            answer()
            self._set_aside()
            self.window.after(0, then, then)

        def save_copy() -> None:
            name, accept = f"{self.path.stem}-mine.yaml", lambda path: answered(partial(self._move_to, path))
            self.window.show(FileDialog(self.window, "Carry on in a copy", (".yaml", ".yml"), accept, name))

        write_or_ask(
            self.window,
            self.path,
            KIND,
            hash(self._saved),
            write=partial(answered, self._write),
            take_theirs=partial(answered, self._take_theirs),
            save_copy=save_copy,
        )

    def _write(self) -> None:
        try:
            write_file(self.path, self._sound.replace("\n", self._line_end), KIND)
        except BadInput as error:
            self.trouble = self.watch.spell(error)
        else:
            self._saved, self.trouble = self._sound, ""

    def _move_to(self, path: Path) -> None:
        write_file(path, self._sound, KIND)
        self._discard()
        self.draft.path, self._saved, self.trouble = path, self._sound, ""
        self.watch.follow(path)

    # Reading

    def _take_theirs(self) -> None:
        """As a step that Undo takes back. Raises `BadInput` if it has a fault."""
        text = ScenarioDraft(self.path, read_text(self.path)).now.text
        self.draft.take(text)
        self._noticed = self._sound = self._saved = text
        self.trouble = ""

    def _changed_on_disk(self) -> None:
        if not has_changed(self.path, hash(self._saved)):
            self.trouble = ""
        elif not self.is_saved:
            self._save_when_idle()
        else:
            try:
                self._take_theirs()
            except BadInput as fault:
                self.trouble = f"{self.watch.spell(fault)}\nThis is the file’s last version with no fault"
