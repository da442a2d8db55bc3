"""Changing what is under the models: the terrain, and the scenario's map over it."""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.board.briefing_panel import BriefingDialog, show_options
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.dialogs.tables.hex_map_chooser import choose_hex_map
from battlemap.app.dialogs.tables.terrain_chooser import choose_terrain
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.files.default_set_up import layout_for
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.sandbox.terrain_changes import LayTerrain, SetScenario

if TYPE_CHECKING:
    from battlemap.app.board.workbench import Workbench


class TerrainAndScenario:
    def __init__(self, screen: "Workbench") -> None:
        self.screen = screen
        self.shows_distances = False

    def actions(self) -> list[Action]:
        return [
            Action("Choose the terrain…", "ctrl+t", self.choose_terrain),
            Action("Generate new terrain", "ctrl+g", self.generate),
            Action("Edit the terrain", "ctrl+shift+t", self.edit_terrain),
            Action("Print a placement sheet…", "ctrl+p", self.print),
            Action("Choose a scenario’s map…", "o", self.choose_scenario),
            Action("The map’s distances, on or off", "i", self.flip_distances),
            Action("Read the briefing", "b", self.show_briefing),
        ]

    def menu(self) -> None:
        other = "centimetres" if self.screen.units == "in" else "inches"
        self.screen.menu(
            [*self.actions(), Action(f"Measure in {other}", "u", self.screen.window.switch_units)]
        )

    def flip_distances(self) -> None:
        self.shows_distances = not self.shows_distances

    def show_briefing(self) -> None:
        scene, window = self.screen.state.scene, self.screen.window
        if scene.scenario:
            window.show(BriefingDialog(window, scene.scenario, scene.options))
        else:
            self.choose_scenario()

    def choose_terrain(self) -> None:
        scene = self.screen.state.scene
        if scene.hexes and scene.scenario:
            choose_hex_map(self.screen.window, scene.scenario, self.lay)
        else:
            choose_terrain(self.screen.window, scene, self.lay, edit=self.edit_terrain)

    def generate(self) -> None:
        generate_for(self.screen.window, self.screen.state.scene, self.lay)

    def edit_terrain(self) -> None:
        def take(layout: Layout) -> None:
            self.screen.do(LayTerrain(layout, "The terrain is edited"))

        self.screen.window.edit_terrain(self.screen.state.scene, take)

    def print(self) -> None:
        self.screen.window.show(PrintDialog(self.screen.window, self.screen.state.scene))

    def lay(self, layout: Layout) -> None:
        """A whole new table is a new piece of work, which must not be saved over the old one's file."""
        if self.screen.do(LayTerrain(layout)):
            self.screen.work.path = None

    def choose_scenario(self) -> None:
        self.screen.window.show(ScenarioPicker(self.screen.window, self.overlay))

    def overlay(self, scenario: Scenario | None) -> None:
        self.screen.do(SetScenario(scenario))

    def _choose(self, scenario: Scenario, options: Mapping[str, str]) -> None:
        scene = self.screen.state.scene
        commands: list[Command] = [SetScenario(scenario, options)]
        if scene.table.size == scenario.table_for(scene.options).size != scenario.table_for(options).size:
            commands.append(LayTerrain(layout_for(scenario, options)))
        self.screen.do(Together(commands))

    def panel(self, column: Column) -> None:
        scene = self.screen.state.scene
        column.space(8)
        column.heading("Mission")
        if scene.scenario is None:
            column.buttons({"Show a scenario’s map…": self.choose_scenario})
            return
        column.text(scene.scenario.summary)
        column.space(6)
        show_options(column, scene.scenario, scene.options, partial(self._choose, scene.scenario))
        column.buttons(
            {
                "Briefing": self.show_briefing,
                "Distances": self.flip_distances,
                "Change…": self.choose_scenario,
            }
        )
