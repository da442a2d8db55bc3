"""Points are in the order Recon, Strategy, Control."""

import pytest

from battlemap.campaign.entries import Result, Showing
from battlemap.rules.engine.referee import Refusal
from tests.campaign.club import Club


def test_a_recon_mission():
    club = Club()
    club.challenge("recon", "Ann", "Bob")
    club.result("Ann", Ann=(250, 410, True), Bob=(100, 400))
    assert (club.held("Ann"), club.held("Bob")) == ((13, 0, 0), (2, 0, 0))


def test_a_strategic_mission_that_the_challenger_wins():
    club = Club(Ann=(10, 0, 0))
    club.challenge("strategic", "Ann", "Bob")
    club.result("Ann", Ann=(450, 390), Bob=(210, 0))
    assert (club.held("Ann"), club.held("Bob")) == ((4, 10, 0), (2, 2, 0))


def test_a_strategic_mission_that_the_defender_wins():
    club = Club(Ann=(10, 0, 0))
    club.challenge("strategic", "Ann", "Bob")
    club.result("Bob", Ann=(101, 0), Bob=(401, 401, True))
    assert (club.held("Ann"), club.held("Bob")) == ((1, 2, 0), (3 + 2 + 3 + 3, 3 + 2, 0))


def test_among_more_than_two_all_are_defenders_with_twice_the_recon():
    club = Club(Ann=(10, 0, 0), Bob=(10, 0, 0), Cy=(10, 0, 0))
    club.challenge("strategic", "Ann", "Bob", "Cy")
    club.result("Ann", Ann=(450, 0), Bob=(450, 0))
    assert [club.held(name) for name in ("Ann", "Bob", "Cy")] == [(5 + 3, 3 + 2, 0), (5, 3, 0), (0, 0, 0)]


@pytest.mark.parametrize(
    ("control", "winner", "ann", "bob"),
    [
        (0, "Ann", (3, 6 + 5, 1), (2, 20 + 2, 0)),
        (0, "Bob", (3, 6, 0), (2 + 3, 20 + 2 + 2, 0)),
        (0, None, (3, 6, 0), (2, 20 + 2, 0)),
        (2, "Ann", (3, 6 + 5 + 10, 3), (2, 20 + 2, 0)),
        (2, "Bob", (3, 6, 2), (2 + 3, 20 + 2 + 2 + 10, 0)),
    ],
)
def test_only_a_winning_challenger_gains_control_and_home_base_pays_ten_more(control, winner, ann, bob):
    club = Club(Ann=(0, 25, control), Bob=(0, 20, 0))
    club.challenge("control", "Ann", "Bob")
    club.result(winner, Ann=(600, 0), Bob=(300, 0))
    assert (club.held("Ann"), club.held("Bob")) == (ann, bob)


@pytest.mark.parametrize(("roll", "recon"), [(7, 2), (9, 0)])
def test_a_commodore_is_worth_two_recon_in_a_meeting_engagement_alone(roll, recon):
    club = Club()
    club.challenge("recon", "Ann", "Bob", roll=roll)
    club.result(None, Bob=(0, 0, False, True))
    assert club.held("Bob") == (recon, 0, 0)


def test_a_score_below_nothing_costs_nothing():
    club = Club()
    club.challenge("recon", "Ann", "Bob", "Cy")
    club.result("Bob", Ann=(-120, 50))
    assert club.held("Ann") == (1, 0, 0)


@pytest.mark.parametrize(
    ("winner", "names", "reason"),
    [
        ("Ann", "Ann", "needs a score for Bob"),
        ("Ann", "Ann Bob Cy", "Cy is not in battle 1"),
        ("Cy", "Ann Bob", "Cy is not in battle 1"),
        ("Ann", "Ann ann Bob", "named twice"),
    ],
)
def test_a_result_must_be_of_the_battles_own_players(winner, names, reason):
    club = Club()
    club.challenge("recon", "Ann", "Bob")
    with pytest.raises(Refusal, match=reason):
        club.enter(Result(battle=1, winner=winner, scores=dict.fromkeys(names.split(), Showing())))


def test_a_battle_pays_once():
    club = Club()
    club.challenge("recon", "Ann", "Bob")
    club.result("Ann")
    with pytest.raises(Refusal, match="not waiting"):
        club.result("Ann")


@pytest.mark.parametrize(
    ("cy", "records"),
    [(400, ["0–1–0", "0–0–1", "0–1–0", "0–0–1"]), (399, ["0–1–0"] * 4)],
)
def test_only_those_level_at_the_top_draw_unless_it_is_agreed_in_spite_of_the_points(cy, records):
    club = Club()
    club.challenge("recon", "Ann", "Bob", "Cy", "Di")
    club.result(None, Ann=(400,), Bob=(120,), Cy=(cy,), Di=(30,))
    assert [player.record for player in club.xcam.players.values()] == records
    assert [club.held(name)[0] for name in club.battle.players] == [4, 2, 4, 1]
