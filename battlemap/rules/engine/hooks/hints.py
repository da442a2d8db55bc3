"""What a rule can tell the computer, from a side's view, about what is worth doing."""

from collections.abc import Iterable
from dataclasses import dataclass

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import Measurable
from battlemap.model.frozen import Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule


@dataclass(frozen=True)
class Goal:
    """A place that it would pay to have a model at, and perhaps something to do there."""

    purpose: str
    """Such as: pick up Loot 3. Everyone reads it, so it must give no secret away."""
    place: Measurable
    worth: float
    within: float = 0.0
    """How near the base must come; 0 is to touch."""
    is_inside: bool = False
    """Whether the base's centre must be in the place."""
    needs_sight: bool = False
    level: float | None = None
    """Of a place that is a region. By default the ground."""
    heights: tuple[float, float] | None = None
    """The lowest and the highest level at which a model counts, if that is limited."""
    who: frozenset[str] | None = None
    """The models that could do it, if not all."""
    takers: int = 1
    """How many models it is worth sending."""
    action: str = ""
    """The offer to take there, on `target`."""
    target: str = ""
    then_turns: float = 0.0
    """How long it takes to pay after a model arrives, as a fuse does."""
    then_to: Measurable | None = None
    """Where the model must go on to before it pays."""
    haul: float = 1.0
    """The share of its speed that a model keeps on the way there."""
    is_held: bool = False
    """Whether a model must stay for it to pay."""
    is_refuge: bool = False
    """Whether a model that gets there is out of the enemy's reach."""

    @property
    def key(self) -> tuple[str, Measurable]:
        """Goals that share one are ways to do the same thing, however they are worded."""
        return self.target, self.place

    @property
    def is_personal(self) -> bool:
        """Whether it pays for one model alone, and so again for the next. A load pays only once."""
        return len(self.who or ()) == 1 and not self.then_to


class HintHooks(BaseRule):
    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        """Where it would pay the side to send its models."""
        return ()

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        """What the token's death would gain the side, or lose it, that the score does not yet show."""
        return 0.0

    def brink(self, state: State, model: Model) -> float:
        """The chance in each turn that the game would end, which only that model's death would bring."""
        return 0.0

    def shyness(self, state: State, model: Model) -> float:
        """What the model's side would lose if an enemy merely saw it."""
        return 0.0

    def hazards(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        """Ground that is not safe for the side to end this turn on, with the Strength of the hit there."""
        return ()

    def traps(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        """Those of its hazards that are not safe even to cross."""
        return ()

    def counsel(self, state: State, question: Question) -> str:
        """The best choice for a question of the rule's own, if that is not the referee's default."""
        return ""
