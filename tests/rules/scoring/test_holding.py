"""Bases are 1″ and markers 2″ across, so a model is within 3″ of one when their centres are 4.5″ apart."""

import pytest

from battlemap.draw.table.holding_ranges import holding_ranges
from battlemap.files.errors import BadInput
from battlemap.files.formats.scenarios import load_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.turns import EndGame
from battlemap.rules.scoring.goal_values import gain, margin, supposing
from battlemap.solo.goals import goals_of, is_at
from battlemap.solo.simulation import Trial, play_game
from tests.rules.games import Play

MAP = """format: battlemap-scenario/1
name: Crossroads
table: 48x48
zones:
  - {id: blue, side: blue, shape: strip, edge: south, depth: 6}
  - {id: orange, side: orange, shape: strip, edge: north, depth: 6}
  - {id: yard, kind: scoring, name: Yard, shape: box, at: [8, 12], size: 6x6}
markers:
  - {kind: objective, at: [[10, 24], centre, [38, 24]], diameter: 2}
turns: 4
"""
EACH = "each: objective, state: occupied"
MOST = "{within: 3, most: models}"


@pytest.fixture
def written(tmp_path):
    def write(holding=MOST, scoring=f"{{{EACH}, points: 1}}", more=""):
        path = tmp_path / "crossroads.yaml"
        path.write_text(f"{MAP}holding: [{holding}]\nscoring: [{scoring}]\n{more}", encoding="utf-8")
        return load_scenario(path)

    return write


def band(*controls):
    statlines = ({} if each is None else {"control": each} for each in controls)
    return Force(models=[Entry(name="Trooper", cost=10, base="1in", statline=each) for each in statlines])


def begun(scenario, blue=(1, 1, 1), orange=(1, 1, 1), **more):
    return Play(scenario, band(*blue), band(*orange), **more).set_up()


def totals(play):
    return tuple(play.match.score().totals.values())


def up(at, level):
    return {"at": at, "level": level}


CROWD = {"blue-1": (21, 24), "blue-2": (24, 21), "orange-1": (27, 24)}
ALL_THREE = {"blue-1": (10, 22), "blue-2": (24, 22), "blue-3": (38, 22)}


@pytest.mark.parametrize(
    ("holding", "places", "expected"),
    [
        (MOST, {"blue-1": (19.5, 24)}, (1, 0)),
        (MOST, {"blue-1": (19.48, 24)}, (0, 0)),
        (MOST, CROWD, (1, 0)),
        (MOST, CROWD | {"orange-2": (24, 27)}, (0, 0)),
        (MOST, CROWD | {"blue-2": {"at": (24, 21), "marks": ["panicked"]}}, (0, 0)),
        (
            "{within: 3, most: models, unless: []}",
            {"blue-2": {"at": (24, 21), "marks": ["panicked"]}},
            (1, 0),
        ),
        ("{within: 3}", CROWD, (0, 0)),
        ("{within: 3}", {"orange-1": (27, 24)}, (0, 1)),
        ("{most: models}", {"blue-1": (22.5, 24), "orange-1": (26, 24), "orange-2": (24, 26)}, (1, 0)),
        (MOST, {"blue-1": up((21, 24), 9)}, (1, 0)),
        ("{within: 3, height: 5}", {"blue-1": up((21, 24), 5), "orange-1": up((27, 24), 5.1)}, (1, 0)),
        ("{within: 3, height: 2}", {"objective-2": up((24, 24), 4), "blue-1": (21, 24)}, (0, 0)),
        ("{within: 3, traits: troops}", CROWD | {"orange-1": {"at": (27, 24), "traits": ["troops"]}}, (0, 1)),
        ("{within: 3, without: beast}", CROWD | {"orange-1": {"at": (27, 24), "traits": ["beast"]}}, (1, 0)),
    ],
)
def test_who_holds_an_objective(written, holding, places, expected):
    assert totals(begun(written(holding)).stage(places)) == expected


@pytest.mark.parametrize(
    ("blue", "orange", "expected"),
    [((1, 1), (3,), (0, 1)), ((2, 1), (3,), (0, 0)), ((2, None), (1,), (1, 0)), ((0, 0), ("-",), (0, 0))],
)
def test_a_stat_is_added_up(written, blue, orange, expected):
    assert totals(begun(written("{within: 3, most: Control}"), blue, orange).stage(CROWD)) == expected


def test_a_stat_that_nobody_has_is_told_first_and_then_models_are_counted(written):
    scenario, blue, orange = written("{within: 3, most: control}"), band(None, None), band(None)
    play = Play(scenario, blue, orange)
    assert "control, which no model has" in play.question.detail
    assert totals(play.set_up().stage(CROWD)) == (1, 0)
    assert "no model has" in Trial(scenario, {"blue": blue, "orange": orange}).warnings()[0]
    assert Trial(scenario, {"blue": blue, "orange": band(2)}).warnings() == []


def test_a_zone_can_be_held_by_numbers(written):
    scenario = written("{of: scoring-zone, most: models}", "{each: yard, state: occupied, points: 3}")
    play = begun(scenario).stage({"blue-1": (6, 12), "orange-1": (8, 14), "orange-2": (10, 12)})
    assert totals(play) == (0, 3)
    assert [(goal.purpose, goal.worth, goal.takers) for goal in goals_of(play.state, "blue")] == [
        ("hold Yard", 3, 3)
    ]


