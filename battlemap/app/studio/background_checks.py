"""Analyses the open tables and finds the wishes that they miss, one at a time on another thread."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.shell.background_worker import Job, Report, Worker
from battlemap.app.shell.window import Window
from battlemap.geometry.bases import Base
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import TROOPER_BASE, in_units
from battlemap.terrain.analysis.analyse import Analysis, analyse
from battlemap.terrain.analysis.starts_and_goals import is_even
from battlemap.terrain.generation.wishes.layout_review import shortfalls

PAUSE, POLL = 0.4, 0.15
"""Seconds of quiet before a check begins, and between looks at whether it has ended."""


class Checked(Protocol):
    """A table in the editor, or one of an event's."""

    @property
    def scene(self) -> Scene: ...

    @property
    def title(self) -> str: ...

    @property
    def is_edited(self) -> bool: ...

    @property
    def unmet_as_generated(self) -> Sequence[str] | None:
        """The wishes that the generator could not meet, while the table is as it made it."""


class CheckedTables(Protocol):
    window: Window

    @property
    def drafts(self) -> Sequence[Checked]: ...

    @property
    def shown(self) -> Checked: ...


class _Check(NamedTuple):
    scene: Scene
    base: Base | None
    """The analysis is for this base. With none, it is the wishes that are looked over."""

    def work(self, report: Report) -> Analysis | list[str]:
        report(0)
        if self.base is None:
            return shortfalls(self.scene.scenario, self.scene.layout, self.scene.options)
        scene = self.scene.but()  # With none of the geometry that the window's has cached.
        # A field keeps its latest views, unguarded, so this thread has one of its own.
        field = Battlefield(scene.table, scene.pieces)
        analysis = analyse(field, scene.deployment, base=self.base, progress=report)
        analysis.findings  # noqa: B018 (worked out on first use, which should be on this thread)
        return analysis


def _wish(line: str) -> str:
    """Without the cause, which only a fresh table gives."""
    return line.partition(":")[0].rstrip(".")


def _is_checked_alike(one: Scene, other: Scene) -> bool:
    """Whether they differ only in what no check looks at, such as the size of the armies."""

    def ground(scene: Scene) -> object:
        scenery = scene.terms.scenery if scene.terms else None
        return scenery, scene.swung_doors, is_even(scene.map), replace(scene.map, options={}, sides=())

    return one.layout is other.layout and one.scenario is other.scenario and ground(one) == ground(other)


