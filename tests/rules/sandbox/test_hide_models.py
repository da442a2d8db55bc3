"""Putting models out of sight."""

import pytest

from battlemap.geometry.ranges import distance
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.sandbox.force_line_up import LineUp
from battlemap.rules.sandbox.hide_models import Hide, find_hiding, to_hide
from battlemap.rules.table.sight import Looking
from tests.sandbox import add, block, sandbox

pytestmark = pytest.mark.slow

NORTH = Looking("north edge")


def hide(match, looking=NORTH):
    hiding = find_hiding(match.view(), looking, to_hide(match.view(), looking, []))
    match.do(Hide(hiding, looking))
    return hiding


def squad_behind(wall, count):
    match = sandbox(wall, size=(60, 44))
    match.do(LineUp(Force(models=(Entry(name="Trooper", count=count, unit="Alpha"),)), "blue", (5, 5)))
    return match


def is_together(models):
    return all(any(distance(a.figure, b.figure) <= 2.001 for b in models if b != a) for a in models)


def test_a_squad_packs_into_the_shade_that_lies_in_its_own_strip():
    # The lines from (0, 32) and (60, 32) past the wall's ends meet at (30, 5).
    match = squad_behind(block("wall", 20, 14, 40, 14.25, height=4), 10)
    assert hide(match).exposed == []
    assert all(abs(x - 30) < (y - 5) * 10 / 9 and y < 11.42 for x, y in (m.at for m in match.models))
    assert is_together(match.models)


def test_those_that_do_not_fit_stay_with_their_unit_and_are_the_ones_ringed():
    match = squad_behind(block("wall", 26, 10, 34, 10.25, height=4), 20)
    exposed = {model.id for model in hide(match).exposed}
    assert 10 <= len(exposed) < 20  # The shade is a triangle 8″ wide and 3.4″ deep.
    assert exposed == NORTH.look(match.view()).seen
    assert is_together(match.models)


def test_a_tall_model_passes_by_a_wall_that_hides_a_short_one():
    low, high = block("wall", 0, 13, 30, 13.25, height=2), block("wall", 30, 13, 60, 13.25, height=8)
    match = sandbox(low, high, blue=[(5, 5)], size=(60, 44))
    add(match, "blue", (8, 5), height=5)
    assert hide(match).exposed == []
    assert (match.models[0].at, match.models[1].at[0] > 30) == ((5, 5), True)


def test_a_side_hides_from_the_enemys_models_and_leaves_them_be():
    match = sandbox(block("wall", 20, 20, 28, 20.25, height=4), blue=[(5, 5)], orange=[(24, 40)])
    assert hide(match, Looking("orange")).exposed == []
    assert match.models[1].at == (24, 40)
    assert not match.sight(match.models[1], match.models[0]).clear


def test_hiding_needs_an_enemy_and_one_side():
    state = sandbox(blue=[(5, 5)], orange=[(9, 5)]).view()
    with pytest.raises(Refusal, match="where the enemy is"):
        to_hide(state, Looking(), [])
    with pytest.raises(Refusal, match="all of one side"):
        to_hide(state, NORTH, [])


@pytest.mark.parametrize("claim", [{"leader": True}, {"cost": 90}])
@pytest.mark.parametrize("unit", ["", "Alpha"])
def test_the_leader_or_a_costly_model_takes_the_place_of_troops_that_fill_the_shade(claim, unit):
    match = sandbox(block("wall", 26, 10, 34, 10.25, height=4), size=(60, 44))
    match.do(LineUp(Force(models=(Entry(name="Trooper", count=20, cost=10),)), "blue", (5, 5)))
    hide(match)
    chief = add(match, "blue", (55, 5), height=1.2, base=match.models[0].base, unit=unit, **claim)
    exposed = {model.id for model in hide(match).exposed}
    assert exposed
    assert chief.id not in exposed


def test_a_squad_hides_behind_a_bare_footprint_and_keeps_off_it():
    match = squad_behind(block("road", 20, 10, 40, 16, sight="ruin"), 5)
    assert hide(match).exposed == []
    assert all(20 < x < 40 and y + 0.59 < 10 for x, y in (m.at for m in match.models))
