"""The slow parts of a drag, such as its route and its shading, which take turns so that no frame is long."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from battlemap.geometry.steps import Steps, finished

T = TypeVar("T")

BUDGET = 0.004
"""Seconds. Every frame does the most urgent chore, and any others that would be over by then."""
MOST_BEHIND = 3
"""Frames. A chore that has waited so long is done, however busy the frame."""
SPARE = 0.0055
"""Seconds. Unhurried work goes on until a frame has spent this long on it and on chores."""


class Chores:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock, self._began = clock, clock()
        self._slack: dict[str, int] = {}
        """For how many more frames each could be put off when this one began, the most urgent first."""
        self._put_off: dict[str, int] = {}
        self._took: dict[str, float] = {}
        self._spent: list[float] = []
        self._painting, self._busy_frames = 0.0, 0
        self.unhurried: dict[object, Steps[object]] = {}
        """Work that is done a few steps at a time, in order, each under any name."""

    def begin_frame(self) -> None:
        """One that was not asked for in the last frame is no longer wanted."""
        self._slack = dict(sorted(self._put_off.items(), key=lambda entry: entry[1]))
        self._put_off, self._spent, self._painting, self._began = {}, [], 0.0, self._clock()

    def do(self, name: str, work: Callable[[], object], patience: int = MOST_BEHIND) -> bool:
        """Says whether it was done. If not, ask again in the next frame."""
        began = self._clock()
        if name in self._put_off or not self._has_room_for(name, began - self._began):
            self._put_off[name] = self._slack.get(name, patience) - 1
            return False
        work()
        self._slack.pop(name, None)
        self._took[name] = self._clock() - began
        self._spent.append(self._took[name])
        return True

    @contextmanager
    def painting(self) -> Iterator[None]:
        """Round the painting of what a chore has found, which leaves its frame that much less to spare."""
        began = self._clock()
        yield
        self._painting += self._clock() - began

    def _has_room_for(self, name: str, elapsed: float) -> bool:
        first = next(iter(self._slack), name)
        if self._slack.get(name, 1) <= 0 or (first == name and not self._spent):
            return True
        return elapsed + sum(self._took.get(each, 0.0) for each in {first, name}) < BUDGET

    def use_spare_time(self, is_idle: bool) -> bool:
        """Ends a frame with some unhurried work, and says whether any was finished."""
        count, began = len(self.unhurried), self._clock()
        room = 2 * SPARE if is_idle else SPARE - sum(self._spent) - self._painting
        self._busy_frames = self._busy_frames + 1 if count and room <= 0 else 0
        if self._busy_frames > MOST_BEHIND * (2 if self._painting > SPARE / 2 else 1):
            room, self._busy_frames = SPARE, 0
        while self.unhurried and self._clock() - began < room:
            name, steps = next(iter(self.unhurried.items()))
            if next(steps, "finished"):
                del self.unhurried[name]
        return len(self.unhurried) < count


class Gradual(Generic[T]):
    """A `Memo` whose answer is worked out in spare time. The window draws again when it comes."""

    def __init__(self, chores: Chores) -> None:
        self._chores = chores
        self._key: object = None
        self._answer: T | None = None

    def get(self, key: object, work_out: Callable[[], Steps[T]], *, hurry: bool) -> T | None:
        """None until it is ready, unless `hurry` says to finish it now."""
        if key != self._key:
            self._key, self._answer = key, None
            self._chores.unhurried[self] = self._keep(work_out())
        if hurry and self in self._chores.unhurried:
            finished(self._chores.unhurried.pop(self))
        return self._answer

    def _keep(self, steps: Steps[T]) -> Steps[None]:
        self._answer = yield from steps
