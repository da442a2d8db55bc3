"""The registry of how each ruleset's models are drawn, and their fates worded."""

from collections.abc import Hashable, Iterable
from typing import Protocol

from battlemap.draw.core.shapes import Box, Shape
from battlemap.draw.models.hex_counters import as_counter, counter_of
from battlemap.draw.models.ships import bar_box, hull_of, is_ship, prize_shapes
from battlemap.draw.models.troopers import trooper_of
from battlemap.draw.models.underlays import fallen, trays
from battlemap.geometry.plane import Point
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.ruleset import ruleset_in


class Appearance(Hashable, Protocol):
    """All that shows of a model, wherever it is. It is hashable, so that the window can keep its sprite."""

    @property
    def reach(self) -> float:
        """How far from its centre it is painted."""

    def shapes(self, at: Point, facing: float, scale: float | None = None) -> list[Shape]:
        """`scale` is in pixels to the inch, for a screen."""


class ModelStyle:
    """The default: a figure on its base, or a hull for a model that is plainly a ship."""

    shows_conditions = False
    """Whether a model's own picture shows them, so that they need no label."""

    def as_shown(self, state: State, model: Model) -> Model:
        """With the base and the facing that it is drawn with."""
        return model

    def appearance(self, state: State, model: Model) -> Appearance:
        return (is_ship(model) and not model.role and hull_of(state, model)) or trooper_of(model)

    def underlays(self, state: State) -> list[tuple[Appearance, Point]]:
        """What lies under the models, and where."""
        return [*fallen(state), *trays(state)]

    def remains(self, state: State) -> Iterable[Shape]:
        """What else still shows of models that are out of the game."""
        return ()

    def gauges(self, state: State, size: float) -> list[Box]:
        """The room beside models that labels must leave clear."""
        return []

    def death(self, state: State, model: Model) -> str:
        return "destroyed" if model.ship else ruleset_in(state).killed_is

    def harm(self, state: State, model: Model) -> str:
        """Of a model that is hurt, and still on the table. A report has no bar to show what it began with."""
        return f"{model.wounds - model.damage} of {model.wounds} {ruleset_in(state).wounds_are} left"


class FleetStyle(ModelStyle):
    def appearance(self, state: State, model: Model) -> Appearance:
        return (not model.role and hull_of(state, model)) or trooper_of(model)

    def remains(self, state: State) -> Iterable[Shape]:
        return prize_shapes(state)

    def gauges(self, state: State, size: float) -> list[Box]:
        return [bar_box(model, size) for model in state.models if model.damage]


class CounterStyle(ModelStyle):
    shows_conditions = True

    def as_shown(self, state: State, model: Model) -> Model:
        return as_counter(state, model)

    def appearance(self, state: State, model: Model) -> Appearance:
        return counter_of(state, model)

    def underlays(self, state: State) -> list[tuple[Appearance, Point]]:
        return [*fallen(state)]

    def death(self, state: State, model: Model) -> str:
        return "eliminated"

    def harm(self, state: State, model: Model) -> str:
        return counter_of(state, model).readiness


STYLES: dict[str, ModelStyle] = {"fleet": FleetStyle(), "hexes": CounterStyle()}
"""By the ruleset's key. One that is not here has the default."""
_DEFAULT = ModelStyle()


def style_in(state: State) -> ModelStyle:
    """A hex map has counters even with no scenario, and so no ruleset of its own."""
    return STYLES.get(ruleset_in(state).key if state.scene.board.is_measured else "hexes", _DEFAULT)
