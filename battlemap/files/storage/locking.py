"""Lets one program at a time read a file, change it and write it back."""

import hashlib
import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from battlemap.files.errors import BadInput

PATIENCE = 60.0
"""In seconds."""


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits for any other program that is changing the file. It may be nested, and the file need not exist.

    The lock lies in the temporary folder, so it works where the user cannot write, and goes once it is free.
    """
    key = hashlib.sha256(os.fsencode(os.path.realpath(path).casefold())).hexdigest()[:20]
    try:
        place = Path(tempfile.gettempdir()) / f"battlemap-{key}.lock"
        lock = FileLock(place, mode=0o666, is_singleton=True)
        held = lock.acquire(PATIENCE)
    except Timeout:
        raise BadInput("is being changed by another battlemap: try again when that is done", path) from None
    except OSError as error:
        raise BadInput(f"cannot be locked: {error}", path) from None
    with held:
        try:
            yield
        finally:
            # On Windows filelock deletes it. Elsewhere it must go while it is still held: filelock tries
            # again if it wins a file that has no name any more, so two can never hold one lock.
            if sys.platform != "win32" and lock.lock_counter == 1:
                with suppress(OSError):
                    place.unlink()
