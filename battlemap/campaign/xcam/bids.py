"""A round of bids: what it is for, and reading a bid as a player types it."""

import re
from collections.abc import Mapping

from battlemap.campaign.entries import ForceBids, TerrainBids
from battlemap.campaign.xcam.battle import MARGIN_A_PIECE, MOST_SHIFT, STEP, Round
from battlemap.campaign.xcam.players import LadderPlayer
from battlemap.rules.engine.referee import Refusal

BID_FOR: dict[Round, str] = {"force": "the force level", "terrain": "the terrain"}
BIDDING: dict[Round, str] = {
    "force": (
        f"Each point moves the level by {STEP}: up, or with a minus down. The bids are added together, "
        f"and move it by {MOST_SHIFT} at most. Every point bid is spent."
    ),
    "terrain": (
        f"Win by {MARGIN_A_PIECE} to place a piece yourself; by {2 * MARGIN_A_PIECE} to place two or "
        f"remove one; by {3 * MARGIN_A_PIECE} to place three or remove two. "
        "Every point bid is spent."
    ),
}


def check_bid(player: LadderPlayer, bid: int) -> None:
    if abs(bid) > player.points.strategy:
        raise Refusal(f"{player.name} has only {player.points.strategy} Strategy to bid")


def parse_bid(typed: str, which: Round, player: LadderPlayer) -> int:
    """No refusal repeats the bid, since others may be reading."""
    text = "".join(typed.replace("−", "-").split()) or "0"
    if not re.fullmatch(r"[+-]?[0-9]{1,6}" if which == "force" else r"\+?[0-9]{1,6}", text):
        raise Refusal(f"A bid is a whole number{', such as 3 or -2' if which == 'force' else ', 0 or more'}")
    check_bid(player, int(text))
    return int(text)


def spell_bid(bid: int, which: Round) -> str:
    return f"{bid:+}".replace("-", "−") if bid and which == "force" else str(bid)


def bids_entry(number: int, which: Round, bids: Mapping[str, int]) -> ForceBids | TerrainBids:
    return (ForceBids if which == "force" else TerrainBids)(battle=number, bids=dict(bids))
