from battlemap.files.formats.scenarios import find_scenario
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.match import Match
from battlemap.rules.play.harm import Report
from battlemap.rules.play.status_labels import conditions_of
from battlemap.rules.play.turns import EndGame
from tests.rules.games import Play, force
from tests.rules.harness import three_sided


def numbered():
    """Orange numbers its models 3, 2, 1. Blue picks 1 and 2, which are orange's 25 and 35."""
    game = Play("vendetta").answer("terrain-ready").answer("choose").answer("blue-1").answer("blue-2")
    return (
        game.answer("choose")
        .answer("orange-3")
        .answer("orange-2")
        .answer("1")
        .answer("2")
        .answer("3")
        .answer("1")
    )


def badge(game, side, model):
    return conditions_of(view := game.match.view(side), view.find(model))[-1]


def test_targets_are_picked_by_number_and_in_secret():
    game = Play("vendetta").answer("terrain-ready").answer("shuffle").answer("shuffle")
    assert [choice.label for choice in game.match.view("blue").question.choices] == [
        f"Number {n}" for n in "123"
    ]
    assert game.match.view("orange").question.choices == ()
    assert [choice.id for choice in game.answer("2").question.choices] == ["1", "3"]


def test_a_number_is_announced_only_as_its_model_is_placed():
    game = numbered()
    while game.question.kind != "place" or game.question.who != "orange":
        game.do(DoItForMe())
    assert badge(game, "blue", "orange-3") == "in reserve"
    game.answer("orange-3", at=game.state.scene.deployment.zones[1].region.centroid.coords[0])
    assert "Trooper (orange 3) is number 1 | " in game.log()
    assert [badge(game, side, "orange-3") for side in ("blue", "orange")] == ["no. 1 · target", "no. 1"]


def test_a_target_is_shown_when_it_is_killed_and_the_rest_at_the_end():
    game = numbered().set_up()
    assert not [line for line in game.log() if "was a target" in line]
    game.do(Report("orange-2", "killed")).do(Report("orange-1", "killed"))
    assert [line for line in game.log() if "was a target" in line] == [
        "Trooper (orange 2) was a target of blue | "
    ]
    game.do(EndGame(), overrule=True)
    assert sum("was a target" in line for line in game.log()) == 4


def test_against_a_force_of_one_there_is_one_target():
    game = Play("vendetta", orange=force(60)).set_up().do(Report("orange-1", "killed"))
    assert game.totals["blue"] == 95 + 30 + 120


def test_targets_that_are_not_blind_are_picked_by_name():
    vendetta = find_scenario("vendetta")
    rule = vendetta.rules[0].but(settings={"count": 1, "blind": False})
    game = Play(vendetta.but(rules=[rule])).answer("terrain-ready")
    assert game.question.choices[2].label == "Trooper (orange 3)"
    assert game.answer("3").set_up().do(Report("orange-3", "killed")).totals["blue"] == 95 + 12.5 + 50


def test_among_three_sides_a_target_pays_only_the_side_that_picked_it():
    feud = three_sided()
    feud = feud.but(rules=[feud.rules[0].but(settings={"count": 1, "blind": False})], setup=feud.setup[::2])
    game = Play("vendetta")
    game.match = Match.start(feud, forces=dict.fromkeys(("blue", "orange", "green"), force(40, 30)), seed=1)
    for pick in "112222":
        game.answer(pick)
    assert game.set_up().do(Report("green-1", "killed")).totals == {"blue": 80, "orange": 0, "green": 0}
