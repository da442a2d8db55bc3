import re

import pytest

from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.model.scenarios.words.briefing import briefing


def told(name, title, options=None, units="in"):
    scenario = find_scenario(name) if isinstance(name, str) else name
    sections = [each for each in briefing(scenario, options, units) if each.title == title]
    return [text for each in sections for text in each.paragraphs + each.bullets]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_every_briefing_is_complete_and_in_whole_sentences(scenario):
    for pick in (0, -1):
        sections = briefing(scenario, {option.id: option.choices[pick].id for option in scenario.options})
        titles = {each.title for each in sections}
        assert titles >= {"Briefing", "Forces", "Table", "Set-up", "Game length", "Victory", "Credit"}
        for text in (text for each in sections for text in each.paragraphs + each.bullets):
            assert re.fullmatch(r"[A-Z“].*[.:]", text), text
            assert not re.search(r"[${}]|  | [,.]|\bNone\b(?! of)", text), text


def test_scoring_is_worded_from_the_data_that_scores():
    pillage = find_scenario("pillage")
    assert told(pillage, "Scoring") == [
        "Each side scores the cost of each friendly model that is still alive.",
        "Each side scores half the cost of each enemy model that is killed.",
        "Each side scores 50 points for each loot marker that is in the side’s own deployment zone.",
    ]
    richer = pillage.but(scoring=[pillage.scoring[2].but(points=65, side="blue")])
    assert told(richer, "Scoring")[0].startswith("Blue scores 65 points for each loot marker")


def test_a_game_with_no_turn_limit_says_how_it_ends():
    assert told("three-sisters", "Game length")[:2] == [
        "There is no turn limit. The game ends when any of these happens:",
        "A d10 plus the turn number, rolled at the end of turn 6 or later, is 12 or more.",
    ]


def test_options_change_the_words():
    assert "One side controls at least 5 platforms." in told(
        "fields-of-blood", "Game length", {"players": "4"}
    )
    assert told("urban-war/assassination", "Special rules")[0].startswith("Bodyguard")
    assert "Bodyguard" not in "".join(told("urban-war/assassination", "Special rules", {"bodyguard": "off"}))


def test_a_common_rule_takes_each_scenarios_numbers():
    assert "within 8″ suffers a Strength 6 hit" in "".join(told("sabotage", "Special rules"))
    assert "within 12″ suffers a Strength 2 hit" in "".join(told("havoc", "Special rules"))


def test_centimetres_replace_lengths_but_not_dice():
    assert "121.9 cm × 121.9 cm" in told("regroup", "Table", units="cm")[0]
    assert "2d10″" in told("regroup", "Set-up", units="cm")[-1]
    assert "2d6 × 3″" in told("front-line", "Our rulings", units="cm")[-1]


def test_a_ruling_on_a_rule_goes_only_to_the_scenarios_that_use_it():
    title = "Our general rulings for Urban War"
    assert "cannot be defused" in "".join(told("sabotage", title))
    assert "cannot be defused" not in "".join(told("pillage", title))


def test_naming_a_scoring_area_does_not_change_where_the_sides_are_told_to_deploy(tmp_path):
    (path := tmp_path / "gas.yaml").write_text(
        """format: battlemap-scenario/1
name: Gas
table: 36x36
turns: 6
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: gas, kind: scoring, name: Gas cloud, shape: circle, at: [18, 24], radius: 4}
""",
        encoding="utf-8",
    )
    assert "deploy their models in their zones" in told(str(path), "Set-up")[-1]


@pytest.mark.parametrize(("written", "name"), [("", "Scoring area"), ("name: Pool, ", "Pool")])
def test_a_rule_for_one_of_two_zones_of_one_name_says_which(tmp_path, written, name):
    (path := tmp_path / "pools.yaml").write_text(
        f"""format: battlemap-scenario/1
name: Pools
table: 36x36
turns: 6
zones:
  - {{id: blue, side: blue, shape: strip, edge: south, depth: 6}}
  - {{id: orange, side: orange, shape: strip, edge: north, depth: 6}}
  - {{id: scoring, kind: scoring, {written}shape: circle, at: [9, 24], radius: 4}}
  - {{id: scoring-2, kind: scoring, {written}shape: circle, at: [27, 12], radius: 4}}
triggers:
  - {{name: Sludge, moment: enters, place: scoring-2, then: [{{do: hit, strength: 5}}]}}
scoring:
  - {{each: scoring, state: occupied, points: 1}}
""",
        encoding="utf-8",
    )
    assert f"enters “{name} 2”" in "".join(told(str(path), "Special rules"))
    assert f"{name.lower()} 1" in "".join(told(str(path), "Scoring"))
    assert sum(text.startswith((f"{name} 1", f"{name} 2")) for text in told(str(path), "Map")) == 2
