"""A reader who has only the briefing, and knows nothing of how it was worded, lays the table out."""

import math
import re

import numpy as np
import pytest
import shapely
from shapely import Polygon, box

from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import briefing
from tests.model.scenarios.random_maps import disc, is_within_a_tenth, random_map

N, EDGE = r"(-?[\d.]+)″", "(west|east|south|north)"
PAIR = rf"\({N}, {N}\)"


class Reader:
    def __init__(self, scenario, options=None):
        sections = {section.title: section for section in briefing(scenario, options)}
        self.size = [*map(float, re.search(f"{N} × {N}", sections["Table"].paragraphs[0]).groups())]
        self.table = box(0, 0, *self.size)
        lines = (bullet.split(": ", 1) for bullet in sections["Map"].bullets)
        self.told = {name.split(" (for")[0]: re.split(r"\.(?: |$)", text)[0] for name, text in lines}

    def level(self, edge, distance):
        axis = int(edge in ("south", "north"))
        return axis, self.size[axis] - float(distance) if edge in ("east", "north") else float(distance)

    def band(self, edge, near, far):
        (axis, one), (_, other) = self.level(edge, near), self.level(edge, far)
        return box(0, one, self.size[0], other) if axis else box(one, 0, other, self.size[1])

    def place(self, text):
        if pair := re.search(PAIR, text):
            return float(pair[1]), float(pair[2])
        at = [side / 2 for side in self.size]
        for distance, edge in re.findall(rf"(?:{N} from the )?{EDGE}", text):
            axis, level = self.level(edge, distance or 0)
            at[axis] = level
        return tuple(at)

    def area(self, name):
        region = Polygon()
        for word, text in re.findall(r"; (and|less) ([^;]+)", f"; and {self.told[name]}"):
            region = region | self.shape(text) if word == "and" else region - self.shape(text)
        return region & self.table

    def shape(self, text):
        if named := re.fullmatch("“(.*)”", text):
            return self.area(named[1])
        if "with corners" in text:
            return Polygon(np.array(re.findall(PAIR, text), float))
        if "outline runs" in text:
            return self.tour(text)
        if inset := re.search(f"at least {N} from every edge", text):
            return self.table.buffer(-float(inset[1]))
        if ring := re.match(
            f"everything (?:within {N} of|between {N} and {N} from) (?!the {EDGE} edge)(.*)", text
        ):
            centre, _, quarters = ring[5].partition(", to the ")
            x, y = self.place(centre)
            ways = re.findall(r"(\w+)-(\w+)", quarters)
            kept = [box(x, y, 999 if e == "east" else -999, 999 if n == "north" else -999) for n, e in ways]
            whole = disc((x, y), float(ring[1] or ring[3])) - disc((x, y), float(ring[2] or 0))
            return whole & shapely.union_all(kept) if kept else whole
        region = self.table
        if corner := re.search(f"corner, {N} along the {EDGE} edge and {N} along the {EDGE} edge", text):
            region = self.band(corner[4], 0, corner[1]) & self.band(corner[2], 0, corner[3])
            if ell := re.match(f"an L {N} deep", text):
                region &= self.band(corner[2], 0, ell[1]) | self.band(corner[4], 0, ell[1])
        for far, edge in re.findall(f"{N} (?:deep along|of) the (?:whole )?{EDGE} edge", text):
            region &= self.band(edge, 0, far)
        for near, far, edge in re.findall(f"between {N} and {N} from the {EDGE} edge", text):
            region &= self.band(edge, near, far)
        return region

    def tour(self, text):
        first, _, rest = text.partition(") ")
        points = [self.place(f"{first})")]
        for step in rest.split(", then "):
            *centre, end = np.array(re.findall(PAIR, step), float)
            if centre:
                start, stop = (math.atan2(*(at - centre[0])[::-1]) for at in (points[-1], end))
                sweep = (stop - start) % math.tau - math.tau * step.startswith("clockwise")
                radius, angles = float(re.search(N, step)[1]), start + np.linspace(0, sweep, 50)
                points += [*(centre[0] + radius * np.column_stack([np.cos(angles), np.sin(angles)]))]
            points.append(end)
        return Polygon(points).buffer(0)


@pytest.mark.slow
def test_random_maps_are_rebuilt_from_their_words_to_a_tenth_of_an_inch():
    for seed in range(150):
        scenario, truths, places = random_map(seed)
        reader = Reader(scenario)
        for name, truth in truths.items():
            assert is_within_a_tenth(reader.area(name), truth.region), (seed, reader.told[name])
        told = re.findall(PAIR, reader.told["Crates"]) if places[1:] else [reader.place(reader.told["Crate"])]
        assert np.array(told, float) == pytest.approx(np.array(places), abs=0.01), seed


