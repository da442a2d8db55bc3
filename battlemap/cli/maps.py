"""`battlemap map`: a scenario, a layout or a save as a picture, and the atlas of them all."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, chosen_options
from battlemap.cli.arguments.values import argument, one_of, takes, writes
from battlemap.cli.text_output import progress_bar, warn, write_pages
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.draw.core.shapes import Picture
    from battlemap.draw.pages.page import Paper
    from battlemap.model.frozen import Side
    from battlemap.model.lengths import Units
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.match import Match


def draw_map(
    output: Annotated[Path, writes("OUT", "The picture to write: .png, .svg or .pdf.")],
    subject: Annotated[
        str | None, argument("SCENARIO|FILE", "An id, a short name such as pillage, or a file.")
    ] = None,
    layout: Annotated[Path | None, takes("FILE", "Terrain to draw the scenario over.")] = None,
    seed: Annotated[
        int | None, takes("N", "Draw the scenario over terrain generated from this seed.")
    ] = None,
    option: Options = None,
    side: Annotated[str | None, takes("SIDE", "Show a save as this side knows it.")] = None,
    report: Annotated[bool, typer.Option("--report", help="A saved game's battle report, as a PDF.")] = False,
    every: Annotated[bool, typer.Option("--all", help="The atlas: every scenario, in one PDF.")] = False,
    paper: Annotated[str, takes("a4|a3|letter", "The paper of a PDF.")] = "a4",
    units: Annotated[str, takes("in|cm", "For rulers and distances.")] = "in",
) -> None:
    """Draw a scenario, a layout or a save as PNG, SVG or PDF. A scenario's PDF has its briefing too."""
    from battlemap.cli.arguments.file_argument import subject_named
    from battlemap.draw.backends.export import format_of
    from battlemap.draw.maps.map_sheet import layout_sheet
    from battlemap.draw.maps.scenario_pages import scenario_pages
    from battlemap.draw.pages.page import PAPERS
    from battlemap.files.default_set_up import own_map
    from battlemap.model.layout import Layout
    from battlemap.model.lengths import UNITS
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.rules.match import Match

    size, measure = one_of("--paper", paper, PAPERS), one_of("--units", units, UNITS)
    sheet = size if format_of(output, [layout, Path(subject) if subject else None]) == "pdf" else None
    found = subject_named(subject) if subject else None
    if (layout or option) and not isinstance(found, Scenario):
        raise BadInput("--layout and --option go with a scenario")
    if (side or report) and not isinstance(found, Match):
        raise BadInput("--side and --report go with a save")
    if every and found:
        raise BadInput("--all draws every scenario: leave out the name")
    if not (every or found):
        raise BadInput("say what to draw: a scenario such as pillage, a layout, a save, or --all")
    if not sheet:
        note_unused("only a PDF has paper", "--paper")
    if layout or not isinstance(found, Scenario):
        note_unused("terrain is generated only for a scenario that is given no --layout", "--seed")
    match found:
        case Scenario():
            pages = _scenario_pages(found, layout, seed, option, measure, sheet)
        case Layout() if own := own_map(found):
            pages = scenario_pages(own, None, found, measure, sheet)
        case Layout():
            pages = [layout_sheet(found, measure, sheet)]
        case Match():
            viewer = one_of("--side", side, found.view().scene.sides) if side else None
            pages = _save_pages(found, viewer, report, measure, sheet)
        case _ if sheet:
            pages = _atlas(measure, sheet)
        case _:
            raise BadInput("the atlas has many pages, so its name must end in .pdf", output)
    write_pages(pages, output)


def _scenario_pages(
    scenario: "Scenario",
    layout: Path | None,
    seed: int | None,
    typed: list[str] | None,
    units: "Units",
    paper: "Paper | None",
) -> "list[Picture]":
    from battlemap.draw.maps.scenario_pages import scenario_pages
    from battlemap.files.formats.layouts import bundled_pieces, load_layout
    from battlemap.terrain.analysis.hex_map_checks import wrong_ground
    from battlemap.terrain.generation.generator import generate

    options = chosen_options(scenario, typed)
    terrain = load_layout(layout) if layout else None
    if terrain and (fault := wrong_ground(scenario, terrain)):
        raise BadInput(fault, layout)
    if terrain is None and seed is not None:
        generated = generate(scenario, pieces=bundled_pieces(), seed=seed, options=options)
        terrain = generated.layout
        warn(*generated.unmet)
    return scenario_pages(scenario, options, terrain, units, paper)


def _save_pages(
    match: "Match", side: "Side | None", is_report: bool, units: "Units", paper: "Paper | None"
) -> "list[Picture]":
    from battlemap.draw.maps.whole_table import table_picture
    from battlemap.draw.reports.battle_report import battle_report

    if not is_report:
        return [table_picture(match.view(side), units, paper)]
    if paper is None or match.view().clock.stage == "sandbox":
        raise BadInput("--report takes the save of a refereed game, and writes a .pdf")
    return battle_report(match, side, units, paper)


def _atlas(units: "Units", paper: "Paper") -> "list[Picture]":
    from battlemap.draw.maps.atlas import atlas
    from battlemap.files.formats.scenarios import library

    scenarios, faults = library()
    warn(*(f"left out {fault}" for fault in faults))
    with progress_bar("Drawing") as progress:
        return atlas(scenarios, units, paper, lambda done, _: progress(done / len(scenarios)))
