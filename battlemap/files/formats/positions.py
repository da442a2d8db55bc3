"""Position files: games typed in by hand, to be scored."""

import os

from battlemap.files.errors import BadInput, Unopenable
from battlemap.files.formats.scenarios import find_scenario
from battlemap.files.storage.documents import Document
from battlemap.model.game.state import State
from battlemap.model.position import Position
from battlemap.rules.positions.state_words import PositionFault
from battlemap.rules.positions.to_state import state_of


def position_from(document: Document) -> State:
    position = document.to("position", Position)
    beside = document.path.parent / position.scenario
    try:
        # Unlike `Path.is_file`, this takes a name too long for the file system in its stride.
        scenario = find_scenario(beside if os.path.isfile(beside) else position.scenario)
    except BadInput as error:
        if error.path and not isinstance(error, Unopenable):
            raise
        raise document.fault(str(error), "scenario") from None
    try:
        return state_of(position, scenario)
    except PositionFault as misfit:
        raise document.fault(misfit.cause, *misfit.address) from None
