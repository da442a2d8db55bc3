import pytest

from battlemap.campaign.entries import ChapterOne, ChapterTwo, Join
from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.campaigns import new_campaign
from battlemap.rules.engine.answer_commands import SetUpEverything
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.match import Match
from battlemap.rules.rulesets.hexes.counters import is_a, standing_of


def after_chapter_one(exited="", lost=""):
    return new_campaign("oznamderf", "Relief", 1).after(ChapterOne(exited=exited.split(), lost=lost.split()))


def second_game(campaign):
    forces = forces_for(campaign.setup_of(2).scenario, ("blue", "orange"))
    match = Match.start(campaign.scenario_for(2, forces, None), forces=forces, seed=1, quick_rules=True)
    match.do(SetUpEverything())
    return match.state


@pytest.mark.parametrize(
    ("exited", "gains"),
    [
        ("", (0, 0, 0, 0)),
        ("hq scout", (1, 0, 0, 0)),
        ("scout scout logistics", (1, 1, 2, 0)),
        ("logistics logistics marine-squad heavy-weapons special-ops", (0, 0, 4, 3)),
    ],
)
def test_what_each_unit_that_gets_through_is_worth(exited, gains):
    assert tuple(after_chapter_one(exited).figures()["carried"].values()) == gains


@pytest.mark.slow
def test_a_typed_in_first_chapter_sets_up_the_second_on_screen():
    plain = second_game(after_chapter_one())
    state = second_game(after_chapter_one("logistics special-ops marine-squad", "scout scout hq"))
    garrison = state.troops("blue")
    assert len(state.troops("orange")) == len(plain.troops("orange")) - 2
    assert sorted(standing_of(state, unit).has_ammo for unit in garrison) == [False] * 3 + [True] * 2
    assert not any(is_a(unit, "scout", "special-ops") for unit in garrison)


def test_the_second_chapter_refuses_a_force_without_the_units_of_the_first():
    with pytest.raises(Refusal, match="3 × Scout, and this force has fewer"):
        second_game(after_chapter_one("scout scout", "scout"))


def test_the_first_chapter_has_no_winner_and_ends_only_with_the_cards():
    scenario = new_campaign("oznamderf", "Relief").setup_of(1).scenario
    assert [ending.what for ending in scenario.endings] == ["activation-card"]
    assert [verdict.winner for verdict in scenario.victory] == ["nobody"]


def test_a_result_is_taken_however_it_is_spelt():
    campaign = after_chapter_one().after(ChapterTwo(result="kay'otz-victory"))
    assert (campaign.headline, campaign.waiting) == ("The campaign is over: Kay’otz Victory.", [])


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ([ChapterTwo(result="Major Victory")], "Chapter 2 is not waiting"),
        ([ChapterOne(), ChapterOne()], "Chapter 1 is not waiting"),
        ([ChapterOne(exited=["tank"])], "“tank” is no Marine unit"),
        ([ChapterOne(), ChapterTwo(result="Triumph")], "Minor Defeat, not “Triumph”"),
        ([Join(player="Ann", power="Earth")], "has no “join”"),
    ],
)
def test_a_wrong_entry_is_refused(entries, reason):
    with pytest.raises(Refusal, match=reason):
        new_campaign("oznamderf", "Relief").after(*entries)
