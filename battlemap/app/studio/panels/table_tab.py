"""The editor's Table tab: its name and size, the scenario over it, symmetry, snapping and the collection."""

from collections.abc import Callable, Mapping
from functools import partial

from battlemap.app.board.briefing_panel import BriefingDialog, show_options
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.dialogs.scenario_picker import ScenarioPicker
from battlemap.app.dialogs.tables.terrain_chooser import TableFields, choose_terrain
from battlemap.app.shell.window import Window
from battlemap.app.studio.editing import Bench, Editing
from battlemap.app.studio.hexes.painter import bare_layout
from battlemap.app.studio.pieces.collection_dialog import CollectionDialog
from battlemap.app.studio.tracing.table_picture import TablePicture
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.files.default_set_up import scene_for
from battlemap.geometry.plane import MM
from battlemap.model.game.scene import Scene, played_on
from battlemap.model.layout import Fold, Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.table import Table
from battlemap.terrain.editing.symmetry import folds_for

FOLDS: dict[Fold, str] = {
    "none": "None",
    "rotate": "Half a turn",
    "north-south": "Mirror north to south",
    "east-west": "Mirror east to west",
    "rising": "Mirror NW to SE",
    "falling": "Mirror NE to SW",
}
GRIDS = {"in": (0.1, 0.25, 0.5, 1.0), "cm": (2 * MM, 5 * MM, 10 * MM, 50 * MM)}


class TableDialog(Dialog):
    width = 560

    def __init__(
        self, window: Window, layout: Layout, accept: Callable[[str, Table], object], is_named: bool
    ) -> None:
        super().__init__(window, "The table’s name and size" if is_named else "The table’s size")
        self.name, self.is_named = TextField("Name", layout.name, "Untitled table"), is_named
        self.first_field = self.name if is_named else None
        self.size, self.accept = TableFields(window, layout.table), accept

    def body(self, column: Column) -> None:
        if self.is_named:
            column.fields(self.name)
            column.space(8)
        self.size.draw(column)

    def buttons(self) -> Mapping[str, Run]:
        return {"Change": self._finish}

    def _finish(self) -> None:
        self.accept(self.name.text, self.size.table)
        self.close()


class TableTab:
    def __init__(
        self, bench: Bench, editing: Editing, picture: TablePicture, generate_on: Callable[[Table], object]
    ) -> None:
        self.bench, self.editing, self.window, self.generate_on = bench, editing, bench.window, generate_on
        self.picture = picture

    def actions(self) -> list[Action]:
        return [
            Action("Name and size…", "n", self.ask_size),
            Action("Choose a scenario’s map…", "o", self.choose_scenario),
            Action("Start from a ready layout…", "ctrl+t", self.choose_layout),
            Action("Trace a picture…", "i", self.picture.choose),
            Action("My collection…", "c", self.open_collection),
            Action("Paint a hex map", "h", self.paint_hexes),
        ]

    def open_collection(self) -> None:
        self.window.show(CollectionDialog(self.editing.opened.catalogue))

    def choose_layout(self) -> None:
        editing = self.editing

        def lay(layout: Layout) -> None:
            editing.start_over(
                layout.but(scenario=editing.layout.scenario, event=editing.layout.event),
                f"The table is now {layout.name or 'bare'}",
            )

        def lay_under(layout: Layout, scenario: Scenario) -> None:
            lay(layout)
            self.overlay(scenario)

        choose_terrain(self.window, editing.scene, lay, self.generate_on, with_map=lay_under)

    def ask_size(self, is_named: bool = True) -> None:
        self.window.show(TableDialog(self.window, self.editing.layout, self._resize, is_named))

    def _resize(self, name: str, table: Table) -> None:
        layout = self.editing.layout
        wording = "The table is renamed" if table == layout.table else "The table is changed"
        for key, mat in (("picture", layout.picture), ("tracing", layout.tracing)):
            if mat and not layout.terrain and (mat.width, mat.depth) == layout.table.size:
                # Nothing is drawn on it yet, so it was only given the wrong size.
                layout = layout.but(**{key: mat.but(width=table.width, depth=table.depth)})
        self.editing.lay_on(table, layout.but(name=name), wording)

    def choose_scenario(self) -> None:
        self.window.show(ScenarioPicker(self.window, self.overlay))

    def overlay(self, scenario: Scenario | None, options: Mapping[str, str] | None = None) -> None:
        if scenario and not scenario.board.takes_terrain:
            self.window.edit_terrain(scene_for(Layout(table=scenario.table), scenario, options))
        else:
            self.editing.opened.shown.overlay(scenario, options)
            self.editing.select()

    def paint_hexes(self) -> None:
        self.window.edit_terrain(Scene(layout=bare_layout()))

    def draw(self, column: Column) -> None:
        editing, window = self.editing, self.window
        self.picture.draw(column)
        column.buttons({"Name and size…": self.ask_size, "Ready layout…": self.choose_layout})
        column.buttons({"Trace a picture…": self.picture.choose, "Paint a hex map": self.paint_hexes})
        column.space(4)
        folds = {fold: FOLDS[fold] for fold in folds_for(editing.layout.table)}
        fold = editing.layout.symmetry if editing.layout.symmetry in folds else "none"
        drop_row(window, column, "Symmetry", folds, fold, editing.keep_to)
        if fold != "none":
            column.note("A new piece gets a twin, and twins move together. T gives an older piece its twin.")
            column.space(6)
        grids = {0.0: "None"} | {
            step: self.bench.spell(step, 2) for step in sorted({*GRIDS[self.bench.units], editing.grid} - {0})
        }
        drop_row(window, column, "Snap grid", grids, editing.grid, partial(setattr, editing, "grid"))
        column.switch(
            "Snap to neighbours", editing.clings, partial(setattr, editing, "clings", not editing.clings)
        )
        self._scenario(column)
        self._collection(column)

    def _scenario(self, column: Column) -> None:
        editing, scene = self.editing, self.editing.scene
        scenario = scene.scenario
        column.space(6)
        column.heading("Scenario", scenario.name if scenario else "")
        if scenario is None:
            column.buttons({"Show a scenario’s map…": self.choose_scenario})
            return
        show_options(column, scenario, scene.options, partial(self.overlay, scenario))
        briefing = partial(BriefingDialog, self.window, played_on(scenario, scene.layout), scene.options)
        column.buttons({"Briefing": lambda: self.window.show(briefing()), "Change…": self.choose_scenario})
        if not editing.opened.shown.has_own_size:
            table = scenario.table_for(scene.options).but(surface=scene.table.surface)
            resize = partial(self._resize, scene.layout.name, table)
            column.buttons({f"Use its own {table.spell(self.bench.units)} table": resize})
        if ousted := editing.ousted:
            names = ", ".join(piece.title for piece in ousted.values())
            column.text(f"In the way of the scenario’s own, and so left out: {names}.", colour=theme.BAD_TEXT)

    def _collection(self, column: Column) -> None:
        catalogue = self.editing.opened.catalogue
        column.space(6)
        column.heading("The pieces that you own")
        column.buttons({"My collection…": self.open_collection})
        if not catalogue.collection.pieces:
            return
        column.switch(
            "Keep to my collection", catalogue.is_on, partial(catalogue.switch, not catalogue.is_on)
        )
        if (left := self.editing.opened.left) is not None:
            owned = sum(catalogue.collection.counts().values())
            column.note(f"{sum(max(0, count) for count in left.values())} of {owned} are still in the box.")
            if short := [f"{-count} × {piece.title}" for piece, count in left.items() if count < 0]:
                column.text(f"Short of {', '.join(short)}.", colour=theme.BAD_TEXT)
