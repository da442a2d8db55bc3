"""The arrows on a placement sheet, measured with a ruler; and its letters."""

import math

import pytest
import shapely

from battlemap.draw.core.label_placement import COLLISION, LabelPlacer, Penalty
from battlemap.draw.core.shapes import Area, Line, Text
from battlemap.draw.sheets.measuring_arrows import COLOUR, MeasuringArrows, Target
from battlemap.draw.sheets.numbered_map import DOT_RADIUS, numbered_map
from battlemap.draw.sheets.reference_points import reference_points
from battlemap.draw.sheets.table_set_up import TableSetUp
from battlemap.files.formats.scenarios import find_scenario
from tests.draw.sheets.reading import block, small_pieces, strewn, table_of

SCALE = 0.13


def mapped(setting):
    pairs = reference_points(setting.pieces, setting.layout.table, 3.5 * DOT_RADIUS / SCALE)
    shapes = numbered_map(setting, pairs, SCALE)[0]
    shafts = [s.points for s in shapes if isinstance(s, Line) and s.pen.colour == COLOUR]
    tips = [s.rings[0][0] for s in shapes if isinstance(s, Area) and s.fill == COLOUR]
    figures = [s for s in shapes if isinstance(s, Text) and s.colour == COLOUR]
    return shapes, [at for pair in pairs for at in pair], [*zip(shafts, tips, figures, strict=True)]


@pytest.mark.parametrize(("angle", "count"), [(0, 2), (30, 3)])
def test_a_piece_gets_as_many_arrows_as_it_takes_to_fix_it(angle, count):
    assert len(mapped(TableSetUp(table_of(block(6, 4, at=(13, 10), angle=angle))))[2]) == count


@pytest.mark.parametrize(("units", "per_inch"), [("in", 1), ("cm", 2.54)])
def test_each_figure_is_the_distance_from_an_edge_to_the_dot_that_its_arrow_points_at(units, per_inch):
    _, dots, arrows = mapped(TableSetUp(strewn(small_pieces(20)), units=units))
    assert len(arrows) >= 20
    for (start, end), tip, figure in arrows:
        axis = int(abs(start[0] - tip[0]) < 1e-6)
        ahead = (at for at in dots if abs(at[1 - axis] - start[1 - axis]) < 1e-6)
        dot = min(ahead, key=lambda at: math.dist(at, tip))
        assert start[axis] in (0, 48) and math.dist(dot, tip) < 0.4
        assert float(figure.text) / per_inch == pytest.approx(math.dist(start, dot), abs=0.026)
        assert shapely.LineString([start, end]).distance(shapely.Point(figure.at)) < 2


def test_no_objective_has_the_label_of_a_piece():
    setting = TableSetUp(strewn(small_pieces(6)), find_scenario("pillage"))
    texts = [s for s in mapped(setting)[0] if isinstance(s, Text)]
    on_markers = [t.text for t in texts if any(math.dist(t.at, m.at) < 0.01 for m in setting.shown.markers)]
    assert on_markers == [*"ABCDE"]


def test_a_figure_does_not_stand_where_it_would_be_read_as_a_markers():
    """The arrow to (13, 16.5) passes the marker at (14, 12), and a label fills the room above that."""
    placer = LabelPlacer((0, 0, 60, 44))
    placer.claim(shapely.box(11, 12.5, 15, 16), Penalty(COLLISION, 0))
    placer.claim(shapely.box(13.9, 0, 14.1, 1), Penalty(0, 99))
    targets = [Target([(13, 16.5)], 0.25), Target([(14, 12)], 0.8)]
    figures = MeasuringArrows(placer, table_of(size="60x44").table, "in", SCALE).shapes(targets)[1]
    (figure,) = (shape for shape in figures if isinstance(shape, Text) and shape.text == "16.5")
    assert math.dist(figure.at, (14, 12)) > 2.2
