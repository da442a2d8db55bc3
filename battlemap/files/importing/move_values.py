"""Reads Move as the games print it."""

import re
from collections.abc import Iterator

from battlemap.files.importing.model_counts import Heads
from battlemap.files.importing.roster_tree import MOVE, Profile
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


def _tracked(rows: list[Profile]) -> Iterator[str]:
    """A damage table names its Move column either properly or in a row of its own."""
    columns = {(row.type, c.name) for row in rows for c in row.characteristics if MOVE.fullmatch(c.value)}
    for row in rows:
        yield from (
            c.value for c in row.characteristics if MOVE.fullmatch(c.name) or (row.type, c.name) in columns
        )


def move_of(heads: Heads) -> tuple[str, float | None]:
    """As printed, and in inches. Where a damage table gives it, the model is unhurt."""
    printed = (heads.body and heads.body.move) or ""
    if (inches := inches_of(printed)) is not None:
        return printed, inches
    for holder in filter(None, [heads.selection, heads.holder]):
        rows = _tracked(holder.tracks)
        if speeds := [speed for speed in map(inches_of, rows) if speed is not None]:
            return printed or "*", max(speeds)
    return printed, None
