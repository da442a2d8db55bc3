"""Chooses what to print of a table or an event."""

import math
from collections.abc import Mapping, Sequence, Sized
from functools import partial
from pathlib import Path
from typing import Protocol

from battlemap.app.dialogs.export import SaveDialog, Write, drawing, paper_choice
from battlemap.app.dialogs.printed_forces import PrintedForces
from battlemap.app.shell.background_worker import Job
from battlemap.app.shell.window import Window
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Run
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.text_field import TextField
from battlemap.app.ui.widgets import Column
from battlemap.draw.sheets.colour.mat_sheet import BLEED, bleed_typed
from battlemap.draw.sheets.colour.painted_table import Ink
from battlemap.draw.sheets.print_job import STAND_INS, PrintJob, What, fold_up_summary, pages_of
from battlemap.draw.sheets.table_tiles import Tiling
from battlemap.files.errors import BadInput
from battlemap.model.english import capital, counted
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length

MOST_FAULTS = 4
WHATS: dict[What, str] = {
    "sheets": "Placement sheets",
    "tiles": "True-scale tiles",
    "mat": "A mat",
    "cut-outs": "Cut-outs",
    "fold-ups": "Fold-up terrain",
    "tokens": "Tokens",
    "stand-ups": "Stand-ups",
}
ABOUT: dict[What, str] = {
    "sheets": "For terrain that you own: a numbered map, with the measurements to set it out by.",
    "tiles": "The whole table in colour at full size, on pages to tape together. Print them at 100%.",
    "cut-outs": "Flat pieces, markers, objectives’ ranges and templates, at full size. Print them at 100%.",
    "mat": "The whole table on one page at full size, for a shop that prints mats or banners.",
    "fold-ups": "Buildings, ruins and walls to cut from card, fold and glue. Print them at 100%.",
    "tokens": "A flat token for each model, the size of its base. Print them at 100%.",
    "stand-ups": "A folding figure for each model, at its true height and on its own base.",
}
INKS: dict[Ink, str] = {"colour": "Full colour", "pale": "Save ink", "outline": "Outlines"}
HEX_WHATS: dict[What, str] = {
    "sheets": "On one page",
    "tiles": "At true scale",
    "cut-outs": "Counters and cards",
    "mat": WHATS["mat"],
}
ABOUT_HEXES: dict[What, str] = {
    "sheets": "The map on one page, with counters of a size to play on it, and the cards. A3 is the roomier.",
    "tiles": "The map at full size, on pages to tape together, with counters and cards. Print at 100%.",
    "cut-outs": "Counters, front and back, for the map at full size, and the cards. Print them at 100%.",
    "mat": ABOUT["mat"],
}


class FaultFinder(Protocol):
    def of_scene(self, scene: Scene) -> Sequence[str]: ...

    @property
    def unchecked(self) -> Sized: ...


def warn_of_faults(column: Column, faults: FaultFinder, scenes: Sequence[Scene]) -> None:
    if found := [fault for scene in scenes for fault in faults.of_scene(scene)]:
        column.space(8)
        column.heading("Faults that would spoil a game")
    for fault in found[:MOST_FAULTS]:
        column.bullet(fault, theme.BAD_TEXT)
    if more := len(found[MOST_FAULTS:]):
        column.note(f"And {more} more.")
    if waiting := len(faults.unchecked):
        column.note(f"Still looking for faults: {waiting} to go…")


