"""The error that bad input raises, and the refusal of input that is past a limit."""

import re
from pathlib import Path

LONGEST_CAUSE = 1000


def _legible(text: str) -> str:
    """Spells out what would drive a terminal, or stop the window from drawing the message."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]", lambda found: ascii(found[0])[1:-1], text)


class BadInput(Exception):
    """A file or argument that cannot be used. Its message gives the user the file, the line and the cause."""

    def __init__(self, cause: str, path: Path | None = None, line: int | None = None) -> None:
        if len(cause) > LONGEST_CAUSE:  # It quotes the file, and its advice comes last.
            cause = f"{cause[: LONGEST_CAUSE // 2]}…{cause[-LONGEST_CAUSE // 2 :]}"
        self.cause, self.path, self.line = _legible(cause), path, line
        place = f"{path}, line {line}" if line else path
        super().__init__(_legible(f"{place}: {cause}" if path else cause))


class Unopenable(BadInput):
    """A file that is not there, or may not be read: nothing is known of what it holds."""


def check_limit(count: int, limit: int, things: str, path: Path, opening: str = "has") -> None:
    if count > limit:
        raise BadInput(f"{opening} more than the limit of {limit:,} {things}", path)


def check_total(total: int, limit: int, things: str, path: Path, opening: str = "has") -> None:
    """For things that have all been counted, so that the refusal can say how many there are."""
    if total > limit:
        raise BadInput(f"{opening} {total:,} {things}, and the limit is {limit:,}", path)


def check_size(size: int, limit: int, path: Path, what_for: str = "", opening: str = "is larger") -> None:
    if size > limit:
        raise BadInput(f"{opening} than the limit of {limit // 1_000_000} MB {what_for}".rstrip(), path)
