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
    """Those that may be taken in it. Each action must be in some phase."""

    @property
    def title(self) -> str:
        return capital(words(self.phase))


class Turn(Frozen):
    order: Annotated[Literal["alternate", "sides", "bag"], AnyCase] = "alternate"
    """`alternate`: the sides activate one each, turn about. `sides`: one side acts through all its phases,
    and then the next. `bag`: each unit has a token, and the side whose token is drawn activates one."""
    activates: Annotated[Literal["model", "unit"], AnyCase] = "unit"
    """`unit`, or `model` for a game of single models. Where this page says unit, read model in such a
    game."""
    actions: Annotated[int, Field(ge=1, le=10)] = 2
    """What each unit may spend on actions in a whole round."""
    phases: Annotated[tuple[Phase, ...], Field(max_length=8)] = ()
    """A list of phases. By default, one, with every action."""
    initiative: FewDice = "d6"
    """The dice that the sides roll to go first."""
    first: Annotated[Literal["rolled-each-round", "rolled-once", "takes-turns"], AnyCase] | None = None
    """Who begins a round: `rolled-each-round`, `rolled-once`, or `takes-turns`. By default, once for `sides`,
    and otherwise each round."""
    passing: bool = False
    """With `alternate`, whether a side with fewer still to act may pass."""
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
    """Its id, by which the rest of the file knows it."""
    name: Name = ""
    """What the window calls it. By default, its id."""
    text: Prose = ""
    """A rule in words."""
    cost: Annotated[int, Field(ge=0, le=10)] = 1
    """How many of the turn's `actions` it takes. A free one needs `once`, `ends` or `unless`."""
    once: bool = False
    """Whether it can be taken only once a round."""
    ends: bool = False
    """Whether nothing may follow it in this round. Not for a plain move: give that the whole `cost`."""
    when: Expression = ALWAYS
    """Who has it at all."""
    unless: Several[Bar] = ()
    """A list of bars."""
    move: Expression | None = None
    """Inches, which may be rolled. An action called `move` needs none, and goes `model.move`."""
    attack: Id | None = None
    """The name of an attack."""
    test: Id | None = None
    """The name of a test. If that fails, the action is spent and does nothing. Not with a move or an
    attack."""
    gain: Several[Id] = ()
    """Conditions that the unit gets."""
    clear: Several[Id] = ()
    """Those that it loses altogether."""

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
