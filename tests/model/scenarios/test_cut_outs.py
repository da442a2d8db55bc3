import math

import pytest

from battlemap.files.formats.scenarios import load_scenario
from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import polar
from battlemap.model.scenarios.deployment import Circle

QUARTERS = """
format: battlemap-scenario/1
name: Quarters
table: 60x44
zones:
  - {id: blue, side: blue, shape: corner, corner: south-west, size: 30x22, minus: middle}
  - {id: orange, side: orange, shape: corner, corner: north-east, size: 30x22, minus: [middle]}
  - {id: middle, kind: cut-out, shape: circle, at: centre, radius: 9}
turns: 5
scoring: [{each: model, of: enemy, state: killed, points: 1}]
"""


def load(tmp_path, old="", new=""):
    (tmp_path / "quarters.yaml").write_text(QUARTERS.replace(old, new, 1), encoding="utf-8")
    return load_scenario(tmp_path / "quarters.yaml")


def test_a_quarter_less_a_circle_keeps_the_radius_and_the_cutter_is_no_zone(tmp_path):
    blue, orange = load(tmp_path).deployment().zones
    for zone in (blue, orange):
        assert zone.area == pytest.approx(30 * 22 - 81 * math.pi / 4, abs=0.1)
        assert zone.arcs == (Circle((30, 22), 9),)
    base = Base("round", 2, 2)
    assert blue.contains(Figure(base, polar((30, 22), 225, 10)))
    assert not blue.contains(Figure(base, polar((30, 22), 225, 9.9)))


def test_a_zone_in_play_may_cut_another(tmp_path):
    zones = load(tmp_path, "cut-out", "scoring").deployment().zones
    assert [zone.id for zone in zones] == ["blue", "orange", "middle"]
    assert zones[0].region.intersection(zones[2].region).area < 1e-6


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("minus: middle", "minus: midle", "no zone called “midle”; did you mean middle?"),
        ("minus: middle", "minus: blue", "“blue” is cut out of itself"),
        ("radius: 9", "radius: 9, minus: blue", "“blue” is cut out of itself, by way of “middle”"),
        ("radius: 9", "radius: 90", "nothing is left of “blue” without “middle”"),
        ("kind: cut-out", "kind: cut-out, side: blue", "no use for `side`"),
        ("state: killed", "inside: middle", "no zone called “middle”"),
    ],
)
def test_a_cut_that_cannot_be_made_is_refused(tmp_path, old, new, cause):
    with pytest.raises(Exception, match=r"quarters\.yaml") as refusal:
        load(tmp_path, old, new)
    assert cause in str(refusal.value)
