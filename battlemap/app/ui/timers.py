"""Things to be run later, each under a name."""

import time
from collections.abc import Iterator

from battlemap.app.ui.controls import Run


class Timers:
    def __init__(self) -> None:
        self.waiting: dict[object, tuple[float, Run]] = {}

    def after(self, seconds: float, name: object, run: Run = lambda: None) -> None:
        """Runs something later and redraws, in place of anything waiting under that name."""
        self.waiting[name] = time.monotonic() + seconds, run

    def forget(self, name: object) -> None:
        self.waiting.pop(name, None)

    def is_waiting(self, name: object) -> bool:
        return name in self.waiting

    def due(self) -> Iterator[Run]:
        """One at a time, as running one may replace or forget another."""
        for name, (due, run) in list(self.waiting.items()):
            if due <= time.monotonic() and self.waiting.get(name) == (due, run):
                del self.waiting[name]
                yield run
