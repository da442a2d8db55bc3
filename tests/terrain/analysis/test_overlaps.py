import pytest

from battlemap.files.formats.layouts import bundled_layouts, bundled_pieces
from battlemap.model.game.scene import Scene
from battlemap.terrain.analysis.analyse import analyse
from battlemap.terrain.analysis.cell_maps import CellMaps
from battlemap.terrain.analysis.overlaps import clashes
from tests.terrain.simple_tables import field


def piece(key, x=24, **changes):
    """`hab-block` is 8 × 6 and 4 high, and `container` 5 × 2.5."""
    return bundled_pieces()[key].but(at=(x, 24), **changes)


@pytest.mark.parametrize(
    ("one", "other", "said"),
    [
        (piece("hab-block"), piece("container"), "Container is inside Hab block."),
        (piece("hab-block"), piece("container", 29), "Container overlaps Hab block."),
        (piece("hab-block"), piece("hab-block", 26), "Hab block overlaps another Hab block."),
        (piece("hab-block"), piece("ruin-small"), "Small ruin is inside Hab block."),
        (piece("mesa"), piece("crate"), "Crate is inside Mesa."),
        (piece("hab-block"), piece("container", 30.4), None),
        (piece("hab-block"), piece("container", bottom=4, height=6.5), None),
        (piece("wall-long"), piece("wall-long", angle=90), None),
        (piece("warehouse"), piece("crate"), None),
        (piece("woods-large"), piece("crate"), None),
        (piece("hab-block"), piece("bridge", 28), None),
        (piece("hill-low"), piece("tower"), None),
    ],
)
def test_only_solid_pieces_that_share_space_clash(one, other, said):
    assert [text for text, _ in clashes(field(one, other))] == [said] * bool(said)


@pytest.mark.slow
def test_an_overlap_is_the_first_fault():
    first = analyse(field(piece("hab-block"), piece("container")), None).findings[0]
    assert (first.severity, first.topic, first.places) == ("fault", "overlap", ((24, 24),))


def test_no_bundled_layout_has_a_clash():
    assert not [
        (each.name, *clash) for each in bundled_layouts() for clash in clashes(Scene(layout=each).field)
    ]


def test_the_middle_has_no_capital_within_a_sentence():
    (goal,) = CellMaps(field(), None).starts[0].goals
    assert (goal.name, goal.in_prose) == ("The middle", "the middle")
