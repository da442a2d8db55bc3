import pytest

from battlemap.files.default_set_up import forces_for
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Force
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Forgo
from battlemap.rules.rulesets.squads.deploying import Deploy
from battlemap.rules.setup.force_limits import force_faults
from battlemap.rules.table.units import stragglers
from battlemap.rules.units.formations import FORMATIONS
from tests.rules.rulesets.squads.front import begun, left, unit, until


@pytest.mark.slow
@pytest.mark.parametrize("points", [500, 750, 1000, 1250, 1500, 2000])
def test_the_sample_forces_fit_the_chart_and_the_points(points):
    scenario, options = find_scenario("front-line"), {"points": str(points)}
    for side, force in forces_for(scenario, ("blue", "orange"), options=options).items():
        assert force_faults(scenario, options, side, force) == []
        assert 0.75 * points <= force.points <= points


def test_a_force_needs_an_hq_and_two_troops_units():
    force = Force(models=[unit(traits=["troops"])])
    assert force_faults(find_scenario("front-line"), None, "blue", force) == [
        "It has 0 HQ units, and needs 1 or more",
        "It has 1 troops unit, and needs 2 or more",
    ]


def test_an_obstacle_goes_in_its_sides_zone_and_becomes_difficult_ground():
    game = until(begun(), "may lay an obstacle")
    with pytest.raises(Refusal, match="must be in the zone"):
        game.answer("obstacle", at=(30, 20))
    game.answer("obstacle", at=(30, 12))
    (piece,) = game.state.scene.pieces
    assert (piece.region.bounds, piece.nature.movement) == ((27, 11.25, 33, 12.75), "difficult")
    game.answer("stop").answer("obstacle", at=(40, 12)).answer("obstacle", at=(50, 12))
    assert "rolls" in game.question.what
    assert not game.state.models


def test_the_loser_of_the_roll_places_a_unit_first_and_then_the_sides_alternate():
    game = until(begun(orange=[unit("A"), unit("B")]), "deploys a unit")
    assert (game.question.who, game.question.about) == ("orange", ("orange-1", "orange-6"))
    game.do(Deploy("orange-6", (30, 35), "line"))
    assert sorted(model.at for model in game.state.troops()) == [(x, 35) for x in (27, 28.5, 30, 31.5, 33)]
    assert game.question.who == "blue"


@pytest.mark.slow
@pytest.mark.parametrize("formation", FORMATIONS)
def test_every_formation_is_in_coherency_and_bends_to_stay_in_the_zone(formation):
    game = until(begun(orange=[unit(count=10)]), "deploys a unit")
    squad = game.do(Deploy("orange-1", (2, 45), formation)).state.troops()
    assert len(squad) == 10
    assert not stragglers(squad)
    assert all(x >= 0.499 and 33.5 <= y <= 47.501 for x, y in (model.at for model in squad))


def test_a_unit_cannot_deploy_in_the_gap():
    with pytest.raises(Refusal, match="must be in the zone"):
        until(begun(), "deploys a unit").do(Deploy("orange-1", (30, 33.4)))


def test_infiltrators_wait_for_the_rest_and_keep_twelve_inches_from_the_enemy():
    game = until(begun([unit("Scouts", 1, traits=["infiltrator"]), unit()]), "deploys a unit")
    game.do(Deploy("orange-1", (30, 35), "line"))
    assert game.question.about == ("blue-2",)
    game.do(Deploy("blue-2", (30, 10)))
    with pytest.raises(Refusal, match="too close"):
        game.do(Deploy("blue-1", (30, 22.1)))
    assert game.do(Deploy("blue-1", (30, 22)))["blue-1"].at == (30, 22)


def held_back(**profile):
    """Blue's only unit is in reserve, and the game waits for its first roll."""
    game = until(begun([unit(**profile)]), "Blue deploys").answer("stop")
    assert until(game, "to act").state.clock.turn == 1
    return game.end_turn()


def test_reserves_need_four_then_three_then_two():
    game = held_back()
    for short in (3, 2, 1):
        assert "reserve roll" in game.question.what
        until(game.roll(short), "to act").end_turn()
    assert left(game, "blue") == 0
    with pytest.raises(Refusal, match="lit area"):
        game.roll(2).do(Deploy("blue-1", (30, 44)))
    assert left(game.do(Deploy("blue-1", (30, 4))), "blue") == 5


@pytest.mark.parametrize(("rolls", "lands"), [((5,), (10, 40)), ((4, 0, 7), (17, 40)), ((1, 180, 11), None)])
def test_a_deep_strike_lands_on_target_or_scatters_and_is_lost_off_the_table(rolls, lands):
    game = held_back(traits=["deep-strike"]).stage({f"orange-{n}": (60 + n * 1.5, 44) for n in range(1, 6)})
    game.roll(4).answer("yes").answer(at=(10, 40)).roll(*rolls)
    assert left(game, "blue") == (5 if lands else 0)
    assert game["blue-1"].at == lands or not lands
    assert game.totals == ({"blue": 100, "orange": 0} if lands else {"blue": 0, "orange": 100})


@pytest.mark.parametrize(("roll", "light"), [(3, "day"), (4, "night")])
def test_it_is_night_on_a_four(roll, light):
    game = until(begun(), "aim a flare", roll)
    assert (game.state.scene.options["light"], "flare" in game.question.what) == (light, light == "night")


@pytest.mark.parametrize(
    ("slot", "most"), [("hq", 2), ("elites", 3), ("troops", 6), ("fast-attack", 3), ("heavy-support", 3)]
)
def test_each_row_of_the_chart_has_its_limit(slot, most):
    def faults(count):
        slots = {"hq": 1, "troops": 2, slot: count}
        units = [unit(f"{key} {n}", 1, traits=[key]) for key in slots for n in range(slots[key])]
        return len(force_faults(find_scenario("front-line"), None, "blue", Force(models=units)))

    assert (faults(most), faults(most + 1)) == (0, 1)


def test_the_edge_and_the_first_turn_each_go_to_the_winner_of_a_roll():
    game = until(begun(), "choice of edge").roll(2, 5)
    assert game.question.who == "orange"
    game.answer(next(choice.id for choice in game.question.choices if choice.label == "South"))
    until(game, "first initiative").roll(3, 3, 1, 4)
    assert all(model.at[1] < 15 for model in game.state.troops("orange"))
    assert until(game, "to act").question.who == "orange"


def test_the_last_unit_to_deploy_is_named():
    assert "Squad (orange)" in until(begun(), "deploys a unit").question.detail


def test_by_own_rules_a_side_takes_a_whole_turn_and_leads_in_the_next_without_a_roll():
    game = until(begun([unit("A", 1), unit("B", 1)], quick_rules=False), "to act")
    assert game.do(Forgo("blue-1")).question.who == "blue"
    assert game.do(Forgo("blue-2")).question.who == "orange"
    assert game.end_turn().question.what == "Blue to act"