class Checks:
    def __init__(
        self, tables: CheckedTables, is_idle: Callable[[], bool], shows_wishes: Callable[[], bool]
    ) -> None:
        """Two threads share one interpreter, so it waits until the editor `is_idle`."""
        self.tables, self.window = tables, tables.window
        self.is_idle, self.shows_wishes = is_idle, shows_wishes
        self.base, self.failure = TROOPER_BASE, ""
        self._worker = Worker()
        self._running: tuple[_Check, Job[Analysis | list[str]]] | None = None
        self._found: dict[tuple[Checked, Base | None], tuple[Scene, list[str]]] = {}
        """The faults for a base, or the unmet wishes, with the scene that they are true of."""
        self._latest: tuple[Checked, _Check, Analysis | None] | None = None

    def _lines(self, draft: Checked, base: Base | None) -> list[str] | None:
        scene, lines = self._found.get((draft, base), (None, []))
        if scene is draft.scene:
            return lines
        for (_, its_base), (scene, lines) in self._found.items():
            if its_base == base and _is_checked_alike(scene, draft.scene):
                self._found[draft, base] = draft.scene, lines
                return lines
        return None

    def _spelt(self, lines: Sequence[str] | None) -> list[str]:
        return [in_units(line, self.window.settings.units) for line in lines or ()]

    # The table in hand

    @property
    def analysis(self) -> Analysis | None:
        """The latest of this table, which may be an edit or two behind."""
        shown = self.tables.shown
        analysis = self._latest[2] if self._latest and self._latest[0] is shown else None
        return analysis if analysis and analysis.table == shown.scene.table else None

    @property
    def is_current(self) -> bool:
        shown = self.tables.shown
        return self._latest is not None and self._latest[:2] == (shown, (shown.scene, self.base))

    # Faults, so that no table is printed unawares

    def faults_on(self, draft: Checked) -> list[str]:
        return self._spelt(self._lines(draft, self.base))

    def of_scene(self, scene: Scene) -> list[str]:
        """Its faults, each with the name of its table."""
        drafts = (draft for draft in self.tables.drafts if draft.scene is scene)
        return [f"{draft.title}: {fault}" for draft in drafts for fault in self.faults_on(draft)]

    @property
    def unchecked(self) -> list[Checked]:
        return [d for d in self.tables.drafts if d.scene.layout.terrain and self._lines(d, self.base) is None]

    def check_the_edited(self) -> None:
        """At once, since these are the likeliest to be at fault."""
        self.stop()
        for draft in self.unchecked:
            if draft.is_edited:
                check = _Check(draft.scene, self.base)
                self._note(check, Job(self._worker, check.work))

    # Wishes

    def _unmet(self, draft: Checked) -> Sequence[str] | None:
        return self._lines(draft, None) if draft.unmet_as_generated is None else draft.unmet_as_generated

    def unmet_on(self, draft: Checked) -> list[str]:
        return self._spelt(self._unmet(draft))

    @property
    def unreviewed(self) -> list[Checked]:
        drafts = self.tables.drafts if self.shows_wishes() else []
        return [draft for draft in drafts if self._unmet(draft) is None]

    def shortfalls(self) -> tuple[list[str], set[Checked]]:
        """The wishes that every table misses, which single none out; and the tables that miss another."""
        waiting, drafts = {*self.unreviewed}, self.tables.drafts
        missed = {
            draft: {_wish(line): line for line in self.unmet_on(draft)}
            for draft in drafts
            if draft.scene.layout.terrain and draft not in waiting
        }
        first, *others = [*missed.values()] or [{}]
        shared = {wish: line for wish, line in first.items() if all(wish in other for other in others)}
        if not others and not waiting:
            shared = {}
        marked = {draft for draft, wishes in missed.items() if wishes.keys() - shared.keys()}
        return [] if waiting else list(shared.values()), marked

    # Keeping up

    def _next(self) -> _Check | None:
        """The table in hand comes first."""
        is_idle = self.is_idle()
        if is_idle and not self.is_current:
            return _Check(self.tables.shown.scene, self.base)
        if is_idle and (drafts := self.unreviewed):
            return _Check(drafts[0].scene, None)
        if (is_idle or isinstance(self.window.screens[-1], PrintDialog)) and (drafts := self.unchecked):
            return _Check(drafts[0].scene, self.base)
        return None

    def keep_up(self) -> None:
        """Call once a frame."""
        wanted = self._next()
        if self._running and self._running[0] != wanted:
            self.stop()
        if wanted and not self.window.is_waiting(self):
            self.window.after(PAUSE, self, self._look)

    def stop(self) -> None:
        if self._running:
            self._running[1].cancel()
        self._running = None
        self.window.forget(self)

    def _look(self) -> None:
        self._worker.has_news()  # So that it lets go of the jobs that have ended.
        if self._running and self._running[1].future.done():
            self._note(*self._running)
            self._running = None
        if not self._running and (check := self._next()):
            self._running = check, Job(self._worker, check.work)
        if self._running:
            self.window.after(POLL, self, self._look)

    def _note(self, check: _Check, job: Job[Analysis | list[str]]) -> None:
        """Waits for it to end. No table, however odd, is worth losing the user's work to."""
        error = job.future.exception()
        found = [] if error else job.future.result()
        if check.base and check.scene == self.tables.shown.scene:
            self.failure = f"This table could not be analysed: {error}" if error else ""
            self._latest = self.tables.shown, check, None if isinstance(found, list) else found
        if not isinstance(found, list):
            found = [finding.text for finding in found.findings if finding.severity == "fault"]
        drafts = {*self.tables.drafts}
        self._found = {key: kept for key, kept in self._found.items() if key[0] in drafts}
        for draft in drafts:
            if draft.scene is check.scene and (draft.scene.layout.terrain or not check.base):
                self._found[draft, check.base] = check.scene, found
