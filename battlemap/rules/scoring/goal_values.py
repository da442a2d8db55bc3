"""What is worth doing in a game, in its own points. Rules tell the computer with these."""

import math
from dataclasses import replace
from typing import Any, TypeVar

from battlemap.model.frozen import Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.scoring import ALWAYS_THERE, ScoringLine
from battlemap.rules.scoring.objectives import UNOCCUPIED
from battlemap.rules.scoring.score import Claim, capped, claims, game_room, is_in_span, points_for, room
from battlemap.rules.scoring.tally import Census, item_of, items_of
from battlemap.rules.scoring.verdict_progress import (
    conditions_that_pay,
    lead_in_verdicts,
    verdicts_to_play_for,
)
from battlemap.rules.table.units import unit_key

T = TypeVar("T")

OPEN_ENDED = 4
"""The turns that a game with no limit is reckoned to have left."""


def turns_left(state: State) -> float:
    """With this one. A game that dice may end is reckoned to last a turn beyond their first chance."""
    terms, turn = state.scene.terms, max(state.clock.turn, 1)
    if terms and terms.turns:
        return terms.turns - turn + 1
    rolls = (
        [ending.first_turn for ending in terms.endings if ending.roll and ending.first_turn] if terms else ()
    )
    return max(min(rolls) - turn + 2, 1.5) if rolls else OPEN_ENDED


def _times_to_come(state: State, line: ScoringLine) -> int:
    """How often the line will yet be scored. One for the game's end is reckoned as if that were now."""
    turn = max(state.clock.turn, 1)
    span = turns_left(state) if line.every_turn else 1
    return sum(is_in_span(turn + ahead, line) for ahead in range(int(span)))


def worth_of_holding(state: State, names: set[str], side: Side, held: str) -> float:
    """For a thing of those names, whose holder is `held`: what the side would score, or keep an enemy from.

    An enemy's points count by half while nobody is there.
    """
    census, prizes = Census(), dict.fromkeys(state.scene.sides, 0.0)
    for claim in claims(state):
        line = claim.line
        clauses = [(line.each, line), *((given.what, given) for given in line.given)]
        if any(what in names and "occupied" in clause.state for what, clause in clauses):
            times = _times_to_come(state, line) if line.every_turn else 1
            prizes[claim.side] += _prize(state, claim, times, held == claim.side, census)
    for verdict in verdicts_to_play_for(state):
        if any(given.what in names and "occupied" in given.state for given in verdict.given):
            for whose in (each for each in prizes if verdict.winner in (None, each)):
                prizes[whose] += worth_of_winning(state, whose) / 2
    rivals = max((prize for whose, prize in prizes.items() if whose != side), default=0.0)
    return max(prizes[side], rivals / 2 if held == UNOCCUPIED else rivals)


def _prize(state: State, claim: Claim, times: int, is_held: bool, census: Census) -> float:
    """One more is worth only what the caps leave room for. One in hand keeps its worth, so nobody leaves."""
    points, now = claim.line.points or 0.0, room(state, claim)
    already = 0.0 if is_held or now == math.inf else points_for(state, claim, census)
    left = game_room(state, claim)
    return capped(capped(already + points, now) * times, left) - capped(already * times, left)


def going_rate(state: State, side: Side) -> float:
    """The army points that one point of score is worth, where a whole game yields ten or so.

    The computer weighs goals against the cost of its models, so such a game's rules multiply theirs by this.
    """
    return max(100.0, sum(model.cost for model in state.force(side))) / 5


def is_scored_by_cost(state: State) -> bool:
    """Whether its points are army points, near enough."""
    lines = state.scene.terms.scoring if state.scene.terms else ()
    return any(abs(line.cost or 0) >= 0.5 for line in lines)


def points_to_the_army_point(state: State, side: Side) -> float:
    """1 where the game is scored by cost, and otherwise less."""
    if is_scored_by_cost(state):
        return 1.0
    lines = state.scene.terms.scoring if state.scene.terms else ()
    return max([1.0, *(abs(line.points or 0) / 5 for line in lines)]) / going_rate(state, side)


def worth_of_winning(state: State, side: Side) -> float:
    """In the scenario's points: as much as two armies."""
    return 10 * going_rate(state, side) * points_to_the_army_point(state, side)


def margin(state: State, side: Side, census: Census | None = None) -> float:
    """The side's lead over the others together, if the table stayed as it is until the game ended.

    Progress towards a verdict counts too.
    """
    census = {} if census is None else census
    earned = [
        (claim.side, capped(points_for(state, claim, census) * times, game_room(state, claim)))
        for claim in claims(state)
        if (times := _times_to_come(state, claim.line))
    ]
    earned += [(scored.side, scored.points) for scored in state.banked]
    lead = sum(points if whose == side else -points for whose, points in earned)
    in_verdicts = lead_in_verdicts(state, side, census)
    return lead + in_verdicts * worth_of_winning(state, side) if in_verdicts else lead


def supposing(state: State, token: Model | Marker, /, **changes: Any) -> State:
    """The state with the token changed, and no rule the wiser."""
    return state.with_thing(token.model_copy(update=changes))


def knowing(state: State, fact: Fact[T], value: T) -> State:
    return replace(state, facts={**state.facts, fact.key: value})


def gain(state: State, side: Side, supposed: State) -> float:
    """How much better off the side would be. This is how a rule learns what its goals are worth."""
    before = {token.id: token for token in state.tokens}
    changed = [token for token in supposed.tokens if token is not before.get(token.id)]
    troops = [token.id for token in changed if token.type == "model" and not token.from_scenario]
    if (key := ("margin", side, *troops)) not in state.memo:
        state.memo[key] = margin(state, side, _narrowed(state, troops))
    return float(margin(supposed, side, _narrowed(supposed, troops)) - state.memo[key])


def _narrowed(state: State, troops: list[str]) -> Census:
    """Lists only those models, if any, and else no models at all, since the rest would cancel out.

    Whatever a condition looks at is left whole, and so is what a line with a cap counts.
    """
    lines = state.scene.terms.scoring if state.scene.terms else ()
    others = {line.each for line in lines if troops and line.each} - set(ALWAYS_THERE)
    models = [token for token in map(state.find, troops) if token.type == "model"]
    others -= {trait for model in models for trait in model.traits}  # A transport is also counted as one.
    whole = {given.what for given in conditions_that_pay(state)}
    whole |= {line.each for line in lines if line.each and (line.turn_cap or line.game_cap)}
    census: Census = {
        (name, side): [item_of(state, model, side) for model in models if name == "model"]
        for name in {"model", *others} - whole
        for side in state.scene.sides
    }
    if "unit" in {line.each for line in lines} - whole:
        few = _only_the_units_of(state, models)
        census |= {("unit", side): items_of(few, "unit", side) for side in state.scene.sides}
    return census


def _only_the_units_of(state: State, models: list[Model]) -> State:
    units = {*map(unit_key, models)}
    gone = {m.id for side in state.scene.sides for m in state.force(side) if unit_key(m) not in units}
    things = {key: thing for key, thing in state.things.items() if key not in gone}
    return replace(state, things=things, aside={k: t for k, t in state.aside.items() if k not in gone})
