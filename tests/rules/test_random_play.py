"""Random games. `tools/random_play.py` plays many more of them, and on terrain."""

from itertools import cycle

import pytest

from battlemap.files.formats.rulebooks import load_rulebook, rulebook_ids
from battlemap.files.formats.scenarios import find_scenario
from battlemap.rules.play.status_labels import has_secrets
from battlemap.rules.special.urban_war.hidden_setup import HiddenSetup
from tests.rules.harness import RandomGame, refereed, three_sided, urban_war, with_each_common_rule

pytestmark = pytest.mark.slow

VARIED = with_each_common_rule(find_scenario("breakthrough"))


@pytest.mark.parametrize("scenario", [*urban_war(), three_sided()], ids=lambda scenario: scenario.id)
def test_a_game_of_random_commands_ends_and_keeps_its_secrets(scenario, tmp_path):
    game = RandomGame(scenario, 1, tmp_path, most_models=3).play()
    assert game.tally["done"] > 20
    assert bool(game.tally["kept secret"]) == has_secrets(game.match.state)


@pytest.mark.parametrize(
    ("scenario", "quick_rules"),
    [(each, bool(number % 2)) for number, each in enumerate(refereed()) if each.system != "urban-war"],
    ids=lambda value: getattr(value, "id", "quick" if value else "own"),
)
def test_the_other_games_end_too_by_own_rules_or_quick_ones(scenario, quick_rules, tmp_path):
    game = RandomGame(scenario, 1, tmp_path, most_models=2, quick_rules=quick_rules).play()
    assert game.tally["done"] > 5


@pytest.mark.parametrize("rule", VARIED)
def test_a_common_rule_can_be_added_to_another_scenario(rule, tmp_path):
    assert RandomGame(VARIED[rule], 1, tmp_path, most_models=3).play().match.state.clock.stage == "over"


SPREAD = ("front-line", "pillage", "kidnapping", "escape", "forward-observation", "the-brawl", "havoc")


@pytest.mark.parametrize(("name", "scenario"), [*zip(rulebook_ids(), cycle(SPREAD))])
def test_every_rulebook_plays_a_scenario_of_another_game(name, scenario, tmp_path):
    game = RandomGame(find_scenario(scenario), 1, tmp_path, most_models=4, book=load_rulebook(name)).play()
    assert game.match.state.scene.rulebook == load_rulebook(name)
    assert game.tally["done"] > 5


def test_the_harness_notices_a_secret_that_slips_into_the_log(tmp_path, monkeypatch):
    def placed(self, game, token):
        game.note(
            f"It sounds {'hollow' if 'dummy' in self.badge(game.state, game.token(token)) else 'solid'}"
        )

    monkeypatch.setattr(HiddenSetup, "placed", placed)
    with pytest.raises(AssertionError, match="can tell a secret"):
        RandomGame(find_scenario("forward-observation"), 1, tmp_path, most_models=4).play()
