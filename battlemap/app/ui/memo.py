"""Keeps one answer for as long as its question stays the same."""

from collections.abc import Callable
from typing import Generic, TypeVar

T = TypeVar("T")


class Memo(Generic[T]):
    """Unlike `functools.cache` it needs no hash, and keys that hold the same objects compare at once."""

    def __init__(self) -> None:
        self._kept: tuple[object, T] | None = None

    def get(self, key: object, work_out: Callable[[], T]) -> T:
        if self._kept is None or self._kept[0] != key:
            self._kept = key, work_out()
        return self._kept[1]
