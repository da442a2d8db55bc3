"""The race to three Control points: the week's grace, the Grudge Match and the winner."""

import datetime
from collections.abc import Iterable, Sequence

from battlemap.campaign.xcam.missions import TO_WIN
from battlemap.campaign.xcam.players import LadderPlayer
from battlemap.model.english import joined
from battlemap.rules.engine.referee import Refusal

WEEK = datetime.timedelta(days=7)


def spell_date(day: datetime.date) -> str:
    return f"{day.day} {day:%B %Y}"


class Race:
    def __init__(self, players: Iterable[LadderPlayer]) -> None:
        self.players, self.is_closed = players, False

    @property
    def last_day(self) -> datetime.date | None:
        """On which another player can still draw level with the first to arrive."""
        first = min((player.arrived for player in self.players if player.arrived), default=None)
        return min(first, datetime.date.max - WEEK) + WEEK if first else None

    @property
    def contenders(self) -> list[LadderPlayer]:
        last = self.last_day
        return [p for p in self.players if last and p.arrived and p.arrived <= last and not p.is_knocked_out]

    def is_shut(self, day: datetime.date) -> bool:
        """Whether it is too late for anyone else to arrive."""
        return self.is_closed or bool(self.last_day and day > self.last_day)

    def may_be_joined(self, day: datetime.date) -> bool:
        return not self.is_shut(day) and not all(player.arrived for player in self.players)

    def winner(self, day: datetime.date) -> LadderPlayer | None:
        contenders = self.contenders
        return contenders[0] if len(contenders) == 1 and not self.may_be_joined(day) else None

    def headline(self, day: datetime.date) -> str:
        names = [player.name for player in self.contenders]
        if winner := self.winner(day):
            return f"{winner.name} has won the X-Cam."
        if len(names) > 1:
            return f"{joined(names)} have {TO_WIN} Control points. A Grudge Match must decide it."
        if names and self.last_day:
            by = spell_date(self.last_day)
            return f"{names[0]} wins, unless another player has {TO_WIN} Control points by {by}."
        return f"The first to {TO_WIN} Control points wins."

    def check_running(self, day: datetime.date, *, is_tie_break: bool) -> None:
        if winner := self.winner(day):
            raise Refusal(f"The campaign is over: {winner.name} has won")
        if self.is_shut(day) and not is_tie_break:
            raise Refusal("The campaign is over, but for its Grudge Match")

    def check_grudge(self, players: Sequence[LadderPlayer]) -> None:
        if not all(player in self.contenders for player in players):
            raise Refusal(
                f"A Grudge Match is for players who reach {TO_WIN} Control points within a week of each other"
            )

    def close(self) -> None:
        if not self.contenders:
            raise Refusal(f"Nobody has {TO_WIN} Control points yet")
        self.is_closed = True
