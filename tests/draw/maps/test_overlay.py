import itertools
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
import shapely

from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Area, Disc, Line, Text
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.maps.distance_choice import distances_of, piece_under
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.maps.whole_table import what_stays, with_room_for
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.zones import zone_shapes
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario
from battlemap.model.frozen import SIDES
from battlemap.model.scenarios.deployment import MapMarker
from battlemap.model.terrain import Piece

every_scenario = pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)


@cache
def different_maps(scenario):
    """One deployment for each map that any mixture of options can give."""
    names = [option.id for option in scenario.options]
    found = {}
    for choices in itertools.product(*([c.id for c in option.choices] for option in scenario.options)):
        map_ = scenario.deployment(dict(zip(names, choices, strict=True)))
        drawn = map_.table, map_.zones, map_.markers, map_.edges, map_.points, map_.terrain, map_.vehicles
        found.setdefault(drawn, map_)
    return found.values()


def collisions(shapes, deployment):
    """Each label that lies on another, on an arrow not its own or on a marker, or off the table."""
    texts = list(texts_in(shapes))
    places = {marker.at for marker in deployment.markers}
    arrows = [shapely.LineString(s.points) for s in shapes if isinstance(s, Line) and s.pen.colour == INK]
    symbols = [shapely.Point(at).buffer(max(text.size for text in texts)) for at in places if texts] + [
        vehicle.figure.outline for vehicle in deployment.vehicles
    ]
    for first, second in itertools.combinations([(text.text, outline_of(text)) for text in texts], 2):
        if first[1].intersects(second[1]):
            yield f"{first[0]} on {second[0]}"
    for text in texts:
        if text.text in {marker.label for marker in deployment.markers}:
            continue
        outline = outline_of(text)
        crossing = [arrow for arrow in arrows if arrow.intersects(outline)]
        if sum(arrow.distance(shapely.Point(text.at)) > 1e-6 for arrow in crossing) or len(crossing) > 1:
            yield f"{text.text} on an arrow"
        if any(symbol.intersects(outline) for symbol in symbols):
            yield f"{text.text} on a marker"
        if not deployment.table.region.contains(outline):
            yield f"{text.text} off the table"


def figures(name, units="in", **options):
    shapes = overlay(find_scenario(name).deployment(options), units=units, labels=False)
    return Counter(text.text for text in texts_in(shapes))


@pytest.mark.slow
@every_scenario
def test_no_label_collides_under_any_options(scenario):
    for deployment in different_maps(scenario):
        assert list(collisions(overlay(deployment), deployment)) == [], deployment.options


@pytest.mark.slow
@every_scenario
def test_no_label_collides_in_centimetres_and_large_lettering(scenario):
    deployment = scenario.deployment()
    # The map that shares a page with the longest briefing is lettered about this large.
    shapes = overlay(deployment, units="cm", size=deployment.table.depth / 42)
    assert list(collisions(shapes, deployment)) == []


@pytest.mark.slow
@every_scenario
def test_every_deployment_zone_and_marker_has_an_arrow(scenario):
    for deployment in different_maps(scenario):
        distances = distances_of(deployment).arrows
        ends = shapely.MultiPoint([end for m, _ in distances for end in (m.start, m.end)])
        for marker in deployment.markers:
            on_edges = sum(marker.at[axis] in (0, deployment.table.size[axis]) for axis in (0, 1))
            assert sum(measure.end == marker.at for measure, _ in distances) >= 2 - on_edges, marker.name
        for zone in deployment.zones:
            if piece_under(zone, deployment):
                assert ends.distance(zone.region) < 0.01, zone.name
            elif zone.ring:
                assert any(m.length == pytest.approx(zone.ring.radius) for m, _ in distances), zone.name
            elif zone.kind in ("deployment", "reinforcement"):
                assert ends.distance(zone.region.boundary) < 0.01, zone.name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("vendetta", {"8″": 2}),
        # Each L is 6 deep and 24 long both ways; four loot are 12 from two edges, and one 24.
        ("pillage", {"6″": 4, "24″": 4 + 2, "12″": 8}),
        # The middle objective is measured from its neighbour, as a tape from the edge would cross that.
        ("three-sisters", {"6″": 2, "12″": 3, "24″": 3}),
        ("flank-march", {"6″": 2, "30″": 1}),
        ("ambush", {"r 12″": 1, "36″": 1, "24″": 1}),
        ("meeting-engagement", {"48″": 2, "12″": 4}),
        # Three lines part the squares; each triangle's short side is 36.
        ("battlefield-supremacy", {"24″": 3, "36″": 2}),
        ("convoy-duty", {"r 10″": 1, "r 5″": 1, "36″": 3, "24″": 1}),
    ],
)
def test_a_map_gives_the_distances_that_lay_it_out(name, expected):
    assert figures(name) == expected


