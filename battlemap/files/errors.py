"""The error that bad input raises."""

from pathlib import Path


class BadInput(Exception):
    """A file or argument that cannot be used. Its message gives the user the file, the line and the cause."""

    def __init__(self, cause: str, path: Path | None = None, line: int | None = None) -> None:
        self.cause, self.path, self.line = cause, path, line
        place = f"{path}, line {line}" if line else path
        super().__init__(f"{place}: {cause}" if path else cause)


class Unopenable(BadInput):
    """A file that is not there, or may not be read: nothing is known of what it holds."""