@pytest.mark.parametrize("scenario", [s for s in bundled_scenarios() if s.zones], ids=lambda s: s.id)
def test_every_bundled_zone_is_rebuilt_from_its_words_however_the_map_is_turned(scenario):
    options = {option.id: option.choices[1].id for option in scenario.options if option.effect == "turn"}
    reader, zones = Reader(scenario, options), scenario.deployment(options).zones
    for name in {zone.name for zone in zones if not zone.within}:
        whole = shapely.union_all([zone.region for zone in zones if zone.name == name])
        assert is_within_a_tenth(reader.area(name), whole), reader.told[name]


def with_zones(*zones):
    named = [{"id": f"z{n}", "name": f"Z{n}", **zone} for n, zone in enumerate(zones)]
    return Scenario.model_validate(
        {"id": "a/b", "name": "A", "system": "a", "table": "60x44", "zones": named}
    )


def arc(centre, radius, angles, places=3):
    turns = np.radians(angles)
    return (centre + radius * np.column_stack([np.cos(turns), np.sin(turns)])).round(places).tolist()


@pytest.mark.parametrize(("steps", "places"), [(13, 3), (7, 2), (10, 1)])
def test_a_typed_arc_is_known_for_the_radius_that_it_is(steps, places):
    outline = [[0, 0], [30, 0], *arc((30, 22), 9, np.linspace(270, 180, steps), places), [0, 22]]
    told = Reader(with_zones({"shape": "outline", "outline": outline})).told["Z0"]
    assert told == (
        "a rectangle in the south-west corner, 30″ along the south edge and 22″ along the west edge; "
        "less everything within 9″ of the centre of the table"
    )


@pytest.mark.parametrize(
    "outline",
    [
        arc((30, 22), 15, range(0, 360, 45)),
        arc((30, 22), 20, range(0, 360, 20)),
        [[30 + 25 * math.cos(n / 10), 22 + 9 * math.sin(n / 10)] for n in range(62)],
        [[0, 0], *arc((30, -20), 40, range(44, 137, 4))],
        [[5, 5], *arc((30, 22), 12, range(-60, 121, 5))],
    ],
    ids=["octagon", "coarse", "ellipse", "centre off the table", "fan"],
)
def test_a_curve_is_never_taken_for_an_arc_that_it_strays_from(outline):
    reader = Reader(with_zones({"shape": "outline", "outline": outline}))
    assert is_within_a_tenth(reader.area("Z0"), Polygon(outline))


def test_a_cut_out_that_is_itself_cut_has_a_line_of_its_own():
    scenario = with_zones(
        {"shape": "strip", "edge": "south", "depth": 20, "minus": "z1"},
        {"shape": "box", "at": [30, 20], "size": "20x20", "kind": "cut-out", "minus": "z2"},
        {"shape": "circle", "at": [30, 10], "radius": 4, "kind": "cut-out"},
    )
    true = box(0, 0, 60, 20) - (box(20, 10, 40, 30) - disc((30, 10), 4))
    assert is_within_a_tenth(Reader(scenario).area("Z0"), true)


def test_so_has_one_that_is_typed_with_a_bite_out_of_it():
    bitten = [[10, 5], [30, 5], *arc((30, 15), 6, range(270, 179, -6)), [10, 15]]
    strip = {"shape": "strip", "edge": "south", "depth": 20, "minus": "z1"}
    scenario = with_zones(strip, {"shape": "outline", "outline": bitten, "kind": "cut-out"})
    assert is_within_a_tenth(Reader(scenario).area("Z0"), box(0, 0, 60, 20) - Polygon(bitten))


@pytest.mark.parametrize(
    ("name", "thing", "words"),
    [
        ("vendetta", "Blue deployment", "a strip 8″ deep along the whole south edge"),
        ("breakthrough", "Attacker exit", "the whole north edge"),
        (
            "urban-war/assassination",
            "Leader and bodyguard",
            "everything within 6″ of the centre of the table",
        ),
        ("havoc", "Sentry pairs", "everything within 4″ of the edge of each objective"),
        ("regroup", "Blue scatter point", "24″ from the west edge and 16″ from the north edge"),
    ],
)
def test_the_words_are_a_players(name, thing, words):
    assert Reader(find_scenario(name)).told[thing] == words
