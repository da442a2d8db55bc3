from collections import Counter

import pytest

from battlemap.campaign.entries import Claim, ForceBids, Join, OnScreen, StartOver, TerrainBids
from battlemap.campaign.xcam.challenges import challenge
from battlemap.files.formats.campaigns import new_campaign
from battlemap.rules.engine.referee import Refusal
from tests.campaign.club import Club

RICH = {"Ann": (30, 40, 0), "Bob": (30, 40, 0), "Cy": (30, 40, 0)}


def scenarios(mission, names, rolls):
    xcam = Club(**RICH).xcam
    return [challenge(xcam, mission, names, roll=roll).scenario for roll in rolls]


def orders(club):
    sections = club.xcam.orders(club.battle.number)
    return " ".join(text for section in sections for text in (*section.paragraphs, *section.bullets))


def test_the_recon_table():
    assert scenarios("recon", ["Ann", "Bob"], range(2, 13)) == (
        ["reconnaissance"] * 5 + ["meeting-engagement"] * 2 + ["ambush"] * 2 + ["escape-to-base"] * 2
    )


def test_the_strategic_table():
    assert scenarios("strategic", ["Ann", "Bob"], range(2, 13)) == (
        ["convoy-duty"] * 2
        + ["epic-conflict"] * 3
        + ["assassination"] * 2
        + ["running-the-gauntlet"] * 2
        + ["land-grab"] * 2
    )


def test_more_than_two_play_their_own_scenarios():
    three = ["Ann", "Bob", "Cy"]
    assert scenarios("strategic", three, range(1, 7)) == ["land-grab"] * 3 + ["fields-of-blood"] * 3
    assert Club().challenge("recon", *three).scenario.name == "Vigorous Diplomacy"
    assert Club().challenge("recon", *three, "Di").options == {"players": "4", "points": "400"}


@pytest.mark.parametrize(
    ("control", "name"), [*enumerate(["Battlefield Supremacy", "Stronghold Attack", "Home Base Assault"])]
)
def test_the_challengers_control_points_pick_the_control_mission(control, name):
    battle = Club(Ann=(0, 25, control), Bob=(0, 0, 2)).challenge("control", "Ann", "Bob")
    assert (battle.scenario.name, battle.level) == (name, 1200)


def test_the_challenger_pays_and_with_more_than_two_everyone_does():
    club = Club(**RICH)
    club.challenge("recon", "Ann", "Bob")
    club.challenge("strategic", "Ann", "Bob")
    club.challenge("control", "Bob", "Ann")
    assert (club.held("Ann"), club.held("Bob")) == ((20, 40, 0), (30, 15, 0))
    club.challenge("strategic", "Ann", "Bob", "Cy")
    assert [club.held(name)[0] for name in RICH] == [10, 20, 20]


@pytest.mark.parametrize(
    ("held", "mission", "names", "reason"),
    [
        ({"Ann": (9, 0, 0)}, "strategic", "Ann Bob", "costs 10 Recon, and Ann has 9"),
        ({"Ann": (10, 0, 0), "Bob": (10, 0, 0)}, "strategic", "Ann Bob Cy", "Cy has 0"),
        ({"Ann": (0, 24, 0), "Bob": (0, 20, 0)}, "control", "Ann Bob", "costs 25 Strategy, and Ann has 24"),
        ({"Ann": (0, 25, 0), "Bob": (99, 19, 0)}, "control", "Ann Bob", "needs 20 Strategy or a Control"),
        ({"Ann": (0, 25, 3), "Bob": (0, 20, 0)}, "control", "Ann Bob", "already has 3"),
        (RICH, "control", "Ann Bob Cy", "for two players"),
        (RICH, "grudge", "Ann Bob", "within a week"),
        ({}, "recon", "Ann", "two to four"),
        ({}, "recon", "Ann ann", "Ann cannot be on two sides"),
        ({}, "recon", "Ann Eve", "“Eve” has not joined"),
    ],
)
def test_a_challenge_is_refused_with_its_reason(held, mission, names, reason):
    with pytest.raises(Refusal, match=reason):
        Club(**held).challenge(mission, *names.split())


@pytest.mark.parametrize("defender", [(0, 20, 0), (0, 0, 1)])
def test_twenty_strategy_or_one_control_point_makes_a_worthy_defender(defender):
    assert Club(Ann=(0, 25, 0), Bob=defender).challenge("control", "Ann", "Bob").players == ("Ann", "Bob")


def test_nobody_plays_for_the_same_control_point_twice_at_once():
    club = Club(Ann=(0, 50, 0), Bob=(0, 20, 0))
    club.challenge("control", "Ann", "Bob")
    with pytest.raises(Refusal, match="must first finish battle 1"):
        club.challenge("control", "Ann", "Bob")


@pytest.mark.parametrize(("names", "roll"), [("Ann Bob", 1), ("Ann Bob", 13), ("Ann Bob Cy", 7)])
def test_a_roll_that_the_dice_cannot_make_is_refused(names, roll):
    with pytest.raises(Refusal, match="comes to between"):
        Club(**RICH).challenge("strategic", *names.split(), roll=roll)


def test_only_in_a_recon_mission_may_the_challenger_defend():
    assert Club().challenge("recon", "Ann", "Bob", attacker="bob").sides == {"blue": "Bob", "orange": "Ann"}
    with pytest.raises(Refusal, match="The challenger attacks"):
        Club(**RICH).challenge("strategic", "Ann", "Bob", attacker="Bob")


