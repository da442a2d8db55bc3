import pytest

from battlemap.app.game.fleet.arcs import arc_shapes
from battlemap.app.game.theatre import results_of
from battlemap.draw.lettering import texts_in
from battlemap.model.events import Set
from battlemap.model.state import FACTS
from tests.rules.fleet.sea import at_sea, ships


@pytest.fixture
def squadron(watch):
    game = at_sea({"blue-1": (20, 20, 0), "blue-2": (20, 24, 0)}, ships(2))
    user = watch(game)
    user.window.prefer(pace="instant")
    return game, user


def test_a_drag_steers_the_whole_squadron_and_stops_at_its_move(squadron):
    game, user = squadron
    user.drag((20, 20), (25, 20), (40, 20))
    assert [game[key].at for key in ("blue-1", "blue-2")] == [
        pytest.approx((28, y), abs=0.1) for y in (20, 24)
    ]


def test_a_model_moves_singly_by_key_and_then_uses_the_turn_that_it_has_earned(squadron):
    game, user = squadron
    user.click((20, 20))
    user.press("j", "right", "q")
    assert (game["blue-1"].at, game["blue-2"].at) == ((22, 20), (20, 24))
    assert game["blue-1"].facing == pytest.approx(15)


def test_the_arcs_show_the_dice_in_each_quarter_and_band():
    game = at_sea({"blue-1": (20, 24, 0)})
    ahead = [
        t.text for t in texts_in(arc_shapes(game.state, game["blue-1"], 1)) if t.at[1] == pytest.approx(24)
    ]
    assert ahead == ["4d", "3d", "2d", "1d"]


@pytest.mark.parametrize(
    ("trait", "change", "tag"),
    [
        ("naval", Set(id="orange-1", values={"damage": 2}), "−2 HP"),
        ("naval", Set(id="orange-1", values={"state": "killed"}), "Sunk"),
        ("flyer", Set(id="orange-1", values={"state": "killed"}), "Shot down"),
        ("fortification", Set(id="orange-1", values={"state": "killed"}), "Destroyed"),
        ("naval", Set(id="orange-1", values={"state": "prize"}), "Taken as a prize"),
        ("naval", Set(id=FACTS, values={"marines/orange-1": 1}), "−2 AP"),
        ("naval", Set(id=FACTS, values={"scan/blue/orange/Cruiser": 1}), "Partial scan"),
    ],
)
def test_the_tag_over_a_hull_says_what_became_of_it(trait, change, tag):
    before = at_sea({}, orange=ships(traits=(trait,)), mission="reconnaissance").state
    assert [(token.id, words) for token, words in results_of(before, before.after([change]))] == [
        ("orange-1", tag)
    ]
