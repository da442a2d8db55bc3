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
    taken: tuple[Id, ...] = ()
    """The rulebook's actions that it has spent, but for a move that it may yet carry on with."""
    paid_for: float = 0.0
    """The inches that those cover. They exceed `moved` while a rolled move is still to be made."""
    walks: tuple[Id, ...] = ()
    """The rulebook's moves that it had as its latest began. Empty if they do not come and go."""
    lost: int = 0
    """Actions that a rule has taken from it."""
    is_stopped: bool = False
    """Whether a rule has cost it the rest of the round."""
    part: int = 0
    """The rulebook's phase in which it was last activated."""

    def gone(self, inches: float, is_rush: bool) -> "Activation":
        """After so much more of a move."""
        return self.model_copy(update={"moved": self.moved + inches, "rushed": self.rushed or is_rush})


_FRESH = Activation()


class Clock(Frozen):
    stage: Stage = "sandbox"
    turn: int = 0
    phase: Order | None = None
    """None for players who do without phases."""
    initiative: tuple[Side, ...] = ()
    """The sides in the order that they take turns to act."""
    next_side: Side | None = None
    active: Side | None = None
    """The only side that may act, where a rulebook has whole sides take turns, or draws each go."""
    part: int = 0
    """Which of the rulebook's own phases it is."""
    acting: tuple[Id, ...] = ()
    """The models of the unit whose activation is under way."""
    activations: dict[Id, Activation] = Field(default_factory=dict)
    """Of every model that has been activated this turn."""
    own_dice: bool = False
    """Whether the players roll real dice and type the results in."""
    uses_phases: bool = False
    quick_rules: bool = False
    """Whether the referee settles attacks by the house rules, and not the players by their own."""
    chooses_casualties: bool = False
    """Whether people pick which of their models fall."""
    computers: dict[Side, Level] = Field(default_factory=dict)
    """The sides that the computer plays, and how well."""

    def activation(self, model: str) -> Activation:
        return self.activations.get(model) or _FRESH

    def order_of(self, model: str) -> Order | None:
        """Its own, or else the one whose phase it is."""
        return self.activation(model).order or self.phase

    def has_begun(self, model: str) -> bool:
        """Whether it has been activated in this turn or, if a rulebook has phases, in this phase."""
        done = self.activations.get(model)
        return done is not None and done.part >= self.part

    def has_finished(self, model: str) -> bool:
        return self.has_begun(model) and model not in self.acting
