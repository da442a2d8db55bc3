"""Tells a window that crashed from one that was closed, or that is still open beside this one.

A window lists the autosaves of its open work in a file that it holds locked, and deletes the list when it
closes. The system frees the lock however the program ends, so a list with no lock was left by a crash.
"""

import os
import secrets
import sys
from contextlib import suppress
from pathlib import Path

from battlemap.files.autosaves import Autosave, autosave_folder, autosaves


class Sitting:
    def __init__(self) -> None:
        self.open_work: list[Path] = []
        """The autosaves of whatever is open and in no other file, the latest last."""
        self._list = autosave_folder() / f".{secrets.token_hex(6)}.open"
        self._handle: int | None = None

    def hold(self, autosave: Path) -> None:
        self._record([*(path for path in self.open_work if path != autosave), autosave])

    def let_go(self, autosave: Path | None) -> None:
        self._record([path for path in self.open_work if path != autosave])

    def end(self) -> None:
        if self._handle is not None:
            os.close(self._handle)
            self._handle = None
        with suppress(OSError):
            self._list.unlink()

    def _record(self, open_work: list[Path]) -> None:
        before, self.open_work = self.open_work, open_work
        if set(before) == set(open_work):
            return
        with suppress(OSError):  # The library offers the autosaves all the same.
            if self._handle is None:
                self._handle = os.open(self._list, os.O_RDWR | os.O_CREAT, 0o600)
                _lock(self._handle)
            self._list.write_bytes(b"\n".join(os.fsencode(path.name) for path in open_work))


def _lock(handle: int) -> None:
    """Raises `OSError` if another has the lock. Windows needs none: it will not delete an open file."""
    if sys.platform != "win32":
        import fcntl

        fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)


def left_by_crashes() -> list[Autosave]:
    """What was open in any window that did not close properly. Each is reported once."""
    names: set[str] = set()
    for left in autosave_folder().glob(".*.open"):
        with suppress(OSError):
            with left.open("rb") as file:
                _lock(file.fileno())
                listed = file.read().splitlines()
            left.unlink()
            names.update(map(os.fsdecode, listed))
    return [autosave for autosave in autosaves() if autosave.path.name in names]
