from battlemap.model.hex_plan import HexPlan, hex_called
from battlemap.terrain.editing.hex_painting import (
    bare_plan,
    painted,
    place_like,
    resized,
    rubbed_out,
    with_place,
    with_road,
)


def hexes(names):
    return [hex_called(name) for name in names.split()]


def named(plan, kind, names):
    return with_place(plan, hexes(names), place_like(kind, None, (0, 0)))


def test_rows_are_written_from_the_north():
    assert painted(bare_plan(3, 2), hexes("A1 C2"), "lava").rows == (". . l", "l . .")


def test_a_road_grows_from_either_end_and_branches_in_the_middle():
    plan = with_road(bare_plan(5, 3), hexes("B1 C1"))
    for stroke in ("C1 D1", "B1 A1", "B1 C1 C2"):
        plan = with_road(plan, hexes(stroke))
    assert plan.roads == (("A1", "B1", "C1", "D1"), ("C1", "C2"))


def test_rubbing_out_cuts_a_road_and_drops_a_stub():
    plan = with_road(bare_plan(6, 1), hexes("A1 B1 C1 D1 E1 F1"))
    assert rubbed_out(plan, hexes("C1")).roads == (("A1", "B1"), ("D1", "E1", "F1"))
    assert rubbed_out(plan, hexes("B1")).roads == (("C1", "D1", "E1", "F1"),)


def test_landing_zones_close_up_their_numbers():
    plan = rubbed_out(named(bare_plan(4, 1), "landing-zone", "C1 A1 D1"), hexes("C1"))
    assert [(place.label, *place.at) for place in plan.places] == [("LZ1", "A1"), ("LZ2", "D1")]


def test_the_wormhole_moves_and_a_hex_has_one_name():
    plan = named(named(named(bare_plan(4, 1), "start", "A1 B1"), "wormhole", "D1"), "wormhole", "B1")
    assert [(place.kind, place.at) for place in plan.places] == [("start", ("A1",)), ("wormhole", ("B1",))]


def test_resizing_keeps_the_names_of_hexes_and_loses_what_falls_off():
    plan = HexPlan(rows=["w . r", "l . b"], roads=[["A1", "B1", "C1"]], places=[{"kind": "exit", "at": "C2"}])
    assert resized(plan, 2, 3) == HexPlan(rows=[". .", "w .", "l ."], roads=[["A1", "B1"]])
