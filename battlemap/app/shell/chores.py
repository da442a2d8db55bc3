"""The slow parts of a drag, such as its route and its shading, which take turns so that no frame is long."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate
from typing import Generic, TypeVar

from battlemap.geometry.steps import Steps, finished

T = TypeVar("T")
Work = Callable[[], Steps[object] | None]

FRAME = 1 / 60
LEAST_ALLOWANCE, SHARE = 0.003, 1.2
"""A frame's chores may take SHARE times as long as the rest of it, within a FRAME, and so many seconds
in any case. So a slower machine or a fuller table gets as much done in as many frames."""
MOST_BEHIND = 3
"""Frames. A chore with no more patience is then done however busy the frame. Any other waits its turn."""
FADING = 0.7
"""How much of a slow turn is still expected of a chore's next."""
UNHURRIED = "unhurried"


@dataclass
class _Chore:
    patience: int = MOST_BEHIND + 1
    slack: int = 0
    """For how many more frames it can be put off."""
    waiting_in: int | None = None
    """The last frame that left it undone."""
    asked_in: int | None = None
    begun: Steps[object] | None = None
    took: float = 0.0
    """Its latest turn, in seconds."""
    expected: float = 0.0
    needs_two: bool = False

    @property
    def is_strict(self) -> bool:
        return self.patience <= MOST_BEHIND

    @property
    def due_in(self) -> int:
        """Frames until it must be begun."""
        return self.slack - self.needs_two

    @property
    def is_forced(self) -> bool:
        return bool(self.begun) or (self.is_strict and self.due_in <= 0)


