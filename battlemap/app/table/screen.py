"""The play screen: a table with models on it."""

from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.board.document import Format
from battlemap.app.board.framing import Framing
from battlemap.app.board.tool import Tool
from battlemap.app.board.workbench import Workbench
from battlemap.app.dialogs.export import ExportDialog
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.table_export import EXPORT_TIP, TableOutputs
from battlemap.app.shell.background_worker import Ways
from battlemap.app.shell.window import Window
from battlemap.app.table.books.keeper import BookKeeper
from battlemap.app.table.books.off_table import off_table
from battlemap.app.table.highlights import glows, halos, offer_floors, paint_numbers
from battlemap.app.table.inspector import inspect
from battlemap.app.table.menus import TableMenus
from battlemap.app.table.plans import Plans
from battlemap.app.table.reach import ReachOverlay
from battlemap.app.table.roster import EXPOSED, STRAY, log_lines, roster
from battlemap.app.table.selection_commands import SelectionCommands
from battlemap.app.table.sight import SightOverlay
from battlemap.app.table.terrain_and_scenario import TerrainAndScenario
from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.dice import DiceTool
from battlemap.app.tools.move import MoveTool
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.tools.picking import hovered_model
from battlemap.app.tools.rings_templates_markers import MarkerTool, RingTool, TemplateTool
from battlemap.app.tools.scatter import ScatterTool
from battlemap.app.tools.selection import Selection
from battlemap.app.tools.tape import TapeTool
from battlemap.app.tools.trol import TrolTool
from battlemap.app.ui.cached_panel import Still
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Banner, Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.base_labels import box_round
from battlemap.draw.core.shapes import Box
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.maps.whole_table import backdrop, roofs_over_models
from battlemap.files.formats.saves import SUFFIX, save_history
from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.match import Match
from battlemap.rules.sandbox.deployment_plans import sight_in
from battlemap.rules.table.free_space import is_in_zone
from battlemap.rules.table.spent_zones import spent_zones, zones_for_set_up_only

SAVE = Format("table", "save", (SUFFIX,), lambda match, path: save_history(match.history, path))


