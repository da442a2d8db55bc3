"""The one way to write a file: whole or not at all, and only over another of its kind."""

import os
import re
import secrets
import shutil
from collections.abc import Container, Iterator, Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import Any

from battlemap.files.errors import BadInput
from battlemap.files.storage.change_detection import note_seen
from battlemap.files.storage.documents import as_yaml
from battlemap.files.storage.overwrite_guard import refuse_to_overwrite

_IN_USE = {5, 32, 33, 1224}
"""Windows' codes for a file that is open elsewhere: access denied, sharing, lock, and mapped section."""


def write_file(path: Path, content: bytes | str, kind: str = "") -> None:
    """Replaces the file in one step, so that a crash or a full disk leaves the old one whole.

    `kind` is left out only for a file in the home folder whose name no user chooses.
    """
    draft = None
    try:
        target = path.resolve()  # Through a link, so that the link survives.
        if target.is_dir():
            raise BadInput("is a folder: give a file's name", path)
        if not target.parent.is_dir():
            raise BadInput(f"cannot be written: there is no folder {path.parent}", path)
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise BadInput("cannot be written: it is read-only or not a plain file", path)
        refuse_to_overwrite(path, kind=kind)
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and a memory stick keeps no permissions.
            shutil.copymode(target, draft)
        _swap(draft, target, path)
        note_seen(path, hash(content) if isinstance(content, str) else None, kind)
        _settle(target.parent)
    except (OSError, RuntimeError, ValueError) as error:  # Links in a loop raise the second.
        raise BadInput(f"cannot be written: {getattr(error, 'strerror', error)}", path) from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


def write_document(path: Path | str, kind: str, data: Mapping[str, Any]) -> None:
    write_file(Path(path), as_yaml(kind, data), kind)


def _swap(draft: Path, target: Path, path: Path) -> None:
    try:
        draft.replace(target)
    except OSError as error:
        if getattr(error, "winerror", None) in _IN_USE:
            cause = "cannot be written while it is open in another program: close it there, and try again"
            raise BadInput(cause, path) from None
        raise


def _settle(folder: Path) -> None:
    """Makes a renaming outlast a power cut, on the systems that let a folder be flushed."""
    with suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot be made a folder: {error.strerror}", folder) from None


def file_name_for(title: str) -> str:
    """A title as a file's stem that is safe on every system."""
    stem = re.sub(r"\W+", "-", re.sub("['’]", "", title.lower())).strip("-")[:60] or "table"
    return f"{stem}-table" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem) else stem


def numbered(stem: str, form: str = "{}-{}") -> Iterator[str]:
    """Names to try in turn until one is free: depot, depot-2, depot-3."""
    return chain([stem], (form.format(stem, number) for number in count(2)))


def unused_path(folder: Path, stem: str, suffix: str, taken: Container[str] = ()) -> Path:
    paths = (folder / f"{name}{suffix}" for name in numbered(stem) if name not in taken)
    return next(path for path in paths if not os.path.lexists(path))
