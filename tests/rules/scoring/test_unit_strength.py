import pytest

from battlemap.model.scenarios.scoring import Condition
from battlemap.rules.scoring.tally import holds, items_of
from battlemap.rules.setup.force_limits import force_faults
from tests.rules.games import Play
from tests.rules.setting_up import army, changed


@pytest.fixture
def play():
    return Play("breakthrough", blue=army({"count": 4, "unit": "Squad"}, {"cost": 60})).set_up()


def is_so(play, **keys):
    return holds(play.state, Condition(any="unit", of="own", **keys), "blue")


def test_a_unit_costs_what_it_began_with_and_is_destroyed_with_its_last_model(play):
    play.stage({f"blue-{n}": {"state": "killed"} for n in (1, 2, 3)})
    assert [unit.cost for unit in items_of(play.state, "unit", "blue") if unit.side == "blue"] == [100, 60]
    assert is_so(play, strength={"most": 25}) and not is_so(play, strength={"under": 25})
    assert not is_so(play, state="destroyed")
    assert is_so(play.stage({"blue-4": {"state": "killed"}}), state="destroyed")


def test_a_unit_is_in_a_zone_when_half_of_what_is_left_of_it_is(play):
    there = play["orange-1"].at
    assert not is_so(play.stage({"blue-1": there, "blue-2": {"state": "killed"}}), inside="enemy")
    assert is_so(play.stage({"blue-3": {"state": "killed"}}), inside="enemy")


def test_a_verdicts_level_is_in_the_headline():
    result = Play(changed("vendetta", victory=[{"winner": "blue", "level": "Minor Victory"}])).match.score()
    assert (result.level, result.headline) == ("Minor Victory", "Blue wins: Minor Victory")


def test_a_roster_wants_each_of_its_units_once_by_trait_or_by_name():
    scenario = changed("vendetta", limits=[{"limit": "roster", "roster": ["scout", "scout", "trooper"]}])
    force = army({"name": "Runner", "traits": ["scout"]}, {})
    assert force_faults(scenario, {}, "blue", force) == ["It lacks 1 scout"]
