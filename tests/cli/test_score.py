"""`battlemap score`. Blue's models cost 40, 30 and 25, and orange's 60, 35 and 25."""

from pathlib import Path

import pytest

from battlemap.files.formats.saves import save_match
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.rules.match import Match
from battlemap.rules.play.harm import Report
from tests.cli_runner import battlemap
from tests.rules.games import Play

HEAD = "format: battlemap-position/1\n"
PILLAGE = f"""{HEAD}scenario: urban-war/pillage
turn: 8
models:
  - {{side: blue, cost: 40, at: [3, 3]}}
  - {{side: blue, cost: 25, state: killed}}
  - {{side: orange, cost: 60, at: [30, 30], leader: true, panicked: true}}
markers:
  - {{kind: loot, at: [4, 4]}}
"""
DEAD, LEFT, ABOARD = "state: killed", "state: exited", "state: aboard"


def position(scenario, more="", **fates):
    """`b40` is blue's model of that cost. The models are on lines 4 to 9."""
    lines = [
        f"  - {{side: {'blue' if key[0] == 'b' else 'orange'}, cost: {key[1:]}, {fates.get(key, '')}}}"
        for key in ("b40", "b30", "b25", "o60", "o35", "o25")
    ]
    return "\n".join([f"{HEAD}scenario: {scenario}", "models:", *lines, more])


@pytest.fixture
def score(tmp_path):
    def run(text, *flags):
        path = tmp_path / "game.yaml"
        path.write_text(text, encoding="utf-8")
        return battlemap("score", path, *flags)

    return run


def test_the_score_of_a_position_gives_every_point_its_reason(score):
    result = score(PILLAGE, "--json").json
    assert (result["totals"], result["winner"]) == ({"blue": 90, "orange": 72.5}, "blue")
    earned = [(line["side"], line["points"]) for line in result["lines"] if line["points"] and line["reason"]]
    assert sorted(earned) == [("blue", 40), ("blue", 50), ("orange", 12.5), ("orange", 60)]
    text = score(PILLAGE).out
    assert "Orange: 72.5" in text
    assert text.endswith("Blue wins. Blue leads by 17.5.\n")


