"""Each expected number is worked by hand from the printed house rules, for line troopers unless said."""

from itertools import product

import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.optional_rules import optional_rules, with_rule
from battlemap.model.layout import Layout
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act, GiveOrder, is_ready
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.harm import Report, hit
from battlemap.rules.play.moving import Move
from tests.rules.games import Play, force

BASE = 30 / 25.4
FAR_OFF = {"blue-2": (2, 2), "blue-3": (46, 2), "orange-2": (2, 46), "orange-3": (46, 46)}


def table(*terrain):
    return Layout.model_validate({"table": {"width": 48, "depth": 48}, "terrain": terrain})


def box(kind, west, south, east, north, **more):
    return {"kind": kind, "outline": [[west, south], [east, south], [east, north], [west, north]], **more}


def duel(gap=10, scenario="breakthrough", places=None, **more):
    """Blue 1, at (24, 10) and to act, has orange 1 that far due north."""
    play = Play(scenario, **{"quick_rules": True, **more}).set_up()
    play.stage({**FAR_OFF, "blue-1": (24, 10), "orange-1": (24, 10 + BASE + gap), **(places or {})})
    return play.give_turn_to("blue").own_dice()


def best(play, target="orange-1"):
    return strikes_of(play.state, play["blue-1"], target)[0]


def armed(**weapon):
    return force(40, 30, 25, weapons=[weapon])


@pytest.mark.parametrize(("gap", "chance"), [(12, 0.5 * 0.6), (12.01, 0.4 * 0.6), (24, 0.4 * 0.6)])
def test_a_rifle_is_one_worse_beyond_12_inches(gap, chance):
    assert best(duel(gap)).chance == pytest.approx(chance)


def test_a_long_gun_is_two_worse_beyond_24_inches_and_a_rifle_does_not_reach():
    assert best(duel(25, blue=armed(range=36))).chance == pytest.approx(0.3 * 0.6)
    with pytest.raises(Refusal, match="25″ away: the range is 24″"):
        duel(25).do(Attack("blue-1", "orange-1"))


def test_a_1_always_fails_and_a_10_always_succeeds():
    deadly = duel(blue=force(40, 30, 25, shoot=12, weapons=[{"strength": 20}]))
    hopeless = duel(
        20, blue=force(40, 30, 25, shoot=0, weapons=[{"strength": 0}]), orange=force(60, 35, 25, toughness=9)
    )
    assert (best(deadly).chance, best(hopeless).chance) == pytest.approx((0.9 * 0.9, 0.1 * 0.1))


def test_lock_fire_adds_one_and_forbids_moving():
    play = duel().do(GiveOrder("blue-1", "lock-fire"))
    assert best(play).working[0] == "Hit on 5+ (+1 for Lock-fire)"
    assert not play.match.check(Move("blue-1", (25, 10)))


@pytest.mark.parametrize(
    ("piece", "save"),
    [(box("rubble", 22, 20, 26, 23), 8), (box("barricade", 22, 20, 26, 20.25), 7)],
)
def test_cover_saves(piece, save):
    play = duel(layout=table(piece))
    assert best(play).chance == pytest.approx(0.5 * 0.6 * (save - 1) / 10)
    play.do(Attack("blue-1", "orange-1")).roll(6, 5, save, 7)
    assert play["orange-1"].state == "table"
    assert "shocked" not in play["orange-1"].marks


def test_a_fortification_saves_on_6():
    play = duel(scenario="the-last-fortress", places={"orange-1": (24, 45), "blue-1": (24, 33)})
    assert best(play).working[2] == "Cover save on 6+"


def test_a_wall_stops_a_shot():
    with pytest.raises(Refusal, match="cannot see"):
        duel(layout=table(box("wall", 10, 15, 40, 15.5))).do(Attack("blue-1", "orange-1"))


def test_a_hit_and_a_wound_kill_and_use_the_action_but_leave_the_move():
    play = duel(places={"orange-2": (30, 20)}).do(Attack("blue-1", "orange-1")).roll(6, 5)
    assert play["orange-1"].state == "killed"
    assert "used its action" in play.match.check(Attack("blue-1", "orange-2")).reason
    assert play.match.check(Move("blue-1", (28, 10)))
    assert not play.match.check(Move("blue-1", (29, 10), rush=True))


def test_three_shots_each_get_their_chance():
    play = duel(blue=armed(shots=3), orange=force(60, 35, 25, wounds=3))
    assert best(play).chance == pytest.approx(1 - 0.7**3)
    play.do(Attack("blue-1", "orange-1")).roll(2, 2, 1)
    assert play["orange-1"].damage == 2


