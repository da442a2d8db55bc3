import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.position import Position
from battlemap.rules.play.activation import Act
from battlemap.rules.play.harm import Report
from battlemap.rules.positions.to_state import state_of
from battlemap.rules.scoring.score import score
from tests.rules.rulesets.squads.front import facing_off, tank

IN_THEIR_ZONE, IN_THE_GAP = (30, 40), (30, 24)


def totals(*models):
    """Blue's and orange's, for those blue models."""
    position = Position(scenario="front-line", models=[{"side": "blue", **model} for model in models])
    return tuple(score(state_of(position, find_scenario("front-line"))).totals.values())


def squad(count, **more):
    return [{"unit": "Squad", "cost": 20, "count": count, **more}] * bool(count)


@pytest.mark.parametrize(
    ("left", "points"),
    [
        (8, (200, 0)),
        (7, (100, 0)),
        (5, (100, 0)),
        (4, (100, 100)),
        (3, (100, 100)),
        (2, (0, 100)),
        (0, (0, 200)),
    ],
)
def test_a_unit_of_ten_in_the_enemy_zone_scores_by_its_strength(left, points):
    dead = squad(10 - left, state="killed")
    assert totals(*squad(left, at=IN_THEIR_ZONE), *dead) == points
    assert totals(*squad(left, at=IN_THEIR_ZONE, state="falling-back"), *dead) == (0, 200)


@pytest.mark.parametrize(("left", "points"), [(3, 80), (1, 40)])
def test_exactly_three_quarters_and_exactly_a_quarter_are_enough(left, points):
    assert totals(*squad(left, at=IN_THEIR_ZONE), *squad(4 - left, state="killed"))[0] == points


@pytest.mark.parametrize(("inside", "points"), [(5, 200), (4, 0)])
def test_half_of_a_unit_must_be_in_the_zone(inside, points):
    assert totals(*squad(inside, at=IN_THEIR_ZONE), *squad(10 - inside, at=IN_THE_GAP)) == (points, 0)


@pytest.mark.parametrize(
    ("state", "points"),
    [([], (150, 0)), ("damaged", (75, 75)), ("immobilised", (0, 75)), ("killed", (0, 150))],
)
def test_a_vehicle_scores_by_its_damage(state, points):
    assert totals({"cost": 150, "traits": "vehicle", "at": IN_THEIR_ZONE, "state": state}) == points


@pytest.mark.parametrize("state", [[], "killed"])
def test_spore_mines_score_for_nobody(state):
    assert totals(*squad(3, traits="expendable", at=IN_THEIR_ZONE, state=state)) == (0, 0)


def test_each_vehicle_of_a_squadron_scores_by_its_own_damage():
    def vehicles(count, state):
        return squad(count, traits="vehicle", at=IN_THEIR_ZONE, state=state)

    assert totals(*vehicles(1, []), *vehicles(4, "killed")) == (20, 80)
    assert totals(*vehicles(1, []), *vehicles(1, "damaged"), *vehicles(1, "immobilised")) == (30, 20)


def test_an_immobilised_vehicle_earns_nothing_even_with_its_wounds_back():
    game = facing_off([tank()], quick_rules=False).stage({"blue-1": (10, 40)})
    assert game.do(Act("blue-1", "immobilise")).do(Report("blue-1", "healed")).totals["blue"] == 0
