import os
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
import shapely
from shapely import affinity

from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.collection import Collection, Owned
from battlemap.model.game.scene import Scene
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.analysis.fairness import fairness
from battlemap.terrain.generation.generator import generate
from battlemap.terrain.generation.tournament_tables import generate_many
from tests.terrain.table_needs import faults_in_every_orientation, orientations

pytestmark = pytest.mark.slow

PIECES = bundled_pieces()
CEREAL = Piece(kind="building", name="Cereal box", outline=[(10, 10), (17.3, 10), (17.3, 14.2), (10, 14.2)])


def made(name, seed=1, **wishes):
    return generate(name and find_scenario(name), pieces=PIECES, seed=seed, **wishes)


def owning(counts):
    return Collection(pieces=[Owned(piece=PIECES.get(piece, piece), count=n) for piece, n in counts.items()])


def covered(layout, *, roads=False):
    return shapely.union_all([p.region for p in layout.terrain if (p.kind in ("road", "water")) == roads])


def overlapping(layout):
    pairs = combinations([p.region for p in layout.terrain if p.kind not in ("road", "water")], 2)
    return any(one.intersection(other).area > 0.01 for one, other in pairs)


def test_a_seed_gives_the_same_table_in_another_process_and_the_next_seed_another():
    script = (
        "from tests.terrain.generation.test_generator import made;"
        "print(made('escape', 3).layout.model_dump_json(ensure_ascii=True))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": os.pathsep.join(sys.path)}
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, env=environment, check=True
    )
    assert run.stdout.strip() == made("escape", 3).layout.model_dump_json(ensure_ascii=True)
    assert made("atrocity", 3).layout.terrain != made("atrocity", 4).layout.terrain


def test_a_scenario_is_known_by_its_data_and_not_by_its_id():
    copy = find_scenario("sabotage").model_copy(update={"id": "custom/mine"})
    layout = generate(copy, pieces=PIECES, seed=1).layout
    assert (layout.scenario, layout.seed, layout.terrain) == (
        "custom/mine",
        1,
        made("sabotage").layout.terrain,
    )


@pytest.mark.parametrize(
    "name", ["urban-war/assassination", "flank-march", "havoc", "the-last-fortress", "escape"]
)
def test_a_table_meets_the_hardest_needs_from_every_edge(name):
    result = made(name)
    assert (result.unmet, faults_in_every_orientation(result.layout, find_scenario(name))) == ((), {})


def test_an_even_scenario_gets_a_fair_table_from_every_edge():
    scenario, layout = find_scenario("pillage"), made("pillage").layout
    scenes = [Scene(layout=layout, scenario=scenario, options=options) for options in orientations(scenario)]
    assert max(fairness(scene.field, scene.deployment).gap for scene in scenes) < 0.1


@pytest.mark.parametrize("symmetry", ["none", "rotate", "mirror"])
@pytest.mark.parametrize("seed", range(2))
def test_streets_are_one_network_that_runs_off_the_table(seed, symmetry):
    layout = made("breakthrough", seed, symmetry=symmetry).layout
    ways = covered(layout, roads=True)
    assert ways.geom_type == "Polygon"
    assert ways.area == pytest.approx(
        sum(p.region.area for p in layout.terrain if p.kind in ("road", "water"))
    )
    assert len(shapely.get_parts(shapely.line_merge(ways & layout.table.region.exterior))) >= 2


@pytest.mark.parametrize(
    ("name", "symmetry", "matrix"),
    [
        ("atrocity", "rotate", [-1, 0, 0, -1, 48, 48]),
        ("atrocity", "mirror", [1, 0, 0, -1, 0, 48]),
        ("pillage", "mirror", [0, -1, -1, 0, 48, 48]),
    ],
)
def test_a_symmetrical_table_gives_each_zone_the_other_s_terrain(name, symmetry, matrix):
    layout = made(name, symmetry=symmetry).layout
    for ground in (covered(layout), covered(layout, roads=True)):
        assert ground.symmetric_difference(affinity.affine_transform(ground, matrix)).area < 0.01
    assert not overlapping(layout)


def test_the_scenario_s_own_terrain_is_in_the_layout_once_and_locked():
    scenario, layout = find_scenario("killing-jar"), made("killing-jar").layout
    assert [piece.kind for piece in layout.terrain if piece.locked] == ["cliff", "cliff"]
    assert len(scenario.deployment({"edge": "north"}).furnish(layout)) == len(layout.terrain)
    assert made("killing-jar", keep=layout.terrain).layout == layout


