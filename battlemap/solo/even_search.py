"""Finds the terms on which two sides win equally often, by playing batch after batch of games."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from battlemap.model.frozen import Side
from battlemap.model.scenarios.even_terms import LEAST_FORCE, EvenTerms
from battlemap.rules.engine.referee import Refusal
from battlemap.solo.simulation import Batch, Outcome, Trial
from battlemap.solo.win_rates import Balance

MOST_BATCHES = 6
FORCE_STEP = 5

Tried = tuple[EvenTerms, Sequence[Outcome]]
AS_WRITTEN = EvenTerms(favours="nobody")


class SearchLimits(NamedTuple):
    tolerance: float = 0.1
    """How far from half the games a side may be. With 100 games, luck alone goes further once in 25 times."""
    batches: int = MOST_BATCHES


USUAL_LIMITS = SearchLimits()


def lead_of(side: Side, winners: Sequence[Side | None]) -> float:
    """Its share of the games, less a half. A draw is half a game each."""
    return sum(0.5 if winner is None else winner == side for winner in winners) / len(winners) - 0.5


def unevenness(outcomes: Sequence[Outcome]) -> float:
    """How far each of two sides is from half the games."""
    return round(abs(lead_of(next(iter(outcomes[0].totals)), [each.winner for each in outcomes])), 9)


def _best_head_start(side: Side, tried: Sequence[Tried], tolerance: float) -> float | None:
    """Scores all the games so far again with each round number, and takes the middle of the evenest."""
    [other] = tried[0][1][0].totals.keys() - {side}
    games = [
        (game, game.totals[side] - game.totals[other] + terms.head_start)
        for terms, outcomes in tried
        for game in outcomes
        if terms.force == 100
    ]
    widest = max(margin for _, margin in games)
    step = 0.5 if widest < 50 else 5 * 10 ** max(0, len(str(int(widest))) - 4)

    def gap(start: float) -> float:
        by_score = (None if margin == start else side if margin > start else other for _, margin in games)
        winners = [w if g.is_by_score else g.winner for w, (g, _) in zip(by_score, games, strict=True)]
        return round(abs(lead_of(side, winners)), 9)

    gaps = {step * count: gap(step * count) for count in range(1, int(widest / step) + 2)}
    if not gaps or (least := min(gaps.values())) > tolerance:
        return None
    evenest = [start for start in gaps if gaps[start] == least]
    return evenest[(len(evenest) - 1) // 2]


def _next_force(side: Side, tried: Sequence[Tried]) -> float | None:
    """Halves the gap between the least force that was too strong, and the most that was too weak."""
    leads = {t.force: lead_of(side, [g.winner for g in games]) for t, games in tried if t.force < 100}
    strong = min((force for force, lead in leads.items() if lead > 0), default=100)
    weak = max((force for force, lead in leads.items() if lead < 0), default=max(0, strong - 60))
    force = FORCE_STEP * round((strong + weak) / 2 / FORCE_STEP)
    return None if force in (100, *leads) or force < LEAST_FORCE else force


def next_to_try(tried: Sequence[Tried], limits: SearchLimits = USUAL_LIMITS) -> EvenTerms | None:
    """Nothing, once the last were even. A head start comes first, since it leaves the forces alone."""
    if not tried:
        return AS_WRITTEN
    if unevenness(tried[-1][1]) <= limits.tolerance or len(tried) >= limits.batches:
        return None
    written = tried[0][1]
    side = max(written[0].totals, key=lambda side: lead_of(side, [game.winner for game in written]))
    if tried[-1][0].force == 100 and (start := _best_head_start(side, tried, limits.tolerance)):
        return EvenTerms(favours=side, head_start=start)
    force = _next_force(side, tried)
    return EvenTerms(favours=side, force=force) if force else None


def objection_to_a_search(trial: Trial) -> str:
    if len(trial.forces) != 2:
        return f"Even terms are for two sides, and {trial.scenario.name} has {len(trial.forces)}"
    if any(map(trial.runs_itself, trial.forces)):
        return f"Even terms are for two players, and {trial.scenario.name} is a solitaire game"
    return ""


class EvenSearch:
    """Used as a `Batch` is. Each batch has seeds of its own, so the terms are judged on fresh games."""

    def __init__(
        self, trial: Trial, games: int, seed: int, jobs: int, limits: SearchLimits = USUAL_LIMITS
    ) -> None:
        if reason := objection_to_a_search(trial):
            raise Refusal(reason)
        self._trial, self._seed, self._jobs, self.games, self.limits = trial, seed, jobs, games, limits
        self.tried: list[tuple[EvenTerms, Balance]] = []
        self._begin(AS_WRITTEN)

    def _begin(self, terms: EvenTerms) -> None:
        self.terms, trial = terms, replace(self._trial, scenario=self._trial.scenario.on_terms(terms))
        self.batch = self.new_batch(trial, self._seed + len(self.tried))

    def new_batch(self, trial: Trial, seed: int) -> Batch:
        return Batch(trial, self.games, seed, self._jobs)

    def next_terms(self) -> EvenTerms | None:
        return next_to_try([(terms, balance.outcomes) for terms, balance in self.tried], self.limits)

    @property
    def outcomes(self) -> list[Outcome]:
        return self.batch.outcomes

    @property
    def has_results(self) -> bool:
        return bool(self.tried) or self.batch.has_results

    @property
    def seconds_left(self) -> float | None:
        return self.batch.seconds_left

    @property
    def share_done(self) -> float:
        """Of the batch in hand, since nobody knows how many are to come."""
        return self.batch.share_done

    def collect(self, patience: float = 0.0) -> bool:
        if not self.batch.collect(patience):
            return False
        self.batch.stop()
        self.tried.append((self.terms, Balance.of(self.batch)))
        if terms := self.next_terms():
            self._begin(terms)
        return terms is None

    def stop(self) -> None:
        self.batch.stop()

    @property
    def best(self) -> tuple[EvenTerms, Balance]:
        """The evenest whole batch or, before one has ended, the games so far."""
        so_far = self.terms, Balance.of(self.batch)
        return min(self.tried, key=lambda pair: unevenness(pair[1].outcomes), default=so_far)

    @property
    def found(self) -> EvenTerms | None:
        terms, balance = self.best
        return terms if self.tried and unevenness(balance.outcomes) <= self.limits.tolerance else None

    def spell(self, terms: EvenTerms) -> str:
        return terms.spell(self._trial.scenario.sides) if terms.side else "As written"

    @property
    def verdict(self) -> str:
        if not self.found and self.next_terms():
            return "It was stopped before it had found even terms."
        if not self.found:
            return f"No even terms were found. The nearest that was tried: {self.spell(self.best[0])}."
        if not self.found.side:
            return self._spell_no_favourite()
        doubt = "" if self.tried[0][1].favoured else f", but {self.games} games cannot rule out luck"
        return f"As written it favours {self.found.side}{doubt}. Even terms: {self.spell(self.found)}."

    def _spell_no_favourite(self) -> str:
        name, balance = self._trial.scenario.name, self.best[1]
        if side := balance.favoured:
            return f"{name} leans to {side}, but by too little to need terms."
        if not balance.is_too_few:
            return f"{name} is even already, as far as {self.games} games can tell."
        most = max(balance.rate(side).interval[1] for side in balance.sides)
        return (
            f"{self.games} games are too few to tell: a side may yet win {most:.0%} of the time. Play more."
        )
