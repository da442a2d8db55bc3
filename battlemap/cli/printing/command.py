"""`battlemap print`: placement sheets, event packs, or a table and its pieces at true scale, as one PDF."""

import os
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import (
    NO_SCENARIO,
    Options,
    chosen_options,
    scenario_made_for,
    scenario_or_none,
)
from battlemap.cli.arguments.side_options import Forces, chosen_forces
from battlemap.cli.arguments.values import argument, one_of, parsed, switch, takes, writes
from battlemap.cli.output.text import progress_bar, say, write_pages
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.draw.sheets.print_job import What
    from battlemap.model.layout import Layout
    from battlemap.model.scenarios.scenario import Scenario


def print_layouts(
    layouts: Annotated[
        list[Path] | None,
        argument("LAYOUT...", "Layout files, folders of them, an event, or a hex scenario."),
    ] = None,
    output: Annotated[Path | None, writes("OUT.pdf", "The PDF to write.")] = None,
    scenario: Annotated[
        list[str] | None,
        takes("S", f"For every table, or {NO_SCENARIO}. Repeat it for more. By default, each layout's own."),
    ] = None,
    option: Options = None,
    paper: Annotated[str, takes("a4|a3|letter", "The paper to print on.")] = "a4",
    scale: Annotated[str, takes("fit|1:1", "A placement sheet for each table, or true-scale tiles.")] = "fit",
    units: Annotated[str, takes("in|cm", "For rulers and distances.")] = "in",
    no_zones: Annotated[bool, switch("--no-zones", "Leave out zones and objectives.")] = False,
    back_page: Annotated[
        bool, switch("--back-page", "Put a briefing and a score card behind each sheet.")
    ] = False,
    cut_outs: Annotated[
        bool, switch("--cut-outs", "Print footprints, markers and templates at true scale instead.")
    ] = False,
    force: Forces = None,
    colour: Annotated[
        bool, typer.Option("--colour", "--color", help="Paint tiles or cut-outs in full colour.")
    ] = False,
    save_ink: Annotated[bool, switch("--save-ink", "Paint in pale colours, on bare paper.")] = False,
    mat: Annotated[bool, switch("--mat", "Print the table on one page, for a mat printer.")] = False,
    bleed: Annotated[str | None, takes("LENGTH", "Round a mat, to trim off. By default, 0.25in.")] = None,
    fold_ups: Annotated[
        bool, switch("--fold-ups", "Print terrain to fold from card. With no -o, count the sheets.")
    ] = False,
    flat_pieces: Annotated[
        bool, switch("--flat-pieces", "With --fold-ups, print the roads, water and woods too.")
    ] = False,
    tokens: Annotated[bool, switch("--tokens", "Print a flat token for each model.")] = False,
    stand_ups: Annotated[bool, switch("--stand-ups", "Print a folding figure for each model.")] = False,
    readers: Annotated[
        str, takes("all|players|crews", "Which of an event's packs to print.", "--for")
    ] = "all",
) -> None:
    """Print placement sheets, an event's packs, a table to play on, or its pieces."""
    from battlemap.cli.printing.events import event_among, print_packs, with_its_tables
    from battlemap.draw.packs.event_print import EventPrint
    from battlemap.draw.pages.page import PAPERS
    from battlemap.draw.sheets.colour.mat_sheet import BLEED, bleed_typed, mat_order
    from battlemap.draw.sheets.print_job import MOST_PAGES, PrintJob, fold_up_summary, pages_of
    from battlemap.files.storage.overwrite_guard import refuse_to_overwrite
    from battlemap.model.frozen import SIDES
    from battlemap.model.layout import Layout
    from battlemap.model.lengths import UNITS
    from battlemap.model.table import Table

    size, measure = one_of("--paper", paper, PAPERS), one_of("--units", units, UNITS)
    is_tiled = one_of("--scale", scale, ("fit", "1:1")) == "1:1"
    what = _what(
        {"cut-outs": cut_outs, "mat": mat, "fold-ups": fold_ups, "tokens": tokens, "stand-ups": stand_ups},
        "tiles" if is_tiled else "sheets",
    )
    is_for_models = tokens or stand_ups
    if not (layouts or (is_for_models and force)):
        raise BadInput("give a LAYOUT to print" + (", or --force SIDE=FILE" if is_for_models else ""))
    if not (output or fold_ups):
        raise BadInput("give the PDF to write, as in --output table.pdf or -o table.pdf")
    if (colour or save_ink) and what == "sheets":
        raise BadInput(
            f"--{'colour' if colour else 'save-ink'} is for true scale: add --scale 1:1 or --cut-outs"
        )
    if back_page and what != "sheets":
        raise BadInput(f"--back-page goes with placement sheets, and not with {what}")
    _note_unused(what, is_tiled=is_tiled)
    paths = [path for given in layouts or () for path in _layout_files(given, MOST_PAGES)]
    if len(paths) > MOST_PAGES:
        raise BadInput(f"{len(paths)} layouts are past the limit of {MOST_PAGES} pages: print fewer at once")
    named = [scenario_or_none(name) for name in scenario or ()]
    if output:
        refuse_to_overwrite(output, [*paths, *map(Path, scenario or ())], "PDF")
    if output and output.suffix.lower() != ".pdf":
        raise BadInput("its name must end in .pdf; for a .png or an .svg, use `battlemap map`", output)
    if event := event_among(paths, layouts or (), readers):
        if output and what == "sheets":
            print_packs(EventPrint(event, "all", size, measure, not no_zones, back_page), readers, output)
            return
        paths, option = [], None
    found = [_table(path) for path in paths]
    tables = [layout for layout, _ in found]
    own = {each.id: each for _, each in found if each and not scenario}
    for layout, path in zip(tables, paths, strict=True):
        if layout.scenario and not scenario and layout.scenario not in own:
            own[layout.scenario] = scenario_made_for(layout.scenario, path, f", or --scenario {NO_SCENARIO}")
    if force and not is_for_models and all(table.board.is_measured for table in tables):
        raise BadInput(
            "--force gives the counters of a hex map, and no table here is one: add --tokens or --stand-ups"
        )
    if cut_outs and tables and not any(table.board.takes_terrain for table in tables):
        note_unused("a hex map's counters are always in full colour", "--colour", "--save-ink")
    job = PrintJob(
        tables or [Layout(table=Table(width=48, depth=48, surface="sea"))],
        named[0] if named else None,
        _options(option or [], [*filter(None, named), *own.values()]),
        size,
        measure,
        what,
        zones=not no_zones,
        back_page=back_page,
        packing_list=len(tables) > 1,
        own_scenarios=own,
        later_scenarios=named[1:],
        forces=chosen_forces(force, SIDES),
        flat_pieces=flat_pieces,
        ink="pale" if save_ink else "colour" if colour or what not in ("tiles", "cut-outs") else "outline",
        bleed=BLEED if bleed is None else parsed("--bleed", partial(bleed_typed, units=measure), bleed),
    )
    job = with_its_tables(job, event) if event else job
    if fold_ups:
        with progress_bar("Unfolding") as progress:
            lines = fold_up_summary(job, progress)
        for line in lines:
            say(line)
    if output is None:
        print("Add -o OUT.pdf to print them.")
        return
    with progress_bar("Drawing") as progress:
        pages = pages_of(job, progress)
    write_pages(pages, output)
    if what == "mat":
        for table in dict.fromkeys(layout.table for layout in job.layouts):
            say(mat_order(table, job.bleed, measure))
    elif what != "sheets":
        print("Print it at actual size (100%), and check the printed ruler.")
    elif back_page:
        print("Print it on both sides, flipping on the long edge.")


