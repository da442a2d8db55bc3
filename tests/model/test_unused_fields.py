import pytest

from battlemap.files.formats.layouts import bundled_layouts, bundled_pieces
from battlemap.model.terrain import Piece
from battlemap.model.unused_fields import unused_fields
from tests.cli_runner import battlemap

SQUARE = [(0, 0), (8, 0), (8, 8), (0, 8)]
WALL = {"kind": "wall", "line": [(0, 0), (8, 0)], "height": 2}


@pytest.mark.parametrize(
    ("kind", "field", "value", "more"),
    [
        ("building", "thickness", 1, {}),
        ("building", "roof", False, {}),
        ("building", "movement", "free", {}),
        ("ruin", "roof", True, {}),
        ("ruin", "height", 6, {"parts": [WALL]}),
        ("ruin", "climbable", True, {"parts": [WALL]}),
        ("ruin", "doors", [{"at": (4, 8)}], {}),
        ("room", "standable", True, {"roof": False}),
        ("floor", "bottom", 1, {}),
        ("floor", "cover", "soft", {}),
        ("walkway", "movement", "impassable", {}),
        ("water", "sight", "obscures", {}),
        ("woods", "climbable", True, {}),
        ("barricade", "movement", "impassable", {}),
        ("crate", "climbable", False, {}),
    ],
)
def test_a_field_that_does_nothing_is_named(kind, field, value, more):
    (text,) = unused_fields([Piece(kind=kind, outline=SQUARE, **{field: value}, **more)])
    assert text.startswith(f"`{field}` does nothing on {kind.capitalize()}: ")


def test_nothing_that_is_bundled_has_one():
    placed = [piece for layout in bundled_layouts() for piece in layout.terrain]
    assert not unused_fields([*bundled_pieces().values(), *placed])


def test_check_names_the_part_and_the_file_is_still_sound(tmp_path):
    path = tmp_path / "yard.yaml"
    path.write_text(
        "format: battlemap-layout/1\ntable: 24x24\nterrain:\n"
        "  - {kind: ruin, name: Mill, outline: [[0, 0], [8, 0], [8, 8]],\n"
        "     parts: [{kind: floor, outline: [[0, 0], [4, 0], [4, 4]], cover: hard}]}\n"
    )
    result = battlemap("check", path)
    assert result.status == 0 and "`cover` does nothing on part 1 of Mill" in result.out
