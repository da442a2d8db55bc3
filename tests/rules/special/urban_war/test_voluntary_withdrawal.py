from battlemap.rules.play.activation import Act
from tests.rules.games import force
from tests.rules.special.urban_war.test_hidden_setup import listed, patrols


def test_a_side_may_leave_once_it_has_revealed_five_models_and_dummies_do_not_count():
    game = patrols(None, force(*[20] * 6)).stage({"blue-1": (30, 0.591)})
    *four, fifth, _ = listed(game, "orange")
    for counter in [*four, *listed(game, "orange", "dummy")]:
        game.do(Act(counter, "reveal"))
    assert "must reveal 1 more" in game.match.check(Act("blue-1", "leave")).reason
    assert game.do(Act(fifth, "reveal")).do(Act("blue-1", "leave"))["blue-1"].state == "exited"
