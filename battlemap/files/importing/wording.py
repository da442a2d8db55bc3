"""Tidies the names and figures that other programs hold, and words the notes about them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from battlemap.model.frozen import FULL_WIDTH

LONGEST_NAME = 110
"""Short of the limit on a name, so that a number can follow."""
_MOST_LISTED = 12
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")


def tidy_name(text: str) -> str:
    """On one line, and without the control characters that no name may hold."""
    text = unicodedata.normalize("NFC", _COLOUR_CODE.sub("", text[:1000]))  # This can lengthen it.
    name = " ".join("".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in text).split())
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"


@lru_cache(maxsize=4096)
def spelt(heading: str) -> str:
    """Without its letter case, accents, punctuation and anything in brackets."""
    plain = unicodedata.normalize("NFKD", re.sub(r"[(\[].*?[)\]]", "", heading[:200]).casefold())
    return "".join(letter for letter in plain if letter.isalnum()) or heading.strip()


def remark(opening: str, items: Iterable[str]) -> list[str]:
    """One note that lists the items, or no note if there are none."""
    listed = list(dict.fromkeys(items))
    if len(listed) > 5 * _MOST_LISTED:
        listed[_MOST_LISTED:] = [f"and {len(listed) - _MOST_LISTED} more"]
    return [f"{opening}: {'; '.join(listed)}."] if listed else []


def plain_digits(text: str) -> str:
    """Without the full-width figures, signs and letters that East Asian keyboards type."""
    return text.translate(FULL_WIDTH)
