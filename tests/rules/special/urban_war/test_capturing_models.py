import pytest

from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from tests.rules.props import BASE, badges, in_corners, is_over, kill, offers, plus


@pytest.fixture
def play():
    play = in_corners(plus("breakthrough", "capturing-models", "orange"))
    return play.stage({"orange-1": (24, 24), "blue-1": (24, 24 - BASE)}).give_turn_to("blue")


def test_only_the_wanted_model_can_be_knocked_out_and_only_by_an_enemy(play):
    assert [offer.target for offer in offers(play, "blue-2", "knock-out")] == ["orange-1"]
    assert not offers(play, "orange-2", "knock-out")
    assert badges(play, "orange-1") == ["wanted alive"]


@pytest.mark.parametrize("weapon", ["force-baton", "ironglass-earsplitter", "improvised"])
def test_a_wound_from_the_right_weapon_leaves_a_living_captive_where_it_stood(play, weapon):
    play.do(Act("blue-1", "knock-out")).answer(weapon)
    assert (play["orange-1"].state, play["captive-1"].at) == ("captured", (24, 24))
    assert play.totals == {"blue": 0, "orange": 120}


def test_any_other_weapon_kills_as_usual(play):
    play.do(Act("blue-1", "knock-out")).answer("any-other")
    assert play["orange-1"].state == "killed"
    assert not play.state.markers("captive")


def test_the_captive_is_carried_as_loot_at_half_speed(play):
    play.do(Act("blue-1", "knock-out")).answer("improvised").do(Act("blue-1", "pick-up"))
    assert speed_of(play.state, play["blue-1"]) == 2
    assert play.do(Move("blue-1", (24, 21)))["captive-1"].at == (24, 21)


def test_a_trait_can_name_the_wanted_models_and_nobody_need_have_it():
    play = in_corners(plus("breakthrough", "capturing-models", wanted="scientist"))
    assert not offers(play, "blue-1", "knock-out")
    play.stage({"orange-3": {"traits": ["scientist"]}})
    assert [offer.target for offer in offers(play, "blue-1", "knock-out")] == ["orange-3"]


def test_a_side_with_only_a_captive_left_is_wiped_out(play):
    kill(play, "orange-2", "orange-3").do(Act("blue-1", "knock-out")).answer("improvised")
    assert is_over(play.end_turn())


@pytest.mark.parametrize(
    ("answer", "fate"), [(Answer("yes"), "captured"), (Answer("no"), "killed"), (DoItForMe(), "killed")]
)
def test_an_assassin_chooses_whether_to_improvise_and_by_default_does_what_scores(answer, fate):
    play = in_corners(plus("assassination", "capturing-models", "orange"), quick_rules=True)
    play.stage({"orange-1": (24, 24), "blue-1": (24, 24 - BASE)}).give_turn_to("blue").own_dice()
    play.do(Attack("blue-1", "orange-1", "fight")).roll(10, 1, 10)
    assert (play.question.who, play.question.kind) == ("blue", "choice")
    assert play.do(answer)["orange-1"].state == fate
