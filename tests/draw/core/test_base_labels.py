import shapely

from battlemap.draw.core.base_labels import LabelSpacer
from battlemap.draw.core.shapes import Text
from battlemap.draw.table.game_marks import condition_labels, result_tags
from battlemap.geometry.bases import Base, Figure
from tests.solo.troops.test_single_models import staged


def crowd(*places):
    return LabelSpacer(Figure(Base("round", 1, 1), at) for at in places)


def test_a_label_goes_under_a_lone_base():
    assert crowd((10, 10)).place((10, 10), 0.5, (4, 1)) == ((10, 9), False)


def test_a_label_goes_over_a_base_that_has_a_neighbour_to_the_south():
    assert crowd((10, 10), (11, 9)).place((10, 10), 0.5, (4, 1)) == ((10, 11), True)


def test_labels_leave_a_block_of_bases_and_each_other_uncovered():
    places = [(x, y) for x in (9, 10, 11) for y in (9, 10, 11)]
    block = crowd(*places)
    labels = [block.place(at, 0.5, (4, 1))[0] for at in places]
    assert all(abs(x - 10) >= 3.5 or abs(y - 10) >= 2 for x, y in labels)
    for n, (x, y) in enumerate(labels):
        assert all(abs(x - a) >= 4 or abs(y - b) >= 1 for a, b in labels[:n])


def test_what_a_shot_did_is_told_clear_of_the_base_behind_the_victim():
    game = staged("vendetta", {"blue-1": (10, 10), "orange-1": (10, 11.5)})
    shapes = result_tags([(game["blue-1"], "Wounded")], game.state, 1.0, ())
    (text,) = (shape for shape in shapes if isinstance(shape, Text))
    assert text.at[0] == 10
    assert text.at[1] < 9.5


def test_a_label_keeps_off_one_that_is_already_there():
    lone = LabelSpacer([Figure(Base("round", 1, 1), (10, 10))], labels=[(9, 9, 11, 9.4)])
    assert lone.place((10, 10), 0.5, (4, 1)) == ((10, 11), True)


def test_what_a_shot_did_does_not_cover_the_wounds_that_are_left():
    game = staged("vendetta", {"blue-1": (10, 10), "orange-1": (10, 11.5)})
    (label,) = condition_labels(game.state, {"blue-1": ["2 wounds left"]}, 1.0)
    shapes = result_tags([(game["blue-1"], "Wounded")], game.state, 1.0, [label.box])
    (text,) = (shape for shape in shapes if isinstance(shape, Text))
    assert not shapely.box(*label.box).intersects(shapely.Point(text.at))