def test_a_rusher_cannot_shoot_and_is_two_harder_to_hit_until_it_next_acts():
    play = duel().do(Move("blue-1", (24, 16), rush=True))
    assert "rushed" in play.match.check(Attack("blue-1", "orange-1")).reason

    def back():
        return strikes_of(play.state, play["orange-1"], "blue-1")[0].chance

    assert back() == pytest.approx(0.3 * 0.6)
    play.own_dice(False).next_turn()
    assert back() == pytest.approx(0.3 * 0.6)
    play.give_turn_to("blue").do(Move("blue-1", (24, 17)))
    assert back() == pytest.approx(0.5 * 0.6)


def test_shock_costs_the_next_activation_and_no_more():
    play = duel().do(Attack("blue-1", "orange-1")).roll(6, 4, 8)
    assert not is_ready(play.state, play["orange-1"])
    assert is_ready(play.own_dice(False).next_turn().state, play["orange-1"])


def test_one_shocked_after_its_go_loses_the_next_turns():
    play = duel().give_turn_to("orange").do(GiveOrder("orange-1", "lock-fire")).give_turn_to("blue")
    play.do(Attack("blue-1", "orange-1")).roll(6, 4, 8).own_dice(False)
    assert not is_ready(play.next_turn().state, play["orange-1"])
    assert is_ready(play.next_turn().state, play["orange-1"])


def test_friends_within_4_inches_of_a_death_check_for_panic_and_flee_until_they_rally():
    north = 20 + BASE
    play = duel(places={"orange-2": (24, north + BASE + 4), "orange-3": (24 + BASE + 4.01, north)})
    play.do(Attack("blue-1", "orange-1")).roll(6, 5, 8)
    assert (play["orange-2"].marks, play["orange-3"].marks) == (("panicked",), ())
    play.end_turn().roll(8)
    assert play["orange-2"].at == pytest.approx((24, north + BASE + 8))
    play.own_dice(False).until_activation().own_dice().end_turn().roll(7)
    assert play["orange-2"].marks == ()


def test_a_panicked_model_stops_at_the_table_edge():
    play = duel(places={"orange-1": (24, 46)}).do(Report("orange-1", "panicked")).end_turn().roll(10)
    assert play["orange-1"].at[1] == pytest.approx(48 - BASE / 2, abs=0.01)


@pytest.mark.parametrize("fight", [0, 3, 8, 14])
def test_the_odds_of_a_fight_agree_with_counting_every_pair_of_rolls(fight):
    wins = sum(a + fight > b + 3 for a, b in product(range(1, 11), repeat=2))
    assert best(duel(0, blue=force(40, 30, 25, fight=fight))).chance == pytest.approx(wins / 100 * 0.5)


@pytest.mark.slow
@pytest.mark.parametrize(("rolls", "dead"), [((5, 5, 6), "orange-1"), ((4, 5), None), ((3, 5, 6), "blue-1")])
def test_a_charge_adds_one_and_the_higher_hits(rolls, dead):
    play = duel(8).do(Move("blue-1", (24, 18), rush=True)).do(Attack("blue-1", "orange-1")).roll(*rolls)
    assert [model.id for model in play.state.aside.values()] == [dead] * bool(dead)
    assert play.question.kind == "activate"


def test_the_engaged_cannot_shoot_or_be_shot_and_check_to_leave():
    play = duel(0, places={"orange-2": (30, 10), "blue-2": (20, 10)})
    assert "is engaged" in play.match.check(Attack("blue-1", "orange-2")).reason
    assert "cannot be shot" in play.match.check(Attack("blue-2", "orange-1")).reason
    assert "must break off" in play.match.check(Move("blue-1", (24, 7))).reason
    play.do(Act("blue-1", "break-off")).roll(8)
    assert not play.match.check(Move("blue-1", (24, 7)))
    play.match.undo()
    assert play.roll(7).match.check(Move("blue-1", (24, 7)))


def test_a_blast_hits_friend_and_foe_under_it():
    north = 20 + BASE
    near = {"orange-2": (24 + 1.5 + BASE / 2, north), "blue-2": (24 - 1.51 - BASE / 2, north)}
    play = duel(blue=armed(blast=3), places=near).do(Attack("blue-1", "orange-1")).roll(6)
    assert "The blast catches 2 | Trooper (orange 1), Trooper (orange 2)" in play.log()


