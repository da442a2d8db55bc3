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
    """From its edge to a base's. With 0, a model must be in it or touch it."""
    height: Height | None = None
    """The most that a model may stand above or below it."""
    most: Id | None = None
    """`models`, or a stat to add up: the side with the most holds it. Else the only side there does."""
    traits: Several[Id] = ()
    """Only models with any of these count."""
    without: Several[Id] = ()
    unless: Several[Id] = ("panicked", "falling-back")
    """Models in any of these conditions do not count."""

    @property
    def stat(self) -> str | None:
        return None if self.most == HEADS else self.most
