"""The ways to finish a game that many scenarios share."""

from battlemap.rules.engine.answer_commands import DoItForMe
from battlemap.rules.play.harm import Report


def kill(game, *models):
    for model in models:
        game.do(Report(model, "killed"))
    return game


def is_over(game):
    """Whether the game ends with this turn, if every check against withdrawal is passed."""
    game.own_dice().end_turn()
    while game.question and "withdrawal" in game.question.what:
        game.roll(1)
    game.own_dice(False).until_activation()
    return game.state.clock.stage == "over"


def is_broken(game):
    """Whether a side must check as this turn ends. If so, it fails."""
    must_check = "withdrawal" in game.own_dice().end_turn().question.what
    if must_check:
        game.roll(10)
    game.own_dice(False).until_activation()
    return must_check


def length_of(game):
    """In turns, if nobody does anything."""
    while game.question:
        game.do(DoItForMe())
    return game.state.clock.turn


def set_up_order(game):
    """The kind of each question of set-up, with real dice on which blue wins every roll-off."""
    asked = []
    while game.state.clock.stage == "set-up":
        asked.append(question := game.question)
        if question.kind == "dice":
            game.roll(9 if question.who == "blue" else 2)
        else:
            game.do(DoItForMe())
    return [f"{question.who} {question.kind}" for question in asked]
