"""How near each side is to winning by a verdict, so that a step towards one is worth something."""

from collections.abc import Sequence
from itertools import chain
from statistics import fmean

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.scoring import Condition, Verdict
from battlemap.rules.scoring.score import is_in_span
from battlemap.rules.scoring.tally import Census, amount_of, candidates, passing, sides_tried


def verdicts_to_play_for(state: State) -> list[Verdict]:
    """Where there are points to be scored, one that is for a later turn waits until then."""
    terms = state.scene.terms
    if not (terms and terms.victory):
        return []
    verdicts = (each for each in terms.victory if each.given and each.winner != "nobody")
    return [each for each in verdicts if not terms.scoring or is_in_span(state.clock.turn, each)]


def conditions_that_pay(state: State) -> list[Condition]:
    """Those of the scoring lines, and of the verdicts."""
    lines = state.scene.terms.scoring if state.scene.terms else ()
    givens = (*(line.given for line in lines), *(each.given for each in verdicts_to_play_for(state)))
    return [*chain.from_iterable(givens)]


def progress(state: State, conditions: Sequence[Condition], side: Side, census: Census) -> float:
    """From 0 to 1, which is when they all hold for that side."""
    return fmean(
        max(_progress(state, each, whose, census) for whose in sides_tried(state, each, side))
        for each in conditions
    )


def _progress(state: State, condition: Condition, side: Side, census: Census) -> float:
    def amount(whose: Side) -> float:
        return amount_of(passing(state, condition, whose, census), condition)

    def total() -> float:
        return max(1.0, amount_of(candidates(state, condition.what, condition, side, census), condition))

    match condition.test:
        case "any":
            return min(1.0, amount(side) / condition.count)
        case "all":
            return amount(side) / total()
        case "none":
            return float(0.5 ** amount(side))
        case "most":
            rival = max((amount(each) for each in state.scene.sides if each != side), default=0.0)
            return 0.5 + 0.5 * (amount(side) - rival) / max(total(), rival)
        case _:
            return 0.0


def lead_in_verdicts(state: State, side: Side, census: Census) -> float:
    """The side's progress towards its own, less the others' towards theirs. A whole win counts as 1."""
    return sum(
        progress(state, verdict.given, whose, census) * (1 if whose == side else -1)
        for verdict in verdicts_to_play_for(state)
        for whose in state.scene.sides
        if verdict.winner in (None, whose)
    )
