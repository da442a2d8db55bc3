"""The screen of an event."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from battlemap.app.dialogs.export import SaveDialog
from battlemap.app.dialogs.key_help import Help, Keys
from battlemap.app.dialogs.open_file_actions import choose_file
from battlemap.app.dialogs.printing import warn_of_faults
from battlemap.app.dialogs.table_export import export_event
from battlemap.app.dialogs.tables.piece_catalogue import PieceCatalogue
from battlemap.app.shell.screen import Screen
from battlemap.app.shell.window import Window
from battlemap.app.studio.background_checks import Checks
from battlemap.app.studio.draft import is_scenarios_own
from battlemap.app.studio.pieces.collection_dialog import CollectionDialog
from battlemap.app.tournament.cover_dialog import CoverDialog
from battlemap.app.tournament.document import SetUp, TournamentDocument
from battlemap.app.tournament.grid import RoundsGrid
from battlemap.app.tournament.pack_dialog import PackDialog
from battlemap.app.tournament.panel import SelectionPanel
from battlemap.app.tournament.selection import SelectedTables
from battlemap.app.ui import theme
from battlemap.app.ui.canvas import Canvas
from battlemap.app.ui.controls import Action, Pointer, Run
from battlemap.app.ui.top_bar import Entry, top_bar
from battlemap.app.ui.widgets import Scroller
from battlemap.files.tournament_edits import with_another_round, with_another_table
from battlemap.model.english import counted
from battlemap.model.tournament import Cell, Tournament

PANEL = 310
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class TournamentScreen(Screen):
    place = "Event"

    def __init__(
        self,
        window: Window,
        tournament: Tournament,
        path: Path | None = None,
        catalogue: PieceCatalogue | None = None,
    ) -> None:
        super().__init__(window)
        self.work = TournamentDocument(window, tournament, path)
        self.catalogue = catalogue or PieceCatalogue(window)
        self.selected = SelectedTables(self.work, self.catalogue)
        self.checks = Checks(self, self._is_idle, lambda: True)
        self.grid = RoundsGrid(self.selected, self.checks)
        self.panel = SelectionPanel(self.selected, self.checks)
        self.beside = Scroller()

    # What the checks look at

    @property
    def drafts(self) -> Sequence[SetUp]:
        return [each for each in dict.fromkeys(self.work.set_ups.values()) if each.scene.layout.terrain]

    @property
    def shown(self) -> SetUp:
        return self.selected.set_ups[0]

    def _is_idle(self) -> bool:
        return self.window.screens[-1] is self or isinstance(self.window.screens[-1], SaveDialog)

    def keep_to_its_collection(self) -> None:
        """The file does not say that an event was made from the collection, but its pieces do."""
        scenes = [each.scene for each in self.drafts]
        laid = (p for scene in scenes for p in scene.layout.terrain if not is_scenarios_own(scene, p))
        if not self.catalogue.is_on and self.catalogue.is_source_of(laid):
            self.catalogue.is_on = True
            self.window.notify("These tables use only pieces that you own, so your collection is kept to")

    # Commands

    def add_table(self) -> None:
        self.work.change(now := with_another_table(self.work.now))
        self.selected.set(cell for cell in now.cells if cell.table == now.tables - 1)
        self.grid.to_reveal = Cell(0, now.tables - 1)

    def add_round(self) -> None:
        self.work.change(now := with_another_round(self.work.now))
        self.selected.set(now.cells[-now.tables :])

    def edit_cover(self) -> CoverDialog:
        self.window.show(dialog := CoverDialog(self.work))
        return dialog

    def open_collection(self) -> None:
        self.window.show(CollectionDialog(self.catalogue))

    def print(self) -> None:
        scenes, selected = ([each.scene for each in some] for some in (self.drafts, self.selected.set_ups))
        self.window.show(PackDialog(self.window, self.work.now, scenes, selected, self.checks))

    def export(self) -> None:
        warn = partial(warn_of_faults, faults=self.checks, scenes=[each.scene for each in self.drafts])
        export_event(self.window, self.work.now, self.shown.scene, warn)

    def _step(self, way: tuple[int, int], shift: bool) -> None:
        self.grid.to_reveal = self.selected.step(*way, Pointer(shift=shift))

    # Leaving

    def keep_work(self) -> bool:
        return self.work.keep()

    def leave(self, then: Run) -> None:
        self.work.leave(then)

    def close(self) -> None:
        self.checks.stop()
        self.work.put_away()
        super().close()

    def go_back(self) -> None:
        self.leave(self.close)

    # Keys and drawing

    def help(self) -> Help:
        selected, work = self.selected, self.work
        steps = [
            Action("", f"shift+{key}" if shift else key, partial(self._step, way, shift))
            for key, way in ARROWS.items()
            for shift in (False, True)
        ]
        return {
            "Selecting": [
                ("A round, or a table", "Click its name"),
                ("Stretch the selection", "Shift+click"),
                ("Add to the selection", "Ctrl+click"),
                ("The next cell", "Arrows"),
                *steps,
                Action("Select all", "ctrl+a", lambda: selected.set(work.now.cells)),
            ],
            "The selected tables": [
                Action("Choose the mission…", "m", selected.choose_mission),
                Action("Edit the terrain", "return", selected.edit),
                *selected.layout_actions(),
            ],
            "The event": [
                Action("Add a table", "t", self.add_table),
                Action("Add a round", "r", self.add_round),
                Action("Cover and schedule…", "n", self.edit_cover),
                Action("My collection…", "c", self.open_collection),
                Action("Undo", "ctrl+z", work.undo),
                Action("Redo", "ctrl+y ctrl+shift+z", work.redo),
            ],
            "File": [
                Action("Open…", "ctrl+o", partial(choose_file, self.window)),
                Action("Save", "ctrl+s", work.save),
                Action("Save as…", "ctrl+shift+s", work.save_as),
                Action("Print…", "ctrl+p", self.print),
                Action("Export…", "ctrl+e", self.export),
                Action("These keys", "f1 ?", self._show_keys),
            ],
        }

    def actions(self) -> list[Action]:
        return [each for group in self.help().values() for each in group if isinstance(each, Action)]

    def _show_keys(self) -> None:
        self.window.show(Keys(self.window, self.help()))

    def draw(self, canvas: Canvas) -> None:
        work, whole = self.work, canvas.rect
        self.checks.keep_up()
        room = FRect(0, theme.TOP_BAR, whole.width - PANEL, whole.height - theme.TOP_BAR)
        self.grid.draw(canvas, room)
        beside = FRect(room.right, room.y, PANEL, room.height)
        canvas.fill(beside, theme.PANEL)
        with self.beside.column(canvas, beside) as column:
            self.panel.draw(column)
        entries: list[Entry] = [
            ("+ Table", self.add_table, "Add a table (T)"),
            ("+ Round", self.add_round, "Add a round (R)"),
            ("Cover", self.edit_cover, "The name, logo and text, and the times of the rounds (N)"),
            ("Undo", work.undo if work.past else None, "Ctrl+Z"),
            ("Redo", work.redo if work.future else None, "Ctrl+Y"),
            ("Save", work.save, "As one file, with every layout in it (Ctrl+S)"),
            ("Print", self.print, "The players’ pack, the packing list and the crews’ sheets (Ctrl+P)"),
            ("Export", self.export, "A web page for the players, or the selected table in any form (Ctrl+E)"),
            ("Help", self._show_keys, "F1"),
        ]
        size = f"{counted(work.now.tables, 'table')} · {counted(len(work.now.rounds), 'round')}"
        back = f"‹ {self.window.screens[self.window.screens.index(self) - 1].place}", self.go_back, ""
        top_bar(canvas, work.now.title, size, entries, back, work.status)
