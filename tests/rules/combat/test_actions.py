"""What a rulebook lets a unit do with its go, and whose go it is."""

import pytest

from battlemap.files.formats.rulebooks import load_rulebook
from battlemap.files.formats.scenarios import bundled_scenarios
from battlemap.rules.combat.budget import budget_of
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.play.activation import Act, Forgo, GiveOrder, inches_left
from battlemap.rules.play.attacks import Attack
from battlemap.rules.play.harm import Report
from battlemap.rules.play.moving import Move
from battlemap.rules.play.status_labels import conditions_of, progress_of
from battlemap.rules.units.marching import March
from tests.rules.combat.rulebook_games import (
    FIRE,
    PLAIN,
    book,
    game_by,
    into_the_next_round,
    left,
    lone,
    strike,
    unit,
    why_not,
)
from tests.rules.games import Play

SHOT = Attack("blue-1", "orange-1")
TWO_UNITS = [unit(1, "First"), unit(1, "Second")]
SWORD = {"weapons": [{"name": "Rifle"}, {"name": "Sword", "range": 0}]}


def test_a_unit_of_one_that_is_out_of_range_is_spoken_of_as_one():
    game = game_by(book(), [unit(1)], gap=30)
    assert "does not have Squad (orange) in range" in game.match.check(SHOT).reason


def test_two_actions_are_two_moves_or_a_move_and_a_shot():
    game = game_by(book(), gap=20).do(March("blue-1", (20, 9)))
    assert game.match.check(Attack("blue-1", "orange-1")).reason.startswith("Nobody in Squad")
    game = game_by(book()).do(March("blue-1", (20, 9)))
    assert game.match.check(SHOT)
    game.do(March("blue-1", (20, 1)))
    assert game["blue-1"].at == pytest.approx((20, 3))
    assert why_not(game, SHOT) == "Squad (blue) has too few actions left to shoot"


def test_what_is_left_of_a_move_is_lost_by_shooting_unless_moves_may_be_split():
    for turn, inches in (({}, 0), ({"split_moves": True}, 4)):
        game = game_by(book(turn=turn)).do(March("blue-1", (20, 13))).do(SHOT).roll(0)
        assert inches_left(game.state, game["blue-1"]) == pytest.approx(inches)


def test_a_move_that_only_some_rounds_have_knows_the_round():
    sprint = {"action": "sprint", "move": 20, "cost": 2, "when": "round = 1"}
    game = game_by(book(actions=[*PLAIN["actions"], sprint]))
    assert inches_left(game.state, game["blue-1"], True) == 20
    assert inches_left(into_the_next_round(game).state, game["blue-1"], True) == 2 * 6


def with_a_disengage(inches, move=None, others=(), **more):
    disengage = {"action": "disengage", "move": inches, "when": "model.engaged"} | more
    return book(
        actions=[
            {"action": "move", **(move or {})},
            disengage,
            *others,
            {"action": "fight", "attack": "blow"},
        ],
        attacks={"blow": FIRE | {"reach": 1}},
        turn={"activates": "model"},
        engaged_within=1,
    )


@pytest.mark.parametrize(("inches", "verb"), [(3, "moves"), (10, "rushes")])
def test_a_disengage_costs_one_action_and_is_a_rush_only_if_it_is_long(inches, verb):
    game = game_by(with_a_disengage(inches), [lone(), lone()], [lone()], gap=0.5)
    game.do(Move("blue-1", (20, game["blue-1"].at[1] - inches), rush=True))
    assert f"{verb} {inches}″" in game.log()[-1]
    assert [each.action for each in budget_of(game.state, game["blue-1"]).walk] == ["disengage"]


LOCKED = {"unless": [{"when": "model.engaged", "because": "is in a fight"}]}


@pytest.mark.parametrize(
    ("rules", "first", "in_all"),
    [
        (with_a_disengage(3), 3, 3 + 6),
        (with_a_disengage(3, LOCKED), 2, 3 + 6),
        (with_a_disengage(7, LOCKED), 7, 7 + 6),
        (with_a_disengage(3, {"when": "not model.engaged"}), 3, 3 + 6),
        (with_a_disengage(3, LOCKED, cost=2), 2, 3),
        (with_a_disengage(3, LOCKED, [{"action": "run", "move": 8, **LOCKED}]), 3, 3 + 8),
        (with_a_disengage(3, LOCKED, [{"action": "run", "move": 12, "cost": 2, **LOCKED}]), 3, 3 + 6),
    ],
)
def test_a_disengage_that_is_dragged_on_keeps_its_own_length_and_the_rest_is_another_move(
    rules, first, in_all
):
    game = game_by(rules, [lone(), lone()], [lone()], gap=0.5)
    start = game["blue-1"].at[1]

    def ways_back(inches):
        ways = (Move("blue-1", (20, start - inches), rush=rush) for rush in (True, False))
        return [*filter(game.match.check, ways)]

    game.do(ways_back(first)[0])
    assert inches_left(game.state, game["blue-1"], True) == pytest.approx(in_all - first)
    for inches in (in_all - 0.5, in_all):
        assert not ways_back(in_all + 0.1)
        game.do(ways_back(inches)[0])
    budget = budget_of(game.state, game["blue-1"])
    spent = [each.action for each in (*budget.paid, *budget.walk)]
    assert spent == ["disengage", *{3: [], 11: ["run"]}.get(in_all, ["move"])]


