"""Analyses tables on a thread of its own, one at a time, and drops any that is overtaken."""

from concurrent.futures import CancelledError, Future, ThreadPoolExecutor
from threading import Event
from typing import TYPE_CHECKING

from battlemap.geometry.bases import Base
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.scene import Scene
from battlemap.terrain.generation.layout_review import shortfalls

if TYPE_CHECKING:
    from battlemap.terrain.analysis.analyse import Analysis

PAUSE, POLL = 0.4, 0.15
"""Seconds of quiet before an analysis begins, and between looks at whether it has ended."""
_WORKER = ThreadPoolExecutor(1, "analysis")


def review(scene: Scene) -> Future[list[str]]:
    """The wishes that its table misses."""
    return _WORKER.submit(shortfalls, scene.scenario, scene.layout, scene.options)


class Enquiry:
    """The analysis of one scene, begun at once."""

    def __init__(self, scene: Scene, base: Base) -> None:
        self.scene, self.base = scene, base
        self._cancelled = Event()
        self.future: Future[Analysis] = _WORKER.submit(self._work)

    def cancel(self) -> None:
        self._cancelled.set()

    def _check(self, _: float) -> None:
        if self._cancelled.is_set():
            raise CancelledError

    def _work(self) -> "Analysis":
        from battlemap.terrain.analysis.analyse import analyse

        self._check(0)
        scene = self.scene.but()  # With none of the geometry that the window's has cached.
        # A field keeps its latest views, unguarded, so this thread has one of its own.
        analysis = analyse(
            Battlefield(scene.table, scene.pieces), scene.deployment, base=self.base, progress=self._check
        )
        analysis.findings  # noqa: B018 (worked out on first use, which should be on this thread)
        return analysis
