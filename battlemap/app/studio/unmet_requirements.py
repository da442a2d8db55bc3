"""The wishes that each open table misses, whether it is fresh, edited or read from a file."""

from concurrent.futures import Future
from typing import TYPE_CHECKING

from battlemap.app.studio.background_checks import PAUSE, POLL, review
from battlemap.app.studio.draft import Draft
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import in_units

if TYPE_CHECKING:
    from battlemap.app.studio.editor import Editor


def _wish(line: str) -> str:
    """Without the cause, which only a fresh table gives."""
    return line.partition(":")[0].rstrip(".")


class Shortfalls:
    def __init__(self, editor: "Editor") -> None:
        self.editor, self.window = editor, editor.window
        self._found: dict[Draft, tuple[Scene, list[str]]] = {}
        self._running: tuple[Draft, Scene, Future[list[str]]] | None = None

    def of(self, draft: Draft) -> list[str]:
        """None for a table that has changed since it was looked over."""
        scene, found = self._found.get(draft, (None, []))
        unmet = draft.remarks[0] if draft.is_as_generated else found if scene is draft.scene else []
        return [in_units(line, self.editor.units) for line in unmet]

    def sorted_out(self) -> tuple[list[str], set[Draft]]:
        """The wishes that every table misses, which single none out; and the tables that miss another."""
        waiting, drafts = self.waiting, self.editor.event.drafts
        missed = {
            draft: {_wish(line): line for line in self.of(draft)}
            for draft in drafts
            if draft.scene.layout.terrain and draft not in waiting
        }
        first, *others = [*missed.values()] or [{}]
        shared = {wish: line for wish, line in first.items() if all(wish in other for other in others)}
        if not others and not waiting:
            shared = {}
        marked = {draft for draft, wishes in missed.items() if wishes.keys() - shared.keys()}
        return [] if waiting else list(shared.values()), marked

    @property
    def waiting(self) -> list[Draft]:
        """A lone table's are shown only in the Generate tab."""
        editor, drafts = self.editor, self.editor.event.drafts
        return [
            draft
            for draft in (drafts if drafts[1:] or editor.tab is editor.generator else ())
            if not draft.is_as_generated and self._found.get(draft, (None,))[0] is not draft.scene
        ]

    @property
    def _may_run(self) -> bool:
        """The analysis of the table in hand comes first."""
        return self.editor.judge.may_run and self.editor.judge.is_current

    def keep_up(self) -> None:
        """Call once a frame."""
        if self._may_run and not self.window.is_waiting(self) and self.waiting:
            self.window.after(PAUSE, self, self._look)

    def _look(self) -> None:
        if self._running and self._running[2].done():
            (draft, scene, future), self._running = self._running, None
            self._found = {d: self._found[d] for d in self.editor.event.drafts if d in self._found}
            self._found[draft] = scene, [] if future.exception() else future.result()
        if not self._running and self._may_run and (waiting := self.waiting):
            self._running = waiting[0], waiting[0].scene, review(waiting[0].scene)
        if self._running:
            self.window.after(POLL, self, self._look)
