"""Country tables and small boards, judged from the layout alone."""

from collections import Counter
from functools import cache
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.collection import Collection, Owned
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of
from battlemap.terrain.generation.generator import generate

pytestmark = pytest.mark.slow

PIECES = bundled_pieces()
TABLES = [("72x48", 1, "none"), ("60x44", 1, "rotate"), ("60x44", 2, "mirror"), ("30x22", 1, "rotate")]


@cache
def made(size, seed, symmetry, theme="land", **wishes):
    table = Table.model_validate(size)
    return generate(None, pieces=PIECES, seed=seed, table=table, theme=theme, symmetry=symmetry, **wishes)


def ground(layout, test):
    return shapely.union_all([piece.region for piece in layout.terrain if test(piece)])


def crossings(layout):
    return [piece for piece in layout.terrain if piece.look in ("bridge", "ford")]


def joins_opposite_edges(way, table):
    spans = (each.bounds for each in shapely.get_parts(way.buffer(1e-6, join_style="mitre")))
    return any(e - w > table.width - 1e-3 or n - s > table.depth - 1e-3 for w, s, e, n in spans)


@pytest.mark.parametrize("wishes", TABLES)
def test_a_river_and_a_road_run_from_edge_to_edge_and_a_base_crosses_dry_shod(wishes):
    layout = made(*wishes).layout
    (crossing,) = crossings(layout)
    river, road = ground(layout, lambda p: p.look == "river"), ground(layout, lambda p: p.kind == "road")
    assert joins_opposite_edges(river | crossing.region, layout.table)
    assert joins_opposite_edges(road, layout.table)
    solid = shapely.union_all([part.outline for part in parts_of(layout.terrain) if part.form == "solid"])
    dry = (layout.table.region - river.buffer(1e-6, join_style="mitre") - solid).buffer(-15 / 25.4)
    mainland = max(shapely.get_parts(dry), key=shapely.area)
    assert mainland.contains(crossing.region.centroid) and mainland.area > 0.9 * dry.area


@pytest.mark.parametrize("wishes", TABLES)
def test_every_wish_is_met_and_no_piece_lies_on_another(wishes):
    result = made(*wishes)
    regions = [piece.region for piece in result.layout.terrain if piece.kind != "wreck"]
    assert result.unmet == ()
    assert all(result.layout.table.region.buffer(1e-6).covers(region) for region in regions)
    assert not any(one.intersection(other).area > 0.01 for one, other in combinations(regions, 2))


@pytest.mark.parametrize("wishes", TABLES[:3])
def test_the_village_lines_the_road_at_the_crossing_and_hedges_enclose_the_fields(wishes):
    layout = made(*wishes).layout
    road, hedges = ground(layout, lambda p: p.kind == "road"), ground(layout, lambda p: p.look == "hedge")
    houses = [piece.region for piece in layout.terrain if piece.kind in ("building", "ruin")]
    assert sum(h.distance(road) < 2.5 and h.distance(crossings(layout)[0].region) < 14 for h in houses) >= 3
    fields = [p.region for p in layout.terrain if p.look in ("crops", "greens", "furrows", "orchard")]
    assert fields
    for field in fields:
        assert 0.75 < (field.exterior & hedges.buffer(0.1)).length / field.length < 1  # There is a gate.


def test_most_woods_and_hills_stand_in_masses():
    """Over several tables, since evening one out may break its masses up."""
    massed = whole = 0
    for pieces in (made(*wishes).layout.terrain for wishes in TABLES[:3]):
        wild = [
            p.region for p in pieces if p.kind in ("woods", "hill") and p.look in (None, "pines", "rocks")
        ]
        massed += sum(one.area for one in wild if any(0 < one.distance(other) < 1 for other in wild))
        whole += sum(one.area for one in wild)
    assert massed > 0.5 * whole


