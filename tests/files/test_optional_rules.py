import re

import pytest

from battlemap.files.formats.scenarios import bundled_scenarios, common_rules, find_scenario, games
from battlemap.files.optional_rules import optional_rules, prizes_for, with_rule
from battlemap.model.scenarios.references import faults
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.rules.checks.support_check import unrefereed
from tests.rules.props import in_corners


def added(name, rule, side=None, points=None):
    scenario = find_scenario(name)
    entry = next(each for each in optional_rules(scenario) if each.rule == rule)
    prizes = [p if points is None else p.but(points=points) for p in prizes_for(scenario, entry, side)]
    return with_rule(scenario, entry, side, prizes)


def new_scoring(name, *how):
    section = next(each for each in briefing(added(name, *how)) if each.title == "Scoring")
    return list(section.bullets[len(find_scenario(name).settled().scoring) :])


@pytest.mark.parametrize(
    ("how", "lines"),
    [
        (
            ("vendetta", "loot", None, 30),
            ["Each side scores 30 points for the loot that is in the side’s own deployment zone."],
        ),
        (("regroup", "loot"), ["Each side scores 50 points for the loot that it holds."]),
        (
            ("vendetta", "capturing-objectives"),
            ["Each side scores 50 points for the objective that it occupies."],
        ),
        (
            ("vendetta", "capturing-models", "orange"),
            ["Blue scores 50 points for the enemy leader that is captured."],
        ),
        (
            ("vendetta", "non-combatant"),
            [
                "Blue scores 25 points for the civilian that is killed.",
                "Orange scores 25 points for the civilian that is still alive.",
            ],
        ),
        (("vendetta", "loot", None, 0), []),
        (("havoc", "capturing-objectives"), []),
    ],
)
def test_an_added_rule_scores_what_the_players_say(how, lines):
    assert new_scoring(*how) == lines


@pytest.mark.slow
@pytest.mark.parametrize(("name", "rule"), [("regroup", "loot"), ("breakthrough", "capturing-objectives")])
def test_a_prize_counts_in_the_score(name, rule):
    play = in_corners(added(name, rule, None, 80))
    before = play.totals["blue"]
    assert play.stage({"blue-1": (24, 23)}).totals["blue"] == before + 80


def test_the_referee_can_score_every_prize_in_every_scenario():
    for scenario in (each for each in bundled_scenarios() if each.system == "urban-war"):
        whole = scenario
        for rule in optional_rules(scenario):
            whole = with_rule(whole, rule, None, [p.but(points=5) for p in prizes_for(scenario, rule)])
        assert (unrefereed(whole), next(faults(whole), None)) == (
            [],
            None,
        ), scenario.id


def test_a_borrowed_rule_leaves_its_games_vocabulary_behind():
    jargon = re.compile(
        "Koralon|Hydra|Secutor|Punk|Ironglass|Force Baton|Impetuous|Disruption"
        "|Snap-fire|Lock-fire|TROL|STAR|Bunker"
        "|Massive|Strategy|WIP|ARO|BTS|Entire Order|Short Skill|Null|Holoecho|Peripheral"
    )
    borrowed = common_rules("custom")
    assert [rule for rule, entry in borrowed.items() if jargon.search(entry["text"])] == []
    assert "Koralon" in common_rules("urban-war")["loot"]["text"]
    assert all(rule in borrowed for game in games().values() for rule in game.get("own_words", ()))