def _what(flags: "dict[What, bool]", otherwise: "What") -> "What":
    asked = [each for each, is_asked in flags.items() if is_asked]
    if asked[1:]:
        raise BadInput(f"--{asked[0]} and --{asked[1]} are both given: print one at a time")
    return asked[0] if asked else otherwise


def _note_unused(what: "What", *, is_tiled: bool) -> None:
    if what not in ("sheets", "tiles") and not is_tiled:
        note_unused(f"{'a mat is' if what == 'mat' else f'{what} are'} always at true scale", "--scale")
    if what == "mat":
        note_unused("a mat is as large as its table", "--paper")
    else:
        note_unused("only --mat has a bleed", "--bleed")
    if what != "fold-ups":
        note_unused("it goes with --fold-ups", "--flat-pieces")
    if what in ("fold-ups", "tokens", "stand-ups"):
        note_unused(f"{what} have no zones", "--no-zones")


def _layout_files(given: Path, most: int) -> list[Path]:
    """A folder stands for the layouts in it."""
    from battlemap.files.event_folder import layout_documents

    if not os.path.isdir(given):
        return [given]
    if not (found := layout_documents(given, most)):
        raise BadInput("is a folder with no layouts in it", given)
    return [document.path for document in found]


def _table(given: Path) -> "tuple[Layout, Scenario | None]":
    """A layout, or the map of a hex scenario together with that scenario."""
    from battlemap.files.formats.layouts import load_layout
    from battlemap.files.formats.scenarios import find_scenario
    from battlemap.model.layout import Layout

    try:
        return load_layout(given), None
    except BadInput:
        with suppress(BadInput):
            if not (found := find_scenario(str(given))).board.takes_terrain:
                return Layout(name=found.name, hexes=found.hexes, table=found.table, scenario=found.id), found
        raise


def _options(typed: Sequence[str], scenarios: "Sequence[Scenario]") -> dict[str, str]:
    """As typed, once every scenario has accepted them: each has defaults of its own for the rest."""
    if typed and not scenarios:
        raise BadInput("--option needs a scenario")
    for scenario in scenarios:
        chosen_options(scenario, typed)
    return dict(text.split("=", 1) for text in typed)
