from battlemap.app.dialogs.profiles.stat_boxes import StatBoxes
from tests.model.rulebooks.core import book_of


def test_a_weapons_stat_that_models_have_too_keeps_its_capitals_if_it_is_short():
    stats = {"s": 3, "power": 3}
    book = book_of([{"needs": 4}], {"stats": stats, "weapon_stats": stats})
    boxes = StatBoxes(book, of_weapon=True).boxes
    assert [boxes[name].label for name in stats] == ["Its S", "Its power"]
