import pytest

from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.terrain_changes import SwingDoor
from tests.rules.games import Play
from tests.rules.special.infinity.room import (
    AT_THE_CONSOLE,
    AT_THE_GATE,
    BRAWL,
    RADIUS,
    TROOPERS,
    brawl,
    offered,
    open_doors,
    opened,
    points_for,
    trooper,
)

AT_THE_CENTRE = (24, 24 - RADIUS - 20 / 25.4)


def sees(play, first, second):
    return play.state.scene.field.sightlines.verdict(play[first].figure, play[second].figure).clear


def test_the_gates_start_shut_and_stop_both_sight_and_movement():
    play = brawl({"blue-1": (24, 19), "orange-1": (24, 26)})
    assert not (open_doors(play) or sees(play, "blue-1", "orange-1"))
    assert "no way" in play.match.check(Move("blue-1", (24, 22))).reason
    assert "touches it" in play.match.check(SwingDoor((24, 20))).reason


def test_any_trooper_at_a_gate_opens_all_four_with_an_entire_order():
    play = brawl({"blue-1": AT_THE_GATE, "blue-2": (22, 20 - RADIUS)})
    assert "open-gates" not in offered(play, "blue-2")
    assert "try-gates" not in offered(play, "blue-1")
    play.do(Act("blue-1", "open-gates"))
    assert len(open_doors(play)) == 4
    assert not play.state.markers("gate")
    assert not play.match.check(Move("blue-1", (24.9, 21)))


def test_the_widest_silhouette_goes_through_an_open_gate_and_only_the_gateways_let_sight_in():
    play = opened({"blue-1": {"at": (24, 18.5), "base": "70mm"}, "blue-2": (18, 20), "orange-1": (21, 21)})
    assert not sees(play, "blue-2", "orange-1")
    assert play.match.check(Move("blue-1", (24, 22.4)))


def test_a_specialist_may_walk_up_and_roll_for_the_gates_until_it_succeeds():
    play = brawl({"blue-1": trooper((24.9, 17), "doctor")}, quick=True).own_dice()
    play.do(Move("blue-1", AT_THE_GATE))
    assert "Entire Order" in offered(play, "blue-1")["open-gates"]
    assert not open_doors(play.do(Act("blue-1", "try-gates")).roll(8))
    play.do(Act("blue-1", "follow-on")).do(Act("blue-1", "try-gates")).roll(7)
    assert len(open_doors(play)) == 4


def test_two_wounds_at_toughness_eight_remove_one_gate_only():
    play = brawl({"blue-1": (24, 14)}, quick=True).own_dice()
    play.do(Attack("blue-1", "gate-1")).roll(10, 9).do(Act("blue-1", "follow-on"))
    assert (play["gate-1"].damage, open_doors(play)) == (1, [])
    assert strikes_of(play.state, play["blue-1"], "gate-1")[0].working[1:] == ("Wound on 9+", "No cover")
    play.do(Attack("blue-1", "gate-1")).roll(10, 9)
    assert open_doors(play) == [(24, 20)]


def test_a_gate_can_be_struck_at_either_end_and_reported_destroyed():
    play = brawl({"blue-1": (25.4, 20 - RADIUS)})
    assert "fight" in [strike.how for strike in strikes_of(play.state, play["blue-1"], "gate-1")]
    assert open_doors(play.do(Report("gate-3", "killed"))) == [(24, 28)]


@pytest.mark.parametrize(
    ("traits", "ways"),
    [
        ((), set()),
        *(
            ((t,), {"connect"})
            for t in ("hacker", "doctor", "paramedic", "specialist-operative", "chain-of-command")
        ),
        *(((t,), {"connect", "try-console"}) for t in ("engineer", "forward-observer")),
        (("engineer", "peripheral"), set()),
        (("hacker", "repeater"), set()),
    ],
)
def test_who_may_connect_a_console_and_how(traits, ways):
    play = brawl({"blue-1": trooper(AT_THE_CONSOLE, *traits)})
    assert {way for way, fault in offered(play, "blue-1").items() if not fault} - {"flip-null"} == ways


def test_by_own_rules_the_players_say_how_a_wip_roll_went():
    play = brawl({"blue-1": trooper(AT_THE_CONSOLE, "engineer")})
    assert play.do(Act("blue-1", "try-console")).answer("fail")["console-4"].side is None
    play.do(Act("blue-1", "follow-on")).do(Act("blue-1", "try-console")).answer("pass")
    assert play["console-4"].side == "blue"


def test_the_first_to_connect_the_centre_keeps_that_point_when_the_console_is_taken():
    play = opened({"blue-1": trooper(AT_THE_CENTRE, "hacker"), "orange-1": trooper((24, 25.28), "hacker")})
    play.do(Act("blue-1", "connect"))
    assert (points_for(play, "first"), points_for(play, "most consoles")) == ((1, 0), (2, 0))
    play.give_turn_to("orange").do(Act("orange-1", "connect"))
    assert (points_for(play, "first"), points_for(play, "most consoles")) == ((1, 0), (0, 2))


def test_level_consoles_score_one_each_unless_there_are_none():
    play = brawl({"blue-1": trooper(AT_THE_CONSOLE, "hacker"), "orange-1": trooper((24, 31.28), "hacker")})
    assert play.totals == {"blue": 0, "orange": 0}
    play.do(Act("blue-1", "connect")).give_turn_to("orange").do(Act("orange-1", "connect"))
    assert play.totals == {"blue": 1, "orange": 1}


def test_no_height_is_enough_to_see_over_the_walls():
    play = opened({"blue-1": {"at": (18, 18), "level": 100}, "orange-1": (26, 26)})
    assert not (sees(play, "blue-1", "orange-1") or sees(play, "orange-1", "blue-1"))
    assert sees(play.stage({"orange-1": (18, 26)}), "blue-1", "orange-1")


def test_nobody_deploys_in_the_room_even_if_a_zone_reaches_it():
    wide = BRAWL.but(zones=[zone.but(depth=24) if zone.side else zone for zone in BRAWL.zones])
    play = Play(wide, TROOPERS, TROOPERS)
    while "deploys" not in play.question.what or play.question.kind != "place":
        play.do(DoItForMe())
    key, y = play.question.about[0], 22 if play.question.who == "blue" else 26
    assert play.match.check(Answer(key, at=(10, y)))
    assert "Nobody deploys inside" in play.match.check(Answer(key, at=(22, y))).reason


@pytest.mark.parametrize(
    ("enemy", "objects"),
    [({}, True), ({"marks": ["unconscious"]}, False), ({"traits": ["deployable"]}, False)],
)
def test_only_a_trooper_that_can_fight_keeps_a_specialist_from_a_console(enemy, objects):
    beside = {"at": (24, AT_THE_CONSOLE[1] - 2 * RADIUS), **enemy}
    play = brawl({"blue-1": trooper(AT_THE_CONSOLE, "hacker"), "orange-1": beside})
    assert bool(offered(play, "blue-1")["connect"]) == objects


@pytest.mark.parametrize("trait", ["deployable", "holoecho"])
def test_what_is_no_trooper_opens_no_gate_and_has_no_part_in_a_tackle(trait):
    play = brawl({"blue-1": trooper(AT_THE_GATE, trait), "orange-1": (24.9, 20 - 3 * RADIUS)})
    assert not {"open-gates", "tackle"} & {*offered(play, "blue-1"), *offered(play, "orange-1")}
