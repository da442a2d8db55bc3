import pytest

from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.scenarios.scoring import Verdict
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.match import Match
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.rulesets.hexes.chapters import carried_from, first_chapter, second_chapter
from battlemap.solo.hexes.appraisal import Appraisal
from battlemap.solo.hexes.goal_assignment import assign_goals
from battlemap.solo.hexes.player import SKILLS
from battlemap.solo.playing import decide, play_out
from battlemap.solo.registry import player_for
from tests.rules.rulesets.hexes.maps import (
    HEAVY,
    HQ,
    LULL,
    OPS,
    OVERMIND,
    SCOUT,
    SECOND_SCOUT,
    SECOND_SKITTERER,
    SECOND_TRUCK,
    SKITTERER,
    SPITTER,
    SQUAD,
    TRUCK,
    gauntlet,
    path,
    quiet,
    samples,
)

GONE = ("A1", {"state": "killed"})
NO_SCOUTS = {SCOUT: GONE, SECOND_SCOUT: GONE}


def hint(play, level="normal"):
    return decide(play.match, player_for(play.match.view("blue"), "blue", level))


def played(scenario, level, **more):
    match = Match.start(
        scenario, forces=samples(), seed=5, computers={"blue": level}, **{"quick_rules": True, **more}
    )
    play_out(match)
    return match


@pytest.mark.slow
@pytest.mark.parametrize(
    ("level", "more"), [("random", {"own_dice": True}), ("easy", {"quick_rules": False})]
)
def test_a_game_is_played_to_its_end_and_never_stacks_two_counters(level, more):
    match = played(path(), level, **more)
    assert match.state.clock.stage == "over"
    for step in range(1, match.length):
        models = match.view(after=step).models
        assert len({model.at for model in models}) == len(models)


@pytest.mark.slow
def test_a_whole_campaign_is_played_by_script_and_its_save_opens(tmp_path):
    carried = carried_from(played(first_chapter(gauntlet()), "normal").state)
    second = played(second_chapter(path(), carried), "hard")
    assert carried.exited
    assert second.state.clock.stage == "over"
    save_match(second, tmp_path / "second.json")
    assert load_match(tmp_path / "second.json").score() == second.score()


def test_it_takes_logistics_off_the_map_only_because_the_verdicts_want_that():
    places = {TRUCK: "O6", **NO_SCOUTS}
    assert hint(quiet(gauntlet(), places)).command == Act(TRUCK, "leave-map")
    kills = Verdict(winner="blue", given={"any": "unit", "of": "enemy", "state": "destroyed"})
    assert not isinstance(hint(quiet(gauntlet().but(victory=[kills]), places)).command, Act)


def test_it_fires_at_the_alien_in_the_wormhole_and_says_why():
    decision = hint(quiet(path(), {HEAVY: "I6", SKITTERER: "J6", SECOND_SKITTERER: "H6"}))
    assert decision.command == Attack(HEAVY, SECOND_SKITTERER, "Cannon")
    assert decision.reason == "Heavy Weapons (blue 9) has a shot at Skitterer (orange 3): 80% to hit"


def test_it_warps_with_help_once_it_can():
    play = quiet(path(), {SCOUT: "A1", SQUAD: "H6", HQ: "I6"}).own_dice().act(SCOUT, "discover").roll(3, 3)
    assert hint(play).command == Act(SQUAD, "warp", HQ)
    assert hint(play, "easy").command == Act(SQUAD, "warp")


def test_an_hq_has_no_call_to_leave_once_both_logistics_units_cannot():
    def leavers(places):
        state = quiet(gauntlet(), places).state
        return {key for goal in ruleset_in(state).goals(state, "blue") for key in goal.who}

    assert {HQ, SQUAD, TRUCK} <= leavers({TRUCK: "G8"})
    assert leavers({TRUCK: "G8", SECOND_TRUCK: GONE}) == {TRUCK}


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_logistics_run_for_the_edge_past_any_danger_when_they_have_the_mp_to_leave(level):
    """Three road hexes and the edge hex again are its 2 MP."""
    ambush = {OVERMIND: "O4", SPITTER: "O8", SKITTERER: "O5", SECOND_SKITTERER: "O7"}
    play = quiet(gauntlet(), {TRUCK: "L6", **ambush, **NO_SCOUTS})
    play.do(hint(play, level))
    assert hint(play, level).command == Act(TRUCK, "leave-map")


def test_stunned_logistics_keep_their_errand_if_there_is_time_to_recover_and_go():
    """From G8 it is 5½ MP: too far for five turns at 1 MP, but not for four at 2."""
    state = quiet(gauntlet(), {TRUCK: ("G8", {"damage": 1})}, cards=[LULL] * 5).state
    jobs = assign_goals(Appraisal(state, "blue", SKILLS["normal"]), state.troops("blue"))
    assert [job.goal.action for job in jobs[TRUCK]] == ["leave-map"]


def test_hard_clears_the_road_ahead_of_its_logistics():
    places = {HEAVY: "G7", TRUCK: "F8", SKITTERER: "H7", SECOND_SKITTERER: "H8", **NO_SCOUTS}
    assert hint(quiet(gauntlet(), places), "hard").command == Attack(HEAVY, SKITTERER, "Cannon")


def test_hard_sends_an_escort_ahead_of_its_logistics():
    decision = hint(quiet(gauntlet(), {OPS: "C6", TRUCK: "D7", **NO_SCOUTS}), "hard")
    assert decision.command.model == OPS
    assert decision.command.to[0] > quiet(gauntlet(), {}).point("F8")[0]
