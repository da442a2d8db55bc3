"""What does not reduce to numbers: named blocks that a rulebook switches on, with their settings."""

from typing import Any

from pydantic import model_validator

from battlemap.model.frozen import Frozen, Id
from battlemap.model.lengths import Height
from battlemap.model.rulebooks.expressions import Expression


class Behaviour(Frozen):
    test: Id | None = None
    """What it takes. With none it always works."""


class Overwatch(Behaviour):
    action: Id | None = None
    """By default, the first that shoots."""


class FollowOns(Behaviour):
    tries: Expression


class Shock(Frozen):
    test: Id


class Panic(Frozen):
    test: Id
    within: Height = 4


class Behaviours(Frozen):
    lock_fire: bool = False
    """An order to stay still. Reward it with a modifier `when: attacker.took("lock-fire")`."""
    overwatch: Overwatch | None = None
    """An order to stay, and once in the round to shoot at an enemy that moves in sight. It may have a `test`,
    and an `action`: by default the first that shoots."""
    follow_ons: FollowOns | None = None
    """After its actions, a model may try for all of them again. It needs `tries`, an expression, and may have
    a `test`."""
    break_off: Behaviour | None = None
    """An engaged unit must break off before it can move. It may have a `test`."""
    shock: Shock | None = None
    """A model that is hit and still stands takes the `test`, or is `shocked` and loses its next
    activation."""
    panic: Panic | None = None
    """A model `within` so far (4″) of a friend who dies takes the `test`, or is `panicked` and runs until it
    rallies."""

    @model_validator(mode="before")
    @classmethod
    def _switched(cls, data: Any) -> Any:
        """`overwatch: true` is the block with its usual settings."""
        if not isinstance(data, dict):
            return data
        blocks = {k: v for k, v in data.items() if isinstance(v, bool) and "lock" not in str(k).lower()}
        return data | {key: {} if is_on else None for key, is_on in blocks.items()}
