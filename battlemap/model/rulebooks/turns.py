"""Who acts when, and what a unit may do with its go, as a rulebook writes it."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital, words
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, Several
from battlemap.model.rulebooks.clauses import Bar, FewDice
from battlemap.model.rulebooks.expressions import ALWAYS, Expression

SCENARIO_ACTION = "scenario"
"""Stands for whatever a scenario lets a model do, such as picking something up."""


class Phase(Frozen):
    phase: Id
    actions: Annotated[Several[Id], Field(min_length=1)]

    @property
    def title(self) -> str:
        return capital(words(self.phase))


class Turn(Frozen):
    order: Annotated[Literal["alternate", "sides", "bag"], AnyCase] = "alternate"
    """With `sides`, all of one side acts and then all of the next. With `bag`, each go is drawn."""
    activates: Annotated[Literal["model", "unit"], AnyCase] = "unit"
    actions: Annotated[int, Field(ge=1, le=10)] = 2
    """What each may spend in a round."""
    phases: Annotated[tuple[Phase, ...], Field(max_length=8)] = ()
    initiative: FewDice = "d6"
    first: Annotated[Literal["rolled-each-round", "rolled-once", "takes-turns"], AnyCase] | None = None
    """Who begins a round. By default it is rolled once for whole sides, and otherwise each round."""
    passing: bool = False
    """Whether a side with fewer still to act may pass."""
    split_moves: bool = False
    """Whether what is left of a move may be used after another action."""

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.passing and self.order != "alternate":
            raise ValueError("`passing` is for `order: alternate`")
        if self.order == "bag" and (self.first or self.initiative != "d6"):
            raise ValueError("with `order: bag` nobody rolls to go first")
        return self

    @property
    def who_begins(self) -> str:
        """`first`, or its default."""
        return self.first or ("rolled-once" if self.order == "sides" else "rolled-each-round")

    def allows(self, action: str, phase: int) -> bool:
        """One that no phase names may be taken in any."""
        named = [index for index, each in enumerate(self.phases) if action in each.actions]
        return not named or phase in named


class Action(Frozen):
    action: Id
    name: Name = ""
    text: Prose = ""
    cost: Annotated[int, Field(ge=0, le=10)] = 1
    once: bool = False
    ends: bool = False
    """Whether nothing may follow it in this round."""
    when: Expression = ALWAYS
    """Who has it at all."""
    unless: Several[Bar] = ()
    move: Expression | None = None
    """Inches. An action called `move` goes the model's Move. With an `attack` as well, it is a charge."""
    attack: Id | None = None
    test: Id | None = None
    """If it is failed, the action is spent and gains or clears nothing."""
    gain: Several[Id] = ()
    clear: Several[Id] = ()

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        if self.test and (self.distance or self.attack):
            raise ValueError("an action with a `test` can neither move nor attack")
        if self.is_walk and self.ends:
            raise ValueError("a move cannot have `ends`: give it the `cost` of all the actions")
        if not (self.cost or self.once or self.ends or self.unless):
            raise ValueError("an action that costs nothing needs `once: true`, or it could go on for ever")
        return self

    @property
    def title(self) -> str:
        return self.name or capital(words(self.action))

    @property
    def distance(self) -> Expression | None:
        return self.move or (_MOVE if self.action == "move" and not self.attack else None)

    @property
    def is_walk(self) -> bool:
        """A move of known length, which is made by simply moving the models."""
        return self.distance is not None and not (self.attack or self.distance.dice)

    @property
    def is_charge(self) -> bool:
        return bool(self.attack and self.move)


_MOVE = Expression("model.move")
