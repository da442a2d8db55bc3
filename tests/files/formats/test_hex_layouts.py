import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.layouts import load_layout, save_layout

TYPED = """\
format: battlemap-layout/1
hexes:
  rows:
    - " . w l"
    - ". . r"
  roads:
    - [A1, B1]
  places:
    - {kind: entry, at: [A1], name: "Gate: #1"}
"""


def test_a_typed_map_gets_a_table_of_two_inch_hexes_and_is_saved_as_it_was_typed(tmp_path):
    (path := tmp_path / "ford.yaml").write_text(TYPED)
    layout = load_layout(path)
    assert layout.table.size == (7, 6) and layout.hexes.on(layout.table).grid.across == 2
    save_layout(layout, path)
    assert path.read_text().endswith(TYPED.partition("\n")[2]) and load_layout(path) == layout


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (". . r", ". . x", "line 5.*no kind of hex"),
        ("A1, B1", "A1, C1", "line 7.*jumps"),
        ("at: [A1]", "at: [D1]", "D1 is off the map"),
        ("hexes:", "terrain: [{piece: hab-block, at: [3, 3]}]\nhexes:", "not both"),
    ],
)
def test_a_fault_is_placed(tmp_path, old, new, fault):
    (path := tmp_path / "ford.yaml").write_text(TYPED.replace(old, new))
    with pytest.raises(BadInput, match=fault):
        load_layout(path)
