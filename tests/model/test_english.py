import pytest

from battlemap.model.english import counted


@pytest.mark.parametrize(
    ("one", "two"),
    [
        ("hit", "hits"),
        ("box", "boxes"),
        ("fortress", "fortresses"),
        ("body", "bodies"),
        ("alley", "alleys"),
        ("supplies", "supplies"),
    ],
)
def test_plurals(one, two):
    assert (counted(1, one), counted(2, one)) == (f"1 {one}", f"2 {two}")
