"""Changing what is under the models: the terrain, and the scenario's map over it."""

from collections.abc import Mapping
from functools import partial

from battlemap.app.board.briefing_panel import BriefingDialog, show_options
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.dialogs.tables.hex_map_chooser import choose_hex_map
from battlemap.app.dialogs.tables.terrain_chooser import choose_terrain
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.widgets import Column
from battlemap.files.default_set_up import layout_for
from battlemap.model.game.scene import played_on
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.commands import Command, Together
from battlemap.rules.sandbox.terrain_changes import LayTerrain, SetScenario


class TerrainAndScenario:
    def __init__(self, view: TableView, forget_file: Run) -> None:
        self.view, self._forget_file = view, forget_file
        self.shows_distances = False

    def actions(self) -> list[Action]:
        return [
            Action("Choose the terrain…", "ctrl+t", self.choose_terrain),
            Action("Generate new terrain", "ctrl+g", self.generate),
            Action("Edit the terrain", "ctrl+shift+t", self.edit_terrain),
            Action("Print sheets, terrain or tokens…", "ctrl+p", self.print),
            Action("Choose a scenario’s map…", "o", self.choose_scenario),
            Action("The map’s distances, on or off", "i", flipper(self, "shows_distances")),
            Action("Read the briefing", "b", self.show_briefing),
        ]

    def units_action(self) -> Action:
        other = "centimetres" if self.view.units == "in" else "inches"
        return Action(f"Measure in {other}", "u", self.view.window.switch_units)

    def menu(self) -> None:
        self.view.menu([*self.actions(), self.units_action()])

    def show_briefing(self) -> None:
        scene, window = self.view.state.scene, self.view.window
        if scene.scenario:
            is_set_up = self.view.state.clock.stage in ("play", "over")
            window.show(
                BriefingDialog(window, played_on(scene.scenario, scene.layout), scene.options, is_set_up)
            )
        else:
            self.choose_scenario()

    def choose_terrain(self) -> None:
        scene = self.view.state.scene
        if scene.hexes and scene.scenario:
            choose_hex_map(self.view.window, scene.scenario, self.lay)
        else:
            choose_terrain(
                self.view.window, scene, self.lay, edit=self.edit_terrain, with_map=self._lay_under
            )

    def generate(self) -> None:
        generate_for(self.view.window, self.view.state.scene, self.lay)

    def edit_terrain(self) -> None:
        def take(layout: Layout) -> None:
            self.view.do(LayTerrain(layout, "The terrain is edited"))

        self.view.window.edit_terrain(self.view.state.scene, take)

    def print(self) -> None:
        window, state = self.view.window, self.view.state
        models = [model for side in state.scene.sides for model in state.force(side)]
        window.show(PrintDialog(window, state.scene, models=models))

    def lay(self, layout: Layout) -> None:
        """A whole new table is a new piece of work, which must not be saved over the old one's file."""
        if self.view.do(LayTerrain(layout)):
            self._forget_file()

    def _lay_under(self, layout: Layout, scenario: Scenario) -> None:
        if self.view.do(Together([LayTerrain(layout), SetScenario(scenario)])):
            self._forget_file()

    def choose_scenario(self) -> None:
        self.view.window.show(ScenarioPicker(self.view.window, self.overlay))

    def overlay(self, scenario: Scenario | None) -> None:
        self.view.do(SetScenario(scenario))

    def _choose(self, scenario: Scenario, options: Mapping[str, str]) -> None:
        scene = self.view.state.scene
        commands: list[Command] = [SetScenario(scenario, options)]
        if scene.table.size == scenario.table_for(scene.options).size != scenario.table_for(options).size:
            commands.append(LayTerrain(layout_for(scenario, options)))
        self.view.do(Together(commands))

    def panel(self, column: Column) -> None:
        scene = self.view.state.scene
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
                "Distances": flipper(self, "shows_distances"),
                "Change…": self.choose_scenario,
            }
        )
