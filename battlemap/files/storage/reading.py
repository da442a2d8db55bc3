"""Reads a file's bytes, and turns them into text."""

import math
import re
from pathlib import Path
from typing import NamedTuple

from charset_normalizer import from_bytes

from battlemap.files.errors import BadInput, Unopenable, check_size

LARGEST_FILE = 20_000_000
PICTURE_SUFFIXES = (
    ".jpg",
    ".jpeg",
    ".jfif",
    ".png",
    ".webp",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".heic",
    ".heif",
)
WESTERN = "cp1252"
_ENCODINGS = {"utf_8": 0, "utf_16": 0, "utf_32": 0, WESTERN: 1, "utf_16_le": 2, "utf_16_be": 2}
"""With their ranks. By the look of its letters alone, a short file in UTF-8 can pass for the others."""


class Decoded(NamedTuple):
    text: str
    encoding: str


def read_text(path: Path) -> str:
    """The text, in whichever encoding an editor saved it."""
    if (found := decoded(read_bytes(path, LARGEST_FILE))) is None:
        refuse_picture(path)
        raise BadInput("is not a text file, or is in an unusual encoding: save it as UTF-8", path)
    return found.text


def refuse_picture(path: Path) -> None:
    if path.suffix.lower() in PICTURE_SUFFIXES:
        raise BadInput("is a picture: to trace a table from it, open it with `battlemap edit`", path)


def read_bytes(path: Path, largest: int) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise Unopenable("is a folder, not a file" if path.is_dir() else "is not a plain file", path)
        with path.open("rb") as file:
            raw = file.read(min(largest, path.stat().st_size) + 1)
    except FileNotFoundError:
        raise Unopenable("there is no such file", path) from None
    except (OSError, ValueError) as error:
        raise Unopenable(f"cannot be read: {getattr(error, 'strerror', error)}", path) from None
    check_size(len(raw), largest, path)
    return raw


def decoded(raw: bytes) -> Decoded | None:
    """None unless it is text in Unicode or Windows-1252."""
    matches = from_bytes(raw, cp_isolation=[*_ENCODINGS], threshold=math.inf, preemptive_behaviour=False)
    for match in sorted(matches, key=lambda each: _ENCODINGS[each.encoding]):
        # Any bytes at all can be read as UTF-16, but then they make no word of ASCII.
        if "\0" not in (text := str(match)) and (
            _ENCODINGS[match.encoding] < 2 or re.search("[ -~]{2}", text)
        ):
            return Decoded(plain_lines(text), match.encoding)
    return None


def plain_lines(text: str) -> str:
    """Without the line ends and the marks that differ from system to system."""
    return re.sub(r"\r\n?", "\n", text).removeprefix("\ufeff").rstrip("\x1a")
