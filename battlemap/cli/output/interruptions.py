"""Lets a command keep its work when nobody is reading its output, or it is told to stop."""

import io
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

from battlemap.files.errors import BadInput


class _Output:
    """A stream that notes its first failure, and takes no more text after it."""

    def __init__(self, stream: TextIO | None) -> None:
        # One that was closed from the start is None, and a file opened for reading fails as it should.
        self._stream = stream or open(os.devnull, encoding="utf-8")  # noqa: PTH123, SIM115
        self.fault = ""
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows, or an ASCII locale, cannot carry a ″.
            stream.reconfigure(encoding="utf-8", errors="replace")

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        if not isinstance(text, str):  # Which is how typer tells a stream of text from one of bytes.
            raise TypeError("write() takes text")
        if text:
            self._attempt(lambda: self._stream.write(text))
        return len(text)

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, run: Callable[[], object]) -> None:
        try:
            if not self.fault:
                run()
        except OSError as error:
            self.fault = error.strerror or "it is closed"

    def finish(self) -> None:
        self.flush()
        if self.fault:
            with suppress(OSError):  # Or Python would try its unwritten text again, as it exits.
                self._stream.close()


@contextmanager
def tolerant_errors() -> Iterator[None]:
    errors: Any = _Output(sys.stderr)
    try:
        with redirect_stderr(errors):
            yield
    finally:
        errors.finish()


@contextmanager
def tolerant_output() -> Iterator[None]:
    """The command runs to its end whatever becomes of standard output, and a failure is told then."""
    output: Any = _Output(sys.stdout)
    try:
        with redirect_stdout(output):
            yield
    except SystemExit:  # Which is how typer ends every command.
        output.flush()
        if output.fault:
            raise BadInput(f"standard output could not be written: {output.fault}") from None
        raise
    finally:
        output.finish()


@contextmanager
def sigterm_as_ctrl_c() -> Iterator[None]:
    """The exit status still says that it was terminated."""

    def interrupt(*_: object) -> None:
        signal.signal(signal.SIGTERM, signal.SIG_IGN)  # `timeout` sends two, and the work is yet to be kept.
        raise KeyboardInterrupt

    before = signal.signal(signal.SIGTERM, interrupt)
    try:
        yield
    finally:
        if signal.signal(signal.SIGTERM, before or signal.SIG_DFL) is not interrupt:
            sys.exit(128 + signal.SIGTERM)