class TableScreen(Workbench):
    def __init__(self, window: Window, match: Match, path: Path | None = None) -> None:
        super().__init__(window, match, SAVE, path)
        self.selection, self.ways = Selection(lambda: self.state), Ways(window.worker)
        self.is_deploying = not self.state.books.round
        """Whether bases outside their zones are pointed out."""
        self.commands, self.adder = SelectionCommands(self), ModelAdder(self, lambda: self.use(self.mover))
        self.setting = TerrainAndScenario(self, lambda: setattr(self.work, "path", None))
        self.sight, self.reach = SightOverlay(self), ReachOverlay(self, self.move_of)
        self.plans = Plans(self, self.sight)
        self.books = (
            BookKeeper(self, lambda: self.mover.grips()) if self.state.clock.stage == "sandbox" else None
        )
        self.tool = self.mover = MoveTool(self, self.adder)
        self.tools = [
            self.mover,
            TapeTool(self, self.sight.explain),
            *(kind(self) for kind in (RingTool, TemplateTool, MarkerTool, DiceTool, ScatterTool)),
            TrolTool(self, self.setting.edit_terrain),
            *(self.books.tools if self.books else ()),
        ]
        self._roofs: Memo[frozenset[int]] = Memo()
        self._strays: Memo[set[str]] = Memo()
        self._sides: Memo[object] = Memo()
        self._crowd: Memo[list[Model]] = Memo()
        self._still_right, self._still_selection = Still(), Still()
        self._for_set_up: Memo[dict[str, str | None]] = Memo()
        self._spent: Memo[frozenset[str]] = Memo()
        self.framing: Framing = Framing(window, self.board.camera, lambda: self.wants_panel)

    @property
    def offered_tools(self) -> list[Tool]:
        in_inches = (
            () if self.state.scene.board.is_measured else (RingTool, TemplateTool, ScatterTool, TrolTool)
        )
        return [tool for tool in self.tools if not isinstance(tool, in_inches)]

    @property
    def strays(self) -> set[str]:
        """The models that are not wholly in their zones, if those are being pointed out."""
        state = self.state

        def find() -> set[str]:
            return {model.id for model in state.models if is_in_zone(state.scene, model) is False}

        return self._strays.get(state, find) if self.is_deploying else set()

    @property
    def wants_panel(self) -> bool:
        """Whether what the player is doing needs the right panel, even if that is folded away."""
        return not isinstance(self.tool, MoveTool | TapeTool)

    @property
    def panel_follows_pointer(self) -> bool:
        return not (self.tool is self.mover and self.books)

    @property
    def is_pointing_at_target(self) -> bool:
        """Whether an attack's tip is showing, which tells of sight and cover itself."""
        return False

    def move_of(self, model: Model) -> float:
        """How far it can go now."""
        return model.move

    def undo(self) -> None:
        super().undo()
        self.plans.catch_up()

    def redo(self) -> None:
        super().redo()
        self.plans.catch_up()

    def escape(self) -> None:
        if self.tool is self.mover:
            self.framing.is_table_only &= bool(self.selection.things)
            self.selection.clear()
        super().escape()

    def calm_down(self) -> None:
        super().calm_down()
        self.sight.is_on = self.reach.is_on = self.reach.shows_threat = False
        self.selection.clear()

    # Keys and menus

    @property
    def menus(self) -> TableMenus:
        return TableMenus(self, self.commands, self.adder, self.sight, self.reach, self.books)

    def export(self) -> None:
        """What both sides know, unless the viewer asks for more. Shading could give a secret away."""
        state, public, side = self.state, self.match.view(), self.viewer
        marks = self.sight.marks(state)
        marks = marks._replace(under=[*marks.under, *self.reach.shading(1.0)])
        shown = ExportedTable(state.scene, self.units, state, marks, self.is_deploying)
        outputs = TableOutputs(self.window, shown)
        if side and (state.things, state.aside, state.facts) != (public.things, public.aside, public.facts):
            outputs = TableOutputs(
                self.window, ExportedTable(public.scene, self.units, public), (side, shown)
            )
        self.window.show(ExportDialog(self.window, state.scene.title, outputs.outputs(), self.setting.print))

    def file_actions(self) -> list[Action]:
        return [*super().file_actions(), Action("Export…", "ctrl+e", self.export)]

    def help(self) -> Help:
        return self.menus.keys([*self.setting.actions(), *self.plans.actions()], super().help())

    def context_menu(self, at: Point) -> None:
        self.menus.open_at(at)

    def bar_entries(self) -> list[Entry]:
        return [
            ("Table", self.setting.menu, "Terrain, the scenario’s map, and units"),
            ("Plans", self.plans.menu, "Keep where the models stand, and try another way"),
            ("Export", self.export, EXPORT_TIP),
        ]

    # Drawing

    def titles(self) -> tuple[str, str]:
        title, subtitle = super().titles()
        return title, " · ".join(filter(None, [self.plans.current, subtitle]))

    def paint_board(self) -> None:
        with self.board.only_changes():
            self._paint_table()
        self._look_ahead()

    def _paint_table(self) -> None:
        board, units, setting = self.board, self.units, self.setting
        state, scene = self.tool.preview(self.state), self.state.scene
        roofs = self._roofs.get(self.state, lambda: roofs_over_models(self.state))
        # The map's names keep clear of the forces as they arrive or hide, but do not hop about afterwards.
        sides = self._sides.get(
            (self.state,), lambda: ({m.side for m in self.state.troops()}, sight_in(self.state))
        )
        crowd = self._crowd.get((scene, sides), lambda: self.state.models)
        for_set_up = self._for_set_up.get((scene,), partial(zones_for_set_up_only, scene))
        spent = self._spent.get((self.state,), partial(spent_zones, self.state, for_set_up))
        spent = frozenset() if self.is_deploying else spent
        shapes = partial(
            backdrop,
            scene,
            units,
            dimensions=setting.shows_distances,
            see_through=roofs,
            clear_of=crowd,
            stage=state.clock.stage,
            spent=spent,
        )
        key = scene, roofs, setting.shows_distances, sides, state.clock.stage, spent
        is_ruled = scene.board.is_measured and board.camera.has_rulers
        board.paint_backdrop((key, is_ruled), units, shapes, is_ruled=is_ruled)
        self.paint_ground(state)
        board.paint(glows(self, state))
        board.paint_things(state, units, self.state if self.is_dragging else None)
        self.paint_notes(state)
        board.paint(halos(self, state))
        paint_numbers(self, state)
        board.paint(self.reach.shapes(board.size))
        board.paint(self.sight.shapes(state, board.size, not self.is_pointing_at_target))
        board.paint(self.tool.shapes())

    def label_boxes(self) -> list[Box]:
        """Where there are words on the table."""
        return self.books.label_boxes() if self.books else []

    def kept_clear(self) -> list[FRect]:
        camera, tokens = self.board.camera, (t for t in self.state.tokens if t.id in self.state.things)
        lens, boxes = camera.lens(), [*(box_round(token.figure) for token in tokens), *self.label_boxes()]
        rects = (
            FRect(lens.pixel((w, n)), ((e - w) * camera.zoom, (n - s) * camera.zoom)) for w, s, e, n in boxes
        )
        return [rect.clip(camera.rect) for rect in rects]

    def paint_ground(self, state: State) -> None:
        self.sight.paint_under(state)
        self.reach.paint_under()
        self.tool.paint_under()

    def paint_notes(self, state: State) -> None:
        """Over the models."""
        if self.books:
            self.books.paint(state)

    def banner(self) -> Banner | None:
        return self.books.rounds.banner() if self.books else None

    def _look_ahead(self) -> None:
        """Gets ready for what the player is likely to do with the model in hand."""
        if self.tool is not self.mover or self.tool.is_busy or not self.state.scene.board.is_measured:
            return
        if model := self.selection.model:
            offer_floors(self, model, self.commands.stand_on)
        if hovered := hovered_model(self):
            self.reach.look_ahead(hovered)
        if likely := hovered or next(iter(self.state.troops()), None):
            self.ways.prepare(self.state, likely)

    def overlay_switches(self) -> list[tuple[Action, bool]]:
        return self.menus.overlay_switches()

    def show_switches(self, column: Column) -> None:
        if switches := self.overlay_switches():
            column.space(8)
            column.heading("Show")
        for action, is_on in switches:
            column.switch(action.label, is_on, action.run, action.shortcut)

    def left_panel(self, column: Column) -> None:
        self.show_switches(column)
        if self.state.scene.deployment and self.state.scene.board.is_measured:
            column.switch("Zone check", self.is_deploying, flipper(self, "is_deploying"), "Z")
        column.space(8)
        column.buttons({"+ Model": self.adder.ask_for_model, "+ Force": self.adder.force_menu})
        marks = dict.fromkeys(self.sight.exposed(self.tool.preview(self.state)), EXPOSED)
        roster(column, self, marks | dict.fromkeys(self.strays, STRAY), self.adder.edit)

    def right_panel(self, column: Column) -> None:
        state = self.tool.preview(self.state)
        self.sight.panel(column, state)  # First, so that it stays put as the selection changes.
        if self.books:
            self.books.rounds.panel(column, is_moving=self.tool is self.mover)
        if self.tool is self.mover:
            records = self.books.records if self.books else None
            inspect(column, self, self.commands, self.adder, self.sight.is_on, records, self._still_selection)
        self._still_right.draw(column, self._lower_panel, self.is_dragging)

    def _lower_panel(self, column: Column) -> None:
        self.reach.panel(column)
        off_table(column, self)
        self.setting.panel(column)
        log_lines(column, self.match.log(), self.units)