@pytest.mark.slow
def test_the_campaigns_dice_are_fair():
    entries = Club(**RICH).xcam.record.entries
    campaigns = [new_campaign("x-cam", "Dice", seed).after(*entries) for seed in range(360)]
    strategic = [challenge(xcam, "strategic", ["Ann", "Bob"]) for xcam in campaigns]
    attackers = Counter(
        challenge(c, "recon", ["Ann", "Bob"], rolls_for_attacker=True).attacker for c in campaigns
    )
    assert sum(entry.roll == 7 for entry in strategic) == pytest.approx(60, abs=20)
    assert sum(entry.commodores for entry in strategic) == pytest.approx(180, abs=30)
    assert attackers["Bob"] == pytest.approx(180, abs=30)


def test_undoing_a_challenge_does_not_roll_it_again():
    club = Club()
    first = club.challenge("recon", "Ann", "Bob").challenge
    club.xcam = club.xcam.without(4)
    assert club.challenge("recon", "Ann", "Bob").challenge == first


def test_starting_over_costs_every_point_and_waits_for_a_battle():
    club = Club(Ann=(12, 30, 2))
    club.challenge("recon", "Ann", "Bob")
    with pytest.raises(Refusal, match="must first finish battle 1"):
        club.enter(StartOver(player="Ann", power="Prussia"))
    club.result("Ann")
    club.enter(StartOver(player="ANN", power="Prussia"))
    assert (club.held("Ann"), club.xcam.player("Ann").power) == ((0, 0, 0), "Prussia")


def test_nobody_joins_twice():
    with pytest.raises(Refusal, match="already joined"):
        Club().enter(Join(player="ann", power="Prussia"))


@pytest.mark.parametrize(
    ("ann", "bob", "level"), [(3, -2, 450), (4, 3, 600), (-5, 0, 200), (2, -2, 400), (9, -6, 550)]
)
def test_force_bids_are_added_capped_and_all_spent(ann, bob, level):
    club = Club(**RICH)
    club.challenge("recon", "Ann", "Bob")
    club.enter(ForceBids(battle=1, bids={"Ann": ann, "Bob": bob}))
    assert club.battle.level == level
    assert (club.held("Ann")[1], club.held("Bob")[1]) == (40 - abs(ann), 40 - abs(bob))


def test_the_cost_and_both_bids_must_all_be_paid_for():
    club = Club(Ann=(0, 30, 0), Bob=(0, 20, 0))
    club.challenge("control", "Ann", "Bob")
    with pytest.raises(Refusal, match="only 5 Strategy"):
        club.enter(ForceBids(battle=1, bids={"Ann": -6}))
    club.enter(ForceBids(battle=1, bids={"Ann": -3}))
    with pytest.raises(Refusal, match="only 2 Strategy"):
        club.enter(TerrainBids(battle=1, bids={"Ann": 3}))


@pytest.mark.parametrize(
    ("margin", "earned"),
    [(0, None), (4, None), (5, (1, 0)), (9, (1, 0)), (10, (2, 1)), (14, (2, 1)), (15, (3, 2)), (30, (3, 2))],
)
def test_the_terrain_chart(margin, earned):
    club = Club(**RICH)
    club.challenge("recon", "Ann", "Bob", roll=7)
    club.enter(TerrainBids(battle=1, bids={"Ann": 2, "Bob": 2 + margin}))
    won = club.battle.advantage
    assert (won and (won.player, won.to_place, won.to_remove)) == (earned and ("Bob", *earned))
    assert (club.held("Ann")[1], club.held("Bob")[1]) == (38, 38 - margin)


def test_among_three_the_margin_is_over_the_runner_up():
    club = Club(**RICH)
    club.challenge("recon", "Ann", "Bob", "Cy")
    club.enter(TerrainBids(battle=1, bids={"Ann": 16, "Cy": 6}), Claim(battle=1, use="remove"))
    assert "Ann may remove 1 piece once" in orders(club)


@pytest.mark.parametrize(
    ("roll", "before", "entry"),
    [
        (11, [], TerrainBids(battle=1)),
        (7, [TerrainBids(battle=1)], ForceBids(battle=1)),
        (7, [ForceBids(battle=1)], ForceBids(battle=1)),
        (7, [OnScreen(battle=1, save="a.battlemap")], ForceBids(battle=1)),
    ],
    ids=["no random terrain", "out of order", "twice", "the game has begun"],
)
def test_bids_are_taken_only_in_their_turn(roll, before, entry):
    club = Club(**RICH)
    club.challenge("recon", "Ann", "Bob", roll=roll)
    club.enter(*before)
    with pytest.raises(Refusal, match="takes no"):
        club.enter(entry)


def test_orders_give_the_shares_the_limits_the_flyers_and_the_hands():
    club = Club(Ann=(0, 4, 2))
    club.challenge("recon", "Ann", "Bob", roll=9)
    club.enter(ForceBids(battle=1, bids={"Ann": 4}))
    for words in (
        "Ann: blue, attacker, 450 points",
        "Bob: orange, defender, 600 points",
        "up to 1 large model",
        "2 tokens for each squadron, to a limit of 10",
        "Ann holds at most 7 cards, and always at least 3",
        "Bob holds at most 5 cards",
        "more than 5 at a time",
    ):
        assert words in orders(club)


def test_orders_say_how_the_roll_for_commodores_came_out():
    club = Club(**RICH)
    club.challenge("strategic", "Ann", "Bob", commodores=True)
    assert "Each force has a Commodore" in orders(club)
    club.challenge("strategic", "Ann", "Bob", commodores=False)
    assert "no Commodores" in orders(club)


def test_the_orders_say_what_a_side_has_beside_its_points():
    club = Club(Ann=(10, 0, 0))
    club.challenge("strategic", "Ann", "Bob", roll=3)
    assert "Bob’s force: it also has the transports." in orders(club)
