import math
from itertools import combinations, product

import pytest
import shapely

from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import between, polar
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

PI = math.pi
SIX, EIGHT, L = 48 * 6, 48 * 8, 24 * 6 + 18 * 6
# Recon's three rooms grow to 16″ rounded squares, 12″ apart. Each overlap is a 4″ square and a lens.
LENS = 2 * (36 * math.acos(4 / 6) - 4 * math.sqrt(20))
# Home Base's zone is cut off 6″ past the shore, which takes a segment from the two eastern corners.
SEGMENT = 144 * math.acos(6 / 12) - 6 * math.sqrt(108)

AREAS = {
    "urban-war/vendetta": [EIGHT, EIGHT],
    "urban-war/three-sisters": [SIX, SIX],
    "urban-war/domination": [SIX, SIX, 24 * 24],
    "urban-war/pillage": [L, L],
    "urban-war/salvage": [SIX, SIX, 36 * 36],
    "urban-war/capture-the-flag": [SIX, SIX, 24, 24],
    "urban-war/search-and-rescue": [L, L, 36 * 36],
    "urban-war/assassination": [SIX, SIX, 36 * PI],
    "urban-war/kidnapping": [144, 144, 144, 64, *[16 * PI] * 4],
    "urban-war/atrocity": [SIX, SIX, 36 * 36],
    "urban-war/flank-march": [SIX, 6 * 30],
    "urban-war/breakthrough": [EIGHT, EIGHT],
    "urban-war/escape": [EIGHT, EIGHT, 18 * PI],
    "urban-war/regroup": [],
    "urban-war/killing-jar": [144, 144, 360, 360],
    "urban-war/recon": [SIX, SIX, 3 * (16 + 4 * 24 + 36 * PI) - 2 * (16 + LENS), SIX],
    "urban-war/forward-observation": [EIGHT, EIGHT],
    "urban-war/bug-hunt": [SIX, SIX],
    "urban-war/blaze-of-glory": [SIX, SIX],
    "urban-war/drop-zone": [],
    "urban-war/the-last-fortress": [EIGHT, 60, 20, 20, EIGHT],
    "urban-war/sabotage": [SIX, 36 + 4 * 12 + 4 * PI, SIX],
    "urban-war/havoc": [L, 5 * 5.5**2 * PI, L],
    "urban-war/juggernaut": [EIGHT, EIGHT],
    "dystopian-wars/ambush": [144 * PI],
    "dystopian-wars/assassination": [864, 864],
    "dystopian-wars/battlefield-supremacy": [864, 864, *[576] * 6],
    "dystopian-wars/convoy-duty": [100 * PI, 25 * PI],
    "dystopian-wars/epic-conflict": [864, 864, 1728, 1728],
    "dystopian-wars/escape-to-base": [72, 72, SIX],
    "dystopian-wars/fields-of-blood": [192, 192],
    "dystopian-wars/home-base-assault": [5 * 144 + 144 * PI - 72 - SEGMENT],
    "dystopian-wars/land-grab": [384, 384],
    "dystopian-wars/meeting-engagement": [576, 576],
    "dystopian-wars/reconnaissance": [48 * 24],
    "dystopian-wars/running-the-gauntlet": [144 * PI],
    "dystopian-wars/vigorous-diplomacy": [64] * 4,
    "dystopian-wars/stronghold-attack": [864, 864],
    "warhammer-40k/front-line": [72 * 15, 72 * 15],
    "infinity/the-brawl": [576, 576, 64],
    "dimension-x/running-the-gauntlet": [],
    "dimension-x/a-path-to-victory": [],
    "rift-lanterns/lantern-grab": [216, 216],
    "rift-lanterns/snuff-them-out": [216, 216],
    "rift-lanterns/the-last-lantern": [216, 216],
    "tournament/dawn-of-war": [720, 720],
    "tournament/hammer-and-anvil": [792, 792],
    "tournament/tipping-point": [704, 704],
    "tournament/sweeping-engagement": [660, 660],
    "tournament/crucible-of-battle": [660, 660],
    "tournament/search-and-destroy": [596.4, 596.4],
}


def laid_out(name, table=None, **options):
    return find_scenario(name).deployment(options, table and Table.model_validate(table))


def zone(deployment, called):
    return next(each for each in deployment.zones if each.id == called)


def places(deployment):
    return sorted(marker.at for marker in deployment.markers)


def test_the_library_holds_the_51_scenarios_in_the_order_of_their_books():
    assert [scenario.id for scenario in bundled_scenarios()] == list(AREAS)


