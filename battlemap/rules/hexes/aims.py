"""What the victory levels want done, for rules to give the computer its goals by."""

from collections.abc import Iterable
from dataclasses import dataclass

import shapely

from battlemap.geometry.hexes import Hex
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scoring import Condition
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.hexes.board import board_of
from battlemap.rules.hexes.counters import is_a
from battlemap.rules.tally import Census, candidates, times


@dataclass(frozen=True)
class Want:
    condition: Condition
    worth: float
    """Of one more thing that meets it: its level's rank, shared among all that the level still lacks."""


def wants_for(
    state: State, side: Side, given: Iterable[Condition], worth: float, census: Census | None = None
) -> list[Want]:
    """What those conditions still lack, and what they need kept as it is."""
    lacking = []
    for condition in given:
        found = candidates(state, condition.what, condition, side, census)
        met = sum(bool(times(state, item, condition, side)) for item in found)
        needed = {"any": condition.count, "all": len(found)}.get(condition.test)
        lacking.append((condition, 1 if needed is None else max(0, needed - met)))
    total = sum(count for _, count in lacking)
    return [Want(condition, worth / total) for condition, count in lacking if count]


def wants_of(state: State, side: Side) -> list[Want]:
    """For all the side's victory levels. The lowest is worth 1, the next 2, and so on."""
    verdicts = [v for v in state.scene.terms.victory if v.winner in (None, side)] if state.scene.terms else []
    census, ranked = Census(), enumerate(reversed(verdicts), 1)
    return [want for rank, verdict in ranked for want in wants_for(state, side, verdict.given, rank, census)]


def worth_in(wants: Iterable[Want], side: Side, model: Model, *words: str) -> float:
    """To the side, of getting that model into one of those states."""
    whose = (None, model.side, "own" if model.side == side else "enemy")
    return sum(
        want.worth * (-1 if want.condition.test == "none" else 1)
        for want in wants
        if want.condition.of in whose
        and set(words) & set(want.condition.state)
        and (not want.condition.traits or is_a(model, *want.condition.traits))
    )


def place_of(state: State, hexes: Iterable[Hex]) -> shapely.MultiPoint:
    """Their centres, as the place of a goal."""
    return shapely.MultiPoint([board_of(state).map.centre(of) for of in hexes])
