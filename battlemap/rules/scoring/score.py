"""The score if the game ended now, line by line, and who would win."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from battlemap.model.dice import Dice
from battlemap.model.english import capital
from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scoring import Ending, ScoringLine, Verdict
from battlemap.model.scenarios.triggers import Trigger
from battlemap.model.scenarios.words.wording import Wording
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.scoring.tally import Census, candidates, holds, times

_MULTIPLIER = Fact[int | None]("times", None)
_AWARD = Fact[float | None]("award", None)


@dataclass(frozen=True)
class ScoreLine:
    side: Side
    reason: str
    points: float
    detail: str = ""
    """Who or what earned them."""
    line: int | None = None
    """Which of the scenario's scoring lines it is, from 0."""


class Claim(NamedTuple):
    """A scoring line, as one side scores it."""

    number: int
    line: ScoringLine
    side: Side


@dataclass(frozen=True)
class Score:
    totals: Mapping[Side, float]
    lines: tuple[ScoreLine, ...]
    winner: Side | None
    reason: str
    """Why that side wins, or why none does."""
    level: str = ""
    """The scenario's own name for the result, such as Major Victory."""

    @property
    def headline(self) -> str:
        result = f"{self.winner.capitalize()} wins" if self.winner else "A draw"
        return f"{result}: {self.level}" if self.level else result

    @property
    def verdict(self) -> str:
        """The headline and its reason, which need not name the level again."""
        return f"{self.headline}. {capital(self.reason.removeprefix(f'{self.level}: '))}"


def wording_for(state: State) -> Wording:
    scene = state.scene
    if scene.overlay is None:
        raise Refusal("A table with no scenario has no score")
    return Wording(scene.overlay.as_written)


def is_in_span(turn: int, clause: Ending | ScoringLine | Verdict | Trigger) -> bool:
    return (clause.first_turn or 0) <= turn <= (clause.last_turn or turn)


def claims(state: State) -> Iterator[Claim]:
    for number, line in enumerate(state.scene.terms.scoring if state.scene.terms else ()):
        yield from (Claim(number, line, side) for side in ((line.side,) if line.side else state.scene.sides))


def _in_force(state: State, every_turn: bool) -> Iterator[Claim]:
    turn = max(state.clock.turn, 1)
    return (c for c in claims(state) if c.line.every_turn == every_turn and is_in_span(turn, c.line))


def is_scored_as_turn_ends(state: State) -> bool:
    """Then this turn may bring points that the score does not yet have."""
    return any(_in_force(state, every_turn=True))


def roll_fact(line: ScoringLine, side: Side) -> Fact[int | None]:
    """The roll that multiplies a line's points, once it has been made."""
    return _MULTIPLIER.of(side, line.times, f"{line.points:g}")


def award_fact(state: State, claim: Claim) -> Fact[float | None]:
    """The points that the players have awarded, in this turn if the line is scored in each."""
    return _AWARD.of(claim.side, claim.number, state.clock.turn if claim.line.every_turn else "end")


def game_room(state: State, claim: Claim) -> float:
    """What the line's cap for the game has left for the side."""
    if claim.line.game_cap is None:
        return math.inf
    banked = (each.points for each in state.banked if (each.line, each.side) == (claim.number, claim.side))
    return max(0.0, round(claim.line.game_cap - abs(sum(banked)), 6))


def room(state: State, claim: Claim) -> float:
    """The most that the side could gain or lose by the line now."""
    return min(claim.line.turn_cap or math.inf, game_room(state, claim))


def capped(points: float, cap: float) -> float:
    return max(-cap, min(points, cap)) + 0.0  # Never -0.0.


def _earnings(state: State, claim: Claim, census: Census) -> list[tuple[Item | None, int, float]]:
    """Each thing that earns, how often, and how much. Dice that are not yet rolled count as their average."""
    _, line, side = claim
    if not all(holds(state, condition, side, census) for condition in line.given):
        return []
    points = (state.fact(award_fact(state, claim)) if line.award else line.points) or 0.0
    if line.times:
        rolled = state.fact(roll_fact(line, side))
        points *= Dice.parse(line.times).mean if rolled is None else rolled
    if not line.each:
        return [(None, 1, points)]
    return [
        (item, count, count * (points if line.cost is None else item.cost * line.cost))
        for item in candidates(state, line.each, line, side, census)
        if (count := times(state, item, line, side))
    ]


def points_for(state: State, claim: Claim, census: Census) -> float:
    """What the line would score now, without the time that wording takes."""
    return capped(sum(points for _, _, points in _earnings(state, claim, census)), room(state, claim))


