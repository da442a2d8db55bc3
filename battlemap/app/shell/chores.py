"""The slow parts of a drag, such as its route and its shading, which take turns so that no frame is long."""

import time
from collections.abc import Callable

BUDGET = 0.004
"""Seconds. Every frame does the stalest chore, and any others that would be over by then."""
MOST_BEHIND = 3
"""Frames. A chore that has waited so long is done, however busy the frame."""


class Chores:
    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock, self._began = clock, clock()
        self._waited: dict[str, int] = {}
        """How many frames each had been put off when this one began, the longest first."""
        self._put_off: dict[str, int] = {}
        self._took: dict[str, float] = {}
        self._has_worked = False

    def begin_frame(self) -> None:
        """One that was not asked for in the last frame is no longer wanted."""
        self._waited = dict(sorted(self._put_off.items(), key=lambda entry: -entry[1]))
        self._put_off, self._has_worked, self._began = {}, False, self._clock()

    def do(self, name: str, work: Callable[[], object]) -> bool:
        """Says whether it was done. If not, ask again in the next frame."""
        began = self._clock()
        if name in self._put_off or not self._has_room_for(name, began - self._began):
            self._put_off[name] = self._waited.get(name, 0) + 1
            return False
        work()
        self._waited.pop(name, None)
        self._took[name], self._has_worked = self._clock() - began, True
        return True

    def _has_room_for(self, name: str, elapsed: float) -> bool:
        if self._waited.get(name, 0) >= MOST_BEHIND:
            return True
        first = next(iter(self._waited), name)
        if first == name and not self._has_worked:
            return True
        return elapsed + sum(self._took.get(each, 0.0) for each in {first, name}) < BUDGET
