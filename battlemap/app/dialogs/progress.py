"""Long work, done on another thread behind a progress bar, so that the window stays alive."""

import math
import time
from collections.abc import Callable, Sequence
from concurrent.futures import wait
from typing import Generic, TypeVar

from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.shell.background_worker import Job, Report, Worker
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.model.english import counted

T = TypeVar("T")


def spell_wait(seconds: float) -> str:
    rounded, minutes = 5 * math.ceil(seconds / 5), round(seconds / 60)
    if rounded < 90:
        return f"about {counted(rounded, 'second')}"
    return f"about {counted(minutes, 'minute') if minutes < 90 else counted(round(minutes / 60), 'hour')}"


def time_left(seconds: float, share: float) -> str:
    """At the pace so far. Nothing while it is too soon to tell."""
    if seconds < 2 or not 0.03 <= share < 1:
        return ""
    return f"{spell_wait(seconds * (1 - share) / share).capitalize()} left"


class Progress(Dialog, Generic[T]):
    def __init__(
        self,
        window: Window,
        title: str,
        work: Callable[[Report], T],
        done: Callable[[T], object],
        stages: Sequence[str] = (),
        worker: Worker | None = None,
    ) -> None:
        """`stages` names the equal parts of the work, if it has any."""
        super().__init__(window, title)
        self.stages, self.done, self.job = stages, done, Job(worker or Worker(), work)
        self._began, self._share, self._left = time.monotonic(), 0.0, ""
        window.after(0, self, self._check)

    def _check(self) -> None:
        if self.job.is_cancelled:
            return
        if (share := self.job.share) != self._share:
            self._share, self._left = share, time_left(time.monotonic() - self._began, share)
        if wait([self.job.future], timeout=0.01).done:
            self.close()
            self.done(self.job.future.result())
        else:
            self.window.after(0.08, self, self._check)

    def actions(self) -> list[Action]:
        return [Action("Cancel", "escape", self.close)]

    def close(self) -> None:
        self.job.cancel()
        super().close()

    def body(self, column: Column) -> None:
        if stages := self.stages:
            stage = stages[min(int(self._share * len(stages)), len(stages) - 1)]
            column.text(f"{stage} · {self._left}" if self._left else stage)
            column.space(6)
        column.progress(self._share)
