"""What to print, and the pages that it makes: the one way in, for the command line and the window alike."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, repeat
from typing import Literal

from battlemap.draw.core.shapes import Picture
from battlemap.draw.pages.page import Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage, numbered
from battlemap.draw.sheets.colour.mat_sheet import BLEED, mat_sheet
from battlemap.draw.sheets.colour.model_tokens import model_cut_outs
from battlemap.draw.sheets.colour.painted_table import Ink
from battlemap.draw.sheets.cut_outs import cut_out_pages, cut_outs_of, least_pages
from battlemap.draw.sheets.fold_ups.guide import guide_pages, summary
from battlemap.draw.sheets.fold_ups.kit import Kit
from battlemap.draw.sheets.hex_sheets import card_pages, counter_pages, map_page
from battlemap.draw.sheets.packing_list import packing_list
from battlemap.draw.sheets.placement import placement_sheet
from battlemap.draw.sheets.score_card import back_pages
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.draw.sheets.table_tiles import Tiling, tiled_table
from battlemap.files.default_set_up import forces_for
from battlemap.files.errors import BadInput
from battlemap.model.board import HexBoard
from battlemap.model.english import joined
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.hexmap import HexMap
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenarios.scenario import Scenario
from battlemap.terrain.analysis.hex_map_checks import wrong_ground

What = Literal["sheets", "tiles", "cut-outs", "mat", "fold-ups", "tokens", "stand-ups"]

MOST_PAGES = 500
STAND_INS: dict[What, str] = {
    "tokens": "Tokens · glue the sheet to card, and then cut them out",
    "stand-ups": "Stand-ups · fold in half, glue back to back, spread the base and glue it to card",
}


@dataclass(frozen=True)
class PrintJob:
    layouts: Sequence[Layout]
    scenario: Scenario | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    paper: Paper = "a4"
    units: Units = "in"
    what: What = "sheets"
    zones: bool = True
    """Whether zones and objectives are drawn. A scenario's own terrain always is."""
    back_page: bool = False
    """For sheets: a briefing and score card behind each, with every table starting on a fresh leaf."""
    packing_list: bool = False
    """For sheets: a list of all their pieces, in front."""
    own_scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    """With no `scenario`, each table takes the one here that its layout names."""
    forces: Mapping[Side, Force] = field(default_factory=dict)
    """For tokens, stand-ups or a hex map's counters, in place of the sample forces."""
    later_scenarios: Sequence[Scenario | None] = ()
    """Every table is printed again for each, as for the rounds of an event."""
    ink: Ink = "outline"
    """For all that is at true scale."""
    bleed: float = BLEED
    """For a mat."""
    flat_pieces: bool = False
    """For fold-ups: the roads, water and woods too."""
    own_options: Sequence[Mapping[str, str]] = ()
    """For each layout in turn, in place of `options`."""

    def of_scenes(self, scenes: Sequence[Scene], event: str) -> "PrintJob":
        """For these tables of that event, each under its own scenario and options."""
        return replace(
            self,
            layouts=[s.layout.but(scenario=s.scenario and s.scenario.id, event=event) for s in scenes],
            scenario=None,
            later_scenarios=(),
            own_scenarios={scene.scenario.id: scene.scenario for scene in scenes if scene.scenario},
            own_options=[scene.options for scene in scenes],
        )


def pages_of(job: PrintJob, progress: Callable[[float], None] | None = None) -> list[Picture]:
    """`progress` is told the share done, and may raise to cancel. What cannot be printed is `BadInput`."""
    rounds = _rounds(job)
    if job.what == "mat":
        return [mat_sheet(setting, job.ink, job.bleed) for setting in chain(*rounds)]
    expected = sum(_least_pages(job, setting) for setting in chain(*rounds))
    _refuse_past_limit(expected)
    leaves: list[UnnumberedPage] = []
    for settings in rounds:
        starts = []
        for setting in settings:
            starts.append(len(leaves))
            for leaf in _table_pages(job, setting, len(leaves)):
                leaves.append(leaf)
                _refuse_past_limit(len(leaves))
                if progress:
                    progress(min(len(leaves) / max(expected, 1), 0.99))
        if (
            job.packing_list
            and job.what == "sheets"
            and any(s.deployment.board.takes_terrain for s in settings)
        ):
            leaves[starts[0] : starts[0]] = _front(job, settings, starts)
            _refuse_past_limit(len(leaves))
    if not leaves:
        raise BadInput("there is nothing to cut out: no terrain, and no scenario with markers")
    if progress:
        progress(1.0)
    return numbered(leaves)


def fold_up_summary(job: PrintJob, progress: Callable[[float], None] | None = None) -> list[str]:
    """How many sheets each table's fold-ups take, and what can only be flat. Nothing is drawn for this."""
    kits = [Kit(setting, job.paper, job.ink, job.flat_pieces) for setting in chain(*_rounds(job))]
    _refuse_past_limit(sum(kit.least_sheets for kit in kits))
    models = [model for kit in kits for model in kit.models.values()]
    for done, _ in enumerate(model.nets for model in models):
        if progress:
            progress(done / len(models))
    _refuse_past_limit(sum(len(kit.sheets) + len(kit.flat_sheets) for kit in kits))
    return [f"{kit.setting.title}: {line}" if kits[1:] else line for kit in kits for line in summary(kit)]


