"""Other processes, for play that must not hold this one up."""

import multiprocessing
import os
import signal
import sys
import threading


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Crew:
    """They end when this process does, or at once on `stop`."""

    def __init__(self, size: int) -> None:
        # A fork starts with everything imported, but is safe only on Linux, from one thread and no window.
        can_fork = sys.platform == "linux" and threading.active_count() == 1 and "pygame" not in sys.modules
        context = multiprocessing.get_context("fork" if can_fork else "spawn")
        others = set(multiprocessing.active_children())
        # Ctrl+C is for this process to answer, by stopping the rest.
        self.pool = context.Pool(size, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        self._members = set(multiprocessing.active_children()) - others

    @property
    def is_whole(self) -> bool:
        """A pool would wait for ever on the work of a process that has been killed."""
        return all(member.is_alive() for member in self._members)

    def stop(self) -> None:
        self.pool.terminate()
