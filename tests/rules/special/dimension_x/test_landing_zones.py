import pytest

from tests.rules.rulesets.hexes.maps import HQ, OPS, SKITTERER, SQUAD, HexPlay, path, quiet


def requested(places):
    return (
        quiet(path(), {HQ: "H6", **places}).own_dice().act(HQ, "request-reinforcements").roll(6).answer(OPS)
    )


def test_the_garrison_starts_out_of_ammo_in_hexes_of_its_own():
    play = HexPlay(path())
    garrison = play.state.troops("blue")
    assert sorted(unit.name for unit in garrison) == [
        "HQ",
        "Heavy Weapons",
        "Logistics",
        "Marine Squad",
        "Scout",
    ]
    assert not any(play.standing(unit.id).has_ammo for unit in garrison)
    assert len({model.at for model in play.state.models}) == 10


@pytest.mark.parametrize(("rolled", "zone"), [(1, "C9"), (2, "M8"), (3, "L3")])
def test_one_to_three_is_the_zone(rolled, zone):
    play = requested({}).roll(rolled)
    assert (play.where(OPS), play.standing(OPS).has_ammo, play.state.clock.has_finished(OPS)) == (
        zone,
        True,
        True,
    )


@pytest.mark.parametrize("rolled", [4, 5, 6])
def test_on_more_the_player_picks_a_free_zone(rolled):
    play = requested({SKITTERER: "M8"}).roll(rolled)
    assert [choice.label for choice in play.question.choices] == [
        "Landing zone 1 (C9)",
        "Landing zone 3 (L3)",
    ]
    assert play.answer("landing-zone-l3").where(OPS) == "L3"


@pytest.mark.parametrize("occupant", [SQUAD, SKITTERER])
def test_a_landing_on_any_unit_is_cancelled(occupant):
    play = requested({occupant: "M8"}).roll(2)
    assert (play.where(OPS), play.question.kind) == ("reserve", "activate")
