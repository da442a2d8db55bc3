"""Scenery, scenarios and shortcuts that tests of the referee share."""

from copy import copy
from functools import cache

from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.optional_rules import optional_rules, with_rule
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.engine.answer_commands import Answer, DoItForMe
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.match import Match
from battlemap.rules.play.activation import offers_to
from battlemap.rules.play.harm import Report, Withdraw
from tests.rules.games import Play, force

BASE = 30 / 25.4
"""The width of a trooper's base, and so the distance between the centres of two that touch."""
BLUE = ("blue-1", "blue-2", "blue-3")
ORANGE = ("orange-1", "orange-2", "orange-3")


def block(west, south, east, north, kind="building", **more):
    outline = [(west, south), (east, south), (east, north), (west, north)]
    return Piece(kind=kind, outline=outline, **more)


def table_with(*pieces):
    return Layout(table=Table(width=48, depth=48), terrain=pieces)


def plus(scenario, rule, side=None, **settings):
    """An Urban War scenario with one of the common rules added."""
    found = find_scenario(f"urban-war/{scenario}")
    entry = next(each for each in optional_rules(found) if each.rule == rule)
    return with_rule(found, entry.but(settings={**entry.settings, **settings}), side)


@cache
def _in_corners(scenario, *forces, **more):
    play = Play(f"urban-war/{scenario}" if isinstance(scenario, str) else scenario, *forces, **more).set_up()
    places = {m.id: (2 * m.number, 2) for m in play.state.force("blue")}
    return play.stage(places | {m.id: (48 - 2 * m.number, 46) for m in play.state.force("orange")})


def in_corners(scenario, *forces, **more):
    """At the first activation, with blue lined up in the south-west corner and orange in the north-east."""
    if "options" in more:
        return _in_corners.__wrapped__(scenario, *forces, **more)
    play = copy(_in_corners(scenario, *forces, **more))
    play.match = Match(play.match.history)
    return play


def set_up_questions(scenario, *forces, **more):
    """The game after set-up with the options as they began, and what was asked on the way."""
    play, asked = Play(f"urban-war/{scenario}", *forces, **more), []
    while play.state.clock.stage == "set-up":
        asked.append(play.question)
        wanted = [c.id for c in play.question.choices if c.id in play.state.scene.options.values()]
        play.do(Answer(wanted[0]) if wanted else DoItForMe())
    return play, asked


def deployers(asked):
    return [question.who for question in asked if "deploys" in question.what and question.kind == "place"]


def roll_off_winner(play):
    """Of the last roll-off of set-up."""
    return said(play, "wins the roll-off")[-1].split()[0].lower()


def said(play, words):
    """The lines of the log that hold those words."""
    return [line for line in play.log() if words in line]


def comes_in_order(play, *phrases):
    lines = iter(play.log())
    return all(any(phrase in line for line in lines) for phrase in phrases)


def kill(play, *keys):
    for key in keys:
        play.do(Report(key, "killed"))
    return play


def withdraw(play, side):
    return play.do(Withdraw(side), overrule=True)


def checks_with(scenario, side, lost):
    """Whether a side of 100 points checks for withdrawal when it has lost so many."""
    play = in_corners(scenario, **{side: force(100 - lost, lost)})
    kill(play.stage({f"{side}-1": {"traits": []}, f"{side}-2": {"traits": []}}), f"{side}-2")
    return bool(said(play.next_turn(), "against withdrawal"))


def is_over(play):
    return play.state.clock.stage == "over"


def offers(play, key, action):
    return [offer for offer in offers_to(play.state, play[key]) if offer.action == action]


def badges(play, key):
    return [badge for rule in rules_in(play.state) if (badge := rule.badge(play.match.view(), play[key]))]


def areas(play):
    return dict(area for rule in rules_in(play.state) for area in rule.areas(play.match.view()))


def reminders(play, side):
    return [line for rule in rules_in(play.state) for line in rule.reminders(play.match.view(), side)]
