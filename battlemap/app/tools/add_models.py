"""Bringing models onto the table, and changing them."""

from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.dialogs.imports.any_file import choose_force
from battlemap.app.dialogs.model_form import ModelDialog
from battlemap.app.tools.side_chooser import SideChooser
from battlemap.app.ui.controls import Action
from battlemap.files.formats.forces import sample_forces
from battlemap.files.user_library import own_forces
from battlemap.geometry.plane import Point
from battlemap.model.force import Entry, Force, Profile
from battlemap.model.frozen import SIDES, Side
from battlemap.model.game.events import Placed
from battlemap.model.game.history import Step
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.commands import Together
from battlemap.rules.sandbox.add_and_remove import Change
from battlemap.rules.sandbox.force_line_up import LineUp

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


class ModelAdder:
    def __init__(self, screen: "TableScreen") -> None:
        self.screen = screen
        self._last: tuple[Profile, Side] = Profile(name="Trooper"), "blue"

    def force_menu(self) -> None:
        scenario = self.screen.state.scene.scenario
        own, samples = (
            [Action(f"{force.name}: {_size_of(force)}", "", partial(self.offer, force)) for force in forces]
            for forces in (own_forces(), sample_forces(scenario.system if scenario else None))
        )
        browse = Action("From a file…", "", partial(choose_force, self.screen.window, self.offer))
        self.screen.menu(["Your own", browse, *own, "Sample forces", *samples])

    def offer(self, force: Force) -> None:
        """Asks which side it joins, and suggests one that has no models yet."""
        state = self.screen.state
        sides = state.scene.sides if state.scene.scenario else SIDES
        likely = min(
            sides, key=lambda side: any(m.side == side and not m.from_scenario for m in state.models)
        )

        def join(side: Side) -> None:
            self.screen.do(LineUp(force, side))

        text = f"{force.description}\n{_size_of(force)}. Which side is it on?".strip()
        self.screen.window.show(SideChooser(self.screen.window, force.name, text, sides, join, likely))

    def ask_for_model(self, at: Point | None = None) -> None:
        def add(entry: Entry, side: Side) -> None:
            self._select_new(self.screen.do(LineUp(Force(models=(entry,)), side, at)))
            self._last = entry, side

        self.screen.window.show(ModelDialog(self.screen.window, *self._last, add, is_new=True))

    def edit(self, model: Model) -> None:
        def change(entry: Entry, side: Side) -> None:
            self._select_new(self.screen.do(Change(model, entry.stats | {"side": side})))

        self.screen.window.show(ModelDialog(self.screen.window, model, model.side, change, is_new=False))

    def duplicate(self) -> None:
        models = [thing for thing in self.screen.selected if isinstance(thing, Model)]
        copies = [LineUp(Force(models=(Entry(**model.stats),)), model.side, model.at) for model in models]
        self._select_new(self.screen.do(Together(copies)))

    def _select_new(self, events: Step) -> None:
        if placed := [event.thing for event in events if isinstance(event, Placed)]:
            self.screen.use(self.screen.tools[0])
            self.screen.select(*placed)


def _size_of(force: Force) -> str:
    return f"{force.size} models" + (f", {spell_number(force.points)} points" if force.points else "")
