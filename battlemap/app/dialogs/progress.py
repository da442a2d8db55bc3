"""Long work, done on another thread behind a progress bar, so that the window stays alive."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Generic, TypeVar

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.model.english import counted

T = TypeVar("T")
Report = Callable[[float], None]
"""The work calls this with its share done. It raises if the user has cancelled."""


def time_left(seconds: float, share: float) -> str:
    """At the pace so far. Nothing while it is too soon to tell."""
    if seconds < 2 or not 0.03 <= share < 1:
        return ""
    left = 5 * math.ceil(seconds * (1 - share) / share / 5)
    return f"About {counted(left, 'second') if left < 90 else counted(round(left / 60), 'minute')} left"


class Progress(Dialog, Generic[T]):
    def __init__(
        self,
        window: Window,
        title: str,
        work: Callable[[Report], T],
        done: Callable[[T], object],
        stages: Sequence[str] = (),
    ) -> None:
        """`stages` names the equal parts of the work, if it has any."""
        super().__init__(window, title)
        self.stages, self._began, self._left = stages, time.monotonic(), ""
        self.done, self.share, self.is_cancelled = done, 0.0, False
        pool = ThreadPoolExecutor(1)
        self.future = pool.submit(work, self._report)
        pool.shutdown(wait=False)
        window.after(0, self, self._check)

    def _report(self, share: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.share, self._left = share, time_left(time.monotonic() - self._began, share)

    def _check(self) -> None:
        if self.is_cancelled:
            return
        if wait([self.future], timeout=0.01).done:
            self.close()
            self.done(self.future.result())
        else:
            self.window.after(0.08, self, self._check)

    def actions(self) -> list[Action]:
        return [Action("Cancel", "escape", self.close)]

    def close(self) -> None:
        self.is_cancelled = True
        super().close()

    def body(self, column: Column) -> None:
        if stages := self.stages:
            stage = stages[min(int(self.share * len(stages)), len(stages) - 1)]
            column.text(f"{stage} · {self._left}" if self._left else stage)
            column.space(6)
        column.progress(self.share)
