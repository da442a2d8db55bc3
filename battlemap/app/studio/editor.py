"""The terrain editor. Each gesture lays a whole new layout, and so is one step to undo."""

from collections.abc import Callable
from functools import partial

from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.open_file_actions import choose_file, choose_import
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.table_export import EXPORT_TIP
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.window import Window
from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.board_painting import paint_table
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.editing import Editing
from battlemap.app.studio.layout_screen import LayoutScreen
from battlemap.app.studio.open_table import OpenTable
from battlemap.app.studio.panels.analysis_tab import AnalysisTab
from battlemap.app.studio.panels.generate_tab import GenerateTab
from battlemap.app.studio.panels.palette import Palette
from battlemap.app.studio.panels.table_tab import TableTab
from battlemap.app.studio.tools.drawing import DoorTool, DrawTool, WallTool
from battlemap.app.studio.tools.inspector import Inspector
from battlemap.app.studio.tools.placing import PlaceTool
from battlemap.app.studio.tools.select_tool import SelectTool
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.studio.tools.shape_tool import ShapeTool
from battlemap.app.studio.tools.tool import StudioTool
from battlemap.app.studio.tracing.table_picture import TablePicture
from battlemap.app.table.menus import arrow_keys
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.top_bar import Entry
from battlemap.app.ui.widgets import Column, tabs
from battlemap.draw.core.shapes import Colour
from battlemap.geometry.plane import Point
from battlemap.model.english import counted
from battlemap.model.layout import Layout

Tab = TableTab | GenerateTab | AnalysisTab


