"""A screen with a table in the middle and tools beside it: the frame of both play and the terrain editor."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.board.board import BoardView
from battlemap.app.board.document import Format, OpenDocument
from battlemap.app.board.framing import Framing
from battlemap.app.board.pan_and_zoom import PanAndZoom
from battlemap.app.board.tool import Tool
from battlemap.app.dialogs.key_help import Help, Keys
from battlemap.app.dialogs.menu import Menu
from battlemap.app.dialogs.message import Objection
from battlemap.app.dialogs.open_file_actions import choose_file, choose_import, recent_files
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run, perform
from battlemap.app.ui.top_bar import Banner, Entry, top_bar
from battlemap.app.ui.widgets import Column, Scroller
from battlemap.draw.maps.whole_table import subtitle_of
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.game.history import Step
from battlemap.model.game.state import State
from battlemap.model.lengths import Units, in_units, spell_length
from battlemap.rules.engine.commands import Command
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match, wording_of

LEFT, RIGHT = 236, 316
PANELS_BEHIND = 8
"""Frames after which their words claim a turn in a drag."""


class Workbench(Screen):
    """A subclass sets `tools` and `tool`, and fills in the panels and the board."""

    has_notices_at_top = paints_over_itself = True
    tools: Sequence[Tool]
    tool: Tool
    framing: Framing | None = None
    """For a screen that can do without its panels."""

    def __init__(self, window: Window, match: Match, form: Format, path: Path | None) -> None:
        super().__init__(window)
        self.match = match
        self.work = OpenDocument(window, match, form, path)
        self.board = BoardView(window)
        self.left, self.right = Scroller(), Scroller()
        self.pan_and_zoom = PanAndZoom(self.board.camera, window.held, lambda: self.tool, self.context_menu)
        self._has_drawn_left = False
        """Since the drag began. Nothing in that panel or the top bar follows one."""
        self._is_over_board = False
        """The pointer, when the panels were last drawn."""

    @property
    def state(self) -> State:
        return self.match.view(self.viewer)

    @property
    def viewer(self) -> Side | None:
        """Whose secrets may be shown."""
        return None

    @property
    def offered_tools(self) -> Sequence[Tool]:
        return self.tools

    @property
    def units(self) -> Units:
        return self.window.settings.units

    def spell(self, inches: float, places: int = 1) -> str:
        return spell_length(inches, self.units, places)

    @property
    def is_on_top(self) -> bool:
        return self.window.screens[-1] is self

    @property
    def pointing_at(self) -> Point | None:
        """The inch under the pointer, if that is over the board."""
        canvas = self.window.canvas
        is_over = self.is_on_top and self.board.camera.rect.collidepoint(canvas.pointer.at)
        return self.board.camera.inches(canvas.pointer.at) if is_over else None

    @property
    def is_dragging(self) -> bool:
        return bool(self.window.canvas.pointer.button and (self.tool.is_busy or self.pan_and_zoom.is_panning))

    @property
    def panel_follows_pointer(self) -> bool:
        """Whether the right one may tell of what is pointed at on the board."""
        return True

    # Commands

    def do(self, command: Command, overrule: bool = False) -> Step:
        """A refusal that can be overruled asks; any other is raised, and the window shows its reason."""
        try:
            events = self.submit(command, overrule)
        except Refusal as refusal:
            if not refusal.can_overrule:
                raise
            reasons = dict.fromkeys([refusal.reason, *self.match.objections(command)])
            reason = in_units("\n".join(f"{each}." for each in reasons), self.units)
            anyway = partial(self.do, command, True)
            self.window.show(Objection(self.window, reason, anyway))
            return ()
        self.work.touch()
        return events

    def submit(self, command: Command, overrule: bool) -> Step:
        return self.match.do(command, overrule=overrule)

    def undo(self) -> None:
        self.tool.cancel()
        self.window.notify(in_units(f"Undone: {wording_of(self.match.undo())}", self.units))
        self.work.touch()

    def redo(self) -> None:
        self.tool.cancel()
        self.window.notify(in_units(f"Redone: {wording_of(self.match.redo())}", self.units))
        self.work.touch()

    def interrupt(self) -> None:
        self.pan_and_zoom.let_go()
        if self.tool.is_busy:
            self.tool.cancel()

    def calm_down(self) -> None:
        self.put_tool_down()

    def keep_work(self) -> bool | None:
        return self.work.keep()

    def leave(self, then: Run) -> None:
        self.work.leave(then)

    def close(self) -> None:
        self.work.put_away()
        super().close()

    def go_back(self) -> None:
        self.leave(self.close)

    # Keys

    def use(self, tool: Tool) -> None:
        self.tool.cancel()
        self.tool, self.right.offset = tool, 0

    def put_tool_down(self) -> None:
        self.use(self.tools[0])

    def escape(self) -> None:
        if self.tool.is_busy:
            self.tool.cancel()
        else:
            self.put_tool_down()

    def file_actions(self) -> list[Action]:
        return [
            Action("Open…", "ctrl+o", partial(choose_file, self.window)),
            Action("Import…", "ctrl+i", partial(choose_import, self.window)),
            Action("Save", "ctrl+s", self.work.save),
            Action("Save as…", "ctrl+shift+s", self.work.save_as),
        ]

    def help(self) -> Help:
        """Every key that works here, under its heading. Subclasses add theirs."""
        return {
            "Tools": [Action(tool.name, tool.key, partial(self.use, tool)) for tool in self.offered_tools],
            "View": [
                *self.pan_and_zoom.help(),
                Action("Inches or centimetres", "u", self.window.switch_units),
                *(self.framing.actions() if self.framing else ()),
            ],
            "File": [
                *self.file_actions(),
                Action("Undo", "ctrl+z", self.undo),
                Action("Redo", "ctrl+y ctrl+shift+z", self.redo),
                Action("Cancel, or put the tool down", "escape", self.escape),
                Action("These keys", "f1 ?", self.show_keys),
            ],
        }

    def actions(self) -> list[Action]:
        shared = (entry for entries in self.help().values() for entry in entries if isinstance(entry, Action))
        return [*self.tool.actions(), *shared]

    def key(self, key: str) -> bool:
        if self.tool.is_busy:  # Nothing may change the table under a gesture.
            return perform([*self.tool.actions(), Action("", "escape ctrl+z", self.tool.cancel)], key)
        return super().key(key)

    def show_keys(self) -> None:
        self.window.show(Keys(self.window, self.help()))

    def _file_menu(self) -> None:
        settings = Action("Settings…", "ctrl+,", self.window.show_settings)
        leave = Action("Quit", "ctrl+q", self.window.quit)
        autosaves, *recent = recent_files(self.window)
        self.menu([*self.file_actions(), autosaves, settings, leave, *recent])

    def menu(self, entries: Sequence[Action | str]) -> None:
        self.window.show(Menu(self.window, entries))

    def context_menu(self, at: Point) -> None:
        """For a right click that did not become a pan."""

    # Drawing

    @abstractmethod
    def paint_board(self) -> None: ...

    @abstractmethod
    def left_panel(self, column: Column) -> None:
        """Under the list of tools."""

    @abstractmethod
    def right_panel(self, column: Column) -> None:
        """Under the tool's advice and controls."""

    @abstractmethod
    def bar_entries(self) -> list[Entry]:
        """Between Redo and Help."""

    def banner(self) -> Banner | None:
        return None

    def back_label(self) -> str:
        screens = self.window.screens
        below = screens[: screens.index(self)] if self in screens else []
        return f"‹ {next((screen.place for screen in reversed(below) if screen.covers_window), Screen.place)}"

    def titles(self) -> tuple[str, str]:
        return self.state.scene.title, subtitle_of(self.state.scene, self.units)

    def draw_beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        """May take some of the room between the panels. Returns what is left for the board."""
        return room

    def draw(self, canvas: Canvas) -> None:
        whole, framing = canvas.rect, self.framing
        is_bare = bool(framing and framing.is_table_only)
        top, foot = (0, 0) if is_bare else (theme.TOP_BAR, theme.STATUS_BAR)
        left = FRect(0, top, 0 if framing and framing.is_folded else LEFT, whole.height - top)
        width = RIGHT if not framing or framing.shows_right else 0
        right = FRect(whole.width - width, top, width, left.height)
        middle = FRect(left.right, top, right.x - left.right, left.height - foot)
        if canvas.is_kept and self.board.camera.rect != middle:
            canvas.fill(middle, theme.BACKDROP)
        board = self.draw_beside_board(canvas, middle)
        if framing:
            framing.set_camera(canvas)
        self.board.camera.frame(board, self.state.scene.table)
        with canvas.clipped(board):
            canvas.listen(self.pan_and_zoom.hotspot(board))
            self.paint_board()
            self.pan_and_zoom.draw(canvas)
        if framing and is_bare:
            framing.buttons(canvas, FRect(board.x, board.bottom - 30, board.width, 28))
        self._panels(canvas, left, right, FRect(middle.bottomleft, (middle.width, foot)))

    def _panels(self, canvas: Canvas, left: FRect, right: FRect, foot: FRect) -> None:
        """In a drag they take turns. While the pointer wanders over the board, most are left as they are."""
        was_over_board, self._is_over_board = self._is_over_board, self.pointing_at is not None
        left_and_top = partial(self._left_and_top, canvas, left)
        right_and_foot = partial(self._right_and_foot, canvas, right, foot)
        if canvas.is_kept and self.is_dragging:
            if not self._has_drawn_left:
                canvas.is_stale |= not self.window.chores.do("left panel", left_and_top, 2 * PANELS_BEHIND)
            canvas.is_stale |= not self.window.chores.do("right panel", right_and_foot, PANELS_BEHIND)
        elif not (canvas.is_kept and was_over_board and self._is_over_board):
            left_and_top()
            right_and_foot()
        elif self.panel_follows_pointer:
            canvas.leave(left, FRect(0, 0, canvas.rect.width, left.top))
            right_and_foot()
        else:
            canvas.leave(left, FRect(0, 0, canvas.rect.width, left.top), right)
            self._status_line(canvas, foot)

    def _left_and_top(self, canvas: Canvas, rect: FRect) -> None:
        self._has_drawn_left = self.is_dragging
        if rect.width:
            canvas.fill(rect, theme.PANEL)
            with self.left.column(canvas, rect) as column:
                self._tools_and_left_panel(column)
        if rect.top:
            self._top_bar(canvas)

    def _right_and_foot(self, canvas: Canvas, rect: FRect, foot: FRect) -> None:
        if rect.width:
            canvas.fill(rect, theme.PANEL)
            with self.right.column(canvas, rect) as column:
                self.tool_panel(column, self.tool)
                self.right_panel(column)
        self._status_line(canvas, foot)

    def _top_bar(self, canvas: Canvas) -> None:
        entries: list[Entry] = [
            ("Undo", self.undo if self.match.can_undo else None, "Ctrl+Z"),
            ("Redo", self.redo if self.match.can_redo else None, "Ctrl+Y"),
            ("File", self._file_menu, ""),
            *self.bar_entries(),
            ("Help", self.show_keys, "F1"),
        ]
        back = self.back_label(), self.go_back, ""
        top_bar(canvas, *self.titles(), entries, back, self.work.status, self.banner())

    def tool_panel(self, column: Column, tool: Tool, heading: str = "Next", aside: str = "") -> None:
        column.heading(heading, aside)
        column.card(*(in_units(words, self.units) for words in tool.advice()))
        tool.panel(column)

    def _tools_and_left_panel(self, column: Column) -> None:
        column.heading("Tools")
        self.tool_list(column)
        self.left_panel(column)

    def tool_list(self, column: Column) -> None:
        for tool in self.offered_tools:
            column.row(tool.name, partial(self.use, tool), chosen=tool is self.tool, key=tool.key.upper())

    def _status_line(self, canvas: Canvas, rect: FRect) -> None:
        if not rect.height:
            return
        canvas.fill(rect, theme.WELL)
        at, scene = self.pointing_at, self.state.scene
        words = []
        if self.framing:
            rect = rect.move_to(width=rect.width - self.framing.buttons(canvas, rect))
            if not self.framing.shows_right:
                words.append(in_units(self.tool.advice()[0], self.units))
        if at and at == scene.table.nearest(at):
            words.append(scene.board.spell_place(at, self.units))
            if not self.tool.is_busy and (index := scene.field.piece_at(at)) is not None:
                piece = scene.pieces[index]
                height = piece.nature.height
                words.append(piece.title + (f", {self.spell(height, 2)} high" if height else ""))
        text = " · ".join(filter(None, [*words, self.tool.modifiers]))
        news = "Working…" if self.window.worker.is_busy else ""
        used = canvas.text(news, (rect.right - 12, rect.centery), theme.SMALL, theme.WARNING, anchor="end")
        canvas.text(text, (rect.x + 12, rect.centery), theme.SMALL, theme.QUIET, room=rect.width - 24 - used)
