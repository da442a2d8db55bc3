import pytest
import shapely
import wh40kdc
from wh40kdc.data import raw_data

from battlemap.draw.maps.legend import legend_of
from battlemap.draw.sheets.reference_points import reference_points
from battlemap.files.default_set_up import own_map
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.published_layouts import published_layouts
from battlemap.model.game.scene import Scene, played_on
from battlemap.model.layout import Layout
from battlemap.model.scenarios.words.briefing import briefing
from battlemap.model.table import Table
from battlemap.rules.match import Match
from battlemap.rules.scoring.held_ground import Ground
from tests.cli_runner import battlemap
from tests.sandbox import add, block

NAME = "published/take-vs-take-01"
RECORDS = [each for each in raw_data()["terrain_layouts"] if each["id"].startswith("bm-")]
TEMPLATES = raw_data()["terrain_templates"]


def flipped(vertices, x=0, y=0):
    return [(x + vertex["x"], 44 - y - vertex["y"]) for vertex in vertices]


def test_there_are_45():
    assert len(published_layouts()) == len(RECORDS) == 45


@pytest.mark.parametrize("record", RECORDS[::11], ids=lambda record: record["id"])
def test_areas_and_walls_stand_where_the_package_puts_them_with_few_corners(record):
    layout, resolved = load_layout(record["id"]), wh40kdc.resolve_layout(record, TEMPLATES)
    areas = [shapely.Polygon(flipped(each["vertices"])) for each in resolved if each["piece_type"] == "area"]
    for piece, area in zip(layout.terrain, areas, strict=True):
        assert piece.region.hausdorff_distance(area) < 0.11
    assert sum(len(piece.outline) for piece in layout.terrain) < 250
    solids = [
        piece.placed(part.shape) for piece in layout.terrain for part in piece.parts if part.kind != "floor"
    ]
    built = shapely.union_all(solids).buffer(0.01)
    assert all(
        built.covers(shapely.LineString(flipped(w["points"]))) for e in resolved for w in e.get("walls", ())
    )


def test_one_of_each_map_has_its_own_zones_and_its_areas_as_objectives():
    patterns = {each["id"]: each for each in raw_data()["deployment_patterns"]}
    for record in {each["deployment_pattern_id"]: each for each in RECORDS}.values():
        layout = load_layout(record["id"])
        plan = Scene(layout=layout, scenario=own_map(layout)).deployment
        objectives = {
            each.get("link_group", each["id"]) for each in record["pieces"] if each.get("is_objective")
        }
        assert len(plan.markers) == len(objectives) and not plan.terrain
        for zone in patterns[record["deployment_pattern_id"]]["zones"]:
            outline = wh40kdc.terrain.footprint_vertices(zone["shape"])
            theirs = shapely.Polygon(flipped(outline, **zone["position"]))
            assert min(theirs.symmetric_difference(ours.region).area for ours in plan.zones) < 1


def test_a_placement_sheet_measures_to_the_corners_that_the_card_does():
    record, layout = (
        next(each for each in RECORDS if each["id"] == "bm-assets-vs-assets-01"),
        load_layout("assets-vs-assets-1"),
    )
    pairs = reference_points(layout.terrain, layout.table, 1)
    for measure in wh40kdc.keystone_measurements(record, TEMPLATES):
        ours = [
            {"left": x, "right": 60 - x, "top": 44 - y, "bottom": y} for x, y in pairs[measure["piece_index"]]
        ]
        assert min(abs(each[measure["edge"]] - measure["distance"]) for each in ours) < 0.01


def test_a_saved_copy_keeps_its_objectives_and_credit_and_needs_no_package(tmp_path, request):
    save_layout(layout := load_layout(NAME), tmp_path / "copy.yaml")
    request.getfixturevalue("without_package")
    assert load_layout(tmp_path / "copy.yaml") == layout
    assert all(words in layout.credit for words in ("Powered by 40kdc-data", wh40kdc.__version__, "heights"))


def test_without_the_package_a_name_says_how_to_get_it_and_ours_still_open(without_package):
    with pytest.raises(BadInput, match="pip install wh40kdc"):
        load_layout("published/take-vs-take-09")
    assert "ashfall-cross" in [row["id"] for row in battlemap("list", "--layouts", "--json").json]
    assert load_layout("Ashfall Cross").name == "Ashfall Cross"


def two_halves(scenario):
    halves = [block("crater", x, 18, x + 5, 26, sight="area", objective="middle") for x in (25, 30)]
    return Match.sandbox(
        find_scenario(scenario), layout=Layout(table=Table(width=60, depth=44), terrain=halves)
    )


@pytest.mark.parametrize(("x", "holder"), [(35.4, "blue"), (36.5, "unoccupied")])
def test_an_area_is_held_by_touching_it_and_not_from_three_inches(x, holder):
    match = two_halves("tournament/dawn-of-war")
    add(match, "blue", (x, 22))
    (marker,) = match.state.scene.deployment.markers
    assert Ground(match.state, marker.name, marker.kind, marker.piece.region, (0, 1)).holder == holder


def test_linked_areas_are_one_for_sight():
    match = two_halves("tournament/dawn-of-war")
    inside, west, east = (
        add(match, side, (x, 22)) for side, x in (("blue", 27), ("blue", 20), ("orange", 40))
    )
    assert match.sight(inside, east).clear and not match.sight(west, east).clear


def test_check_takes_a_published_name_as_the_other_commands_do():
    assert battlemap("check", NAME).out == f"{NAME}: a sound layout\n"


def test_areas_that_are_objectives_are_not_sized_by_the_box_round_them_nor_called_markers():
    layout = load_layout("published/take-vs-take-03")
    scenario = played_on(own_map(layout), layout)
    keys = [key.text for key in legend_of(scenario.deployment({})) if "Objective" in key.text]
    assert keys == ["Objective, the whole terrain area"]
    said = str(briefing(scenario, {}, "in"))
    assert "It is a piece of terrain (ruin), 5″ high. The whole of that terrain area" in said
    assert "If the objectives are markers, they stand as drawn" in said
