"""The keys under which rules remember what no model or marker shows."""

from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


class Fact(NamedTuple, Generic[T]):
    """Declared once, with the type of its value as JSON has it. Saves hold `key`, so that never changes."""

    key: str
    default: T

    def of(self, *whose: object) -> "Fact[T]":
        """The one that is kept for a side or a model, such as `withdrawn/blue`."""
        return Fact("/".join(map(str, (self.key, *whose))), self.default)
