"""Turns a typed-in position into the state of a game, so that one referee scores both."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

from pydantic import TypeAdapter, ValidationError

from battlemap.model.dice import Dice
from battlemap.model.frozen import Address, as_key, as_word, first_fault
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.layout import Layout
from battlemap.model.position import Position, TypedMarker, TypedModel
from battlemap.model.scenarios.preparation import SENTRIES
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.dispatch import ask_rules, first_answer, notify
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import TypedFact
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import ruleset_of
from battlemap.rules.placement.map_tokens import set_out
from battlemap.rules.play.harm import withdraw
from battlemap.rules.positions.markers import Listed, kinds_in, set_markers
from battlemap.rules.positions.points import award, bank
from battlemap.rules.positions.state_words import (
    PositionFault,
    hint,
    playing,
    put,
    spot,
    words_for_marker,
)
from battlemap.rules.scoring.holding_weight import missing_stats
from battlemap.rules.scoring.score import roll_fact
from battlemap.rules.table.conditions import HARMED_BY


def state_of(position: Position, scenario: Scenario) -> State:
    """Raises `PositionFault` for anything that the scenario has no use for."""
    try:
        options = scenario.choices(position.options)
    except ValueError as error:
        raise PositionFault(str(error), "options") from None
    scene = Scene(layout=Layout(table=scenario.table_for(options)), scenario=scenario, options=options)
    game = Game(State(scene), seed=0)
    game.set_clock(stage="play", turn=_turn(game, position))
    set_out(game)
    known = {name: fact for facts in ask_rules(Rule.typed_facts, game.state) for name, fact in facts.items()}
    known |= _rolls_for_points(game)
    markers, facts = _sorted_out(game, position, known)
    set_markers(game, markers)
    for index, entry in enumerate(position.models):
        for _ in range(entry.count):
            _enlist(game, entry, ("models", index))
    for stat in missing_stats(game.terms, game.state.troops(), scene.rulebook):
        cause = f"objectives are held by the most `{stat}`, and no model has that in a `statline`"
        raise PositionFault(cause, "models")
    for name, (value, address) in facts.items():
        _take(game, known[name], name, value, address)
    try:
        notify(Rule.accept_position, game)
    except ValueError as error:
        typed = (key for key in ("markers", "facts", "models") if getattr(position, key))
        raise PositionFault(str(error), next(typed, "scenario")) from None
    game.run()
    for side in dict.fromkeys(position.withdrew):
        withdraw(game, playing(game, side, "withdrew"))
    for side, points in position.banked.items():
        bank(game, side, points)
    for words, who in position.awarded.items():
        award(game, words, who)
    return game.state


def _rolls_for_points(game: Game) -> dict[str, TypedFact]:
    """`roll` is what the dice that multiply a scoring line came to."""
    lines = [line for line in game.terms.scoring if line.times]

    def take(game: Game, total: int) -> None:
        for line in lines:
            dice = Dice.parse(line.times or "")
            # Not `in dice.totals`: a position from release 0.1 may give a d66 any number up to 66.
            if not len(dice.faces) + dice.bonus <= total <= dice.totals[-1]:
                raise ValueError(f"cannot be {total} on {line.times}")
            for side in game.state.scene.sides:
                game.remember(roll_fact(line, side), total)

    return {"roll": TypedFact(int, take)} if lines else {}


def _turn(game: Game, position: Position) -> int:
    terms = game.terms
    if position.turn and terms.turns and position.turn > terms.turns:
        raise PositionFault(f"{terms.name} lasts {terms.turns} turns at most", "turn")
    if not (position.turn or terms.turns) and any(
        line.first_turn or line.last_turn for line in terms.scoring
    ):
        raise PositionFault(f"`turn` is missing, and the score of {terms.name} depends on it", "scenario")
    return position.turn or terms.turns or 1


def _enlist(game: Game, entry: TypedModel, address: Address) -> None:
    side = playing(game, entry.side, *address, "side")
    if "cost" not in entry.model_fields_set and not ruleset_of(game.terms).is_on_hexes:
        raise PositionFault("`cost` is missing", *address)
    if entry.leader and any(model.leader for model in game.state.force(side)):
        raise PositionFault(f"{side} already has a leader", *address, "leader")
    if entry.damage >= entry.wounds and not entry.state:
        cause = f"it has lost {entry.damage} of {entry.wounds}: give its full `wounds`, or `state: killed`"
        raise PositionFault(cause, *address, "damage")
    if entry.by == side:
        raise PositionFault(f"{side} scores nothing for its own models", *address, "by")
    key, number = game.new_id(side)
    profile = entry.stats | {"traits": [SENTRIES if trait == "sentry" else trait for trait in entry.traits]}
    at = spot(game, entry.at, *address)
    model = Model(
        id=key,
        side=side,
        number=number,
        at=at,
        facing=entry.facing,
        deaths=entry.deaths,
        damage=entry.damage,
        **profile,
    )
    level = game.state.scene.field.standing(model.figure).level if entry.level is None else entry.level
    put(game, model.but(level=level), [(word, (*address, key)) for word, key in entry.words])
    if objection := first_answer(Rule.objection_to_typed, game.state, game.token(key)):
        raise PositionFault(objection, *address, "state")
    if entry.by:
        game.remember(HARMED_BY.of(model.id), playing(game, entry.by, *address, "by"))
    is_dead = game.token(key).state == "killed"
    if entry.deaths > is_dead and not any(r.revives and side in r.sides(game.state) for r in game.rules):
        cause = f"{side}’s dead do not come back in {game.terms.name}: say `state: killed` instead"
        raise PositionFault(cause, *address, "deaths")


def _sorted_out(
    game: Game, position: Position, known: Mapping[str, TypedFact]
) -> tuple[list[Listed], dict[str, tuple[Any, Address]]]:
    """Markers and facts. `civilians_killed: 4` stands for four markers, and a destroyed track for a fact."""
    kinds, markers, facts, counts = kinds_in(game), list[Listed](), {}, Counter[str]()
    states_of_loot = words_for_marker(game, kinds["loot"]) if "loot" in kinds else {}
    for index, entry in enumerate(position.markers):
        tally = f"{entry.kind.rpartition('-')[2].removesuffix('s')}s_destroyed"
        if entry.kind not in kinds and entry.kind in states_of_loot:
            markers.append((entry.but(kind="loot", state=[entry.kind]), ("markers", index)))
        elif entry.kind in kinds or tally not in known:
            markers.append((entry, ("markers", index)))
        elif entry.state == ("destroyed",):
            counts[tally] += entry.count
            facts[tally] = counts[tally], ("markers", index)
        elif entry.state not in ((), ("intact",)):
            raise PositionFault(f"a {entry.kind} is destroyed or intact", "markers", index, "state")
    for typed, value in position.facts.items():
        name, address = as_key(typed), ("facts", as_key(typed))
        if name in counts and value != counts[name]:
            raise PositionFault(
                f"`{name}` does not agree with the markers, which make it {counts[name]}", *address
            )
        if name in known:
            facts[name] = value, address  # type: ignore[assignment]
        elif (said := _as_markers(as_word(typed), value, kinds)) is not None:
            markers += [(entry, address) for entry in said]
        else:
            help_ = hint(name, known, "it has none: give each marker a `state` instead")
            raise PositionFault(f"{game.terms.name} has no fact “{typed}”{help_}", *address)
    return markers, dict(facts)


def _as_markers(name: str, value: Any, kinds: Mapping[str, str]) -> list[TypedMarker] | None:
    kind, _, word = name.rpartition("-")
    try:
        if name in kinds and isinstance(value, str):
            return [TypedMarker(kind=name, state=(value,))]
        if kind in kinds and (count := {"yes": 1, "no": 0}.get(as_word(str(value)), value)) is not None:
            return [TypedMarker(kind=kind, state=(word,), count=count)] if count else []
    except ValidationError:
        pass
    return None


def _take(game: Game, fact: TypedFact, name: str, value: Any, address: Address) -> None:
    try:
        fact.take(game, TypeAdapter(fact.shape).validate_python(value))
    except ValidationError as error:
        raise PositionFault(
            f"`{name}` {first_fault(error).cause}, not “{str(value)[:60]}”", *address
        ) from None
    except ValueError as error:
        raise PositionFault(f"`{name}` {error}", *address) from None
