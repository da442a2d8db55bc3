"""The play screen: a table with models on it."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from battlemap.app.board.document import Format
from battlemap.app.board.tool import Tool
from battlemap.app.board.workbench import Workbench
from battlemap.app.dialogs.key_help import Help
from battlemap.app.shell.background_worker import Ways
from battlemap.app.table.highlights import glows, halos, offer_floors
from battlemap.app.table.inspector import inspect
from battlemap.app.table.menus import menu_at, table_keys
from battlemap.app.table.picture_export import export_table
from battlemap.app.table.plans import Plans
from battlemap.app.table.reach import ReachOverlay
from battlemap.app.table.roster import log_lines, roster
from battlemap.app.table.selection_commands import Nudges
from battlemap.app.table.sight import SightOverlay
from battlemap.app.table.terrain_and_scenario import TerrainAndScenario
from battlemap.app.tools.add_models import ModelAdder
from battlemap.app.tools.dice import DiceTool
from battlemap.app.tools.move import MoveTool
from battlemap.app.tools.rings_templates_markers import MarkerTool, RingTool, TemplateTool
from battlemap.app.tools.scatter import ScatterTool
from battlemap.app.tools.tape import TapeTool
from battlemap.app.tools.trol import TrolTool
from battlemap.app.ui.cached_panel import Still
from battlemap.app.ui.controls import Action
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.maps.whole_table import backdrop, roofs_over_models
from battlemap.files.formats.saves import SUFFIX, save_history
from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model, Movable, Ring, Tape, Template, Thing
from battlemap.model.lengths import spell_length
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.sandbox.add_and_remove import Remove
from battlemap.rules.sandbox.arranging import Arrange
from battlemap.rules.table.free_space import is_in_zone, settled

if TYPE_CHECKING:
    from battlemap.app.shell.window import Window

SAVE = Format("table", "save", (SUFFIX,), lambda match, path: save_history(match.history, path))


class TableScreen(Workbench):
    def __init__(self, window: "Window", match: Match, path: Path | None = None) -> None:
        super().__init__(window, match, SAVE, path)
        self.selection: list[str] = []
        self.is_deploying = True
        """Whether bases outside their zones are pointed out."""
        self.adder, self.setting, self.plans = ModelAdder(self), TerrainAndScenario(self), Plans(self)
        self.ways, self.nudges = Ways(window.worker), Nudges(self)
        self.sight, self.reach = SightOverlay(self), ReachOverlay(self)
        self.tool = self.mover = MoveTool(self)
        kinds = TapeTool, RingTool, TemplateTool, MarkerTool, DiceTool, ScatterTool, TrolTool
        self.tools = [self.mover, *(kind(self) for kind in kinds)]
        self._roofs: Memo[frozenset[int]] = Memo()
        self._strays: Memo[set[str]] = Memo()
        self._crowd: Memo[list[Model]] = Memo()
        self._still_right = Still()

    @property
    def offered_tools(self) -> list[Tool]:
        in_inches = (RingTool, TemplateTool, ScatterTool, TrolTool) if self.state.scene.hexes else ()
        return [tool for tool in self.tools if not isinstance(tool, in_inches)]

    # The selection

    @property
    def selected(self) -> list[Thing]:
        things = self.state.things
        return [things[key] for key in self.selection if key in things]

    @property
    def movable(self) -> list[Movable]:
        return [thing for thing in self.selected if isinstance(thing, Movable)]

    @property
    def hovered(self) -> Model | None:
        at = None if self.tool.is_busy else self.pointing_at
        token = self.mover.token_at(at) if at else None
        return token if isinstance(token, Model) else None

    @property
    def strays(self) -> set[str]:
        """The models that are not wholly in their zones, if those are being pointed out."""
        state = self.state

        def find() -> set[str]:
            return {model.id for model in state.models if is_in_zone(state.scene, model) is False}

        return self._strays.get(state, find) if self.is_deploying else set()

    def move_of(self, model: Model) -> float:
        """How far it can go now."""
        return model.move

    def select(self, *things: Thing, add: bool = False) -> None:
        self.selection = list(dict.fromkeys([*self.selection * add, *(thing.id for thing in things)]))

    def toggle(self, thing: Thing) -> None:
        if thing.id in self.selection:
            self.selection.remove(thing.id)
        else:
            self.selection.append(thing.id)

    def select_next(self) -> None:
        models = self.state.models
        after = max((index for index, model in enumerate(models) if model.id in self.selection), default=-1)
        self.select(*(models[after + 1 :] + models)[:1])

    def remove(self) -> None:
        if self.selected:
            self.do(Remove(self.selected))
            self.select()

    def nudge(self, way: Point, inches: float) -> None:
        if not self.movable:
            self.board.camera.pan((-way[0] * 60, way[1] * 60))
            return
        hexes = self.state.scene.hexes
        inches = hexes.grid.across if hexes else inches
        self.nudges.nudge((way[0] * inches, way[1] * inches))

    def turn(self, degrees: float) -> None:
        if self.movable:
            self.nudges.turn(degrees)

    def stand_on(self, level: float) -> None:
        models = [thing.but(level=level) for thing in self.selected if isinstance(thing, Model)]
        self.do(
            Arrange(
                settled(self.state, models), f"put {spell_length(level)} up" if level else "put on the ground"
            )
        )

    def climb(self, way: int) -> None:
        match self.selected:
            case [Model() as model]:
                levels = self.state.scene.field.levels.at(model.figure)
                beyond = [level for level in levels[::way] if (level - model.level) * way > 0]
                if not beyond:
                    raise Refusal(f"There is no floor {'above' if way > 0 else 'below'} {model.title}")
                self.stand_on(beyond[0])

    def clear_aids(self) -> None:
        if aids := [
            thing for thing in self.state.things.values() if isinstance(thing, Template | Ring | Tape)
        ]:
            self.do(Remove(aids))

    def undo(self) -> None:
        super().undo()
        self.plans.catch_up()

    def redo(self) -> None:
        super().redo()
        self.plans.catch_up()

    def escape(self) -> None:
        if self.tool is self.mover:
            self.select()
        super().escape()

    def calm_down(self) -> None:
        super().calm_down()
        self.sight.is_on = self.reach.is_on = self.reach.shows_threat = False
        self.select()

    # Keys and menus

    def file_actions(self) -> list[Action]:
        return [*super().file_actions(), Action("Export a picture…", "ctrl+e", partial(export_table, self))]

    def help(self) -> Help:
        return table_keys(self, super().help())

    def flip_deploying(self) -> None:
        self.is_deploying = not self.is_deploying

    def context_menu(self, at: Point) -> None:
        menu_at(self, at)

    def bar_entries(self) -> list[Entry]:
        return [
            ("Table", self.setting.menu, "Terrain, the scenario’s map, and units"),
            ("Plans", self.plans.menu, "Keep where the models stand, and try another way"),
            ("Export", partial(export_table, self), "PNG, SVG or PDF (Ctrl+E)"),
        ]

    # Drawing

    def titles(self) -> tuple[str, str]:
        title, subtitle = super().titles()
        return title, " · ".join(filter(None, [self.plans.current, subtitle]))

    def paint_board(self) -> None:
        board, units, setting = self.board, self.units, self.setting
        state, scene = self.tool.preview(self.state), self.state.scene
        roofs = self._roofs.get(self.state, lambda: roofs_over_models(self.state))
        # The map's names keep clear of the forces as they arrive, but do not hop about afterwards.
        sides = {model.side for model in state.troops()}
        crowd = self._crowd.get((scene, sides), lambda: self.state.models)
        shapes = partial(
            backdrop,
            scene,
            units,
            dimensions=setting.shows_distances,
            see_through=roofs,
            clear_of=crowd,
            stage=state.clock.stage,
        )
        key = scene, roofs, setting.shows_distances, sides, state.clock.stage
        board.paint_backdrop(key, units, shapes, is_ruled=not scene.hexes)
        self.paint_ground(state)
        board.paint(glows(self, state))
        board.paint_things(state, units)
        self.paint_notes(state)
        board.paint(halos(self, state))
        board.paint(self.reach.shapes(board.size))
        board.paint(self.sight.shapes(state, board.size))
        board.paint(self.tool.shapes())
        self._look_ahead()

    def paint_ground(self, state: State) -> None:
        self.sight.paint_under(state)
        self.reach.paint_under()
        self.tool.paint_under()

    def paint_notes(self, state: State) -> None:
        """Over the models."""

    def _look_ahead(self) -> None:
        """Gets ready for what the player is likely to do with the model in hand."""
        if self.tool is not self.mover or self.tool.is_busy or self.state.scene.hexes:
            return
        match self.selected:
            case [Model() as model]:
                offer_floors(self, model)
        if likely := self.hovered or next(iter(self.state.troops()), None):
            self.ways.prepare(self.state, likely)

    def lenses(self, column: Column) -> None:
        if self.state.scene.hexes:
            return
        column.space(8)
        column.heading("Show")
        column.switch("Sight", self.sight.is_on, self.sight.flip, "L")
        column.switch("Reach", self.reach.is_on, self.reach.flip, "G")
        column.switch("Threat", self.reach.shows_threat, self.reach.flip_threat, "H")

    def left_panel(self, column: Column) -> None:
        self.lenses(column)
        if self.state.scene.deployment and not self.state.scene.hexes:
            column.switch("Zone check", self.is_deploying, self.flip_deploying, "Z")
        column.space(8)
        column.buttons({"+ Model": self.adder.ask_for_model, "+ Force": self.adder.force_menu})
        roster(column, self)

    def right_panel(self, column: Column) -> None:
        state = self.tool.preview(self.state)
        self.sight.panel(column, state)  # First, so that it stays put as the selection changes.
        if self.tool is self.mover:
            inspect(column, self, state)
        self._still_right.draw(column, self._lower_panel, self.is_dragging)

    def _lower_panel(self, column: Column) -> None:
        self.reach.panel(column)
        self.setting.panel(column)
        log_lines(column, self.match.log(), self.units)
