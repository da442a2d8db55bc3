from battlemap.rules.play.activation import Act
from battlemap.rules.play.moving import Move
from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force


def test_the_loot_is_laid_out_before_the_winner_picks_a_quarter_and_deploys_first():
    game = Play("pillage", own_dice=True)
    assert set_up_order(game)[1:] == [
        "blue dice",
        "orange dice",
        "blue choice",
        *["blue place", "orange place"] * 3,
    ]
    assert {m.at for m in game.state.markers("loot")} == {(24, 24), (12, 12), (36, 12), (12, 36), (36, 36)}


def test_loot_scores_when_its_centre_is_home_whether_carried_or_not():
    game = kill(Play("pillage").set_up(), "blue-3").stage(
        {"blue-1": (7, 12), "blue-2": (1, 1), "loot-2": (7, 12)}
    )
    game.give_turn_to("blue").do(Act("blue-1", "pick-up"))
    assert game.do(Move("blue-1", (6.1, 12))).totals == {"blue": 70, "orange": 132.5}
    assert game.do(Move("blue-1", (6, 12))).totals["blue"] == 120


def test_it_ends_when_all_the_loot_is_in_one_zone_or_the_other():
    game = Play("pillage").set_up().stage({f"loot-{n}": (n, 2) for n in range(1, 5)})
    assert not is_over(game)
    assert is_over(game.stage({"loot-5": (46, 46)}))
    assert game.totals == {"blue": 95 + 200, "orange": 120 + 50}


def test_it_lasts_eight_turns():
    assert length_of(Play("pillage")) == 8


def test_a_side_breaks_at_half_and_its_models_survive():
    assert not is_broken(kill(Play("pillage", force(49, 51)).set_up(), "blue-1"))
    assert is_broken(game := kill(Play("pillage").set_up(), "orange-1"))
    assert (game.state.clock.stage, game.totals) == ("over", {"blue": 125, "orange": 60})


def test_it_ends_when_a_side_is_wiped_out():
    assert is_over(kill(Play("pillage", force(40)).set_up(), "blue-1"))
