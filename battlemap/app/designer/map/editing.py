"""What the map's tools and panels share: what is shown and selected, and the one way to change it."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial

from battlemap.app.board.board import BoardView
from battlemap.app.designer.map.edits import complaint_about, reshaped
from battlemap.app.designer.map.handles import anchors_of
from battlemap.app.designer.map.names import deleted, who_names
from battlemap.app.designer.map.numbers import Carry, Numbers
from battlemap.app.designer.map.shown_map import Key, ShownMap, Thing
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.designer.map.twins import fold_of, twin_of, with_twin
from battlemap.app.dialogs.dialog import cause_of
from battlemap.app.dialogs.message import Message
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Pointer
from battlemap.app.ui.memo import Memo
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.errors import BadInput
from battlemap.geometry.plane import MM
from battlemap.model.layout import Fold
from battlemap.model.lengths import Units
from battlemap.rules.engine.referee import Refusal
from battlemap.terrain.editing.symmetry import folds_for, turn_for
from battlemap.terrain.transform import Transform

GRIDS: dict[Units, tuple[float, ...]] = {"in": (1.0, 0.5, 0.25), "cm": (10 * MM, 50 * MM, 5 * MM)}
FINEST: dict[Units, float] = {"in": 0.1, "cm": MM}
PULL = 5
"""How near a line must be to attract, in points of the screen."""

Made = tuple[ShownMap, Key]


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        cause = cause_of(error).removeprefix("Zones: ").removeprefix("Edges: ")
        raise Refusal(cause[:1].upper() + cause[1:]) from None


class MapEditing:
    def __init__(self, window: Window, draft: ScenarioDraft, asked: Mapping[str, str], is_new: bool) -> None:
        self.window, self.draft, self.board = window, draft, BoardView(window)
        self.asked, self.is_new, self.grid = dict(asked), is_new, 0
        self.selected: Key | None = None
        self.corner: int | None = None
        """Of a selected outline."""
        self.origins: dict[int, str] = {}
        """For each axis, what the selection is measured from, if that has been chosen."""
        self.preview: Made | None = None
        """The map as it would be if the gesture ended now, and the thing in hand."""
        self._shown: Memo[ShownMap] = Memo()
        self._last = ShownMap(draft.now.data, draft.now.scenario, self.asked)
        is_for_two = is_new and len(self.shown.sides) == 2
        self.picked_fold: Fold = "rotate" if is_for_two else fold_of(self.shown)

    @property
    def units(self) -> Units:
        return self.window.settings.units

    @property
    def shown(self) -> ShownMap:
        def afresh() -> ShownMap:
            with suppress(ValueError):
                shown = ShownMap(self.draft.now.data, self.draft.now.scenario, self.asked)
                _ = shown.things
                self._last = shown
            return self._last

        return self._shown.get((self.draft.now, self.asked), afresh)

    @property
    def thing(self) -> Thing | None:
        """The selected one, as the gesture has it."""
        shown, key = self.preview or (self.shown, self.selected)
        return shown.things.get(key) if key else None

    def select(self, key: Key | None) -> None:
        """One that other choices would show brings those choices on."""
        if key != self.selected:
            self.selected, self.corner, self.origins = key, None, {}
        if (thing := self.thing) and not thing.plan.applies(chosen := self.shown.options):
            wanted = {name: choices[0] for name, choices in thing.plan.when.items() if choices}
            self.asked = chosen | wanted

    def snap(self, pointer: Pointer) -> Snap:
        shown = self.shown
        if pointer.shift:
            return Snap(shown.table, FINEST[self.units])
        guides = [at for thing in shown.on_show() for at in anchors_of(thing, shown.table)]
        return Snap(shown.table, GRIDS[self.units][self.grid], guides, PULL / self.board.camera.zoom)

    # Twins

    @property
    def fold(self) -> Fold:
        return self.picked_fold if self.picked_fold in folds_for(self.shown.table) else "none"

    @property
    def turn(self) -> Transform | None:
        """With Ctrl held, a thing is alone."""
        return None if self.window.canvas.pointer.ctrl else turn_for(self.fold, self.shown.table)

    def twin(self, key: Key) -> Key | None:
        twin = twin_of(self.shown, key, self.turn) if self.turn else None
        return None if twin == key else twin

    def reshaped(self, key: Key, numbers: Numbers) -> Made:
        """Its twin follows."""
        shown = reshaped(self.shown, key, numbers)
        if self.turn and (twin := self.twin(key)):
            shown = reshaped(shown, twin, Carry.by(self.turn)(numbers))
        return shown, key

    def twinned(self, made: Made) -> Made:
        return (with_twin(*made, self.turn)[0], made[1]) if self.turn else made

    # Changes

    def checked(self, make: Callable[[], Made]) -> Made:
        shown, key = make()
        if key in shown.things and (complaint := complaint_about(shown, key)):
            raise ValueError(complaint)
        return shown, key

    def try_out(self, make: Callable[[], Made]) -> None:
        """If it will not do, the last that did stays."""
        with suppress(ValueError):
            self.preview = self.checked(make)

    def commit(self, shown: ShownMap) -> None:
        """As one step for undo."""
        if self.shown.data != self.draft.now.data:
            raise Refusal("The map cannot be changed until its fault is put right, or undone")
        _ = shown.things
        with self.draft.changing() as data:
            data.clear()
            data.update(shown.data)

    def make(self, make: Callable[[], Made]) -> None:
        """Commits it, and selects the thing. What will not do is refused."""
        self.preview = None
        with refusing():
            shown, key = self.checked(make)
            self.commit(shown)
        self.select(key)

    def make_twin(self, fold: Fold) -> None:
        if (thing := self.thing) and thing.numbers and (turn := turn_for(fold, self.shown.table)):
            if twin_of(self.shown, thing.key, turn):
                raise Refusal(f"{thing.title} has that twin already, or is its own")
            self.make(lambda: (with_twin(self.shown, thing.key, turn)[0], thing.key))

    def delete(self) -> None:
        """It asks first, if other entries name the thing."""
        if (thing := self.thing) is None:
            return
        corners = thing.numbers.get("outline", ())
        if self.corner is not None and len(corners) > 3:
            fewer = tuple(corner for n, corner in enumerate(corners) if n != self.corner)
            self.make(partial(self.reshaped, thing.key, {**thing.numbers, "outline": fewer}))
            self.corner = None
            return
        keys = sorted(filter(None, (thing.key, self.twin(thing.key))), reverse=True)
        before = self.shown
        with refusing():
            users = who_names(before, keys)

        def go(with_uses: bool) -> None:
            if self.shown is before:  # The file may have changed while the question was up.
                with refusing():
                    self.commit(deleted(before, keys, with_uses))
                self.select(None)

        if users:
            text = (
                f"It is named by {users}.\n\n“Delete all” takes its name out of them, and deletes any that "
                "named nothing else. “Only this” leaves them as a fault to put right."
            )
            choices = {"Delete all": partial(go, True), "Only this": partial(go, False)}
        elif fault := self._new_fault(deleted(before, keys, True)):
            text, choices = f"That leaves a fault to put right: {fault}.", {"Delete it": partial(go, True)}
        else:
            go(True)
            return
        self.window.show(Message(self.window, f"Delete {thing.title}?", text, choices))

    def _new_fault(self, shown: ShownMap) -> str:
        try:
            self.draft.scenario_of(shown.data)
        except BadInput as fault:
            return "" if self.draft.now.fault else fault.cause
        return ""
