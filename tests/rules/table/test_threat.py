import math

import pytest

from battlemap.rules.table.threat import threat_of
from tests.sandbox import add, block, sandbox


def test_on_open_ground_the_threat_is_a_disc_of_move_radius_and_range():
    match = sandbox(orange=[(34.9, 24), (24, 35.1)])
    gunner = add(match, "blue", (24, 24), range=6)
    threat = threat_of(match.state, gunner, 4)
    assert threat.region.area == pytest.approx(math.pi * (4 + 0.5 + 6) ** 2, rel=0.02)
    assert [enemy.number for enemy in threat.targets] == [1]


def test_an_enemy_behind_a_wall_is_threatened_only_by_a_move_that_gets_round_it():
    match = sandbox(block("wall", 20, 18, 20.25, 30, height=3), orange=[(21, 24)])
    gunner = add(match, "blue", (19, 24))
    assert not threat_of(match.state, gunner, 4).targets
    assert threat_of(match.state, gunner, 8).targets


def test_a_giant_is_threatened_over_a_wall_that_hides_a_trooper():
    match = sandbox(block("wall", 20, 0, 20.25, 48, height=2), orange=[(22, 24)])
    giant = add(match, "orange", (22, 28), height=5)
    gunner = add(match, "blue", (10, 24))
    assert threat_of(match.state, gunner, 4).targets == [giant]


@pytest.mark.parametrize("height", [1.25, 3])
def test_a_model_threatens_across_a_ruin_only_if_it_can_get_wholly_onto_it(height):
    match = sandbox(block("road", 20, 0, 26, 48, sight="ruin"))
    enemy, gunner = add(match, "orange", (30, 24), height=height), add(match, "blue", (16, 24))
    assert not threat_of(match.state, gunner, 4.3).targets
    assert threat_of(match.state, gunner, 4.7).targets == [enemy]
