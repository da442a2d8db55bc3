from itertools import combinations

import pytest
from shapely import box

from battlemap.app.game.animation import results_of
from battlemap.app.game.fleet.arcs import arc_shapes, dice_towards
from battlemap.draw.core.text_layout import outline_of, texts_in
from battlemap.draw.models.ships import number_shapes
from battlemap.draw.table.game_marks import odds_labels
from battlemap.model.game.events import Set
from battlemap.model.game.state import FACTS
from battlemap.rules.play.status_labels import conditions_of
from tests.rules.rulesets.fleet.sea import at_sea, ships


@pytest.fixture
def squadron(watch):
    game = at_sea({"blue-1": (20, 20, 0), "blue-2": (20, 24, 0)}, ships(2))
    user = watch(game)
    user.window.prefer(pace="instant")
    return game, user


@pytest.mark.slow
def test_a_drag_steers_the_whole_squadron_and_stops_at_its_move(squadron):
    game, user = squadron
    user.drag((20, 20), (25, 20), (40, 20))
    assert [game[key].at for key in ("blue-1", "blue-2")] == [
        pytest.approx((28, y), abs=0.1) for y in (20, 24)
    ]


@pytest.mark.slow
def test_a_model_moves_singly_by_key_and_then_uses_the_turn_that_it_has_earned(squadron):
    game, user = squadron
    user.click((20, 20))
    user.press("j", "right", "q")
    assert (game["blue-1"].at, game["blue-2"].at) == ((22, 20), (20, 24))
    assert game["blue-1"].facing == pytest.approx(15)


@pytest.mark.slow
def test_a_broadside_lays_out_its_hits_with_each_six_as_a_critical(watch):
    game = at_sea({"blue-1": (20, 20, 0), "orange-1": (20, 26, 0)})
    user = watch(game)
    user.click((20, 20))
    user.click((20, 26))
    tray = user.screen.animation.tray
    assert tray.title == "Cruiser (blue 1) fires at Cruiser (orange 1)"
    user.press("return")
    for gun, row in zip(["Broadside", "Turret"], tray.rows, strict=True):
        assert [die.grade for die in row.dice] == [(die.face >= 4) + (die.face == 6) for die in row.dice]
        assert f"{gun} 4+ {sum(die.grade for die in row.dice)} hit" in user.reads()


def test_the_arcs_show_the_dice_in_each_quarter_and_band():
    game = at_sea({"blue-1": (20, 24, 0)})
    ahead = [
        t.text for t in texts_in(arc_shapes(game.state, game["blue-1"], 1)) if t.at[1] == pytest.approx(24)
    ]
    assert ahead == ["4 dice", "3 dice", "2 dice", "1 die"]


@pytest.mark.parametrize(
    ("arc", "dice"),
    [
        ("fore", [3, 0, 0, 0]),
        ("aft", [0, 0, 3, 0]),
        ("broadside", [0, 3, 0, 3]),
        ("fore-270", [3, 3, 0, 3]),
        ("aft-270", [0, 3, 3, 3]),
        ("all-round", [3, 3, 3, 3]),
    ],
)
def test_a_gun_is_drawn_in_every_quarter_of_its_arc(arc, dice):
    game = at_sea({"blue-1": (20, 24, 0)}, ships(guns=[{"arc": arc, "dice": [3]}]))
    assert [dice_towards(game.state, game["blue-1"], quarter, 1) for quarter in (0, 90, 180, 270)] == dice


def test_the_dice_of_a_band_are_written_clear_of_a_ship_in_it():
    game = at_sea({"blue-1": (20, 24, 0), "orange-1": (35, 24, 0)})
    labels = list(texts_in(arc_shapes(game.state, game["blue-1"], 1)))
    assert any(label.text == "3 dice" and label.at[0] > 32 for label in labels)
    assert not any(outline_of(label).intersects(game["orange-1"].figure.outline) for label in labels)


def test_the_roster_has_hull_points_first_and_the_logs_word_for_a_wreck():
    state = at_sea({}).state.after(
        [Set(id="orange-1", values={"damage": 1}), Set(id=FACTS, values={"marines/orange-1": 1})]
    )
    hull, marines = conditions_of(state, state.find("orange-1"))
    assert hull.endswith(" HP left")
    assert marines.endswith("AP")
    state = state.after([Set(id="orange-1", values={"state": "killed"})])
    assert conditions_of(state, state.find("orange-1")) == ["destroyed"]


def test_the_odds_on_a_close_squadron_are_apart_and_name_each_hull():
    game = at_sea({f"blue-{n}": (20 + 1.5 * n, 20, 90) for n in (1, 2, 3)}, ships(3))
    labels = odds_labels(
        [(game["blue-2"], "79%"), (game["blue-1"], "60%"), (game["blue-3"], "60%")], game.state, 1.4
    )
    assert [label.pill[-1].text for label in labels] == ["#2: 79%", "#1: 60%", "#3: 60%"]
    assert not any(box(*a.box).intersects(box(*b.box)) for a, b in combinations(labels, 2))


def test_a_number_has_a_roundel_only_when_it_is_too_small_to_read():
    state = at_sea({}).state
    assert {text.text for text in texts_in(number_shapes(state, 1.4))} == {"1"}
    assert not list(number_shapes(state, 0.2))


@pytest.mark.parametrize(
    ("trait", "change", "tag"),
    [
        ("naval", Set(id="orange-1", values={"damage": 2}), "−2 HP"),
        ("naval", Set(id="orange-1", values={"state": "killed"}), "Destroyed"),
        ("flyer", Set(id="orange-1", values={"state": "killed"}), "Destroyed"),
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
