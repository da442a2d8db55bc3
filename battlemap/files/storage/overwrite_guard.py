"""Which files may be written over: one of the same kind, and never an input."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from battlemap.files.errors import BadInput, Unopenable
from battlemap.files.storage.change_detection import last_seen, note_seen, version_of
from battlemap.files.storage.documents import VERSIONS, read_document
from battlemap.model.english import with_article

_BEGINNINGS = {
    "PNG picture": rb"\x89PNG",
    "PDF": rb"%PDF-",
    "SVG drawing": rb"\s*(?:<[?!][^>]*>\s*)*<svg",
    "web page": rb'(?s)<!doctype html>.{0,200}<meta name="generator" content="battlemap">',
    "Universal VTT map": rb'\{\s*"format": 0\.3,\s*"software": "battlemap"',
    "schema": rb'\{\s*"\$schema": "https?://json-schema\.org/',
    "force’s spreadsheet": rb"(?i)(?![{<#])(?=.*\bname\b)(?=.*\b(?:cost|points)\b)(?=.*[,;\t])",
}
"""The kinds that we write and that have no `format` line."""
_FORMAT_LINE = rb"""(?im)^[{ ]*["']?format["']?\s*:\s*["']?battlemap-([a-z]+)"""


def refuse_to_overwrite(output: Path, inputs: Iterable[Path | None] = (), kind: str = "") -> None:
    """`write_file` checks the kind for itself. Ask before slow work too, so that a refusal comes at once."""
    if not os.path.isfile(output):
        return
    if any(output.samefile(path) for path in inputs if path and os.path.exists(path)):
        raise BadInput("is also an input: choose another name for the output", output)
    if kind and (found := _other_than(kind, output)):
        raise BadInput(f"{found}, so no {kind} is written over it: choose another name", output)


def allow_replacing(path: Path, kind: str) -> None:
    """Lets the file as it now is be replaced, even if damaged or not ours, unless it is of another kind."""
    with suppress(Unopenable):
        if os.path.isfile(path) and apparent_kind(path) in ("", kind):
            note_seen(path, version_of(path), kind)


def _other_than(kind: str, path: Path) -> str:
    """What is to be said of a file that is not of that kind."""
    if not _start_of(path).strip():
        return ""
    apparent, seen = apparent_kind(path), last_seen(path)
    if apparent and apparent != kind:
        return f"is an {apparent}" if apparent.startswith("SVG") else f"is {with_article(apparent)}"
    if kind in _BEGINNINGS:
        return "" if apparent else "is not a file that battlemap made"
    if seen.kind == kind and seen.version == version_of(path):  # Which spares every autosave a parse.
        return ""
    try:
        found = read_document(path).kind
    except BadInput as fault:
        return f"cannot be opened (it {fault.cause})" if apparent else "is not a file that battlemap made"
    return "" if found == kind else f"is {with_article(found)}"


def apparent_kind(path: Path) -> str:
    """By its beginning alone, so a damaged file has one too."""
    start = _start_of(path)
    if (stated := re.search(_FORMAT_LINE, start)) and stated[1].decode().lower() in VERSIONS:
        return stated[1].decode().lower()
    return next((kind for kind, beginning in _BEGINNINGS.items() if re.match(beginning, start)), "")


def _start_of(path: Path) -> bytes:
    """Without the byte-order mark and the zeros of UTF-16."""
    try:
        with path.open("rb") as file:
            start = file.read(8192)
    except OSError as error:
        # This is all that Windows says of a spreadsheet that Excel has open.
        advice = ". If it is open in another program, close it" if isinstance(error, PermissionError) else ""
        raise Unopenable(f"cannot be written: {error.strerror}{advice}", path) from None
    return start.lstrip(b"\xef\xbb\xbf\xff\xfe").replace(b"\0", b"") or start
