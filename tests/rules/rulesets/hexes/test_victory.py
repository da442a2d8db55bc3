"""Every victory level, from positions typed in."""

import pytest

from battlemap.model.position import Position
from battlemap.rules.positions.state_words import PositionFault
from battlemap.rules.positions.to_state import state_of
from battlemap.rules.scoring.score import score
from tests.rules.rulesets.hexes.maps import HQ, SKITTERER, gauntlet, path, quiet


def level_of(scenario, marines, kills=0, aliens=(), **facts):
    models = [{"side": "blue", "name": name, "state": state} for name, state in marines]
    models += [{"side": "orange", "state": state} for state in (*["eliminated"] * kills, *aliens)]
    position = Position(scenario=scenario.id, models=models, facts=facts)
    return score(state_of(position, scenario)).level


@pytest.mark.parametrize(
    ("exited", "kills", "level"),
    [
        *(
            (["Logistics", "Logistics", "HQ", unit], 0, "Overwhelming Victory")
            for unit in ("Marine Squad", "Heavy Weapons", "Special Ops")
        ),
        (["Logistics", "Logistics", "HQ", "Scout"], 12, "Decisive Victory"),
        (["Logistics", "Logistics", "Marine Squad"], 11, "Average Victory"),
        (["Logistics", "HQ", "Marine Squad"], 12, "Major Victory"),
        (["Logistics"], 0, "Average Victory"),
        (["HQ", "Marine Squad"], 12, "Minor Victory"),
        (["HQ", "Marine Squad"], 11, "Minor Defeat"),
    ],
)
def test_the_gauntlet(exited, kills, level):
    assert level_of(gauntlet(), [(name, "exited") for name in exited], kills) == level


@pytest.mark.parametrize(
    ("warped", "kills", "aliens", "level"),
    [
        (3, 0, ["in-wormhole"], "Overwhelming Victory"),
        (2, 12, [], "Decisive Victory"),
        (1, 0, ["in-wormhole"], "Major Victory"),
        (0, 12, ["on-table"], "Average Victory"),
        (0, 11, ["on-table"], "Minor Victory"),
        (0, 12, ["in-wormhole"], "Minor Defeat"),
    ],
)
def test_a_path_to_victory(warped, kills, aliens, level):
    assert level_of(path(), [("Scout", "warped")] * warped, kills, aliens) == level


def test_the_mission_goal_beats_all_but_an_instant_victory():
    assert level_of(path(), [("Scout", "warped")] * 2, mission_goal="achieved") == "Kay’otz Victory"
    assert level_of(path(), [("Scout", "warped")] * 3, mission_goal="achieved") == "Overwhelming Victory"


@pytest.mark.parametrize(
    ("state", "level"), [("eliminated", "Kay’otz Victory"), ("paralyzed", "Average Victory")]
)
def test_a_goal_that_is_named_is_judged_on_the_position(state, level):
    assert (
        level_of(gauntlet(), [("Logistics", "exited"), ("HQ", state)], mission_goal="Decapitation") == level
    )


def test_a_position_that_cannot_be_is_refused():
    with pytest.raises(PositionFault, match="Logistics cannot warp"):
        level_of(path(), [("Logistics", "warped")])
    with pytest.raises(PositionFault, match="is achieved, failed, harvest"):
        level_of(path(), [], mission_goal="tea")


def test_the_live_score_sees_an_alien_in_the_wormhole_and_not_one_beside_it():
    assert quiet(path(), {HQ: "A1", SKITTERER: "H6"}).match.score().level == "Minor Defeat"
    assert quiet(path(), {HQ: "A1", SKITTERER: "I6"}).match.score().level == "Minor Victory"
