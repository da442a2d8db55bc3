"""What triggers tell the computer: where points are to be had, and which ground is not safe."""

from collections.abc import Iterator, Sequence
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point
from battlemap.model.dice import Dice
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.triggers import Result, Trigger
from battlemap.rules.scoring.goal_values import gain, going_rate, supposing
from battlemap.rules.special.triggers.picking import Occasion, picked, regions_of, sides_meant

STRENGTHS = {"wound": 9.0, "kill": 12.0, "remove": 12.0}
"""The hit that each counts as."""
HARMS = {"hit": 0.5, "wound": 0.8, "kill": 1.0, "remove": 1.0}
"""The share of a model's cost that each is reckoned to take."""


def _chance(dice: str | None, totals: Sequence[int]) -> float:
    return (
        sum(chance for total, chance in Dice.parse(dice).chances().items() if total in totals) if dice else 1
    )


def _likely(results: Sequence[Result], chance: float) -> Iterator[tuple[Result, float]]:
    for result in results:
        yield result, chance
        for row in result.rows:
            share = _chance(result.roll, row.totals) if result.roll else 1 / len(result.rows)
            yield from _likely(row.then, chance * share)


def likely_results(trigger: Trigger) -> Iterator[tuple[Result, float]]:
    """Each with the chance that the dice and the cards come to it."""
    return _likely(trigger.then, _chance(trigger.roll, range(trigger.needs or 0, 100_000)))


def worth_of(state: State, trigger: Trigger, occasion: Occasion, side: Side) -> float:
    """Of its being set off so, to that side, in the scenario's points."""
    lines = state.scene.terms.scoring if state.scene.terms else ()
    rate = 1.0 if any(line.cost for line in lines) else going_rate(state, side)
    scope, worth = {"turn": max(1, state.clock.turn)}, 0.0
    for result, chance in likely_results(trigger):
        if result.points:
            signs = (1 if each == side else -1 for each in sides_meant(state, result.side, occasion.side))
            worth += chance * rate * result.points.value(scope) * sum(signs)
        elif result.models:
            cost = sum(entry.cost * entry.count for entry in result.models)
            worth += chance * sum(
                cost if s == side else -cost for s in sides_meant(state, result.side, occasion.side)
            )
        elif result.do in (*HARMS, "mark", "unmark"):
            within = result.within.value(scope) if result.within else 0
            for token in picked(state, result, occasion, within):
                if result.mark:
                    marks = (
                        *(m for m in token.marks if m != result.mark),
                        *[result.mark] * (result.do == "mark"),
                    )
                    worth += chance * rate * gain(state, side, supposing(state, token, marks=marks))
                elif isinstance(token, Model):
                    worth += chance * HARMS[result.do] * token.cost * (-1 if token.side == side else 1)
                else:
                    fate = "destroyed" if result.do == "kill" else "removed"
                    worth += chance * rate * gain(state, side, supposing(state, token, state=fate))
    return worth / rate


def worth_at(state: State, trigger: Trigger, occasion: Occasion, at: Point) -> float:
    """To the model's own side, once it has gone there."""
    there = supposing(state, cast(Model, state.find(occasion.model)), at=at, state="table")
    return worth_of(there, trigger, occasion, occasion.side)


def dangers_of(state: State, trigger: Trigger, turn: int) -> Iterator[tuple[BaseGeometry, float]]:
    """Where it would hurt a model in that turn, with the Strength that counts as."""
    scope, table = {"turn": turn}, state.scene.table.region
    occasion = Occasion(trigger.side or state.scene.sides[0])
    for result, chance in likely_results(trigger):
        if result.do not in HARMS or result.each not in (None, "model") or not chance or "it" in result.near:
            continue
        areas = []
        if trigger.moment == "enters" and not result.picks:
            areas.append(shapely.union_all(regions_of(state, trigger.place, occasion)))
        elif trigger.is_of_a_model:
            continue
        if result.near:
            inches = result.within.value(scope) if result.within else 0
            areas.append(
                shapely.union_all(regions_of(state, result.near, occasion)).buffer(max(0.01, inches))
            )
        if result.inside:
            areas.append(shapely.union_all(regions_of(state, result.inside, occasion)))
        if result.outside:
            areas.append(table.difference(shapely.union_all(regions_of(state, result.outside, occasion))))
        if areas and (area := shapely.intersection_all([table, *areas])).area:
            strength = result.strength.value(scope) if result.strength else STRENGTHS[result.do]
            yield area, strength - 5 * (1 - chance)