def test_a_missed_blast_scatters_half_a_d10():
    play = duel(blue=armed(blast=1), places={"blue-2": (28, 20 + BASE)})
    play.do(Attack("blue-1", "orange-1")).roll(5, 0, 8, 5)
    assert (play["blue-2"].state, play["orange-1"].state) == ("killed", "table")
    roll = next(event for event in play.match.log() if event.tag == "blast-scatter")
    assert roll.text == "The blast scatters: 8, so 4″"
    assert (roll.reading.name, roll.reading.result) == ("Blast scatters", "8, so 4″")


def test_no_blast_may_be_aimed_to_cover_a_prisoner_and_an_escort_cannot_rush():
    play = Play("kidnapping", blue=armed(blast=3), quick_rules=True).set_up()
    (prisoner,) = play.state.markers("target")
    places = {"blue-1": (10, 5), "orange-1": (10, 12), prisoner.id: {"at": (10 + BASE, 12), "carriers": []}}
    play.stage({**FAR_OFF, **places}).give_turn_to("blue")
    assert "No blast may be aimed" in play.match.check(Attack("blue-1", "orange-1")).reason
    assert (
        "cannot rush" in play.give_turn_to("orange").match.check(Move("orange-1", (10, 18), rush=True)).reason
    )


def watched(**more):
    return duel(**more).give_turn_to("orange").do(GiveOrder("orange-1", "overwatch"))


def test_overwatch_catches_a_model_that_crosses_a_gap_and_it_falls_there():
    walls = table(box("wall", 10, 12, 23.5, 12.25), box("wall", 24.5, 12, 40, 12.25))
    play = watched(layout=walls, places={"blue-1": (20, 10)}).do(Move("blue-1", (28, 10), rush=True))
    play.answer("yes").roll(7, 8, 5)
    assert play["blue-1"].state == "killed"
    assert play["blue-1"].at == pytest.approx((24, 10), abs=1.5)


def test_overwatch_is_used_once_a_turn_even_by_a_failed_check():
    play = watched().do(Move("blue-1", (25, 10))).answer("no").do(Move("blue-1", (26, 10)))
    play.answer("yes").roll(8).do(Move("blue-1", (27, 10)))
    assert play.question.kind == "activate"


def test_overwatch_shoots_a_charger_on_its_way_in():
    play = watched(gap=6).do(Move("blue-1", (24, 16), rush=True))
    assert play.answer("yes").roll(7, 8, 5)["blue-1"].state == "killed"


def test_a_bodyguard_on_overwatch_takes_the_hit():
    play = duel(scenario="urban-war/assassination", places={"orange-2": (27, 16)})
    play.give_turn_to("orange").do(GiveOrder("orange-2", "overwatch"))
    play.do(Attack("blue-1", "orange-1")).roll(6).answer("orange-2").roll(7, 5)
    assert (play["orange-1"].state, play["orange-2"].state) == ("table", "killed")


def test_a_wanted_model_that_loses_a_fight_is_knocked_out():
    plain = find_scenario("breakthrough")
    rule = next(rule for rule in optional_rules(plain) if rule.rule == "capturing-models")
    play = duel(0, with_rule(plain, rule, "orange")).do(Attack("blue-1", "orange-1")).roll(9, 1, 6)
    assert play.answer("yes")["orange-1"].state == "captured"


def test_a_follow_on_action_comes_only_after_the_first():
    play = duel(blue=force(40, 30, 25, calibre=1)).do(GiveOrder("blue-1", "lock-fire"))
    assert not play.match.check(Act("blue-1", "follow-on"))
    play.do(Attack("blue-1", "orange-1")).roll(1).do(Act("blue-1", "follow-on")).roll(7)
    assert play.do(Attack("blue-1", "orange-1")).roll(5, 5)["orange-1"].state == "killed"


def test_a_hit_of_the_scenarios_is_rolled_without_asking():
    class Debris:
        def carry_out(self, game):
            game.later(hit, "blue-1", 6, "debris")

    assert duel().do(Debris()).roll(4)["blue-1"].state == "killed"


def test_by_own_rules_the_person_says_what_the_computers_shot_did():
    play = duel(quick_rules=False, computers={"orange": "normal"}).do(Attack("blue-1", "orange-1"))
    assert (play.question.who, play.question.what) == (
        "blue",
        "Trooper (blue 1) shoots at Trooper (orange 1)",
    )
    assert play.answer("wound/orange-1")["orange-1"].state == "killed"
