"""Other processes, for play that must not hold this one up.

Each has a pipe of its own. The standard pools share one queue, and a process that is killed while it holds
that queue's lock leaves the rest waiting for ever.
"""

import atexit
import gc
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
COLLECT_EVERY = 50_000
"""New objects between looks for garbage, in play. A game makes a great many, and few are in cycles."""


def cores() -> int:
    """Those that this process may use."""
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class ProcessLost(Exception):
    """The process that had the work has ended."""


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to answer, by stopping the rest.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # A fork has its parent's answer to this.
    gc.freeze()  # What it was forked with is never garbage.
    gc.set_threshold(COLLECT_EVERY)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    while True:
        try:
            work = pipe.recv()
        except (EOFError, OSError):
            return
        try:
            pipe.send((work(), None))
        except Exception as fault:
            fault.add_note(traceback.format_exc())
            pipe.send((None, fault))


class ProcessPool:
    """They end when this process does, however it does, or at once on `stop`."""

    def __init__(self, size: int) -> None:
        # A fork starts with everything imported, but is safe only on Linux, from one thread and no window.
        can_fork = sys.platform == "linux" and threading.active_count() == 1 and "pygame" not in sys.modules
        context: Any = multiprocessing.get_context("fork" if can_fork else "spawn")
        self._waiting: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._processes: list[multiprocessing.Process] = []
        self._runners: list[threading.Thread] = []
        for _ in range(size):
            ours, theirs = context.Pipe()
            self._processes.append(context.Process(target=_serve, args=[theirs], daemon=True))
            self._processes[-1].start()
            theirs.close()
            self._runners.append(threading.Thread(target=self._hand_out, args=[ours], daemon=True))
        for runner in self._runners:
            runner.start()
        atexit.register(self.stop)

    def ask(self, work: Callable[..., T], *arguments: object) -> Future[T]:
        """Work is begun in the order asked. Its result raises what the work raised, or `ProcessLost`."""
        future: Future[T] = Future()
        self._waiting.put((partial(work, *arguments), future))
        return future

    def _hand_out(self, pipe: Connection) -> None:
        with pipe:
            for work, future in iter(self._waiting.get, None):
                try:
                    pipe.send(work)
                    result, fault = pipe.recv()
                except (EOFError, OSError):
                    result, fault = None, ProcessLost()
                except Exception as unsendable:
                    result, fault = None, unsendable
                future.set_exception(fault) if fault else future.set_result(result)

    def stop(self) -> None:
        atexit.unregister(self.stop)
        for process in self._processes:
            process.kill()
            self._waiting.put(None)
        for process, runner in zip(self._processes, self._runners, strict=True):
            process.join()
            runner.join()
