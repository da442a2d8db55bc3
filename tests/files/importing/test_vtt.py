import base64
import io
import random
import struct
import zlib

import pdfplumber
import pygame
import pytest
import shapely
from PIL import Image

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.backends.png import png_of
from battlemap.draw.backends.screen.painting import rendered
from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.shapes import Picture
from battlemap.draw.maps.whole_table import backdrop, table_picture
from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout, save_layout
from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.game.scene import Scene
from battlemap.model.table import Table
from battlemap.rules.match import Match
from battlemap.rules.sandbox.terrain_changes import LayTerrain
from tests.cli_runner import battlemap
from tests.files.importing.samples import BLUE, CELLAR, GREEN, MISREAD, RED, YELLOW, quarters, spots, vtt


def masonry(found):
    return shapely.union_all([part.outline for part in Scene(layout=found.layout).field.parts])


def test_the_origin_is_subtracted_y_runs_up_and_a_square_has_its_size(read):
    found = read(vtt([[(3, 2), (7, 2)]], origin=(2, 1)), "map.dd2vtt", square=2)
    assert (found.layout.table.size, found.layout.terrain[0].line) == ((24, 18), ((2, 16), (10, 16)))


@pytest.mark.parametrize("is_shut", [True, False])
@pytest.mark.parametrize(
    "walls", [[[(6, 0), (6, 3)], [(6, 5), (6, 9)]], [[(6, 0), (6, 9)]]], ids=["cut", "whole"]
)
def test_a_door_blocks_sight_and_movement_only_while_shut(read, tmp_path, walls, is_shut):
    save_layout(read(vtt(walls, [((6, 3), (6, 5), is_shut)])).layout, tmp_path / "map.yaml")
    found = battlemap("measure", tmp_path / "map.yaml", "--from", "2,5", "--to", "10,5", "--json").json
    assert (found["sight"], found["path"]) == ((False, None) if is_shut else (True, 8))


def test_walls_off_the_map_or_of_no_length_are_counted_out(read):
    found = read(
        vtt([[(20, 1), (30, 1)], [(2, 2), (2, 2)], [(10, 4), (10, 4), (40, 4)]], [((20, 1), (21, 1), True)])
    )
    assert (found.walls, found.doors, found.layout.terrain[0].line) == (1, 0, ((10, 5), (12, 5)))
    assert "Left out, as off the map or of no length: 2 walls and 1 door." in found.notes


def test_an_object_whose_outline_nearly_closes_is_closed(read):
    found = read(vtt(objects_line_of_sight=[spots((2, 2), (4, 2), (4, 4), (2, 4), (2, 2.04))]), square=3)
    assert len(masonry(found).interiors) == 1


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_any_scribble_becomes_wall_and_survives_saving(read, tmp_path, seed):
    luck = random.Random(seed)
    walls = [[(luck.randint(0, 12), luck.randint(0, 9)) for _ in range(5)] for _ in range(4)]
    found = read(vtt(walls))
    drawn = shapely.MultiLineString([[(x, 9 - y) for x, y in wall] for wall in walls])
    assert masonry(found).buffer(0.02).covers(drawn)
    assert drawn.buffer(0.3).covers(masonry(found))
    save_layout(found.layout, tmp_path / "map.yaml")
    assert load_layout(tmp_path / "map.yaml") == found.layout


@pytest.mark.slow
def test_more_walls_than_a_layout_has_pieces_all_stand(read):
    found = read(vtt([[(x, y), (x + 0.5, y)] for x in range(35) for y in range(1, 31)], size=(40, 40)))
    assert masonry(found).area == pytest.approx(1050 * 0.5 * 0.1)


def as_png(shapes):
    return Image.open(io.BytesIO(png_of(Picture((0, 0, 12, 9), shapes), 10)))


def as_pdf(shapes):
    with pdfplumber.open(io.BytesIO(pdf_of([Picture((0, 0, 12, 9), shapes)]))) as pdf:
        return pdf.pages[0].to_image(resolution=10).original


def on_screen(shapes):
    return Image.frombytes("RGB", (120, 90), pygame.image.tobytes(rendered(shapes, (0, 0, 12, 9), 10), "RGB"))


@pytest.mark.parametrize(("paint", "form"), [(as_png, "PNG"), (as_pdf, "WEBP"), (on_screen, "JPEG")])
def test_the_picture_is_painted_the_right_way_up(read, paint, form):
    image = paint(tuple(backdrop(Scene(layout=read(vtt(image=quarters(form))).layout)))).convert("RGB")
    seen = [channel for y in (20, 70) for x in (30, 90) for channel in image.getpixel((x, y))]
    assert seen == pytest.approx([*RED, *GREEN, *BLUE, *YELLOW], abs=12)


