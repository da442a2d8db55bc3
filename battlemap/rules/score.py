"""The score if the game ended now, line by line, and who would win."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from battlemap.model.frozen import Side
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.scoring import Ending, ScoringLine, Verdict
from battlemap.model.scenarios.wording import Wording
from battlemap.model.state import State
from battlemap.rules.book import rules_in
from battlemap.rules.referee import Refusal
from battlemap.rules.tally import candidates, holds, times


@dataclass(frozen=True)
class Line:
    side: Side
    reason: str
    points: float
    detail: str = ""
    """Who or what earned them."""


@dataclass(frozen=True)
class Score:
    totals: Mapping[Side, float]
    lines: tuple[Line, ...]
    winner: Side | None
    reason: str
    """Why that side wins, or why none does."""

    @property
    def headline(self) -> str:
        return f"{self.winner.capitalize()} wins" if self.winner else "A draw"


def wording_for(state: State) -> Wording:
    scene = state.scene
    if scene.scenario is None:
        raise Refusal("A table with no scenario has no score")
    return Wording(scene.scenario.overlay(scene.options, scene.table))


def is_in_span(turn: int, clause: Ending | ScoringLine | Verdict) -> bool:
    return (clause.first_turn or 0) <= turn <= (clause.last_turn or turn)


def lines_of(state: State, every_turn: bool = False) -> Iterator[Line]:
    """What is scored as a turn ends, or else as the game does. A line that earns nothing is listed too."""
    wording, turn = wording_for(state), max(state.clock.turn, 1)
    for line in state.scene.terms.scoring if state.scene.terms else ():
        if line.every_turn == every_turn and is_in_span(turn, line):
            for side in (line.side,) if line.side else state.scene.sides:
                yield Line(side, wording.label(line), *_earned(state, line, side))


def _earned(state: State, line: ScoringLine, side: Side) -> tuple[float, str]:
    if not all(holds(state, condition, side) for condition in line.given):
        return 0.0, ""
    if not line.each:
        return line.points or 0.0, ""
    earned = [
        (
            item.title + f" × {count}" * (count > 1),
            count * (item.cost * line.cost if line.cost is not None else line.points or 0),
        )
        for item in candidates(state, line.each, line, side)
        if (count := times(state, item, line, side))
    ]
    return sum(points for _, points in earned), ", ".join(
        f"{title} {spell_number(points, 2)}" for title, points in earned
    )


def score(state: State) -> Score:
    banked = {(line.side, line.reason): 0.0 for line in lines_of(state, every_turn=True)}
    for event in state.banked:
        banked[event.side, event.reason] = banked.get((event.side, event.reason), 0) + event.points
    lines = (
        *(Line(side, reason, points, "In the turns so far") for (side, reason), points in banked.items()),
        *lines_of(state),
    )
    totals = {
        side: round(sum(line.points for line in lines if line.side == side), 6) for side in state.scene.sides
    }
    return Score(totals, lines, *_result(state, totals))


def _result(state: State, totals: Mapping[Side, float]) -> tuple[Side | None, str]:
    for verdict in state.scene.terms.victory if state.scene.terms else ():
        if is_in_span(state.clock.turn, verdict):
            sides = [side for side in totals if verdict.winner in (None, "nobody", side)]
            if passing := [side for side in sides if all(holds(state, each, side) for each in verdict.given)]:
                return None if verdict.winner == "nobody" else passing[0], wording_for(state).verdict(verdict)
    best, *rest = sorted(totals, key=totals.__getitem__, reverse=True)
    lead = totals[best] - max((totals[side] for side in rest), default=0)
    return (
        (best, f"{best.capitalize()} leads by {spell_number(lead, 2)}.")
        if lead
        else (None, "The scores are level.")
    )


def ending_met(state: State) -> str:
    """The first ending that holds as the table stands, in words."""
    pending = {word for rule in rules_in(state) for word in rule.pending_states(state)}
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
