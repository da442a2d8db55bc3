"""Sets a Hebrew or Arabic name out for the screen and PDF, which only place letters from left to right."""

import re
import unicodedata
from functools import cache

_LETTER = "[\u05be-\u05f4\u0620-\u065f\u066e-\u06d3]"
_STRETCH = re.compile(rf"{_LETTER}(?:[ \d.,'-]*{_LETTER})*(?: \d+)?")
_LAM, _ALEFS = "\u0644", "\u0622\u0623\u0625\u0627"


def left_to_right(text: str) -> str:
    """Enough for names. A sentence that mixes directions would need Unicode's whole algorithm."""
    return _STRETCH.sub(lambda found: _reversed(found[0]), text)


def _reversed(stretch: str) -> str:
    letters = _joined(re.findall(rf"(\d+|{_LAM}[{_ALEFS}]|.)([\u064b-\u065f]*)", stretch))
    return "".join(reversed(letters))


@cache
def _forms() -> dict[tuple[str, str], str]:
    """Each Arabic letter as it is written at the start, middle or end of a word."""
    forms = {}
    for shaped in map(chr, [*range(0xFB50, 0xFC00), *range(0xFE80, 0xFEFD)]):
        if parts := unicodedata.decomposition(shaped).split():
            forms[unicodedata.normalize("NFKC", shaped), parts[0].strip("<>")] = shaped
    return forms


def _joined(letters: list[tuple[str, str]]) -> list[str]:
    """Takes each letter with its vowel marks."""
    forms, bare = _forms(), ["", *(letter for letter, _ in letters), ""]
    shaped = []
    for (letter, marks), before, after in zip(letters, bare, bare[2:], strict=False):
        joins_back = (before, "initial") in forms and (letter, "final") in forms
        joins_on = (letter, "initial") in forms and (after, "final") in forms
        form = ("medial" if joins_on else "final") if joins_back else "initial" if joins_on else "isolated"
        shaped.append(marks + forms.get((letter, form), letter))
    return shaped
