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
    """An order to stay, and once in the round to shoot at an enemy that moves."""

    action: Id | None = None
    """By default, the first that shoots."""


class FollowOns(Behaviour):
    """After its actions, a model may try for all of them again."""

    tries: Expression


class Shock(Frozen):
    """A model that is hit and still stands tests, or loses its next activation."""

    test: Id


class Panic(Frozen):
    """A model near a friend who dies tests, or runs until it rallies."""

    test: Id
    within: Height = 4


class Behaviours(Frozen):
    lock_fire: bool = False
    """An order to stay, which expressions know as `attacker.took("lock-fire")`."""
    overwatch: Overwatch | None = None
    follow_ons: FollowOns | None = None
    break_off: Behaviour | None = None
    """An engaged unit must spend a try at it before it can move."""
    shock: Shock | None = None
    panic: Panic | None = None

    @model_validator(mode="before")
    @classmethod
    def _switched(cls, data: Any) -> Any:
        """`overwatch: true` is the block with its usual settings."""
        if not isinstance(data, dict):
            return data
        blocks = {k: v for k, v in data.items() if isinstance(v, bool) and "lock" not in str(k).lower()}
        return data | {key: {} if is_on else None for key, is_on in blocks.items()}
