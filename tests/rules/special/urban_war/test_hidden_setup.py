"""Hidden counters in the fog. Centres 19.181″ apart are at the limit of sight."""

import pytest

from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.rules.play.activation import Act, GiveOrder, is_ready, offers_to
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.play.status_labels import conditions_of
from tests.rules.games import Play, force
from tests.sandbox import block


def listed(game, side, what="Trooper"):
    """The ids of the counters that the side knows to be that."""
    view = game.match.view(side)
    return [model.id for model in view.troops(side) if what in conditions_of(view, model)]


def patrols(*forces, **more):
    """Each side is drawn up along its own edge, far out of sight."""
    game = Play("forward-observation", *forces, **more).set_up()
    rows = {"blue": 1, "orange": 47}
    return game.stage({m.id: (1.5 * m.number, rows[m.side]) for m in game.state.models}).give_turn_to("blue")


def facing(blue, orange, *forces, **more):
    """Two counters of those kinds, at (40, 14) and (40, 36)."""
    game = patrols(*forces, **more)
    ours, theirs = listed(game, "blue", blue)[0], listed(game, "orange", orange)[0]
    return game.stage({ours: (40, 14), theirs: (40, 36)}), ours, theirs


def fate(game, key):
    return "removed" if key not in game.state.things else game.match.view().things[key].name


def test_every_counter_looks_the_same_even_in_the_true_state():
    game = patrols()
    assert len(listed(game, "blue")) == 3
    assert len(listed(game, "blue", "dummy")) == 5
    assert len({m.but(id="x", number=0, at=(0, 0), facing=0) for m in game.state.troops("blue")}) == 1
    view = game.match.view("orange")
    assert not any(conditions_of(view, model) for model in view.troops("blue"))
    assert "Trooper" not in "".join(game.log("orange"))
    assert "force/blue" not in view.facts


def test_a_counter_moves_six_inches_and_does_nothing_else():
    game, ours, _ = facing("Trooper", "Trooper")
    assert game.match.check(Move(ours, (34, 14)))
    assert "more than Move 6" in game.match.check(Move(ours, (33.9, 14))).reason
    assert "cannot rush" in game.match.check(Move(ours, (34, 14), rush=True)).reason
    assert "no orders" in game.match.check(GiveOrder(ours, "overwatch")).reason
    assert "until it is revealed" in game.match.check(Report(ours, "killed")).reason


@pytest.mark.slow
@pytest.mark.parametrize(
    ("blue", "orange", "fates"),
    [
        ("Trooper", "Trooper", ["Trooper", "Trooper"]),
        ("Trooper", "dummy", ["Counter", "removed"]),
        ("dummy", "Trooper", ["removed", "Counter"]),
        ("dummy", "dummy", ["removed", "removed"]),
    ],
)
def test_when_two_counters_meet_a_dummy_reveals_only_a_dummy(blue, orange, fates):
    game, ours, theirs = facing(blue, orange)
    game.do(Move(ours, (40, 16.8)))
    assert [fate(game, ours), fate(game, theirs)] == ["Counter", "Counter"]
    game.do(Move(ours, (40, 16.85)))
    assert [fate(game, ours), fate(game, theirs)] == fates


def test_a_counter_seen_as_it_moves_stops_there_and_is_done_but_the_other_may_still_act():
    game, ours, theirs = facing("Trooper", "Trooper", force(40, calibre=2))
    game.do(Move(ours, (40, 20)))
    assert game[ours].at == pytest.approx((40, 16.82), abs=0.1)
    assert game.state.clock.has_finished(ours)
    assert not game.match.check(Act(ours, "follow-on"))
    assert game.match.check(GiveOrder(theirs, "lock-fire"))


def test_a_counter_is_seen_crossing_a_gap_between_two_hiding_places():
    walls = [
        {"kind": "wall", "outline": [[a, 22], [b, 22], [b, 22.25], [a, 22.25]], "height": 3}
        for a, b in ((20, 39.5), (40.5, 48))
    ]
    game, ours, theirs = facing("Trooper", "Trooper", layout=Layout(table="48x48", terrain=walls))
    game.stage({ours: (37, 21)})
    assert fate(game, ours) == "Counter"
    game.do(Move(ours, (43, 21)))
    assert [fate(game, ours), fate(game, theirs)] == ["Trooper", "Trooper"]
    assert 38 < game[ours].at[0] < 40


def test_a_revealed_model_finishes_its_move():
    game, ours, theirs = facing("Trooper", "Trooper")
    game.do(Act(ours, "reveal")).do(Move(ours, (40, 18)))
    assert (game[ours].at, fate(game, theirs)) == ((40, 18), "Trooper")


def test_revealing_by_choice_is_free_but_only_before_the_counter_is_activated():
    game = patrols()
    first, second, _ = listed(game, "blue")
    assert is_ready(game.do(Act(first, "reveal")).state, game[first])
    assert game.totals == {"blue": 0, "orange": game[first].cost}
    game.do(Move(second, (game[second].at[0], 4)))
    assert "has been activated" in game.match.check(Act(second, "reveal")).reason


def test_only_its_owner_is_offered_a_counter_to_reveal():
    game = patrols()
    offered = {side: offers_to(game.match.view(side), game["blue-1"]) for side in ("blue", "orange")}
    assert ([offer.action for offer in offered["blue"]], offered["orange"]) == (["reveal"], [])


def test_the_break_point_counts_hidden_models_and_their_command():
    models = [Entry(name="Trooper", cost=30, command=5, count=2), Entry(name="Chief", cost=60, command=9)]
    game = patrols(Force(models=models))
    first, second = listed(game, "blue")
    game.do(Act(first, "reveal")).do(Report(first, "killed")).next_turn()
    assert not any("withdrawal" in line for line in game.log())
    game.do(Act(second, "reveal")).do(Report(second, "killed")).own_dice().end_turn()
    assert ("50% lost" in game.question.what, game.question.detail) == (
        True,
        "needs 9 or less (+2 by the scenario)",
    )


def test_a_counter_with_a_toe_on_a_ruin_is_seen_by_one_that_it_cannot_see():
    layout = Layout(table="48x48", terrain=[block("road", 30, 22, 48, 26, sight="ruin")])
    game, ours, theirs = facing("Trooper", "Trooper", layout=layout)
    hidden = fate(game, theirs)
    game.stage({ours: (40, 17)}).do(Move(ours, (40, 22)))
    assert (fate(game, ours), fate(game, theirs)) == ("Trooper", hidden) and hidden != "Trooper"
