"""Chooses which of an event's packs to print."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from battlemap.app.dialogs.export import SaveDialog, Write, drawing, paper_choice
from battlemap.app.dialogs.printing import FaultFinder, PrintDialog, warn_of_faults
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.widgets import Column
from battlemap.draw.packs.event_print import EventPrint, Readers, event_pages
from battlemap.model.game.scene import Scene
from battlemap.model.tournament import Tournament

PACKS: dict[Readers, str] = {"players": "Players’ pack", "crews": "Crews’ pack", "all": "Both in one file"}
PLAYERS = "For players: the cover, the schedule, and each round’s mission and layouts."
CREWS = "For crews: the packing list, what changes between rounds, and placement sheets."


class PackDialog(SaveDialog):
    def __init__(
        self,
        window: Window,
        event: Tournament,
        scenes: Sequence[Scene],
        selected: Sequence[Scene],
        faults: FaultFinder,
    ) -> None:
        super().__init__(window, f"Print {event.title}", f"{event.title} players")
        self.event, self.scenes, self.selected, self.faults = event, scenes, selected, faults
        self.readers: Readers = "players"
        self.zones, self.back_page = True, False

    def options(self, column: Column) -> None:
        self.suggest(f"{self.event.title} {'packs' if self.readers == 'all' else self.readers}")
        column.chips(PACKS, self.readers.__eq__, partial(setattr, self, "readers"))
        column.text("" if self.readers == "crews" else PLAYERS)
        column.text("" if self.readers == "players" else CREWS)
        column.space(8)
        paper_choice(column, self.window)
        switches = {
            "zones": "Zones and objectives on the crews’ sheets",
            "back_page": "A back page: briefing, turn track and scores",
        }
        for name, label in switches.items() if self.readers != "players" else ():
            column.switch(label, getattr(self, name), partial(setattr, self, name, not getattr(self, name)))
        if bare := [cell for cell in self.event.cells if self.event.is_bare(cell)]:
            others = f", and {len(bare) - 1} more" if bare[1:] else ""
            column.text(f"With no terrain yet: {self.event.title_of(bare[0])}{others}.", colour=theme.WARNING)
        warn_of_faults(column, self.faults, self.scenes)

    def buttons(self) -> Mapping[str, Run]:
        return {"Make a PDF": self._accept, "Only the selected tables…": self.closing(self._print_selected)}

    def _print_selected(self) -> None:
        self.window.show(
            PrintDialog(self.window, self.selected[0], self.selected, self.faults, self.event.name)
        )

    def prepare(self, path: Path) -> Write:
        settings, back_page = self.window.settings, self.back_page and self.readers != "players"
        job = EventPrint(self.event, self.readers, settings.paper, settings.units, self.zones, back_page)
        return drawing(partial(event_pages, job), path)
