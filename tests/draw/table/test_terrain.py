import math
from functools import reduce
from random import Random

import pytest
import shapely
from pytest import approx

from battlemap.draw.art.buildings import WARNING
from battlemap.draw.art.painters import LOOKS
from battlemap.draw.art.shadows import SHADOW
from battlemap.draw.art.walls_and_floors import FLOOR, WALL
from battlemap.draw.core.colours import GROUND, channels
from battlemap.draw.core.shapes import Area, Disc, Line, Text
from battlemap.draw.table.terrain import ground, piece_shapes, terrain_shapes
from battlemap.files.formats.layouts import bundled_layouts, bundled_pieces
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_kinds import NATURES
from battlemap.model.terrain_parts import parts_of

SQUARE = [(-4, -4), (4, -4), (4, 4), (-4, 4)]
EVERY_LOOK = [(kind, look) for kind, looks in LOOKS.items() for look in looks]
AWKWARD = {
    "speck": {"outline": [(0, 0), (0.05, 0), (0, 0.05)]},
    "repeated corner": {"outline": [(0.5, 0.5), (-0.5, 1.5), (1.5, -1), (1.5, -1)]},
    "sliver": {"outline": [(0, 0), (30, 0), (30, 0.02)]},
    "comb": {"outline": [(0, 0), (9, 0), (9, 6), (7, 6), (7, 1), (6.5, 1), (4, 7), (3, 1), (0, 5)]},
    "zigzag": {"line": [(0, 0), (6, 1), (1, 3), (7, 6)], "thickness": 1},
    "loop": {"line": [(0, 0), (8, 0), (8, 8), (0, 8), (0, 0)], "thickness": 2},
    "whole table": {"outline": [(0, 0), (240, 0), (240, 240), (0, 240)]},
}


def region_of(shape):
    if isinstance(shape, Disc):
        return shapely.Point(shape.at).buffer(shape.radius)
    if isinstance(shape, Line):
        return shapely.LineString(shape.points)
    return reduce(shapely.symmetric_difference, (shapely.Polygon(ring).buffer(0) for ring in shape.rings))


def is_shadow(shape):
    return getattr(shape, "fill", None) == SHADOW


def strays(piece):
    """The shapes, shadows apart, whose lines leave the piece's outline."""
    bounds = piece.region.buffer(0.03)
    shapely.prepare(bounds)
    return [
        shape for shape in piece_shapes(piece) if not is_shadow(shape) and not bounds.covers(lines_of(shape))
    ]


def lines_of(shape):
    if isinstance(shape, Area):
        return shapely.MultiLineString([(*ring, ring[0]) for ring in shape.rings])
    return region_of(shape)


def painted(shapes, colour):
    return shapely.union_all([region_of(shape) for shape in shapes if getattr(shape, "fill", None) == colour])


def colour_at(shapes, x, y):
    """The topmost paint that nothing shows through."""
    fills = (
        shape for shape in reversed(shapes) if getattr(shape, "fill", None) and channels(shape.fill)[3] == 255
    )
    return next(shape.fill for shape in fills if shapely.intersects_xy(region_of(shape), x, y))


def tags(pieces, **options):
    return [shape for shape in terrain_shapes(pieces, **options) if isinstance(shape, Text)]


def bundled(name, **changes):
    return bundled_pieces()[name].but(**changes)


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled_pieces())
def test_a_catalogue_piece_is_painted_all_over_and_only_inside_its_outline(name):
    piece = bundled(name, at=(20, 15), angle=30, mirror=True)
    assert not strays(piece)
    areas = [s for s in piece_shapes(piece) if isinstance(s, Area) and s.fill and not is_shadow(s)]
    assert (
        shapely.union_all([region_of(area) for area in areas[:6]]).area > 0.99 * piece.region.area
        or piece.doors
    )


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("kind", "look"), EVERY_LOOK)
def test_every_look_keeps_inside_any_outline_with_a_bounded_count_of_shapes(kind, look):
    for name, shape in AWKWARD.items():
        piece = Piece(kind=kind, look=look, angle=17, **shape)
        assert 0 < len(piece_shapes(piece)) < 400, name
        assert not strays(piece), name


@pytest.mark.slow
@pytest.mark.parametrize("kind", NATURES)
def test_every_kind_can_be_drawn_from_a_scribble(kind):
    random = Random(kind)
    for corners in (3, 7, 40):
        reaches = [random.uniform(1, 6) for _ in range(corners)]
        outline = [
            (r * math.cos(math.tau * i / corners), r * math.sin(math.tau * i / corners))
            for i, r in enumerate(reaches)
        ]
        piece = Piece(kind=kind, outline=outline, height=3, angle=random.uniform(0, 360))
        assert not strays(piece)
        assert {tag.text for tag in tags([piece])} == {"3″"}


def test_an_unknown_look_is_drawn_as_the_kinds_default():
    plain = Piece(kind="building", outline=SQUARE)
    assert (
        piece_shapes(plain.but(look="gingerbread"))
        == piece_shapes(plain)
        != piece_shapes(plain.but(look="bunker"))
    )


def test_a_wood_keeps_its_trees_when_it_is_moved_and_turned():
    def crowns(piece):
        return [s for s in piece_shapes(piece) if isinstance(s, Area) and not is_shadow(s)]

    home, away = bundled("woods-large"), bundled("woods-large", at=(30, 20), angle=70)
    assert [shape.fill for shape in crowns(home)] == [shape.fill for shape in crowns(away)]
    lowest_leaves = crowns(home)[3].rings[0][0], crowns(away)[3].rings[0][0]
    assert away.on_table(lowest_leaves[0]) == approx(lowest_leaves[1])


