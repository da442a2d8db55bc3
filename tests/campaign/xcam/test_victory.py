import pytest

from battlemap.campaign.entries import Adjust, Close, ForceBids, Result, Showing
from battlemap.campaign.xcam.players import ranked
from battlemap.rules.engine.referee import Refusal
from tests.campaign.club import Club


def take_third_point(club, name):
    club.challenge("control", name, "Di")
    club.result(name)


@pytest.fixture
def club():
    """Ann has just won her third point, and Bob and Cy are each a battle behind."""
    club = Club(Ann=(0, 25, 2), Bob=(0, 25, 2), Cy=(0, 25, 2), Di=(0, 0, 1))
    take_third_point(club, "Ann")
    return club


def test_the_first_to_three_has_won_once_a_week_has_passed(club):
    club.wait(7)
    assert club.winner is None
    assert club.xcam.race.headline(club.day).endswith("by 13 March 2025.")
    club.wait(1)
    assert club.winner == "Ann"
    with pytest.raises(Refusal, match="over: Ann has won"):
        take_third_point(club, "Bob")


def test_the_club_may_end_it_sooner_but_not_before_anyone_has_three(club):
    club.enter(Close())
    assert club.winner == "Ann"
    with pytest.raises(Refusal, match="Nobody has 3"):
        Club().enter(Close())


def test_a_second_within_the_week_forces_a_grudge_match_which_may_be_fought_later(club):
    club.wait(7)
    take_third_point(club, "Bob")
    club.wait(30)
    assert club.winner is None
    with pytest.raises(Refusal, match="but for its Grudge Match"):
        take_third_point(club, "Cy")
    before = club.held("Ann"), club.held("Bob")
    battle = club.challenge("grudge", "Ann", "Bob")
    assert (battle.scenario.name, battle.level) == ("Battlefield Supremacy", 1600)
    with pytest.raises(Refusal, match="takes no force bids"):
        club.enter(ForceBids(battle=battle.number))
    club.result(None, Ann=(500, 500))
    assert club.winner is None
    club.challenge("grudge", "Ann", "Bob")
    club.result("Bob", Bob=(900, 700, True))
    assert (club.winner, ranked(club.xcam.players.values())[0][1].name) == ("Bob", "Bob")
    assert (club.held("Ann"), club.held("Bob")) == before


def test_three_who_tie_fight_a_knock_out(club):
    take_third_point(club, "Bob")
    take_third_point(club, "Cy")
    club.wait(8)
    club.challenge("grudge", "Ann", "Bob")
    with pytest.raises(Refusal, match="Bob must first finish"):
        club.challenge("grudge", "Cy", "Bob")
    club.result("Ann")
    with pytest.raises(Refusal, match="within a week"):
        club.challenge("grudge", "Cy", "Bob")
    club.challenge("grudge", "Cy", "Ann")
    club.result("Cy")
    assert club.winner == "Cy"


def test_the_week_is_counted_from_the_battles_and_not_from_when_they_were_typed_in(club):
    club.wait(-8)
    take_third_point(club, "Bob")
    club.wait(8)
    assert club.winner == "Bob"


def test_any_entry_can_be_struck_out_unless_a_later_one_rests_on_it():
    club = Club()
    club.challenge("recon", "Ann", "Bob")
    club.result("Ann", Ann=(250, 410, True))
    club.enter(Adjust(player="Cy", recon=4))
    club.challenge("strategic", "Ann", "Bob")
    assert club.xcam.without(6).player("Cy").points.recon == 0
    with pytest.raises(Refusal, match=r"depends on it: “Battle 2: Ann challenges Bob.*Ann has 0"):
        club.xcam.without(5)


def test_striking_out_a_challenge_takes_its_bids_and_result_and_gives_the_points_back():
    club = Club(Ann=(10, 5, 0))
    club.challenge("strategic", "Ann", "Bob")
    club.enter(ForceBids(battle=1, bids={"Ann": 5}))
    club.result("Bob", Bob=(400, 0))
    club.xcam = club.xcam.without(5)
    assert (club.held("Ann"), club.held("Bob"), club.xcam.battles) == ((10, 5, 0), (0, 0, 0), {})


def test_an_old_result_can_be_corrected():
    club = Club()
    club.challenge("recon", "Ann", "Bob")
    club.result("Ann", Ann=(250, 0))
    club.challenge("recon", "Cy", "Bob")
    club.xcam = club.xcam.corrected(
        5, Result(battle=1, winner="Bob", scores={"Ann": Showing(), "Bob": Showing(vp=250)})
    )
    assert (club.held("Ann"), club.held("Bob"), club.xcam.waiting) == ((0, 0, 0), (8, 0, 0), [2])
