"""A reader who sees what each arrow touches, but has no ruler, lays the table out from the figures."""

import math
import re

import pytest
import shapely
from shapely import LineString

from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Area, Line, Text
from battlemap.draw.maps.annotations import Annotations
from battlemap.draw.maps.legend import legend_of
from battlemap.draw.maps.scenario_pages import map_notes
from battlemap.files.formats.scenarios import find_scenario
from tests.model.scenarios.random_maps import random_map
from tests.model.scenarios.test_map_words import arc, with_zones

SIZE, TOUCHING = 0.8, 0.02
SYMBOL_RADIUS = 2.3 * 0.55 * SIZE


class Reader:
    def __init__(self, deployment, units="in"):
        self.size, self.symbols = deployment.table.size, [marker.at for marker in deployment.markers]
        self.known, self.circles, self.figures, arrows = [], [], [], []
        ink, lines, tips = [zone.region.boundary for zone in deployment.zones], [], []
        for shape in Annotations(deployment, SIZE, units, ()).shapes(dimensions=True, labels=False):
            if isinstance(shape, Line):
                lines.append(shape)
            elif isinstance(shape, Area) and shape.fill == INK:
                tips.append(shape.rings[0][0])
            elif isinstance(shape, Text):
                self.figures.append(shape.text)
                numbers = [
                    float(n) / (2.54 if units == "cm" else 1) for n in re.findall(r"-?[\d.]+", shape.text)
                ]
                shaft = next((line.points for line in lines if line.pen.colour == INK), None)
                if shape.text.startswith("("):
                    self.known += [(lines[0].points[0], axis, numbers[axis]) for axis in (0, 1)]
                elif shape.text.startswith("r") and shaft:
                    tail = max(shaft, key=lambda end: math.dist(end, tips[0]))
                    self.circles.append((self.behind(tail, tips[0]), tips[0], numbers[0]))
                elif shaft:
                    ink += [LineString(line.points) for line in lines if line.pen.colour != INK]
                    arrows.append((self.behind(*tips), self.behind(*tips[::-1]), numbers[0]))
                lines, tips = [], []
        self.ink = shapely.union_all(shapely.buffer(ink, TOUCHING, quad_segs=2))
        shapely.prepare(self.ink)
        while any([self.follow(*arrow) for arrow in arrows]):  # noqa: C419 (every one, each time)
            pass

    def behind(self, tip, other):
        """An arrow stops at the rim of a symbol, and means its centre."""
        for at in self.symbols:
            is_in_line = LineString([at, other]).distance(shapely.Point(tip)) < 1e-4
            if is_in_line and math.dist(at, tip) == pytest.approx(SYMBOL_RADIUS):
                return at
        return tip

    def follow(self, one, other, length):
        axis = int(abs(one[0] - other[0]) < abs(one[1] - other[1]))
        for start, end in ((one, other), (other, one)):
            if (level := self.level(start, axis)) is not None and self.level(end, axis) is None:
                self.known.append((end, axis, level + math.copysign(length, end[axis] - start[axis])))
                return True
        return False

    def level(self, at, axis):
        """Known for a point on an edge, at a figure, or along a drawn line or a spoke from one."""
        for edge in (0, self.size[axis]):
            if abs(at[axis] - edge) < TOUCHING:
                return edge
        for point, along, level in self.known:
            if along == axis and abs(point[axis] - at[axis]) < TOUCHING:
                way = LineString([point, at])
                spokes = [
                    shapely.Point(c).buffer(r + 0.1)
                    for c, _, r in self.circles
                    if abs(c[axis] - at[axis]) < TOUCHING
                ]
                if (
                    way.length < TOUCHING
                    or self.ink.covers(way)
                    or shapely.union_all([self.ink, *spokes]).covers(way)
                ):
                    return level
        return None

    def place(self, at):
        return self.level(at, 0), self.level(at, 1)


def check(seed):
    scenario, truths, places = random_map(seed)
    reader = Reader(scenario.deployment(), "cm" if seed % 4 == 3 else "in")
    for at in (*places, *(corner for truth in truths.values() for corner in truth.corners)):
        assert reader.place(at) == pytest.approx(at, abs=0.1), seed
    rebuilt = [(*reader.place(centre), radius) for centre, _, radius in reader.circles]
    for centre, radius in (circle for truth in truths.values() for circle in truth.circles):
        assert pytest.approx((*centre, radius), abs=0.1) in rebuilt, seed


@pytest.mark.slow
def test_random_maps_are_rebuilt_from_their_printed_figures_to_a_tenth_of_an_inch():
    for seed in range(40):
        check(seed)


def test_a_quarter_less_a_circle_has_a_radius_and_a_centre_however_it_was_written():
    typed = [[0, 0], [30, 0], *arc((30, 22), 9, range(270, 179, -6)), [0, 22]]
    cutter = {"shape": "circle", "kind": "cut-out", "at": [30, 22], "radius": 9}
    cut = with_zones({"shape": "corner", "corner": "south-west", "size": "30x22", "minus": "z1"}, cutter)
    for scenario in (cut, with_zones({"shape": "outline", "outline": typed})):
        assert sorted(Reader(scenario.deployment()).figures) == ["22″", "30″", "r 9″"]


def test_a_circle_whose_centre_is_off_the_table_says_where():
    scenario = with_zones({"shape": "circle", "at": [30, -10], "radius": 22})
    assert Reader(scenario.deployment()).figures == ["r 22″ about (30″, -10″)"]


def test_a_map_with_no_room_for_every_corner_sends_the_reader_to_the_briefing():
    star = [arc((30, 22), 12 + 6 * (n % 2), [n * 7.2])[0] for n in range(50)]
    scenario = with_zones({"shape": "outline", "outline": star})
    assert "The briefing gives the places" in " ".join(map_notes(scenario, scenario.deployment()))


def test_the_legend_says_that_a_marker_is_held_from_its_rim_and_placed_by_its_centre():
    scenario = find_scenario("lantern-grab")
    meanings = [meaning for _, meaning in legend_of(scenario.deployment())]
    assert "Held from within 3″ of a marker’s rim" in meanings
    assert "Place each symbol by its centre" in map_notes(scenario, scenario.deployment())
