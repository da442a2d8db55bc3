"""A scenario's own rules as data. Bases are 1″ across, and the table is 36″ square."""

import re
from pathlib import Path

import pytest

from battlemap.draw.maps.naming import captions_of
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.errors import BadInput
from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.rules.engine.answer_commands import Delegate
from battlemap.rules.engine.dispatch import all_answers
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.rule import Rule
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.table.map_features import zones_named
from battlemap.solo.playing import play_out
from tests.rules.games import Play, force
from tests.rules.harness import RandomGame

MANUAL = (Path(__file__).parents[3] / "docs" / "reference" / "triggers.md").read_text(encoding="utf-8")
(EXAMPLE,) = re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
BARE = EXAMPLE.partition("triggers:")[0]
HOME = {f"{side}-{n}": (2 * n, y) for side, y in (("blue", 2), ("orange", 34)) for n in (1, 2, 3)}


def scenario_of(text):
    return ScenarioDraft(Path("shift.yaml"), text).now.scenario


def with_triggers(*triggers, more=""):
    return scenario_of(
        BARE + "triggers:\n" + "".join(f"  - {{name: T, {each}}}\n" for each in triggers) + more
    )


def game_of(scenario, places=None, **more):
    scenario = with_triggers(scenario) if isinstance(scenario, str) else scenario
    forces = (force(10, 10, 10, base=1, move=6) for _ in "12")
    game = Play(scenario, *forces, **{"quick_rules": True, **more}).set_up()
    return game.stage(HOME | (places or {})).give_turn_to("blue")


def dead(game):
    return sorted(key for key, token in game.state.aside.items() if token.state == "killed")


def core(game):
    return zones_named(game.state, ["core"])[0]


def test_the_meltdown_reaches_two_inches_a_turn_from_turn_three():
    """In turn 3 that is 6″ beyond the core's own 2″."""
    meltdown = "moment: turn-end, first_turn: 3, then: {do: hit, strength: 5, near: core, within: 2 * turn}"
    game = game_of(meltdown, {"blue-1": (18, 9.5), "orange-1": (18, 26.6)}).next_turn(2)
    assert not any("Strength" in line for line in game.log())
    ((area, strength),) = all_answers(Rule.hazards, game.state, "blue")
    assert (area.bounds, strength) == (pytest.approx((10, 10, 26, 26), abs=0.02), 5)
    game.own_dice().end_turn().roll(5)
    assert (dead(game), "initiative" in game.question.what) == (["blue-1"], True)


@pytest.mark.parametrize(
    ("trigger", "wary"),
    [
        ("moment: turn-end, then: {do: hit, strength: 5, near: core}", ["blue", "orange"]),
        ("moment: turn-end, then: {do: hit, strength: 5, near: core, of: blue}", ["blue"]),
        ("moment: turn-end, side: blue, then: {do: hit, strength: 5, near: core, of: enemy}", ["orange"]),
        ("moment: enters, place: core, side: orange, then: {do: hit, strength: 5}", ["orange"]),
    ],
)
def test_the_computer_is_warned_only_of_what_can_hurt_its_side(trigger, wary):
    state = game_of(trigger).state
    assert [side for side in ("blue", "orange") if all_answers(Rule.hazards, state, side)] == wary


@pytest.mark.parametrize(("to", "is_hurt"), [((18, 15.4), False), ((18, 15.6), True), ((16.2, 20.9), True)])
def test_a_model_enters_a_place_by_ending_in_it_or_going_through(to, is_hurt):
    game = game_of(
        "moment: enters, place: core, then: {do: kill}", {"blue-1": (16.2 if to[1] > 20 else 18, 15)}
    )
    assert dead(game.do(Move("blue-1", to))) == ["blue-1"] * is_hurt


def test_to_stay_inside_is_not_to_enter_again_and_to_be_set_up_there_is_not_to_enter():
    scenario = with_triggers("moment: enters, place: [core, blue], side: blue, then: {do: score, points: 2}")
    game = game_of(scenario).do(Move("blue-1", (2, 4)))
    assert game.totals["blue"] == 0
    game.stage({"blue-1": (18, 14)}).do(Move("blue-1", (18, 16))).do(Move("blue-1", (18, 17)))
    assert game.totals == {"blue": 2, "orange": 0}


