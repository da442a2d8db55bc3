"""What a rule lets a typed-in position say."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.rules.engine.base_rule import BaseRule
from battlemap.rules.engine.game import Game

Fields = Mapping[str, object]


@dataclass(frozen=True)
class TypedFact:
    """Something that a table does not show, as a typed-in position gives it."""

    shape: Any
    """The type of its value, such as `Side`."""
    take: Callable[[Game, Any], None]
    """Makes it so, once the models and markers are in place. Raises `ValueError` if it cannot be."""


class PositionHooks(BaseRule):
    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        """The words that a position may give as this token's state, each with the fields that it sets."""
        return {}

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        """Why a position may not have that one of its models in its state."""
        return ""

    def typed_facts(self, state: State) -> Mapping[str, TypedFact]:
        """What a position may give under `facts`, by name."""
        return {}

    def accept_position(self, game: Game) -> None:
        """Last of all, adds whatever follows from a position. Raises `ValueError` if it cannot be scored."""
