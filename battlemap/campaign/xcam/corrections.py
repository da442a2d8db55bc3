"""Correcting a result after its points have been spent."""

from collections.abc import Iterator

from battlemap.campaign.campaign import WrongEntry
from battlemap.campaign.entries import Adjust, Challenge, Entry, ForceBids, TerrainBids
from battlemap.campaign.xcam.ladder import XCam
from battlemap.campaign.xcam.missions import MISSIONS, Points
from battlemap.campaign.xcam.players import payers

_NOTE = "Spent before a result was corrected"


def _spending(entry: Entry) -> Iterator[tuple[str, Points]]:
    match entry:
        case Challenge():
            yield from ((name, MISSIONS[entry.mission].cost) for name in payers(entry.players))
        case ForceBids() | TerrainBids():
            yield from ((name, Points(strategy=abs(bid))) for name, bid in entry.bids.items())
        case Adjust():
            yield entry.player, -Points(entry.recon, entry.strategy)


def _gifts(before: XCam, entry: Entry) -> Iterator[Adjust]:
    for name, cost in _spending(entry):
        player = before.player(name)
        recon, strategy = cost.recon - player.points.recon, cost.strategy - player.points.strategy
        if recon > 0 or strategy > 0:
            gift = Adjust(player=player.name, recon=max(recon, 0), strategy=max(strategy, 0))
            yield gift.but(date=entry.date, note=_NOTE)


def made_up(xcam: XCam, index: int, entry: Entry) -> tuple[XCam, list[Adjust]] | None:
    """Corrected, with any points then lacking given just before they are spent, if that is enough."""
    entries, given = list(xcam.record.entries), list[Adjust]()
    entries[index] = entry
    while True:
        try:
            return xcam.with_entries(entries), given
        except WrongEntry as wrong:
            before = xcam.with_entries(entries[: wrong.index])
            refused = entries[wrong.index]
            if refused in given or not (gifts := list(_gifts(before, refused))):
                return None
            entries[wrong.index : wrong.index] = gifts
            given += gifts
