"""What the missions allow in a force."""

import pytest

from battlemap.rules.special.dystopian_wars.commodore_roll import CommodoreRoll
from tests.rules.special.dystopian_wars.fleets import Mission, fleet, ship


@pytest.mark.parametrize(("present", "fits"), [(False, False), (True, True), (None, True)])
def test_a_force_has_no_commodore_once_the_roll_has_gone_against_them(present, fits):
    force = fleet(ship("Flagship", 100, "commodore"))
    assert (not [*CommodoreRoll(present=present).force_faults("blue", force)]) == fits


def test_if_one_force_is_built_with_a_commodore_each_force_has_exactly_one():
    game = Mission(
        "assassination", blue=fleet(ship("Flagship", 100), ship("Yacht", 30, "commodore"))
    ).set_up()
    aboard = {model.id for model in game.state.models if "Commodore" in game.badges(model.id)}
    assert aboard == {"blue-2", "orange-1"}
