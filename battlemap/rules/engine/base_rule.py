"""What the engine knows of any rule, whatever its hooks do: its settings, and what it says of itself."""

from typing import ClassVar, Literal

from battlemap.model.frozen import Frozen, Side
from battlemap.model.game.state import State

StandIn = Literal["command", "strength", "hit", "wound"]


class BaseRule(Frozen):
    """Its fields are the rule's settings. It keeps nothing else: what it must remember goes in the state."""

    key: str = ""
    """Tells it from any other rule of the scenario. The registry sets this, `name` and `side`."""
    name: str = ""
    side: Side | None = None

    relies_on: ClassVar[tuple[str, ...]] = ()
    """The mechanics that it needs, beyond those that its hooks imply."""
    asks_for: ClassVar[tuple[StandIn, ...]] = ()
    """What it takes from the game's rules, and a rulebook must therefore have a stand-in for."""
    honours: ClassVar[tuple[str, ...]] = ()
    """The mechanics that it carries out for other rules."""
    states: ClassVar[tuple[str, ...]] = ()
    """The states that it gives things, for endings and scoring lines to count."""
    keeps_secrets: ClassVar[bool] = False
    revives: ClassVar[bool] = False
    """Whether it brings the dead back."""
    fields_reserves: ClassVar[bool] = False
    """Whether it brings on models that no step of set-up has."""
    needs_a_step: ClassVar[bool] = False
    """Whether it does nothing without a step of set-up that names it."""
    is_for_one_side: ClassVar[bool] = False
    """Whether players who add it to a scenario say which side has it."""
    common_badges: ClassVar[tuple[str, ...]] = ()
    """So many models have these that they are shown in the list of forces, and not on the table."""

    @property
    def id(self) -> str:
        """As a scenario names it."""
        return self.key.partition("/")[0]

    def sides(self, state: State) -> tuple[Side, ...]:
        """Those that it applies to."""
        return (self.side,) if self.side else state.scene.sides