def lines_of(state: State, every_turn: bool = False) -> Iterator[ScoreLine]:
    """What is scored as a turn ends, or else as the game does. A line that earns nothing is listed too."""
    wording, census = wording_for(state), Census()
    for claim in _in_force(state, every_turn):
        number, line, side = claim
        earned = _earnings(state, claim, census)
        told = [
            item.title
            + (f" × {count}" if count > 1 else ":" * item.title[-1:].isdigit())
            + f" {spell_number(points, 2)}"
            for item, count, points in earned
            if item
        ]
        if earned and line.times:
            rolled = state.fact(roll_fact(line, side))
            told.append(f"{line.times} rolled {rolled}" if rolled else f"{line.times} at its average")
        if earned and line.award and state.fact(award_fact(state, claim)) is None:
            told.append("Not yet judged")
        whole = sum((points for _, _, points in earned), 0.0)
        if (points := capped(whole, room(state, claim))) != whole:
            told.append(f"{spell_number(whole, 2)} capped at {spell_number(points, 2)}")
        yield ScoreLine(side, wording.label(line), points, ", ".join(told), number)


def awaiting(state: State, every_turn: bool = False) -> list[Claim]:
    """The lines that could earn something, once dice have been rolled or the players have judged."""
    unsettled = (claim for claim in _in_force(state, every_turn) if claim.line.times or claim.line.award)
    return [claim for claim in unsettled if room(state, claim) and _earnings(state, claim, {})]


def score(state: State) -> Score:
    banked = {(line.side, line.reason): 0.0 for line in lines_of(state, every_turn=True)}
    for event in state.banked:
        banked[event.side, event.reason] = banked.get((event.side, event.reason), 0) + event.points
    lines = (
        *(
            ScoreLine(side, reason, points, "In the turns so far")
            for (side, reason), points in banked.items()
        ),
        *lines_of(state),
    )
    totals = {
        side: round(sum(line.points for line in lines if line.side == side), 6) for side in state.scene.sides
    }
    return Score(totals, lines, *_result(state, totals))


def verdict_met(state: State) -> tuple[Verdict, list[Side]] | None:
    """The first that decides the game, with the sides that it holds for. With none, the scores decide."""
    census = Census()
    for verdict in state.scene.terms.victory if state.scene.terms else ():
        may_tie = verdict.ties == "score"
        passing = [
            side
            for side in state.scene.sides
            if verdict.winner in (None, "nobody", side)
            and is_in_span(state.clock.turn, verdict)
            and all(holds(state, each, side, census, may_tie=may_tie) for each in verdict.given)
        ]
        if passing:
            return verdict, passing
    return None


def _result(state: State, totals: Mapping[Side, float]) -> tuple[Side | None, str, str]:
    if not (met := verdict_met(state)):
        return *_leader(state, totals), ""
    verdict, passing = met
    reason = wording_for(state).verdict(verdict, is_alone=True)
    if verdict.ties == "score" and len(passing) > 1 and verdict.winner is None:
        winner, margin = _leader(state, {side: totals[side] for side in passing})
        return winner, f"{reason} {margin}", verdict.level if winner else ""
    return None if verdict.winner == "nobody" else passing[0], reason, verdict.level


def _leader(state: State, totals: Mapping[Side, float]) -> tuple[Side | None, str]:
    best, *rest = sorted(totals, key=totals.__getitem__, reverse=True)
    lead = totals[best] - max((totals[side] for side in rest), default=0)
    if not lead:
        return None, "The scores are level."
    verb = "finishes ahead" if state.clock.stage == "over" else "leads"
    return best, f"{best.capitalize()} {verb} by {spell_number(lead, 2)}."


def ending_met(state: State) -> str:
    """The first ending that holds as the table stands, in words."""
    pending = all_answers(Rule.pending_states, state)
    for written in state.scene.terms.endings if state.scene.terms else ():
        ending = written.model_copy(update={"state": tuple(w for w in written.state if w not in pending)})
        if ending.test and (ending.state or not written.state) and is_in_span(state.clock.turn, ending):
            for side in state.scene.sides:
                if all(holds(state, condition, side) for condition in (ending, *ending.given)):
                    return " ".join(map(wording_for(state).ending, _as_it_fell(state, ending, side)))
    return ""


def _as_it_fell(state: State, ending: Ending, side: Side) -> list[Ending]:
    """An ending that could come about in several ways, narrowed to those in which it has."""
    if ending.test != "any":
        return [ending]
    whose = state.scene.sides if ending.of == "either" else (ending.of,)
    cases = (ending.model_copy(update={"of": of, "state": (word,)}) for of in whose for word in ending.state)
    return [case for case in cases if holds(state, case, side)] or [ending]
