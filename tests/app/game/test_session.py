"""A session is played and undone with no window."""

import pytest

from battlemap import Move, Refusal
from battlemap.app.game.first_game import first_game
from battlemap.app.game.session.session import Session
from battlemap.rules.engine.answer_commands import Answer, Delegate
from battlemap.rules.play.activation import Forgo


def after_blues_first_go():
    session = Session(first_game())
    session.submit(Move("blue-1", (15, 6)))
    session.submit(Answer("done"))
    return session


def test_the_one_person_sees_their_own_side_and_is_not_asked_the_computers_questions():
    session = after_blues_first_go()
    assert session.seats.viewer == "blue"
    assert (session.match.question.who, session.is_computers_go, session.question) == ("orange", True, None)
    assert not session.may_activate(session.state.things["blue-2"])


def test_undo_takes_back_the_computers_reply_with_the_persons_decision_and_redo_brings_back_both():
    session = after_blues_first_go()
    decided = session.match.length
    session.submit_unasked(Forgo("orange-1"))
    session.undo()
    assert session.match.length == decided - 1
    assert session.question.who == "blue"
    session.redo()
    assert session.match.length == decided + 1


def test_a_refused_command_is_no_step():
    session = Session(first_game())
    with pytest.raises(Refusal):
        session.submit(Move("blue-1", (15, 20)))
    assert session.match.length == 1


def test_a_side_that_is_taken_over_from_the_computer_is_asked_of_a_person():
    session = after_blues_first_go()
    session.submit(Delegate("orange", None))
    assert session.seats.people == ["blue", "orange"]
    assert session.question.who == "orange"