@pytest.mark.parametrize(("angle", "mirror"), [(0, False), (90, False), (215, False), (40, True)])
def test_shadows_fall_south_east_however_the_piece_lies(angle, mirror):
    piece = bundled("hab-corner", angle=angle, mirror=mirror)
    shade = painted(piece_shapes(piece), SHADOW)
    west, south, east, north = (a - b for a, b in zip(shade.bounds, piece.region.bounds, strict=True))
    assert (west, north) == approx((0, 0), abs=1e-6)
    assert south < -0.2 and east > 0.2


def test_a_taller_piece_has_a_longer_shadow():
    low, high = (painted(piece_shapes(bundled("tower", height=height)), SHADOW) for height in (2, 6))
    assert high.bounds[1] < low.bounds[1] < -1.5


def test_shadows_stop_at_the_edge_of_the_table():
    table = Table(width=48, depth=48)
    pieces = [
        Piece(kind="cliff", outline=[(36, 0), (48, 0), (48, 48), (36, 48)]),
        bundled("woods-small", at=(9, 2)),
    ]
    assert not table.region.covers(painted(terrain_shapes(pieces), SHADOW))
    assert table.region.covers(painted(terrain_shapes(pieces, table=table), SHADOW))


@pytest.mark.parametrize("name", ["room-large", "warehouse", "strongroom", "walled-yard", "wall-gate"])
def test_walls_and_shut_doors_are_painted_exactly_where_they_block(name):
    piece = bundled(name, at=(20, 15), angle=30, mirror=True)
    shapes = piece_shapes(piece)
    blocking = shapely.union_all([part.outline for part in parts_of([piece]) if part.form == "solid"])
    assert (painted(shapes, WALL) | painted(shapes, WARNING)).symmetric_difference(blocking).area < 1e-6


def test_with_the_roof_on_a_wall_an_open_door_and_a_shut_door_all_differ():
    room = Piece(kind="room", outline=SQUARE, doors=[{"at": (0, -4)}, {"at": (0, 4), "open": False}])
    places = [(2.3, -3.9), (0, -3.9), (0, 3.9), (2.2, 2.2)]
    assert len({colour_at(piece_shapes(room), *at) for at in places}) == 4


def test_a_roof_with_models_under_it_shows_the_floor_and_no_other_roof_does():
    rooms = [Piece(kind="room", outline=SQUARE, at=(x, 0)) for x in (0, 20)]
    shapes = terrain_shapes(rooms, heights=False, see_through={1})
    assert colour_at(shapes, 22.3, 2.3) == FLOOR != colour_at(shapes, 2.3, 2.3)


def test_a_crate_in_a_ruin_lies_on_its_ground_and_under_its_upper_floor():
    ruin = bundled("ruin-corner")
    for at, on_top in [((1.5, 1.5), "crate"), ((-1.5, -1.5), "ruin")]:
        crate = bundled("crate", at=at)
        expected = colour_at(piece_shapes(crate if on_top == "crate" else ruin), *at)
        assert colour_at(terrain_shapes([crate, ruin], heights=False), *at) == expected


def test_water_lies_under_a_road_and_a_road_under_a_wreck_in_whatever_order_they_are_listed():
    wreck, road, canal = bundled("wreck-car"), bundled("road-long"), bundled("canal-long", angle=90)
    assert terrain_shapes([wreck, road, canal], heights=False) == (
        *piece_shapes(canal),
        *piece_shapes(road),
        *piece_shapes(wreck),
    )


def test_heights_are_written_for_all_that_a_model_cannot_step_over():
    names = ("road-long", "crate", "container", "ruin-tall")
    pieces = [bundled(name, at=(15 * index, 0)) for index, name in enumerate(names)]
    assert [tag.text for tag in tags(pieces)] == ["2.5″", "3″", "6″", "7″"]
    assert [tag.text for tag in tags([bundled("hab-block")], units="cm")] == ["10 cm"]
    assert not tags(pieces, heights=False)


def test_the_height_of_something_under_a_roof_is_written_only_while_the_roof_is_seen_through():
    pieces = [bundled("room-large"), bundled("container")]
    assert [tag.text for tag in tags(pieces)] == ["3″"]
    assert [tag.text for tag in tags(pieces, see_through={0})] == ["2.5″", "3″"]


@pytest.mark.parametrize("angle", [0, 45, 90])
def test_a_walls_height_stands_beside_it_and_hides_none_of_it(angle):
    wall = bundled("wall-gate", angle=angle)
    plate = terrain_shapes([wall])[-2]
    assert 0 < region_of(plate).distance(wall.region) < 0.2


@pytest.mark.parametrize("surface", GROUND)
@pytest.mark.parametrize("size", [(6, 6), (47.5, 31), (240, 240), (6, 240)])
def test_the_ground_is_a_few_shapes_that_stay_on_the_table(surface, size):
    table = Table(width=size[0], depth=size[1], surface=surface)
    base, *texture = ground(table)
    assert (base.fill, region_of(base).area) == (GROUND[surface], size[0] * size[1])
    assert len(texture) <= 3
    assert all(table.region.covers(lines_of(shape)) for shape in texture)


@pytest.mark.slow
@pytest.mark.parametrize("layout", bundled_layouts(), ids=lambda layout: layout.name)
def test_a_ready_table_is_under_two_thousand_shapes_that_the_screen_can_paint(layout):
    shapes = terrain_shapes(layout.terrain)
    assert len(shapes) < 2000
    assert {type(shape) for shape in shapes} <= {Area, Line, Disc, Text}
