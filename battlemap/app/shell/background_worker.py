"""Slow work, done on another thread while the window carries on.

Shapely indexes a shape when it is first asked about it, which two threads must not do at once. So the
worker never touches the window's shapes: it builds its own from the same terrain.
"""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ThreadPoolExecutor, wait
from dataclasses import replace
from typing import TYPE_CHECKING, Generic, TypeVar

from battlemap.app.ui.memo import Memo
from battlemap.geometry.bases import Base
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Model

if TYPE_CHECKING:
    from battlemap.geometry.paths.ground import Ground

T = TypeVar("T")
Report = Callable[[float], None]
"""The work calls this with its share done. It raises if the work has been cancelled."""
GRAPHS_KEPT = 4


class Worker:
    def __init__(self) -> None:
        self._pool = ThreadPoolExecutor(1)
        self._jobs: list[Future[object]] = []
        self._scene: Memo[Scene] = Memo()

    @property
    def is_busy(self) -> bool:
        return bool(self._jobs)

    def start(self, work: Callable[[], T]) -> Future[T]:
        job = self._pool.submit(work)
        self._jobs.append(job)  # type: ignore[arg-type]
        return job

    def has_news(self) -> bool:
        """Whether a job has ended since this was last asked."""
        before, self._jobs = self._jobs, [job for job in self._jobs if not job.done()]
        return len(before) > len(self._jobs)

    def finish(self) -> None:
        wait(self._jobs)

    def stop(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    def own(self, state: State) -> State:
        """The same state on the worker's own shapes. Only a job may call this."""

        def copy() -> Scene:
            scene = state.scene.but()
            vars(scene)["field"] = Battlefield(scene.table, scene.pieces)
            return scene

        return replace(state, scene=self._scene.get(state.scene, copy))


class Job(Generic[T]):
    """Work that tells how far it has got, and can be cancelled part way."""

    def __init__(self, worker: Worker, work: Callable[[Report], T]) -> None:
        self.share, self.is_cancelled = 0.0, False
        self.future = worker.start(lambda: work(self._report))

    def _report(self, share: float) -> None:
        if self.is_cancelled:
            raise CancelledError
        self.share = share

    def cancel(self) -> None:
        self.is_cancelled = True


class Later(Generic[T]):
    """A `Memo` whose answer comes from the worker. The window draws again when it does."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._asked: tuple[object, Future[T]] | None = None
        self.latest: T | None = None
        """The last answer that came, even if the question has since changed."""

    def get(
        self, key: object, state: State, work_out: Callable[[State], T], *, hurry: bool = False
    ) -> T | None:
        """None until it is ready, unless `hurry` says to wait for it."""
        if self._asked and self._asked[1].done() and not self._asked[1].exception():
            self.latest = self._asked[1].result()
        if self._asked is None or self._asked[0] != key:
            if self._asked and not (self._asked[1].cancel() or self._asked[1].done() or hurry):
                return None  # One job at a time, so that answers keep coming during a drag.
            self._asked = key, self._worker.start(lambda: work_out(self._worker.own(state)))
        if not (hurry or self._asked[1].done()):
            return None
        self.latest = self._asked[1].result()
        return self.latest


class Ways:
    """Has the worker build the graph of routes for each size of base, and hands it to the table."""

    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._graphs: Memo[dict[tuple[Base, float, float], Future[Ground]]] = Memo()

    def prepare(self, state: State, model: Model) -> "Future[Ground]":
        field = state.scene.field
        graphs = self._graphs.get(field, dict)

        def build() -> "Ground":
            ground = Battlefield(field.table, field.pieces).ground
            ground.floors(model.figure).expect_many_moves()
            moves = ground.moves_from(model.figure)
            moves.route_to(model.at, model.level)
            # These two leave much worked out that the first drag would wait for.
            moves.reach(model.move)
            ground.moves_from(model.figure, [other.figure for other in state.models])
            return ground

        key = model.base, 0.0 if model.base.is_round else model.facing % 180, model.height
        job = graphs[key] = graphs.pop(key) if key in graphs else self._worker.start(build)
        if len(graphs) > GRAPHS_KEPT:
            graphs.pop(next(iter(graphs))).cancel()
        return job

    def are_ready(self, state: State, model: Model, *, hurry: bool = False) -> bool:
        """Whether the model's routes can be had at once. If not, work on them has begun."""
        job = self.prepare(state, model)
        if not (hurry or job.done()):
            return False
        state.scene.field.ground = job.result()
        return True