SISTERS = {"b40": "at: [12, 24]", "o60": "at: [36, 24]"}
ORANGE_GONE = {"o60": DEAD, "o35": DEAD, "o25": DEAD, "b25": DEAD}
CIVILIANS = (
    "markers:\n" + "- {kind: civilian, state: killed}\n" * 4 + "- {kind: civilian, state: escaped}\n" * 3
)
FORTRESS = f"""{HEAD}scenario: the-last-fortress
withdrew: blue
models:
  - {{side: blue, cost: 25, count: 4, state: killed}}
  - {{side: orange, cost: 60}}
  - {{side: orange, cost: 35, state: killed}}
  - {{side: orange, cost: 25}}
"""
WORKED = [
    (position("vendetta", b25=DEAD, o25=DEAD, o35=f"{DEAD}, target: true"), 170, 72.5),
    (position("three-sisters", b30="at: [23, 22]", o35="at: [25, 26]", **SISTERS), 195, 220),
    (position("three-sisters", **SISTERS), 220, 245),
    (position("kidnapping", "facts: {escorted_by: blue}", b40=DEAD, o35=DEAD), 135, 85),
    (position("atrocity", CIVILIANS, b30=DEAD, o25=DEAD), 112.5, 90),
    (position("breakthrough", b40=LEFT, b30=DEAD, o35=DEAD), 115, 145),
    (
        position(
            "escape",
            "turn: 6\nmarkers: [{kind: vehicle, state: escaped}]",
            b40=ABOARD,
            b25=ABOARD,
            b30=DEAD,
            o60=DEAD,
        ),
        160,
        120,
    ),
    (position("killing-jar", "withdrew: orange", o60=DEAD, b40=LEFT, b30=DEAD), 160, 60),
    (position("blaze-of-glory", "turn: 5", **ORANGE_GONE), 240, 25),
    (position("blaze-of-glory", "turn: 6", **ORANGE_GONE), 120, 25),
    (position("blaze-of-glory", "turn: 7", **ORANGE_GONE), 60, 25),
    (FORTRESS, 70, 250),
    (
        position(
            "juggernaut", "facts: {tracks_destroyed: 1}\nmarkers: [{kind: trol, state: exited}]", b30=DEAD
        ),
        50,
        130,
    ),
]
# With no losses, blue's survivors are worth 95 and orange's 120.
OTHER_ENDINGS = [
    (position("domination", "banked: {blue: 45, Orange: 15}"), 95 + 45, 120 + 15),
    (
        position(
            "salvage",
            "markers:\n- {kind: loot, at: [9, 2], count: 2}\n- {kind: loot, at: [9, 46]}\n"
            "- {kind: loot, at: [5, 5], state: false lead}",
        ),
        95 + 80,
        120 + 40,
    ),
    (position("capture-the-flag"), 195, 220),
    (position("capture-the-flag", "markers: [{kind: loot, at: [24, 3], count: 2}]"), 295, 120),
    (position("pillage", "markers: [{kind: loot, at: [4, 4], state: carried}]"), 145, 120),
    (position("salvage", "markers: [{kind: false lead, at: [4, 4]}, {kind: loot, at: [9, 4]}]"), 135, 120),
    (position("search-and-rescue", "markers: [{kind: civilian, at: [2, 2], state: killed}]"), 95, 120),
    (position("sabotage", "markers: [{kind: objective, state: destroyed}]"), 195, 120),
    (position("bug-hunt", "markers: [{kind: listening device, state: destroyed}]"), 145, 320),
    (position("juggernaut", "markers: [{kind: trol, state: escaped}]"), 0, 100),
    (position("juggernaut", "markers: [{kind: trol, state: destroyed}]"), 100, 0),
    (position("killing-jar", b40="state: escaped"), 80, 0),
    (position("recon", "markers: [{kind: objective, at: [8, 33]}]", b40="at: [8, 33]"), 195, 320),
    (position("capture-the-flag", "markers: [{kind: flag, side: orange, at: [25, 3]}]"), 295, 120),
    (
        position(
            "capture-the-flag",
            "markers: [{kind: blue-fortification, at: [10, 3]}, {kind: flag, side: orange, at: [9, 3]}]",
        ),
        295,
        120,
    ),
    (
        position(
            "search-and-rescue", "markers: [{kind: civilian, at: [2, 20]}, {kind: civilian, state: lost}]"
        ),
        145,
        120,
    ),
    (position("urban-war/assassination", o60=DEAD), 95 + 150, 60),
    (position("urban-war/assassination", o25="leader: true, at: [24, 24]"), 95, 120 + 150),
    (position("kidnapping", "markers: [{kind: target, state: escorted, side: orange}]"), 0, 220),
    (position("kidnapping", "markers: [{kind: target, state: killed}]"), 0, 120),
    (position("atrocity", "facts: {civilians_killed: 4, Civilians escaped: 3}"), 100, 75),
    (position("flank-march", b40=LEFT, b30=DEAD, o25="state: in reserve"), 80, 180),
    (position("escape", "markers: [{kind: vehicle, state: destroyed}]", b40=ABOARD), 0, 200),
    (position("escape", "turn: 8", b40=ABOARD), 80, 120),
    (position("regroup", b40=LEFT, o35=LEFT, o25=DEAD), 105, 70),
    (position("recon", "markers: [{kind: objective, state: discovered}]", o25="sentry: true"), 195, 320),
    (position("forward-observation", b40="revealed: true", o35="state: Revealed", o25="state: dead"), 60, 40),
    (position("bug-hunt", "facts: {devices_destroyed: 2}"), 195, 270),
    (position("bug-hunt", "markers: [{kind: device, state: destroyed, count: 5}]"), 345, 120),
    (
        position("bug-hunt", "markers: [{kind: counter, state: destroyed}, {kind: counter, state: blank}]"),
        145,
        320,
    ),
    (position("the-last-fortress", b40="deaths: 3", b25=f"deaths: 2, {DEAD}", o25=DEAD), 50, 170),
    (position("sabotage", "markers: [{kind: installation, state: destroyed}]"), 195, 120),
    (position("havoc", "markers: [{kind: objective, state: destroyed, count: 2}]"), 145, 195),
    (position("juggernaut", "withdrew: blue\nmarkers: [{kind: TROL, state: immobilized}]"), 100, 25),
    (position("juggernaut", "facts: {trol_exited: true}"), 0, 100),
    (position("pillage", "options: {quarter: south-east}\nmarkers: [{kind: loot, at: [45, 3]}]"), 145, 120),
    (position("pillage", "markers: [{kind: loot, at: [6.2, 10]}]"), 95, 120),
]


