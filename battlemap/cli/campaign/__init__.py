"""`battlemap campaign`, and the commands under it."""

from collections.abc import Callable

import typer

from battlemap.cli.arguments.flags import CliCommand, CliGroup
from battlemap.cli.campaign import basics, battles, games, players

campaign = typer.Typer(
    cls=CliGroup, help="Run an X-Cam or Oznam’derf campaign, kept in one file.", no_args_is_help=True
)

_PANELS: dict[str, dict[str, Callable[..., object]]] = {
    "Either campaign": {
        "new": basics.new,
        "open": games.open_campaign,
        "show": basics.show,
        "orders": basics.orders,
        "report": games.report,
        "auto": games.auto,
        "log": basics.log,
        "undo": basics.undo,
    },
    "X-Cam": {
        "join": players.join,
        "challenge": battles.make_challenge,
        "bid": battles.bid,
        "result": battles.result,
        "rename": players.rename,
        "start-over": players.start_over,
        "adjust": players.adjust,
        "close": players.close,
    },
    "Oznam’derf": {"chapter": games.chapter},
}
for _panel, _commands in _PANELS.items():
    for _name, _command in _commands.items():
        campaign.command(_name, cls=CliCommand, rich_help_panel=_panel)(_command)
