import base64
import io
import random

import pytest
from PIL import Image

from battlemap.files.errors import BadInput
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.portraits import portrait_from
from battlemap.files.formats.saves import load_match, save_match
from battlemap.files.importing.any_format import read_foreign
from battlemap.files.importing.spreadsheets.forces import export_force
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.sandbox.add_and_remove import Change
from battlemap.rules.sandbox.force_line_up import LineUp
from tests.photos import BLUE, RED, photo, pure
from tests.sandbox import sandbox


def opened(portrait):
    return Image.open(io.BytesIO(base64.b64decode(portrait.jpeg)))


def patrol(folder):
    """Two different pictures of one name, the first of which two entries share."""
    first, second = (portrait_from(photo(folder / "IMG 1.jpg", (size, size))) for size in (64, 80))
    entries = Entry(name="A", count=5, picture=first), Entry(name="B", picture=first, role="scout")
    return Force(name="Patrol", models=(*entries, Entry(name="C", picture=second)))


def test_a_phones_photo_comes_upright_and_small_and_says_nothing_of_the_phone(tmp_path):
    # Orientation 6 is to be turned a quarter clockwise, which brings the bottom left to the top left.
    portrait = portrait_from(photo(tmp_path / "a.jpg", (2000, 1500), orientation=6))
    image = opened(portrait)
    assert image.size == (192, 256)
    assert (pure(image.getpixel((20, 20))), pure(image.getpixel((170, 20)))) == (BLUE, RED)
    assert b"Telltale" not in base64.b64decode(portrait.jpeg)


@pytest.mark.parametrize(
    "image",
    [
        Image.frombytes("RGB", (300, 300), random.Random(1).randbytes(270_000)),
        Image.new("RGBA", (1, 3000)),
        Image.new("P", (1, 1)),
        Image.new("I;16", (9, 9), 30_000),
    ],
)
def test_any_sound_picture_is_made_to_fit(tmp_path, image):
    image.save(tmp_path / "a.png")
    portrait = portrait_from(tmp_path / "a.png")
    assert portrait.fault == ""
    assert len(portrait.jpeg) <= 20_000


def test_a_picture_that_is_cut_short_or_huge_is_refused_by_name(tmp_path):
    path = photo(tmp_path / "a.png")
    path.write_bytes(path.read_bytes()[:300])
    with pytest.raises(BadInput, match=r"a\.png: is damaged"):
        portrait_from(path)
    Image.new("1", (9000, 9000)).save(path, compress_level=1)
    with pytest.raises(BadInput, match=r"a\.png: has too many pixels"):
        portrait_from(path)


def test_a_force_file_holds_each_picture_once(tmp_path):
    force = patrol(tmp_path)
    (tmp_path / "IMG 1.jpg").unlink()
    save_force(force, tmp_path / "a.yaml")
    jpegs = [entry.picture.jpeg for entry in force.models]
    assert [(tmp_path / "a.yaml").read_text().count(jpeg) for jpeg in jpegs] == [1, 1, 1]
    again = load_force(tmp_path / "a.yaml")
    assert [entry.picture.jpeg for entry in again.models] == jpegs
    assert [entry.role for entry in again.models] == [None, "scout", None]


def test_a_save_holds_each_picture_once(tmp_path):
    force, match, path = patrol(tmp_path), sandbox(), tmp_path / "a.battlemap"
    match.do(LineUp(force, "blue"))
    match.do(Change("blue-1", {"picture": force.models[2].picture}))
    save_match(match, path)
    assert [path.read_text().count(entry.picture.jpeg) for entry in force.models] == [1, 1, 1]
    assert load_match(path).models == match.models
    path.write_text(path.read_text().replace(force.models[0].picture.jpeg, "AAAA"))
    assert [bool(model.picture_fault) for model in load_match(path).models] == [False, *[True] * 5, False]


def test_a_spreadsheet_keeps_our_looks_and_takes_nobody_elses_columns_for_them(tmp_path):
    force, path = patrol(tmp_path), tmp_path / "a.csv"
    export_force(force, path)
    assert [(e.role, e.picture) for e in read_foreign(path).entries] == [
        (e.role, e.picture) for e in force.models
    ]
    path.write_text("Name,Count,Role,Picture\nTrooper,5,Battleline,a.jpg\n")
    assert [(e.role, e.picture) for e in read_foreign(path).entries] == [(None, None)]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        (r"photos\good.jpg", ""),
        ("gone.jpg", "is missing"),
        ("broken.jpg", "is damaged"),
        ("inline", "is not a whole JPEG"),
        ("../good.jpg", "is outside"),
        (r"C:\good.jpg", "is outside"),
    ],
)
def test_a_force_opens_whatever_is_wrong_with_a_picture(tmp_path, name, fault):
    (tmp_path / "photos").mkdir()
    photo(tmp_path / "photos" / "good.jpg")
    (tmp_path / "broken.jpg").write_text("not a picture")
    (tmp_path / "a.yaml").write_text(
        f"format: battlemap-force/1\nmodels:\n  - name: Ace\n    Picture: {name}\n"
        "pictures: {name: inline, jpeg: AAAA}\n"
    )
    (entry,) = load_force(tmp_path / "a.yaml").models
    assert entry.picture_fault.startswith(f"Ace is drawn as a figure: its picture, {name}, {fault}") == bool(
        fault
    )


def test_a_spreadsheet_finds_the_pictures_in_its_own_folder_and_tells_of_the_rest(tmp_path):
    (folder := tmp_path / "army").mkdir()
    for each in (folder, tmp_path):
        photo(each / "a.jpg", (64, 64))
    (path := folder / "a.csv").write_text("name,own picture\nA,a.jpg\nB,gone.jpg\nC,../a.jpg\n")
    imported = read_foreign(path)
    here, *others = (entry.picture for entry in imported.entries)
    assert opened(here).size == (64, 64)
    assert [each.fault for each in others] == ["is missing", "is outside the force’s folder"]
    assert "B is drawn as a figure: its picture, gone.jpg, is missing." in imported.notes


@pytest.mark.parametrize(("heading", "is_told"), [("Picture", True), ("Own picture", False)])
def test_a_column_of_pictures_that_is_not_read_is_told_the_heading_that_would_be(heading, is_told, tmp_path):
    (path := tmp_path / "a.csv").write_text(f"name,{heading}\nA,a.jpg\n")
    assert any("head their column “own picture”" in note for note in read_foreign(path).notes) is is_told
