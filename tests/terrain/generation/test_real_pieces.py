"""Tables made from a collection, whose pieces are real models and may be too few."""

import pytest
import shapely

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.collection import Collection, Owned
from battlemap.model.game.scene import Scene
from battlemap.model.table import Table
from battlemap.terrain.analysis.fairness import fairness
from battlemap.terrain.generation.generator import generate
from battlemap.terrain.generation.tournament_tables import supply_of

PIECES = bundled_pieces()
TABLE = Table(width=48, depth=48)
SHARE = {"hab-block": 2, "ruin-small": 2, "ruin-corner": 2, "ruin-house": 2, "barricade": 4}


def owning(counts, times=1):
    return Collection(pieces=tuple(Owned(piece=PIECES[key], count=n * times) for key, n in counts.items()))


@pytest.mark.slow
@pytest.mark.parametrize("symmetry", ["none", "rotate", "mirror"])
def test_no_piece_is_mirrored_and_the_table_is_still_fair(symmetry):
    scenario = find_scenario("three-sisters")
    layout = generate(scenario, pieces=PIECES, seed=1, collection=owning(SHARE, 2), symmetry=symmetry).layout
    scene = Scene(layout=layout, scenario=scenario)
    assert "ruin-house" in {piece.piece for piece in layout.terrain}
    assert not any(piece.mirror for piece in layout.terrain)
    assert fairness(scene.field, scene.deployment).is_fair


@pytest.mark.slow
def test_a_thin_collection_does_not_leave_the_middle_bare():
    terrain = generate(
        find_scenario("pillage"), pieces=PIECES, seed=1, collection=owning(SHARE)
    ).layout.terrain
    middle = shapely.box(10, 10, 38, 38)  # A third of the table.
    assert sum((p.region & middle).area for p in terrain) > sum(p.region.area for p in terrain) / 3


def test_a_collection_goes_further_on_lighter_tables_and_roads_do_not_count():
    collection = owning({"hab-block": 48, "road-long": 20})  # 48 square inches each: one table's ground.
    assert supply_of(collection, None, None, TABLE, "medium").covers == 1
    assert [supply_of(collection, None, None, TABLE, d).tables for d in ("light", "medium")] == [11, 5]