def test_terrain_that_turns_with_the_edge_is_in_the_layout_and_leaves_no_copy_at_another_edge():
    scenario = find_scenario("recon")
    _, chosen, *_ = orientations(scenario)
    layout = made("recon", options=chosen).layout
    own = [piece for piece in layout.terrain if piece.from_scenario]
    assert [piece.region for piece in own] == [piece.region for piece in scenario.deployment(chosen).terrain]
    assert len(own) == 3
    for deployment in map(scenario.deployment, orientations(scenario)):
        assert deployment.furnish(layout) == (*layout.terrain[3:], *deployment.terrain)
    assert find_scenario("pillage").deployment().furnish(layout) == layout.terrain
    assert not Collection.of(layout.terrain[3:]).overdrawn([layout])
    assert made("recon", options=chosen, keep=layout.terrain).layout == layout


def test_a_locked_wall_that_hides_the_way_to_a_watched_objective_is_reported():
    wall = Piece(kind="wall", line=[(0, 28), (48, 28)], height=3, locked=True)
    hidden = "There is a way to the objective that is hidden from its guards."
    assert hidden in made("recon", keep=[wall], fixed_edges=True).unmet
    assert not made("recon", fixed_edges=True).unmet


def test_locked_pieces_stay_and_the_rest_go():
    chapel, tower = PIECES["chapel"].but(at=(20.2, 30), angle=20, locked=True), CEREAL.but(name="Loose")
    layout = made("atrocity", keep=[chapel, tower]).layout
    assert (chapel in layout.terrain, tower in layout.terrain, overlapping(layout)) == (True, False, False)


def test_a_locked_piece_that_spoils_a_wish_is_reported():
    block = PIECES["hab-block"].but(at=(24, 24), locked=True)
    assert "A marker stands within 1″ of a wall." in made("bug-hunt", keep=[block]).unmet
    assert any("The locked" in wish for wish in made("sabotage", keep=[block]).unmet)


def test_a_small_collection_is_kept_to_and_its_shortage_is_told():
    result = made("flank-march", collection=owning({"hab-small": 2, CEREAL: 1}))
    assert Counter(piece.title for piece in result.layout.terrain) == {
        PIECES["hab-small"].title: 2,
        "Cereal box": 1,
    }
    assert "There is a line of sight between blue and orange." in result.unmet
    assert any("the collection has too few pieces" in wish for wish in result.unmet)


def test_an_event_shares_a_collection_out_evenly_and_never_overdraws_it():
    counts = {"hab-block": 7, "ruin-corner": 10, "container": 11, "barrier": 12, "road-long": 12, CEREAL: 4}
    done = []
    [*tables] = generate_many(
        find_scenario("atrocity"),
        pieces=PIECES,
        seed=5,
        count=3,
        collection=owning(counts),
        progress=done.append,
    )
    used = Counter(piece.piece or CEREAL for table in tables for piece in table.layout.terrain)
    assert all(count <= counts[piece] for piece, count in used.items())
    areas = [covered(table.layout).area for table in tables]
    assert min(areas) > 0.85 * max(areas) > 250
    assert [table.layout.seed for table in tables] == [5, 6, 7]
    assert (done == sorted(done), done[-1]) == (True, 1)


def test_density_and_theme_can_be_overruled():
    light, dense = (made("atrocity", density=density, theme="wilds").layout for density in ("light", "dense"))
    assert covered(light).area < 0.16 * 48**2 < 0.25 * 48**2 < covered(dense).area
    assert {"woods", "hill"} <= {piece.kind for piece in dense.terrain}


@pytest.mark.parametrize("size", ["6x60", "120cmx90cm"])
def test_any_table_can_be_filled_with_no_scenario(size):
    layout = made(None, table=Table.model_validate(size)).layout
    assert layout.table.region.buffer(0.001).contains(covered(layout))
    assert not overlapping(layout)


@pytest.mark.parametrize("name", ["urban-war/assassination", "flank-march"])
def test_a_table_too_small_for_its_scenario_gets_an_answer(name):
    assert made(name, table=Table(width=14, depth=10)).unmet


def test_a_hex_scenario_gets_a_hex_map():
    assert made("a-path-to-victory").layout.hexes.size == (15, 11)


def test_a_table_that_stays_leaves_room_for_the_markers_and_terrain_of_later_missions():
    kidnapping, domination = find_scenario("kidnapping"), find_scenario("domination")
    layout = made("pillage", symmetry="rotate", later=[(kidnapping, {}), (domination, {})]).layout
    hideout = kidnapping.deployment().terrain[0].region.buffer(-0.01)
    solid = shapely.union_all([piece.region for piece in layout.terrain if piece.nature.form == "solid"])
    assert solid.area > 100 and not solid.intersects(hideout)
    assert all(solid.distance(shapely.Point(each.at)) > 1 for each in domination.deployment().markers)
