"""The panel beside an event's grid: the selected tables, and what can be done to them."""

from functools import partial

from battlemap.app.board.briefing_panel import show_option
from battlemap.app.studio.background_checks import Checks
from battlemap.app.tournament.document import SetUp
from battlemap.app.tournament.selection import SelectedTables
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.thumbnails import Thumbnails
from battlemap.app.ui.widgets import Column
from battlemap.files.tournament_edits import without_round, without_table
from battlemap.model.english import counted
from battlemap.model.terrain import Piece
from battlemap.model.tournament import NONE, Slot
from battlemap.terrain.generation.event_layouts import most_short

PICTURE = 190


class SelectionPanel:
    def __init__(self, selected: SelectedTables, checks: Checks) -> None:
        self.selected, self.checks, self.work = selected, checks, selected.work
        self._picture: Memo[Thumbnails] = Memo()
        self._short: Memo[dict[Piece, int]] = Memo()

    def draw(self, column: Column) -> None:
        selected, (first, *others) = self.selected, self.selected.set_ups
        column.card(*self._next_step())
        column.text(selected.title, theme.LARGE, bold=True)
        self._findings(column, None if others else first)
        column.space(6)
        if others:
            column.note("Click a cell, a round or a table to select it. Shift and Ctrl select more.")
        else:
            self._preview(column, first)
        column.space(8)
        column.buttons({"Mission…": selected.choose_mission, "Layout…": selected.layout_menu})
        column.buttons(
            {"Generate…": selected.generate, "Edit terrain": selected.edit if selected.users else None}
        )
        if more := len(selected.users[len(selected.cells) :]):
            column.buttons({"Edit for the selection only": partial(selected.edit, everywhere=False)})
            column.note(f"“Edit terrain” also changes {counted(more, 'other cell')} with this layout.")
        self._options(column)
        column.buttons(self._removals())
        if waiting := self._waiting:
            column.space(6)
            column.note(f"Looking for faults: {waiting} to go…")

    @property
    def _waiting(self) -> int:
        return len({*self.checks.unchecked, *self.checks.unreviewed})

    def _options(self, column: Column) -> None:
        """Those that all the selected missions have, such as the army points."""
        scenes, choose = [each.scene for each in self.selected.set_ups], self.selected.set_option
        if (mission := scenes[0].scenario) is None:
            return
        for option in mission.options:
            if all(scene.scenario and option in scene.scenario.options for scene in scenes):
                chosen, *others = {scene.options[option.id] for scene in scenes}
                show_option(column, mission, option, "" if others else chosen, partial(choose, option.id))

    def _next_step(self) -> tuple[str, str]:
        now = self.work.now
        if all(slot == Slot() for row in now.grid for slot in row):
            return (
                "Choose the missions",
                "Use the boxes under each round’s name. A published layout brings its own.",
            )
        if any(map(now.is_bare, now.cells)):
            return (
                "Lay out the tables",
                "Select a round, a table or a cell, and generate or choose its layout.",
            )
        if any(map(self.checks.faults_on, self.work.set_ups.values())):
            return (
                "Look at the red marks",
                "Click a marked cell to read its fault. You can print all the same.",
            )
        if not (now.text or now.logo or now.when_and_where):
            return "Write the cover", "Cover takes your logo, text and times. Then press Print or Export."
        if self._waiting:
            return "Wait for the checks", "Any fault will get a red mark. You can print all the same."
        return "Send it out", "Print makes the packs, and Export makes the web page for phones."

    def _preview(self, column: Column, set_up: SetUp) -> None:
        scene, units = set_up.scene, self.work.window.settings.units
        picture = self._picture.get(set_up, Thumbnails)
        rect = column.take(min(PICTURE, column.width * scene.table.depth / scene.table.width), 6)
        picture.begin()
        picture.draw(column.canvas, rect, None, lambda: scene)
        column.text(set_up.title)
        column.note(f"{scene.board.spell_size(units)} · {counted(len(scene.pieces), 'piece')}")
        if scene.scenario and (own := scene.scenario.table_for(scene.options)).size != scene.table.size:
            column.text(
                f"The mission is written for {own.spell(units)}, and is fitted to this.", 12, theme.WARNING
            )

    def _removals(self) -> dict[str, Run]:
        now, rounds, tables = self.work.now, self.selected.rounds, self.selected.tables
        removals: dict[str, Run] = {}
        if len(rounds) == 1 < len(now.rounds) and len(tables) == now.tables:
            removals["Remove this round"] = lambda: self.work.change(without_round(now, rounds[0]))
        if len(tables) == 1 < now.tables and len(rounds) == len(now.rounds):
            removals["Remove this table"] = lambda: self.work.change(without_table(now, tables[0]))
        return removals

    def _findings(self, column: Column, set_up: SetUp | None) -> None:
        checks, now = self.checks, self.work.now
        if any(now.slot(cell).layout == NONE for cell in self.selected.cells):
            set_up = None
        lists = (
            ("Short of", self._shortages(), theme.BAD_TEXT),
            ("Faults", checks.faults_on(set_up) if set_up else [], theme.BAD_TEXT),
            ("Wishes not met", checks.unmet_on(set_up) if set_up else [], theme.WARNING),
            ("Wishes that every table misses", [] if set_up else checks.shortfalls()[0], theme.WARNING),
        )
        for title, lines, colour in lists:
            if lines:
                column.space(6)
                column.heading(title)
            for line in lines:
                column.bullet(line, colour)
        if faulty := [cell for cell in self.selected.cells if checks.faults_on(self.work.set_ups[cell])]:
            column.space(6)
            label = "Generate this layout again…" if set_up else "Generate the red ones again…"
            column.buttons({label: partial(self.selected.generate_again, faulty)})

    def _shortages(self) -> list[str]:
        """Of the collection, in whichever round needs most."""
        now, limit = self.work.now, self.selected.catalogue.limit
        short = self._short.get((now, limit), lambda: most_short(now, limit) if limit else {})
        return [f"{count} × {piece.title}" for piece, count in short.items()]
