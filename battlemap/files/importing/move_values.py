"""Reads Move as the games print it."""

import re

from battlemap.model.lengths import LONGEST

_SYMBOLS = (
    dict.fromkeys("▲△", 1) | dict.fromkeys("⬤●○◯⚪⚫", 2) | dict.fromkeys("■□◼⬛", 3) | dict.fromkeys("⬟⬠", 6)
)
"""The inches that Kill Team's shapes stand for."""
_NUMBER = r"(\d+(?:\.\d+)?)"


def is_plain(printed: str) -> bool:
    return re.fullmatch(rf"{_NUMBER} ?(\"|''|″|”|in)?", printed) is not None


def inches_of(printed: str) -> float | None:
    """Dice give their average, a span such as 20-50 its top, and a dash nothing at all."""
    text = re.sub(r"[\"'″”“\s]", "", printed.lower()).replace(",", ".")
    if text in ("-", "–", "—", "n/a"):
        return 0.0
    if found := re.match(r"(?:(\d+)\+)?(\d*)d(\d+)(?:\+(\d+))?", text):
        inches = int(found[1] or 0) + int(found[2] or 1) * (int(found[3]) + 1) / 2 + int(found[4] or 0)
    elif found := re.match(rf"(\d*)x?([{''.join(_SYMBOLS)}])", text):
        inches = int(found[1] or 1) * _SYMBOLS[found[2]]
    elif found := re.match(rf"(?:{_NUMBER}[-–])?{_NUMBER}(cm)?", text):
        inches = round(float(found[2]) / (2.54 if found[3] else 1), 3)
    else:
        return None
    return inches if inches <= LONGEST else None
