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
    hunger: float = 0.2
    """The share of a model's own worth that a whole rush towards the enemy is worth, when behind."""
    foresight: bool = False
    """Whether it works out where each enemy could step to and shoot from, and who has yet to act."""
    ducks_back: bool = False
    """Whether it plans to shoot and then move out of sight."""
    spacing: float = 0.0
    """The share of its worth that it would pay to be out of a friend's panic range."""


NORMAL = Skill(budget=1, places=16, caution=0.35, drive=0.7, lurking=0.15)
HARD = Skill(
    budget=8000,
    places=1200,
    caution=1.15,
    drive=0.9,
    lurking=0.6,
    hunger=0.1,
    foresight=True,
    ducks_back=True,
    spacing=0.03,
)
