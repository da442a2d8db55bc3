from battlemap.rules.engine.answer_commands import Delegate
from battlemap.rules.play.activation import Forgo, GiveOrder
from battlemap.solo.playing import play_out
from tests.rules.games import Play

PLACES = {f"{side}-{n}": (10 * n, y) for side, y in (("blue", 3), ("orange", 45)) for n in (1, 2, 3)}


def against_the_computer(**settings):
    game = Play("vendetta", quick_rules=True, **settings).set_up().stage(PLACES).give_turn_to("blue")
    return game.do(Delegate("orange", "easy"))


def choices(game):
    return [choice.id for choice in game.question.choices]


def test_only_the_side_with_fewer_to_act_may_pass():
    game = against_the_computer()
    assert choices(game) == ["end-turn"]
    game.do(Forgo("blue-1"))
    assert (game.question.who, choices(game)) == ("orange", ["end-turn"])
    game.do(Forgo("blue-2"), overrule=True).do(Forgo("orange-1"))
    assert (game.question.who, choices(game)) == ("blue", ["pass", "end-turn"])


def test_a_phase_ends_when_all_have_passed_in_a_row():
    game = against_the_computer(phases=True)
    assert "next-phase" not in choices(game)
    game.answer("pass").do(GiveOrder("orange-1", "overwatch")).answer("pass")
    assert game.state.clock.phase == "overwatch"
    assert game.answer("pass").state.clock.phase == "snap-fire"


def test_the_computer_keeps_its_movers_for_the_snap_fire_phase():
    game = against_the_computer(phases=True).do(Delegate("blue", "easy"))
    play_out(game.match, most_turns=1)
    assert all(game[key].at != at for key, at in PLACES.items())