@pytest.mark.parametrize("name", AREAS)
def test_zones_have_the_areas_worked_out_by_hand(name):
    assert [each.area for each in laid_out(name).zones] == pytest.approx(AREAS[name], rel=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_every_choice_of_options_gives_a_map_on_the_table_with_rivals_apart(scenario):
    ids = [option.id for option in scenario.options]
    for choices in product(*([choice.id for choice in option.choices] for option in scenario.options)):
        found = scenario.deployment(dict(zip(ids, choices, strict=True)))
        table = found.table.region.buffer(1e-6)
        shapes = [each.region for each in (*found.zones, *found.terrain)]
        shapes += [shapely.Point(each.at) for each in (*found.markers, *found.points)]
        shapes += [each.figure.outline for each in found.vehicles]
        assert all(map(table.covers, shapes))
        starts = [each for each in found.zones if each.kind == "deployment"]
        for one, other in combinations(starts, 2):
            assert one.side == other.side or one.region.intersection(other.region).area == 0


@pytest.mark.slow
@pytest.mark.parametrize("size", ["6x6", "24x32", "60x44", "240x240"])
def test_any_overlay_fits_any_table(size):
    for scenario in bundled_scenarios():
        last = {option.id: option.choices[-1].id for option in scenario.options}
        found = scenario.deployment(last, Table.model_validate(size))
        assert found.table == Table.model_validate(size)
        assert all(found.table.region.covers(each.region) and each.area > 0 for each in found.zones)


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("pillage", [(12, 12), (12, 36), (24, 24), (36, 12), (36, 36)]),
        ("three-sisters", [(12, 24), (24, 24), (36, 24)]),
        ("capture-the-flag", [(24, 3), (24, 45)]),
        ("recon", [(12, 33), (24, 33), (36, 33)]),
        ("bug-hunt", list(product((8, 24, 40), repeat=2))),
        ("havoc", [(8, 40), (16, 32), (24, 24), (32, 16), (40, 8)]),
        ("the-brawl", [(18, 24), (24, 18), (24, 24), (24, 30), (30, 24)]),
        ("escape-to-base", [(60, 24)]),
    ],
)
def test_markers_stand_where_the_texts_and_rulings_put_them(name, expected):
    assert places(laid_out(name)) == expected


@pytest.mark.parametrize(
    ("name", "options", "count", "apart"),
    [("domination", {"objectives": n}, n, 8) for n in (3, 4, 5)]
    + [("fields-of-blood", {"players": n}, 1 + 2 * n, 12) for n in (2, 3, 4)],
)
def test_suggested_places_keep_the_scenarios_own_distances(name, options, count, apart):
    markers = laid_out(name, **options).markers
    assert len(markers) == count
    assert all(math.dist(a.at, b.at) - a.diameter >= apart for a, b in combinations(markers, 2))


def test_flank_march_turns_with_the_attackers_edge():
    found = laid_out("flank-march", edge="east")
    assert zone(found, "blue").region.bounds == (42, 0, 48, 48)
    assert zone(found, "orange").region.bounds == (0, 42, 30, 48)
    assert [(each.edge, each.start, each.end) for each in found.edges] == [("west", (0, 0), (0, 48))]


def test_what_is_placed_before_the_choice_does_not_turn_and_what_comes_after_does():
    assert laid_out("havoc", quarter="north-east").markers == laid_out("havoc").markers
    assert places(laid_out("recon", edge="west")) == [(33, 12), (33, 24), (33, 36)]
    assert laid_out("ambush", edge="north").facing[0].angle == 0


def test_a_quarter_turn_on_a_long_table_takes_the_whole_short_edge():
    (entry,) = laid_out("reconnaissance", edge="east").edges
    assert (entry.start, entry.end) == ((72, 0), (72, 48))


@pytest.mark.parametrize(("size", "y"), [("9x7", 43.5), ("10x6", 43), ("8x8", 44)])
def test_the_trol_starts_with_its_rear_on_the_north_edge_facing_south(size, y):
    (trol,) = laid_out("juggernaut", trol=size).vehicles
    assert (trol.figure.at, trol.figure.facing, trol.figure.height) == ((24, y), 270, 4)


def test_the_brawl_shrinks_with_its_army_points_and_keeps_its_consoles_six_inches_out():
    found = laid_out("the-brawl", points="150")
    assert found.table.size == (24, 32)
    assert zone(found, "orange").region.bounds == (0, 24, 24, 32)
    assert places(found) == [(6, 16), (12, 10), (12, 16), (12, 22), (18, 16)]
    assert found.terrain[0].region.bounds == (8, 12, 16, 20)
    assert zone(laid_out("the-brawl", points="250"), "blue").region.bounds == (0, 0, 32, 12)