def test_distances_can_be_centimetres():
    assert figures("vendetta", "cm") == {"20.3 cm": 2}


def test_a_sliding_arrow_still_spans_what_it_measures():
    shapes = overlay(find_scenario("vendetta").deployment(), labels=False)
    tips = [s.rings[0][0] for s in shapes if isinstance(s, Area) and s.fill == INK]
    assert sorted(y for _, y in tips) == pytest.approx([0, 8, 40, 48])


def test_a_crowd_of_markers_is_left_to_the_rulers():
    crowd = tuple(MapMarker(f"m{n}", "loot", (n + 1, n + 1), "", "Loot", 1) for n in range(41))
    deployment = replace(find_scenario("vendetta").deployment(), markers=crowd)
    assert [measure.length for measure, _ in distances_of(deployment).arrows] == [8, 8]


def test_a_thumbnail_has_no_text():
    deployment = find_scenario("kidnapping").deployment()
    assert list(texts_in(overlay(deployment, labels=False, dimensions=False))) == []


def test_markers_that_move_can_be_left_to_the_table():
    def numbers(name):
        shapes = overlay(find_scenario(name).deployment(), dimensions=False, tokens=False)
        return [text.text for text in texts_in(shapes) if text.text.isdigit()]

    assert (numbers("pillage"), numbers("three-sisters")) == ([], ["1", "2", "3"])


def test_labels_keep_off_the_text_beneath():
    height = Text((24, 4), "2.5″", 1, INK)
    labels = texts_in(overlay(find_scenario("vendetta").deployment(), over=[height]))
    assert [text.text for text in labels if outline_of(text).intersects(outline_of(height))] == []


@pytest.mark.slow
def test_a_zones_name_keeps_off_the_building_that_it_surrounds():
    for size in (0.8, 1.0, 1.3):
        texts = texts_in(overlay(find_scenario("sabotage").deployment(), size=size))
        name = [outline_of(text) for text in texts if "SENTRIES" in text.text]
        assert name
        assert not shapely.box(21, 21, 27, 27).intersects(name).any()


def test_a_zones_name_takes_a_stretch_that_is_clear_of_terrain():
    wall = Piece(kind="building", outline=((8, 0), (30, 0), (30, 14), (8, 14)))
    texts = texts_in(overlay(find_scenario("vendetta").deployment(), dimensions=False, terrain=[wall]))
    (name,) = [outline_of(text) for text in texts if "BLUE" in text.text]
    assert not name.intersects(wall.region)


def without_colour(shapes):
    return tuple(
        s.radius if isinstance(s, Disc) else s.points if isinstance(s, Line) else s.rings for s in shapes
    )


def test_sides_and_kinds_of_marker_differ_by_more_than_colour():
    kinds = ["loot", "objective", "flag", "console", "counter", "civilian", "anything"]
    assert len({without_colour(marker_shapes(kind, (0, 0))) for kind in kinds}) == len(kinds)
    square = shapely.box(0, 0, 8, 8)
    assert len({without_colour(zone_shapes(square, "deployment", side, 1)) for side in SIDES}) == len(SIDES)


@pytest.mark.slow
@every_scenario
def test_no_name_lies_where_a_game_will_put_a_marker(scenario):
    deployment = scenario.deployment()
    markers = shapely.MultiPoint([marker.at for marker in deployment.markers]).buffer(0.6)
    shown = with_room_for(deployment.markers, what_stays(deployment, "set-up"))
    shapes = overlay(shown, dimensions=False, tokens=False)
    assert not [text.text for text in texts_in(shapes) if outline_of(text).intersects(markers)]


def test_only_the_gap_is_written_between_the_objectives_of_a_row():
    texts = texts_in(overlay(find_scenario("urban-war/domination").deployment()))
    between = [text.text for text in texts if 14 < text.at[0] < 34 and abs(text.at[1] - 24) < 2]
    assert [text for text in between if text.endswith("″")] == ["10″"]
