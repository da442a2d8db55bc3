import numpy as np
import pytest

from battlemap.geometry.bases import Base, Figure
from battlemap.model.battlefield import Battlefield
from battlemap.model.table import Table
from battlemap.solo.troops.height_map import HeightMap
from tests.sandbox import block


@pytest.mark.parametrize(
    ("viewer", "target", "area", "ruin"),
    [
        (10, 40, False, False),
        (10, 29, True, True),
        (25, 40, True, True),
        (20, 40, True, False),
        (40, 20, True, True),
    ],
)
def test_the_computer_judges_footprints_from_either_end(viewer, target, area, ruin):
    for sight, is_seen in (("area", area), ("ruin", ruin)):
        heights = HeightMap(
            Battlefield(Table(width=60, depth=44), [block("road", 20, 10, 30, 38, sight=sight)])
        )
        for here, there, back in ((viewer, target, False), (target, viewer, True)):
            figure = Figure(Base.round_mm(32), (here, 24))
            assert heights.sees(figure, np.array([there + 24j]), np.array([1.25]), back).tolist() == [is_seen]
