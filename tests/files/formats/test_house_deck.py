import pytest

from battlemap.files.errors import BadInput
from battlemap.files.folders import SCENARIOS
from battlemap.files.formats.scenarios import load_scenario
from battlemap.rules.engine.registry import rule_for

OWN_WORDS = 'text: "One of $cards cards, and one goal of $goals."'


def deck_with(tmp_path, keys):
    text = (SCENARIOS / "dimension-x" / "running-the-gauntlet.yaml").read_text(encoding="utf-8")
    (file := tmp_path / "older.yaml").write_text(text.replace("settings: {prey: logistics}", keys), "utf-8")
    return load_scenario(file).rules[-1]


def test_twelve_cards_and_four_goals_are_the_house_deck(tmp_path):
    counted = deck_with(tmp_path, "settings: {cards: 12, goals: 4}")
    assert counted == deck_with(tmp_path, "side: null")


@pytest.mark.parametrize(("cards", "goals"), [(12, 4), (8, 2), (15, 0)])
def test_other_counts_give_so_many_and_a_text_may_quote_them(tmp_path, cards, goals):
    entry = deck_with(tmp_path, f"{OWN_WORDS}, settings: {{cards: {cards}, goals: {goals}}}")
    assert (len(rule_for(entry).cards), len(rule_for(entry).mission_goals)) == (cards, goals)
    assert entry.wording == f"One of {cards} cards, and one goal of {goals}."


@pytest.mark.parametrize("count", [0, -1, 10**12, "true"])
def test_a_count_that_makes_no_deck_is_refused(tmp_path, count):
    with pytest.raises(BadInput, match="cards"):
        deck_with(tmp_path, f"settings: {{cards: {count}}}")
