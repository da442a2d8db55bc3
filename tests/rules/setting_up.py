"""Walks a game through its set-up, for tests of the steps themselves."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.play.harm import Report

RADIUS = 15 / 25.4
"""Of a 30 mm base."""


def until(play, words):
    """Leaves everything to the referee, up to the first question with those words."""
    while words not in play.question.what:
        assert play.question.kind != "activate", f"nobody was asked “{words}”"
        play.do(DoItForMe())
    return play


def questions(play):
    """All that set-up asks, with repeats run together."""
    asked = []
    while play.state.clock.stage == "set-up":
        if [play.question.what] != asked[-1:]:
            asked.append(play.question.what)
        play.do(DoItForMe())
    return asked


def refusal(play, choice, at):
    return play.match.check(Answer(choice, at=at)).reason


def kill(play, *models):
    for model in models:
        play.do(Report(model, "killed"))
    return play


def army(*entries):
    return Force(models=[Entry(**{"name": "Trooper", "cost": 25, **entry}) for entry in entries])


def changed(name, **changes):
    return find_scenario(name).but(**changes)


def table_with(kind, west, south, east, north, **more):
    outline = [(west, south), (east, south), (east, north), (west, north)]
    return Layout(table=Table(width=48, depth=48), terrain=[Piece(kind=kind, outline=outline, **more)])


def result(play):
    assert play.state.clock.stage == "over"
    return play.match.score().winner, play.totals["blue"], play.totals["orange"]


def fail_withdrawal(play):
    """Ends the turn, with a 10 for the one check that is due."""
    return play.own_dice().end_turn().roll(10)