def test_a_death_scores_for_the_enemy_drops_a_marker_and_can_set_off_another():
    blast = (
        "moment: dies, then: [{do: score, side: enemy, points: 1}, {do: place, marker: wreck}, "
        "{do: kill, near: it, within: 1}]"
    )
    game = game_of(blast, {"blue-3": (20, 2)}).do(Report("blue-1", "killed"))
    assert (dead(game), game.totals["orange"]) == (["blue-1", "blue-2"], 2)
    assert [marker.at for marker in game.state.markers("wreck")] == [(2, 2), (4, 2)]


def test_a_marker_is_used_with_an_action_and_only_a_success_spends_it():
    game = game_of(scenario_of(EXAMPLE), {"blue-1": (6, 17), "orange-1": (30, 19)}).own_dice()
    assert [offer.label for offer in offers_to(game.state, game["orange-1"])] == []
    game.do(Act("blue-1", "use-2")).roll(2)
    assert "used its action" in game.match.check(Act("blue-1", "use-2")).reason
    game.match.undo()
    assert (game.roll(3).totals["blue"], game["console-1"].marks) == (3, ("vented",))
    assert offers_to(game.state, game["blue-1"]) == []


def test_a_mark_is_a_state_that_an_ending_counts():
    game = game_of(scenario_of(EXAMPLE)).stage({f"console-{n}": {"marks": ["vented"]} for n in (1, 2)})
    assert game.end_turn().state.clock.stage == "over"


def test_a_turn_trigger_is_judged_for_each_side():
    hold = "moment: turn-end, each_side: true, given: {any: model, of: own, inside: core}, "
    hold += "then: {do: score, points: turn}"
    assert game_of(hold, {"orange-2": (18, 18)}).next_turn(2).totals == {"blue": 0, "orange": 1 + 2}


def test_a_zone_shrinks_and_moves_as_a_true_circle_and_never_vanishes(tmp_path):
    drift = "moment: turn-end, then: [{do: move, zone: core, by: 5, towards: blue}, "
    drift += "{do: resize, zone: core, by: -1.5}]"
    game = game_of(drift).next_turn()
    assert (core(game).ring.centre, core(game).ring.radius) == (pytest.approx((18, 13)), 0.5)
    save_match(game.next_turn(3).match, tmp_path / "game.battlemap")
    game.match = load_match(tmp_path / "game.battlemap")
    assert core(game).region.centroid.coords[0] == pytest.approx((18, 3))


def test_those_outside_the_safe_ground_are_hurt():
    game = game_of("moment: turn-end, then: {do: wound, of: blue, outside: core}", {"blue-1": (18, 15.6)})
    assert dead(game.end_turn()) == ["blue-2", "blue-3"]


def test_a_wave_is_rolled_for_and_placed_by_its_side():
    game = game_of(scenario_of(EXAMPLE)).own_dice().end_turn().roll(4, 2)
    assert (game.question.kind, game.question.who, game.question.zones) == ("place", "orange", ("orange",))
    game.own_dice(False).until_activation()
    assert [model.name for model in game.state.troops("orange")][3:] == ["Crawler"] * 2


def test_a_wave_that_the_rulebook_cannot_read_is_refused_before_the_game():
    wave = "moment: turn-start, then: {do: bring-on, side: blue, models: {name: Rat, statline: {hit: often}}}"
    with pytest.raises(Refusal, match="“Rat”: hit"):
        game_of(wave, rulebook=load_rulebook("rift-lanterns"))


def test_every_card_comes_up_before_any_comes_again():
    cards = ", ".join(f"{{name: Card {n}}}" for n in "ABCD")
    game = game_of(f"moment: turn-start, then: {{do: draw, rows: [{cards}]}}").next_turn(4)
    drawn = [line[8] for line in game.log() if line.startswith("T: Card")]
    assert (sorted(drawn[:4]), len(drawn)) == (list("ABCD"), 5)


def test_words_wait_for_the_players_and_a_trigger_can_end_the_game():
    game = game_of("moment: turn-end, then: [{do: say, text: The roof falls in.}, {do: end}]").end_turn()
    assert game.question.detail == "The roof falls in."
    assert game.answer("done").state.clock.stage == "over"


