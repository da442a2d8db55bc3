import pytest
from shapely import box

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.levels import Levels, levels_at, obstruction
from battlemap.geometry.terrain_parts import Part

INCH = Base("round", 1, 1)
DEPOT = Part(box(0, 0, 6, 6), top=3, standable=True, climbable=True, name="Depot")
TOWER = Part(box(0, 0, 2, 2), top=6, bottom=3, standable=True, name="Tower")
FLOOR = Part(box(10, 0, 16, 6), top=3, bottom=2.8, form="slab", standable=True)
WALL = Part(box(20, 0, 20.5, 6), top=3, name="Wall")
FENCE = Part(box(25, 0, 25.5, 6), top=1)
LAVA = Part(box(30, 0, 36, 6), top=0, form="area", name="Lava")
BRIDGE = Part(box(29, 2, 37, 4), top=2, bottom=1.8, form="slab", standable=True)
LINTEL = Part(box(40, 0, 42, 6), top=3, bottom=2, name="Lintel")
PARTS = [DEPOT, TOWER, FLOOR, WALL, FENCE, LAVA, BRIDGE, LINTEL]


@pytest.mark.parametrize(
    ("at", "levels"),
    [
        pytest.param((8, 3), (0,), id="open ground"),
        pytest.param((5.9, 3), (3,), id="a roof, though the base overhangs"),
        pytest.param((1, 1), (6,), id="a tower, not the roof that it buries"),
        pytest.param((13, 3), (0, 3), id="under or on an upper floor"),
        pytest.param((20.25, 3), (), id="nowhere in a wall"),
        pytest.param((25.25, 3), (0,), id="astride a fence"),
        pytest.param((41, 3), (0,), id="under a lintel"),
    ],
)
def test_a_base_stands_on(at, levels):
    assert levels_at(PARTS, Figure(INCH, at)) == Levels(PARTS).at(Figure(INCH, at)) == levels


@pytest.mark.parametrize(
    ("figure", "part"),
    [
        pytest.param(Figure(INCH, (19.6, 3)), WALL, id="a wall that it overlaps"),
        pytest.param(Figure(INCH, (19.5, 3)), None, id="not a wall that it touches"),
        pytest.param(Figure(INCH, (25.25, 3)), None, id="not a fence an inch high"),
        pytest.param(Figure(INCH, (4, 4), level=3), None, id="not the building that it stands on"),
        pytest.param(Figure(INCH, (2.2, 1), level=3), TOWER, id="a tower on its roof"),
        pytest.param(Figure(INCH, (33, 3)), LAVA, id="lava, however flat"),
        pytest.param(Figure(INCH, (33, 3), level=2), None, id="not lava under its bridge"),
        pytest.param(Figure(INCH, (41, 3)), None, id="not a lintel over its head"),
        pytest.param(Figure(INCH, (41, 3), height=2.5), LINTEL, id="a lintel that it is too tall for"),
    ],
)
def test_a_base_is_obstructed_by(figure, part):
    assert obstruction(PARTS, figure) is Levels(PARTS).obstruction(figure) is part


def test_an_empty_table_is_all_ground():
    assert Levels([]).at(Figure(INCH, (1, 1))) == (0,)
