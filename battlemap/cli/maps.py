"""`battlemap map`: a table or an event as a picture, a web page or a VTT map, and the atlas."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, chosen_options
from battlemap.cli.arguments.values import argument, one_of, switch, takes, writes
from battlemap.cli.output.text import progress_bar, warn, write_pages
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.draw.core.shapes import Picture
    from battlemap.draw.exports.exported_table import ExportedTable
    from battlemap.draw.pages.page import Paper
    from battlemap.model.frozen import Side
    from battlemap.model.layout import Layout
    from battlemap.model.lengths import Units
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.model.tournament import Tournament
    from battlemap.rules.match import Match


def draw_map(
    output: Annotated[Path, writes("OUT", "The file to write: .png, .svg, .pdf, .html or .dd2vtt.")],
    subject: Annotated[
        str | None, argument("SCENARIO|FILE", "An id, a short name such as pillage, or a file.")
    ] = None,
    layout: Annotated[Path | None, takes("FILE", "Terrain to draw the scenario over.")] = None,
    seed: Annotated[
        int | None, takes("N", "Draw the scenario over terrain generated from this seed.")
    ] = None,
    option: Options = None,
    side: Annotated[str | None, takes("SIDE", "Show a save as this side knows it.")] = None,
    report: Annotated[bool, switch("--report", "A saved game's battle report, as a PDF.")] = False,
    every: Annotated[bool, switch("--all", "The atlas: every scenario, in one PDF.")] = False,
    paper: Annotated[str, takes("a4|a3|letter", "The paper of a PDF.")] = "a4",
    units: Annotated[str, takes("in|cm", "For rulers and distances.")] = "in",
    bare: Annotated[bool, switch("--bare", "A PNG of the table alone, edge to edge.")] = False,
    ppi: Annotated[
        int | None, takes("N", "Pixels an inch of table, for --bare or a .dd2vtt. 50 unless you say.")
    ] = None,
    terrain_only: Annotated[
        bool, switch("--terrain-only", "No zones, markers or models, for --bare or a .dd2vtt.")
    ] = False,
) -> None:
    """Draw a scenario, a layout, a save or an event: as a picture, a PDF, a web page or a VTT map."""
    from battlemap.cli.arguments.file_argument import subject_named
    from battlemap.draw.exports.kinds import VTT_MAP, WEB_PAGE, kind_of
    from battlemap.draw.pages.page import PAPERS
    from battlemap.model.lengths import UNITS
    from battlemap.model.scenarios.scenario import Scenario
    from battlemap.model.tournament import Tournament
    from battlemap.rules.match import Match

    size, measure = one_of("--paper", paper, PAPERS), one_of("--units", units, UNITS)
    kind = kind_of(output, [layout, Path(subject) if subject else None])
    sheet, is_scaled = size if kind == "PDF" else None, bare or kind == VTT_MAP
    if bare and kind != "PNG picture":
        raise BadInput("--bare makes a PNG, so the name must end in .png", output)
    if (ppi is not None or terrain_only) and not is_scaled:
        raise BadInput("--ppi and --terrain-only go with --bare, or with a .dd2vtt")
    found = subject_named(subject) if subject else None
    if (layout or option) and not isinstance(found, Scenario):
        raise BadInput("--layout and --option go with a scenario")
    if (side or report) and not isinstance(found, Match):
        raise BadInput("--side and --report go with a save")
    if every and found:
        raise BadInput("--all draws every scenario: leave out the name")
    if not (every or found):
        raise BadInput("say what to draw: a scenario such as pillage, a layout, a save, an event, or --all")
    if not sheet:
        note_unused("only a PDF has paper", "--paper")
    if layout or not isinstance(found, Scenario):
        note_unused("terrain is generated only for a scenario that is given no --layout", "--seed")
    if terrain_only:
        note_unused("both sides see the terrain", "--side")
    if bare and (terrain_only or not isinstance(found, Match)):
        note_unused("a bare picture has no rulers", "--units")
    viewer = one_of("--side", side, found.view().scene.sides) if side and isinstance(found, Match) else None
    match found:
        case None if sheet:
            write_pages(_atlas(measure, sheet), output)
        case None:
            raise BadInput("the atlas has many pages, so its name must end in .pdf", output)
        case Tournament() if kind == WEB_PAGE:
            _write_event(found, measure, output)
        case Tournament() if sheet:
            write_pages(_players_pack(found, measure, sheet), output)
        case Tournament():
            raise BadInput(
                "an event has many tables, so it goes to a web page (.html) or a players' pack (.pdf). "
                "For one table, draw its layout, or select it in the window and press Export",
                output,
            )
        case Match() if report:
            write_pages(_report(found, viewer, measure, sheet), output)
        case _:
            table = _table(found, layout, seed, option, viewer, measure)
            if is_scaled or kind == WEB_PAGE:
                _write_for_players(table, kind, output, ppi, terrain_only)
            else:
                write_pages(table.pages(sheet), output)


def _table(
    found: "Scenario | Layout | Match",
    layout: Path | None,
    seed: int | None,
    typed: list[str] | None,
    viewer: "Side | None",
    units: "Units",
) -> "ExportedTable":
    from battlemap.draw.exports.exported_table import ExportedTable
    from battlemap.files.default_set_up import own_map
    from battlemap.files.formats.layouts import bundled_pieces, load_layout
    from battlemap.model.game.scene import Scene
    from battlemap.model.layout import Layout
    from battlemap.rules.match import Match
    from battlemap.terrain.analysis.hex_map_checks import wrong_ground
    from battlemap.terrain.generation.generator import generate

    if isinstance(found, Layout):
        return ExportedTable(Scene(layout=found, scenario=own_map(found)), units)
    if isinstance(found, Match):
        return ExportedTable(found.view(viewer).scene, units, found.view(viewer))
    options = chosen_options(found, typed)
    terrain = load_layout(layout) if layout else None
    if terrain and (fault := wrong_ground(found, terrain)):
        raise BadInput(fault, layout)
    if terrain is None and seed is not None:
        generated = generate(found, pieces=bundled_pieces(), seed=seed, options=options)
        terrain = generated.layout
        warn(*generated.unmet)
    return ExportedTable.of_scenario(found, options, terrain, units)


def _write_for_players(
    table: "ExportedTable", kind: str, output: Path, ppi: int | None, terrain_only: bool
) -> None:
    from battlemap.draw.exports.bare_picture import USUAL_SCALE, pixels_of, write_bare_picture
    from battlemap.draw.exports.kinds import VTT_MAP, WEB_PAGE
    from battlemap.draw.exports.vtt_file import write_vtt
    from battlemap.draw.exports.web.page import write_page
    from battlemap.draw.exports.web.table_page import table_page

    size = ""
    if kind == WEB_PAGE:
        write_page(table_page(table), output)
    else:
        scale = USUAL_SCALE if ppi is None else ppi
        write = write_vtt if kind == VTT_MAP else write_bare_picture
        across, down = pixels_of(table.scene.table, scale)
        warn(*write(table, output, scale, terrain_only=terrain_only))
        size = f", {across} x {down} pixels"
    print(f"Wrote {typer.format_filename(output)}{size}")


def _write_event(event: "Tournament", units: "Units", output: Path) -> None:
    from battlemap.draw.exports.web.event_page import event_page
    from battlemap.draw.exports.web.page import write_page

    with progress_bar("Drawing") as progress:
        write_page(event_page(event, units, progress), output)
    print(f"Wrote {typer.format_filename(output)}")


def _players_pack(event: "Tournament", units: "Units", paper: "Paper") -> "list[Picture]":
    from battlemap.draw.packs.event_print import EventPrint, event_pages

    with progress_bar("Drawing") as progress:
        return event_pages(EventPrint(event, "players", paper, units), progress)


def _report(match: "Match", side: "Side | None", units: "Units", paper: "Paper | None") -> "list[Picture]":
    from battlemap.draw.reports.battle_report import battle_report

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
