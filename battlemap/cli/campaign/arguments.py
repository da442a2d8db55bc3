"""What the campaign commands share: the file, the battle and the date, and saying what was entered."""

import datetime
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from battlemap.cli.arguments.values import argument, takes
from battlemap.cli.output.text import say
from battlemap.files.errors import BadInput

if TYPE_CHECKING:
    from battlemap.campaign.campaign import Campaign
    from battlemap.campaign.entries import Entry
    from battlemap.campaign.xcam.ladder import XCam
    from battlemap.files.formats.campaigns import CampaignFile

File = Annotated[Path, argument("FILE", "The campaign’s file.")]
Which = Annotated[int | None, takes("N", "Needed if several are waiting.", "--battle")]
Day = Annotated[
    datetime.datetime | None, takes("YYYY-MM-DD", "If it was not today.", "--date", formats=["%Y-%m-%d"])
]


@contextmanager
def refusals(path: Path) -> Iterator[None]:
    """Turns whatever the campaign will not have into bad input."""
    from pydantic import ValidationError

    from battlemap.model.frozen import first_fault
    from battlemap.rules.engine.referee import Refusal

    try:
        yield
    except Refusal as refusal:
        raise BadInput(refusal.reason, path) from None
    except ValidationError as error:
        cause, address = first_fault(error)
        raise BadInput(f"{' '.join(map(str, address))} {cause}", path) from None


@contextmanager
def opened(path: Path) -> Iterator["CampaignFile"]:
    from battlemap.files.formats.campaigns import CampaignFile

    with refusals(path):
        yield CampaignFile(path)


@contextmanager
def changing(path: Path) -> Iterator["CampaignFile"]:
    """No other program changes it meanwhile, so this is not for a command that waits on people or on play."""
    from battlemap.files.storage.locking import locked

    with locked(path), opened(path) as file:
        yield file


def xcam(file: "CampaignFile") -> "XCam":
    from battlemap.campaign.xcam.ladder import XCam

    if not isinstance(file.campaign, XCam):
        raise BadInput(f"is an {file.campaign.title} campaign, and that is for an X-Cam", file.path)
    return file.campaign


def battle_meant(file: "CampaignFile", number: int | None, among: Sequence[int] | None = None) -> int:
    """The one that is named, or else the only one that is waiting."""
    from battlemap.model.english import joined

    if number is not None:
        file.campaign.check_waiting(number)
        return number
    waiting = among or file.campaign.waiting
    if not waiting:
        raise BadInput("nothing is waiting to be fought", file.path)
    if waiting[1:]:
        raise BadInput(f"say which: --battle {joined([str(each) for each in waiting], 'or')}", file.path)
    return waiting[0]


def named_values(typed: Sequence[str], form: str) -> dict[str, str]:
    """From words like Ann=3."""
    values = {}
    for text in typed:
        name, equals, value = text.rpartition("=")
        if not (equals and name.strip()):
            raise BadInput(f"write it like {form}, not “{text}”")
        if name in values:
            raise BadInput(f"{name} is given twice")
        values[name] = value.strip().replace("−", "-")
    return values


def tell(campaign: "Campaign", index: int) -> None:
    told, entry = campaign.log[index], campaign.record.entries[index]
    say(told.text, f"{index + 1:>3}  {entry.date}  ", "bold")
    for detail in filter(None, (*told.details, entry.note)):
        say(detail, " " * 17)


def enter(file: "CampaignFile", day: datetime.datetime | None, *entries: "Entry") -> None:
    """Adds them, says so, and says too if the campaign now stands otherwise."""
    before = file.campaign.headline
    file.add(*(entry.but(date=day.date()) if day else entry for entry in entries))
    for index in range(len(file.campaign.log))[-len(entries) :]:
        tell(file.campaign, index)
    if file.campaign.headline != before:
        say(file.campaign.headline, style="bold cyan")