def test_holding_takes_the_place_of_the_capturing_rule_in_play_and_in_words(written):
    scenario = written("{within: 3, height: 5, most: oc}", more="rules: [capturing-objectives]")
    assert next(s.bullets for s in briefing(scenario) if s.title == "Special rules") == (
        "Holding. Each objective is held by the side with the highest total OC among its models within 3″ "
        "of it, and by nobody on a tie. A model does not count if it is panicked or falling back, or stands "
        "more than 5″ above or below it.",
    )
    play = begun(scenario).stage(CROWD)
    assert totals(play) == (1, 0)
    assert len(goals_of(play.state, "blue")) == len(holding_ranges(play.state)) == 3


def test_caps_bind_each_turn_and_the_game_and_each_side_has_its_own(written):
    play = begun(written(scoring=f"{{{EACH}, points: 5, every_turn: true, turn_cap: 10, game_cap: 24}}"))
    play.stage(ALL_THREE)
    assert margin(play.state, "blue") == 24
    assert [totals(play.next_turn())[0] for _ in range(3)] == [10, 20, 24]
    play.stage({"blue-1": (2, 2), "orange-1": (10, 26)})
    assert totals(play.next_turn()) == (24, 5)


@pytest.mark.parametrize(("points", "expected"), [(5, 12), (-5, -12), (3, 9)])
def test_a_cap_binds_a_line_at_the_end_whether_it_gains_or_loses(written, points, expected):
    play = begun(written(scoring=f"{{{EACH}, points: {points}, game_cap: 12}}"))
    assert totals(play.stage(ALL_THREE)) == (expected, 0)


def test_a_kill_past_the_cap_is_worth_nothing_to_the_computer(written):
    play = begun(written(scoring="{each: model, of: enemy, state: killed, points: 2, game_cap: 3}"))
    worths = []
    for key in ("orange-1", "orange-2", "orange-3"):
        worths.append(gain(play.state, "blue", supposing(play.state, play[key], state="killed")))
        play.stage({key: {"state": "killed"}})
    assert worths == [2, 1, 0]


def test_the_computer_is_told_the_range_the_worth_and_how_many_to_send(written):
    line = f"{{{EACH}, points: 2, every_turn: true, first_turn: 2}}"
    play = begun(written("{within: 3, height: 2, most: control}", line), (2, 2, 0), (5, 1))
    play.stage({"orange-1": (27, 24), "blue-1": (10, 19.6), "blue-2": up((38, 22), 3)})
    west, middle, east = goals_of(play.state, "blue")
    assert (middle.place.at, middle.within, middle.worth) == ((24, 24), 3, 6)  # Turns 2, 3 and 4.
    assert (west.takers, middle.takers, middle.who) == (1, 3, {"blue-1", "blue-2"})
    assert is_at(play["blue-1"], west) and not is_at(play["blue-2"], east)


def test_an_objective_past_the_turns_cap_is_worth_only_half_of_what_the_enemy_would_score(written):
    play = begun(written(scoring=f"{{{EACH}, points: 5, every_turn: true, turn_cap: 10}}"))
    play.stage({"blue-1": (10, 22), "blue-2": (24, 22)})
    assert [goal.worth for goal in goals_of(play.state, "blue")] == [20, 20, 10]


AWARDS = "{award: Secret missions, every_turn: true, game_cap: 8}, {award: A painted army, points: 10}"


def test_the_players_are_asked_for_awards_as_each_falls_due(written):
    play = begun(written(scoring=AWARDS)).answer("end-turn")
    assert (play.question.who, play.question.what) == ("blue", "What does blue score for “Secret missions”?")
    for typed in ("lots", "nan", "1e99"):
        with pytest.raises(Refusal, match="as a number"):
            play.answer(typed)
    assert totals(play.answer("11").answer("2,5")) == (8, 2.5)
    play.until_activation().answer("end-turn")
    assert (play.question.who, play.question.or_typed) == ("orange", "Points, up to 5.5")  # Blue's is full.
    play.do(DoItForMe()).until_activation().do(EndGame(), overrule=True)
    assert play.question.what == "Does blue score for “A painted army”?"
    assert totals(play.answer("no").answer("yes")) == (8, 12.5)
    assert play.state.clock.stage == "over"


def test_a_person_judges_for_the_computer(written):
    play = begun(written(scoring=AWARDS), computers={"blue": "normal"}).do(EndGame(), overrule=True)
    assert (play.question.who, play.question.what) == ("orange", "Does blue score for “A painted army”?")


@pytest.mark.slow
def test_with_nobody_to_judge_nothing_is_awarded_and_that_is_said(written):
    trial = Trial(
        written(scoring=AWARDS, more="scenery: {method: none}"), {"blue": band(1), "orange": band(1)}
    )
    assert trial.warnings() == [
        "Nobody scores for “Secret missions” or “A painted army”, which only players can judge."
    ]
    outcome = play_game(trial, 1)
    assert (outcome.is_finished, outcome.totals) == (True, {"blue": 0, "orange": 0})


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ({"holding": "{of: objectve}"}, "did you mean objective"),
        ({"holding": "{within: 3}, {most: models}"}, "given twice"),
        ({"holding": "{within: -1}"}, "within"),
        ({"scoring": "{points: 1, turn_cap: 3}"}, "goes with `every_turn`"),
        ({"scoring": "{points: 1, game_cap: 0}"}, "game_cap"),
        ({"scoring": "{award: Banners, each: unit, points: 1}"}, "`award` takes no `each`"),
        ({"scoring": "{each: model, inside: own, members: any, points: 1}"}, "`members` is for"),
        ({"more": "scenery: {layout: lantern-field}"}, "Lantern Field is 3′ × 2′"),
        ({"more": "scenery: {layout: nowhere}"}, "no ready layout"),
    ],
)
def test_a_fault_names_its_line_and_its_cause(written, parts, cause):
    with pytest.raises(BadInput, match=r"crossroads.yaml.*1[123]") as fault:
        written(**parts)
    assert cause in str(fault.value)
