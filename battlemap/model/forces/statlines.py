"""The stats of a model or a weapon in somebody's own game, kept as they were typed: 4, 3+, 6″ or d3."""

import re
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, Field

from battlemap.model.dice import Dice
from battlemap.model.frozen import FULL_WIDTH, Name, as_key

MOST_STATS = 40
LARGEST = 10_000
CLOSE_COMBAT = ("melee", "mêlée", "close", "close combat", "cc")
"""What army lists write for a range of 0."""

Typed = int | float | str
StatValue = float | Dice


class _Stats(dict[str, Typed]):
    """Profiles and weapons are hashed, and never change."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


def _respelt(typed: Any) -> Any:
    if not isinstance(typed, dict):
        return typed
    stats: dict[str, Any] = {}
    for name, value in typed.items():
        if (key := as_key(str(name))) in stats:
            raise ValueError(f"gives {key} twice")
        if isinstance(value, dict | list):
            raise ValueError(f"{key} should be one value, such as 4, 3+ or d6")
        if value is not None:
            stats[key] = value
    return stats


Statline = Annotated[
    dict[Name, int | float | Name],
    Field(max_length=MOST_STATS),
    BeforeValidator(_respelt),
    AfterValidator(_Stats),
]
NO_STATS = _Stats()


def as_typed(text: str) -> Typed:
    """A whole number is stored as one."""
    return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else text


def spell_stat(typed: Typed | None) -> str:
    return "" if typed is None else f"{typed:g}" if isinstance(typed, float) else str(typed)


def stat_label(name: str) -> str:
    """As a heading: SV, or Feel no pain."""
    is_short = all(len(part) <= 2 for part in name.split("/"))
    return name.upper() if is_short else name.replace("_", " ").capitalize()


@lru_cache(maxsize=1024)
def stat_value(typed: Typed) -> StatValue | None:
    """None for a dash, which is how army lists write a stat that a model lacks. Words are a `ValueError`."""
    text = re.sub("[−–—]", "-", str(typed).translate(FULL_WIDTH).strip().lower())
    if text in ("", "-", "n/a", "none"):
        return None
    if text in (*CLOSE_COMBAT, "no", "yes"):
        return float(text == "yes")
    text = re.sub(r"""(?<=[0-9+]) ?(["″”“]|''|’’|in|inch|inches)$""", "", text)
    if number := re.fullmatch(r"([+-]?[0-9]+(?:\.[0-9]+)?) ?\+{0,2}", text):
        if abs(float(number[1])) > LARGEST:
            raise ValueError(f"“{typed}” is too large: the limit is {LARGEST:,}")
        return float(number[1])
    try:
        return Dice.parse(text)
    except ValueError:
        raise ValueError(f"“{typed}” is not a number such as 4 or 3+, nor dice such as d6") from None