def _rounds(job: PrintJob) -> list[list[TableSetUp]]:
    if not job.layouts:
        raise BadInput("there is no table to print")
    scenarios = [job.scenario, *job.later_scenarios]
    _refuse_past_limit(len(job.layouts) * len(scenarios))
    tables = list(zip(job.layouts, job.own_options or repeat(job.options), strict=False))
    return [
        [_setting(replace(job, scenario=each, options=options), layout) for layout, options in tables]
        for each in scenarios
    ]


def _table_pages(job: PrintJob, setting: TableSetUp, before: int) -> Iterable[UnnumberedPage]:
    if isinstance(board := setting.deployment.board, HexBoard):
        return _hex_pages(job, setting, board.map)
    if job.what == "tiles":
        return tiled_table(setting, job.paper, job.ink)
    if job.what == "fold-ups":
        kit = Kit(setting, job.paper, job.ink, job.flat_pieces)
        return chain(guide_pages(kit, before), kit.pages())
    if job.what in STAND_INS:
        return _model_pages(job, setting)
    if job.what == "cut-outs":
        return cut_out_pages(setting.title, setting.units, list(cut_outs_of(setting, job.ink)), job.paper)
    backs = back_pages(setting, job.paper) if job.back_page else []
    return _padded(job, placement_sheet(setting, job.paper) + backs)


def _model_pages(job: PrintJob, setting: TableSetUp) -> Iterable[UnnumberedPage]:
    """Of the forces given, or with none, of each side's sample."""
    table = setting.layout.table
    forces = job.forces or forces_for(
        setting.scenario, setting.scene.sides, options=setting.options, table=table
    )
    standing, at_sea = job.what == "stand-ups", table.surface == "sea"
    models = [
        cut_out
        for side, force in forces.items()
        for cut_out in model_cut_outs(force, side, job.ink, standing=standing, at_sea=at_sea)
    ]
    names = joined([force.name or side.capitalize() for side, force in forces.items()])
    return cut_out_pages(names, setting.units, models, job.paper, STAND_INS[job.what])


def _hex_pages(job: PrintJob, setting: TableSetUp, hexmap: HexMap) -> Iterable[UnnumberedPage]:
    def pieces(across: float) -> list[UnnumberedPage]:
        return [*counter_pages(setting, job.forces, job.paper, across), *card_pages(setting, job.paper)]

    if job.what != "sheets":
        return chain(
            tiled_table(setting, job.paper, job.ink) if job.what == "tiles" else (),
            pieces(hexmap.grid.across),
        )
    front, across = map_page(setting, hexmap, job.paper)
    if not job.back_page:
        return [front, *pieces(across)]
    # What is cut up must have nothing on its back.
    sheets = [[front, *back_pages(setting, job.paper)], *([leaf] for leaf in pieces(across))]
    return [
        leaf
        for sheet in sheets
        for leaf in [*sheet, *[UnnumberedPage(Page.of(job.paper))] * (len(sheet) % 2)]
    ]


def _front(job: PrintJob, settings: Sequence[TableSetUp], starts: Sequence[int]) -> list[UnnumberedPage]:
    """The packing list gives page numbers, which depend on its own length: so it is made twice."""
    front: list[UnnumberedPage] = []
    for _ in range(2):
        first_pages = [len(front) + start + 1 for start in starts]
        front = _padded(job, packing_list(settings, first_pages, job.paper))
    return front


def _padded(job: PrintJob, leaves: list[UnnumberedPage]) -> list[UnnumberedPage]:
    """For two-sided printing, an odd number of pages is followed by a blank one."""
    if job.back_page and len(leaves) % 2 and (job.layouts[1:] or job.packing_list or job.later_scenarios):
        return [
            *leaves,
            UnnumberedPage(Page.of(job.paper), footnote="Blank, so that each table has a leaf of its own."),
        ]
    return leaves


def _least_pages(job: PrintJob, setting: TableSetUp) -> int:
    if job.what == "tiles":
        return 1 + math.prod(Tiling.with_fewest_pages(setting.layout.table, job.paper).counts)
    if job.what == "fold-ups":
        return Kit(setting, job.paper, job.ink, job.flat_pieces).least_sheets
    return least_pages(setting, job.paper) if job.what == "cut-outs" else 1 + job.back_page


def _refuse_past_limit(pages: int) -> None:
    if pages > MOST_PAGES:
        raise BadInput(
            f"that would take {pages} pages or more, and the limit is {MOST_PAGES}: "
            "print fewer tables at once, or use larger paper for true scale"
        )


def _setting(job: PrintJob, layout: Layout) -> TableSetUp:
    scenario = job.scenario or job.own_scenarios.get(layout.scenario or "")
    if scenario and (fault := wrong_ground(scenario, layout)):
        raise BadInput(fault)
    try:
        options = scenario.choices(job.options) if scenario else {}
    except ValueError as error:
        raise BadInput(str(error)) from None
    setting = TableSetUp(layout, scenario, options, job.units, job.zones)
    if job.what in ("fold-ups", *STAND_INS) and not setting.deployment.board.takes_terrain:
        raise BadInput(f"“{setting.title}” is a hex map, which has no {job.what}: its counters are cut-outs")
    if job.what == "fold-ups" and not setting.pieces:
        raise BadInput(f"“{setting.title}” has no terrain to fold")
    return setting
