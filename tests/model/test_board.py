import shapely

from battlemap.geometry.bases import Base, Figure
from battlemap.model.layout import Layout

INCHES = Layout(table="6x4ft").board
HEXES = Layout(
    hexes={
        "rows": [". w .", ". l ."],
        "roads": [["B2", "C2"]],
        "places": [{"kind": "start", "at": "A2", "side": "blue"}],
    }
).board
A1, B1, C1, A2, B2 = map(HEXES.map.centre, [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1)])


def test_each_board_words_sizes_places_and_distances_in_its_own_terms():
    assert (INCHES.spell_size(), HEXES.spell_size()) == ("6′ × 4′", "3 × 2 hexes")
    assert INCHES.spell_place((12, 3)) == "12″ east, 3″ north"
    assert [HEXES.spell_place(at) for at in (B1, B2, (-9, -9))] == ["B1 · lava", "B2 · road", ""]
    assert INCHES.spell_path([(0, 0), (3, 4), (3, 9)], "cm") == "25.4 cm"
    assert (HEXES.spell_path([A1, B1]), HEXES.spell_path([A1, C1, B1])) == ("1 hex", "3 hexes")


def test_a_tape_runs_from_the_rim_in_inches_and_from_the_centre_on_hexes():
    base = Base("round", 1, 1)
    assert INCHES.spell_gap(Figure(base, (1, 1)), shapely.Point(4, 1), "in") == "2.5″"
    assert INCHES.spell_gap(Figure(base, (1, 1)), Figure(base, (2, 1)), "in") == "in contact"
    assert HEXES.spell_gap(Figure(base, A1), shapely.Point(C1), "in") == "2 hexes"


def test_only_hexes_have_spaces_and_lava_is_not_one():
    spaces = HEXES.spaces_near(C1)
    assert (spaces[0], len(spaces), B1 in spaces) == (C1, 5, False)
    assert (INCHES.spaces_near(C1), INCHES.step(0.1)) == ([], 0.1)


def test_a_hex_map_names_places_of_its_own():
    assert (HEXES.kinds_at(A2), HEXES.kinds_at(A1)) == ({"start"}, set())
    assert (HEXES.places_of("blue"), HEXES.places_of("orange")) == ([A2], [])
