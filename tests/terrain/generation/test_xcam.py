import math
import re
from collections import Counter
from itertools import combinations
from random import Random

import pytest
import shapely

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.terrain.generation.generator import generate
from battlemap.terrain.generation.xcam import roll_count

pytestmark = pytest.mark.slow


def rolled(name, seed, **wishes):
    return generate(find_scenario(name), pieces=bundled_pieces(), seed=seed, **wishes)


def test_there_are_two_dice_less_two_pieces_and_a_nought_is_rolled_again_once():
    random, throws = Random(1), 26_000
    counts = Counter(roll_count(random, []) for _ in range(throws))
    assert set(counts) == set(range(11))
    assert counts[0] == pytest.approx(throws / 36**2, abs=14)
    assert counts[5] == pytest.approx(throws * 6 / 36 * 37 / 36, rel=0.05)


@pytest.mark.parametrize("seed", range(8))
def test_pieces_are_on_the_table_and_over_six_inches_apart(seed):
    layout = rolled("land-grab", seed).layout
    regions = [piece.region for piece in layout.terrain]
    assert layout.table.region.buffer(0.001).contains(shapely.union_all(regions))
    assert all(one.distance(other) > 6 for one, other in combinations(regions, 2))


@pytest.mark.parametrize("seed", range(8))
def test_each_piece_stands_where_its_die_says_or_at_the_nearest_place_with_room(seed):
    result = rolled("meeting-engagement", seed)
    placings = [
        roll for roll in result.rolls if "pointing" in roll and not re.search("left off|no room", roll)
    ]
    pieces, table = result.layout.terrain, shapely.box(0, 0, 72, 48)
    for number, (roll, piece) in enumerate(zip(placings, pieces, strict=True)):
        face, degrees = map(int, re.search(r"a (\d) pointing .* \((\d+)°\)", roll).groups())
        far = 36 + 99 * math.cos(math.radians(degrees)), 24 + 99 * math.sin(math.radians(degrees))
        share = face / 10 or float("at the edge" in roll)
        aim = (shapely.LineString([(36, 24), far]) & table).interpolate(share, normalized=True)
        nearer = aim.buffer(math.dist(piece.at, aim.coords[0]) - 0.1)
        assert nearer.is_empty or re.search("moved", roll)
        rings = [] if nearer.is_empty else [nearer, shapely.affinity.scale(nearer, 0.5, 0.5)]
        for x, y in shapely.get_coordinates(rings).tolist():
            region = piece.but(at=(x, y)).region
            assert not table.contains(region) or any(region.distance(p.region) <= 6 for p in pieces[:number])


def test_a_mission_s_own_limits_hold():
    assert [len(rolled("escape-to-base", seed).layout.terrain) for seed in range(3)] == [1, 1, 1]
    added = [piece for seed in range(4) for piece in rolled("vigorous-diplomacy", seed).layout.terrain[1:]]
    assert {piece.kind for piece in added} == {"water"}
    centre = shapely.Point(36, 24)
    assert (
        min(p.region.distance(centre) for s in range(4) for p in rolled("fields-of-blood", s).layout.terrain)
        > 6
    )


def test_a_density_overrules_the_dice():
    result = rolled("meeting-engagement", 1, density="light")
    assert result.rolls == ()
    assert all("sea" in piece.themes for piece in result.layout.terrain)
    assert len(result.layout.terrain) > 5
