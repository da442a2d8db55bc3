from collections import Counter
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from battlemap.draw.maps.legend import footprint_keys
from battlemap.draw.sheets.plan_view import plan_keys
from battlemap.files.default_set_up import layout_for
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.collection import Collection, Owned
from battlemap.model.scenarios.preparation import Scenery
from battlemap.model.table import Table
from battlemap.model.terrain_parts import parts_of
from battlemap.terrain.generation.generator import generate

PIECES = bundled_pieces()


def made(name="dawn-of-war", **wishes):
    return generate(find_scenario(name), pieces=PIECES, **{"seed": 3} | wishes)


def sizes(layout):
    return Counter((2 * p.shape.bounds[2], 2 * p.shape.bounds[3], p.sight) for p in layout.terrain)


def test_a_tournament_map_opens_on_the_sixteen_areas():
    assert sizes(layout_for(find_scenario("crucible-of-battle"), {})) == {
        (11.5, 7, "area"): 4,
        (11.5, 8, "area"): 2,
        (10, 2.5, "area"): 2,
        (6, 4, "area"): 4,
        (6, 2, "area"): 4,
    }


def test_twelve_ruins_stand_apart_and_alike_after_half_a_turn_with_their_walls_off_the_markers():
    table = made(theme="tournament-ruins")
    pieces = table.layout.terrain
    assert sizes(table.layout) == {(12, 6, "ruin"): 6, (10, 5, "ruin"): 2, (6, 4, "ruin"): 4}
    assert not table.unmet
    walls = shapely.union_all([part.outline for part in parts_of(pieces) if part.form == "solid"])
    assert (walls ^ affinity.rotate(walls, 180, (30, 22))).area < 1e-6
    assert all(
        walls.distance(shapely.Point(m.at)) > 1.78 for m in find_scenario("dawn-of-war").deployment().markers
    )
    for one, other in combinations((piece.region for piece in pieces), 2):
        assert one.touches(other) or one.distance(other) >= 2
    assert all(side % 0.5 == 0 for piece in pieces for side in piece.region.bounds)
    for keys in (footprint_keys(pieces), plan_keys(pieces)):
        assert [key.text[:5] for key in keys if "unless" in key.text] == ["Ruin:"]


@pytest.mark.parametrize("theme", ["tournament", "tournament-ruins"])
def test_a_small_board_gets_several_small_footprints_and_not_two_large_ones(theme):
    layout = generate(None, pieces=PIECES, seed=3, theme=theme, table=Table(width=30, depth=22)).layout
    assert len(layout.terrain) >= 6 and max(piece.region.area for piece in layout.terrain) <= 25


def test_a_collection_is_not_overdrawn_and_a_locked_piece_is_built_round():
    box = Collection(pieces=[Owned(piece=PIECES["area-large"], count=5)])
    locked = PIECES["ruin-hall"].but(at=(30, 22), locked=True)
    table = made(collection=box, keep=[locked])
    assert [piece.piece for piece in table.layout.terrain] == ["ruin-hall", *["area-large"] * 4]
    assert all(piece.region.distance(locked.region) >= 2 for piece in table.layout.terrain[1:])


@pytest.mark.parametrize("size", ["6x6", "30x22"])
def test_a_small_table_gets_what_fits(size):
    table = Table.model_validate(size)
    layout = generate(None, pieces=PIECES, seed=1, theme="tournament", table=table).layout
    assert all(table.region.contains(piece.region) for piece in layout.terrain)
    assert bool(layout.terrain) == (size == "30x22")


def test_no_other_theme_borrows_a_footprint_even_to_favour_ruins():
    scenario = find_scenario("dawn-of-war")
    scenario = scenario.but(scenery=scenario.scenery.but(themes=["ruins"], favour=["ruin"]))
    assert not any(
        piece.sight in ("area", "ruin") for piece in generate(scenario, pieces=PIECES, seed=1).layout.terrain
    )


@pytest.mark.parametrize("themes", [["urban", "tournament-ruins"], ["tournament", "land"]])
def test_a_tournament_theme_is_refused_beside_another(themes):
    with pytest.raises(ValueError, match="stands alone"):
        Scenery(themes=themes)
