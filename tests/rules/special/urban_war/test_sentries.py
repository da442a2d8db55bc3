from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force
from tests.rules.setting_up import refusal, until


def posted(*places):
    play = until(Play("recon", orange=force(200, 25, 25, 25)), "sentries")
    for number, at in enumerate(places, 2):
        play.answer(f"orange-{number}", at=at)
    return play


def test_every_objective_gets_a_sentry_before_any_gets_two():
    play = posted((8, 33))
    assert "Objective 2 or Objective 3 first" in refusal(play, "orange-3", (8, 36))
    assert not refusal(play, "orange-3", (30, 33))


def test_a_lone_sentry_may_not_leave_its_post():
    play = posted((5, 33), (30, 33)).answer("stop").set_up().give_turn_to("orange")
    assert "leave Objective 1 with no sentry" in play.match.check(Move("orange-2", (2, 33))).reason
    assert play.match.check(Move("orange-2", (4, 33)))


def test_a_spare_sentry_is_free_until_a_post_falls_empty():
    play = posted((5, 33), (30, 33), (8, 28)).set_up().give_turn_to("orange")
    assert play.match.check(Move("orange-4", (5, 26)))
    play.stage({"orange-3": {"state": "killed"}})
    assert "is free to go there" in play.match.check(Move("orange-4", (5, 26))).reason
    assert play.match.check(Move("orange-4", (11, 28)))
