import pytest

from battlemap.model.hexmap import hex_name
from battlemap.model.scenarios.scenario import SpecialRule
from battlemap.rules.engine.answer_commands import Answer
from battlemap.rules.play.activation import Act
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.moving import Move
from battlemap.rules.rulesets.hexes.arrivals import arrivals_in, path_to, reachable
from tests.rules.rulesets.hexes.maps import (
    HEAVY,
    HQ,
    OPS,
    SCOUT,
    SECOND_SCOUT,
    SECOND_SQUAD,
    SECOND_TRUCK,
    SKITTERER,
    SQUAD,
    TRUCK,
    HexPlay,
    gauntlet,
    hex_called,
    quiet,
    with_deck,
)


def costs(play, key):
    return {hex_name(of): way.cost for of, way in reachable(play.state, play[key]).items()}


def test_a_road_costs_a_half_clear_one_and_rough_or_woods_two():
    play = quiet(gauntlet(), {TRUCK: "D6"})
    found = costs(play, TRUCK)
    assert [found[name] for name in ("C6", "D7", "B6", "D5", "E6")] == [0.5, 0.5, 1, 2, 2]
    assert found["G8"] == 2  # E7, E8, F8, G8.
    assert "H7" not in found


def test_lava_cannot_be_entered():
    play = quiet(gauntlet(), {SCOUT: "D6"})
    assert play.why_not(Move(SCOUT, play.point("E5"))) == "E5 is lava, which cannot be entered"


def test_a_unit_passes_through_friends_but_not_enemies_and_stops_on_neither():
    play = quiet(gauntlet(), {TRUCK: "L6", SQUAD: "M6"})
    assert costs(play, TRUCK)["N6"] == 1
    assert "A hex holds one unit" in play.why_not(Move(TRUCK, play.point("M6")))
    play.only({TRUCK: "L6", SKITTERER: "M6"})
    way = path_to(play.state, play[TRUCK], hex_called("N6"))
    assert (way.cost, hex_called("M6") in way.hexes) == (2.5, False)  # By M7 and N7, and back on to the road.


def test_a_move_may_be_made_in_parts_up_to_the_units_points():
    play = quiet(gauntlet(), {TRUCK: "K4"}).move(TRUCK, "L6").move(TRUCK, "N6")
    assert play.why_not(Move(TRUCK, play.point("O6"))) == "That costs ½ MP, and Logistics (blue 12) has 0 MP"


def test_a_stunned_unit_has_half_its_move_and_a_paralyzed_one_none():
    play = quiet(gauntlet(), {SCOUT: ("L6", {"damage": 1}), SQUAD: ("A1", {"damage": 2})})
    assert max(costs(play, SCOUT).values()) == 2
    assert costs(play, SQUAD) == {}


def test_half_a_move_goes_with_fire_in_either_order():
    play = quiet(gauntlet(), {OPS: "I4", SQUAD: "K5", SKITTERER: ("L4", {"wounds": 9})})
    assert "more than half a move" in play.move(SQUAD, "O6").why_not(Attack(SQUAD, SKITTERER))
    play.move(OPS, "J4").do(Attack(OPS, SKITTERER))
    assert max(costs(play, OPS).values()) == 1.5


def test_a_place_off_the_map_is_refused():
    play = quiet(gauntlet(), {SCOUT: "A6"})
    assert {play.why_not(Move(SCOUT, at)) for at in ((-9, 3), (float("nan"), 1))} == {"That is off the map"}


def test_a_scenario_may_have_a_chart_of_its_own():
    chart = SpecialRule(rule="hex-chart", name="Chart", text="Ours.", settings={"road": 1, "lava": 1.5})
    found = costs(quiet(gauntlet().but(rules=[*gauntlet().rules, chart]), {TRUCK: "D6"}), TRUCK)
    assert (found["C6"], found["E5"]) == (1, 1.5)


def test_the_four_groups_come_on_in_four_turns_and_cannot_hang_back():
    play, groups = HexPlay(with_deck(gauntlet())), []
    for _ in range(5):
        groups.append(set(arrivals_in(play.state)))
        play.end_turn()
        assert {model.id for model in play.state.troops("blue")} == set().union(*groups)
    assert groups == [{SCOUT, SECOND_SCOUT}, {HQ, HEAVY}, {TRUCK, SQUAD}, {SECOND_TRUCK, SECOND_SQUAD}, set()]


def test_a_group_comes_on_in_any_order_and_pays_the_road_cost():
    play = quiet(gauntlet(), {}).answer(f"bring-on-{SECOND_SCOUT}")
    assert (play.where(SECOND_SCOUT), play.state.clock.activation(SECOND_SCOUT).moved) == ("A6", 0.5)
    play.move(SCOUT, "G8")
    assert play.state.clock.activation(SCOUT).moved == 4  # Eight hexes of road.
    assert "cannot come on now" in play.why_not(Move(HQ, play.point("B6")))


def test_an_alien_in_the_entry_hex_shifts_the_way_in_along_the_edge():
    play = quiet(gauntlet(), {SKITTERER: "A6"}).answer(f"bring-on-{SCOUT}")
    assert play.why_not(Answer(SCOUT, at=play.point("A9"))) == "It cannot come on there"
    play.answer(SCOUT, at=play.point("A7"))
    assert (play.where(SCOUT), play.state.clock.activation(SCOUT).moved) == ("A7", 1)


@pytest.mark.parametrize(("edge", "cost"), [("O6", "½"), ("O7", "1"), ("O3", "2")])
def test_leaving_costs_what_the_edge_hex_costs(edge, cost):
    play = quiet(gauntlet(), {TRUCK: edge})
    assert play.offer(TRUCK, "leave-map").label == f"Leave by the east edge ({cost} MP)"
    assert play.act(TRUCK, "leave-map").where(TRUCK) == "exited"


def test_a_unit_leaves_only_by_the_east_edge_and_with_the_points_to_do_it():
    play = quiet(gauntlet(), {TRUCK: "K4", SCOUT: "A6", SQUAD: "N6", HEAVY: "L5"})
    assert play.offer(SCOUT, "leave-map") is play.offer(SQUAD, "leave-map") is None
    assert "That costs ½ MP" in play.move(HEAVY, "O6").why_not(Act(HEAVY, "leave-map"))
