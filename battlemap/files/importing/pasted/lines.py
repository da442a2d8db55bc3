"""Takes the marks of its journey off a pasted list, and finds the bullets, prices and counts in its lines."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from battlemap.files.importing.wording import plain_digits

LONGEST_LINE = 1000
FIGURE = r"(?:\d{1,3}(?:[,. '’]\d{3})(?!\d)|\d{1,6}(?:[.,]\d\d?(?!\d))?)"
POINTS = r"(?:pts?|points?|punkte?|pkt|puntos|ptos|punti|pontos)\b\.?(?! de d[eé])"
"""Without the “points de détachement”."""

SIZE_IN_TITLE = re.compile(r" ?[(\[](\d{1,3})(?: models?)?[)\]]$", re.I)

_BULLETS = "•●▪■↳‣\u2043∙·►▶➤└├\uf0b7"
_INNER_BULLETS = "◦○▫□⚬"
_BULLET = re.compile(rf"(?:[{_BULLETS}{_INNER_BULLETS}]─* *|[-*.–—o] +|-(?=[^\W_]))+")
_QUOTE = re.compile(r"(?:> ?)+")
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*m|[\u200b\u200e\u200f\u2060\ufeff\ufe0f\u00ad]|\*\*|```(?:[a-z]+$)?|\\(?=[^\w\s])"
)
_IN_BRACKETS = re.compile(
    rf"[(\[](?:[^()\[\]]{{0,30}}?[,;|] ?)??([+-]?) ?({FIGURE}) ?{POINTS}[^()\[\]]*[)\]]", re.I
)
_BARE = re.compile(rf"(?<![\w/])([+]?)({FIGURE})(?: ?/ ?{FIGURE})? ?{POINTS}", re.I)
_WITHOUT_WORD = re.compile(r"[(\[] ?()(\d{2,4}) ?[)\]][ *]*$|^()(\d{2,4}) [-–] (?=\D|\d+x? )")
_COUNT = re.compile(r"(\d{1,4}) ?[x×*] +|(\d{1,4})[x×](?=[A-Z])|(\d{1,3}) (?=[^\W\d])")


class Line(NamedTuple):
    number: int
    text: str
    depth: int
    """Only to be compared with its neighbours'."""
    has_bullet: bool
    follows_gap: bool


class Price(NamedTuple):
    before: str
    points: float
    after: str
    is_extra: bool
    """As in (+15 pts)."""


def lines_of(text: str) -> Iterator[Line]:
    """Those that have any letter or figure."""
    with suppress(UnicodeError):  # UTF-8 that was read as Western European, so that • became â€¢.
        text = text.encode("cp1252").decode() if "â€" in text else text
    follows_gap = True
    for number, raw in enumerate(text.splitlines(), 1):
        line = _UNSEEN.sub("", plain_digits(html.unescape(raw[:LONGEST_LINE])))
        line = re.sub(r"\s", " ", line.expandtabs(4))
        line = line[quote.end() :] if (quote := _QUOTE.match(line)) else line
        words = line.lstrip()
        bullet = found[0] if (found := _BULLET.match(words)) else ""
        inward = (
            len(bullet.split()) - 1 + any(mark in bullet for mark in _INNER_BULLETS + "o") if bullet else 0
        )
        if has_words := any(map(str.isalnum, words)):
            depth = len(line) - len(words) + 2 * inward
            yield Line(number, " ".join(words[len(bullet) :].split()), depth, bool(bullet), follows_gap)
        follows_gap = not has_words


def figure(printed: str) -> float:
    """2,000 and 2.000 and 2 000 are all two thousand."""
    return float(re.sub(r"\D(?=\d{3}$)", "", printed).replace(",", "."))


def priced(text: str, *, needs_word: bool = True) -> Price | None:
    """Split at its first price. Without `needs_word`, a figure in brackets is one too."""
    found = _IN_BRACKETS.search(text)
    bare = _BARE.search(text)
    if bare and not (found and (found.start() < bare.start() or ":" not in text[bare.end() : found.start()])):
        found = bare
    if not (found := found or (None if needs_word else _WITHOUT_WORD.search(text))):
        return None
    sign, amount = found.groups()[-2:] if found[2] is None else found.groups()[:2]
    before, after = text[: found.start()].rstrip(" -–—:,|=([@"), text[found.end() :].lstrip(" -–—:,|·)]")
    if not before:
        before, _, after = after.partition(",")
    return Price(before, figure(amount), after.strip(), bool(sign))


def counted_item(text: str) -> tuple[int | None, str]:
    """`9x Watchman`, `9 Watchmen` and `Watchman x9` are all nine."""
    if found := _COUNT.match(text):
        return int(found[found.lastindex or 0]), text[found.end() :]
    if found := re.search(r" \(?[x×] ?(\d{1,4})\)?$", text):
        return int(found[1]), text[: found.start()]
    return None, text