@pytest.mark.slow
def test_a_chain_with_no_end_is_cut_off_and_the_game_goes_on():
    swell = "moment: enters, place: core, then: [{do: resize, zone: core, by: -9}, "
    swell += "{do: resize, zone: core, by: 9}]"
    game = game_of(swell, {"blue-1": (18, 14)}).do(Move("blue-1", (18, 16)))
    assert sum("The triggers rest" in line for line in game.log()) == 1
    assert game.question.kind == "activate"


@pytest.mark.parametrize(
    ("trigger", "cause"),
    [
        ("moment: enters, place: cor, then: {do: kill}", "did you mean core?"),
        ("moment: enters, then: {do: kill}", "“enters” needs `place`"),
        ("moment: turn-end, then: {do: score, points: 1}", "must know whose side"),
        ("moment: turn-end, then: {do: hit, strength: 2 * round}", "“round” is not known here"),
        ("moment: turn-end, then: {do: end, points: 1}", "has no use for `points`"),
        ("moment: turn-end, then: {do: kill, state: shoked}", "“shoked” is not known"),
        ("moment: turn-end, then: {do: table, roll: d6, rows: {roll: 1-5, name: A}}", "for a roll of 6"),
        ("moment: turn-end, then: {do: place, marker: x, at: [40, 1]}", "lies off"),
    ],
)
def test_a_fault_names_its_line_and_cause(trigger, cause):
    with pytest.raises(BadInput, match=re.escape(cause)) as fault:
        with_triggers(trigger)
    assert fault.value.line == BARE.count("\n") + 2


def test_the_briefing_words_them():
    (rules,) = [each for each in briefing(scenario_of(EXAMPLE)) if each.title == "Special rules"]
    assert rules.bullets[0] == (
        "Meltdown. At the end of every turn from turn 3: each model within 2″ × the turn number of “Core” "
        "takes a Strength 5 hit."
    )


@pytest.mark.parametrize(
    ("result", "said"),
    [
        ("do: score, side: blue, points: -2 * turn", "crew loses 2 × the turn number points"),
        ("do: score, side: blue, points: -1 + turn", "crew scores -1 + the turn number points"),
        ("do: kill, near: centre, within: 25.4cm", "within 10″ of"),
    ],
)
def test_an_amount_is_worded_with_its_true_sign_and_in_inches(result, said):
    sections = briefing(with_triggers(f"moment: turn-end, then: {{{result}}}"))
    assert said in next(each for each in sections if each.title == "Special rules").bullets[0]


def test_a_rows_name_keeps_its_hyphen():
    rows = "[{roll: 1, name: Booby-trap}, {roll: 2-6, name: All-clear}]"
    sections = briefing(with_triggers(f"moment: turn-end, then: {{do: table, roll: d6, rows: {rows}}}"))
    (rules,) = [each for each in sections if each.title == "Special rules"]
    assert "roll d6: 1, Booby-trap; 2–6, All-clear" in rules.bullets[0]


@pytest.mark.slow
def test_the_computer_goes_for_a_marker_that_scores():
    game = game_of("moment: uses, place: console, side: blue, once: marker, then: {do: score, points: 3}")
    game.stage({key: {"range": 0} for key in HOME}).do(Delegate("blue")).do(Delegate("orange", "random"))
    play_out(game.match)
    assert game.totals["blue"] >= 3


@pytest.mark.slow
def test_random_play_gets_to_the_end(tmp_path):
    assert (
        RandomGame(scenario_of(EXAMPLE), 1, tmp_path, most_models=3, quick_rules=True).play().tally["done"]
        > 20
    )


def test_the_map_shows_how_far_a_trigger_first_reaches():
    """The core's own 2″, and 6″ more in turn 3."""
    meltdown = "moment: turn-end, first_turn: 3, then: {do: hit, strength: 5, near: core, within: 2 * turn}"
    plan = with_triggers(meltdown, "moment: dies, then: {do: kill, near: it, within: 2}").deployment()
    (reach,) = plan.reaches
    assert reach.region.bounds == pytest.approx((10, 10, 26, 26), abs=0.02)
    assert "T, within 6″ in turn 3" in [caption.text for caption in captions_of(plan, "in")]
