"""A new special rule is one new file."""

import sys

import pytest

from battlemap import Move
from battlemap.files.own_scenarios import text_of
from battlemap.files.scenarios import find_scenario, load_scenario
from battlemap.rules import book, special
from battlemap.rules.status import conditions_of
from tests.rules.games import Play

MUD = """
from battlemap.rules.rule import Rule


class DeepMud(Rule):
    loss: float = 1

    def speed(self, state, model, inches):
        return inches - self.loss

    def badge(self, state, token):
        return "muddy"
"""
ENTRY = "  - {rule: deep-mud, name: Deep mud, text: Everyone is slower., settings: {loss: 2}}\n"


@pytest.fixture
def mud(tmp_path, monkeypatch):
    (tmp_path / "deep_mud.py").write_text(MUD)
    monkeypatch.setattr(special, "__path__", [*special.__path__, str(tmp_path)])
    book._modules.cache_clear()
    text = text_of(find_scenario("vendetta")).replace("\nrules:\n", f"\nrules:\n{ENTRY}")
    (tmp_path / "mud.yaml").write_text(text, encoding="utf-8")
    yield load_scenario(tmp_path / "mud.yaml")
    book._modules.cache_clear()
    del sys.modules[f"{special.__name__}.deep_mud"]


def test_the_referee_runs_a_rule_that_only_its_own_file_knows_of(mud):
    game = Play(mud).set_up().stage({"blue-1": (20, 20)}).give_turn_to("blue")
    assert game.match.check(Move("blue-1", (22, 20)))  # Move 4″, less 2″.
    assert not game.match.check(Move("blue-1", (23, 20)))
    assert "muddy" in conditions_of(game.state, game["blue-1"])
