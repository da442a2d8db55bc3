import pytest

from battlemap.rules.table.sight import Looking, wording_of
from tests.sandbox import DEPOT, block, sandbox


@pytest.mark.parametrize(
    ("pieces", "words"),
    [
        ((), "in sight, with no cover"),
        ((DEPOT,), "hidden by Depot"),
        (
            (block("barricade", 39, 20, 39.25, 28, name="Sandbags"),),
            "in sight, with hard cover from Sandbags",
        ),
    ],
)
def test_a_verdict_names_what_hides_or_covers(pieces, words):
    assert (
        wording_of(sandbox(*pieces, blue=[(10, 24)], orange=[(40, 24)]).sight("blue-1", "orange-1")) == words
    )


def test_a_look_marks_only_enemies_and_only_those_in_range():
    match = sandbox(DEPOT, blue=[(10, 24), (10, 30)], orange=[(40, 24), (10, 11), (10, 37.1)])
    viewer = match.models[:1]
    assert Looking().look(match.state, viewer).seen == {"orange-2", "orange-3"}
    assert Looking(max_range=12).look(match.state, viewer).seen == {"orange-2"}