@pytest.mark.parametrize("rules", [book(), with_a_disengage(3)])
@pytest.mark.parametrize("command", [Move, March])
def test_two_plain_moves_are_not_called_a_rush(rules, command):
    game = game_by(rules, [lone(), lone()], [lone()], gap=20)
    assert why_not(game, Move("blue-1", (20, 2), rush=True)) == "13″ is more than 2 moves, 12″"
    game.do(command("blue-1", (20, 5), rush=True))
    assert "moves 10″" in game.log()[-1]


@pytest.mark.parametrize("inches", [3, 10])
def test_two_moves_into_a_fight_still_cost_two_actions_where_the_engaged_have_a_move_of_their_own(inches):
    rules = with_a_disengage(inches)
    game = game_by(rules, [lone(), lone()], [lone()], gap=8).do(Move("blue-1", (20, 23), rush=True))
    assert not game.match.check(Attack("blue-1", "orange-1"))
    game = game_by(rules, [lone(), lone()], [lone()], gap=5).do(Move("blue-1", (20, 20)))
    assert game.match.check(Attack("blue-1", "orange-1"))


def test_an_action_that_is_once_or_ends_the_go_says_so():
    assert "only once" in why_not(game_by(book()).do(SHOT).roll(0), SHOT)
    game = game_by("rift-lanterns").do(SHOT).roll(0)
    assert why_not(game, Move("blue-1", (20, 14))) == "Squad (blue) has ended its go with “Shoot”"


def test_there_are_no_orders_that_the_rulebook_lacks():
    assert why_not(game_by(book()), GiveOrder("blue-1", "overwatch")) == "Plain has no Overwatch order"
    assert "pass" not in [choice.id for choice in game_by(book()).question.choices]


def test_a_rolled_move_is_rolled_once_for_the_unit_and_lapses_with_its_phase():
    game = game_by("hit-wound-save", gap=20).do(Act("blue-1", "advance")).roll(3)
    assert [inches_left(game.state, model) for model in game.state.troops("blue")] == [9, 9, 9]
    assert "the 9″ left of its roll" in why_not(game, Move("blue-1", (20, 5.9)))
    assert game.do(March("blue-1", (20, 40)))["blue-1"].at == pytest.approx((20, 24))
    game = game_by("hit-wound-save", gap=20).do(Act("blue-1", "advance")).roll(3).answer("done")
    assert (progress_of(game.state), inches_left(game.state, game["blue-1"])) == ("Turn 1 of 4 · Shooting", 0)


def test_a_whole_side_goes_phase_by_phase_and_empty_phases_are_passed_over():
    game = game_by("hit-wound-save", TWO_UNITS, gap=20)
    assert "cannot shoot in the Movement phase" in why_not(game, SHOT)
    game.do(Forgo("blue-1"))
    assert "already acted this phase" in why_not(game, Move("blue-1", (20, 14)))
    assert "It is blue’s turn" in why_not(game, Move("orange-1", (20, 37)))
    game.do(Forgo("blue-2"))
    assert (game.question.who, progress_of(game.state)) == ("blue", "Turn 1 of 4 · Shooting")
    game.do(SHOT).roll(0).answer("done")
    game.answer("next-phase")
    assert (game.question.who, progress_of(game.state)) == ("orange", "Turn 1 of 4 · Movement")
    assert into_the_next_round(game).question.who == "blue"


@pytest.mark.parametrize("order", ["sides", "alternate"])
def test_a_unit_that_dies_in_its_own_go_costs_the_others_no_phase(order):
    phases = [{"phase": "moving", "actions": "move"}, {"phase": "firing", "actions": "shoot"}]
    game = game_by(book(turn={"order": order, "phases": phases}), TWO_UNITS).do(Forgo("blue-1"))
    if order == "alternate":
        game.do(Forgo("orange-1"))
    game.do(Move("blue-2", (21.5, 16))).do(Report("blue-2", "killed"), overrule=True)
    assert (game.question.who, progress_of(game.state)) == ("blue", "Turn 1 of 4 · Firing")


def test_a_side_without_phases_acts_to_the_end_or_hands_over():
    game = game_by(book(turn={"order": "sides"}), TWO_UNITS).do(Forgo("blue-1"))
    assert (game.question.who, game.question.choices[0].label) == ("blue", "Over to orange")
    assert game.answer("next-phase").question.who == "orange"


def test_the_first_go_takes_turns():
    game = into_the_next_round(game_by("quality-and-defence"))
    assert (game.state.clock.turn, game.question.who) == (2, "orange")


