"""The commands about an X-Cam's players."""

from typing import Annotated

from battlemap.cli.arguments.values import argument, takes
from battlemap.cli.campaign.arguments import Day, File, changing, enter, xcam
from battlemap.cli.output.text import say
from battlemap.files.errors import BadInput

Player = Annotated[str, argument("PLAYER")]
Power = Annotated[str, argument("POWER", "The nation that the player serves.")]
Change = Annotated[int, takes("N", "To give; or with a minus, to take.")]


def join(path: File, player: Player, power: Power, day: Day = None) -> None:
    """Sign a player up."""
    from battlemap.campaign.entries import Join

    with changing(path) as file:
        enter(file, day, Join(player=player, power=power))


def rename(
    path: File,
    player: Player,
    name: Annotated[str | None, argument("[NAME]", "As it should be.")] = None,
    power: Annotated[str | None, takes("TEXT", "The nation, as it should be.")] = None,
) -> None:
    """Put right a player’s name all through the log, or the power’s spelling. Every point is kept."""
    from battlemap.campaign.xcam.renaming import renamed

    if name is None and power is None:
        raise BadInput("give the name as it should be, or --power")
    with changing(path) as file:
        old = xcam(file).player(player)
        name = old.name if name is None else name
        file.change(lambda _: renamed(xcam(file), player, name, power))
        new = xcam(file).player(name)
        say(f"{old.name} ({old.power}) is now {new.name} ({new.power}).", style="bold")
        say("This adds no entry for undo to strike out: to take it back, rename again.")


def start_over(path: File, player: Player, power: Power, day: Day = None) -> None:
    """Change a player’s allegiance, which costs every point."""
    from battlemap.campaign.entries import StartOver

    with changing(path) as file:
        enter(file, day, StartOver(player=player, power=power))


def adjust(
    path: File,
    player: Player,
    recon: Change = 0,
    strategy: Change = 0,
    control: Change = 0,
    note: Annotated[str, takes("TEXT", "Why.")] = "",
    day: Day = None,
) -> None:
    """Give or take points, as when carrying on a campaign that was begun on paper."""
    from battlemap.campaign.entries import Adjust

    with changing(path) as file:
        enter(file, day, Adjust(player=player, recon=recon, strategy=strategy, control=control, note=note))


def close(path: File, day: Day = None) -> None:
    """End the week’s wait for a second player to reach three Control points."""
    from battlemap.campaign.entries import Close

    with changing(path) as file:
        enter(file, day, Close())
