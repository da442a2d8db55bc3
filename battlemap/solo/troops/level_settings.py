"""How the levels that think differ. All roll the same dice."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    budget: int
    """Once it has weighed this many positions for an activation, it looks at no further model."""
    places: int
    """About how many it weighs for one model."""
    caution: float
    """How much a risk to its own model counts, against the same chance of harming the enemy's."""
    lurking: float
    """The share of its fire that an enemy is feared for where it does not yet see."""
    drive: float
    """The share of a goal's present worth that a whole rush towards it is worth."""
    hunger: float
    """The share of a model's own worth that a whole rush towards the enemy is worth, when behind."""
    ambition: float
    """How much a shot that it could take in the next round counts, against one now."""
    foresight: bool = False
    """Whether it works out where each enemy could step to and shoot from, and waits for it to commit."""
    peeks: bool = False
    """Whether it steps out, shoots and steps back, where a move may be split."""


NORMAL = Skill(budget=1, places=32, caution=0.8, drive=0.7, lurking=0.2, hunger=0.13, ambition=0.15)
HARD = Skill(
    budget=6000,
    places=800,
    caution=1.0,
    drive=0.7,
    lurking=0.5,
    hunger=0.12,
    ambition=0.4,
    foresight=True,
    peeks=True,
)
