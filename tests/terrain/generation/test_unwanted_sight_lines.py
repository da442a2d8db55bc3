import shapely

from battlemap.terrain.generation.wishes.unwanted_sight_lines import tightest_between

SOUTH, NORTH = shapely.box(0, 0, 30, 2), shapely.box(0, 20, 30, 22)


def test_a_wall_right_across_leaves_no_line_and_a_hair_s_gap_leaves_some():
    wall = shapely.box(-1, 10, 31, 11)
    assert len(tightest_between(SOUTH, NORTH, wall)) == 0
    assert len(tightest_between(SOUTH, NORTH, wall - shapely.box(17, 9, 17.02, 12))) > 0


def test_a_line_that_ends_where_walls_cross_a_zone_s_front_is_found():
    # Two funnels, each open about x = 10.5 at a zone's front. They close inside the zones, and their
    # mouths are wider than the zones, so no clear line skims a corner of the walls themselves.
    walls = [
        shapely.box(-60, min(tip, mouth), 90, max(tip, mouth)).buffer(0.1, join_style="mitre")
        - shapely.Polygon([(10.5, tip), (-40, mouth + way), (61, mouth + way)])
        for tip, mouth, way in ((1.98, 3, 1), (20.02, 19, -1))
    ]
    leaks = tightest_between(SOUTH, NORTH, shapely.union_all(walls))
    assert len(leaks) > 0
    assert (abs(leaks.real - 10.5) < 1).all()
