import pytest

from battlemap.model.forces.force import Force
from battlemap.rules.scoring.force_warnings import force_warnings
from tests.rules.combat.rulebook_games import FIELD, unit
from tests.rules.games import Play
from tests.rules.props import said

KILLS = {"each": "model", "of": "enemy", "state": "killed"}


@pytest.mark.parametrize(("worth", "warned"), [({"cost": 1}, ["Free"]), ({"points": 1}, [])])
def test_a_force_with_no_points_is_warned_of_where_kills_score_their_cost(worth, warned):
    forces = [Force(name="Free", models=[unit(cost=0)]), Force(name="Paid", models=[unit()])]
    warnings = force_warnings(FIELD.but(scoring=[KILLS | worth]), forces, None)
    assert [warning.partition(" has no points")[0] for warning in warnings] == warned


def test_a_game_logs_that_a_force_has_no_points_and_asks_what_it_would_have_asked():
    scenario = FIELD.but(scoring=[KILLS | {"cost": 1}])
    free, paid = (Play(scenario, Force(name="Free", models=[unit(cost=cost)])) for cost in (0, 10))
    assert free.question == paid.question
    assert said(free, "has no points") and not said(paid, "has no points")
