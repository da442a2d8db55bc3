"""Games that the computer plays against itself: one, or a batch of them on every core."""

import time
from collections import defaultdict
from collections.abc import Iterator, Mapping
from concurrent.futures import FIRST_COMPLETED, wait
from dataclasses import dataclass, field
from itertools import islice
from random import Random
from typing import cast

from battlemap.geometry.plane import Point
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.events import Set
from battlemap.model.game.things import Model
from battlemap.model.layout import Layout
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.scenarios.regions import Frame
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.warnings import NO_WAY_TO_WIN, has_no_winner
from battlemap.model.terrain import Piece
from battlemap.rules.checks.support_check import unplayed_rules
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.ruleset import ruleset_of
from battlemap.rules.match import Match
from battlemap.rules.play.status_labels import ENDED
from battlemap.rules.scoring.awards import unjudged
from battlemap.rules.scoring.force_warnings import force_warnings
from battlemap.rules.scoring.score import verdict_met
from battlemap.rules.setup.force_limits import force_faults
from battlemap.rules.setup.force_trimming import forces_on_terms
from battlemap.solo.playing import play_out
from battlemap.solo.process_pool import ProcessLost, ProcessPool
from battlemap.terrain.generation.generator import generate

MOST_TURNS = 30
"""A game that is still going after these is scored as it stands."""
LOST = ("killed", "prize")
AHEAD = 50
"""Games kept waiting for each process, so that none idles between one look and the next."""


@dataclass(frozen=True)
class Trial:
    """All that a game depends on, but for its seed."""

    scenario: Scenario
    forces: Mapping[Side, Force]
    """For the scenario as written: even terms may thin one as each game starts."""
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
            *[NO_WAY_TO_WIN] * has_no_winner(terms),
            *force_warnings(terms, self.forces.values(), self.rulebook),
        ]

    def line_ups(self) -> list[dict[Side, Force]]:
        """Each way round that the forces are played. They change sides only if all fit all the limits."""
        sides, forces = list(self.forces), list(self.forces.values())
        written = self.scenario.before_terms
        ways = [dict(zip(sides, forces[n:] + forces[:n], strict=True)) for n in range(len(sides))]
        faults = (force_faults(written, self.options, *pair) for way in ways for pair in way.items())
        are_alike = len({party.points for party in written.overlay(self.options).parties()}) == 1
        are_alike &= not any(map(self.runs_itself, sides)) and not any(plan.sample for plan in written.sides)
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
    is_by_score: bool = True
    """False if one of the scenario's own verdicts decided it."""
    ending: str = ""
    """Why it was over, in words."""
    points: Mapping[tuple[Side, str], float] = field(default_factory=dict)
    """By who scored them, and for what."""
    fallen: tuple[tuple[Side, Point], ...] = ()
    """Where each model died. On generated tables the map is turned back to lie as it is written."""
    options: Mapping[str, str] = field(default_factory=dict)
    """Those of the map that `fallen` lies on."""


def start_game(trial: Trial, seed: int, number: int = 0) -> Match:
    """At its first question. `number` is its place in a batch, which says who has which force."""
    scenario, layout, line_ups = trial.scenario, trial.layout, trial.line_ups()
    if layout is None and scenario.deployment(trial.options).board.takes_terrain:
        layout = generate(scenario, pieces=trial.pieces, seed=seed, options=trial.options).layout
    return Match.start(
        scenario,
        forces=forces_on_terms(scenario, trial.options, line_ups[number % len(line_ups)]),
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
    score, state = match.score(), match.state
    points: dict[tuple[Side, str], float] = defaultdict(float)
    for line in score.lines:
        points[line.side, line.reason] += line.points
    options, fallen = dict(state.scene.options), list(_fallen(match))
    if trial.layout is None:
        options, fallen = turned_back(trial.scenario, options, fallen)
    return Outcome(
        seed,
        score.winner,
        dict(score.totals),
        min(state.clock.turn, MOST_TURNS),
        state.clock.stage == "over",
        score.headline,
        has_level=bool(score.level),
        is_by_score=verdict_met(state) is None,
        ending=state.fact(ENDED) or f"It was stopped after turn {MOST_TURNS}.",
        points=dict(points),
        fallen=tuple(fallen),
        options=options,
    )


def _fallen(match: Match) -> Iterator[tuple[Side, Point]]:
    """A model that comes back may fall more than once."""
    for count, step in enumerate(match.steps(), 1):
        for event in step:
            if isinstance(event, Set) and event.values.get("state") in LOST:
                model = match.view(after=count).find(event.id)
                if isinstance(model, Model) and (was := match.view(after=count - 1).things.get(event.id)):
                    yield model.side, model.at if model.state in LOST else cast(Model, was).at


def turned_back(
    scenario: Scenario, options: dict[str, str], fallen: list[tuple[Side, Point]]
) -> tuple[dict[str, str], list[tuple[Side, Point]]]:
    """Only a square table can be turned by a quarter."""
    turning = [option for option in scenario.options if option.effect == "turn"]
    turns, table = sum(each.quarter_turns(options[each.id]) for each in turning), scenario.table_for(options)
    if turns % 2 and table.width != table.depth:
        return options, fallen
    back = Frame(table, table, -turns % 4)
    return options | {each.id: each.default for each in turning}, [(s, back.turn(at)) for s, at in fallen]


def seeds_from(seed: int, games: int) -> list[int]:
    """Scattered, so that batches with neighbouring seeds share no games. A longer batch begins the same."""
    luck = Random(f"batch/{seed}")
    return [int(luck.random() * 10**9) for _ in range(games)]


class Batch:
    """Games under way in other processes, from the moment that it is made until `stop`."""

    def __init__(
        self, trial: Trial, games: int, seed: int, jobs: int, done: Mapping[int, Outcome] | None = None
    ) -> None:
        """`done` has any of its games that were played before, by their numbers."""
        self.trial, self.games, self.seed = trial, games, seed
        self.done = dict(done or {})
        self._began = time.monotonic()
        self._pace = 0.0
        self._pool = ProcessPool(min(jobs, games - len(self.done)))
        self._to_ask = (
            (self._pool.ask(play_game, trial, each, number), number)
            for number, each in enumerate(seeds_from(seed, games))
            if number not in self.done
        )
        self._asked = dict(islice(self._to_ask, jobs * AHEAD))

    @property
    def outcomes(self) -> list[Outcome]:
        """So far, in the order of their seeds and not of their ending."""
        return [self.done[number] for number in sorted(self.done)]

    @property
    def has_results(self) -> bool:
        return bool(self.done)

    @property
    def share_done(self) -> float:
        return len(self.done) / self.games

    @property
    def seconds_left(self) -> float | None:
        """At the pace so far, once a game has ended."""
        return self._pace * (self.games - len(self.done)) if self.done else None

    def collect(self, patience: float = 0.0) -> bool:
        """Takes in what has ended, waiting so many seconds for a first game. True once all have."""
        ended = wait(self._asked, patience, FIRST_COMPLETED).done
        try:
            # Failures come last, so that every game that did end is kept.
            for game in sorted(ended, key=lambda game: (bool(game.exception()), self._asked[game])):
                self.done[self._asked.pop(game)] = game.result()
        except ProcessLost:
            raise Refusal(
                "A process that was playing games has been stopped, perhaps for want of memory"
            ) from None
        if ended:
            self._pace = (time.monotonic() - self._began) / len(self.done)
        self._asked.update(islice(self._to_ask, len(ended)))
        return len(self.done) == self.games

    def stop(self) -> None:
        self._pool.stop()
