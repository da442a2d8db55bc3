"""Shuffles that nobody watches."""

from collections.abc import Sequence
from typing import TypeVar

from battlemap.model.frozen import Side
from battlemap.rules.engine.referee import Referee

T = TypeVar("T")

SHUFFLE = "a secret shuffle"


def shuffled(referee: Referee, items: Sequence[T], what: str, owner: Side | None = None) -> list[T]:
    """It uses only `random()`, the one stream that Python keeps the same from version to version."""
    luck = referee.chance(SHUFFLE, f"{owner or 'referee'}/{what}")
    return sorted(items, key=lambda _: luck.random())
