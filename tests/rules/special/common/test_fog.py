from battlemap.files.formats.scenarios import find_scenario
from tests.rules.games import Play


def test_nobody_sees_beyond_the_fog_from_base_to_base():
    fog = next(rule for rule in find_scenario("forward-observation").rules if rule.rule == "fog")
    game = Play(find_scenario("pillage").but(rules=[fog])).set_up()
    assert game.stage({"blue-1": (10, 20), "orange-1": (29.18, 20)}).match.sight("blue-1", "orange-1").clear
    assert game.stage({"orange-1": (29.2, 20)}).match.sight("blue-1", "orange-1").reason == "out of range"
