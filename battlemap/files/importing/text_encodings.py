"""Text that is not Unicode, whose encoding only its owner can tell, by seeing how the names read."""

import re
from contextlib import suppress
from pathlib import Path

from battlemap.files.errors import BadInput
from battlemap.files.importing.wording import tidy_name
from battlemap.files.storage.reading import WESTERN, decoded, plain_lines, refuse_picture

ENCODINGS = {
    WESTERN: "Western European",
    "mac-roman": "Mac Roman",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1257": "Baltic",
    "cp932": "Japanese (Shift-JIS)",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
}
"""Those in which spreadsheet programs save a CSV."""
_ADVICE = "save it as UTF-8, or give --encoding, such as mac-roman, cp1250, cp1251 or shift-jis"
_MOST_NAMES = 6


class UnknownEncoding(BadInput):
    def __init__(self, raw: bytes, path: Path) -> None:
        super().__init__(f"is neither Unicode nor Western European: {_ADVICE}", path)
        self.raw = raw

    def readings(self) -> dict[str, str]:
        """For each encoding that the bytes allow, the first few names on which it makes a difference."""
        readings = {}
        for encoding in ENCODINGS:
            with suppress(UnicodeDecodeError):
                cells = re.split(r'[,;|"<>\t\r\n]', self.raw.decode(encoding))
                names = [*dict.fromkeys(cell for cell in cells if not cell.isascii())][:_MOST_NAMES]
                readings[encoding] = ", ".join(map(tidy_name, names))
        return readings


def text_of(raw: bytes, path: Path, encoding: str, *, may_guess: bool) -> tuple[str, list[str]]:
    """With a note, if the encoding is a guess."""
    if encoding:
        return _named(raw, path, encoding), []
    found = decoded(raw)
    if found and found.encoding != WESTERN:
        return found.text, []
    if found and may_guess:
        return found.text, [
            f"It is not Unicode, so it is read as Western European. If names look wrong, {_ADVICE}."
        ]
    refuse_picture(path)
    if (place := raw.find(b"\0")) >= 0:
        raise BadInput(
            "is not a text file, as it holds a NUL character", path, raw.count(b"\n", 0, place) + 1
        )
    raise UnknownEncoding(raw, path)


def _named(raw: bytes, path: Path, encoding: str) -> str:
    try:
        text = raw.decode(encoding)
        text.encode()  # Some codecs, such as UTF-7, can give half of a letter.
    except LookupError:
        raise BadInput(f"“{encoding}” is not an encoding: try one such as cp1251 or shift-jis") from None
    except ValueError:
        text = "\0"
    if "\0" in text:
        raise BadInput(f"is not written in {encoding}: give another --encoding", path)
    return plain_lines(text)