@pytest.mark.parametrize(
    ("wishes", "matrix"), [(TABLES[1], [-1, 0, 0, -1, 60, 44]), (TABLES[2], [1, 0, 0, -1, 0, 44])]
)
def test_a_symmetrical_country_table_has_a_symmetrical_river_and_road(wishes, matrix):
    for kind in ("road", "water", "building"):
        region = ground(made(*wishes).layout, lambda piece, kind=kind: piece.kind == kind)
        assert region.symmetric_difference(affinity.affine_transform(region, matrix)).area < 0.01


@pytest.mark.parametrize(
    "wishes",
    [
        ("120cmx90cm", 1, "none"),
        ("45x31", 1, "rotate"),
        ("90cmx90cm", 2, "mirror"),
        ("47x35", 1, "none", "urban"),
    ],
)
def test_ways_reach_the_edges_of_a_table_that_no_pieces_add_up_to(wishes):
    layout = made(*wishes).layout
    road, river = ground(layout, lambda p: p.kind == "road"), ground(layout, lambda p: p.look == "river")
    assert joins_opposite_edges(road, layout.table)
    for crossing in crossings(layout):
        assert joins_opposite_edges(river | crossing.region, layout.table)
    assert layout.table.region.buffer(1e-3).covers(road | river)


def test_a_layout_records_its_symmetry():
    assert [made(*wishes).layout.symmetry for wishes in TABLES[:3]] == ["none", "rotate", "north-south"]


def test_a_road_with_no_river_reaches_both_edges():
    scenario = find_scenario("recon")
    layout = generate(scenario, pieces=PIECES, seed=1, theme="wilds").layout
    assert joins_opposite_edges(ground(layout, lambda piece: piece.kind == "road"), layout.table)


def owning(counts):
    return Collection(pieces=[Owned(piece=PIECES.get(piece, piece), count=n) for piece, n in counts.items()])


def test_a_box_full_of_churches_and_wrecks_gives_one_of_each():
    own = Piece(kind="building", name="Old church", outline=[(0, 0), (6, 0), (6, 3), (0, 3)])
    box = owning({"chapel": 5, own: 5, "wreck-tank": 9, "wreck-car": 9, "woods-small": 2})
    kinds = Counter(piece.kind for piece in made("24x24", 1, "none", collection=box).layout.terrain)
    assert (kinds["building"], kinds["wreck"]) == (1, 1)


def test_a_locked_church_is_the_only_one():
    keep = (PIECES["chapel"].but(at=(10, 10), locked=True),)
    box = owning({"chapel": 5, "cottage": 4, "woods-small": 6})
    layout = made("36x36", 1, "rotate", collection=box, keep=keep).layout
    assert [piece.piece for piece in layout.terrain].count("chapel") == 1


@pytest.mark.parametrize(
    ("ways", "kinds"),
    [
        ({"road-long": 4, "road-short": 4, "river-long": 4}, {"road"}),
        ({"river-long": 4, "river-short": 4, "river-medium": 4}, {"water"}),
    ],
)
def test_a_collection_with_no_bridge_gets_a_road_or_a_river(ways, kinds):
    box = owning(ways | {"cottage": 4, "woods-large": 4})
    layout = made("48x48", 1, "none", density="light", collection=box).layout
    assert {piece.kind for piece in layout.terrain} & {"road", "water"} == kinds
    assert joins_opposite_edges(ground(layout, lambda piece: piece.kind in kinds), layout.table)
    assert not box.overdrawn([layout]) and not any(piece.mirror for piece in layout.terrain)


@pytest.mark.parametrize("theme", ["urban", "ruins", "industrial", "slum", "fortified", "sea"])
def test_a_small_board_has_many_small_pieces_an_open_rim_and_cover_in_the_middle(theme):
    layout = made("30x22", 1, "none", theme).layout
    cover = [piece.region for piece in layout.terrain if piece.kind != "road"]
    assert len(cover) >= 8 and max(each.area for each in cover) <= 30 * 22 / 15
    assert all(shapely.box(0.99, 0.99, 29.01, 21.01).covers(each) for each in cover)
    assert min(each.distance(shapely.Point(15, 11)) for each in cover) < 4
