import pytest

from battlemap.files.saves import load_match, save_match
from battlemap.model.scenarios.scoring import Verdict
from battlemap.rules.activation import Act
from battlemap.rules.attacking import Attack
from battlemap.rules.hexes.chapters import carried_from, first_chapter, second_chapter
from battlemap.rules.match import Match
from battlemap.solo.player import decide, play_out, player_for
from tests.rules.hexes.maps import (
    HEAVY,
    HQ,
    SCOUT,
    SECOND_SCOUT,
    SECOND_SKITTERER,
    SKITTERER,
    SQUAD,
    TRUCK,
    gauntlet,
    path,
    quiet,
    samples,
)


def hint(play, level="normal"):
    return decide(play.match, player_for(play.match.view("blue"), "blue", level))


def played(scenario, level, **more):
    match = Match.start(
        scenario, forces=samples(), seed=5, computers={"blue": level}, **{"quick_rules": True, **more}
    )
    play_out(match)
    return match


@pytest.mark.parametrize(
    ("level", "more"), [("random", {"own_dice": True}), ("easy", {"quick_rules": False})]
)
def test_a_game_is_played_to_its_end_and_never_stacks_two_counters(level, more):
    match = played(path(), level, **more)
    assert match.state.clock.stage == "over"
    for step in range(1, match.length):
        models = match.view(after=step).models
        assert len({model.at for model in models}) == len(models)


def test_a_whole_campaign_is_played_by_script_and_its_save_opens(tmp_path):
    carried = carried_from(played(first_chapter(gauntlet()), "normal").state)
    second = played(second_chapter(path(), carried), "hard")
    assert carried.exited
    assert second.state.clock.stage == "over"
    save_match(second, tmp_path / "second.json")
    assert load_match(tmp_path / "second.json").score() == second.score()


def test_it_takes_logistics_off_the_map_only_because_the_verdicts_want_that():
    places = {TRUCK: "O6", SCOUT: ("A1", {"state": "killed"}), SECOND_SCOUT: ("A1", {"state": "killed"})}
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
