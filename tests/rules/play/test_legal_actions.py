from itertools import islice
from random import Random

import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.rules.engine.answer_commands import Answer, DoItForMe, SetUpEverything
from battlemap.rules.match import Match
from battlemap.rules.play.activation import GiveOrder
from battlemap.rules.play.legal_actions import able_models, legal_actions, legal_answers
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force


def listed(match, model, seed=1):
    kinds = legal_actions(match.view(model.side), model, Random(seed))
    return {kind: some for kind, commands in kinds.items() if (some := list(islice(commands, 3)))}


@pytest.fixture
def duel():
    game = Play("vendetta", force(40, 30, range=24), quick_rules=True).set_up().give_turn_to("blue")
    return game.stage({"blue-1": (24, 20), "orange-1": (24, 30)})


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("pillage", {"move", "rush", "order"}),
        ("front-line", {"move", "rush", "order"}),
        ("meeting-engagement", {"move"}),
        ("a-path-to-victory", {"move"}),
    ],
)
def test_the_referee_allows_what_it_lists_in_every_ruleset(name, kinds):
    scenario = find_scenario(name)
    match = Match.start(scenario, forces=forces_for(scenario, ("blue", "orange")), seed=1, quick_rules=True)
    match.do(SetUpEverything())
    while not (able := able_models(match.state, match.question.who)) or match.question.kind != "activate":
        choices = match.question.choices if match.question.kind == "activate" else ()
        match.do(Answer(choices[0].id) if choices else DoItForMe())
    actions = listed(match, able[0])
    assert actions.keys() - {"attack", "offer"} == kinds
    assert all(match.check(command) for commands in actions.values() for command in commands)


def test_a_model_that_has_moved_may_still_attack_and_one_that_stands_to_fire_may_not_move(duel):
    assert listed(duel.match, duel["blue-1"]).keys() == {"move", "rush", "attack", "order"}
    duel.do(Move("blue-1", (24, 22)))
    assert listed(duel.match, duel["blue-1"]).keys() == {"attack"}
    duel.match.undo()
    duel.do(GiveOrder("blue-1", "lock-fire"))
    assert listed(duel.match, duel["blue-1"]).keys() == {"attack"}


def test_the_sample_of_moves_follows_the_seed(duel):
    first, again, other = (listed(duel.match, duel["blue-1"], seed)["move"] for seed in (1, 1, 2))
    assert first == again != other


def test_the_choices_that_give_a_go_away_are_listed_apart(duel):
    duel.do(Move("blue-1", (24, 22)))
    assert legal_answers(duel.question, Random(1)) == {
        "done": [Answer("done")],
        "give-way": [Answer("end-turn")],
    }
