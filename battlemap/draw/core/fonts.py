"""Which font draws a letter: our own typeface, or else one that this machine has."""

import os
import struct
import unicodedata
from functools import cache
from pathlib import Path

from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

from battlemap.files.folders import ASSETS

FONT_FAMILY = "Noto Sans"
FONT_FILES = {False: ASSETS / "fonts" / "NotoSans-Regular.ttf", True: ASSETS / "fonts" / "NotoSans-Bold.ttf"}
"""By whether it is bold."""

SYSTEM_FOLDERS = [
    "~/.local/share/fonts",
    "~/.fonts",
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/Library/Fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "%WINDIR%/Fonts",
]
# Reading every font on a machine would take many seconds, so only those known for their range are tried.
_LINUX = ["dejavusans", "droidsansfallbackfull", "wqy-microhei", "wqy-zenhei", "nanumgothic", "freesans"]
_MACOS = ["arial unicode", "applegothic"]
_WINDOWS = ["arial", "msyh", "yugothr", "msgothic", "malgun", "leelawui", "seguisym"]

_borrowed: dict[str, Path | None] = {}


@cache
def widths_in(font: Path) -> dict[str, float]:
    """Of each letter, in ems. A font that a PDF cannot embed has none, so that all back ends agree."""
    try:
        widths = TTFontFile(str(font)).charWidths
    except (TTFError, OSError, LookupError, ValueError, struct.error):
        return {}
    return {chr(code): width / 1000 for code, width in widths.items() if code <= 0xFFFF}


@cache
def _installed() -> dict[str, Path]:
    folders = (Path(os.path.expandvars(os.path.expanduser(each))) for each in SYSTEM_FOLDERS)
    fonts = (font for folder in folders for font in sorted(folder.rglob("*.[tT][tT][fFcC]")))
    return {font.stem.lower(): font for font in fonts}


def borrowed_font(letter: str) -> Path | None:
    """A font of this machine's that has a letter which ours lacks."""
    if letter not in _borrowed:
        script = unicodedata.name(letter, "").partition(" ")[0].lower()
        names = [f"notosans{script}-regular", *_LINUX, *_MACOS, *_WINDOWS] if letter <= "\uffff" else []
        fonts = (font for name in names if (font := _installed().get(name)))
        _borrowed[letter] = next((font for font in fonts if letter in widths_in(font)), None)
    return _borrowed[letter]


def letters_not_found() -> list[str]:
    """All that have been asked for so far, and that no font has."""
    return [letter for letter, font in list(_borrowed.items()) if font is None]