def scenario_in(value):
    return value.splitlines()[1].split()[1] if isinstance(value, str) else None


@pytest.mark.slow
@pytest.mark.parametrize(("text", "blue", "orange"), WORKED + OTHER_ENDINGS, ids=scenario_in)
def test_an_ending_can_be_typed_in(score, text, blue, orange):
    assert score(text, "--json").json["totals"] == {"blue": blue, "orange": orange}


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        (position("drop-zone", "withdrew: orange"), "blue"),
        (position("drop-zone"), "orange"),
        (position("blaze-of-glory", "turn: 3\nwithdrew: blue", o60=DEAD), "orange"),
        (position("escape", "turn: 8", o60=DEAD, o35=DEAD), "orange"),
        (position("regroup"), None),
    ],
)
def test_the_winner_is_not_always_the_side_with_more_points(score, text, winner):
    assert score(text, "--json").json["winner"] == winner


@pytest.mark.slow
@pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_every_scenario_takes_a_plain_position(score, scenario):
    result = score(position(scenario.id, "turn: 1"), "--json").json
    for side, total in result["totals"].items():
        assert total == sum(line["points"] for line in result["lines"] if line["side"] == side)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (position("pilage"), 2, "did you mean urban-war/pillage"),
        (position("nowhere.yaml"), 2, "nowhere.yaml"),
        (position("pillage", b30="state: kiled"), 5, "did you mean killed"),
        (position("pillage", b30="state: [killed, exited]"), 5, "cannot be both killed and exited"),
        (position("pillage", o60="target: true"), 7, "cannot be “target” in Pillage"),
        (position("pillage", b40="at: [50, 3]"), 4, "off the table"),
        (position("pillage", b40="deaths: 2"), 4, "do not come back"),
        (position("pillage", b40="leader: yes", b25="leader: yes"), 6, "already has a leader"),
        (position("pillage", b40="panic: true"), 4, "did you mean `panicked`"),
        (position("pillage", "  - {side: blue}"), 10, "`cost` is missing"),
        (position("pillage", "  - {side: green, cost: 5}"), 10, "played by blue and orange"),
        (position("pillage", "turn: 9"), 10, "8 turns at most"),
        (position("pillage", "withdrew: green"), 10, "not green"),
        (position("pillage", "options: {quarter: up}"), 10, "south-west"),
        (position("pillage", "markers:\n- {kind: flag}"), 11, "Pillage has no “flag”"),
        (position("pillage", "markers:\n- {kind: loot, state: destroyed}"), 11, "cannot be “destroyed”"),
        (position("pillage", "markers:\n- {kind: loot, count: 6}"), 11, "has 5 in all"),
        (position("pillage", "facts:\n  tracks_destroyed: 1"), 11, "no fact “tracks_destroyed”"),
        (position("juggernaut", "facts:\n  track_destroyed: 1"), 11, "did you mean tracks_destroyed"),
        (position("juggernaut", "facts:\n  tracks_destroyed: 3"), 11, "less than or equal to 2"),
        (position("bug-hunt", "facts: {devices_destroyed: 6}"), 10, "5 are devices"),
        (position("bug-hunt", "markers: [{kind: counter, state: destroyed, count: 6}]"), 10, "5 are devices"),
        (position("kidnapping", "markers: [{kind: target, state: escorted}]"), 10, "escorted_by"),
        (position("escape", "markers: [{kind: vehicle, state: escaped}]", b40=LEFT), 4, "aboard"),
        (position("escape", "markers: [{kind: vehicle}]", b40=LEFT, b30=ABOARD), 4, "nobody leaves"),
        (position("pillage", "markers: [{kind: loot, side: blue}]"), 10, "give it a place"),
        (position("capture-the-flag", "markers: [{kind: flag, state: carried}]"), 10, "give it a place"),
        (position("blaze-of-glory"), 2, "`turn` is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) and "\n" not in value else "",
)
def test_what_would_be_ignored_is_refused_with_its_line(score, text, line, cause):
    run = score(text)
    assert (run.status, run.out) == (2, "")
    assert f"game.yaml, line {line}: " in run.err
    assert cause in run.err


