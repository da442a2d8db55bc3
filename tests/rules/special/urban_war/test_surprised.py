from battlemap.rules.play.activation import GiveOrder, is_ready
from tests.rules.games import Play, force
from tests.rules.setting_up import kill, until


def ready(play):
    return sum(is_ready(play.state, model) for model in play.state.troops("orange"))


def test_two_then_four_then_eight_can_act_and_nobody_replaces_a_casualty():
    play = until(Play("drop-zone", orange=force(*[25] * 12)), "wakes").answer("orange-1").answer("orange-2")
    assert ready(play) == 2
    assert ready(play.next_turn()) == 4
    assert ready(kill(play, "orange-1")) == 3
    assert ready(play.next_turn()) == 7
    assert ready(play.next_turn()) == 11


def test_a_surprised_model_takes_no_order():
    play = until(Play("drop-zone"), "wakes").answer("orange-1").answer("orange-2").give_turn_to("orange")
    assert "still surprised" in play.match.check(GiveOrder("orange-3", "overwatch")).reason
    assert play.match.check(GiveOrder("orange-1", "overwatch"))
