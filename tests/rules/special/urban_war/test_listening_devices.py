import math

import pytest

from battlemap.model.layout import Layout
from battlemap.rules.play.activation import Act, GiveOrder, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.play.status_labels import conditions_of
from tests.rules.games import Play, force


def known(game, side, what):
    view = game.match.view(side)
    return [counter.id for counter in view.markers("counter") if what in conditions_of(view, counter)]


def at_a(what, **more):
    game = Play("bug-hunt", force(40, 30, 25, calibre=1), **more).set_up()
    counter = known(game, "orange", what)[0]
    return game.stage({"blue-1": game[counter].at}).give_turn_to("blue"), counter


def box(kind, x, y, size, **more):
    return {"kind": kind, "outline": [[x, y], [x + size, y], [x + size, y + size], [x, y + size]], **more}


def test_the_defender_looks_at_four_before_choosing_an_edge_and_the_rest_after_deployment():
    game, chosen = Play("bug-hunt").answer("terrain-ready"), [f"counter-{n}" for n in (2, 4, 5, 9)]
    assert not known(game, "orange", "device")
    for counter in chosen:
        game.answer(counter)
    assert sorted(known(game, "orange", "device") + known(game, "orange", "blank")) == chosen
    game.set_up()
    assert (len(known(game, "orange", "device")), len(known(game, "orange", "blank"))) == (5, 4)
    assert known(game, "blue", "device") == known(game, "blue", "blank") == []


@pytest.mark.slow
def test_the_devices_are_shuffled():
    assert len({tuple(known(Play("bug-hunt", seed=n).set_up(), "orange", "device")) for n in range(4)}) > 2


@pytest.mark.slow
def test_a_counter_goes_above_the_ground_only_where_a_model_can_follow():
    terrain = [
        box("building", 10, 22, 4, height=3),
        box("building", 22, 22, 4, height=5, climbable=False),
        box("building", 30, 22, 4, height=3),
    ]
    game = Play("bug-hunt", layout=Layout(table="48x48", terrain=terrain)).set_up()
    west, middle, east = (game[f"counter-{n}"] for n in (4, 5, 6))
    assert (west.level, middle.level, east.level, east.at) == (3, 0, 0, (40, 24))
    assert math.dist(west.at, (8, 24)) <= 2.5
    assert 2.59 <= math.dist(middle.at, (24, 24)) <= 3


@pytest.mark.parametrize(("what", "points"), [("device", 50), ("blank", 0)])
def test_an_inspection_removes_the_counter_and_takes_the_whole_activation(what, points):
    game, counter = at_a(what)
    game.do(Act("blue-1", "inspect"))
    assert counter not in game.state.things
    assert game.totals == {"blue": 95 + points, "orange": 120 + 250 - points}
    assert game.state.clock.has_finished("blue-1")


def test_a_model_must_begin_its_activation_at_the_counter():
    game, counter = at_a("device")
    x, y = game[counter].at
    assert (
        "begin its activation"
        in game.do(Move("blue-1", (x + 0.1, y))).match.check(Act("blue-1", "inspect")).reason
    )


@pytest.mark.parametrize("condition", ["panicked", "engaged"])
def test_a_panicked_or_engaged_model_cannot_inspect(condition):
    game = at_a("device")[0].do(Report("blue-1", condition))
    assert condition in game.match.check(Act("blue-1", "inspect")).reason


def test_the_defender_cannot_inspect():
    game, counter = at_a("device")
    game.stage({"blue-1": (1, 1), "orange-1": game[counter].at})
    assert offers_to(game.state, game["orange-1"]) == []


def test_it_is_declared_in_the_overwatch_phase_and_gives_no_overwatch():
    game, _ = at_a("device", phases=True)
    assert game.do(Act("blue-1", "inspect")).state.clock.activation("blue-1").order is None
    assert not game.match.check(GiveOrder("blue-1", "overwatch"))
    late = at_a("device", phases=True)[0].answer("next-phase").give_turn_to("blue")
    assert "Overwatch phase" in late.match.check(Act("blue-1", "inspect")).reason
