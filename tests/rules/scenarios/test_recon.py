from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force


def garrisoned():
    """Orange's sentries are three 30s, and its reinforcements two 110s."""
    game = Play("recon", orange=force(110, 110, 30, 30, 30)).set_up()
    assert [m.cost for m in game.state.force("orange") if "sentries" in m.traits] == [30] * 3
    return game


def test_the_defender_picks_an_edge_and_places_objectives_and_sentries_first():
    asked = set_up_order(Play("recon", orange=force(110, 110, 30, 30, 30), own_dice=True))[1:]
    assert asked[:7] == ["orange choice", *["orange place"] * 6]
    assert (asked.count("blue place"), asked[-2:] != ["orange place"] * 2) == (3, True)


def test_an_objective_is_worth_100_to_the_attacker_if_discovered_and_otherwise_to_the_defender():
    game = kill(garrisoned(), "blue-3", "orange-5")
    assert game.totals == {"blue": 70, "orange": 280 + 300}
    assert game.stage({"objective-1": {"marks": ["discovered"]}}).totals == {"blue": 170, "orange": 280 + 200}


def test_it_lasts_six_turns():
    assert length_of(garrisoned()) == 6


def test_the_attacker_s_withdrawal_ends_it():
    assert is_broken(game := kill(garrisoned(), "blue-2", "blue-3"))
    assert game.state.clock.stage == "over"


def test_dead_sentries_do_not_break_the_defender():
    assert not is_broken(kill(garrisoned(), "orange-3", "orange-4", "orange-5"))


def test_the_sentries_play_on_after_the_reinforcements_withdraw():
    assert is_broken(game := kill(garrisoned(), "orange-1"))
    assert (game.state.clock.stage, [m.cost for m in game.state.troops("orange")]) == ("play", [30] * 3)
    assert not is_broken(game)


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(garrisoned(), *(f"orange-{n}" for n in range(1, 6))))
