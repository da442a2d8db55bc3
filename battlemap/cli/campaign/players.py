"""The commands about an X-Cam's players."""

from typing import Annotated

import typer

from battlemap.cli.campaign.arguments import Day, File, enter, opened

Player = Annotated[str, typer.Argument(metavar="PLAYER")]
Power = Annotated[str, typer.Argument(metavar="POWER", help="The nation that the player serves.")]
Change = Annotated[int, typer.Option(metavar="N", help="To give; or with a minus, to take.")]


def join(path: File, player: Player, power: Power, day: Day = None) -> None:
    """Sign a player up."""
    from battlemap.campaign.entries import Join

    with opened(path) as file:
        enter(file, day, Join(player=player, power=power))


def start_over(path: File, player: Player, power: Power, day: Day = None) -> None:
    """Change a player’s allegiance, which costs every point."""
    from battlemap.campaign.entries import StartOver

    with opened(path) as file:
        enter(file, day, StartOver(player=player, power=power))


def adjust(
    path: File,
    player: Player,
    recon: Change = 0,
    strategy: Change = 0,
    control: Change = 0,
    note: Annotated[str, typer.Option(metavar="TEXT", help="Why.")] = "",
    day: Day = None,
) -> None:
    """Give or take points, as when carrying on a campaign that was begun on paper."""
    from battlemap.campaign.entries import Adjust

    with opened(path) as file:
        enter(file, day, Adjust(player=player, recon=recon, strategy=strategy, control=control, note=note))


def close(path: File, day: Day = None) -> None:
    """End the week’s wait for a second player to reach three Control points."""
    from battlemap.campaign.entries import Close

    with opened(path) as file:
        enter(file, day, Close())