class PrintDialog(SaveDialog):
    def __init__(
        self,
        window: Window,
        scene: Scene,
        event: Sequence[Scene] = (),
        faults: FaultFinder | None = None,
        name: str = "",
        models: Sequence[Model] = (),
    ) -> None:
        self.scene, self.event, self.faults = scene, event, faults
        self.event_name = TextField("The event’s name", name, "For the pack’s pages")
        self.what: What = "sheets"
        self.is_all = self.packing_list = len(event) > 1
        self.zones, self.back_page, self.flat_pieces = True, False, False
        self.ink: Ink = "colour"
        self.bleed = TextField("Bleed, on each side", spell_length(BLEED, window.settings.units, 2))
        self.forces = PrintedForces(window, scene, models)
        self._count: Memo[Job[list[str]]] = Memo()
        self._counting: Job[list[str]] | None = None
        super().__init__(window, "Print", self._title)

    @property
    def _title(self) -> str:
        event, table = self.event_name.text.strip(), self.scene.layout.name or self.scene.title
        name = (event or "event") if self.is_all else f"{event} {table}".strip()
        return f"{name} {self.what}"

    @property
    def scenes(self) -> Sequence[Scene]:
        return self.event if self.is_all else [self.scene]

    def _choose(self, what: What) -> None:
        self.what = what
        self.is_all = what == "sheets" and len(self.event) > 1  # One table's tiles are dozens of pages.
        self.ink = self.ink if self.ink in self._inks else "colour"

    @property
    def _inks(self) -> dict[Ink, str]:
        return {
            ink: name for ink, name in INKS.items() if ink != "outline" or self.what in ("tiles", "cut-outs")
        }

    def _switch(self, column: Column, label: str, name: str) -> None:
        column.switch(label, getattr(self, name), partial(setattr, self, name, not getattr(self, name)))

    def options(self, column: Column) -> None:
        self.suggest(self._title)
        hexes = not self.scene.board.takes_terrain
        column.chips(HEX_WHATS if hexes else WHATS, self.what.__eq__, self._choose)
        column.text((ABOUT_HEXES if hexes else ABOUT)[self.what])
        column.space(8)
        if self.what in STAND_INS:
            self.forces.draw(column)
        elif len(self.event) > 1:
            choices = {True: f"All {len(self.event)} tables", False: "This table"}
            column.choice("Tables", choices, self.is_all, partial(setattr, self, "is_all"))
            column.fields(self.event_name)
            column.space(4)
        if self.what == "mat":
            column.fields(self.bleed)
        else:
            paper_choice(column, self.window)
        if self.what != "sheets" and not hexes:
            column.choice("Ink", self._inks, self.ink, partial(setattr, self, "ink"))
        column.space(4)
        if self.what == "fold-ups":
            self._switch(column, "Flat pieces too: roads, water and woods", "flat_pieces")
            self._say_sheets(column)
        elif self.what == "tiles":
            paper = self.window.settings.paper
            tiles = sum(math.prod(Tiling.with_fewest_pages(each.table, paper).counts) for each in self.scenes)
            column.text(f"It takes {counted(tiles, 'tile')} of {paper.capitalize()}, after an index.")
        if (
            self.what in ("sheets", "tiles", "mat")
            and not hexes
            and any(scene.scenario for scene in self.scenes)
        ):
            self._switch(column, "Deployment zones and objectives", "zones")
        if self.what == "sheets":
            self._switch(column, "A back page: briefing, turn track and scores", "back_page")
        if self.what == "sheets" and not hexes:
            self._switch(column, "A packing list in front", "packing_list")
        if self.faults:
            warn_of_faults(column, self.faults, self.scenes)

    def _say_sheets(self, column: Column) -> None:
        """They are counted on another thread, since every net must be unfolded and packed."""
        asked = self.is_all, self.window.settings.paper, self.flat_pieces
        count = self._count.get(asked, self._start_counting).future
        column.space(4)
        if not count.done():
            column.note("Counting the sheets…")
        elif isinstance(fault := count.exception(), BadInput):
            column.text(f"{capital(str(fault))}.", colour=theme.BAD_TEXT)
        else:
            for line in count.result():
                column.text(line)

    def _start_counting(self) -> Job[list[str]]:
        self._stop_counting()
        self._counting = Job(self.window.worker, partial(fold_up_summary, self._job()))
        return self._counting

    def _stop_counting(self) -> None:
        if self._counting:
            self._counting.cancel()

    def close(self) -> None:
        self._stop_counting()
        super().close()

    def buttons(self) -> Mapping[str, Run]:
        return {"Make a PDF": self._accept}

    def _job(self) -> PrintJob:
        scenes, settings, is_sheets = self.scenes, self.window.settings, self.what == "sheets"
        return PrintJob(
            (),
            paper=settings.paper,
            units=settings.units,
            what=self.what,
            zones=self.zones,
            back_page=self.back_page and is_sheets,
            packing_list=self.packing_list and is_sheets,
            flat_pieces=self.flat_pieces,
            forces=self.forces.chosen if self.what in STAND_INS else {},
            ink=self.ink if self.scene.board.takes_terrain else "outline",
            bleed=bleed_typed(self.bleed.text, settings.units) if self.what == "mat" else BLEED,
        ).of_scenes(scenes, self.event_name.text.strip())

    def prepare(self, path: Path) -> Write:
        job = self._job()
        if self.what in STAND_INS and not job.forces:
            raise BadInput("Choose a force for one side at least.")
        return drawing(partial(pages_of, job), path)
