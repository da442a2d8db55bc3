"""One scenario: its map with every distance, its options and its briefing."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.board.board import BoardView
from battlemap.app.board.briefing_panel import show_briefing, show_options
from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.dialogs.key_help import Keys
from battlemap.app.dialogs.open_file_actions import paste_action
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.table_export import TableOutputs
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.dialogs.tables.hex_map_chooser import choose_hex_map
from battlemap.app.dialogs.tables.terrain_chooser import choose_terrain
from battlemap.app.game.setup.starting import play, simulate
from battlemap.app.library.scenario_file import ScenarioFile
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.table.screen import TableScreen
from battlemap.app.tools.add_models import size_of
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.side_chooser import SideChooser, where_sides_start
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.maps.whole_table import backdrop, subtitle_of
from battlemap.files.default_set_up import forces_for, layout_for, own_layout
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.files.own_scenarios import own_file_of
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene, played_on
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.rules.checks.support_check import advice, ignored_rules
from battlemap.rules.match import Match

PANEL = 470
TERRAIN_BUTTONS = "Generate terrain", "Choose terrain…", "Edit the terrain"
MAP_BUTTONS = "Generate a map", "Choose a map…", "Paint the map"


class Preview(Screen):
    place = "Scenario"

    def __init__(
        self,
        window: Window,
        scenario: Scenario,
        neighbours: Sequence[Scenario] = (),
        path: Path | None = None,
    ) -> None:
        super().__init__(window)
        self.neighbours, self.board = neighbours, BoardView(window)
        self.has_forces = True
        self._sections: Memo[Sequence[TextSection]] = Memo()
        self._turn_to(scenario, path)

    def _turn_to(self, scenario: Scenario, path: Path | None = None) -> None:
        self.file = ScenarioFile(self.window, scenario, path or own_file_of(scenario), self._revise)
        self.scenario, self.scroller = scenario, Scroller()
        self.unrefereed = advice(scenario)
        self.layout = own_layout(scenario)
        """Its own, or chosen here. Without one the map is bare, and the table opens on a ready layout."""
        self._show(scenario.choices())

    def _revise(self, scenario: Scenario) -> None:
        """Keeps the terrain and the choices, as far as the new version allows."""
        options = scenario.choices_among(self.scene.options)
        if (
            scenario.table_for(options) != self.scenario.table_for(self.scene.options)
            or not scenario.board.takes_terrain
        ):
            self.layout = None
        self.neighbours = [scenario if each.id == scenario.id else each for each in self.neighbours]
        self.scenario, self.unrefereed = scenario, advice(scenario)
        self._show(options)

    def resume(self) -> None:
        self.file.look()

    def close(self) -> None:
        self.file.stop()
        super().close()

    def _choose(self, options: Mapping[str, str]) -> None:
        table = self.scenario.table_for(options)
        if self.layout and table.size != self.scenario.table_for(self.scene.options).size:
            self.layout = None
        self._show(options)

    def _show(self, options: Mapping[str, str]) -> None:
        layout = self.layout or Layout(table=self.scenario.table_for(options))
        self.scene: Scene = Scene(layout=layout, scenario=self.scenario, options=dict(options))

    def _lay(self, layout: Layout) -> None:
        self.layout = layout
        self._show(self.scene.options)

    def _lay_under(self, layout: Layout, scenario: Scenario) -> None:
        self.file.stop()
        self._turn_to(scenario)
        self._lay(layout)

    @property
    def _has_ground(self) -> bool:
        return bool(self.layout) or not self.scene.board.takes_terrain

    def _leaf(self, by: int) -> None:
        if self.scenario in self.neighbours:
            self.file.stop()
            self._turn_to(self.neighbours[(self.neighbours.index(self.scenario) + by) % len(self.neighbours)])

    def actions(self) -> list[Action]:
        return [
            Action("Play, with the referee", "p", self.play),
            Action("Simulate many games", "s", self._simulate),
            Action("Open the table", "t", self._open_table),
            Action("The blue button", "return", self._open_table if self.unrefereed else self.play),
            Action("Choose the terrain", "ctrl+t", self._choose_terrain),
            Action("Generate terrain", "g ctrl+g", self._generate),
            Action("Edit the terrain", "e", self._edit_terrain),
            Action("Export or print", "ctrl+e ctrl+p", self._export),
            Action("Edit the scenario", "d", self.file.design),
            *self.file.actions(),
            paste_action(self.window),
            Action("The previous scenario", "left", partial(self._leaf, -1)),
            Action("The next scenario", "right", partial(self._leaf, 1)),
            Action("Inches or centimetres", "u", self.window.switch_units),
            Action("Back to the library", "escape", self.close),
            Action("These keys", "f1 ?", self._show_keys),
        ]

    def _show_keys(self) -> None:
        self.window.show(Keys(self.window, {"Preview": self.actions()}))

    def _choose_terrain(self) -> None:
        if not self.scene.board.takes_terrain:
            choose_hex_map(self.window, self.scenario, self._lay)
        else:
            choose_terrain(self.window, self.scene, self._lay, with_map=self._lay_under)

    def _generate(self) -> None:
        generate_for(self.window, self.scene, self._lay)

    def _edit_terrain(self) -> None:
        self.window.edit_terrain(self.scene, self._lay)

    def _simulate(self) -> None:
        keep = partial(self.file.keep_terms, self.scene.options) if self.file.path else None
        simulate(self.window, self.scenario, self.scene.options, self.layout, keep)

    def play(self) -> None:
        play(self.window, self.scenario, self.scene.options, self.layout, self._lay)

    def offer(self, force: Force) -> None:
        """An army that is pasted or dropped here goes on this table, with no sample forces."""
        text = f"{size_of(force)}. Open the table with it on which side?\n{where_sides_start(self.scene)}"
        sides = self.scene.sides

        def join(side: Side) -> None:
            self._choose({**self.scene.options, **self._points_for(force)})
            self._open_table({side: force})

        self.window.show(SideChooser(self.window, force.name, text.strip(), sides, join, sides[0]))

    def _points_for(self, force: Force) -> dict[str, str]:
        """The smallest game that the army fits, unless one that it fits has been chosen."""
        found = {}
        for option in self.scenario.options:
            chosen = self.scene.options.get(option.id, option.default)
            if option.effect == "points" and force.points:
                sizes = sorted(int(choice.id) for choice in option.choices)
                if chosen == option.default or force.points > int(chosen):
                    found[option.id] = str(next((size for size in sizes if size >= force.points), sizes[-1]))
        return found

    def _open_table(self, forces: Mapping[Side, Force] | None = None) -> None:
        scenario, options = self.scenario, self.scene.options
        layout, sides = self.layout or layout_for(scenario, options), self.scene.sides
        if self.has_forces and not forces:
            forces = forces_for(scenario, sides, options=options, table=layout.table)
        match = Match.sandbox(scenario, layout=layout, options=options, forces=forces)
        self.window.show(TableScreen(self.window, match))

    def _print(self) -> None:
        self.window.show(PrintDialog(self.window, self.scene))

    def _export(self) -> None:
        table = ExportedTable.of_scenario(
            self.scenario, self.scene.options, self.layout, self.window.settings.units
        )
        outputs, print_terrain = (
            TableOutputs(self.window, table).outputs(),
            self._print if self._has_ground else None,
        )
        self.window.show(ExportDialog(self.window, self.scenario.name, outputs, print_terrain))

    def draw(self, canvas: Canvas) -> None:
        whole, scene, units = canvas.rect, self.scene, self.window.settings.units
        left = FRect(0, theme.TOP_BAR, whole.width - PANEL, whole.height - theme.TOP_BAR)
        self.board.camera.frame(left, scene.table)
        with canvas.clipped(left):
            shapes = partial(backdrop, scene, units, dimensions=True, tokens=True)
            self.board.paint_backdrop(scene, units, shapes, is_ruled=scene.board.is_measured)
        right = FRect(left.right, left.y, PANEL, left.height)
        canvas.fill(right, theme.PANEL)
        fixed = Column(canvas, right.inflate(-40, -32))
        self._controls(fixed)
        canvas.fill(FRect(right.x, fixed.y, PANEL, 1), theme.RULE)
        with self.scroller.column(
            canvas, FRect(right.x, fixed.y + 1, PANEL, right.bottom - fixed.y - 1), 20
        ) as column:
            column.text(self.scenario.summary, 15)
            column.space(6)
            show_options(column, self.scenario, scene.options, self._choose)
            if scene.board.takes_terrain:
                column.note("To plan with your own army, paste its list here with Ctrl+V.")
            show_briefing(
                column,
                self._sections.get(
                    (scene, units),
                    lambda: briefing(played_on(self.scenario, scene.layout), scene.options, units),
                ),
            )
        can_leaf = len(self.neighbours) > 1 and self.scenario in self.neighbours
        entries = [
            ("Edit", self.file.design, "Change its map and rules. A bundled one is copied first (D)"),
            ("Make a copy", self.file.ask_for_name, "Your own scenario, to change as you like (C)"),
            ("‹ Previous", partial(self._leaf, -1) if can_leaf else None, "Left arrow"),
            ("Next ›", partial(self._leaf, 1) if can_leaf else None, "Right arrow"),
            ("Help", self._show_keys, "F1"),
        ]
        top_bar(canvas, scene.title, subtitle_of(scene, units), entries, ("‹ Library", self.close, "Esc"))

    def _controls(self, column: Column) -> None:
        games = {} if self.unrefereed else {"Play": self.play, "Simulate…": self._simulate}
        buttons = {**games, "Open the table": self._open_table, "Export or print…": self._export}
        column.buttons(buttons, next(iter(buttons)))
        if self.unrefereed:
            is_own = self.scenario not in bundled_scenarios()
            why = "".join(f" {reason}" for reason in self.unrefereed if is_own)
            column.note(f"The referee does not run this scenario: play it by hand on the table.{why}")
            column.space(6)
        for warning in ignored_rules(self.scenario):
            column.note(warning)
        labels = TERRAIN_BUTTONS if self.scene.board.takes_terrain else MAP_BUTTONS
        runs = self._generate, self._choose_terrain, self._edit_terrain
        column.buttons(dict(zip(labels, runs, strict=True)))
        column.switch("Open the table with sample forces", self.has_forces, flipper(self, "has_forces"))
        column.space(6)
        self.file.panel(column)
