"""Scenarios and positions that were written when a d66 had 66 faces."""

import pytest

from tests.cli_runner import battlemap
from tests.files.formats.test_scenarios import written
from tests.rules.test_own_scenarios import RAID

LOTTERY = RAID + "scoring: [{side: blue, points: 2, times: d66}]\n"


@pytest.mark.parametrize(
    ("facts", "points"), [("{}", 2 * 38.5), ("{roll: 66}", 132), ("{roll: 7}", 14), ("{roll: 20}", 40)]
)
def test_a_d66_counts_as_its_average_or_as_any_roll_that_a_position_gives(tmp_path, facts, points):
    (position := tmp_path / "position.yaml").write_text(
        f"format: battlemap-position/1\nscenario: {written(tmp_path, LOTTERY).name}\nfacts: {facts}\n"
    )
    assert battlemap("score", position, "--json").json["totals"]["blue"] == points
