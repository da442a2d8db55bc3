import math

import pytest
import shapely

from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.geometry.ranges import is_within
from battlemap.rules.engine.answer_commands import Answer, SetUpEverything
from battlemap.rules.table.conditions import is_engaged
from tests.rules.games import Play
from tests.rules.setting_up import RADIUS, army, refusal, table_with, until


def aimed(at, **more):
    play = until(Play("drop-zone", **more), "aim your drop")
    play.stage({f"orange-{n}": (2 * n, 46) for n in (1, 2, 3)})
    return play.own_dice().answer(at=at)


def drift(play):
    return math.dist(play.state.facts["drop/blue"], (24, 24))


@pytest.mark.slow
def test_a_drop_scatters_2_to_20_inches_and_7_point_7_on_average():
    play, chances = aimed((24, 24), blue=army({})).roll(0), []
    for first in range(1, 11):
        play.roll(first)
        for second in range(1, 11) if play.question.kind == "dice" else ():
            chances.append((drift(play.roll(second)), 0.01))
            play.match.undo()
        if play.question.kind != "dice":
            chances.append((drift(play), 0.1))
        play.match.undo()
    assert (min(chances)[0], max(chances)[0]) == (2, 20)
    assert sum(inches * chance for inches, chance in chances) == pytest.approx(7.7)


def test_models_land_within_four_inches_of_the_point():
    play = aimed((20, 20)).roll(90, 5)
    assert not refusal(play, "blue-1", (24 + RADIUS, 25))
    assert "within 4″ of the drop point" in refusal(play, "blue-1", (24.01 + RADIUS, 25))


def test_they_land_on_the_highest_level():
    play = aimed((20, 20), layout=table_with("room", 16, 21, 24, 29)).roll(90, 5)
    assert play.do(Answer("blue-1", at=(20, 25), level=0))["blue-1"].level == 3


@pytest.mark.slow
def test_those_with_no_room_land_as_near_as_they_can():
    play = aimed((24, 20), blue=army({"base": "100mm", "count": 12, "cost": 10})).roll(90, 4).set_up()
    centre, blue = shapely.Point(24, 24), play.state.troops("blue")
    assert len(blue) == 12
    assert 4 <= sum(is_within(model.figure, centre, 4) for model in blue) < 12
    assert all(is_within(model.figure, centre, 8) for model in blue)


def test_off_the_table_those_that_fit_land_and_the_rest_come_in_turn_two():
    play = aimed((1, 24), blue=army({"base": "60mm", "count": 6})).roll(180, 4).set_up()
    assert 0 < len(play.state.troops("blue")) < 6
    play.own_dice(False).end_turn()
    assert play.question.what == "Blue brings on a straggler"
    late = play.question.about[0]
    assert "west edge" in refusal(play, late, (5.5, 10))
    assert len(play.answer(late, at=(5, 10)).until_activation().state.troops("blue")) == 6


def test_a_force_that_is_all_late_has_not_lost():
    play = aimed((1, 24)).roll(180, 8).own_dice(False).set_up()
    assert not play.state.troops("blue")
    assert len(play.next_turn().state.troops("blue")) == 3


def test_landing_in_contact_starts_a_close_combat():
    play = aimed((6, 40)).roll(90, 3).answer("blue-1", at=(6, 46 - 2 * RADIUS))
    assert is_engaged(play.state, play["blue-1"])
    assert any("starts in close combat" in line for line in play.log())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "side"),
    list(zip(bundled_scenarios()[:24], ["blue", "orange"] * 12, strict=True)),
    ids=lambda each: getattr(each, "id", each),
)
def test_added_to_any_scenario_it_replaces_that_sides_deployment(scenario, side):
    rule = {"rule": "aerial-insertion", "name": "Drop", "text": "Drop.", "side": side}
    play = Play(scenario.but(rules=[*scenario.rules, rule])).do(SetUpEverything())
    point = shapely.Point(play.state.facts[f"drop/{side}"])
    assert play.state.troops(side)
    assert all(is_within(model.figure, point, 4) for model in play.state.troops(side))


@pytest.mark.parametrize("others", [[], [{}]])
def test_a_model_with_its_own_way_to_deploy_may_use_it_instead_of_the_drop(others):
    play = aimed((24, 24), blue=army({"traits": ["drop-trooper"]}, *others))
    play.answer("own").answer("blue-1", at=(44, 4)).own_dice(False).set_up()
    assert play["blue-1"].at == (44, 4)
    assert len(play.state.troops("blue")) == 1 + len(others)
