import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.collections import load_collection, save_collection
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.model.collection import Collection
from battlemap.model.layout import Layout

BOX = """\
format: battlemap-collection/1
pieces:
  - {piece: hab-block, count: 3}
  - Hab Block
  - {kind: building, name: Cereal box, outline: [[0, 0], [7, 0], [7, 4], [0, 4]], height: 3, Count: 2}
"""
HAB, CRATE = bundled_pieces()["hab-block"], bundled_pieces()["crate"]


@pytest.fixture
def box(tmp_path):
    (tmp_path / "box.yaml").write_text(BOX, encoding="utf-8")
    return load_collection(tmp_path / "box.yaml")


def table_with(*pieces):
    return Layout(table="48x48", terrain=pieces)


def by_title(counts):
    return {piece.title: count for piece, count in counts.items()}


def test_the_counts_of_a_piece_listed_twice_add_up(box):
    assert (box.name, by_title(box.counts())) == ("box", {HAB.title: 4, "Cereal box": 2})


def test_a_saved_collection_loads_the_same(box, tmp_path):
    save_collection(box, tmp_path / "again.yaml")
    assert load_collection(tmp_path / "again.yaml") == box


def test_a_piece_counts_wherever_it_stands_and_on_whichever_table(box):
    cereal = box.pieces[2].piece
    tables = [table_with(HAB.but(at=(9, 9)), cereal.but(angle=90, mirror=True)), table_with(cereal, cereal)]
    assert by_title(box.left_after(tables)) == {HAB.title: 3, "Cereal box": -1}
    assert by_title(box.overdrawn(tables)) == {"Cereal box": 1}
    assert by_title(box.without(tables).counts()) == {HAB.title: 3}


def test_a_piece_that_is_not_owned_is_overdrawn_unless_it_is_the_scenario_s(box):
    objective = CRATE.but(at=(24, 24))
    tables = [table_with(objective.but(locked=True), CRATE.but(at=(5, 5)))]
    assert by_title(box.overdrawn(tables)) == {CRATE.title: 2}
    assert by_title(box.overdrawn(tables, free=[objective])) == {CRATE.title: 1}


def test_a_table_can_be_packed_into_a_collection_and_a_count_changed():
    packed = Collection.of([HAB.but(at=(9, 9), angle=90), HAB.but(at=(30, 9)), CRATE])
    assert packed.counts() == {HAB: 2, CRATE: 1}
    assert packed.with_count(CRATE, 0).with_count(HAB.but(at=(1, 1)), 5).counts() == {HAB: 5}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("count: 3", "count: -3", "line 3: `count`"),
        ("count: 3", "count: lots", "whole number"),
        ("piece: hab-block", "piece: hab-blok", "did you mean hab-block"),
        ("height", "hieght", "line 5: unknown key `hieght`"),
    ],
)
def test_a_fault_in_a_collection_is_named(tmp_path, old, new, cause):
    (tmp_path / "box.yaml").write_text(BOX.replace(old, new), encoding="utf-8")
    with pytest.raises(BadInput, match=cause):
        load_collection(tmp_path / "box.yaml")
