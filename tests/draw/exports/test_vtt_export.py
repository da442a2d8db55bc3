import base64
import io
import json
import math
import random
from itertools import pairwise

import pytest
import shapely
from PIL import Image

from battlemap.files.formats.layouts import ready_layout, save_layout
from battlemap.files.importing.vtt.to_layout import read_map
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of
from tests.cli_runner import battlemap
from tests.sandbox import DEPOT, GALLERY, HUT, block


@pytest.fixture
def exported(tmp_path):
    def export(*pieces, size=(48, 40)):
        save_layout(Layout(table=Table(width=size[0], depth=size[1]), terrain=pieces), tmp_path / "t.yaml")
        run = battlemap("map", tmp_path / "t.yaml", "-o", tmp_path / "t.dd2vtt", "--ppi", 2)
        assert run.status == 0, run.err
        return json.loads((tmp_path / "t.dd2vtt").read_text()), run.err

    return export


def lines_in(data):
    return [[(spot["x"], spot["y"]) for spot in line] for line in data["line_of_sight"]]


def test_it_has_every_key_and_y_runs_down(exported):
    data, _ = exported(DEPOT)
    assert data["format"] == 0.3 and "environment" in data
    assert data["resolution"] == {
        "map_origin": {"x": 0, "y": 0},
        "map_size": {"x": 48, "y": 40},
        "pixels_per_grid": 2,
    }
    assert data["objects_line_of_sight"] == data["portals"] == data["lights"] == []
    image = Image.open(io.BytesIO(base64.b64decode(data["image"], validate=True)))
    assert (image.format, image.size) == ("PNG", (96, 80))
    [line] = lines_in(data)
    assert line[0] == line[-1] and shapely.LineString(line).bounds == (20.05, 12.05, 27.95, 19.95)


def test_a_shut_door_is_a_portal_that_seals_its_room_and_an_open_one_is_a_gap(exported):
    data, _ = exported(HUT)
    [portal] = data["portals"]
    ends = sorted((spot["x"], spot["y"]) for spot in portal["bounds"])
    assert ends == [pytest.approx((37, 9.875), abs=1e-3), pytest.approx((39, 9.875), abs=1e-3)]
    assert (portal["closed"], portal["freestanding"], portal["position"]) == (
        True,
        False,
        {"x": 38, "y": 9.875},
    )
    assert math.sin(portal["rotation"]) == pytest.approx(0, abs=1e-5)
    ink = shapely.MultiLineString([*lines_in(data), ends]).buffer(0.001)
    assert any(shapely.Polygon(hole).contains(shapely.Point(38, 6)) for hole in ink.interiors)
    data, said = exported(HUT.but(doors=[{"at": (38, 30)}]))
    assert data["portals"] == [] and "1 open door" in said
    assert not shapely.MultiLineString(lines_in(data)).intersects(shapely.LineString([(38, 6), (38, 15)]))


def test_what_the_format_cannot_say_is_told_and_makes_no_wall(exported):
    data, said = exported(
        block("barricade", 1, 1, 5, 2),
        block("woods", 9, 9, 15, 15),
        GALLERY,
        block("rubble", 20, 9, 30, 15, sight="area"),
    )
    assert data["line_of_sight"] == []
    assert all(words in said for words in ("1 piece no higher than a trooper", "woods", "roofs", "footprint"))


def test_points_stay_on_the_map_and_foundry_has_nothing_to_thin(exported):
    bent = Piece(kind="wall", line=((-3, 5), (9, 5), (9, 44)))
    lines = lines_in(exported(bent, HUT, block("building", 44, -2, 52, 4))[0])
    assert all(0 <= x <= 48 and 0 <= y <= 40 for line in lines for x, y in line)
    assert all(len(set(line)) > 1 for line in lines)
    assert all(math.dist(*ends) >= 0.3 for line in lines for ends in list(pairwise(line))[1:-1])


def test_an_imported_map_goes_out_as_it_came_in(exported, tmp_path):
    def spots(*points):
        return [{"x": x, "y": y} for x, y in points]

    came = {
        "resolution": {"map_size": {"x": 48, "y": 40}},
        "line_of_sight": [spots((2, 2), (9, 2), (9, 6))],
        "portals": [{"bounds": spots((9, 6), (9, 8))}, {"bounds": spots((9, 8), (9, 11)), "closed": False}],
    }
    data, _ = exported(*read_map(came, tmp_path, 1, "windows").layout.terrain)
    assert [sorted(line) for line in lines_in(data)] == [[(2, 2), (9, 2), (9, 6)]]
    assert [(each["position"], each["closed"]) for each in data["portals"]] == [
        ({"x": 9, "y": 7}, True),
        ({"x": 9, "y": 9.5}, False),
    ]


@pytest.mark.parametrize("name", ["ashfall-cross", "cold-storage", "tin-town"])
def test_imported_again_it_gives_the_same_verdicts(exported, tmp_path, name):
    layout, luck = ready_layout(name), random.Random(1)
    pieces = [piece for piece in layout.terrain if piece.nature.sight in ("blocks", "clear")]
    size, parts = layout.table.size, parts_of(pieces)
    again = read_map(exported(*pieces, size=size)[0], tmp_path, 1, None).layout
    solids = shapely.union_all([part.outline for part in parts if part.form == "solid"])
    spots = ((luck.uniform(1, size[0] - 1), luck.uniform(1, size[1] - 1)) for _ in range(45))
    troopers = [Figure(Base.round_mm(32), at) for at in spots if solids.distance(shapely.Point(at)) > 0.63]
    before, after = Sightlines(parts, *size), Sightlines(parts_of(again.terrain), *size)
    seen = before.in_sight(troopers, troopers)
    assert 0.1 < seen.mean() < 0.9 and (after.in_sight(troopers, troopers) == seen).all()
