"""The missions that are won with assault points. An assault's answers are the losses of each side."""

import pytest

from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act
from battlemap.rules.rulesets.fleet.boarding import marines_of
from battlemap.rules.scoring.tally import items_of
from battlemap.rules.special.dystopian_wars.landings import ASHORE
from tests.rules.setting_up import until
from tests.rules.special.dystopian_wars.fleets import Mission, fleet, ship


class Ashore(dict):
    """Puts those assault points on Land Grab's island."""

    def carry_out(self, game):
        game.remember(ASHORE.of("forward-base"), dict(self))


def achieved(game, side):
    goals = (goal for goal in items_of(game.state, "goal", side) if goal.side == side)
    return [number for number, goal in enumerate(goals, 1) if goal.states]


@pytest.fixture
def epic():
    """Blue's objectives are at (36, 1), (18, 17) and (54, 17), and orange's mirror them."""
    far = {f"{side}_{n}": (2, y + 2 * n) for side, y in (("blue", 0), ("orange", 40)) for n in (1, 2, 3)}
    return Mission("epic-conflict").set_up().put(**far)


def test_a_sides_first_objective_must_touch_its_edge():
    game = until(Mission("epic-conflict"), "places")
    assert game.match.check(Answer("objective-2", at=(20, 9))).reason == "The first must touch the south edge"
    until(game.answer("objective-2", at=(20, 1)), "Blue places")
    assert game.match.check(Answer("objective-1", at=(50, 9)))


def test_each_of_the_five_goals_is_worth_100_while_it_holds(epic):
    assert (achieved(epic, "blue"), achieved(epic, "orange")) == ([5], [5])
    assert achieved(epic.put(blue_1=(36, 42), blue_2=(18, 28)), "blue") == [1, 2, 5]
    assert epic.totals == {"blue": 300, "orange": 0}
    assert achieved(epic.put(orange_2=(40, 47)), "blue") == [5]
    epic.put(blue_1=(36, 5), blue_2=(18, 13), blue_3=(54, 13), orange_1="prize", orange_2=(2, 24.4))
    assert achieved(epic, "blue") == [3, 4]


def test_an_assault_point_holds_an_objective_when_the_ships_have_gone(epic):
    epic.put(blue_1=(36, 43)).attack("blue-1", "objective-4", "board", 1).put(
        blue_1=(2, 2), orange_1=(36, 43)
    )
    assert achieved(epic, "blue") == [2, 5]


def test_landing_on_a_sides_own_objective_is_on_offer(epic):
    epic.put(blue_1=(18, 13)).do(Act("blue-1", "land"), overrule=True).say(2)
    assert epic.badges("objective-2") == ["blue 2 AP"]


def test_two_goals_end_the_game_from_turn_3_and_goals_count_before_points(epic):
    epic.put(orange_1={"at": (36, 5), "facing": 0, "damage": 2}, orange_2="prize", orange_3="prize")
    epic.put(orange_1={"cost": 300})
    assert not epic.ends() and not epic.ends()
    assert epic.put(orange_1=(36, 5)).ends()
    assert (epic.winner, epic.totals) == ("orange", {"blue": 270, "orange": 200})


@pytest.mark.slow
@pytest.mark.parametrize(("rolls", "last"), [((5,), 4), ((4, 3), 5), ((4, 2), 6)])
def test_epic_conflict_ends_on_5_after_turn_4_on_3_after_turn_5_or_after_turn_6(epic, rolls, last):
    epic.next_turn(3)
    for roll in rolls:
        epic.own_dice().end_turn().roll(roll).own_dice(False).until_activation()
    assert epic.state.clock.turn == last
    assert epic.state.clock.stage == "over" or epic.ends()


@pytest.mark.slow
@pytest.mark.parametrize(("players", "platforms"), [("2", 5), ("3", 7), ("4", 9)])
def test_each_player_adds_two_platforms_to_the_one_in_the_centre(players, platforms):
    game = until(Mission("fields-of-blood", {"players": players}), "places")
    assert [marker.at for marker in game.state.markers("platform")] == [(36, 24)]
    assert "12″ apart" in game.match.check(Answer("platform-2", at=(36, 11))).reason
    assert len(game.set_up().state.markers("platform")) == platforms


def test_a_cleared_platform_stays_held_unguarded_until_another_walks_in():
    game = Mission("fields-of-blood").set_up().put(blue_1=(32, 24), orange_1=(40, 24))
    assert game.attack("blue-1", "platform-1", "board", 1, 1, 1).totals["blue"] == 100
    assert marines_of(game.state, game["blue-1"]) == 2
    game.do(Act("blue-1", "fetch-marines"))
    assert (marines_of(game.state, game["blue-1"]), game.badges("platform-1")) == (3, ["unguarded"])
    assert game.totals["blue"] == 100
    assert game.attack("orange-1", "platform-1", "board", 0).totals == {"blue": 0, "orange": 100}


def test_a_platform_is_not_taken_while_its_crew_lives():
    game = (
        Mission("fields-of-blood")
        .set_up()
        .put(blue_1=(32, 24))
        .attack("blue-1", "platform-1", "board", 2, 0, 2)
    )
    assert (game.totals["blue"], game.badges("platform-1")) == (0, ["crew 1 AP, blue 2 AP"])
    assert game.end_turn().say("garrison", 0, 1).totals["blue"] == 100


@pytest.mark.slow
@pytest.mark.parametrize(("players", "needed"), [("2", 3), ("3", 4), ("4", 5)])
def test_enough_platforms_end_the_game(players, needed):
    game = Mission("fields-of-blood", {"players": players}).set_up()
    assert not game.put(**{f"platform_{n}": {"side": "blue"} for n in range(1, needed)}).ends()
    assert game.put(**{f"platform_{needed}": {"side": "blue"}}).ends()


