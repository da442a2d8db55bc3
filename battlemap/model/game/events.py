"""Everything that can happen in a match. State, undo, the log and saves are made of these alone."""

from typing import Annotated, Any, Literal, Self, cast

from pydantic import Field, JsonValue, PrivateAttr

from battlemap.model.frozen import Frozen, Id, Prose, Side
from battlemap.model.game.questions import Question
from battlemap.model.game.things import Thing
from battlemap.model.lengths import Angle, Height, Place


class Tag:
    """The kinds of line that are treated apart from the rest."""

    OVERRULED = "overruled"
    DEPLOYED = "deployed"
    """Something is put on the table in set-up, and there is no more to say."""
    ATTACK = "attack"
    """Its `actor` has just attacked its `target`, perhaps with no command to do so. Each may be a unit."""
    FELL_SHORT = "fell-short"
    """A charge does not get there."""
    LOSSES = "losses"
    """How many models a unit has just lost."""
    ROUTED = "is routed"
    """What is left of its `actor` is about to be removed. No rulebook's effect can have this name."""
    ROLL_OFF = "roll-off"
    MISSION = "mission"
    """A note on what befell one of the scenario's own things."""
    HOLDING = "holding"
    """A note on who now holds its `target`."""


class Happening(Frozen):
    text: Prose = ""
    """Its line in the log, if it has one. Kept with it, so that a save reads the same after rules change."""
    detail: Prose = ""
    side: Side | None = None
    """Whose doing it was."""
    seen_by: tuple[Side, ...] | None = None
    """Who knows of it, unless everyone does."""
    tag: str | None = None
    """What kind of line it is, whatever its wording: a `Tag`, a roll's id, or the task that wrote it."""
    actor: str | None = None
    """Whom the line is about: a token's id, or a unit's key."""
    target: str | None = None

    _as_recorded: Any = PrivateAttr(None)

    def annotated(self, **fields: object) -> Self:
        """A copy that tells more than was recorded. A save keeps the original, so a step never changes."""
        copy = self.model_copy(update=fields)
        copy._as_recorded = self.as_recorded
        return copy

    @property
    def as_recorded(self) -> Self:
        return cast(Self, self._as_recorded or self)

    def is_seen_by(self, side: Side | None) -> bool:
        return self.seen_by is None or side in self.seen_by


class Placed(Happening):
    """Adds a model, marker, template, ring, tape, note or sketch."""

    type: Literal["placed"] = "placed"
    thing: Thing


class Moved(Happening):
    """Takes a thing to the end of the path."""

    type: Literal["moved"] = "moved"
    id: Id
    path: Annotated[tuple[Place, ...], Field(min_length=1)]
    facing: Angle | None = None
    level: Height | None = None


class Removed(Happening):
    """Takes a thing away."""

    type: Literal["removed"] = "removed"
    id: Id


class Set(Happening):
    """New values for fields of a thing, or of the `scene`, `clock`, `facts`, `agenda` or `books`."""

    type: Literal["set"] = "set"
    id: Id
    values: dict[str, JsonValue]


FAILED, PASSED, CRITICAL = range(3)


class Reading(Frozen):
    """How the dice of a roll were read, so that they can be laid out."""

    name: Prose
    """Such as Hit."""
    needs: Prose = ""
    result: Prose = ""
    grades: tuple[Annotated[int, Field(ge=FAILED, le=CRITICAL)], ...] | None = None
    """For each face: 0 if it failed, 1 if it passed, and 2 for a critical. None if nothing passes."""
    firsts: tuple[int | None, ...] | None = None
    """For each face: what it showed at first, if it was rolled again."""


class Rolled(Happening):
    """Records a roll, and how its dice were read."""

    type: Literal["rolled"] = "rolled"
    dice: str
    faces: tuple[int, ...]
    total: int
    key: str
    """Who rolled, and what for."""
    reading: Reading | None = None


class Revealed(Happening):
    """A thing as it really is, for those who had seen something else or nothing."""

    type: Literal["revealed"] = "revealed"
    thing: Thing


class Scored(Happening):
    """Banks points."""

    type: Literal["scored"] = "scored"
    side: Side
    points: float
    reason: Prose = ""
    line: int | None = None
    """Which of the scenario's scoring lines it is for, from 0."""


class Asked(Happening):
    """What the game now waits for, if anything."""

    type: Literal["asked"] = "asked"
    question: Question | None = None


class Noted(Happening):
    """Only writes in the log."""

    type: Literal["noted"] = "noted"
    is_reason: Literal[True] | None = None
    """Whether it is the computer saying why it does what follows."""


Event = Annotated[
    Placed | Moved | Removed | Set | Rolled | Revealed | Scored | Asked | Noted, Field(discriminator="type")
]
