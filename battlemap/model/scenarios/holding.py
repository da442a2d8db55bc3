"""What it takes to hold an objective, where that is not simply to be the only side touching it."""

from typing import Annotated

from pydantic import Field

from battlemap.model.frozen import Id, Several
from battlemap.model.lengths import Height
from battlemap.model.scenarios.clauses import Clause

HEADS = "models"


class Holding(Clause):
    of: Annotated[Several[Id], Field(min_length=1)] = ("objective",)
    """Kinds of marker, the ids of zones or pieces, or `scoring-zone`."""
    within: Annotated[Height, Field(le=48)] = 0.0
    """How near a base must be, measured level from edge to edge. With 0, it must be in it or touch it."""
    height: Height | None = None
    """The most that a model may stand above or below it. A piece reaches from the ground to its top. By
    default any height will do, but 1″ is the most at which to touch a marker or a piece."""
    most: Id | None = None
    """`models`, or a stat to add up, such as `cost`: the side with the most holds it. Without this, the only
    side there does."""
    traits: Several[Id] = ()
    """Only models with any of these count."""
    without: Several[Id] = ()
    """Only models with none of these traits count."""
    unless: Several[Id] = ("panicked", "falling-back")
    """Models in any of these conditions do not count. `[]` is none."""

    @property
    def stat(self) -> str | None:
        return None if self.most == HEADS else self.most
