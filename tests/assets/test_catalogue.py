import re
from pathlib import Path

import pytest
import shapely
from pytest import approx

from battlemap.draw.art.painters import LOOKS
from battlemap.files.folders import ASSETS, yaml_files
from battlemap.files.formats.layouts import bundled_pieces, load_layout
from battlemap.files.storage.documents import read_document
from battlemap.model.layout import Catalogue
from battlemap.model.terrain_parts import leaf_of, parts_of
from battlemap.terrain.generation.footprint_tables import SETS

THEMES = {"urban", "ruins", "industrial", "slum", "fortified", "wilds", "sea", "land"}
MANUAL = (Path(__file__).parents[2] / "docs" / "reference" / "terrain.md").read_text(encoding="utf-8")
PIECES = bundled_pieces()


def test_no_id_is_used_twice_across_the_catalogues_files():
    assert sum(len(read_document(path).data["pieces"]) for path in yaml_files(ASSETS / "terrain")) == len(
        PIECES
    )


@pytest.mark.parametrize("piece", PIECES.values(), ids=list(PIECES))
def test_a_piece_is_centred_measures_in_half_inches_and_holds_all_its_parts(piece):
    west, south, east, north = piece.region.bounds
    assert (west, south) == (-east, -north)
    assert (east - west) % 0.5 == (north - south) % 0.5 == 0
    assert all(piece.region.buffer(1e-6).covers(part.outline) for part in parts_of([piece]))
    assert (
        piece.name and piece.height is not None and piece.themes and set(piece.themes) <= THEMES | SETS.keys()
    )
    assert all(section.look in (None, *LOOKS[section.kind]) for section in (piece, *piece.parts))
    for door in piece.doors:
        thickness = 0.5 if piece.kind == "wall" else piece.thickness
        assert sum(leaf.area for leaf in leaf_of(piece, door)) == approx(door.width * thickness)


@pytest.mark.parametrize("theme", sorted(THEMES))
def test_every_theme_has_enough_pieces_to_dress_a_table(theme):
    assert sum(theme in piece.themes for piece in PIECES.values()) >= 8


@pytest.mark.parametrize(
    ("name", "at", "angle"),
    [
        ("road-short", (9, 0), 0),
        ("road-bend", (10, -2), 0),
        ("road-junction", (10, 1), 0),
        ("road-crossing", (10, 0), 0),
        ("bridge", (9, 0), 0),
        ("river-bend", (10, 2), 270),
    ],
)
def test_roads_and_rivers_meet_a_straight_along_the_whole_of_its_end(name, at, angle):
    seam = PIECES["road-long"].region.intersection(PIECES[name].but(at=at, angle=angle).region)
    assert seam.equals(shapely.LineString([(6, -2), (6, 2)]))


def test_the_manuals_examples_load(tmp_path):
    examples = re.findall(r"```yaml\n(.*?)```", MANUAL, re.S)
    for name, text in zip(("layout", "hexes", "catalogue"), examples, strict=True):
        (tmp_path / f"{name}.yaml").write_text(text, encoding="utf-8")
    assert load_layout(tmp_path / "hexes.yaml").hexes
    layout = load_layout(tmp_path / "layout.yaml")
    assert [piece.title for piece in layout.terrain] == [
        "Hab block",
        "Corner ruin",
        "Store",
        "Wall",
        "Guardroom",
    ]
    assert layout.terrain[1].region.bounds == (31, 11, 37, 17)
    assert list(read_document(tmp_path / "catalogue.yaml").to("catalogue", Catalogue).by_id()) == [
        "club-shrine"
    ]
