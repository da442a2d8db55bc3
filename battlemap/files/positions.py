"""Position files: games typed in by hand, to be scored."""

import os
from pathlib import Path

from battlemap.files.documents import Document, read_document
from battlemap.files.errors import BadInput, Unopenable
from battlemap.files.scenarios import find_scenario
from battlemap.model.position import Position
from battlemap.model.state import State
from battlemap.rules.positions.typed_in import state_of
from battlemap.rules.positions.words import Misfit


def position_from(document: Document) -> State:
    position = document.to("position", Position)
    beside = document.path.parent / position.scenario
    try:
        # Unlike `Path.is_file`, this takes a name too long for the file system in its stride.
        scenario = find_scenario(beside if os.path.isfile(beside) else position.scenario)  # noqa: PTH113
    except BadInput as error:
        if error.path and not isinstance(error, Unopenable):
            raise
        raise document.fault(str(error), "scenario") from None
    try:
        return state_of(position, scenario)
    except Misfit as misfit:
        raise document.fault(misfit.cause, *misfit.address) from None


def load_position(path: Path | str) -> State:
    return position_from(read_document(Path(path)))
