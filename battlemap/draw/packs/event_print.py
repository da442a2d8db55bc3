"""What to print of an event, and the pages that it makes."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Literal

from battlemap.draw.core.shapes import Picture
from battlemap.draw.packs.crew_pack import crew_pack
from battlemap.draw.packs.players_pack import players_pack
from battlemap.draw.packs.rounds import PrintedRound, printed_rounds
from battlemap.draw.pages.page import Page, Paper
from battlemap.draw.pages.pagination import UnnumberedPage, numbered
from battlemap.draw.sheets.print_job import MOST_PAGES
from battlemap.files.errors import BadInput
from battlemap.model.lengths import Units
from battlemap.model.tournament import Tournament

Readers = Literal["all", "players", "crews"]
READERS: tuple[Readers, ...] = ("all", "players", "crews")


@dataclass(frozen=True)
class EventPrint:
    event: Tournament
    readers: Readers = "all"
    paper: Paper = "a4"
    units: Units = "in"
    zones: bool = True
    """Whether the crews' sheets show zones and objectives."""
    back_page: bool = False
    """A briefing and a score card behind each of the crews' sheets."""


def event_pages(job: EventPrint, progress: Callable[[float], None] | None = None) -> list[Picture]:
    """Each pack is numbered from its own first page. `progress` may raise to cancel."""
    rounds = printed_rounds(job.event, job.units, job.zones)
    expected = _least_pages(job, rounds)
    if expected > MOST_PAGES:
        raise BadInput(
            f"that would take {expected} pages or more, and the limit is {MOST_PAGES}: "
            "print for the players and the crews apart, or use fewer different layouts"
        )
    steps = iter(range(1, 10 * MOST_PAGES))

    def drew() -> None:
        if progress:
            progress(min(next(steps) / expected, 0.99))

    return [page for pack in _packs(job, rounds, drew) for page in pack]


def _packs(job: EventPrint, rounds: list[PrintedRound], drew: Callable[[], None]) -> Iterator[list[Picture]]:
    if job.readers != "crews":
        leaves = players_pack(job.event, rounds, job.paper, drew)
        is_followed = job.back_page and job.readers == "all"
        yield numbered(
            leaves + [UnnumberedPage(Page.of(job.paper))] * (len(leaves) % 2 if is_followed else 0)
        )
    if job.readers != "players":
        yield numbered(crew_pack(job.event, rounds, job.paper, drew, back_page=job.back_page))


def _least_pages(job: EventPrint, rounds: list[PrintedRound]) -> int:
    players = 2 + sum(1 + len(each.groups) // 6 for each in rounds)
    crews = 1 + sum(len(each.changed) for each in rounds) * (1 + job.back_page)
    return {"players": players, "crews": crews, "all": players + crews}[job.readers]
