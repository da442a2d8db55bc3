"""The Brawl on a bare 48″ table. The room runs from 20 to 28 each way, with its south gate at (24, 20)."""

from battlemap.files.formats.scenarios import find_scenario
from battlemap.rules.play.activation import Act, offers_to
from battlemap.rules.special.infinity.classified import CARDS
from tests.rules.games import force
from tests.rules.props import in_corners

BRAWL = find_scenario("infinity/the-brawl")
RADIUS = 12.5 / 25.4
AT_THE_GATE = (24.9, 20 - RADIUS)
AT_THE_CONSOLE = (24, 18 - RADIUS - 20 / 25.4)
"""Touching the south one, which is `console-4`."""
TROOPERS = force(25, 25, 25, 25, base="25mm", height="40mm")


def brawl(changes=None, quick=False, first="blue"):
    """Four troopers of 25 points a side, in the corners but for `changes`, with no classified objectives."""
    play = in_corners(BRAWL, TROOPERS, TROOPERS, quick_rules=quick).do(NoCards()).give_turn_to(first)
    return play.stage(changes) if changes else play


class NoCards:
    def carry_out(self, game):
        game.remember(CARDS.of("blue"), [])
        game.remember(CARDS.of("orange"), [])


def trooper(at, *traits, **more):
    return {"at": at, "traits": traits, **more}


def offered(play, model):
    """Each action on offer, with the referee's objection to it."""
    return {offer.action: offer.objection for offer in offers_to(play.state, play[model])}


def opened(changes=None, **more):
    """The same, once blue 4 has opened the gates and a new round has begun."""
    play = brawl({"blue-4": AT_THE_GATE}, **more).do(Act("blue-4", "open-gates")).next_turn()
    return play.stage({"blue-4": (8, 2), **(changes or {})}).give_turn_to(more.get("first", "blue"))


def open_doors(play):
    return [at for _, door, at in play.state.scene.doors() if door.open]


def points_for(play, words):
    lines = [line for line in play.match.score().lines if words in line.reason]
    return tuple(sum(line.points for line in lines if line.side == side) for side in ("blue", "orange"))
