"""What a rule can give endings and scoring lines to count."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule


@dataclass(frozen=True)
class Item:
    """One thing that an ending or a scoring line can count."""

    title: str
    states: frozenset[str]
    side: Side | None = None
    cost: float = 0.0
    traits: frozenset[str] = field(default_factory=frozenset)
    token: Model | Marker | None = None


class ScoringHooks(BaseRule):
    def items(self, state: State, what: str) -> list[Item] | None:
        """The things of that name, if this rule is what brings them to the game."""
        return None

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        """Further states of a token, as they count for that side."""
        return ()

    def pending_states(self, state: State) -> Iterable[str]:
        """Those that `states_of` gives ahead of time, for the score. No ending is met by them yet."""
        return ()

    def traits_of(self, state: State, model: Model, side: Side) -> Iterable[str]:
        """Further traits, for that side's scoring lines to pick it by."""
        return ()
