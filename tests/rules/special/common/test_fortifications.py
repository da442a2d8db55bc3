from battlemap.rules.engine.registry import rules_in
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force
from tests.rules.setting_up import refusal, until


def six_in_the_left_post():
    play = until(Play("the-last-fortress", orange=force(*[25] * 7, base="25mm")), "Orange deploys")
    for number in range(6):
        play.answer(f"orange-{number + 1}", at=(8.5 + 1.1 * (number % 3), 32 + 1.1 * (number // 3)))
    return play


def test_a_small_fortification_holds_six_at_set_up():
    assert "holds 6 models at most" in refusal(six_in_the_left_post(), "orange-7", (11.8, 34.2))


def test_a_seventh_cannot_walk_in_but_those_inside_can_move():
    play = six_in_the_left_post().set_up().stage({"orange-7": (14, 34)}).give_turn_to("orange")
    assert "holds 6" in play.match.check(Move("orange-7", (11.8, 34.2))).reason
    assert play.match.check(Move("orange-6", (11.8, 34.2)))


def test_a_model_inside_shows_its_save():
    play = Play("the-last-fortress").set_up()
    rule = rules_in(play.state)[0]
    assert [rule.badge(play.state, play[key]) for key in ("orange-1", "blue-1")] == ["6+ save", ""]
