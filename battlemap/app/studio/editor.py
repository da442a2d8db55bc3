"""The terrain editor. Each gesture lays a whole new layout, and so is one step to undo."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from battlemap.app.board.workbench import Workbench
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.tables.piece_catalogue import Cupboard
from battlemap.app.studio import menus
from battlemap.app.studio.board_painting import View
from battlemap.app.studio.draft import LAYOUT, Draft, is_scenarios_own
from battlemap.app.studio.event import Event
from battlemap.app.studio.faults import Faults
from battlemap.app.studio.layout_screen import play_on
from battlemap.app.studio.live_field import tabs
from battlemap.app.studio.panels.analysis_tab import AnalysisTab
from battlemap.app.studio.panels.generate_tab import GenerateTab
from battlemap.app.studio.panels.palette import Palette
from battlemap.app.studio.panels.table_tab import TableTab
from battlemap.app.studio.tools.drawing import DoorTool, ShapeTool, WallTool
from battlemap.app.studio.tools.placing import PlaceTool
from battlemap.app.studio.tools.selecting import SelectTool
from battlemap.app.studio.tools.selection import Selection
from battlemap.app.studio.tools.tool import StudioTool
from battlemap.app.studio.unmet_requirements import Shortfalls
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.shapes import Colour
from battlemap.geometry.plane import MM, Point
from battlemap.model.english import counted
from battlemap.model.game.scene import Scene
from battlemap.model.layout import MOST_PIECES, Layout
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from battlemap.terrain.editing.arranging import is_on
from battlemap.terrain.editing.snapping import Snap
from battlemap.terrain.editing.symmetry import Edit, Fold, turn_for
from battlemap.terrain.transform import Transform

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window

Tab = TableTab | GenerateTab | AnalysisTab


class Editor(Workbench):
    tool: StudioTool
    work: Draft

    def __init__(
        self,
        window: "Window",
        draft: Draft,
        cupboard: Cupboard | None = None,
        hand_back: Callable[[Layout], object] | None = None,
    ) -> None:
        """With `hand_back`, it is editing the terrain of the screen beneath, which takes the result."""
        super().__init__(window, draft.match, LAYOUT, None)
        self.work, self.hand_back = draft, hand_back
        self.cupboard = cupboard or Cupboard(window)
        self.fold: Fold = "none"
        self.grid = 0.5 if self.units == "in" else 10 * MM
        self.clings = True
        """Whether pieces snap to their neighbours."""
        self.event, self.selection, self.view = Event(self), Selection(self), View(self)
        self.palette, self.placer = Palette(self), PlaceTool(self)
        self.tool = self.selector = SelectTool(self)
        self.tools = [self.selector, ShapeTool(self), WallTool(self), DoorTool(self)]
        self.table_tab, self.generator, self.judge = TableTab(self), GenerateTab(self), AnalysisTab(self)
        self.faults, self.shortfalls = Faults(self), Shortfalls(self)
        self.tab: Tab = self.table_tab
        self._editable: Memo[dict[int, Piece]] = Memo()
        if self.cupboard.faults:
            window.notify(f"Left out: {self.cupboard.faults[0]}", theme.BAD)

    # The table

    @property
    def scene(self) -> Scene:
        return self.work.scene

    @property
    def layout(self) -> Layout:
        return self.scene.layout

    @property
    def turn(self) -> Transform | None:
        return turn_for(self.fold, self.layout.table)

    @property
    def editable(self) -> dict[int, Piece]:
        """The layout's pieces by index, but for those that the scenario puts there whatever is done."""
        free = ((n, p) for n, p in enumerate(self.layout.terrain) if not is_scenarios_own(self.scene, p))
        return self._editable.get((self.scene,), lambda: dict(free))

    def lifted_by(self, edit: Edit | None) -> frozenset[int]:
        """The pieces that an edit takes off the table, twins and all."""
        if edit is None:
            return frozenset()
        return frozenset({*edit.changed, *edit.twinned(self.layout.terrain, self.turn).changed})

    @property
    def lifted(self) -> frozenset[int]:
        return self.lifted_by(self.tool.pending)

    def standing(self, without: Collection[int] = ()) -> list[Piece]:
        own = self.scene.deployment.terrain if self.scene.deployment else ()
        return [*(piece for index, piece in self.editable.items() if index not in without), *own]

    def snap(self, without: Collection[int] = ()) -> Snap:
        neighbours = self.standing(without) if self.clings else ()
        return Snap(self.layout.table, self.grid, neighbours, min(0.35, self.board.size * 0.5) * self.clings)

    # Changing it

    def apply(self, edit: Edit, wording: str, *, with_twins: bool = True) -> None:
        """Asks first if it would take more of a piece than the collection has."""
        terrain, touched = edit.on(self.layout.terrain, self.turn if with_twins else None)
        if len(terrain) > MOST_PIECES:
            raise Refusal(f"A table holds {MOST_PIECES:,} pieces at most")
        if stray := next((piece for piece in terrain if not is_on(self.layout.table, piece)), None):
            raise Refusal(f"{stray.title} would be off the table")
        layout = self.layout.but(terrain=terrain)

        def lay() -> None:
            self.do(LayTerrain(layout, wording))
            self.selection.set(touched)

        if edit.added and (short := self.event.further_short(layout)):
            text = " ".join(
                f"You would be {count} short of: {piece.title}." for piece, count in short.items()
            )
            self.window.show(
                Message(self.window, "The collection has run out", text, {"Place it anyway": lay})
            )
        else:
            lay()

    def lay(self, layout: Layout, wording: str) -> None:
        """A whole new table is a new piece of work, which must not be saved over the old one's file."""
        self.selection.set()
        if self.do(LayTerrain(layout, wording)):
            self.work.path = None

    def turn_to(self, draft: Draft) -> None:
        self.tool.cancel()
        self.selection.set()
        self.work, self.match = draft, draft.match

    def calm_down(self) -> None:
        super().calm_down()
        self.selection.set()

    def undo(self) -> None:
        super().undo()
        self.selection.set()

    def redo(self) -> None:
        super().redo()
        self.selection.set()

    def escape(self) -> None:
        self.selection.set()
        super().escape()

    # Ways out

    def play(self) -> None:
        self.judge.stop()
        play_on(self.window, self.scene)

    def print(self) -> None:
        self.judge.stop()
        self.faults.check_the_edited()
        self.window.show(
            PrintDialog(self.window, self.scene, self.event.scenes, self.faults, self.event.name)
        )

    def use_it(self, then: Run) -> None:
        def hand_back() -> None:
            if self.hand_back:
                self.hand_back(self.layout)
            then()

        self.event.ask_before_dropping([d for d in self.event.drafts if d is not self.work], hand_back)

    def leave(self, then: Run) -> None:
        if self.hand_back and len(self.event.drafts) == 1 and self.match.can_undo:
            choices: dict[str, Run] = {"Use it": partial(self.use_it, then), "Discard the changes": then}
            self.work.keep()
            self.window.show(Message(self.window, "Use this terrain?", "It has been changed.", choices))
        else:
            self.event.ask_before_dropping(self.event.drafts, then)

    def keep_work(self) -> bool:
        return all([draft.keep() for draft in self.event.drafts])  # noqa: C419 (one failure must not stop the rest)

    def close(self) -> None:
        self.judge.stop()
        self.faults.stop()
        super().close()

    # Keys and menus

    def file_actions(self) -> list[Action]:
        return menus.file_actions(self)

    def help(self) -> Help:
        return menus.keys(self, super().help())

    def context_menu(self, at: Point) -> None:
        menus.context_menu(self, at)

    def bar_entries(self) -> list[Entry]:
        return menus.bar_entries(self)

    # Drawing

    def back_label(self) -> str:
        return "‹ Back" if self.hand_back else super().back_label()

    def titles(self) -> tuple[str, str]:
        layout = self.layout
        return self.work.title, f"{layout.table.spell(self.units)} · {counted(len(layout.terrain), 'piece')}"

    def draw_beside_board(self, canvas: Canvas, room: FRect) -> FRect:
        return self.event.strip.draw(canvas, room)

    def paint_board(self) -> None:
        self.judge.keep_up()
        self.faults.keep_up()
        self.shortfalls.keep_up()
        self.view.paint()

    def left_panel(self, column: Column) -> None:
        self.palette.draw(column)

    def right_panel(self, column: Column) -> None:
        names: dict[Tab, str] = {self.table_tab: "Table", self.generator: "Generate", self.judge: "Analysis"}
        dots: dict[Tab, Colour | None] = {self.judge: self.judge.alarm}
        tabs(column, names, self.tab, partial(setattr, self, "tab"), dots)
        self.tab.draw(column)