def test_fields_of_blood_gives_each_player_an_edge_or_a_corner():
    found = laid_out("fields-of-blood", players="3", zones="corners")
    assert {each.side: each.region.bounds for each in found.zones} == {
        "blue": (0, 0, 12, 8),
        "orange": (60, 40, 72, 48),
        "green": (0, 40, 12, 48),
    }


def test_a_side_gets_its_share_of_the_force_point_level():
    assert [each.points for each in laid_out("ambush", points="600").sides] == [450, 600]
    assert [each.points for each in laid_out("drop-zone").sides] == [170, 300]


def test_a_choice_that_does_not_fit_is_refused_with_those_that_do():
    with pytest.raises(ValueError, match="choose south or north"):
        laid_out("killing-jar", edge="east")
    with pytest.raises(ValueError, match="the options are edge and trol"):
        laid_out("juggernaut", size="9x7")


def test_on_another_table_strips_keep_their_depth_and_central_things_stay_central():
    found = laid_out("urban-war/assassination", "60x44")
    assert zone(found, "orange").region.bounds == (0, 38, 60, 44)
    assert zone(found, "centre").region.bounds == pytest.approx((24, 16, 36, 28))
    assert places(laid_out("pillage", "60x44")) == [(15, 11), (15, 33), (30, 22), (45, 11), (45, 33)]
    assert places(laid_out("capture-the-flag", "60x44")) == [(30, 3), (30, 41)]
    assert zone(laid_out("front-line", "60x44"), "blue").region.bounds == (0, 0, 60, 13)
    assert laid_out("killing-jar", "60x44").terrain[0].region.bounds == (0, 0, 15, 44)


def test_a_base_must_be_wholly_inside_a_strip():
    strip, base = zone(laid_out("the-brawl"), "blue"), Base.round_mm(25)
    assert strip.contains(Figure(base, (10, 11.5)))
    assert not strip.contains(Figure(base, (10, 11.52)))


@pytest.mark.parametrize("angle", range(20, 71, 7))
def test_a_ring_is_a_true_circle_on_both_its_rims(angle):
    quarter, base = zone(laid_out("kidnapping"), "ring-3"), Base("round", 1, 1)
    fits = [quarter.contains(Figure(base, polar((24, 24), angle, r))) for r in (6.498, 6.5, 9.5, 9.502)]
    assert fits == [False, True, True, False]


def test_a_zone_is_measured_as_a_player_would_lay_it_out():
    def lengths(name, called):
        return sorted((each.kind, round(each.length, 6)) for each in zone(laid_out(name), called).measures)

    assert lengths("vendetta", "blue") == [("length", 8)]
    assert lengths("meeting-engagement", "blue") == [("gap", 12), ("length", 12), ("length", 48)]
    assert lengths("convoy-duty", "orange") == [("radius", 10)]


def test_a_layout_makes_room_for_the_scenarios_own_terrain():
    def square(kind, x, y):
        return Piece(kind=kind, outline=[(x, y), (x + 4, y), (x + 4, y + 4), (x, y + 4)])

    found = laid_out("kidnapping")
    in_the_way, road, touching = (
        square("building", 18, 18),
        square("road", 22, 22),
        square("building", 28, 20),
    )
    layout = Layout(table=found.table, terrain=(in_the_way, road, touching, *found.terrain))
    assert found.furnish(layout) == (road, touching, *found.terrain)


@pytest.mark.parametrize("name", ["dimension-x/running-the-gauntlet", "a-path-to-victory"])
def test_a_house_map_is_15_by_11_and_every_named_hex_can_be_reached(name):
    found = laid_out(name)
    hexes = found.hexes
    assert (hexes.columns, hexes.rows) == (15, 11)
    assert all(found.table.region.buffer(1e-9).covers(shapely.Polygon(hexes.corners(h))) for h in hexes.hexes)
    reached = [hexes.roads[0][0]]
    for each in reached:
        reached += [n for n in hexes.neighbours(each) if n not in reached and hexes.terrain(n) != "lava"]
    assert {each.hex for each in hexes.named} <= set(reached)
    assert {hexes.terrain(each) for road in hexes.roads for each in road} == {"clear"}


def test_hexes_are_five_apart_wherever_in_them_one_clicks():
    hexes = laid_out("a-path-to-victory").hexes
    first, second = ([between(hexes.centre(h), c, 0.99) for c in hexes.corners(h)] for h in ((0, 0), (3, 2)))
    assert {hexes.distance(a, b) for a in first for b in second} == {5}
    assert hexes.hex_at((0, 0)) is None
