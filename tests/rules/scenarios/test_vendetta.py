from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force
from tests.rules.special.common.test_secret_targets import numbered


def test_numbers_and_targets_come_before_the_roll_off_whose_winner_picks_an_edge_and_deploys_first():
    numbers, targets = ["blue choice", "orange choice"], ["blue choice"] * 2 + ["orange choice"] * 2
    deployment = ["blue dice", "orange dice", "blue choice", *["blue place", "orange place"] * 3]
    assert set_up_order(Play("vendetta", own_dice=True))[1:] == numbers + targets + deployment


def test_a_dead_target_is_worth_double_on_top_of_the_half():
    # Blue's targets are orange's 35 and 25; orange's are blue's 40 and 25.
    game = kill(numbered().set_up(), "orange-2", "orange-1", "blue-2")
    assert game.totals == {"blue": 65 + 17.5 + 30 + 70, "orange": 25 + 15}


def test_it_lasts_eight_turns():
    assert length_of(Play("vendetta")) == 8


def test_a_side_breaks_at_66_per_cent():
    assert not is_broken(kill(Play("vendetta", force(65, 35)).set_up(), "blue-1"))
    assert is_broken(game := kill(Play("vendetta", force(66, 34)).set_up(), "blue-1"))
    assert game.state.clock.stage == "over"


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(Play("vendetta", force(40)).set_up(), "blue-1"))
