"""`battlemap analyse`: how fair and how open a table is."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.scenario_options import Options, chosen_options, scenario_made_for
from battlemap.cli.arguments.values import argument, chooses, parsed, switch, takes, writes
from battlemap.cli.output.text import print_json, warn
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.model.game.scene import Scene
    from battlemap.model.lengths import Units
    from battlemap.terrain.analysis.analyse import Analysis


def analyse_layout(
    layout: Annotated[Path, argument("LAYOUT", "A layout file.")],
    scenario: Annotated[
        str | None, takes("S", "Judge it for this scenario, rather than the one it was made for.")
    ] = None,
    output: Annotated[Path | None, writes("PICTURE", "Write the report: .png, .svg or .pdf.")] = None,
    as_json: Annotated[bool, switch("--json", "Print the figures as JSON, in inches.")] = False,
    option: Options = None,
    base: Annotated[str, takes("SIZE", "The base that must fit and walk.")] = "30mm",
    paper: Annotated[Literal["a4", "a3", "letter"], chooses("The paper of the report.")] = "a4",
    units: Annotated[Literal["in", "cm"], chooses("For the lengths that people read.")] = "in",
) -> None:
    """Report how fair and how open a table is."""
    from battlemap.draw.backends.export import export, format_of
    from battlemap.files.analysis_data import analysis_json
    from battlemap.model.lengths import parse_base
    from battlemap.terrain.analysis.analyse import analyse

    if output:
        format_of(output, [layout, Path(scenario) if scenario else None])
    else:
        note_unused("it is for the report that -o writes", "--paper")
        if as_json:
            note_unused("the JSON is in inches", "--units")
    model_base, scene = parsed("--base", parse_base, base), _scene(layout, scenario, option)
    analysis = analyse(scene.field, scene.deployment, base=model_base)
    subtitle = scene.scenario.name if scene.scenario else "No scenario"
    if output:
        from battlemap.draw.reports.table_analysis import analysis_sheet

        sheet = analysis_sheet(analysis, title=scene.layout.name, subtitle=subtitle, units=units, paper=paper)
        warn(*export([sheet], output))
    if as_json:
        names = {"name": scene.layout.name, "scenario": scene.scenario.id if scene.scenario else None}
        print_json(names | analysis_json(analysis))
        return
    _print(analysis, f"{scene.layout.name} · {subtitle} · {scene.table.spell(units)}", units)
    if output:
        print(f"\nWrote {typer.format_filename(output)}")


def _scene(path: Path, name: str | None, options: list[str] | None) -> "Scene":
    from battlemap.files.formats.layouts import load_layout
    from battlemap.files.formats.scenarios import find_scenario
    from battlemap.model.game.scene import Scene

    layout = load_layout(path)
    if not layout.board.takes_terrain:
        raise BadInput("is a hex map, and has no terrain to analyse: `battlemap edit` checks it", path)
    if name:
        scenario = find_scenario(name)
    elif layout.scenario:
        scenario = scenario_made_for(layout.scenario, path)
    elif options:
        raise BadInput("--option settles a scenario's options: name one with --scenario")
    else:
        return Scene(layout=layout)
    if not scenario.board.takes_terrain:
        raise BadInput(f"{scenario.name} is played on its own map of hexes, not on a layout")
    scene = Scene(layout=layout, scenario=scenario, options=chosen_options(scenario, options))
    kept = {(piece.kind, piece.region.normalize()) for piece in scene.pieces}
    laid = (piece for piece in layout.terrain if not piece.from_scenario)
    if lost := [p.title for p in laid if (p.kind, p.region.normalize()) not in kept]:
        warn(f"left out for the scenario's own terrain: {', '.join(lost)}")
    return scene


def _print(analysis: "Analysis", heading: str, units: "Units") -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from battlemap.files.analysis_data import coverage_rows, figure_rows, walk_rows
    from battlemap.model.lengths import in_units

    console = Console(highlight=False)
    console.print(Text(heading, style="bold"), end="\n\n")
    findings = Table.grid(padding=(0, 2))
    for finding in analysis.findings:
        style = {"fault": "bold red", "warning": "bold yellow", "note": "dim"}[finding.severity]
        findings.add_row(Text(finding.severity, style=style), Text(in_units(finding.text, units)))
    console.print(findings)
    for titles, *rows in (figure_rows(analysis, units), walk_rows(analysis, units), coverage_rows(analysis)):
        table = Table(box=None, pad_edge=False)
        for index, title in enumerate(titles):
            table.add_column(Text(title), justify="right" if index else "left")
        for row in rows:
            table.add_row(*map(Text, row))
        console.print()
        console.print(table)
