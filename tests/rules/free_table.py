"""A table with no scenario, for tests of the commands that need no game."""

from battlemap.model.forces.force import Profile
from battlemap.rules.match import Match
from battlemap.rules.sandbox.add_and_remove import AddModel
from tests.rules.props import table_with

TROOPER = Profile(name="Trooper")


def sandbox(*pieces, blue=((16, 24),), orange=()):
    match = Match.sandbox(layout=table_with(*pieces), seed=1)
    for side, places in (("blue", blue), ("orange", orange)):
        for at in places:
            match.do(AddModel(TROOPER, side, at))
    return match


def last_line(match):
    event = next(match.log())
    return f"{event.text} {event.detail}".strip()
