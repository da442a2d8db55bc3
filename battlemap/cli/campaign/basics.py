"""The commands that begin a campaign, read it and undo it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from battlemap.cli.arguments.flags import note_unused
from battlemap.cli.arguments.values import AsJson, argument, one_of, takes, writes
from battlemap.cli.campaign.arguments import Day, File, Which, battle_meant, changing, opened, refusals, tell
from battlemap.cli.output.text import plain_console, print_json, print_sections, say, write_pages_aside
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.campaign.xcam.ladder import XCam
    from battlemap.draw.core.shapes import Picture
    from battlemap.draw.pages.page import Paper

Output = Annotated[Path | None, writes("OUT.pdf", "Print it to a file.")]
PaperName = Annotated[str, typer.Option("--paper", metavar="a4|a3|letter")]
_NO_PAPER = "it is for the file that -o writes"


def new(
    path: File,
    players: Annotated[list[str] | None, argument("[PLAYER=POWER]...", "An X-Cam’s first players.")] = None,
    kind: Annotated[str, takes("x-cam|oznamderf")] = "x-cam",
    name: Annotated[str | None, takes("TEXT", "If not the file’s.")] = None,
    seed: Annotated[int | None, takes("N", "Fixes the dice.")] = None,
    day: Day = None,
) -> None:
    """Begin a campaign in a new file."""
    from battlemap.campaign.entries import Join
    from battlemap.files.formats.campaigns import KINDS, new_campaign, save_campaign
    from battlemap.files.storage.locking import locked
    from battlemap.model.english import capital, words

    if path.suffix.lower() not in (".yaml", ".yml"):
        raise BadInput("a campaign’s name ends in .yaml", path)
    with locked(path), refusals(path):
        if os.path.lexists(path):
            raise BadInput("already exists: choose another name", path)
        campaign = new_campaign(one_of("--kind", kind, KINDS), name or capital(words(path.stem))[:120], seed)
        for text in players or ():
            player, _, power = text.partition("=")
            if not power:
                raise BadInput(f"say whom {player} serves, like {player}=Britannia")
            campaign = campaign.after(Join(player=player, power=power).but(date=day and day.date()))
        save_campaign(campaign, path)
    if not players:
        note_unused("it dates the first players’ joining, and none is named", "--date")
    show(path)


def _print_ladder(campaign: "XCam") -> None:
    from rich.table import Column, Table

    from battlemap.campaign.xcam.battle_text import summary
    from battlemap.campaign.xcam.players import ranked
    from battlemap.model.scenarios.words.briefing import TextSection

    figures = (Column(head, justify="right") for head in ("Control", "Strategy", "Recon", "W–D–L", "Hand"))
    table = Table("", "Player", "Power", *figures, box=None)
    for place, player in ranked(campaign.players.values()):
        held = player.points
        cells = place, player.name, player.power, held.control, held.strategy, held.recon, player.record
        table.add_row(*map(str, (*cells, player.hand)))
    say("")
    plain_console().print(table if table.rows else "Nobody has joined yet.")
    battles = map(campaign.battle, campaign.waiting)
    if waiting := tuple(f"{each.title}, {each.line_up}. {summary(each)}" for each in battles):
        print_sections([TextSection("Still to be fought", bullets=waiting)])


def _write(pages: "Callable[[Paper], list[Picture]]", paper: str, output: Path, path: Path) -> None:
    from battlemap.draw.pages.page import PAPERS
    from battlemap.files.storage.overwrite_guard import refuse_to_overwrite

    size = one_of("--paper", paper, PAPERS)
    refuse_to_overwrite(output, [path])
    write_pages_aside(pages(size), output)


def show(path: File, output: Output = None, paper: PaperName = "a4", as_json: AsJson = False) -> None:
    """Show how the campaign stands, or print that for the club wall."""
    from battlemap.campaign.xcam.ladder import XCam

    with opened(path) as file:
        campaign = file.campaign
    if output:
        from battlemap.draw.reports.campaign_standings import standings_pages

        _write(partial(standings_pages, campaign), paper, output, path)
    else:
        note_unused(_NO_PAPER, "--paper")
    if as_json:
        head = {"name": campaign.record.name, "campaign": campaign.record.campaign}
        now = {"headline": campaign.headline, "waiting": campaign.waiting}
        print_json(head | now | campaign.figures())
    elif not output:
        say(campaign.record.name, style="bold")
        say(campaign.headline, style="cyan")
        if isinstance(campaign, XCam):
            _print_ladder(campaign)
        print_sections(campaign.account())


def orders(path: File, battle: Which = None, output: Output = None, paper: PaperName = "a4") -> None:
    """Show a battle’s orders, or print them with its map and briefing."""
    with opened(path) as file:
        number = battle_meant(file, battle)
        if output:
            from battlemap.draw.reports.campaign_standings import orders_pages

            _write(lambda size: orders_pages(file.campaign, number, paper=size), paper, output, path)
        else:
            note_unused(_NO_PAPER, "--paper")
            say(
                f"{file.campaign.label(number)}: {file.campaign.setup_of(number).scenario.name}", style="bold"
            )
            print_sections(file.campaign.orders(number))


def log(path: File) -> None:
    """List every entry, with its number."""
    with opened(path) as file:
        for index in range(len(file.campaign.log)):
            tell(file.campaign, index)


def undo(
    path: File,
    entry: Annotated[int | None, argument("[ENTRY]", "Its number in the log.")] = None,
) -> None:
    """Strike out the latest entry, or any other. A challenge takes the rest of its battle with it."""
    with changing(path) as file:
        before = file.campaign
        index = (len(before.log) if entry is None else entry) - 1
        file.change(lambda campaign: campaign.without(index))
        say("Struck out:")
        for gone in before.going_with(index):
            tell(before, gone)
