"""The commands that have a battle played, and take in what came of it."""

from typing import Annotated

from battlemap.cli.arguments.values import one_of, takes
from battlemap.cli.campaign.arguments import Day, File, Which, battle_meant, changing, enter, opened
from battlemap.files.errors import BadInput

Units = Annotated[list[str] | None, takes("UNIT,...", "Such as scout,scout,logistics.")]


def open_campaign(path: File) -> None:
    """Open the campaign in the window, where its battles can be played."""
    from battlemap.cli.play import open_window

    with opened(path) as file:
        from battlemap.app.campaigns.opening import screen_of

        open_window(lambda window: screen_of(window, file))


def report(path: File, battle: Which = None, day: Day = None) -> None:
    """Take in the result of a battle that has been played to its end on screen."""
    with changing(path) as file:
        begun = [number for number in file.campaign.waiting if number in file.campaign.saves]
        number = battle_meant(file, battle, begun)
        ending = file.game(number).view()
        if ending.clock.stage != "over":
            raise BadInput("is not over yet", file.save_of(number))
        enter(file, day, file.campaign.report(number, ending))


def auto(
    path: File,
    level: Annotated[str, takes("random|easy|normal|hard")] = "normal",
    battle: Which = None,
    day: Day = None,
) -> None:
    """Have the computer play every side of a battle by the house rules, and take in the result."""
    from battlemap.files.campaign_battles import fight
    from battlemap.model.game.clock import LEVELS

    with opened(path) as file:
        number = battle_meant(file, battle)
        ending = fight(file, number, one_of("--level", level, LEVELS)).view()
        enter(file, day, file.campaign.report(number, ending))


def chapter(
    path: File,
    exited: Units = None,
    lost: Units = None,
    result: Annotated[str | None, takes("LEVEL", "How chapter 2 ended, such as major-victory.")] = None,
    day: Day = None,
) -> None:
    """Type in a chapter from a real table: who got through the first, or how the second ended."""
    from battlemap.campaign.entries import ChapterOne, ChapterTwo

    def kinds(typed: list[str] | None) -> tuple[str, ...]:
        return tuple(
            kind for text in typed or () for kind in text.split(",") if kind.strip() not in ("", "none")
        )

    if (result is None) == (exited is None and lost is None):
        raise BadInput(
            "give --exited and --lost for chapter 1 (either may be none), or --result for chapter 2"
        )
    with changing(path) as file:
        if result is None:
            enter(file, day, ChapterOne(exited=kinds(exited), lost=kinds(lost)))
        else:
            enter(file, day, ChapterTwo(result=result))
