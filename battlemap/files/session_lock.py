"""Tells a window that crashed from one that was closed, or that is still open beside this one.

A window lists the autosaves of its open work in a file, holds a lock beside it, and deletes both when it
closes. The system frees the lock however the program ends, so a list with no lock was left by a crash.
"""

import os
import secrets
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from battlemap.files.autosaves import Autosave, autosave_folder, autosaves


class SessionLock:
    def __init__(self) -> None:
        self.open_work: list[Path] = []
        """The autosaves of whatever is open and in no other file, the latest last."""
        self._list = autosave_folder() / f".{secrets.token_hex(6)}.open"
        self._lock = FileLock(self._list.with_suffix(".lock"), blocking=False)

    def hold(self, autosave: Path) -> None:
        self._record([*(path for path in self.open_work if path != autosave), autosave])

    def let_go(self, autosave: Path | None) -> None:
        self._record([path for path in self.open_work if path != autosave])

    def end(self) -> None:
        with suppress(OSError):
            self._list.unlink()
        self._lock.release()
        with suppress(OSError):
            self._list.with_suffix(".lock").unlink()

    def _record(self, open_work: list[Path]) -> None:
        before, self.open_work = self.open_work, open_work
        if set(before) == set(open_work):
            return
        with suppress(OSError):  # The library offers the autosaves all the same.
            if not self._lock.is_locked:
                self._lock.acquire()
            self._list.write_bytes(b"\n".join(os.fsencode(path.name) for path in open_work))


def left_by_crashes() -> list[Autosave]:
    """What was open in any window that did not close properly. Each is reported once."""
    names: set[str] = set()
    for left in autosave_folder().glob(".*.open"):
        with suppress(OSError):  # A lock that is held raises one.
            with FileLock(left.with_suffix(".lock"), blocking=False):
                listed = left.read_bytes().splitlines()
                left.unlink()
            names.update(map(os.fsdecode, listed))
            left.with_suffix(".lock").unlink()
    return [autosave for autosave in autosaves() if autosave.path.name in names]
