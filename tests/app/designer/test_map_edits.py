"""What a change to the map does to the file's text. Nothing here is drawn."""

from pathlib import Path

import pytest
from shapely.affinity import translate

from battlemap.app.designer.map.edits import on_table, reshaped
from battlemap.app.designer.map.handles import shifted_by
from battlemap.app.designer.map.measurements import measurements_of
from battlemap.app.designer.map.names import deleted, renamed, who_names
from battlemap.app.designer.map.rectangles import rectangle
from battlemap.app.designer.map.shown_map import Key, ShownMap
from battlemap.app.designer.map.snapping import Snap
from battlemap.app.designer.map.twins import with_twin
from battlemap.files.drafts.scenario_draft import ScenarioDraft
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.own_scenarios import text_of
from battlemap.model.table import Table
from battlemap.terrain.editing.symmetry import turn_for

HEAD = "format: battlemap-scenario/1\nname: Trial\ntable: 60x40\n"
CM = 1 / 2.54


def changed(text, change, **options):
    """The text afterwards, which must be sound."""
    draft = ScenarioDraft(Path("trial.yaml"), text)
    after = change(ShownMap(draft.now.data, draft.now.scenario, options))
    with draft.changing() as data:
        data.clear()
        data.update(after.data)
    assert draft.now.fault is None
    return draft.now.text


def moving(key, by):
    return lambda shown: reshaped(shown, key, shifted_by(shown[key], by, shown.table))


@pytest.mark.parametrize(
    ("line", "by", "wanted"),
    [
        (
            "Markers: {Kind: loot, AT: [30cm, 1ft]}  # mine",
            (5 * CM, 12),
            "Markers: {Kind: loot, AT: [35cm, 2ft]}  # mine",
        ),
        ("markers: {kind: loot, at: [1ft, 2 1/2]}", (1, 0), "markers: {kind: loot, at: [13, 2 1/2]}"),
        (
            "markers: {kind: loot, at: [centre, [1,2]]}",
            (1, 0),
            "markers: {kind: loot, at: [[31, 20], [1,2]]}",
        ),
        (
            "markers: {kind: loot, at: centre, offset: [8, 0]}",
            (1, 0),
            "markers: {kind: loot, at: centre, offset: [9, 0]}",
        ),
        ("spots: {id: a, at: [0, 0]}", (10 * CM, 0), "spots: {id: a, at: [10cm, 0]}"),
        (
            "edges: {id: a, kind: exit, edge: east, length: 10}",
            (0, 2),
            "edges: {id: a, kind: exit, edge: east, span: [17, 27]}",
        ),
        (
            "zones: {id: a, shape: strip, edge: north, depth: 8}",
            (3, -2),
            "zones: {id: a, shape: strip, edge: north, depth: 8, gap: 2}",
        ),
        (
            "vehicles: {id: a, base: 'rect:8x6', edge: north}",
            (2, 0),
            "vehicles: {id: a, at: [32, 36], base: 'rect:8x6', facing: 270}",
        ),
    ],
)
def test_a_moved_thing_keeps_its_units_and_keys(line, by, wanted):
    key = Key(line.partition(":")[0].lower(), 0)
    assert changed(f"{HEAD}{line}\n", moving(key, by)) == f"{HEAD}{wanted}\n"


@pytest.mark.parametrize(
    ("keys", "rect", "wanted"),
    [
        ("strip, edge: south, apart: 24", (0, 0, 60, 10), "strip, edge: south, apart: 20"),
        ("strip, edge: south, depth: 20cm", (0, 0, 60, 30 * CM), "strip, edge: south, depth: 30cm"),
        ("strip, edge: west, depth: 6, margin: 4", (0, 5, 6, 35), "strip, edge: west, depth: 6, margin: 5"),
        (
            "corner, corner: north-east, size: 30x20cm",
            (50, 30, 60, 40),
            "corner, corner: north-east, size: 25.4x25.4cm",
        ),
        ("inset, margin: 6", (7, 6, 55, 34), "box, at: [31, 20], size: 48x28"),
        ("box, at: centre, size: [4, 4]", (27, 18, 33, 22), "box, at: centre, size: [6, 4]"),
    ],
)
def test_a_rectangle_keeps_its_shape_while_that_can_say_it(keys, rect, wanted):
    def resize(shown):
        return reshaped(shown, key := Key("zones", 0), rectangle(rect, shown.table, shown[key].numbers))

    text = f"{HEAD}zones:\n  - {{id: a, shape: %s}}\n"
    assert changed(text % keys, resize) == text % wanted


@pytest.mark.parametrize("edge", ["south", "east", "north", "west"])
@pytest.mark.parametrize(
    "line",
    [
        "zones: {id: a, shape: box, at: [20, 15], size: 4x6}",
        "zones: {id: a, shape: circle, at: [20, 15], radius: 3, corner: north-east}",
        "markers: {kind: loot, at: [[20, 15], [3, 3]], offset: [1, 2]}",
        "terrain: {id: a, kind: building, at: [20, 15], size: 4x2, angle: -30}",
        "facing: {at: [20, 15], towards: north, fixed: true}",
    ],
)
def test_on_a_turned_map_a_thing_goes_where_it_is_put(line, edge):
    text = f"{HEAD}options: [{{id: edge, effect: turn, choices: [south, east, north, west]}}]\n{line}\n"
    key = Key(line.partition(":")[0], 0)

    def ground(text):
        now = ScenarioDraft(Path("trial.yaml"), text).now
        return ShownMap(now.data, now.scenario, {"edge": edge})[key].ground

    after = changed(text, moving(key, (3, -2)), edge=edge)
    assert ground(after).hausdorff_distance(translate(ground(text), 3, -2)) < 0.005


