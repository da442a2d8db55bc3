import pytest

from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act, GiveOrder, activate, note_activation
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.play.moving import Move
from battlemap.rules.table.units import stragglers
from battlemap.rules.units.marching import March
from tests.rules.rulesets.squads.front import begun, count_in, facing_off, left, row, tank, until

VOLLEY = Attack("blue-1", "orange-1", "shoot")


def places(game, side="blue"):
    return [model.at for model in game.state.troops(side)]


@pytest.mark.parametrize(("rush", "y"), [(False, 14), (True, 8)])
def test_a_unit_keeps_its_shape_and_goes_no_further_than_its_move(rush, y):
    game = facing_off().do(March("blue-1", (30, 1), rush=rush))
    assert places(game) == [pytest.approx((30 + 1.5 * n, y)) for n in range(5)]
    assert game.log()[-1].startswith(f"Squad (blue) {'rushes 12' if rush else 'moves 6'}″")


def test_a_unit_goes_round_a_wall_together():
    wall = Piece(kind="wall", line=[(31, 23), (40, 23)], height=9)
    game = facing_off(gap=20, layout=Layout(table=Table(width=72, depth=48), terrain=[wall]))
    game.do(March("blue-1", (30, 27), "column", rush=True))
    assert game["blue-1"].at[1] > 23
    assert not stragglers(game.state.troops("blue"))
    assert all(done.moved <= 12.001 for done in game.state.clock.activations.values())


@pytest.mark.parametrize("course", [None, []], ids=["dragged", "on the computer’s course"])
def test_a_unit_files_through_a_gap_and_those_behind_the_wall_find_their_own_way(course):
    walls = [Piece(kind="wall", line=[(x, 20), (x + 10, 20)], height=9) for x in (19.2, 30.8)]
    game = facing_off(gap=20, layout=Layout(table=Table(width=72, depth=48), terrain=walls))
    game.stage(row("blue", 31.5, 18.5, 5) | {"blue-1": (30, 20)})
    game.do(March("blue-1", (30, 25), rush=True, course=course))
    assert game["blue-1"].at == pytest.approx((30, 25))
    assert not stragglers(game.state.troops("blue"))


def test_a_unit_out_of_coherency_cannot_shoot_until_it_closes_up():
    game = facing_off().do(Move("blue-5", (37.6, 20)))
    with pytest.raises(Refusal, match="out of coherency"):
        game.do(VOLLEY)
    assert game.do(Move("blue-5", (37.5, 20))).match.check(VOLLEY)


def test_a_volley_is_one_action_of_two_handfuls_of_dice():
    game = facing_off()
    (strike,) = [each for each in strikes_of(game.state, game["blue-1"]) if each.how == "shoot"]
    assert strike.chance == pytest.approx(1 - (1 - 0.5 * 0.6) ** 5)
    game.do(VOLLEY)
    assert game.question.detail == "Roll 5d10, each on 6+. How many passed?"
    assert left(count_in(game, 3, 1), "orange") == 4
    with pytest.raises(Refusal, match="used its action"):
        game.do(Attack("blue-2", "orange-3", "shoot"))


def test_only_those_in_range_shoot():
    assert "Roll 1d10" in facing_off(gap=24).stage(row("orange", 36, 45)).do(VOLLEY).question.detail


def test_a_unit_that_breaks_runs_for_its_own_edge_and_may_rally():
    game = count_in(facing_off().do(VOLLEY), 2, 2).roll(8)
    assert game.totals == {"blue": 100, "orange": 0}
    game.answer("done").end_turn().roll(7)
    assert [y for _, y in places(game, "orange")] == pytest.approx([38] * 3)
    assert game.roll(7).totals == {"blue": 0, "orange": 0}


def test_a_unit_under_half_strength_never_rallies_and_flees_the_table():
    game = count_in(facing_off().do(VOLLEY), 3, 3).roll(8).answer("done").end_turn().roll(12)
    assert "initiative" in game.question.what
    until(game, "to act").end_turn().roll(5)
    assert (left(game, "orange"), game.totals["blue"]) == (0, 100)


def test_a_charge_takes_the_unit_into_contact_and_both_sides_strike():
    game = facing_off(gap=8).do(Attack("blue-1", "orange-1", "charge"))
    assert [y for _, y in places(game)] == pytest.approx([28] * 5, abs=0.02)
    assert game.question.detail.startswith("Roll 5d10, each on 5+")
    count_in(game, 3, 2, 1, 1).roll(1)
    assert (left(game, "blue"), left(game, "orange")) == (4, 3)
    with pytest.raises(Refusal, match="must break off"):
        game.answer("done").do(March(game.state.troops("orange")[0], (30, 40)))


def test_there_is_no_charge_beyond_twice_move():
    with pytest.raises(Refusal, match="cannot attack"):
        facing_off(gap=12.1).do(Attack("blue-1", "orange-1", "charge"))


def test_a_unit_on_overwatch_is_asked_once_about_a_unit_that_moves():
    game = facing_off().do(GiveOrder("blue-1", "overwatch")).do(March("orange-1", (30, 28)))
    assert game.question.who == "blue"
    assert game.answer("no").question.kind == "activate"


@pytest.mark.parametrize(("tracks", "can_move"), [(4, True), (5, False)])
def test_a_wound_damages_a_vehicle_and_may_immobilise_it(tracks, can_move):
    game = count_in(facing_off(orange=[tank()]).do(VOLLEY), 1, 1).roll(tracks).answer("done")
    assert game.totals["blue"] == 50
    assert bool(game.match.check(Move("orange-1", (30, 33)))) == can_move


@pytest.mark.parametrize(("roll", "is_seen"), [(3, False), (4, True)])
def test_at_night_a_unit_sees_three_inches_a_pip(roll, is_seen):
    game = facing_off(gap=12, light=4).do(VOLLEY).roll(roll)
    assert ("Hit roll" in game.question.what) == is_seen


def test_a_flare_drifts_lights_its_circle_and_burns_for_one_turn():
    game = until(begun(), "aim a flare", 4).stage(row("blue", 30, 20) | row("orange", 30, 33))
    game.answer(at=(20, 33)).roll(0, 4).answer("none").do(VOLLEY)
    assert "Hit roll" in game.question.what
    until(count_in(game, 0).end_turn(), "to act").do(VOLLEY)
    assert "night" in game.question.what


def test_by_own_rules_the_players_give_the_losses_and_say_who_falls_back():
    game = count_in(facing_off(quick_rules=False).do(VOLLEY), 2)
    assert (left(game, "orange"), game.question.kind) == (3, "activate")
    runner = game.state.troops("orange")[0]
    assert game.do(Act(runner, "fall-back")).totals["blue"] == 100
    with pytest.raises(Refusal, match="its own edge"):
        game.answer("done").do(March(runner, (runner.at[0], 28)))


def test_the_game_ends_after_six_turns():
    game = facing_off().own_dice(False).next_turn(5)
    assert game.state.clock.stage == "play"
    assert (game.end_turn().state.clock.stage, game.match.score().winner) == ("over", None)


def test_a_model_that_has_used_its_action_does_not_fire_with_its_unit():
    class Busy:
        def carry_out(self, game):
            activate(game, game.model("blue-2"))
            note_activation(game, game.model("blue-2"), has_acted=True)

    assert "has used its action" in facing_off().do(Busy()).match.check(VOLLEY).reason
