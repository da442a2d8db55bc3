"""The aliens' cards, as a scenario file gives them."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital, joined, words
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, Several
from battlemap.model.scenarios.scoring import Condition

Title = Annotated[Name, Field(min_length=1)]
Deed = Annotated[Literal["advance", "fire", "blink", "multiply"], AnyCase]


class AlienOrder(Frozen):
    who: Several[Id] = ()
    """By trait or name. Without any, every alien."""
    do: Annotated[Several[Deed], Field(min_length=1, max_length=8)]
    count: Annotated[int, Field(ge=1, le=20)] = 1
    """How many appear when they multiply."""

    @property
    def wording(self) -> str:
        who = joined([f"{capital(words(kind))}s" for kind in self.who]) or "All aliens"
        deeds = [f"multiply ({self.count} more)" if deed == "multiply" else deed for deed in self.do]
        return f"{who} {', then '.join(deeds)}."


class ActivationCard(Frozen):
    name: Title
    orders: Annotated[Several[AlienOrder], Field(max_length=12)] = ()
    text: Annotated[Prose, Field(max_length=1000)] = ""
    """Anything more that it says, which the player carries out by hand."""

    @property
    def wording(self) -> str:
        return (
            " ".join(filter(None, [*(order.wording for order in self.orders), self.text])) or "Nothing stirs."
        )


class MissionGoal(Frozen):
    name: Title
    given: Several[Condition] = ()
    """The aliens win if all of these hold as the game ends."""
    text: Annotated[Prose, Field(max_length=1000)] = ""
    """In place of `given`, for the player to judge."""

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if bool(self.given) == bool(self.text):
            raise ValueError("needs conditions in `given`, or else a `text` for the player to judge")
        if any(condition.what not in ("unit", "model", "leader", "force") for condition in self.given):
            raise ValueError("a Mission Goal counts a unit, a model, a leader or a force")
        return self
