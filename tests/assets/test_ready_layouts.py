from itertools import combinations

import pytest
import shapely

from battlemap.files.formats.layouts import bundled_layouts, load_layout, save_layout
from battlemap.geometry.levels import stops
from battlemap.geometry.plane import polygons_of
from battlemap.model.lengths import TROOPER_BASE, TROOPER_HEIGHT
from battlemap.model.terrain_parts import parts_of

each_layout = pytest.mark.parametrize("layout", bundled_layouts(), ids=lambda layout: layout.name)


def obstacles(layout):
    return shapely.union_all(
        [part.outline for part in parts_of(layout.terrain) if stops(part, 0, TROOPER_HEIGHT)]
    )


def may_overlap(lower, upper):
    """Things stand on roads and in yards, and walkways cross water."""
    if lower.kind == "road":
        return upper.kind not in ("road", "water", "building", "room", "ruin")
    if lower.kind == "room":
        return lower.region.buffer(-lower.thickness).covers(upper.region)
    return (lower.kind, upper.kind) == ("water", "walkway")


def test_there_is_a_ready_table_for_every_size_that_a_game_asks_for():
    tables = {(*layout.table.size, layout.table.surface == "sea") for layout in bundled_layouts()}
    land = {(48, 48), (72, 48), (60, 44), (32, 48), (24, 32), (36, 24)}
    assert tables == {(*size, False) for size in land} | {(72, 48, True)}


@each_layout
def test_every_piece_is_wholly_on_the_table_and_none_collide(layout):
    regions = {piece: piece.region for piece in layout.terrain}
    assert all(layout.table.region.covers(region) for region in regions.values())
    overlapping = [
        (a, b) for a, b in combinations(layout.terrain, 2) if (regions[a] & regions[b]).area > 1e-6
    ]
    assert [
        (a.piece, b.piece) for a, b in overlapping if not may_overlap(a, b) and not may_overlap(b, a)
    ] == []


@each_layout
def test_the_usual_places_for_markers_are_an_inch_clear_and_can_be_walked_to_from_both_edges(layout):
    width, depth = layout.table.size
    quarters = [(width * x, depth * y) for x in (0.25, 0.75) for y in (0.25, 0.75)]
    markers = shapely.MultiPoint([layout.table.centre, *quarters])
    solid = shapely.union_all([part.outline for part in parts_of(layout.terrain) if part.form == "solid"])
    assert solid.distance(markers) >= 1
    open_ground = polygons_of(layout.table.region - obstacles(layout).buffer(TROOPER_BASE.reach))
    walkable = max(open_ground, key=lambda region: region.area)
    assert walkable.covers(markers)
    assert walkable.bounds == (0, 0, width, depth)


@each_layout
def test_the_south_and_north_strips_are_nine_tenths_open(layout):
    width, depth = layout.table.size
    for strip in (shapely.box(0, 0, width, 6), shapely.box(0, depth - 6, width, depth)):
        assert (strip & obstacles(layout)).area < 0.1 * strip.area


@each_layout
def test_every_walkway_meets_a_roof_of_its_own_height_at_each_end(layout):
    roofs = [part for part in parts_of(layout.terrain) if part.form == "solid" and part.standable]
    for walkway in (piece for piece in layout.terrain if piece.kind == "walkway"):
        assert [roof.top for roof in roofs if roof.outline.touches(walkway.region)] == [walkway.height] * 2


@pytest.mark.slow
@each_layout
def test_a_ready_layout_is_the_same_after_saving(layout, tmp_path):
    save_layout(layout, tmp_path / "copy.yaml")
    assert load_layout(tmp_path / "copy.yaml") == layout
