"""All that a match has been: what a save holds."""

from typing import Annotated

from pydantic import FailFast, Field

from battlemap.model.frozen import Frozen, Prose
from battlemap.model.game.events import Event
from battlemap.model.game.scene import Scene

Step = tuple[Event, ...]
"""The events of one command, which undo takes back together."""
Steps = Annotated[tuple[Step, ...], FailFast()]
"""Listing every fault of a damaged save could take gigabytes."""


class TakeBack(Frozen):
    """An undo past a roll or a reveal. It is kept beside the steps, as no further undo may erase it."""

    after: Annotated[int, Field(ge=0)]
    """How many steps still stood."""
    text: Prose


class History(Frozen):
    seed: int
    """What the dice follow from."""
    opening: Scene
    """The scene before the first step: a `layout`, and any `scenario` with its `options`."""
    steps: Steps = ()
    """One list of events for each command, the earliest first."""
    undone: Steps = ()
    """What redo would bring back, the next one last."""
    take_backs: tuple[TakeBack, ...] = ()
    """Each undo past a roll or a reveal: its `text`, and in `after` how many steps still stood."""
