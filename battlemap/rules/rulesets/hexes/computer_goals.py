"""What the victory levels want done, for rules to give the computer its goals by."""

from collections.abc import Iterable
from dataclasses import dataclass

import shapely

from battlemap.geometry.hexes import Hex
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.scoring import Condition
from battlemap.rules.rulesets.hexes.board import board_of
from battlemap.rules.rulesets.hexes.counters import is_a

_SYNONYMS = {"killed": "destroyed", "table": "on-table"}
IN_PLAY = ("table", "reserve")
"""The states of a counter whose fate is still open."""


@dataclass(frozen=True)
class Want:
    condition: Condition
    worth: float
    """Of one more thing that meets it: its level's rank, shared among all that the level still lacks."""


def _is_about(condition: Condition, side: Side, model: Model) -> bool:
    is_of_side = condition.of in (None, model.side, "own" if model.side == side else "enemy")
    return is_of_side and (not condition.traits or is_a(model, *condition.traits))


def _says(condition: Condition, fate: str) -> bool:
    return fate in condition.state or _SYNONYMS.get(fate) in condition.state


def wants_for(state: State, side: Side, given: Iterable[Condition], worth: float) -> list[Want]:
    """What those conditions still lack, and what they need kept as it is. Nothing, once they cannot be met.

    It looks only at each counter's fate. That is all that a hint needs, and far quicker than scoring.
    """
    models, lacking = [*state.models, *(t for t in state.aside.values() if isinstance(t, Model))], []
    for condition in (each for each in given if each.what in ("unit", "model")):
        fates = [model.state for model in models if _is_about(condition, side, model)]
        met = sum(_says(condition, fate) for fate in fates)
        if (
            condition.any
            and sum(fate in IN_PLAY or _says(condition, fate) for fate in fates) < condition.count
        ):
            return []
        lacking.append((condition, max(0, condition.count - met) if condition.any else 1))
    total = sum(count for _, count in lacking)
    return [Want(condition, worth / total) for condition, count in lacking if count]


def wants_of(state: State, side: Side) -> list[Want]:
    """For all the side's victory levels. The lowest is worth 1, the next 2, and so on."""
    verdicts = [v for v in state.scene.terms.victory if v.winner in (None, side)] if state.scene.terms else []
    ranked = enumerate(reversed(verdicts), 1)
    return [want for rank, verdict in ranked for want in wants_for(state, side, verdict.given, rank)]


def worth_in(wants: Iterable[Want], side: Side, model: Model, fate: str) -> float:
    """To the side, of that model's being `killed`, `exited`, `warped` or on the `table`."""
    return sum(
        -want.worth if want.condition.none else want.worth
        for want in wants
        if _says(want.condition, fate) and _is_about(want.condition, side, model)
    )


def place_of(state: State, hexes: Iterable[Hex]) -> shapely.MultiPoint:
    """Their centres, as the place of a goal."""
    return shapely.MultiPoint([board_of(state).map.centre(of) for of in hexes])
