from battlemap.rules.play.activation import Act
from tests.rules.endings import is_broken, is_over, kill, length_of, set_up_order
from tests.rules.games import Play, force
from tests.rules.special.urban_war.test_hidden_setup import listed, patrols


def reveal(game, *counters):
    for counter in counters:
        game.do(Act(counter, "reveal"))
    return game


def test_the_winner_picks_an_edge_and_who_starts_and_the_counters_are_placed_in_turn():
    asked = set_up_order(Play("forward-observation", own_dice=True))[1:]
    assert asked[:4] == ["blue dice", "orange dice", "blue choice", "blue choice"]
    assert asked[4:] in (["blue place", "orange place"] * 8, ["orange place", "blue place"] * 8)


def test_only_revealed_enemies_score_and_a_kill_adds_nothing():
    game = patrols(force(40, 40, 40))
    first, second, _ = listed(game, "blue")
    reveal(game, first, second, listed(game, "blue", "dummy")[0])
    assert kill(game, first).totals == {"blue": 0, "orange": 80}


def test_it_lasts_six_turns_and_the_lists_shown_afterwards_score_nothing():
    assert length_of(game := patrols()) == 6
    assert sorted(model.cost for model in game.match.view().models) == [25, 25, 30, 35, 40, 60]
    assert game.totals == {"blue": 0, "orange": 0}


def test_it_ends_when_all_of_a_side_s_models_are_revealed_whatever_dummies_are_left():
    game = patrols()
    last, *others = listed(game, "orange")
    assert not is_over(reveal(game, *others))
    assert is_over(reveal(game, last))
    assert game.totals == {"blue": 120, "orange": 0}


def test_it_ends_when_all_of_a_side_s_models_have_slipped_away():
    game = patrols(force(40), force(*[20] * 6))
    reveal(game, *listed(game, "orange")[:5]).stage({(scout := listed(game, "blue")[0]): (30, 0.591)})
    assert is_over(game.do(Act(scout, "leave")))
    assert game.totals == {"blue": 100, "orange": 0}


def test_a_side_breaks_at_half():
    game = patrols(force(40, 40))
    first = listed(game, "blue")[0]
    assert is_broken(kill(reveal(game, first), first))
    assert (game.state.clock.stage, game.totals) == ("over", {"blue": 0, "orange": 40})
