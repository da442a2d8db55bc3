"""Where a game has got to, and who has done what this turn."""

from typing import Literal

from pydantic import Field

from battlemap.model.frozen import Frozen, Id, Side

Stage = Literal["sandbox", "set-up", "play", "over"]
Order = Literal["overwatch", "snap-fire", "lock-fire"]
ORDERS: tuple[Order, ...] = ("overwatch", "snap-fire", "lock-fire")
"""A turn has a phase for each, in this order."""
Level = Literal["random", "easy", "normal", "hard"]
LEVELS: tuple[Level, ...] = ("random", "easy", "normal", "hard")


class Activation(Frozen):
    """What one model has done this turn."""

    order: Order | None = None
    moved: float = 0.0
    """Inches, in its present action."""
    rushed: bool = False
    has_acted: bool = False
    """Whether its present action has been spent on something other than moving."""
    follow_ons: int = 0
    """How many it has tried for."""
    action: int = 0
    """Which action it is on: 0 for its first, and one more for each follow-on that it has won."""


_FRESH = Activation()


class Clock(Frozen):
    stage: Stage = "sandbox"
    turn: int = 0
    phase: Order | None = None
    """None for players who do without phases."""
    initiative: tuple[Side, ...] = ()
    """The sides in the order that they take turns to act."""
    next_side: Side | None = None
    acting: tuple[Id, ...] = ()
    """The models of the unit whose activation is under way."""
    activations: dict[Id, Activation] = Field(default_factory=dict)
    """Of every model that has been activated this turn."""
    own_dice: bool = False
    """Whether the players roll real dice and type the results in."""
    uses_phases: bool = False
    quick_rules: bool = False
    """Whether the referee settles attacks by the house rules, and not the players by their own."""
    computers: dict[Side, Level] = Field(default_factory=dict)
    """The sides that the computer plays, and how well."""

    def activation(self, model: str) -> Activation:
        return self.activations.get(model) or _FRESH

    def has_finished(self, model: str) -> bool:
        return model in self.activations and model not in self.acting
