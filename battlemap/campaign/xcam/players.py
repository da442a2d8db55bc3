"""The players, what each holds, and who may fight whom."""

import datetime
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from battlemap.campaign.entries import MissionKind
from battlemap.campaign.xcam.missions import MISSIONS, TO_WIN, WORTHY_STRATEGY, Points
from battlemap.model.english import joined
from battlemap.rules.engine.referee import Refusal

T = TypeVar("T")
HAND, LEAST_HAND, MOST_DRAWN = 5, 1, 5
"""Cards. A hand's two limits each grow by one for a Control point."""
PLACES = "Places go by points in hand after fees and bids, not by wins: Control, then Strategy, then Recon."


@dataclass
class LadderPlayer:
    name: str
    power: str
    points: Points = field(default_factory=Points)
    won: int = 0
    drawn: int = 0
    lost: int = 0
    is_painted: bool = False
    """Whether the player's latest force was."""
    arrived: datetime.date | None = None
    """The day of the third Control point."""
    is_knocked_out: bool = False
    """By a Grudge Match."""

    @property
    def hand(self) -> int:
        return HAND + self.points.control

    @property
    def record(self) -> str:
        return f"{self.won}–{self.drawn}–{self.lost}"

    @property
    def best_mission(self) -> MissionKind | None:
        """The greatest that the player can afford, beyond the free one."""
        kinds: tuple[MissionKind, ...] = ("control", "strategic")
        return next((kind for kind in kinds if not cost_objection(self, kind)), None)

    @property
    def prospect(self) -> str:
        if self.points.control >= TO_WIN:
            return "Lost the Grudge Match" if self.is_knocked_out else f"Has {TO_WIN} Control points"
        if self.best_mission:
            return f"Can afford a {MISSIONS[self.best_mission].name}"
        return f"{MISSIONS['strategic'].cost.recon - self.points.recon} Recon short of a Strategic mission"

    def gain(self, points: Points, day: datetime.date) -> None:
        self.points += points
        self.arrived = (self.arrived or day) if self.points.control >= TO_WIN else None


def ranked(players: Iterable[LadderPlayer]) -> list[tuple[int, LadderPlayer]]:
    """Each with its place: by Control, then Strategy, then Recon. Equals share a place."""

    def merit(player: LadderPlayer) -> tuple[int, ...]:
        return player.points.control, not player.is_knocked_out, player.points.strategy, player.points.recon

    order = sorted(players, key=merit, reverse=True)
    return [(1 + sum(merit(other) > merit(player) for other in order), player) for player in order]


def cost_objection(player: LadderPlayer, mission: MissionKind) -> str:
    """Why a player may not be one who pays for the mission."""
    cost, name = MISSIONS[mission].cost, MISSIONS[mission].name
    if mission == "control" and player.points.control >= TO_WIN:
        return f"{player.name} already has {TO_WIN} Control points"
    if (player.points + -cost).is_in_debt:
        held = player.points.recon if cost.recon else player.points.strategy
        return f"A {name} costs {cost.spell()}, and {player.name} has {held}"
    return ""


def payers(players: Sequence[T]) -> Sequence[T]:
    return players if len(players) > 2 else players[:1]


def check_line_up(mission: MissionKind, players: Sequence[LadderPlayer]) -> None:
    """Refuses players who may not fight that mission. The first is the challenger."""
    name, most = MISSIONS[mission].name, MISSIONS[mission].most_players
    if twice := {player.name for player in players if sum(other is player for other in players) > 1}:
        raise Refusal(f"{joined(sorted(twice))} cannot be on two sides")
    if not 2 <= len(players) <= most:
        raise Refusal(f"A {name} is for {'two' if most == 2 else 'two to four'} players")
    for player in payers(players):
        if reason := cost_objection(player, mission):
            raise Refusal(
                reason + (". With more than two, everyone pays" if player is not players[0] else "")
            )
    held = players[1].points
    if mission == "control" and held.strategy < WORTHY_STRATEGY and not held.control:
        raise Refusal(
            f"The defender of a {name} needs {WORTHY_STRATEGY} Strategy or a Control point, "
            f"and {players[1].name} has {held.strategy} Strategy and no Control point"
        )
