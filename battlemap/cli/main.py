"""The `battlemap` command. Each command imports what it needs when it runs, so that all start quickly."""

import io
import sys

import typer

from battlemap.cli.analyse import analyse_layout
from battlemap.cli.campaign import campaign
from battlemap.cli.check import check
from battlemap.cli.designing import copy, preview
from battlemap.cli.edit import edit
from battlemap.cli.generate import generate_layouts
from battlemap.cli.importing import import_file
from battlemap.cli.maps import draw_map
from battlemap.cli.measure import measure
from battlemap.cli.play import open_window, play
from battlemap.cli.printing import print_layouts
from battlemap.cli.scenarios import list_scenarios, show
from battlemap.cli.schema import schema
from battlemap.cli.score import score_game
from battlemap.cli.simulate import simulate
from battlemap.files.errors import BadInput

BAD_INPUT = 2

app = typer.Typer(
    help="A 2D table for miniature wargames. With no command, opens the window on the scenario library.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command("list")(list_scenarios)
app.command("show")(show)
app.command("map")(draw_map)
app.command("preview")(preview)
app.command("copy")(copy)
app.command("play")(play)
app.command("simulate")(simulate)
app.command("edit")(edit)
app.command("score")(score_game)
app.command("measure")(measure)
app.command("import")(import_file)
app.command("check")(check)
app.command("schema")(schema)
app.command("generate")(generate_layouts)
app.command("analyse")(analyse_layout)
app.command("print")(print_layouts)
app.add_typer(campaign, name="campaign")


@app.callback(invoke_without_command=True)
def _window(context: typer.Context) -> None:
    if context.invoked_subcommand is None:
        open_window()


def main(arguments: list[str] | None = None) -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A pipe on Windows, or an ASCII locale, cannot carry a ″.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(arguments, prog_name="battlemap")
    except BadInput as error:
        print(f"battlemap: {error}", file=sys.stderr)
        sys.exit(BAD_INPUT)