def test_a_scenario_file_is_looked_for_beside_the_position(score, tmp_path):
    (tmp_path / "duel.yaml").write_text(
        "format: battlemap-scenario/1\nname: Duel\ntable: 24x24\n"
        "zones: [{id: a, side: blue, shape: strip, edge: south, depth: 4},"
        " {id: b, side: orange, shape: strip, edge: north, depth: 4}]\n"
        "scoring: [{each: model, of: enemy, state: killed, cost: 3}]\n"
    )
    assert score(position("duel.yaml", o35=DEAD), "--json").json["totals"] == {"blue": 105, "orange": 0}


def test_the_example_in_the_manual_scores_what_the_manual_says(score):
    manual = (Path(__file__).parents[2] / "docs" / "reference" / "scoring.md").read_text(encoding="utf-8")
    example = manual.split("```yaml\n")[1].split("```")[0]
    assert score(example, "--json").json["totals"] == {"blue": 90, "orange": 72.5}


def test_check_knows_a_position(tmp_path):
    (tmp_path / "game.yaml").write_text(PILLAGE)
    assert "a sound position" in battlemap("check", tmp_path / "game.yaml").out


def test_a_save_is_scored_as_it_stands(tmp_path):
    save_match(Play("pillage").set_up().do(Report("orange-2", "killed")).match, tmp_path / "a.battlemap")
    assert battlemap("score", tmp_path / "a.battlemap", "--json").json["totals"] == {
        "blue": 112.5,
        "orange": 85,
    }


def test_a_save_shows_only_what_is_public_unless_a_side_is_named(tmp_path):
    vendetta = find_scenario("vendetta")
    hidden = vendetta.but(rules=find_scenario("forward-observation").rules[:2], setup=vendetta.setup[2:])
    save_match(Play(hidden).set_up().match, path := tmp_path / "a.battlemap")
    assert battlemap("score", path, "--json").json["totals"] == {"blue": 0, "orange": 0}
    assert battlemap("score", path, "--json", "--side", "Blue").json["totals"] == {"blue": 95, "orange": 0}
    assert "blue or orange" in battlemap("score", path, "--side", "green").err


def test_a_file_with_no_game_in_it_has_no_score(score, tmp_path):
    save_match(Match.sandbox(), tmp_path / "a.battlemap")
    assert "no scenario" in battlemap("score", tmp_path / "a.battlemap").err
    assert "give a position or a save" in score("format: battlemap-layout/1\n").err


CLUB_NIGHT = """format: battlemap-scenario/1
name: Club night
table: 48x48
zones: [{id: home, shape: inset, margin: 1}]
markers: [{kind: objective, at: centre}]
holding: {within: 3, most: control}
turns: 5
scoring:
  - {each: objective, state: occupied, points: 5, every_turn: true, first_turn: 2, turn_cap: 15, game_cap: 50}
  - {each: objective, state: occupied, points: 3}
  - {award: A painted army, points: 10}
  - {award: Army missions, game_cap: 20}
"""
HOLDERS = {"b40": "at: [21, 24], statline: {control: 3}", "o60": "at: [27, 24], statline: {control: 2}"}


@pytest.fixture
def club_night(score, tmp_path):
    (tmp_path / "club.yaml").write_text(CLUB_NIGHT, encoding="utf-8")
    return lambda more, models=HOLDERS: score(position("club.yaml", more, **models), "--json")


def test_a_position_gives_stats_and_awards(club_night):
    run = club_night("banked: {blue: 20}\nawarded: {Painted: [Blue, orange], army missions: {orange: 25}}")
    assert run.json["totals"] == {"blue": 20 + 3 + 10, "orange": 10 + 20}
    assert club_night("").json["lines"][-1]["detail"] == "Not yet judged"


@pytest.mark.parametrize(
    ("more", "cause"),
    [
        ("banked: {blue: 55}", "bank 50 at most"),
        ("turn: 3\nbanked: {blue: 35}", "bank 30 at most by turn 3"),
        ("awarded: {army: blue}", "should name one award"),
        ("awarded: {painted: green}", "and not green"),
        ("awarded: {painted: {blue: 4}}", "is worth 10 or nothing"),
        ("awarded: {missions: blue}", "say how many points"),
    ],
)
def test_points_that_the_scenario_could_not_give_are_refused(club_night, more, cause):
    assert cause in club_night(more).err


def test_a_position_with_none_of_the_stat_that_holds_objectives_is_refused(club_night):
    assert "the most `control`, and no model has that" in club_night("", {}).err
