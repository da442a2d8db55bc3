from battlemap.rules.play.activation import Act
from tests.rules.endings import is_broken, is_over, kill, set_up_order
from tests.rules.games import Play, force
from tests.rules.special.urban_war.test_listening_devices import known


def test_the_defender_looks_and_picks_an_edge_before_the_roll_off_for_who_deploys_first():
    asked = set_up_order(Play("bug-hunt", own_dice=True))[1:]
    assert asked[:8] == [*["orange choice"] * 5, "blue dice", "orange dice", "blue choice"]
    assert asked[8:] in (["blue place", "orange place"] * 3, ["orange place", "blue place"] * 3)


def test_it_ends_when_the_fifth_device_is_destroyed():
    game = kill(Play("bug-hunt").set_up(), "blue-3")
    for count, device in enumerate(known(game, "orange", "device"), 1):
        game.stage({"blue-1": game[device].at}).give_turn_to("blue").do(Act("blue-1", "inspect"))
        assert is_over(game) == (count == 5)
        assert game.totals == {"blue": 70 + 50 * count, "orange": 120 + 12.5 + 50 * (5 - count)}
    assert game.state.clock.turn == 5


def test_it_has_no_last_turn():
    assert Play("bug-hunt").set_up().next_turn(12).state.clock.turn == 13


def test_a_side_breaks_at_half():
    assert is_broken(game := kill(Play("bug-hunt").set_up(), "orange-1"))
    assert (game.state.clock.stage, game.totals) == ("over", {"blue": 125, "orange": 310})


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(Play("bug-hunt", force(40)).set_up(), "blue-1"))
