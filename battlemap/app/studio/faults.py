"""The faults that the analysis finds on each of an event's tables, so that none is printed unawares."""

from typing import TYPE_CHECKING, NamedTuple

from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.studio.background_checks import PAUSE, POLL, Enquiry
from battlemap.app.studio.draft import Draft
from battlemap.geometry.bases import Base
from battlemap.model.game.scene import Scene
from battlemap.model.lengths import in_units

if TYPE_CHECKING:
    from battlemap.app.studio.editor import Editor


class _Checked(NamedTuple):
    scene: Scene
    base: Base
    faults: tuple[str, ...]


class Faults:
    def __init__(self, editor: "Editor") -> None:
        self.editor, self.window = editor, editor.window
        self._checked: dict[Draft, _Checked] = {}
        self._running: Enquiry | None = None

    def of(self, draft: Draft) -> list[str]:
        """None for a table that has changed since it was checked."""
        faults = self._checked[draft].faults if self._is_checked(draft) else ()
        return [in_units(fault, self.editor.units) for fault in faults]

    def _is_checked(self, draft: Draft) -> bool:
        checked = self._checked.get(draft)
        return checked is not None and checked.scene is draft.scene and checked.base == self.editor.judge.base

    def of_scene(self, scene: Scene) -> list[str]:
        """Each with the name of its table."""
        drafts = (draft for draft in self.editor.event.drafts if draft.scene is scene)
        return [f"{draft.title}: {fault}" for draft in drafts for fault in self.of(draft)]

    @property
    def unchecked(self) -> list[Draft]:
        return [d for d in self.editor.event.drafts if d.scene.layout.terrain and not self._is_checked(d)]

    def note(self, enquiry: Enquiry) -> None:
        """Waits for it to end. A table that cannot be analysed has no faults to tell of."""
        findings = () if enquiry.future.exception() else enquiry.future.result().findings
        faults = tuple(finding.text for finding in findings if finding.severity == "fault")
        drafts = self.editor.event.drafts
        self._checked = {draft: self._checked[draft] for draft in drafts if draft in self._checked}
        for draft in drafts:
            if draft.scene is enquiry.scene and draft.scene.layout.terrain:
                self._checked[draft] = _Checked(enquiry.scene, enquiry.base, faults)

    def check_the_edited(self) -> None:
        """At once, since these are the likeliest to be at fault."""
        self.stop()
        for draft in self.unchecked:
            if draft.match.can_undo:
                self.note(Enquiry(draft.scene, self.editor.judge.base))

    # In the background

    @property
    def _may_run(self) -> bool:
        """The table in hand comes first."""
        judge = self.editor.judge
        return isinstance(self.window.screens[-1], PrintDialog) or (judge.may_run and judge.is_current)

    def keep_up(self) -> None:
        """Call once a frame."""
        if not self._may_run:
            self.stop()
        elif not self.window.is_waiting(self) and self.unchecked:
            self.window.after(PAUSE, self, self._look)

    def stop(self) -> None:
        if self._running:
            self._running.cancel()
        self._running = None
        self.window.forget(self)

    def _look(self) -> None:
        if self._running and self._running.future.done():
            self.note(self._running)
            self._running = None
        if not self._running and self._may_run and (unchecked := self.unchecked):
            self._running = Enquiry(unchecked[0].scene, self.editor.judge.base)
        if self._running:
            self.window.after(POLL, self, self._look)
