"""One battle, from its challenge through its bids to its result."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from battlemap.campaign.entries import Challenge, Result, Showing, Use
from battlemap.campaign.xcam.missions import MISSIONS, Mission, Points
from battlemap.campaign.xcam.players import payers
from battlemap.model.english import counted, joined
from battlemap.model.frozen import SIDES, Side
from battlemap.model.scenarios.scenario import Scenario

Round = Literal["force", "terrain"]
STEP, MOST_SHIFT = 50, 200
"""Force points: for each point bid, and in all."""
MARGIN_A_PIECE, MOST_PIECES = 5, 3


def pieces(count: int) -> str:
    return counted(count, "piece")


@dataclass(frozen=True)
class Advantage:
    """What winning the terrain bid has earned."""

    player: str
    margin: int
    use: Use | None = None
    """None until the player has chosen."""

    @property
    def to_place(self) -> int:
        return min(self.margin // MARGIN_A_PIECE, MOST_PIECES)

    @property
    def to_remove(self) -> int:
        return self.to_place - 1

    @property
    def choices(self) -> dict[Use, str]:
        place = (
            f"take {pieces(self.to_place)} from the pool before placement, "
            f"and put {'it' if self.to_place == 1 else 'each'} in any empty 12″ square or leave it off"
        )
        remove = f"remove {pieces(self.to_remove)} once the terrain is down"
        return {"place": place, "remove": remove} if self.to_remove else {"place": place}

    def __str__(self) -> str:
        open_to = [words for use, words in self.choices.items() if self.use in (None, use)]
        return f"{self.player} may {'; or '.join(open_to)}"


@dataclass
class Battle:
    challenge: Challenge
    players: tuple[str, ...]
    """The challenger first."""
    attacker: str
    scenario: Scenario
    control: Mapping[str, int]
    """Each player's Control points at the challenge."""
    force_bids: Mapping[str, int] | None = None
    terrain_bids: Mapping[str, int] | None = None
    claim: Use | None = None
    result: Result | None = None

    @property
    def number(self) -> int:
        return self.challenge.battle

    @property
    def mission(self) -> Mission:
        return MISSIONS[self.challenge.mission]

    @property
    def title(self) -> str:
        return f"Battle {self.number}: {self.scenario.name}"

    @property
    def is_melee(self) -> bool:
        return len(self.players) > 2

    @property
    def line_up(self) -> str:
        return joined(self.players) if self.is_melee else " against ".join(self.sides.values())

    @property
    def sides(self) -> dict[Side, str]:
        """Blue attacks."""
        return dict(zip(SIDES, sorted(self.players, key=self.attacker.__ne__), strict=False))

    @property
    def level(self) -> int:
        shift = STEP * sum((self.force_bids or {}).values())
        return self.mission.level + max(-MOST_SHIFT, min(shift, MOST_SHIFT))

    @property
    def options(self) -> dict[str, str]:
        settled = {"points": self.level, "players": len(self.players)}
        return {each.id: str(settled[each.id]) for each in self.scenario.options if each.id in settled}

    @property
    def forces(self) -> dict[str, float]:
        """The points that each player may bring."""
        parties = self.scenario.overlay(self.options).parties()
        return {self.sides[party.side]: party.points or self.level for party in parties}

    def drawn_by(self, scores: Mapping[str, Showing]) -> tuple[str, ...]:
        """Who shares a draw: those level at the top, or everyone if it was agreed in spite of the points."""
        most = max(showing.vp for showing in scores.values())
        level = tuple(name for name in self.players if scores[name].vp == most)
        return level if len(level) > 1 else self.players

    @property
    def drawn(self) -> tuple[str, ...]:
        return self.drawn_by(self.result.scores) if self.result and not self.result.winner else ()

    def fee_of(self, player: str) -> Points:
        return self.mission.cost if player in payers(self.players) else Points()

    def bids_of(self, player: str) -> Points:
        rounds = (self.force_bids or {}, self.terrain_bids or {})
        return Points(strategy=sum(abs(bids.get(player, 0)) for bids in rounds))

    @property
    def rounds(self) -> list[Round]:
        """The rounds of bidding that are still to come, in order."""
        is_open: dict[Round, bool] = {
            "force": self.force_bids is None and self.challenge.mission != "grudge",
            "terrain": self.scenario.scenery.method == "x-cam",
        }
        is_too_late = self.result or self.terrain_bids is not None
        return [] if is_too_late else [each for each in is_open if is_open[each]]

    @property
    def advantage(self) -> Advantage | None:
        """The margin is over the next highest bid."""
        bids = {player: (self.terrain_bids or {}).get(player, 0) for player in self.players}
        first, second, *_ = sorted(bids, key=bids.__getitem__, reverse=True)
        margin = bids[first] - bids[second]
        if margin < MARGIN_A_PIECE:
            return None
        return Advantage(first, margin, "place" if margin < 2 * MARGIN_A_PIECE else self.claim)
