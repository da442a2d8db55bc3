"""Everything that can happen in a match. State, undo, the log and saves are made of these alone."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue

from battlemap.model.frozen import Frozen, Id, Prose, Side
from battlemap.model.lengths import Angle, Height, Place
from battlemap.model.questions import Question
from battlemap.model.things import Thing


class Happening(Frozen):
    text: Prose = ""
    """Its line in the log, if it has one. Kept with it, so that a save reads the same after rules change."""
    detail: Prose = ""
    side: Side | None = None
    """Whose doing it was."""
    seen_by: tuple[Side, ...] | None = None
    """Who knows of it, unless everyone does."""

    def is_seen_by(self, side: Side | None) -> bool:
        return self.seen_by is None or side in self.seen_by


class Placed(Happening):
    type: Literal["placed"] = "placed"
    thing: Thing


class Moved(Happening):
    type: Literal["moved"] = "moved"
    id: Id
    path: Annotated[tuple[Place, ...], Field(min_length=1)]
    facing: Angle | None = None
    level: Height | None = None


class Removed(Happening):
    type: Literal["removed"] = "removed"
    id: Id


class Set(Happening):
    """New values for fields of a thing, or of the `scene`, `clock`, `facts` or `agenda`."""

    type: Literal["set"] = "set"
    id: Id
    values: dict[str, JsonValue]


class Rolled(Happening):
    type: Literal["rolled"] = "rolled"
    dice: str
    faces: tuple[int, ...]
    total: int
    key: str
    """Who rolled, and what for."""


class Revealed(Happening):
    """A thing as it really is, for those who had seen something else or nothing."""

    type: Literal["revealed"] = "revealed"
    thing: Thing


class Scored(Happening):
    type: Literal["scored"] = "scored"
    side: Side
    points: float
    reason: Prose = ""


class Asked(Happening):
    """What the game now waits for, if anything."""

    type: Literal["asked"] = "asked"
    question: Question | None = None


class Noted(Happening):
    type: Literal["noted"] = "noted"
    is_reason: Literal[True] | None = None
    """Whether it is the computer saying why it does what follows."""


Event = Annotated[
    Placed | Moved | Removed | Set | Rolled | Revealed | Scored | Asked | Noted, Field(discriminator="type")
]
