"""What many games say of a scenario: who wins, how surely, how long it takes and by how much."""

import math
import statistics
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from battlemap.geometry.plane import Point
from battlemap.model.english import counted, joined
from battlemap.model.frozen import Side
from battlemap.solo.simulation import MOST_TURNS, Batch, Outcome, Trial

_Z = statistics.NormalDist().inv_cdf(0.975)
USUAL_GAMES = 100
FEW_GAMES = 20
WIDE_LEAD = 1 / 3
"""As a share of the games: that of a side which wins two in three."""


class Rate(NamedTuple):
    times: int
    games: int

    @property
    def share(self) -> float:
        return self.times / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's, at 95%: unlike the usual one it holds for few games, and for rates near none or all."""
        pull = _Z**2 / self.games
        middle = self.share + pull / 2
        half = _Z * math.sqrt((self.share * (1 - self.share) + pull / 4) / self.games)
        return max(0.0, (middle - half) / (1 + pull)), min(1.0, (middle + half) / (1 + pull))

    def spell(self) -> str:
        low, high = self.interval
        return f"{self.share:.0%} ({low:.0%} to {high:.0%})"


class Spread(NamedTuple):
    least: float
    lower_quartile: float
    median: float
    upper_quartile: float
    most: float
    mean: float
    deviation: float


def spread_of(values: Sequence[float]) -> Spread:
    enough = values if len(values) > 1 else [*values, *values]
    lower, median, upper = statistics.quantiles(enough, method="inclusive")
    return Spread(
        min(values), lower, median, upper, max(values), statistics.fmean(values), statistics.stdev(enough)
    )


class WayToEnd(NamedTuple):
    reason: str
    games: int
    mean_turn: float
    wins: dict[Side | None, int]


@dataclass(frozen=True)
class Balance:
    """Of one game or more. An unfinished game counts as a win or a draw too, as it stood."""

    trial: Trial
    seed: int
    outcomes: Sequence[Outcome]

    @classmethod
    def of(cls, batch: Batch) -> Self:
        return cls(batch.trial, batch.seed, batch.outcomes)

    @property
    def sides(self) -> list[Side]:
        return list(self.outcomes[0].totals)

    def rate(self, winner: Side | None) -> Rate:
        """With none, of the games that no side won."""
        return Rate(sum(outcome.winner == winner for outcome in self.outcomes), len(self.outcomes))

    @property
    def rates(self) -> dict[Side | None, Rate]:
        return {winner: self.rate(winner) for winner in (*self.sides, None)}

    @property
    def unfinished(self) -> int:
        return sum(not outcome.is_finished for outcome in self.outcomes)

    @property
    def turns(self) -> Spread:
        return spread_of([outcome.turns for outcome in self.outcomes])

    @property
    def scores(self) -> dict[Side, Spread]:
        """Empty for a scenario that is won without points."""
        has_points = any(any(outcome.totals.values()) for outcome in self.outcomes)
        return {s: spread_of([each.totals[s] for each in self.outcomes]) for s in self.sides if has_points}

    @property
    def results(self) -> dict[str, int]:
        """How often each headline came, where those say more than who won."""
        counts = Counter(outcome.headline for outcome in self.outcomes)
        return dict(counts.most_common()) if any(outcome.has_level for outcome in self.outcomes) else {}

    @property
    def endings(self) -> list[WayToEnd]:
        """The commonest first."""
        ways = []
        for reason, count in Counter(outcome.ending for outcome in self.outcomes).most_common():
            games = [outcome for outcome in self.outcomes if outcome.ending == reason]
            wins = {winner: sum(game.winner == winner for game in games) for winner in self.rates}
            ways.append(WayToEnd(reason, count, statistics.fmean(game.turns for game in games), wins))
        return ways

    @property
    def points(self) -> dict[str, dict[Side, float]]:
        """What each line of the scoring earned in an average game, for the sides that can score it."""
        means: dict[str, dict[Side, float]] = {}
        for side, reason in dict.fromkeys(key for outcome in self.outcomes for key in outcome.points):
            each_game = (outcome.points.get((side, reason), 0.0) for outcome in self.outcomes)
            means.setdefault(reason, {})[side] = statistics.fmean(each_game)
        return means

    @property
    def usual_options(self) -> dict[str, str]:
        return dict(Counter(tuple(game.options.items()) for game in self.outcomes).most_common(1)[0][0])

    @property
    def mapped(self) -> list[Outcome]:
        """The games whose dead can go on one map: all on one table, or else those with the usual options."""
        usual = self.usual_options
        return [game for game in self.outcomes if self.trial.layout or game.options == usual]

    def fallen(self, side: Side) -> list[Point]:
        return [at for game in self.mapped for whose, at in game.fallen if whose == side]

    def losses(self, side: Side) -> float:
        """Models, in an average game."""
        return statistics.fmean(sum(whose == side for whose, _ in game.fallen) for game in self.outcomes)

    def label(self, winner: Side | None) -> str:
        if winner is None:
            return "Draws" if len(self.sides) > 1 else "Not won"
        level = "by its cards" if self.trial.runs_itself(winner) else self.trial.players[winner]
        return f"{winner.capitalize()}, {level}"

    @property
    def setting(self) -> str:
        """What was played."""
        trial, games = self.trial, len(self.outcomes)
        table = "generated tables"
        if trial.layout or not trial.scenario.deployment(trial.options).board.takes_terrain:
            table = (trial.layout and trial.layout.name) or "one table"
        names = {side: force.name or "a force" for side, force in trial.forces.items()}
        forces = joined([f"{name} for {side}" for side, name in names.items()])
        if len(trial.line_ups()) > 1:
            forces = f"{joined(list(dict.fromkeys(names.values())))}, changing sides each game"
        told = f"{counted(games, 'game')} on {table}, from seed {self.seed}. Forces: {forces}."
        if (terms := trial.scenario.terms_on_offer(trial.options)) and terms.agreed and terms.side:
            return f"{told} On even terms: {terms.spell(trial.scenario.sides)}."
        return told

    @property
    def favoured(self) -> Side | None:
        """The side, if any, that leads the next best by more than luck would explain."""
        best, *rest = sorted(self.sides, key=lambda side: -self.rate(side).times)
        decided = sum(self.rate(side).times for side in (best, *rest[:1]))
        return best if decided and Rate(self.rate(best).times, decided).interval[0] > 0.5 else None

    @property
    def is_too_few(self) -> bool:
        """Whether there are few games, or a wide lead could still be hiding behind their luck."""
        wins = sorted((self.rate(side).times for side in self.sides), reverse=True)
        games, decided = len(self.outcomes), sum(wins[:2])
        widest = (2 * Rate(wins[0], decided).interval[1] - 1) * decided if decided else 0
        return games < FEW_GAMES or widest > WIDE_LEAD * games

    @property
    def verdict(self) -> str:
        """Whether the best side's lead over the next is more than luck would give, or cannot yet be told."""
        cut_short = f" {self.unfinished} stopped after turn {MOST_TURNS}, scored as they stood."
        best, *rest = sorted(self.sides, key=lambda side: -self.rate(side).times)
        if not rest:
            words = f"{best.capitalize()} wins {self.rate(best).spell()}."
        elif self.favoured:
            words = f"{best.capitalize()} is favoured, by more than luck would explain."
        elif self.is_too_few:
            words = (
                f"Too few games to tell whether it is fair: try {max(USUAL_GAMES, 4 * len(self.outcomes))}."
            )
        else:
            words = "No side is ahead by more than luck would explain."
        return words + cut_short if self.unfinished else words
