import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.model.position import Position
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.positions.to_state import state_of
from battlemap.rules.scoring.score import score
from battlemap.rules.setup.force_limits import force_faults
from battlemap.rules.special.infinity.classified import CARDS
from battlemap.rules.special.infinity.specialists import Specialists
from tests.rules.games import Play
from tests.rules.props import kill, said
from tests.rules.special.infinity.room import BRAWL, TROOPERS, brawl, opened, points_for, trooper

INSIDE, ALSO_INSIDE = (22, 22), (26, 26)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("blue", "points"),
    [
        (trooper(INSIDE, "baggage", cost=8), (1, 0)),
        (trooper(INSIDE, cost=8), (0, 1)),
        (trooper(INSIDE), (0, 0)),
        (trooper((24, 20.02), cost=30), (1, 0)),
        (trooper((24, 20), cost=30), (0, 1)),
        (trooper(INSIDE, "peripheral", cost=30), (1, 0)),
        (trooper(INSIDE, "holoecho", cost=30), (0, 1)),
        (trooper(INSIDE, "deployable", cost=30), (0, 1)),
        (trooper(INSIDE, cost=30, marks=["unconscious"]), (0, 1)),
        (trooper(INSIDE, "shasvastii", cost=30, marks=["embryo"]), (1, 0)),
        (trooper(INSIDE, "shasvastii", "baggage", cost=8, marks=["embryo"]), (0, 1)),
    ],
)
def test_who_dominates_the_room_against_a_trooper_of_25_points(blue, points):
    assert points_for(brawl({"blue-1": blue, "orange-1": ALSO_INSIDE}).next_turn(), "dominates") == points


def test_the_game_lasts_three_rounds_and_the_room_scores_in_each():
    play = brawl({"blue-1": INSIDE}).next_turn(3)
    assert (play.state.clock.stage, play.totals) == ("over", {"blue": 3, "orange": 0})


def test_kills_count_by_points_with_baggage_and_only_inside():
    play = brawl(
        {"blue-1": trooper(INSIDE, "baggage", cost=8), "orange-1": ALSO_INSIDE, "orange-2": (24, 19.9)}
    )
    assert points_for(kill(play, "orange-1", "orange-2"), "killed") == (2, 0)
    assert points_for(kill(play, "blue-1"), "killed") == (0, 2)


@pytest.mark.parametrize(("is_same_order", "points"), [(True, (0, 2)), (False, (0, 0))])
def test_a_trooper_that_passed_through_the_room_counts_only_in_that_order(is_same_order, points):
    play = opened({"blue-1": trooper((24, 19), move=12)}).do(Move("blue-1", (24, 29.5)))
    if not is_same_order:
        play.do(Act("blue-1", "follow-on"))
    assert points_for(kill(play, "blue-1"), "killed") == points


def test_a_shasvastii_leaves_an_embryo_which_a_second_wound_kills():
    play = opened({"blue-1": INSIDE, "orange-1": trooper(ALSO_INSIDE, "shasvastii")}, quick=True).own_dice()
    play.do(Attack("blue-1", "orange-1")).roll(10, 10)
    assert (play["orange-1"].marks, points_for(play, "killed")) == (("embryo",), (0, 0))
    play.do(Act("blue-1", "follow-on")).do(Attack("blue-1", "orange-1")).roll(10, 10)
    assert points_for(play, "killed") == (2, 0)


def test_a_trooper_caught_by_its_own_sides_blast_counts_for_nobody():
    grenade = {"name": "Grenade", "range": 8, "blast": 3}
    places = {"blue-1": trooper(INSIDE, weapons=[grenade]), "orange-1": ALSO_INSIDE, "blue-2": (26, 24.8)}
    play = opened(places, quick=True).stage({"orange-1": {"wounds": 2}}).own_dice()
    play.do(Attack("blue-1", "orange-1")).roll(10)
    while play.question.kind == "dice":
        play.roll(10 if play.question.what.startswith("Wound roll") else 1)
    assert (play["blue-2"].state, points_for(play, "killed")) == ("killed", (0, 0))


@pytest.mark.parametrize(("dead", "last"), [(2, 3), (3, 2)])
def test_a_side_with_a_quarter_left_plays_one_more_round_by_the_quick_rules(dead, last):
    play = kill(brawl(quick=True), *(f"orange-{n + 1}" for n in range(dead))).until_activation()
    while play.state.clock.stage == "play":
        play.next_turn()
    assert play.state.clock.turn == last
    assert ("retreat" in play.state.facts["ended"]) == (dead == 3)


def test_by_own_rules_a_second_player_brought_to_retreat_ends_the_game_in_that_round():
    first, second = brawl().state.clock.initiative
    play = kill(brawl(first=first), f"{second}-1", f"{second}-2").do(Act(f"{second}-3", "flip-null"))
    assert play.next_turn().state.clock.stage == "over"


