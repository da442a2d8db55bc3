import pytest

from battlemap.model.scenarios.words.briefing import briefing
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in
from battlemap.rules.rulesets.hexes.chapters import (
    Carried,
    Veteran,
    carried_from,
    first_chapter,
    second_chapter,
)
from battlemap.rules.rulesets.hexes.reinforcement_requests import on_call
from tests.rules.rulesets.hexes.maps import (
    HEAVY,
    HQ,
    LULL,
    OPS,
    SCOUT,
    SECOND_HQ,
    SECOND_SCOUT,
    SECOND_SQUAD,
    SECOND_TRUCK,
    SQUAD,
    TRUCK,
    HexPlay,
    gauntlet,
    path,
    samples,
    with_deck,
)


def sequel(exited=(), lost=()):
    names = {f"blue-{n}": profile.name for n, profile in enumerate(samples()["blue"].profiles(), 1)}
    exited, lost = ([Veteran(id=key, name=names[key]) for key in keys] for keys in (exited, lost))
    return HexPlay(second_chapter(with_deck(path()), Carried(exited=exited, lost=lost)))


def test_the_first_chapter_has_no_instant_victory_no_goal_and_no_winner_and_says_what_it_carries():
    leaving = {TRUCK: "O5", SECOND_TRUCK: "O6", HQ: "O7", SQUAD: "O8", SCOUT: "O9"}
    hurt = {
        HEAVY: ("C3", {"damage": 2}),
        OPS: ("C4", {"damage": 1}),
        SECOND_SQUAD: ("C5", {"state": "killed"}),
    }
    play = HexPlay(first_chapter(with_deck(gauntlet(), cards=[LULL]))).only(leaving | hurt)
    for key in leaving:
        play.act(key, "leave-map")
    assert play.state.clock.stage == "play"
    assert play.end_turn().match.score().winner is None
    assert not any("Mission Goal" in line for line in play.log())
    carried = carried_from(play.state)
    assert ({unit.id for unit in carried.exited}, {unit.id for unit in carried.lost}) == (
        set(leaving),
        {HEAVY, SECOND_SQUAD},
    )
    assert (carried.discovery_rolls, carried.warp_rolls, carried.supplied, carried.aliens_removed) == (
        1,
        0,
        4,
        1,
    )


@pytest.mark.parametrize(("exited", "full"), [((), 0), ((TRUCK,), 2), ((TRUCK, SECOND_TRUCK), 4)])
def test_five_units_start_and_each_logistics_unit_gives_two_of_them_ammo(exited, full):
    play = sequel(exited)
    assert (
        sorted(play.standing(unit.id).has_ammo for unit in play.state.troops("blue"))
        == [False] * (5 - full) + [True] * full
    )


def test_each_combat_unit_removes_an_alien_which_is_no_kill():
    play = sequel([SQUAD, HEAVY, OPS, HQ, SCOUT])
    assert len(play.state.troops("orange")) == 5 - 3
    assert not any(alien.state == "killed" for alien in play.state.force("orange"))


def test_only_units_that_neither_left_nor_were_lost_start_or_can_be_requested():
    everyone = [f"blue-{n}" for n in range(1, 14)]
    play = sequel(everyone[:3], everyone[3:7])
    assert {unit.id for unit in (*play.state.troops("blue"), *on_call(play.state, "blue"))} == set(
        everyone[7:]
    )
    assert len(sequel(everyone[:5], everyone[5:11]).state.troops("blue")) == 2


def test_those_that_left_come_on_from_the_west_one_a_turn_if_the_player_wishes():
    play = sequel([SQUAD, HEAVY]).only({HQ: "H6"}).end_turn()
    assert set(arrivals_in(play.state)) == {SQUAD, HEAVY}
    play.answer(f"bring-on-{SQUAD}").answer(SQUAD, at=play.point("A9"))
    assert (play.state.clock.activation(SQUAD).moved, arrivals_in(play.state)) == (2, {})  # A9 is rough.
    assert set(arrivals_in(play.end_turn().state)) == {HEAVY}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scouts", "seeking", "warping"), [((), 2, 2), ((SCOUT,), 3, 2), ((SCOUT, SECOND_SCOUT), 3, 3)]
)
def test_the_scouts_give_extra_rolls_on_top_of_an_hqs(scouts, seeking, warping):
    play = sequel(scouts).only({SCOUT: "C3", HQ: "D3", SQUAD: "H6", SECOND_HQ: "I6"}).own_dice()
    play.do(Act(SCOUT, "discover", HQ)).roll(*[1, 2] * (seeking - 1), 3, 3)
    play.act(SQUAD, "warp", SECOND_HQ).roll(*[7] * warping)
    assert play.question.kind == "activate"


def test_the_second_chapter_needs_the_same_force():
    with pytest.raises(Refusal, match="same Marine force"):
        HexPlay(second_chapter(path(), Carried(lost=[Veteran(id=HQ, name="Cook")])))


def test_the_first_chapters_briefing_speaks_of_the_mission_goal_only_to_say_that_there_is_none():
    lines = [line for section in briefing(first_chapter(gauntlet())) for line in section.bullets]
    (mention,) = (line for line in lines if "Mission Goal" in line)
    assert "no Mission Goal" in mention
    assert "The Marines act first in each turn." in lines


def test_the_second_chapter_shows_the_campaigns_rulings_as_ours():
    (ours,) = (each for each in briefing(second_chapter(path(), Carried())) if each.kind == "rulings")
    assert "removed at the start is not eliminated" in ours.bullets[-1]
