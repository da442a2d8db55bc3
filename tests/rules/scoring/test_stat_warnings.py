import pytest

from battlemap.model.forces.force import Force
from battlemap.rules.scoring.stat_warnings import stat_warnings
from tests.rules.combat.rulebook_games import FIELD, unit

KILLS = {"each": "model", "of": "enemy", "state": "killed"}


@pytest.mark.parametrize(("worth", "warned"), [({"cost": 1}, ["Free"]), ({"points": 1}, [])])
def test_a_force_with_no_points_is_warned_of_where_kills_score_their_cost(worth, warned):
    forces = [Force(name="Free", models=[unit(cost=0)]), Force(name="Paid", models=[unit()])]
    warnings = stat_warnings(FIELD.but(scoring=[KILLS | worth]), forces, None)
    assert [warning.partition(" has no points")[0] for warning in warnings] == warned
