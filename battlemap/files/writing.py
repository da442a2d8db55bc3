"""Writes a file whole or not at all."""

import os
import re
import secrets
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from battlemap.files.errors import BadInput


def write_file(path: Path, content: bytes | str) -> None:
    """Replaces the file in one step, so that a crash or a full disk leaves the old one whole."""
    draft = None
    try:
        target = path.resolve()  # Through a link, so that the link survives.
        if target.is_dir():
            raise BadInput("is a folder: give a file's name", path)
        if not target.parent.is_dir():
            raise BadInput(f"cannot be written: there is no folder {path.parent}", path)
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise BadInput("cannot be written: it is read-only or not a plain file", path)
        draft = target.with_name(f".{secrets.token_hex(6)}.part")
        with draft.open("xb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # There may be no old file, and a memory stick keeps no permissions.
            shutil.copymode(target, draft)
        draft.replace(target)
        _settle(target.parent)
    except (OSError, RuntimeError, ValueError) as error:  # Links in a loop raise the second.
        raise BadInput(f"cannot be written: {getattr(error, 'strerror', error)}", path) from None
    finally:
        if draft:
            with suppress(OSError):
                draft.unlink()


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


def refuse_to_overwrite(output: Path, inputs: Iterable[Path | None]) -> None:
    # Unlike `Path.exists`, this takes a name too long for the file system in its stride.
    present = [path for path in inputs if path and os.path.exists(path)]  # noqa: PTH110
    if os.path.exists(output) and any(map(output.samefile, present)):  # noqa: PTH110
        raise BadInput("is also an input: choose another name for the output", output)


def file_name_for(title: str) -> str:
    """A title as a file's stem that is safe on every system."""
    stem = re.sub(r"\W+", "-", title.lower()).strip("-")[:60] or "table"
    return f"{stem}-table" if re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", stem) else stem