class Editor(LayoutScreen):
    tool: StudioTool
    noun = "table"

    def __init__(
        self,
        window: Window,
        draft: Draft,
        catalogue: PieceCatalogue | None = None,
        hand_back: Callable[[Layout], object] | None = None,
    ) -> None:
        super().__init__(window, draft, hand_back)
        self.catalogue = catalogue or PieceCatalogue(window)
        self.opened = OpenTable(draft, self.catalogue, self._follow_table)
        self.editing = editing = Editing(self.opened, self.lay)
        self.checks = Checks(self.opened, self._is_idle, lambda: self.tab is self.generator)
        self.selection, self.palette = Selection(self, editing), Palette(PlaceTool(self, editing))
        self.shaper = ShapeTool(self.selection)
        self.inspector = inspector = Inspector(self.selection, partial(self.use, self.shaper))
        self.tool = SelectTool(inspector)
        self.tools = [
            self.tool,
            DrawTool(inspector),
            WallTool(inspector),
            self.shaper,
            DoorTool(self, editing),
        ]
        self.picture = TablePicture(self, editing, self.tools[1])
        self.table_tab: TableTab = TableTab(
            self, editing, self.picture, lambda table: self.generator.generate_on(table)
        )
        self.generator: GenerateTab = GenerateTab(editing, self.checks, self.table_tab, self._show_generator)
        self.analysis_tab = AnalysisTab(self, self.checks)
        self.tab: Tab = self.table_tab
        if self.catalogue.faults:
            window.notify(f"Left out: {self.catalogue.faults[0]}", theme.BAD)

    def _is_idle(self) -> bool:
        return self.window.screens[-1] is self and not self.tool.is_busy and not self.tool.pending

    def _show_generator(self) -> None:
        self.tab = self.generator

    def _follow_table(self) -> None:
        self.tool.cancel()
        self.selection.set()
        self.work, self.match = self.opened.shown, self.opened.shown.match

    def calm_down(self) -> None:
        super().calm_down()
        self.selection.set()

    def undo(self) -> None:
        self._step(super().undo)

    def redo(self) -> None:
        self._step(super().redo)

    def _step(self, step: Run) -> None:
        """A piece that is being shaped stays in hand, so long as its index still means that piece."""
        before = self.layout.terrain
        step()
        after, chosen = self.layout.terrain, self.selection.indexes
        is_same = len(before) == len(after) and all(before[n].at == after[n].at for n in chosen)
        if not (self.tool is self.shaper and is_same and {*chosen} <= self.editing.editable.keys()):
            self.selection.set()

    def escape(self) -> None:
        if self.tool is self.shaper.adder and not self.tool.is_busy:
            self.use(self.shaper)
            return
        if self.tool is self.tools[0]:
            self.selection.set()
        super().escape()

    # Ways out

    def play(self) -> None:
        self.checks.stop()
        super().play()

    def leave(self, then: Run) -> None:
        if self.hand_back and self.match.can_undo:
            self.offer_to_use("terrain", then)
        else:
            self.opened.ask_before_dropping(then)

    def print(self) -> None:
        self.checks.check_the_edited()
        self.window.show(PrintDialog(self.window, self.scene, faults=self.checks, name=self.layout.event))

    def close(self) -> None:
        self.checks.stop()
        super().close()

    # Keys and menus

    def file_actions(self) -> list[Action]:
        return [
            Action("New", "ctrl+n", self.opened.start_afresh),
            *([] if self.hand_back else [Action("A new event…", "shift+g", self.window.plan_event)]),
            Action("Open…", "ctrl+o", partial(choose_file, self.window)),
            Action("Import…", "ctrl+i", partial(choose_import, self.window)),
            Action("Save", "ctrl+s", self.work.save),
            Action("Save as…", "ctrl+shift+s", self.work.save_as),
            Action("Print…", "ctrl+p", self.print),
            Action("Export…", "ctrl+e", self.export),
        ]

    def help(self) -> Help:
        shared, selection, small = super().help(), self.selection, self.editing.grid or 0.1
        return {
            "Tools": [*shared["Tools"], Action("Search the pieces", "ctrl+f", self.palette.find)],
            "Pieces": [
                ("Select several", "Drag a box"),
                ("Add to the selection", "Shift+click"),
                ("Select one of a group", "Ctrl+click"),
                ("Move without snapping", "Shift+drag"),
                Action("Select all", "ctrl+a", lambda: selection.set(self.editing.editable)),
                Action("Select the next", "tab", selection.select_next),
                (f"Nudge {self.spell(small, 2)}", "Arrows"),
                (f"Nudge {self.spell(0.1, 2)}", "Shift+arrows"),
                *arrow_keys(selection.nudge, small, 0.1),
                Action("Place by the next corner", "k", self.inspector.next_corner),
                *selection.actions(),
                Action("Paste", "ctrl+v", selection.paste),
            ],
            "Table": [Action("Generate", "g", self.generator.generate), *self.table_tab.actions()],
            "View": shared["View"],
            "File": shared["File"],
        }

    def context_menu(self, at: Point) -> None:
        if self.tool is self.shaper and (entries := self.shaper.menu_at(at)):
            self.menu(entries)
            return
        index = self.selection.index_at(at)
        if index is None:
            self.menu([Action("Paste", "ctrl+v", self.selection.paste), *self.table_tab.actions()])
            return
        if index not in self.selection.indexes:
            self.selection.set(self.selection.with_groups([index]))
        alignments = self.selection.alignments() if len(self.selection.indexes) > 1 else []
        shape = Action("Shape", self.shaper.key, partial(self.use, self.shaper))
        self.menu([shape, *self.selection.actions(), *alignments])

    def bar_entries(self) -> list[Entry]:
        return [
            ("Generate", self.generator.generate, "A new table round the locked pieces (G)"),
            ("Print", self.print, "Placement sheets, a table in colour, fold-up terrain or tokens (Ctrl+P)"),
            ("Export", self.export, EXPORT_TIP),
            self.last_entry(self.play),
        ]

    # Drawing

    def back_label(self) -> str:
        return "‹ Back" if self.hand_back else super().back_label()

    def titles(self) -> tuple[str, str]:
        layout = self.layout
        return self.work.title, f"{layout.table.spell(self.units)} · {counted(len(layout.terrain), 'piece')}"

    def paint_board(self) -> None:
        self.checks.keep_up()
        self.shaper.follow_the_hand()
        paint_table(self.tool, self.analysis_tab.paint if self.tab is self.analysis_tab else lambda: None)

    def left_panel(self, column: Column) -> None:
        self.palette.draw(column)

    def right_panel(self, column: Column) -> None:
        names: dict[Tab, str] = {
            self.table_tab: "Table",
            self.generator: "Generate",
            self.analysis_tab: "Analysis",
        }
        dots: dict[Tab, Colour | None] = {self.analysis_tab: self.analysis_tab.alarm}
        tabs(column, names, self.tab, partial(setattr, self, "tab"), dots)
        self.tab.draw(column)