def test_by_own_rules_a_first_player_in_retreat_leaves_the_second_no_turn():
    first, second = brawl().state.clock.initiative
    play = brawl(first=first).do(Move(f"{first}-4", (8, 4) if first == "blue" else (40, 44)))
    play = kill(play, f"{first}-1", f"{first}-2", f"{first}-3").next_turn()
    at = (2, 4) if second == "blue" else (46, 44)
    assert "Retreat" in play.match.check(Move(f"{second}-1", at)).reason
    assert (play.state.clock.turn, play.next_turn().state.clock.stage) == (2, "over")


def test_players_name_their_classified_objectives_and_tick_them_off():
    play = Play(BRAWL, TROOPERS, TROOPERS).do(DoItForMe())
    assert not play.match.check(Answer(" "))
    for name in ("Sabotage", "unnamed", "Data scan", "Rescue"):
        play.answer(name)
    play.set_up().do(Act("blue-1", "tick-off", "card-0"))
    assert play.totals == {"blue": 1, "orange": 0}
    assert said(play, "Blue achieves “Sabotage”")
    play.next_turn(2).end_turn().answer("no").answer("yes").answer("yes")
    assert play.totals == {"blue": 1, "orange": 2}


@pytest.mark.parametrize(
    ("card", "change"),
    [
        ("headhunter", {"orange-1": {"state": "killed"}}),
        ("brain-drain", {"orange-2": {"state": "killed", "traits": ["doctor"]}}),
        ("attrition", {"orange-3": {"state": "killed"}}),
        ("breakthrough", {"blue-1": (10, 36.1)}),
        ("inside-job", {"blue-1": trooper(INSIDE, "hacker")}),
    ],
)
def test_the_referee_judges_each_house_card(card, change):
    class Deal:
        def carry_out(self, game):
            game.remember(CARDS.of("blue"), [(card, card, False)])

    play = brawl().do(Deal())
    assert points_for(play, "Classified") == (0, 0)
    assert points_for(play.stage(change), "Classified") == (1, 0)


def test_a_typed_in_position_is_scored_on_every_line():
    position = {
        "scenario": "the-brawl",
        "banked": {"blue": 2, "orange": 1},
        "markers": [{"kind": "console", "side": "blue", "state": "connected", "count": 2}],
        "facts": {"centre_connected_first": "orange", "classified": {"blue": 1, "orange": 2}},
        "models": [
            {"side": "blue", "cost": 8, "traits": ["baggage"], "state": "killed-inside"},
            {"side": "orange", "cost": 25, "state": "killed", "at": [22, 22]},
            {"side": "orange", "cost": 90, "state": "killed"},
        ],
    }
    totals = score(state_of(Position.model_validate(position), BRAWL)).totals
    assert totals == {"blue": 2 + 2 + 1, "orange": 1 + 1 + 2 + 2}


@pytest.mark.parametrize("points", [150, 200, 250, 300, 400])
def test_the_sample_forces_fit_every_size_of_game_and_bring_specialists(points):
    options = {"points": str(points)}
    for side, force in forces_for(BRAWL, ("blue", "orange"), options=options).items():
        assert not force_faults(BRAWL, options, side, force)
        assert force.points >= 0.9 * points
        assert sum(bool(Specialists().skills(model)) for model in force.profiles()) >= 2


def test_a_dodge_is_part_of_the_order_that_it_answers():
    play = opened({"blue-1": (24, 20.1)}).do(Move("blue-1", (24, 17)))
    play.do(Move("orange-1", (46, 44)), overrule=True).do(Move("orange-2", (44, 44)), overrule=True)
    assert points_for(kill(play, "blue-1"), "killed") == (0, 2)
    assert play.answer("done").question.who == "blue"


def test_a_side_that_dodges_is_still_tested_for_retreat_as_its_own_turn_begins():
    first, second = brawl().state.clock.initiative
    play = brawl({f"{second}-1": (10, 24)}, first=first).do(Move(f"{second}-1", (10, 25)), overrule=True)
    kill(play, f"{second}-2", f"{second}-3", f"{second}-4").give_turn_to(second)
    play.do(Move(f"{second}-1", (10, 27)))
    assert play.next_turn().state.clock.stage == "over"


def test_nobody_acts_after_the_turn_of_a_second_player_in_retreat():
    first, second = brawl().state.clock.initiative
    play = brawl({f"{first}-1": (38, 24), f"{second}-1": (10, 24)}, first=first)
    play.do(Move(f"{first}-1", (38, 23)))
    kill(play, f"{second}-2", f"{second}-3", f"{second}-4").give_turn_to(second)
    play.do(Move(f"{second}-1", (10, 27))).answer("done")
    assert "Retreat" in play.match.check(Move(f"{first}-1", (38, 25))).reason


def test_a_false_holoecho_does_not_keep_a_side_from_retreat():
    play = brawl({"orange-1": {"traits": ["holoecho"]}, "orange-2": {"cost": 10}}, quick=True)
    assert kill(play, "orange-3", "orange-4").next_turn(2).state.clock.stage == "over"
