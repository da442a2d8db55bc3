import pytest

from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.trol import AddTrol, DriveTrol, trols_in
from tests.sandbox import block, sandbox


def with_trol(*pieces, exit_edge="south", **setting):
    match = sandbox(*pieces, **setting)
    match.do(AddTrol(exit_edge))
    return match, trols_in(match.state)[0]


@pytest.mark.parametrize(("edge", "at", "facing"), [("south", (24, 43.5), 270), ("east", (4.5, 24), 0)])
def test_a_trol_starts_in_the_middle_of_the_edge_opposite_its_exit(edge, at, facing):
    _, trol = with_trol(exit_edge=edge)
    assert (*trol.at, trol.facing % 360) == pytest.approx((*at, facing))


def test_a_trol_starts_to_one_side_of_a_wall_that_would_stop_it_at_once():
    _, trol = with_trol(block("wall", 22, 38, 26, 38.5))
    assert trol.at == pytest.approx((14.4, 43.5))


def test_a_trol_crosses_an_open_table_at_six_inches_a_turn_and_leaves():
    match, trol = with_trol()
    for turn in range(1, 7):
        match.do(DriveTrol(trol))
        assert match.models[0].at == pytest.approx((24, 43.5 - 6 * turn))
    match.do(DriveTrol(trol))  # Its front was 3″ from the edge.
    assert next(match.log()).text == "The TROL leaves by the south edge"
    assert not match.models


def test_those_run_over_are_logged_in_order_and_put_at_its_side():
    match, trol = with_trol(blue=[(26, 34), (22, 37), (30, 37)])
    texts = [event.text for event in match.do(DriveTrol(trol)) if event.text]
    assert texts == ["The TROL drives 6″", "Trooper (blue 2) is run over", "Trooper (blue 1) is run over"]
    assert [model.at[0] for model in match.models[:3]] == pytest.approx([28, 20, 30], abs=0.03)


def test_it_cannot_be_steered_through_a_wall_and_a_trooper_is_no_trol():
    match, trol = with_trol(block("wall", 0, 35, 48, 35.5), blue=[(5, 5)])
    with pytest.raises(Refusal, match="cannot drive there"):
        match.do(DriveTrol(trol, steering=(0, 0, 6)))
    with pytest.raises(Refusal, match="is not a TROL"):
        match.do(DriveTrol("blue-1"))
