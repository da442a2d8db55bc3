"""Bringing models onto the table, and changing them."""

from functools import partial

from battlemap.app.dialogs.imports.any_file import force_sources
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.profiles.model_form import ModelDialog
from battlemap.app.tools.side_chooser import SideChooser, where_sides_start
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action, Run
from battlemap.files.formats.forces import sample_forces
from battlemap.files.user_library import own_forces
from battlemap.geometry.plane import Point
from battlemap.model.english import counted
from battlemap.model.forces.force import Entry, Force
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.events import Placed
from battlemap.model.game.history import Step
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.model.rulebooks.profiles import fitted
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.rules.engine.commands import Together
from battlemap.rules.sandbox.add_and_remove import Change, Remove
from battlemap.rules.sandbox.force_line_up import LineUp


class ModelAdder:
    def __init__(self, view: TableView, take_move_tool: Run) -> None:
        self.view, self._take_move_tool = view, take_move_tool
        self._last: tuple[Entry, Side] = Entry(name="Trooper"), "blue"

    @property
    def _rulebook(self) -> Rulebook | None:
        return self.view.state.scene.rulebook

    def force_menu(self) -> None:
        scenario = self.view.state.scene.scenario
        own, samples = (
            [Action(f"{force.name}: {size_of(force)}", "", partial(self.offer, force)) for force in forces]
            for forces in (own_forces(), sample_forces(scenario.system if scenario else None))
        )
        sources = force_sources(self.view.window, self.offer, self._rulebook)
        self.view.menu(["Your own", *sources, *own, "Sample forces", *samples])

    def offer(self, force: Force) -> None:
        """Asks which side it joins, and suggests one that has no models yet."""
        state = self.view.state
        sides = state.scene.sides if state.scene.scenario else SIDES
        likely = min(
            sides, key=lambda side: any(m.side == side and not m.from_scenario for m in state.models)
        )

        def join(side: Side) -> None:
            add = partial(self.view.do, LineUp(force, side))
            if not (present := state.troops(side)):
                add()
                return
            swap = partial(self.view.do, Together([Remove(present), LineUp(force, side)]))
            title = f"{side.capitalize()} has {counted(len(present), 'model')} already"
            text = f"{force.name} can take their place, or join them."
            self.view.window.show(Message(self.view.window, title, text, {"Replace": swap, "Join": add}))

        text = (
            f"{force.description}\n{size_of(force)}. Which side is it on?\n{where_sides_start(state.scene)}"
        )
        self.view.window.show(SideChooser(self.view.window, force.name, text.strip(), sides, join, likely))

    def ask_for_model(self, at: Point | None = None) -> None:
        def add(entry: Entry, side: Side) -> None:
            self._select_new(self.view.do(LineUp(Force(models=(entry,)), side, at)))
            self._last = entry, side

        self.view.window.show(
            ModelDialog(self.view.window, *self._last, add, is_new=True, rulebook=self._rulebook)
        )

    def edit(self, model: Model) -> None:
        def change(entry: Entry, side: Side) -> None:
            entry = fitted(entry, self._rulebook) if self._rulebook else entry
            self._select_new(self.view.do(Change(model, entry.stats | {"side": side})))

        self.view.window.show(
            ModelDialog(
                self.view.window, Entry.like(model), model.side, change, is_new=False, rulebook=self._rulebook
            )
        )

    def duplicate(self) -> None:
        if not (models := self.view.selection.models):
            self.view.window.notify("Select a model to copy")
            return
        copies = [LineUp(Force(models=(Entry.like(model),)), model.side, model.at) for model in models]
        self._select_new(self.view.do(Together(copies)))

    def _select_new(self, events: Step) -> None:
        if placed := [event.thing for event in events if isinstance(event, Placed)]:
            self._take_move_tool()
            self.view.selection.set(*placed)


def size_of(force: Force) -> str:
    return counted(force.size, "model") + (f", {spell_number(force.points)} points" if force.points else "")
