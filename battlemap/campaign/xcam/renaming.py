"""Putting right how a player's name or power is spelt. It is no event, so the entries are rewritten."""

from battlemap.campaign.entries import (
    Adjust,
    Challenge,
    Entry,
    ForceBids,
    Join,
    Result,
    StartOver,
    TerrainBids,
)
from battlemap.campaign.xcam.ladder import XCam
from battlemap.rules.engine.referee import Refusal


def allegiance(xcam: XCam, player: str) -> int:
    """The index of the entry that says which power the player now serves."""
    return max(
        index
        for index, entry in enumerate(xcam.record.entries)
        if isinstance(entry, Join | StartOver) and xcam.player(entry.player) is xcam.player(player)
    )


def _respelt(xcam: XCam, entry: Entry, old: str, new: str) -> Entry:
    def spelt(name: str) -> str:
        return new if xcam.player(name).name == old else name

    match entry:
        case Join() | StartOver() | Adjust():
            return entry.but(player=spelt(entry.player))
        case Challenge():
            attacker = entry.attacker and spelt(entry.attacker)
            return entry.but(players=tuple(map(spelt, entry.players)), attacker=attacker)
        case ForceBids() | TerrainBids():
            return entry.but(bids={spelt(name): bid for name, bid in entry.bids.items()})
        case Result():
            scores = {spelt(name): showing for name, showing in entry.scores.items()}
            return entry.but(scores=scores, winner=entry.winner and spelt(entry.winner))
        case _:
            return entry


def renamed(xcam: XCam, player: str, name: str, power: str | None = None, index: int | None = None) -> XCam:
    """The name changes in every entry. The power changes in entry `index`, or else it is the present one."""
    old = xcam.player(player)
    checked = Join(player=name, power=old.power if power is None else power)
    if (other := xcam.players.get(checked.player.casefold(), old)) is not old:
        raise Refusal(f"There is already a player called {other.name}")
    entries = [_respelt(xcam, entry, old.name, checked.player) for entry in xcam.record.entries]
    if power is not None:
        index = allegiance(xcam, player) if index is None else index
        entries[index] = entries[index].but(power=power)
    return xcam.with_entries(entries)