def test_on_a_smaller_table_the_picture_is_trimmed_and_not_squeezed(read):
    layout = read(vtt()).layout.but(table=Table(width=6, depth=9))
    image = on_screen(tuple(backdrop(Scene(layout=layout))))
    assert [*image.getpixel((50, 20)), *image.getpixel((90, 20))] == pytest.approx([*RED, 0, 0, 0], abs=12)


def test_a_save_holds_the_picture_once_however_often_the_terrain_changes(read, tmp_path):
    layout = read(CELLAR).layout
    match = Match.sandbox(layout=layout)
    for name in "abc":
        match.do(LayTerrain(layout.but(name=name)))
    match.undo()
    save_match(match, tmp_path / "game.battlemap")
    assert (tmp_path / "game.battlemap").read_text(encoding="utf-8").count(layout.picture.jpeg) == 1
    opened = load_match(tmp_path / "game.battlemap")
    opened.redo()
    assert opened.state.scene.layout == layout.but(name="c")
    assert layout.picture.jpeg in svg_of(table_picture(opened.view()))


def test_a_broken_picture_is_reported_and_the_walls_are_kept(read):
    found = read(vtt([[(1, 1), (5, 1)]], image=quarters()[:80]))
    assert (found.walls, found.layout.picture) == (1, None)
    assert "The picture is left out" in found.notes[0]


def claiming(side):
    png = base64.b64decode(quarters())
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return base64.b64encode(png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:]).decode()


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (vtt(image=claiming(13_000)), "160 million pixels"),
        (vtt(image=claiming(90_000)), "160 million pixels"),
        (vtt([[(0, 0), ("inf", 1)]]), r"line_of_sight\[0\]\[1\].x`: should be a finite number"),
        (vtt(format=float("nan")), "line 1: holds NaN"),
        (vtt(size=(300, 10)), "limit of 240"),
        (vtt(size=(0, 10)), "map_size"),
        (vtt([[(n / 100, 0), (12 - n / 100, 9)] for n in range(1000)]), "overlap"),
        (b'{"line_of_sight": []}', "`resolution` is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_map_is_refused_with_its_cause(read, content, cause):
    with pytest.raises(BadInput, match=cause):
        read(content, "map.uvtt")


def measured(tmp_path, found, start, end):
    save_layout(found.layout, tmp_path / "map.yaml")
    return battlemap("measure", tmp_path / "map.yaml", "--from", start, "--to", end, "--json").json


@pytest.mark.parametrize(("name", "east"), [("door-as-outline.uvtt", 3.9), ("door-meets-wall.uvtt", 5)])
def test_a_portal_cuts_no_slit_in_a_wall_that_it_crosses(read, tmp_path, name, east):
    found = read((MISREAD / name).read_bytes(), name)
    assert (found.doors, measured(tmp_path, found, f"{east},10", f"{east},2")["sight"]) == (1, False)


@pytest.mark.parametrize("is_one_portal", [True, False])
def test_an_open_door_drawn_as_an_outline_is_one_way_through_an_uncut_wall(read, tmp_path, is_one_portal):
    ring = [(5.9, 3), (6.2, 3), (6.2, 5), (5.9, 5), (5.9, 3.01)]
    sides = [ring] if is_one_portal else [ring[n : n + 2] for n in (2, 0, 3, 1)]
    found = read(vtt([[(6, 0), (6, 9)]], portals=[{"bounds": spots(*s), "closed": False} for s in sides]))
    assert (found.doors, measured(tmp_path, found, "2,5", "10,5")["path"]) == (1, 8)


def test_four_doors_round_a_small_room_stay_four(read):
    corners = [(2, 2), (3, 2), (3, 3), (2, 3)]
    assert read(vtt(doors=[(corners[n - 1], corners[n], True) for n in range(4)])).doors == 4


@pytest.mark.parametrize(("choice", "path"), [(None, 8), ("doors", 8), ("windows", None)])
def test_a_portal_that_is_not_closed_is_ambiguous_until_the_user_chooses(read, tmp_path, choice, path):
    found = read(vtt([[(6, 0), (6, 9)]], [((6, 3), (6, 5), False)]), open_portals=choice)
    across = measured(tmp_path, found, "2,5", "10,5")
    assert (across["sight"], across["path"]) == (True, path)
    assert any("--open-portals" in note for note in found.notes) == (choice is None)
