"""What the missions allow in a force."""

import pytest

from battlemap.rules.special.commodore_roll import CommodoreRoll
from tests.rules.missions.fleets import fleet, ship


@pytest.mark.parametrize(("present", "fits"), [(False, False), (True, True), (None, True)])
def test_a_force_has_no_commodore_once_the_roll_has_gone_against_them(present, fits):
    force = fleet(ship("Flagship", 100, "commodore"))
    assert (not [*CommodoreRoll(present=present).force_faults("blue", force)]) == fits