@pytest.mark.parametrize(
    ("fold", "entry", "wanted"),
    [
        (
            "rotate",
            "zones: {id: blue-left, side: blue, shape: strip, edge: south, depth: 8, span: [0, 20]}",
            "{id: orange-left, side: orange, shape: strip, edge: north, depth: 8, span: [40, 60]}",
        ),
        (
            "north-south",
            "zones: {id: blue, side: blue, shape: quarter, corner: south-west, depth: 6}",
            "{id: orange, side: orange, shape: quarter, corner: north-west, depth: 6}",
        ),
        (
            "east-west",
            "vehicles: {id: car, base: 3in, at: [10, 5], facing: 30}",
            "{id: car-2, base: 3in, at: [50, 5], facing: 150}",
        ),
        (
            "east-west",
            "terrain: {id: hut, kind: building, at: [10, 5], size: 4x2, angle: 30}",
            "{id: hut-2, kind: building, at: [50, 5], size: 4x2, angle: 330, mirror: true}",
        ),
        (
            "rotate",
            "markers: {side: blue, kind: flag, name: Blue flag, at: [10, 5]}",
            "{side: orange, kind: flag, name: Orange flag, at: [50, 35]}",
        ),
    ],
)
def test_a_twin_is_the_other_sides(fold, entry, wanted):
    heading, _, own = entry.partition(": ")
    text = f"{HEAD}{heading}:\n  - {own}\n"
    after = changed(text, lambda shown: with_twin(shown, Key(heading, 0), turn_for(fold, shown.table))[0])
    assert after == f"{text}  - {wanted}\n"


def test_a_new_id_reaches_the_entries_that_name_the_zone_but_not_those_that_name_the_side():
    text = text_of(find_scenario("pillage"))
    wanted = text.replace("id: blue,", "id: home,").replace("[blue, orange]", "[home, orange]")
    assert changed(text, lambda shown: renamed(shown, Key("zones", 0), "Home")) == wanted


def test_a_new_kind_of_marker_reaches_a_rule_that_named_it_by_default():
    text = text_of(find_scenario("pillage"))
    wanted = text.replace("{rule: loot}", "{rule: loot, settings: {marker: crate}}")
    for key in ("kind", "what", "all", "each"):
        wanted = wanted.replace(f"{key}: loot", f"{key}: crate")
    assert changed(text, lambda shown: renamed(shown, Key("markers", 0), "crate")) == wanted


def test_a_new_kind_reaches_the_markers_that_other_choices_show():
    text = text_of(find_scenario("domination"))
    assert "kind: objective" not in changed(text, lambda shown: renamed(shown, Key("markers", 0), "mast"))


@pytest.mark.parametrize(("typed", "wanted"), [(24, "apart: 24"), (34, "depth: 3")])
def test_strips_are_as_far_apart_as_is_typed(typed, wanted):
    def set_apart(shown):
        found = measurements_of(shown[key := Key("zones", 0)], shown.table, {}, None)
        return reshaped(shown, key, next(each for each in found if each.label == "Apart").changed(typed))

    text = f"{HEAD}zones: {{id: a, shape: strip, edge: north, %s}}\n"
    assert changed(text % "depth: 6", set_apart) == text % wanted


MAST = f"""{HEAD}zones:
  - {{id: near, kind: scoring, shape: around, of: mast, within: 3}}
  - {{id: hill, kind: scoring, shape: box, at: centre, size: 20x20, minus: near}}
markers:
  - {{kind: mast, at: centre}}
turns: 4
scoring:
  - {{each: model, inside: near, points: 1}}
  - {{each: model, inside: [hill, mast], points: 2}}
"""


def test_deleting_a_thing_takes_along_all_that_hung_on_it():
    def delete(shown):
        assert who_names(shown, [Key("markers", 0)]) == "zone 1 and scoring line 2"
        return deleted(shown, [Key("markers", 0)], with_uses=True)

    zone = "{id: hill, kind: scoring, shape: box, at: centre, size: 20x20}"
    line = "{each: model, inside: [hill], points: 2}"
    assert changed(MAST, delete) == f"{HEAD}zones:\n  - {zone}\nturns: 4\nscoring:\n  - {line}\n"


def test_an_id_that_is_taken_is_refused():
    with pytest.raises(ValueError, match="already called “mast”"):
        changed(MAST, lambda shown: renamed(shown, Key("zones", 0), "Mast"))


def test_on_another_table_the_centre_stays_the_centre_and_an_edge_keeps_its_things():
    text = f"{HEAD}markers:\n  - {{kind: loot, at: [centre, [57, 10]]}}\n"
    after = changed(text, lambda shown: on_table(shown, Table(width=48, depth=48)))
    assert after == text.replace("60x40", "48x48").replace("[57, 10]", "[45, 12]")


def test_a_point_settles_on_a_line_or_else_on_a_grid_from_the_nearer_edge():
    snap = Snap(Table(width=44.5, depth=31), 1, [(7.3, 2.6)], reach=0.3)
    assert [snap.point(at) for at in ((7.1, 15.3), (41.4, 9.2), (-2, 2.8))] == [
        (7.3, 15.5),
        (41.5, 9),
        (0, 2.6),
    ]
