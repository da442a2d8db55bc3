from collections import Counter

from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.play.status_labels import conditions_of
from tests.rules.games import Play, force


def dealt(blue, orange):
    return Play("salvage", own_dice=True).answer("terrain-ready").roll(blue, orange)


def markers_of(game, side, kind):
    """The ids of those that the side knows to be `real` or `false`."""
    view = game.match.view(side)
    return [
        m.id for m in view.markers("loot", anywhere=True) if f"face down · {kind}" in conditions_of(view, m)
    ]


def touching(kind, **profile):
    """A model of blue's at one of orange's markers."""
    game = Play("salvage", force(40, 30, **profile)).set_up()
    marker = markers_of(game, "orange", kind)[0]
    return game.stage({"blue-1": game[marker].at}).give_turn_to("blue"), marker


def test_one_two_three_or_four_are_real_with_chances_of_30_30_30_and_10_per_cent():
    games = [dealt(face, 1) for face in range(1, 11)]
    assert Counter(len(markers_of(game, "blue", "real")) for game in games) == {1: 3, 2: 3, 3: 3, 4: 1}
    assert {len(markers_of(game, "blue", "false")) for game in games} == {2}


def test_a_side_knows_its_own_markers_and_an_onlooker_none():
    game = dealt(10, 4)
    assert {game[key].side for key in markers_of(game, "orange", "false")} == {"orange"}
    assert markers_of(game, None, "false") == markers_of(game, None, "real") == []


def test_any_of_a_side_s_markers_may_be_false():
    games = (Play("salvage", own_dice=True, seed=n).answer("terrain-ready").roll(4, 1) for n in range(12))
    assert {key for game in games for key in markers_of(game, "blue", "false")} == {
        f"loot-{n}" for n in "1234"
    }


def test_a_marker_must_be_turned_over_and_a_real_one_is_then_picked_up():
    game, marker = touching("real")
    assert [offer.action for offer in offers_to(game.state, game["blue-1"])] == ["turn-over"]
    assert game.do(Act("blue-1", "turn-over"))[marker].carriers == ("blue-1",)


def test_a_false_lead_is_removed():
    game, marker = touching("false")
    assert marker not in game.do(Act("blue-1", "turn-over")).match.view().things
    assert "a false lead" in game.log()[-1]


def test_a_model_that_cannot_carry_leaves_real_loot_face_up():
    game, marker = touching("real", size=1)
    game.do(Act("blue-1", "turn-over"))
    assert (game[marker].state, game[marker].marks, game[marker].carriers) == ("table", (), ())
