"""The `battlemap` command. Each command imports what it needs when it runs, so that all start quickly."""

import atexit
import gc
import sys
from collections.abc import Callable
from typing import Annotated

import typer

from battlemap.cli.analyse import analyse_layout
from battlemap.cli.arguments.flags import CliCommand, CliGroup
from battlemap.cli.arguments.values import switch
from battlemap.cli.campaign import campaign
from battlemap.cli.check import check
from battlemap.cli.copy_and_preview import copy, preview
from battlemap.cli.edit import edit
from battlemap.cli.generate import generate_layouts
from battlemap.cli.importing.command import import_file
from battlemap.cli.list_and_show import list_scenarios, show
from battlemap.cli.maps import draw_map
from battlemap.cli.measure import measure
from battlemap.cli.odds import odds
from battlemap.cli.output.interruptions import sigterm_as_ctrl_c, tolerant_errors, tolerant_output
from battlemap.cli.play import open_window, play
from battlemap.cli.printing.command import print_layouts
from battlemap.cli.roll import roll
from battlemap.cli.schema import schema
from battlemap.cli.score import score_game
from battlemap.cli.simulate import simulate
from battlemap.files.errors import BadInput

BAD_INPUT = 2

app = typer.Typer(
    help="A 2D table for miniature wargames. With no command, opens the window on the scenario library.",
    add_completion=False,
    cls=CliGroup,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
_COMMANDS: dict[str, Callable[..., object]] = {
    "list": list_scenarios,
    "show": show,
    "map": draw_map,
    "preview": preview,
    "copy": copy,
    "play": play,
    "simulate": simulate,
    "edit": edit,
    "score": score_game,
    "measure": measure,
    "roll": roll,
    "odds": odds,
    "import": import_file,
    "check": check,
    "schema": schema,
    "generate": generate_layouts,
    "analyse": analyse_layout,
    "print": print_layouts,
}
for _name, _command in _COMMANDS.items():
    app.command(_name, cls=CliCommand)(_command)
app.add_typer(campaign, name="campaign")


@app.callback(invoke_without_command=True)
def _window(
    context: typer.Context,
    wants_version: Annotated[bool, switch("--version", "Show the version and exit.")] = False,
) -> None:
    if wants_version:
        from importlib.metadata import version

        print(f"battlemap {version('battlemap')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        open_window()


def main(arguments: list[str] | None = None) -> None:
    gc.set_threshold(500_000)  # Loading makes a great many objects, and next to no garbage.
    atexit.register(gc.freeze)  # Nor is it worth looking through them on the way out.
    with tolerant_errors():
        try:
            with tolerant_output(), sigterm_as_ctrl_c():
                app(arguments, prog_name="battlemap")
        except BadInput as error:
            print(f"battlemap: {error}", file=sys.stderr)
            sys.exit(BAD_INPUT)
