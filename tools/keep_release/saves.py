"""Picks few saves that between them hold every stored name that random play reaches, and records each."""

import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

from archive import json_bytes, pack
from games import Stop, acts_on_offer, computer_game, random_games
from stored_names import keep_names

from battlemap import (
    AddModel,
    Match,
    Move,
    Profile,
    Refusal,
    load_layout,
    load_match,
    sample_forces,
    save_match,
)
from battlemap import scenario as scenario_named
from battlemap.files.folders import ASSETS
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.model.dice import Dice
from battlemap.model.game.scene import Scene
from battlemap.model.game.things import Marker, Ring, Tape, Template
from battlemap.rules.engine.referee import Referee
from battlemap.rules.sandbox.add_and_remove import Put, Remove
from battlemap.rules.sandbox.deployment_plans import KeepPlan
from battlemap.rules.sandbox.hand_rolls import Roll
from battlemap.rules.table.sight import Looking
from tests.released.game_record import outcome_of, record_of, report_of

MOST_ANSWERS = 12
EVERY_REDO = 5
"""One save in so many holds steps to redo."""


class _Luck(Exception):
    pass


def _most_new(stops: list[Stop], held: set[tuple[str, str]]) -> Stop:
    best = max(stops, key=lambda stop: (len(stop.holds - held), -stop.length))
    held |= best.holds
    return best


def picked(games: list[list[Stop]]) -> Iterator[tuple[str, Stop]]:
    """Each scenario in set-up and in play, then whatever adds a name, then an ending for each game."""
    stops, held = [stop for game in games for stop in game], set()
    for number, scenario in enumerate(bundled_scenarios()):
        own = [stop for stop in stops if stop.scenario == scenario.id and stop.game.seed < 4]
        yield "set-up", _most_new([stop for stop in own if stop.stage == "set-up"], held)
        in_play = [stop for stop in own if stop.stage == "play" and stop.game.seed % 2 == number % 2]
        yield "play", _most_new([stop for stop in in_play if stop.turn > 1] or in_play, held)
    while any(stop.holds - held for stop in stops):
        stop = _most_new(stops, held)
        yield stop.stage, stop
    ended = {
        (stop.scenario.partition("/")[0], stop.game.seed % 2): stop for stop in stops if stop.stage == "over"
    }
    yield from (("over", stop) for stop in ended.values())


def _answer(match: Match, random: Random) -> dict[str, Any] | None:
    question = match.state.question
    if question and question.kind == "dice":
        return {"total": random.choice(Dice.parse(question.dice).totals)}
    if question and question.choices:
        choice = question.choices[-1] if question.kind == "activate" else random.choice(question.choices)
        return {"choice": choice.id}
    return None


def _without_luck(match: Match, command: dict[str, Any]) -> Any:
    """Its outcome, unless the seed has a part in that: a later release may roll otherwise."""
    if any(reply.is_left_to_referee for task in match.state.agenda for reply in task.replies.values()):
        return None
    fair = Referee.chance

    def chance(referee: Referee, purpose: str, actor: str = "") -> Random:
        is_typed_over = referee.state.clock.own_dice and sys._getframe(1).f_code.co_name == "throw"
        if not is_typed_over:
            raise _Luck
        return fair(referee, purpose, actor)

    with patch.object(Referee, "chance", chance), suppress(_Luck, Refusal):
        return outcome_of(match, command)
    return None


def _played_on(match: Match, first: dict[str, Any] | None) -> Iterator[dict[str, Any]]:
    random = Random(match.length)
    for _ in range(MOST_ANSWERS):
        command, first = first or _answer(match, random), None
        if command is None or (outcome := _without_luck(match, command)) is None:
            return
        yield {"command": command, "outcome": outcome}


def _record(path: Path, act: str = "") -> dict[str, Any]:
    match, redone = load_match(path), load_match(path)
    state, offers = match.state, acts_on_offer(match.state)
    acts = {name: vars(offer) for name, offer in offers.items() if match.check(offer)}
    while redone.can_redo:
        redone.redo()
    return {
        "scenario": state.scene.scenario and state.scene.scenario.id,
        "stage": state.clock.stage,
        "replies": len(state.agenda[0].replies) if state.agenda else 0,
        "opened": record_of(match),
        "redone": record_of(redone) if match.can_redo else None,
        "report": None if state.clock.stage == "sandbox" else report_of(match),
        "blue's report": report_of(match, "blue") if state.clock.stage == "over" else None,
        "acts": list(acts.values()),
        "played on": list(_played_on(match, acts.get(act))),
    }


def _sandboxes() -> Iterator[Match]:
    table = Match.sandbox(layout=load_layout(ASSETS / "layouts" / "tin-town.yaml"), seed=1)
    table.do(AddModel(Profile(name="Sergeant Ørn"), "blue", at=(2, 2)), overrule=True)
    table.do(AddModel(Profile(name="Brute", base="40mm"), "orange", at=(12, 2)), overrule=True)
    sergeant, brute = table.models
    for command in (
        Move(sergeant.id, to=(5, 2)),
        Put(Marker(id="crate", name="Crate", at=(8, 4))),
        Put(Template(id="blast", shape="blast", size=5, at=(20, 20))),
        Put(Ring(id="ring", around=sergeant.id, radius=6)),
        Put(Tape(id="tape", start=sergeant.id, end=(9, 9))),
        KeepPlan("Plan A", Looking(source="orange")),
        Remove([brute.id]),
        Roll("2d6+1"),
    ):
        table.do(command, overrule=True)
    table.undo()
    yield table
    pillage = scenario_named("pillage")
    yield Match.sandbox(pillage, forces=sample_forces(pillage), seed=2)


def _openings(games: list[list[Stop]]) -> dict[str, Any]:
    """For each rule and ruleset, the opening of a save that has it."""
    scenes: dict[str, Scene] = {}
    for scene in (game[0].game.opening for game in games):
        scenes = (
            dict.fromkeys([scene.terms.ruleset, *(entry.rule for entry in scene.terms.rules)], scene) | scenes
        )
    return {rule: scene.model_dump(mode="json", exclude_none=True) for rule, scene in scenes.items()}


def _matches(stops: list[tuple[str, Stop]]) -> Iterator[tuple[str, Match, str]]:
    """Each with its name, and the action that it is there for, if any."""
    for number, (stage, stop) in enumerate(stops):
        act = min((name.removeprefix("act ") for name, how in stop.holds if how == "offered"), default="")
        yield f"{stop.scenario}-{stage}", stop.match(3 if number % EVERY_REDO == 0 else 0), act
    for scenario in {each.ruleset: each for each in reversed(bundled_scenarios())}.values():
        yield f"{scenario.id}-computers", computer_game(scenario), ""
    yield from (("sandbox/table", table, "") for table in _sandboxes())


def keep_saves(folder: Path) -> None:
    games = list(random_games())
    stops, files = list(picked(games)), {}
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch) / "game.battlemap"
        for number, (name, match, act) in enumerate(_matches(stops)):
            save_match(match, path)
            files[f"{name}-{number}.battlemap"] = path.read_bytes()
            files[f"{name}-{number}.json"] = json_bytes(_record(path, act))
    pack({**dict(sorted(files.items())), "openings": json_bytes(_openings(games))}, folder / "saves.tar.xz")
    print(f"{len(files) // 2} saves")
    keep_names(folder, {name for _, stop in stops for name, _ in stop.holds})
