import pytest

from battlemap.model.game.events import Set
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.referee import Purpose, Refusal
from battlemap.rules.engine.tasks import task
from battlemap.rules.play.harm import Report
from tests.rules.props import BASE, comes_in_order, in_corners, kill, said


class Queue:
    """A command that puts tasks at the head of the agenda."""

    def __init__(self, *tasks):
        self.tasks = tasks

    def carry_out(self, game):
        for each in self.tasks:
            game.later(each)


@task("order_a_meal")
def order_a_meal(game):
    game.note("The waiter comes")
    soup = game.choose("blue", "Soup?", {"leek": "Leek", "pea": "Pea"}, default="pea")
    game.later(pay_the_bill)
    game.note(f"{soup} and {game.choose('orange', 'Pudding?', {'pie': 'Pie', 'ice': 'Ice'})}")


@task("pay_the_bill")
def pay_the_bill(game):
    game.note(f"Paid by {game.choose('blue', 'Who pays?', {'blue': 'Blue'})}")


@task("go_home")
def go_home(game):
    game.note("Home")


@task("go_in_circles")
def go_in_circles(game):
    game.later(go_in_circles)


@task("roll_in_secret")
def roll_in_secret(game):
    game.throw(
        "2d6",
        Purpose("hunch", "Blue’s hunch", "blue"),
        needs="needs 7",
        outcome=lambda total: "right",
        secret=True,
    )


@pytest.fixture
def play():
    return in_corners("three-sisters")


def test_nothing_of_a_task_shows_until_it_has_all_its_answers_and_then_once(play):
    play.do(Queue(order_a_meal)).answer("leek")
    assert (play.question.what, said(play, "waiter")) == ("Pudding?", [])
    play.answer("ice")
    assert (len(said(play, "waiter")), len(said(play, "leek and ice"))) == (1, 1)


def test_what_a_task_queues_comes_before_the_rest_and_a_single_choice_is_not_asked(play):
    play.do(Queue(order_a_meal, go_home)).do(DoItForMe()).do(DoItForMe())
    assert comes_in_order(play, "pea and", "Paid by blue", "Home")
    assert play.question.kind == "activate"


def test_an_answer_that_is_not_on_offer_is_refused_with_those_that_are(play):
    assert play.do(Queue(order_a_meal)).match.check(Answer("tomato")).reason == "The answer is leek or pea"


def test_only_a_marked_function_can_be_queued(play):
    with pytest.raises(TypeError, match="not marked as a task"):
        play.do(Queue(lambda game: None))


@pytest.mark.slow
def test_rules_that_never_finish_are_refused(play):
    assert "circle" in play.match.check(Queue(go_in_circles)).reason


@pytest.mark.parametrize(
    "wanted",
    [
        {"name": "dance"},
        {"name": "_is_held", "rule": "break-point/1"},
        {"name": "but", "rule": "break-point/1"},
    ],
)
def test_a_save_can_name_no_task_but_the_referees_own(play, wanted):
    class Tamper:
        def carry_out(self, game):
            game.record(Set(id="agenda", values={"tasks": [wanted]}))
            type(game)(game.state, 0).run()

    with pytest.raises(Refusal, match="does not know"):
        play.do(Tamper())


def test_typed_dice_must_be_possible_and_are_logged_with_what_they_needed(play):
    play.own_dice().do(Queue(roll_in_secret))
    assert [bool(play.match.check(Answer(total=n))) for n in (1, 2, 12, 13)] == [False, True, True, False]
    assert play.roll(9).log("blue")[-1] == "Blue’s hunch: 9, right | 2d6; needs 7; typed in"


def test_a_player_with_real_dice_may_still_leave_one_roll_to_the_referee(play):
    play.own_dice().do(Queue(roll_in_secret)).do(DoItForMe())
    assert "hunch" in play.log("blue")[-1] and "typed in" not in play.log("blue")[-1]


def test_the_other_side_sees_neither_a_secret_question_nor_its_roll_nor_the_agenda(play):
    play.own_dice().do(Queue(roll_in_secret))
    assert play.match.view("orange").question.what == "Blue has something to do in secret"
    assert play.match.view("blue").question.what == "Blue’s hunch"
    assert play.match.view("blue").agenda == ()
    assert not any("hunch" in line for line in play.roll(9).log("orange"))


@pytest.mark.parametrize(("dead", "aboard"), [("blue-1", "blue-2"), ("blue-2", "blue-1")])
def test_a_death_reported_while_a_rule_waits_does_not_stick_the_game(dead, aboard):
    beside = 42.5 - BASE / 2
    play = in_corners("escape").stage({"vehicle": {"at": (24, 44), "facing": 0}})
    play.stage({"blue-1": (22, beside), "blue-2": (26, beside)}).end_turn()
    kill(play, dead).answer("yes").answer("no")
    assert (play[dead].state, play[aboard].state, play.question.kind) == ("killed", "aboard", "activate")


def test_a_question_keeps_its_place_while_players_report_other_things(play):
    play.do(Queue(order_a_meal)).answer("leek").do(Report("blue-1", "shocked"))
    assert play.question.what == "Pudding?"
