"""Saving to a file that another program may have changed since it was read."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.file_chooser import FileDialog
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Run
from battlemap.files.storage.change_detection import Version, has_changed, last_seen, version_of
from battlemap.files.storage.locking import locked
from battlemap.files.storage.overwrite_guard import allow_replacing


def write_or_ask(
    window: Window,
    path: Path,
    kind: str,
    since: Version,
    *,
    write: Run,
    take_theirs: Run,
    save_copy: Run,
    once_kept: Run = lambda: None,
) -> bool:
    """Says whether it was written at once. If it was not, `once_kept` follows a choice to keep mine."""
    with locked(path):
        if not has_changed(path, since):
            write()
            return True

    def keep_mine() -> None:
        allow_replacing(path, kind)
        write()
        once_kept()

    text = (
        f"{path.name} has been changed by another program or window since it was read here.\n\n"
        "“Keep mine” writes over that change, and “Take theirs” puts it in place of yours. "
        "A copy keeps both."
    )
    # Enter presses the first, which loses nothing.
    choices = {"Save a copy…": save_copy, "Keep mine": keep_mine, "Take theirs": take_theirs}
    window.show(Message(window, "The file has changed on disk", text, choices))
    return False


def ask_where_and_save(
    window: Window,
    kind: str,
    name: str,
    write: Callable[[Path], object],
    reopen: Callable[[Path], object],
) -> None:
    """For what a dialog holds, which has no one file: it asks about any that this program has read."""

    def write_and_tell(path: Path) -> None:
        write(path)
        window.notify(f"Saved as {path.name}")

    def save(path: Path) -> None:
        seen = last_seen(path)
        write_or_ask(
            window,
            path,
            kind,
            seen.version if seen.kind == kind else version_of(path),
            write=partial(write_and_tell, path),
            take_theirs=partial(reopen, path),
            save_copy=partial(
                ask_where_and_save, window, kind, f"{path.stem}-mine{path.suffix}", write, reopen
            ),
        )

    suffixes = (".csv",) if name.endswith(".csv") else (".yaml", ".yml")
    window.show(FileDialog(window, f"Save the {kind}", suffixes, save, name))