def test_a_tie_on_platforms_goes_to_the_tying_player_with_most_points():
    game = Mission("fields-of-blood", {"players": "3"}).set_up()
    game.put(platform_1={"side": "blue"}, platform_2={"side": "orange"}, green_1=(30, 5), blue_1=(34, 5))
    assert game.winner is None
    game.attack("green-1", "blue-1", "board", 0, 4).put(orange_1=(10, 30), blue_2=(10, 34))
    assert game.attack("orange-1", "blue-2", "fire", 2).totals == {"blue": 100, "orange": 130, "green": 200}
    assert game.winner == "orange"


@pytest.mark.parametrize(("points", "ap"), [("600", 6), ("800", 6), ("850", 7)])
def test_the_garrison_grows_with_the_game(points, ap):
    assert Mission("land-grab", {"points": points}).badges("forward-base") == [f"garrison {ap} AP"]


def landed(**options):
    game = Mission("land-grab", options).set_up().own_dice().put(blue_1=(27, 24), orange_1=(45, 24))
    return game.attack("blue-1", "forward-base", "board", 1, 1, 3, 5)


def test_on_a_6_the_garrison_shares_its_attack_among_the_largest_parties():
    game = landed().attack("orange-1", "forward-base", "board", "garrison", 1, 0, 3, 6)
    assert game.question.what.startswith("How many of the 3 AP boarding")
    assert game.say(1, 2).question.what.startswith("How many of the 2 AP boarding")
    assert game.say(0, 1).badges("forward-base") == ["garrison 4 AP, blue 1 AP, orange 2 AP"]


def test_the_most_assault_points_ashore_win_once_the_garrison_has_fallen():
    game = landed().end_turn().say("hold", 1).own_dice(False).until_activation()
    assert game.state.clock.turn == 2
    assert game.end_turn().say("garrison", 1, 5).state.clock.stage == "over"
    assert game.winner == "blue"


@pytest.mark.parametrize(("rival", "foe"), [(2, "garrison"), (3, "orange")])
def test_only_the_party_that_is_ahead_would_hasten_the_fall_of_the_garrison(rival, foe):
    game = Mission("land-grab").set_up()
    game.do(Ashore(garrison=1, blue=3, orange=rival)).end_turn()
    while not game.question.what.startswith("Blue"):
        game.own_dice().say("hold", 1)
    assert game.question.what.endswith("are activated")
    game.do(DoItForMe())
    assert any(f"attack | {foe}’s" in line for line in game.until_activation().log() if "Blue’s 3" in line)


def test_by_the_quick_rules_a_party_does_not_assault_twice_in_the_turn_that_it_lands():
    marines = fleet(ship("Trooper", 100, ap=9))
    game = Mission("land-grab", quick_rules=True, blue=marines).set_up().put(blue_1=(27, 24)).next_turn()
    game.attack("blue-1", "forward-base", "board").until_activation()
    assert game.badges("forward-base")[0].startswith("garrison") and "blue" in game.badges("forward-base")[0]
    assert not any("AP on the forward base attack" in line for line in game.next_turn().log())
    assert game.end_turn().question.what.endswith("are activated")


def test_the_players_may_let_the_first_party_ashore_win():
    assert landed(garrison="ignored").end_turn().say("hold", 1).state.clock.stage == "over"


def test_the_island_is_nobodys_when_no_assault_points_are_left():
    empty = fleet(ship("Hulk", 10, ap=0))
    game = Mission("land-grab", blue=empty, orange=empty).set_up()
    assert game.ends() and game.winner is None


@pytest.fixture
def siege():
    """The one tower is orange 4, and Home Base orange 5."""
    blue = fleet(ship("Flagship", 100, ap=12), ship("Frigate", 30))
    return Mission("home-base-assault", blue=blue).set_up().next_turn().put(blue_1=(50, 33))


def test_the_base_has_its_printed_figures_and_an_emplacement_is_worth_50(siege):
    base = siege["orange-5"]
    assert (base.ship.dr, base.ship.cr, base.wounds, base.ship.ap, base.ship.aa) == (8, 12, 10, 12, 8)
    assert [gun.dice for gun in base.ship.guns] == [(13, 8, 6, 3), (14, 10, 8, 6)]
    assert [model.name for model in siege.state.force("orange")[3:]] == ["Gun tower", "Home Base"]
    assert siege.put(orange_4="killed").totals["blue"] == 50


@pytest.mark.slow
@pytest.mark.parametrize(
    ("answers", "winner", "is_over"),
    [
        ((3, 12, 9), "blue", True),
        ((12, 12), None, True),
        ((8, 8, 4), None, False),
        ((9, 8, 3), "orange", False),
    ],
)
def test_the_base_goes_by_the_assault_points_in_it(siege, answers, winner, is_over):
    assert siege.attack("blue-1", "orange-5", "board", *answers).winner == winner
    assert siege.ends() if is_over else siege.end_turn().question.what.endswith("are activated")


def test_destroying_the_base_wins_at_once(siege):
    assert siege.put(orange_5="killed", blue_1="prize").ends() and siege.winner == "blue"


@pytest.mark.parametrize(("quick_rules", "at_once"), [(True, False), (False, True)])
def test_by_the_quick_rules_marines_land_only_after_a_turn_alongside(quick_rules, at_once):
    game = Mission("land-grab", quick_rules=quick_rules).set_up().put(blue_1=(27, 24))
    assert ("board" in game.hows("blue-1", "forward-base")) == at_once
    assert "board" in game.put(blue_1=(28, 24)).next_turn().hows("blue-1", "forward-base")
