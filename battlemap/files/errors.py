"""The error that bad input raises."""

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
