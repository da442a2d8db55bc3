"""A ruleset and a special rule that are defined here alone are refereed, played, drawn and saved."""

from typing import ClassVar

import pytest
import shapely

from battlemap import Act, BadInput, Match, Move, SetUpEverything, load_match, play_out, save_match, scenario
from battlemap.model.game.facts import Fact
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.registry import RULESETS, SPECIAL_RULES
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.ruleset import Ruleset
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at, task
from battlemap.rules.play.activation import note_activation
from tests.cli_runner import battlemap
from tests.rules.games import Stage, force

SCENARIO = """
format: battlemap-scenario/1
name: Snowballs in the Mud
ruleset: snowballs
table: 16x16
turns: 3
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 4}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 4}
rules:
  - {rule: deep-mud, name: Deep mud, text: Everyone is slower., settings: {loss: 3}}
scoring:
  - {each: model, of: enemy, state: soaked, points: 1}
"""
RAIN = Fact[int]("rain", 0)


@task("throw_snowball")
def throw_snowball(game, model, target, how):
    thrower, victim = game.model(model), game.model(target)
    if game.throw("d6", Purpose("snowball", f"{thrower.title} throws", thrower.side, model, target)) >= 3:
        game.mark(victim, "soaked", text=f"{victim.title} is soaked")


class Snowballs(Ruleset):
    title: ClassVar = "Snowballs"
    summary: ClassVar = (("Throwing", "A snowball soaks on 3+."),)
    states: ClassVar = ("soaked",)

    def strikes(self, state, model, target=""):
        spent = "It has thrown" if state.clock.activation(model.id).has_acted else ""
        enemies = (enemy for enemy in state.enemies_of(model) if target in ("", enemy.id))
        return [
            Strike(enemy.id, "snowball", "Throw", throw_snowball, 4 / 6, objection=spent) for enemy in enemies
        ]

    def attacks(self, game, model, strike):
        note_activation(game, model, has_acted=True)


class DeepMud(Rule):
    loss: float = 1

    def modify(self, state, value, model, stat):
        return value - self.loss if stat == "move" and "booted" not in model.marks else value

    def offers(self, state, model):
        if "booted" not in model.marks:
            yield Offer("Pull on boots", self.put_boots_on, takes_action=True)

    @rule_task("boots")
    def put_boots_on(self, game, model):
        game.mark(game.model(model), "booted", text="Boots go on")

    @runs_at(Moment.TURN_ENDS)
    def rain(self, game):
        game.remember(RAIN, game.state.fact(RAIN) + 1)

    def areas(self, state):
        yield "The puddle", shapely.Point(8, 8).buffer(2)


@pytest.fixture
def toy(tmp_path, monkeypatch):
    monkeypatch.setitem(RULESETS, "snowballs", Snowballs)
    monkeypatch.setitem(SPECIAL_RULES, "deep-mud", DeepMud)
    (path := tmp_path / "snowballs.yaml").write_text(SCENARIO, encoding="utf-8")
    return path


def begin(path, **more):
    forces = {"blue": force(10, 10, 10), "orange": force(10, 10, 10)}
    return Match.start(scenario(path), forces=forces, seed=1, quick_rules=True, **more)


def test_the_rule_slows_a_model_until_it_takes_the_rules_offer(toy):
    match = begin(toy)
    match.do(SetUpEverything())
    model = match.state.troops(match.question.who)[0]
    match.do(Stage({model.id: (8, 8)}))
    assert match.check(Move(model, (9, 8)))  # Move 4″, less 3″.
    assert not match.check(Move(model, (10, 8)))
    match.do(Act(model, "boots"))
    assert match.check(Move(model, (12, 8)))


@pytest.mark.slow
def test_the_random_player_plays_it_out_and_it_is_saved_and_drawn(toy, tmp_path):
    match = begin(toy, computers={"blue": "random", "orange": "random"})
    play_out(match, seed=1)
    assert (match.state.clock.stage, match.state.fact(RAIN)) == ("over", 3)
    assert {"snowball", "deep-mud/boots", "moved"} <= {event.tag for event in match.log()}
    soaked = [model for model in match.models if "soaked" in model.marks]
    assert sum(match.score().totals.values()) == len(soaked) > 0

    save_match(match, save := tmp_path / "toy.battlemap")
    assert load_match(save).state == match.state
    assert battlemap("map", save, "-o", tmp_path / "toy.svg").status == 0
    assert "Snowballs in the Mud" in (tmp_path / "toy.svg").read_text(encoding="utf-8")
    assert battlemap("map", save, "--report", "-o", tmp_path / "toy.pdf").status == 0


def test_without_the_ruleset_its_scenario_is_refused_with_those_that_there_are(tmp_path):
    (path := tmp_path / "snowballs.yaml").write_text(SCENARIO, encoding="utf-8")
    with pytest.raises(BadInput, match="skirmish, squads, fleet or hexes, not “snowballs”"):
        scenario(path)
