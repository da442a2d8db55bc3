from random import Random

import pytest

from battlemap.model.forces.ships import band_of
from battlemap.rules.rulesets.fleet.odds import capture_chance, damage_odds, reaching


@pytest.mark.parametrize(
    ("dice", "hits", "chance"),
    [(1, 1, 1 / 2), (1, 2, 1 / 6), (1, 3, 1 / 12), (1, 4, 1 / 36), (2, 2, 5 / 12), (0, 1, 0)],
)
def test_a_six_is_two_hits_and_another_die(dice, hits, chance):
    assert reaching(dice, hits) == pytest.approx(chance)


def test_the_odds_of_a_large_pool_agree_with_rolling_it():
    luck = Random(1)

    def hits(dice):
        faces = [luck.randint(1, 6) for _ in range(dice)]
        return sum(face >= 4 for face in faces) + sum(1 + hits(1) for face in faces if face == 6)

    assert sum(hits(9) >= 8 for _ in range(8000)) / 8000 == pytest.approx(reaching(9, 8), abs=0.015)


def test_two_volleys_add_their_damage_up_to_the_hull_points_left():
    # Each die takes none a half of the time, one a third and two a sixth.
    assert damage_odds((1, 1), 1, 2, 2) == pytest.approx((1 / 4, 1 / 3, 5 / 12))


@pytest.mark.parametrize(
    ("boarders", "defenders", "aa", "chance"),
    [(1, 0, 0, 1), (1, 0, 1, 2 / 3), (1, 1, 0, 1 / 4), (1, 1, 1, 1 / 6), (2, 1, 0, 3 / 4), (2, 3, 0, 0)],
)
def test_a_prize_needs_every_defender_dead_and_a_boarder_alive(boarders, defenders, aa, chance):
    assert capture_chance(boarders, defenders, aa) == pytest.approx(chance)


def test_a_range_band_includes_its_far_limit():
    assert [band_of(inches) for inches in (0, 8, 8.01, 32, 32.01)] == [1, 1, 2, 4, 5]
