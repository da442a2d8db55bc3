"""Some of the courses that a squadron may take, for the list of legal actions."""

from collections.abc import Iterator
from random import Random

from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.rulesets.fleet.courses import ABOUT, fan
from battlemap.rules.rulesets.fleet.obstacles import SeaRoom
from battlemap.rules.rulesets.fleet.sailing import Sail, has_sailed, may_come_about, way_left
from battlemap.rules.rulesets.fleet.steering import in_company

COURSES_TRIED = 8


def some_sailings(state: State, model: Model, luck: Random) -> Iterator[Sail]:
    """With that model in the lead, if it has yet to move."""
    if (inches := way_left(state, model)) and not has_sailed(state, model):
        room = SeaRoom(state, model, reach=inches)
        courses = [*fan(inches), *(ABOUT if may_come_about(state, room) else ())]
        luck.shuffle(courses)
        for course in filter(room.allows, courses[:COURSES_TRIED]):
            yield Sail(in_company(state, model, course))
