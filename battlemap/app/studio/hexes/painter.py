"""The editor for hex maps. Each stroke lays a whole new layout, and so is one step to undo."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import get_args

import pygame

from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.dialogs.key_help import Help
from battlemap.app.dialogs.message import Message
from battlemap.app.dialogs.printing import PrintDialog
from battlemap.app.dialogs.table_export import EXPORT_TIP
from battlemap.app.dialogs.tables.generator_progress import generate_for
from battlemap.app.shell.window import Window
from battlemap.app.studio.draft import Draft
from battlemap.app.studio.hexes.brushes import GroundBrush, PlaceBrush, RoadBrush, Rubber
from battlemap.app.studio.hexes.size_dialog import SizeDialog
from battlemap.app.studio.layout_screen import LayoutScreen
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action, Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.top_bar import Entry
from battlemap.app.ui.widgets import Column
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.maps.whole_table import backdrop
from battlemap.draw.table.hex_map import ground_sign, special_sign
from battlemap.files.formats.scenarios import library
from battlemap.model.english import capital, words
from battlemap.model.hex_plan import HexPlan
from battlemap.model.hexmap import Ground, HexKind, HexMap
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from battlemap.terrain.analysis.hex_map_checks import lacks
from battlemap.terrain.editing.hex_painting import USUAL_SIDES, bare_plan, resized

USUAL_SIZE = 15, 11
KIND_KEYS: dict[HexKind, str] = {
    "entry": "i",
    "exit": "x",
    "landing-zone": "l",
    "outpost": "o",
    "wormhole": "w",
    "start": "s",
}


@lru_cache(maxsize=32)
def _swatch(ground: Ground, kind: HexKind | None, scale: float) -> pygame.Surface:
    shapes = ground_sign(ground) + (special_sign(kind, USUAL_SIDES.get(kind)) if kind else [])
    return rendered(shapes, (-0.6, -0.6, 0.6, 0.6), 22 * scale)


class Painter(LayoutScreen):
    noun = "map"

    def __init__(
        self, window: Window, draft: Draft, hand_back: Callable[[Layout], object] | None = None
    ) -> None:
        super().__init__(window, draft, hand_back)
        self.grounds, self.places = GroundBrush(self), PlaceBrush(self)
        self.tool = self.grounds
        self.tools = [self.grounds, RoadBrush(self), self.places, Rubber(self)]
        self._scenarios = [scenario for scenario in library().scenarios if scenario.hexes]
        self._lacks: Memo[Sequence[str]] = Memo()

    @property
    def plan(self) -> HexPlan:
        assert self.layout.hexes
        return self.layout.hexes

    @property
    def hexmap(self) -> HexMap:
        assert self.scene.hexes
        return self.scene.hexes

    @property
    def lacks(self) -> Sequence[str]:
        scene = self.scene
        return self._lacks.get(
            (scene,), lambda: lacks(scene.scenario, scene.layout) if scene.scenario else []
        )

    # Changing it

    def _resize(self, name: str, columns: int, rows: int) -> None:
        layout, plan = self.layout, resized(self.plan, columns, rows)
        table = layout.table if plan.size == self.plan.size else plan.usual_table
        self.lay(layout.but(name=name, hexes=plan, table=table), "The name and size are set")

    def _ask_size(self) -> None:
        self.window.show(SizeDialog(self.window, self.layout.name, self.plan.size, self._resize))

    def _lay(self, layout: Layout) -> None:
        """A whole new map is a new piece of work, which must not be saved over the old one's file."""
        if self.do(LayTerrain(layout.but(scenario=self.layout.scenario))):
            self.work.path = None

    def _start_afresh(self) -> None:
        self._lay(Layout(hexes=bare_plan(*self.plan.size), table=self.scene.table))

    def _scenario(self) -> Scenario:
        if self.scene.scenario is None:
            raise Refusal("First choose the scenario that the map is for, on the right")
        return self.scene.scenario

    def _copy_own(self) -> None:
        self._lay(Layout(hexes=self._scenario().hexes, table=self._scenario().table))

    def _generate(self) -> None:
        generate_for(self.window, self.scene, self._lay, self._scenario().table)

    def _take_ground(self, ground: Ground) -> None:
        self.grounds.ground = ground
        self.use(self.grounds)

    def _take_place(self, kind: HexKind) -> None:
        self.places.kind = kind
        self.use(self.places)

    # Ways out

    def _if_it_will_do(self, then: Run) -> None:
        if self.lacks:
            title = f"Not yet a map for {self._scenario().name}"
            self.window.show(Message(self.window, title, "\n".join(self.lacks), {}))
        else:
            then()

    def before_handing_back(self, then: Run) -> None:
        self.work.keep()
        self._if_it_will_do(then)

    def _print(self) -> None:
        self.window.show(PrintDialog(self.window, self.scene))

    def leave(self, then: Run) -> None:
        if self.hand_back and self.match.can_undo:
            self.offer_to_use("map", then)
        else:
            self.work.leave(then, always_ask=True)

    # Keys and menus

    def file_actions(self) -> list[Action]:
        new, printing = Action("New", "ctrl+n", self._start_afresh), Action("Print…", "ctrl+p", self._print)
        return [new, *super().file_actions(), printing, Action("Export…", "ctrl+e", self.export)]

    def _palette(self) -> tuple[dict[Ground, Action], dict[HexKind, Action]]:
        grounds = enumerate(get_args(Ground), 1)
        return (
            {g: Action(capital(g), str(n), partial(self._take_ground, g)) for n, g in grounds},
            {k: Action(capital(words(k)), key, partial(self._take_place, k)) for k, key in KIND_KEYS.items()},
        )

    def help(self) -> Help:
        grounds, places = self._palette()
        whole = [Action("Name and size…", "n", self._ask_size), Action("Generate", "g", self._generate)]
        return {
            **super().help(),
            "Ground": [*grounds.values()],
            "Named hexes": [*places.values()],
            "Map": whole,
        }

    def bar_entries(self) -> list[Entry]:
        return [
            ("Generate", self._generate, "A new map for the scenario (G)"),
            ("Print", self._print, "On one page or at true scale, with counters (Ctrl+P)"),
            ("Export", self.export, EXPORT_TIP),
            self.last_entry(partial(self._if_it_will_do, self.play)),
        ]

    # Drawing

    def back_label(self) -> str:
        return "‹ Back"

    def titles(self) -> tuple[str, str]:
        return self.layout.name or "Untitled map", "{} × {} hexes".format(*self.plan.size)

    def paint_board(self) -> None:
        self.board.paint_backdrop(self.scene, self.units, partial(backdrop, self.scene), is_ruled=False)
        self.board.paint(self.tool.shapes())

    def left_panel(self, column: Column) -> None:
        def row(action: Action, is_chosen: bool, ground: Ground, kind: HexKind | None = None) -> None:
            at = column.x + column.width - 46, column.y + theme.ROW / 2
            column.row(action.label, action.run, chosen=is_chosen, key=action.shortcut)
            column.canvas.image(_swatch(ground, kind, column.canvas.scale), at)

        grounds, places = self._palette()
        column.space(8)
        column.heading("Ground")
        for ground, action in grounds.items():
            row(action, self.tool is self.grounds and self.grounds.ground == ground, ground)
        column.space(8)
        column.heading("Named hexes")
        for kind, action in places.items():
            row(action, self.tool is self.places and self.places.kind == kind, "clear", kind)

    def right_panel(self, column: Column) -> None:
        scenario = self.scene.scenario
        column.heading("Map")
        column.buttons({"Name and size…": self._ask_size, "Clear it": self._start_afresh})
        column.space(8)
        column.heading("Scenario")
        known = dict.fromkeys([*self._scenarios, *filter(None, [scenario])])
        choices = {None: "None"} | {each: each.name for each in known}
        drop_row(self.window, column, "Made for", choices, scenario, self.work.overlay)
        if scenario is None:
            column.note("Choose one to be told what the map needs, and to generate maps for it.")
            return
        column.buttons({"Copy its own map": self._copy_own, "Generate one": self._generate})
        column.space(8)
        if self.lacks:
            column.heading("Not ready to play")
        else:
            column.text("The map has all that the scenario needs.", colour=theme.GOOD_TEXT)
        for fault in self.lacks:
            column.bullet(fault, theme.BAD_TEXT)


def bare_layout() -> Layout:
    plan = bare_plan(*USUAL_SIZE)
    return Layout(hexes=plan, table=plan.usual_table)
