"""The Map tab: tools on the left, the table in the middle, and the selected thing on the right."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import FRect

from battlemap.app.board.briefing_panel import show_options
from battlemap.app.board.pan_and_zoom import PanAndZoom
from battlemap.app.designer.map.editing import GRIDS, MapEditing
from battlemap.app.designer.map.edits import on_table
from battlemap.app.designer.map.handles import shifted_by
from battlemap.app.designer.map.inspector import Inspector
from battlemap.app.designer.map.painting import paint_map
from battlemap.app.designer.map.shown_map import Key
from battlemap.app.designer.map.tools.places import EntryTool, ExitTool, MarkerTool, ScatterTool
from battlemap.app.designer.map.tools.select import SelectTool
from battlemap.app.designer.map.tools.tool import MapTool
from battlemap.app.designer.map.tools.zones import (
    AroundTool,
    CircleTool,
    PolygonTool,
    QuarterTool,
    RectangleTool,
)
from battlemap.app.dialogs.dialog import Dialog
from battlemap.app.dialogs.drop_down import drop_box
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.tables.terrain_chooser import TableFields
from battlemap.app.shell.window import Window
from battlemap.app.studio.panels.table_tab import FOLDS
from battlemap.app.ui import theme
from battlemap.app.ui.cached_panel import Still
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column, Scroller, button
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.geometry.plane import Point
from battlemap.model.lengths import spell_length
from battlemap.terrain.editing.symmetry import folds_for

LEFT, RIGHT, SETTINGS = 216, 332, 42
SETTING_PLACES = (0, 170), (178, 220), (406, 120)
ZONE_TOOLS = RectangleTool, PolygonTool, CircleTool, QuarterTool, AroundTool
OTHER_TOOLS = MarkerTool, ExitTool, EntryTool, ScatterTool
WAYS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class TableChange(Dialog):
    width = 560

    def __init__(self, editing: MapEditing) -> None:
        super().__init__(editing.window, "The table")
        self.editing, self.size = editing, TableFields(editing.window, editing.shown.scenario.table)

    def body(self, column: Column) -> None:
        self.size.draw(column)
        column.note(
            "Sizes stay as they are. Places near an edge keep to it, and the rest move in proportion."
        )

    def buttons(self) -> Mapping[str, Run]:
        return {"Change": self._change}

    def _change(self) -> None:
        self.editing.commit(on_table(self.editing.shown, self.size.table))
        self.close()


class MapPage:
    def __init__(
        self, window: Window, draft: ScenarioDraft, options: Mapping[str, str], is_new: bool
    ) -> None:
        self.window = window
        self.editing = editing = MapEditing(window, draft, options, is_new)
        self.inspector = Inspector(editing)
        self.tools: list[MapTool] = [
            SelectTool(editing, self.put_tool_down),
            *(tool(editing, self.put_tool_down) for tool in (*ZONE_TOOLS, *OTHER_TOOLS)),
        ]
        self.tool = self.tools[0]
        self.pan_and_zoom = PanAndZoom(editing.board.camera, window.held, lambda: self.tool, self._menu)
        self._left, self._right, self._still = Scroller(), Scroller(), Still()

    @property
    def is_of_hexes(self) -> bool:
        return self.editing.shown.scenario.hexes is not None

    def finish(self) -> None:
        self.tool.cancel()
        self.inspector.finish(at_once=True)

    def interrupt(self) -> None:
        self.pan_and_zoom.let_go()
        self.tool.cancel()

    def use(self, tool: MapTool) -> None:
        self.tool.cancel()
        if not self.is_of_hexes:
            self.tool = tool
        if tool is not self.tools[0]:
            self.editing.select(None)

    def put_tool_down(self) -> None:
        self.use(self.tools[0])

    def _escape(self) -> None:
        if self.tool is self.tools[0]:
            self.editing.select(None)
        self.put_tool_down()

    def _nudge(self, way: Point) -> None:
        editing = self.editing
        if (thing := editing.thing) and not thing.ground.is_empty:
            step = GRIDS[editing.units][editing.grid]
            moved = shifted_by(thing, (way[0] * step, way[1] * step), editing.shown.table)
            editing.make(partial(editing.reshaped, thing.key, moved))

    def _next(self, by: int) -> None:
        """Through an outline's corners, and then on to the next thing."""
        editing, thing = self.editing, self.editing.thing
        corner = (editing.corner or 0) + by
        if thing and 0 <= corner < len(thing.numbers.get("outline", ())):
            editing.corner, editing.origins = corner, {}
        elif keys := list(editing.shown.things):
            editing.select(keys[(keys.index(thing.key) + by) % len(keys) if thing else 0])

    def _next_fold(self) -> None:
        folds = folds_for(self.editing.shown.table)
        self.editing.picked_fold = folds[(folds.index(self.editing.fold) + 1) % len(folds)]

    def typed(self, text: str) -> None:
        """A digit starts on the first of the selection's distances."""
        if text[:1].isdecimal() and not self.tool.is_busy and (field := self.inspector.first):
            self._start_on(field)
            field.type(text)

    def _start_on(self, field: TextField | None) -> None:
        if field:
            self.window.canvas.focus = field
            field.set(field.text)

    def _take(self, tool: MapTool) -> None:
        """By its key, which again steps through what it makes."""
        (tool.step if tool is self.tool else partial(self.use, tool))()

    def _change_table(self) -> None:
        if not self.is_of_hexes:
            self.window.show(TableChange(self.editing))

    def _menu(self, at: Point) -> None:
        editing = self.editing
        if not self.tool.is_busy and (thing := self.tool.thing_at(at)):
            editing.select(thing.key)
            folds = folds_for(editing.shown.table)[1:] if "of" not in thing.numbers else []
            twins = [Action(FOLDS[fold], "", partial(editing.make_twin, fold)) for fold in folds]
            entries: list[Action | str] = [
                Action("Delete", "delete", editing.delete),
                *(["Make its twin"] if twins else []),
                *twins,
            ]
            self.window.show(Menu(self.window, entries))

    def help(self) -> Help:
        editing = self.editing
        return {
            "Tools": [
                *(Action(tool.name, tool.key, partial(self._take, tool)) for tool in self.tools),
                ("The next side or kind", "Its key again"),
            ],
            "Map": [
                ("Type the selection’s distances", "0–9"),
                Action("Name it", "return f2", lambda: self._start_on(self.inspector.name)),
                ("Nudge it", "Arrows"),
                *(Action("", key, partial(self._nudge, way)) for key, way in WAYS.items()),
                Action("The next corner or thing", "tab", partial(self._next, 1)),
                Action("", "shift+tab", partial(self._next, -1)),
                Action(
                    "Delete it, or its corner", "delete backspace ctrl+delete ctrl+backspace", editing.delete
                ),
                ("Without snapping", "Shift+drag"),
                ("Without its twin", "Ctrl+drag"),
                Action("Another kind of twin", "t", self._next_fold),
                Action("Change the table…", "b", self._change_table),
                Action("Cancel, or put the tool down", "escape", self._escape),
            ],
            "View": self.pan_and_zoom.help(),
        }

    # Drawing

    def draw(self, canvas: Canvas, room: FRect, over_board: Callable[[Canvas, FRect], None]) -> None:
        editing, board = self.editing, self.editing.board
        left = FRect(room.x, room.y, LEFT, room.height)
        right = FRect(room.right - RIGHT, room.y, RIGHT, room.height)
        middle = FRect(
            left.right, room.y + SETTINGS, right.x - left.right, room.height - SETTINGS - theme.STATUS_BAR
        )
        board.camera.frame(middle, editing.shown.table)
        with canvas.clipped(middle):
            canvas.listen(self.pan_and_zoom.hotspot(middle))
            paint_map(editing)
            board.paint(self.tool.shapes())
            self.pan_and_zoom.draw(canvas)
            over_board(canvas, middle)
        canvas.fill(left, theme.PANEL)
        canvas.fill(right, theme.PANEL)
        if self.is_of_hexes:
            words = (
                "The other tabs change the rest. To change the hexes, paint a map in the scenario’s preview."
            )
            Column(canvas, right.inflate(-32, -32)).card("A map of hexes is kept as it is", words)
            return
        canvas.fill(FRect(middle.x, room.y, middle.width, SETTINGS), theme.PANEL)
        self._settings(canvas, FRect(middle.x + 12, room.y + 8, middle.width - 24, 28))
        status = FRect(middle.bottomleft, (middle.width, theme.STATUS_BAR))
        canvas.fill(status, theme.WELL)
        canvas.text(self.tool.modifiers, (status.x + 12, status.centery), theme.SMALL, theme.QUIET)
        with self._left.column(canvas, left) as column:
            self._still.draw(column, self._tools_and_things, editing.preview is not None)
        with self._right.column(canvas, right) as column:
            if editing.thing is None:
                column.card(*self.tool.advice())
            self.tool.panel(column)
            self.inspector.draw(column)
            if editing.shown.scenario.options:
                column.space(8)
                column.heading("The map is shown with")
            show_options(
                column, editing.shown.scenario, editing.shown.options, partial(setattr, editing, "asked")
            )

    def _settings(self, canvas: Canvas, line: FRect) -> None:
        editing, window = self.editing, self.window
        table, units = editing.shown.scenario.table, editing.units
        size, twins, grid = (FRect(line.x + x, line.y, width, line.height) for x, width in SETTING_PLACES)
        button(canvas, size, f"Table: {table.spell(units)}…", self._change_table, tip="B")
        names = {fold: FOLDS[fold] for fold in folds_for(editing.shown.table)}
        folds = {fold: f"Twins: {name[0].lower()}{name[1:]}" for fold, name in names.items()}
        drop_box(window, twins, "Twins", folds, editing.fold, partial(setattr, editing, "picked_fold"))
        grids = {n: f"Grid: {spell_length(step, units, 2)}" for n, step in enumerate(GRIDS[units])}
        drop_box(window, grid, "Grid", grids, editing.grid, partial(setattr, editing, "grid"))

    def _tools_and_things(self, column: Column) -> None:
        editing = self.editing
        for tool in self.tools:
            column.row(tool.name, partial(self.use, tool), chosen=tool is self.tool, key=tool.key.upper())
        if things := editing.shown.things:
            column.heading("On the map")
        for key, thing in things.items():
            needed = ", ".join(choice for choices in thing.plan.when.values() for choice in choices)
            note = "" if thing.plan.applies(editing.shown.options) else f"with {needed}"
            column.row(thing.title, partial(self._pick, key), chosen=key == editing.selected, note=note)

    def _pick(self, key: Key) -> None:
        self.put_tool_down()
        self.editing.select(key)