def test_a_bag_holds_a_token_for_each_unit():
    game = game_by("orders-from-a-bag", TWO_UNITS, [unit(1, name) for name in "ABC"]).do(Forgo("blue-1"))
    assert game.question.detail == "4 tokens to draw from. The bag held 1 blue and 3 orange."
    game.answer("orange").do(March("orange-1", (20, 28)))
    assert "the next is drawn" in why_not(game, Move("orange-2", (21.5, 28)))


@pytest.mark.slow
def test_the_referee_draws_in_proportion():
    def second_go(seed):
        game = game_by("orders-from-a-bag", TWO_UNITS, [unit(1, name) for name in "ABC"], seed=seed)
        return game.own_dice(False).do(Forgo("blue-1")).question.who

    assert 4 <= [*map(second_go, range(40))].count("blue") <= 17  # 10 is expected, and 2.7 is one deviation.


def charging(gap):
    game = game_by("hit-wound-save", [unit(**SWORD)], gap=gap)
    return game.answer("next-phase").answer("next-phase")


def test_a_rolled_charge_has_the_chance_of_its_dice_and_must_come_within_reach():
    assert "It gets there 58% of the time" in strike(charging(8), "charge").working  # 21/36 for a 7
    game = charging(8).do(Attack("blue-1", "orange-1", "charge")).roll(6)
    assert (game["blue-1"].at, game.log()[-1]) == ((20, 15), "The charge of Squad (blue) falls short | ")
    game = charging(8).do(Attack("blue-1", "orange-1", "charge")).roll(7)
    assert (game["blue-1"].at[1], game.question.what) == (
        pytest.approx(23, abs=0.02),
        "Hit roll for Squad (blue), Sword",
    )


def test_nobody_walks_into_a_fight_that_takes_a_charge():
    game = game_by("hit-wound-save", gap=5)
    assert "must charge" in why_not(game, Move("blue-1", (20, 19.2)))
    assert game.do(March("blue-1", (20, 21)))["blue-1"].at[1] < 19


def test_with_no_charge_a_unit_closes_in_and_fights_at_one_click():
    game = game_by("rift-lanterns", gap=5).do(Attack("blue-1", "orange-1", "fight"))
    assert (game["blue-1"].at[1], game.question.count) == (pytest.approx(20, abs=0.02), 3)
    assert why_not(game_by("rift-lanterns", gap=7.5), Attack("blue-1", "orange-1", "fight"))


def test_a_button_spends_an_action_that_a_modifier_can_ask_about():
    game = game_by("opposed-d20", [lone()], [lone()]).do(Act("blue-1", "aim"))
    assert strike(game, "Bow").working[0].startswith("Shoot: d20+2 against d20+1")
    assert "too few actions" in why_not(game.do(SHOT).roll(1, 20), Move("blue-1", (20, 14)))


def test_a_condition_bars_actions_until_a_button_clears_it():
    game = game_by("quality-and-defence").do(Report("blue-2", "shaken"))
    assert (conditions_of(game.state, game["blue-1"]), why_not(game, SHOT)) == (
        ["shaken"],
        "Squad (blue) is shaken, and cannot shoot",
    )
    assert game.do(Act("blue-1", "rally"))["blue-3"].marks == ()


def pinned():
    game = game_by("orders-from-a-bag")
    return game.do(Report("blue-1", "pins")).do(Report("blue-1", "pins"))


def test_an_order_test_comes_before_the_move_that_called_for_it():
    game = pinned().do(March("blue-1", (20, 10)))
    assert (game["blue-1"].at, game.question.detail) == ((20, 15), "needs 7 or less (−2 pins)")
    assert conditions_of(game.roll(7).state, game["blue-1"]) == ["pins 1"]
    game.match.undo()
    game.roll(8)
    assert (conditions_of(game.state, game["blue-1"]), game.question.who) == (["pins 2, down"], "orange")


def test_the_move_follows_at_once_if_the_referee_rolls_a_pass():
    def outcome(seed):
        game = game_by("orders-from-a-bag", seed=seed).do(Report("blue-1", "pins")).own_dice(False)
        return "down" in game.do(March("blue-1", (20, 10)))["blue-1"].marks, round(game["blue-1"].at[1])

    assert {*map(outcome, range(12))} == {(False, 10), (True, 15)}


def test_a_unit_on_overwatch_fires_by_its_own_rulebook():
    game = game_by("orders-from-a-bag").do(GiveOrder("blue-1", "overwatch")).do(March("orange-1", (20, 24)))
    assert left(game.answer("yes").roll(2, 1), "orange") == 2
    assert game["orange-2"].marks == ("pins",)


def test_a_scenarios_action_can_be_given_a_cost():
    dear = book(actions=[*PLAIN["actions"], {"action": "scenario", "cost": 2}])
    assert (dear.actions_by_id["scenario"].cost, book().actions_by_id["scenario"].cost) == (2, 1)


@pytest.mark.parametrize("ruleset", ["fleet", "hexes"])
def test_fleets_and_hexes_refuse_a_rulebook(ruleset):
    scenario = next(each for each in bundled_scenarios() if each.ruleset == ruleset)
    with pytest.raises(Refusal, match="a rulebook is for skirmish and squads"):
        Play(scenario, rulebook=load_rulebook("rift-lanterns"))
