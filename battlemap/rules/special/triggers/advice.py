"""What triggers tell the computer: where points are to be had, and which ground is not safe."""

from collections.abc import Iterator, Sequence
from typing import cast

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, point_in
from battlemap.model.dice import Dice
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.triggers import Result, Trigger
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.scoring.goal_values import gain, points_to_the_army_point, supposing, worth_of_winning
from battlemap.rules.scoring.verdict_progress import progress, verdicts_to_play_for
from battlemap.rules.special.triggers.picking import Occasion, could_set_off, picked, regions_of, sides_meant
from battlemap.rules.table.units import in_play

STRENGTHS = {"wound": 9.0, "kill": 12.0, "remove": 12.0}
"""The hit that each counts as."""
HARMS = {"hit": 0.5, "wound": 0.8, "kill": 1.0, "remove": 1.0}
"""The share of a model's cost that each is reckoned to take."""
A_STEP = 0.7
"""What it is worth to make something possible, as a share of doing it."""
LINKS = 2
"""How far it looks along a chain of triggers, each of which waits on a mark from the last."""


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


def worth_of(state: State, trigger: Trigger, occasion: Occasion, side: Side, links: int = LINKS) -> float:
    """Of its being set off so, to that side, in the scenario's points."""
    results = likely_results(trigger)
    return sum(chance * _worth(state, result, occasion, side, links) for result, chance in results)


def worth_at(state: State, trigger: Trigger, occasion: Occasion, at: Point) -> float:
    """To the model's own side, once it has gone there."""
    there = supposing(state, cast(Model, state.find(occasion.model)), at=at, state="table")
    return worth_of(there, trigger, occasion, occasion.side)


def _worth(state: State, result: Result, occasion: Occasion, side: Side, links: int) -> float:
    scope, rate = {"turn": max(1, state.clock.turn)}, points_to_the_army_point(state, side)
    sign = sum(1 if each == side else -1 for each in sides_meant(state, result.side, occasion.side))
    if result.points:
        return sign * result.points.value(scope)
    if result.models:
        return sign * rate * sum(entry.cost * entry.count for entry in result.models)
    if result.do == "place":
        return A_STEP * _worth_of_a_kind(state, result.marker, side)
    if result.do == "move" and result.marker and result.towards:
        ends = [point_in(region) for region in regions_of(state, [result.towards], occasion)][:1]
        moved = (supposing(state, each, at=end) for each in state.markers(result.marker) for end in ends)
        return A_STEP * sum(gain(state, side, each) for each in moved)
    if result.do not in (*HARMS, "mark", "unmark"):
        return 0.0
    tokens = picked(state, result, occasion, result.within.value(scope) if result.within else 0)
    if result.mark:
        marked = state
        for token in tokens:
            marks = (*(m for m in token.marks if m != result.mark), *[result.mark] * (result.do == "mark"))
            marked = supposing(marked, token, marks=marks)
        return gain(state, side, marked) + sum(_opened(state, marked, result.mark, side, links))
    fate = "destroyed" if result.do == "kill" else "removed"
    return sum(
        rate * HARMS[result.do] * token.cost * (-1 if token.side == side else 1)
        if isinstance(token, Model)
        else gain(state, side, supposing(state, token, state=fate))
        for token in tokens
    )


def _worth_of_a_kind(state: State, kind: str | None, side: Side) -> float:
    """The most that one more such marker could come to for the side."""
    lines = state.scene.terms.scoring if state.scene.terms else ()
    prizes = [line.points or 0.0 for line in lines if line.each == kind and line.side in (None, side)]
    for verdict in verdicts_to_play_for(state):
        if verdict.winner in (None, side) and any(given.what == kind for given in verdict.given):
            prizes.append(worth_of_winning(state, side))
    return max(prizes, default=0.0)


def _opened(state: State, marked: State, mark: str, side: Side, links: int) -> Iterator[float]:
    """The worth of bringing nearer each trigger that waits on that mark, and that a model could set off."""
    for trigger in state.scene.terms.triggers if state.scene.terms and links else ():
        model = next((m for m in in_play(marked, side) if could_set_off(trigger, m)), None)
        if model and any(mark in (*given.state, *given.unless) for given in trigger.given):
            nearer = progress(marked, trigger.given, side, {}) - progress(state, trigger.given, side, {})
            occasion = Occasion(side, model.id)
            at = next(map(point_in, regions_of(marked, trigger.place, occasion)), model.at)
            occasion = occasion if trigger.is_of_a_model else Occasion(side)
            there = supposing(marked, model, at=at, state="table")
            yield nearer and nearer * A_STEP * worth_of(there, trigger, occasion, side, links - 1)


def places_to_be_marked(state: State, trigger: Trigger, side: Side) -> Iterator[Goal]:
    """For a trigger at a moment of the turn: where each model would get a mark that is worth having."""
    occasion = Occasion(side)
    for result, chance in likely_results(trigger):
        is_of_models = result.mark and result.each in (None, "model", "leader")
        regions = regions_of(state, result.inside or result.near, occasion) if is_of_models else []
        for model in in_play(state, side) if regions else ():
            without = _worth(supposing(state, model, state="reserve"), result, occasion, side, LINKS)
            for region in regions:
                there = supposing(state, model, at=point_in(region), state="table")
                worth = chance * (_worth(there, result, occasion, side, LINKS) - without)
                yield Goal(
                    f"be there for {trigger.name}", region, worth, who=frozenset([model.id]), is_held=True
                )


def _may_fall_on(state: State, trigger: Trigger, result: Result, side: Side) -> bool:
    causes = [trigger.side] if trigger.side else state.scene.sides
    if trigger.is_of_a_model and not result.picks:
        return side in causes
    whose = result.of
    return whose not in ("own", "enemy", *state.scene.sides) or any(
        side in sides_meant(state, whose, cause) for cause in causes
    )


def dangers_of(
    state: State, trigger: Trigger, turn: int, to: Side | None
) -> Iterator[tuple[BaseGeometry, float]]:
    """Where it would hurt a model of that side, or of any, in that turn, with the Strength that counts as."""
    scope, table = {"turn": turn}, state.scene.table.region
    occasion = Occasion(trigger.side or state.scene.sides[0])
    for result, chance in likely_results(trigger):
        if result.do not in HARMS or result.each not in (None, "model") or not chance or "it" in result.near:
            continue
        if to and not _may_fall_on(state, trigger, result, to):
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
