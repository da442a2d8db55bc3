"""Waiting is data: what a game is asking, and what the referee has still to do."""

from typing import Literal

from pydantic import Field, JsonValue

from battlemap.model.frozen import Frozen, Id, Name, Prose, Side
from battlemap.model.lengths import Angle, Height, Place


class Choice(Frozen):
    id: Id
    label: Name


class Question(Frozen):
    """The same question feeds the window's panel, a script and the test harness."""

    id: str | None = None
    """What is being asked, whatever its wording. By default, the task that asks it."""
    kind: Literal["choice", "dice", "place", "point", "activate"]
    who: Side
    what: Prose
    detail: Prose = ""
    choices: tuple[Choice, ...] = ()
    or_typed: Name = ""
    """If a choice also takes the player's own words, what to call the box for them."""
    dice: str = ""
    count: int = 0
    """If not 0, the `dice` are rolled so many times, and the answer is how many of those did as asked."""
    so_far: tuple[Prose, ...] = ()
    """Earlier rolls that this one goes with, such as the other side's in a roll-off."""
    about: tuple[Id, ...] = ()
    """The things in question. For `place`, those that may be placed now."""
    zones: tuple[Id, ...] = ()
    """Where they may go; anywhere on the table if empty."""
    area: tuple[Place, ...] = ()
    """In place of zones, the outline of somewhere that is not on the map, such as a landing place."""
    keep_out: tuple[tuple[Place, Height], ...] = ()
    """Circles, as centre and radius, that must be left clear."""
    is_secret: bool = False
    """Other sides learn only that there is a question."""


class Reply(Frozen):
    choice: str = ""
    at: Place | None = None
    facing: Angle | None = None
    level: Height | None = None
    total: int | None = None
    is_left_to_referee: bool = False
    is_overruling: bool = False


class Task(Frozen):
    """A piece of the referee's work, by name, with the answers that it has been given so far."""

    name: str
    rule: str = ""
    """The special rule that it belongs to, if any."""
    arguments: list[JsonValue] = Field(default_factory=list)
    replies: dict[str, Reply] = Field(default_factory=dict)
