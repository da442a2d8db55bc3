import shapely

from battlemap.files.default_set_up import layout_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.terrain_parts import parts_of
from battlemap.solo.goals import goals_of
from tests.rules.games import Play

MISSIONS = ("lantern-grab", "snuff-them-out", "the-last-lantern")
BAND = Force(
    models=[
        Entry(name="Guard", unit="Guards", count=3, cost=10, base="1in"),
        Entry(name="Captain", unit="Captain", cost=25, base="1in"),
    ]
)
"""A lantern's radius is 0.59″, so one of these holds it with its centre 4.09″ from the lantern's."""
DEAD = {"state": "killed"}


def begun(mission):
    play = Play(mission, BAND, BAND).set_up()
    homes = {"blue": 2, "orange": 22}
    return play.stage({f"{side}-{n}": (2 * n, y) for side, y in homes.items() for n in (1, 2, 3, 4)})


def totals(play):
    return tuple(play.match.score().totals.values())


def test_lantern_grab_scores_each_lantern_in_each_of_five_rounds():
    play = begun("lantern-grab")
    play.stage({"blue-1": (9, 8), "blue-2": (18, 8), "orange-1": (18, 16), "orange-4": (27, 16.2)})
    assert totals(play.next_turn()) == (1, 0)  # The middle is tied, and the east is just out of reach.
    play.stage({"orange-2": (20, 15), "orange-4": (27, 16)})
    assert totals(play.next_turn(4)) == (5, 8)
    assert play.state.clock.stage == "over"


def test_snuff_them_out_pays_only_for_whole_units():
    play = begun("snuff-them-out").stage({"blue-1": (18, 9)}).next_turn(2)
    play.stage(dict.fromkeys(("blue-1", "blue-2", "orange-1", "orange-2", "orange-3", "orange-4"), DEAD))
    assert totals(play) == (2 + 2 * 2, 0)
    assert totals(play.stage({"blue-4": DEAD})) == (6, 2)


def test_the_last_lantern_scores_from_round_two_and_for_each_unit_with_a_model_in_the_strip():
    play = begun("the-last-lantern").stage({"orange-4": (18, 15)})
    assert {goal.purpose: goal.worth for goal in goals_of(play.state, "blue")}["hold Lantern"] == 8
    assert totals(play.next_turn()) == (0, 0)
    assert totals(play.next_turn(2)) == (0, 4)
    assert totals(play.stage({"blue-1": (30, 17.6), "blue-4": (33, 17.4)})) == (2, 4)
    assert totals(play.stage({"blue-2": (28, 20), "blue-4": (33, 20)})) == (4, 4)
    assert totals(play.stage({"blue-4": DEAD})) == (2, 4)


def test_each_mission_has_the_credit_the_rulebook_and_the_table():
    for scenario in map(find_scenario, MISSIONS):
        assert "Rift Lanterns, Open Battle contributors, CC BY 4.0" in scenario.credit
        assert (scenario.rulebook, layout_for(scenario, {}).name) == ("rift-lanterns", "Lantern Field")


def test_the_table_has_two_of_each_piece_and_is_the_same_from_both_sides():
    pieces = layout_for(find_scenario("lantern-grab"), {}).terrain
    kinds = ["Barricade", "Large ruin", "Small ruin", "Thicket", "Wreck"]
    assert sorted(piece.title for piece in pieces) == sorted(kinds * 2)
    parts = parts_of(pieces)
    for part in parts:
        twin = shapely.transform(part.outline, lambda points: (36, 24) - points)
        assert any(o.top == part.top and (o.outline ^ twin).area < 1e-3 for o in parts)
    for nature in (piece.nature for piece in pieces if piece.title == "Wreck"):
        assert (nature.sight, nature.movement, nature.cover) == ("blocks", "impassable", "none")
