"""Games that the computer plays against itself: one, or a batch of them on every core."""

import time
from collections.abc import Mapping
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import dataclass, field
from itertools import islice
from random import Random

from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.terrain import Piece
from battlemap.rules.checks.support_check import unplayed_rules
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.ruleset import ruleset_of
from battlemap.rules.match import Match
from battlemap.rules.scoring.awards import unjudged
from battlemap.rules.scoring.holding_weight import stat_warnings
from battlemap.rules.setup.force_limits import force_faults
from battlemap.solo.playing import play_out
from battlemap.solo.process_pool import ProcessLost, ProcessPool
from battlemap.terrain.generation.generator import generate

MOST_TURNS = 30
"""A game that is still going after these is scored as it stands."""
AHEAD = 50
"""Games kept waiting for each process, so that none idles between one look and the next."""


@dataclass(frozen=True)
class Trial:
    """All that a game depends on, but for its seed."""

    scenario: Scenario
    forces: Mapping[Side, Force]
    levels: Mapping[Side, Level] = field(default_factory=dict)
    """A side that is left out plays at `normal`."""
    layout: Layout | None = None
    """Without one, each game has a table of its own, generated from `pieces`."""
    pieces: Mapping[str, Piece] = field(default_factory=dict)
    options: Mapping[str, str] = field(default_factory=dict)
    shares_forces: bool = False
    """Whether the forces go round the sides from game to game, so that the better one favours nobody."""
    rulebook: Rulebook | None = None
    """In place of the quick rules."""

    @property
    def rules(self) -> str:
        """What it is played by, in words."""
        return self.rulebook.name if self.rulebook else "the quick rules (house rules)"

    @property
    def players(self) -> dict[Side, Level]:
        return {side: self.levels.get(side, "normal") for side in self.forces}

    def runs_itself(self, side: Side) -> bool:
        """In a solitaire game on hexes, every side but the first follows its cards at any level."""
        return ruleset_of(self.scenario).is_on_hexes and side != next(iter(self.forces))

    def warnings(self) -> list[str]:
        """Where its games will not be played or scored as the scenario means them to be."""
        terms = self.scenario.settled(self.options)
        return [
            *unplayed_rules(terms),
            *unjudged(terms),
            *stat_warnings(terms, self.forces.values(), self.rulebook),
        ]

    def line_ups(self) -> list[dict[Side, Force]]:
        """Each way round that the forces are played. They change sides only if all fit all the limits."""
        sides, forces = list(self.forces), list(self.forces.values())
        ways = [dict(zip(sides, forces[n:] + forces[:n], strict=True)) for n in range(len(sides))]
        faults = (force_faults(self.scenario, self.options, *pair) for way in ways for pair in way.items())
        are_alike = len({party.points for party in self.scenario.deployment(self.options).sides}) == 1
        are_alike &= not any(map(self.runs_itself, sides))
        return ways if self.shares_forces and are_alike and not any(faults) else ways[:1]


@dataclass(frozen=True)
class Outcome:
    seed: int
    winner: Side | None
    totals: Mapping[Side, float]
    turns: int
    is_finished: bool
    headline: str
    """The result in the scenario's words, with its level of victory if it has those."""
    has_level: bool = False


def start_game(trial: Trial, seed: int, number: int = 0) -> Match:
    """At its first question. `number` is its place in a batch, which says who has which force."""
    scenario, layout, line_ups = trial.scenario, trial.layout, trial.line_ups()
    if layout is None and scenario.deployment(trial.options).board.takes_terrain:
        layout = generate(scenario, pieces=trial.pieces, seed=seed, options=trial.options).layout
    return Match.start(
        scenario,
        forces=line_ups[number % len(line_ups)],
        layout=layout,
        options=trial.options,
        seed=seed,
        quick_rules=True,
        computers=trial.players,
        overrule=True,
        rulebook=trial.rulebook,
    )


def play_game(trial: Trial, seed: int, number: int = 0) -> Outcome:
    try:
        match = start_game(trial, seed, number)
        play_out(match, seed, MOST_TURNS)
    except Refusal as refusal:
        raise Refusal(f"The game with seed {seed} could not be played. {refusal.reason}") from None
    score, clock = match.score(), match.state.clock
    turns, is_over = min(clock.turn, MOST_TURNS), clock.stage == "over"
    return Outcome(seed, score.winner, dict(score.totals), turns, is_over, score.headline, bool(score.level))


def seeds_from(seed: int, games: int) -> list[int]:
    """Scattered, so that batches with neighbouring seeds share no games. A longer batch begins the same."""
    luck = Random(f"batch/{seed}")
    return [int(luck.random() * 10**9) for _ in range(games)]


class Batch:
    """Games under way in other processes, from the moment that it is made until `stop`."""

    def __init__(self, trial: Trial, games: int, seed: int, jobs: int) -> None:
        self.games = games
        self._done: dict[int, Outcome] = {}
        self._began = time.monotonic()
        self._pace = 0.0
        self._pool = ProcessPool(min(jobs, games))
        self._to_ask = (
            (self._pool.ask(play_game, trial, each, number), number)
            for number, each in enumerate(seeds_from(seed, games))
        )
        self._asked = dict(islice(self._to_ask, jobs * AHEAD))

    @property
    def outcomes(self) -> list[Outcome]:
        """So far, in the order of their seeds and not of their ending."""
        return [self._done[number] for number in sorted(self._done)]

    @property
    def share_done(self) -> float:
        return len(self._done) / self.games

    @property
    def seconds_left(self) -> float | None:
        """At the pace so far, once a game has ended."""
        return self._pace * (self.games - len(self._done)) if self._done else None

    def collect(self, patience: float = 0.0) -> bool:
        """Takes in what has ended, waiting so many seconds for a first game. True once all have."""
        ended = wait(self._asked, patience, FIRST_COMPLETED).done
        try:
            # Failures come last, so that every game that did end is kept.
            for game in sorted(ended, key=lambda game: (bool(game.exception()), self._asked[game])):
                self._done[self._asked.pop(game)] = game.result()
        except ProcessLost:
            raise Refusal(
                "A process that was playing games has been stopped, perhaps for want of memory"
            ) from None
        if ended:
            self._pace = (time.monotonic() - self._began) / len(self._done)
        self._asked.update(islice(self._to_ask, len(ended)))
        return len(self._done) == self.games

    def stop(self) -> None:
        self._pool.stop()
