"""Chooses the force of each side that tokens or stand-ups are printed for."""

from collections.abc import Sequence
from functools import cached_property, partial

from battlemap.app.dialogs.imports.any_file import choose_force
from battlemap.app.dialogs.menu import Menu
from battlemap.app.shell.window import Window
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.forces import sample_forces
from battlemap.files.user_library import own_forces
from battlemap.model.english import counted
from battlemap.model.forces.force import Entry, Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Model


class PrintedForces:
    def __init__(self, window: Window, scene: Scene, models: Sequence[Model]) -> None:
        self.window, self.scene, self.models = window, scene, models

    @cached_property
    def chosen(self) -> dict[Side, Force]:
        """At first, the models on the table, or with none, the samples."""
        scene, found = self.scene, {}
        for side in scene.sides:
            own = sorted(
                (m for m in self.models if m.side == side and not m.from_scenario), key=lambda m: m.number
            )
            if own:
                found[side] = Force(models=tuple(Entry(**model.written) for model in own))
        return found or forces_for(scene.scenario, scene.sides, options=scene.options, table=scene.table)

    def draw(self, column: Column) -> None:
        for side in self.scene.sides:
            force = self.chosen.get(side)
            says = f"{force.name or 'In this game'}, {counted(force.size, 'model')}" if force else "None"
            column.buttons({f"{side.capitalize()}: {says}…": partial(self._choose, side)})

    def _choose(self, side: Side) -> None:
        take = partial(self.chosen.__setitem__, side)
        entries: list[Action | str] = [
            Action("None", "", partial(self.chosen.pop, side, None)),
            Action("From a file…", "", partial(choose_force, self.window, take)),
        ]
        samples = sample_forces(self.scene.scenario.system if self.scene.scenario else None)
        for title, forces in (("Your own", own_forces()), ("Samples", samples)):
            entries += [title] if forces else []
            entries += [Action(force.name, "", partial(take, force)) for force in forces]
        self.window.show(Menu(self.window, entries))
