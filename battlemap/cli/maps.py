"""`battlemap map`: a scenario or a layout as a picture, and the atlas of them all."""

import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from battlemap.cli.options import Options, chosen_options
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterable

    from battlemap.draw.page import Paper
    from battlemap.draw.picture import Picture
    from battlemap.model.layout import Layout
    from battlemap.model.lengths import Units
    from battlemap.model.scenario import Scenario

Word = TypeVar("Word", bound=str)


def draw_map(
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="OUT", help="The picture to write: .png, .svg or .pdf.")
    ],
    subject: Annotated[
        str | None,
        typer.Argument(metavar="SCENARIO|FILE", help="An id, a short name such as pillage, or a file."),
    ] = None,
    layout: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Terrain to draw the scenario over.")
    ] = None,
    option: Options = None,
    every: Annotated[bool, typer.Option("--all", help="The atlas: every scenario, in one PDF.")] = False,
    paper: Annotated[str, typer.Option(metavar="a4|a3|letter", help="The paper of a PDF.")] = "a4",
    units: Annotated[str, typer.Option(metavar="in|cm", help="For rulers and distances.")] = "in",
) -> None:
    """Draw a scenario or a layout as PNG, SVG or PDF. A scenario's PDF has its briefing too."""
    from battlemap.draw.export import export, format_of
    from battlemap.draw.page import PAPERS
    from battlemap.files.writing import refuse_to_overwrite

    is_pdf = format_of(output) == "pdf"
    known_units: tuple[Units, ...] = ("in", "cm")
    size, measure = _one_of("--paper", paper, PAPERS), _one_of("--units", units, known_units)
    refuse_to_overwrite(output, [layout, Path(subject) if subject and _is_file(subject) else None])
    if every:
        if subject or layout or option:
            raise BadInput("--all draws every scenario as written: leave out the name, --layout and --option")
        if not is_pdf:
            raise BadInput("the atlas has many pages, so its name must end in .pdf", output)
        pages = _atlas(measure, size)
    elif subject:
        pages = _pages(subject, layout, option, measure, size if is_pdf else None)
    else:
        raise BadInput("say what to draw: a scenario such as pillage, a layout file, or --all")
    for warning in export(pages, output):
        print(f"battlemap: {warning}", file=sys.stderr)
    print(f"Wrote {typer.format_filename(output)}" + (f", {len(pages)} pages" if pages[1:] else ""))


def _one_of(flag: str, typed: str, known: "Iterable[Word]") -> Word:
    for word in known:
        if word == typed.strip().lower():
            return word
    raise BadInput(f"{flag} is {' or '.join(known)}, not “{typed}”")


def _is_file(name: str) -> bool:
    # Unlike `Path.is_file`, this takes a name too long for the file system in its stride.
    return os.path.isfile(name)  # noqa: PTH113


def _subject(name: str) -> "Scenario | Layout":
    from battlemap.files.documents import read_document
    from battlemap.files.layouts import layout_from
    from battlemap.files.scenarios import find_scenario, scenario_from

    if not _is_file(name):
        return find_scenario(name)
    document = read_document(Path(name))
    if document.kind == "layout":
        return layout_from(document)
    if document.kind == "scenario":
        return scenario_from(document)
    raise document.fault(f"is a {document.kind}, which has no map: give a scenario or a layout", "format")


def _pages(
    name: str, layout: Path | None, options: list[str] | None, units: "Units", paper: "Paper | None"
) -> "list[Picture]":
    from battlemap.draw.map_sheet import layout_sheet
    from battlemap.draw.scenario_pages import scenario_pages
    from battlemap.files.layouts import load_layout
    from battlemap.model.layout import Layout

    subject = _subject(name)
    if isinstance(subject, Layout):
        if layout or options:
            raise BadInput("is a layout, and --layout and --option go with a scenario", Path(name))
        return [layout_sheet(subject, units, paper)]
    chosen = chosen_options(subject, options)
    if layout and subject.hexes:
        raise BadInput(f"{subject.name} is played on its own map of hexes: leave out --layout")
    return scenario_pages(subject, chosen, load_layout(layout) if layout else None, units, paper)


def _atlas(units: "Units", paper: "Paper") -> "list[Picture]":
    from rich.console import Console
    from rich.progress import Progress

    from battlemap.draw.atlas import atlas
    from battlemap.files.scenarios import library

    scenarios, faults = library()
    for fault in faults:
        print(f"battlemap: left out {fault}", file=sys.stderr)
    with Progress(console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("Drawing", total=len(scenarios))
        return atlas(scenarios, units, paper, lambda done, _: bar.update(task, completed=done))