class Chores:
    """Every frame does the one that is due soonest, and any others that fit in its allowance."""

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self._clock, self._began, self._frame = clock, clock(), 0
        self._chores: dict[str, _Chore] = {}
        self._planned: dict[str, float] = {}
        """The seconds set aside for each that has yet to ask in this frame."""
        self._spent, self._allowance = 0.0, LEAST_ALLOWANCE
        self._rests: deque[float] = deque(maxlen=30)
        """What the last frames that had chores took without them."""
        self.unhurried: dict[object, Steps[object]] = {}
        """Work that is done a few steps at a time, each under any name. It takes its turns as one chore."""

    def begin_frame(self) -> None:
        """One that was not asked for in the last frame is no longer wanted."""
        for chore in self._chores.values():
            if chore.waiting_in != self._frame:
                chore.waiting_in = chore.begun = None
        rest = min(self._rests, default=0.0)
        self._allowance = max(LEAST_ALLOWANCE, min(SHARE * rest, FRAME - rest))
        self._planned, self._spent, self._began, self._frame = {}, 0.0, self._clock(), self._frame + 1
        for name, chore in self._queue():
            if chore.is_forced or self._has_room_for(chore):
                self._planned[name] = chore.expected

    def _queue(self) -> list[tuple[str, _Chore]]:
        """The strict go first when they must, so that no two are forced on one frame."""
        waiting = {name: chore for name, chore in self._chores.items() if chore.waiting_in is not None}
        strict = sorted((chore.slack, 1 + chore.needs_two) for chore in waiting.values() if chore.is_strict)
        ends = accumulate(frames for _, frames in strict)
        is_pressed = any(slack < end for (slack, _), end in zip(strict, ends, strict=True))

        def urgency(entry: tuple[str, _Chore]) -> tuple[int, ...]:
            name, chore = entry
            is_due, is_awaited = is_pressed and chore.is_strict, name == UNHURRIED and bool(self._awaited)
            return bool(chore.begun), is_due, is_awaited, -chore.slack, not chore.needs_two

        return sorted(waiting.items(), key=urgency, reverse=True)

    @property
    def _awaited(self) -> list["Gradual[object]"]:
        """Answers that the player is waiting for, which come before all that can wait."""
        return [name for name in self.unhurried if isinstance(name, Gradual)]

    def _has_room_for(self, chore: _Chore) -> bool:
        taken = self._spent + sum(self._planned.values())
        return not (self._spent or self._planned) or taken + chore.expected < self._allowance

    def do(self, name: str, work: Work, patience: int = MOST_BEHIND, *, needs_two: bool = False) -> bool:
        """Says whether it was finished. If not, ask again in the next frame: it gets one turn in each.

        Work that comes in steps may be left part way, and is then finished in the next frame.
        `needs_two` keeps that frame free, for work that may at any time prove far too long for one.
        """
        chore = self._chores.setdefault(name, _Chore())
        if chore.asked_in == self._frame:
            return False
        chore.patience, chore.needs_two, chore.asked_in = patience, needs_two, self._frame
        chore.slack = patience if chore.waiting_in is None else min(chore.slack, patience)
        is_planned = self._planned.pop(name, None) is not None and self._spent < self._allowance / 2
        if not (chore.is_forced or is_planned or self._has_room_for(chore)):
            chore.waiting_in, chore.slack = self._frame, chore.slack - 1
            return False
        is_resumed = bool(chore.begun)
        self._spent += self._work_at(chore, work)
        # Its next turn is counted from the frame in which this one began.
        chore.waiting_in = self._frame if is_resumed or chore.begun else None
        chore.slack = patience - is_resumed
        return not chore.begun

    def _work_at(self, chore: _Chore, work: Work) -> float:
        """Returns the seconds that it took."""
        began, before = self._clock(), chore.took if chore.begun else 0.0
        may_pause = not chore.begun and chore.slack > 0
        owed = sum(each.expected / 2 for each in self._chores.values() if each.begun)
        room = max(self._allowance - self._spent - owed, chore.expected / 2)
        steps, chore.begun, now = chore.begun or work(), None, began
        for _ in steps or ():
            last, now = now, self._clock()
            if may_pause and (now - began) + (now - last) > room:  # If the next step is as long.
                chore.begun = steps
                break
        chore.took = before + self._clock() - began
        chore.expected = max(chore.took, FADING * chore.expected)
        return chore.took - before

    def do_now(self, name: str, work: Work) -> None:
        """From the beginning, whatever had been begun of it. The others make room if they can."""
        chore = self._chores[name] = _Chore(asked_in=self._frame)
        self._planned.pop(name, None)
        self._spent += self._work_at(chore, work)

    def use_spare_time(self, is_idle: bool) -> bool:
        """Ends a frame with some unhurried work, and says whether that has left something new to show."""
        began = self._clock()
        if self._spent:
            self._rests.append(began - self._began - self._spent)
        # A turn that was kept for it is its own, however long the frame took to draw.
        has_turn = UNHURRIED in self._planned and not self._spent
        spent = 0.0 if has_turn else began - self._began - min(self._rests, default=0.0)
        if not self.unhurried:
            return False
        # A step is never cut short, so an idle frame leaves some time for the last.
        room = (0.75 * FRAME if is_idle else self._allowance) - spent
        room = min(room, max(FRAME - (began - self._began), LEAST_ALLOWANCE / 2))
        awaited, turn = self._awaited, self._chores.setdefault(UNHURRIED, _Chore())
        turn.waiting_in, turn.expected = self._frame, 0.75 * self._allowance
        turn.slack = 1 if room > self._allowance / 3 else turn.slack - 1
        for name in dict.fromkeys([*awaited, *self.unhurried]):
            while name in self.unhurried and self._clock() - began < room:
                if next(self.unhurried[name], "finished"):
                    del self.unhurried[name]
        return any(name.is_shown and name not in self.unhurried for name in awaited)


class Gradual(Generic[T]):
    """A `Memo` whose answer is worked out in spare time. If it is shown, the window then draws again."""

    def __init__(self, chores: Chores, *, is_shown: bool = True) -> None:
        self._chores, self.is_shown = chores, is_shown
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
