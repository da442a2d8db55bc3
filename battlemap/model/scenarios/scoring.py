"""How a game ends, what scores and who wins. All three count things that are in some state."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Several, Side
from battlemap.model.scenarios.clauses import Clause, Count, Dice, Turn

ALWAYS_THERE = ("model", "unit", "leader", "force", "scoring-zone")
"""What every scenario can count. Its map and its special rules add more."""

Whose = Annotated[Literal["own", "enemy", "either", "blue", "orange", "green", "purple"], AnyCase]
Cap = Annotated[float, Field(gt=0, le=100_000)]
Percent = Annotated[float, Field(ge=0, le=100)]


class Strength(Frozen):
    """Per cent of the models or hull points that it began with."""

    least: Percent | None = None
    over: Percent | None = None
    under: Percent | None = None
    most: Percent | None = None


class Counted(Clause):
    """Which of some things count: those that pass every key given."""

    of: Whose | None = None
    """Whose they are: `own`, `enemy`, a named side's, or `either` side's, taking each in turn."""
    traits: Several[Id] = ()
    """They have any of these. Models picked for a group, such as sentries or targets, have it as a trait."""
    without: Several[Id] = ()
    """They have none of these traits."""
    state: Several[Id] = ()
    """They are in any of these states."""
    unless: Several[Id] = ()
    """They are in none of these states."""
    inside: Several[Id] = ()
    """They are in any of these zones, pieces, markers or named hexes. `own` and `enemy` mean deployment
    zones. Any part of a base counts, and a marker's centre. The dead count only in a clause about the dead,
    where they fell."""
    members: Annotated[Literal["any", "half", "all"], AnyCase] = "half"
    """How many of the models that a unit has left must be `inside`."""
    strength: Strength | None = None
    """The per cent of their models or hull points that is left: at `least`, `over`, `under` or at `most` so
    much."""

    def check_members(self, what: str | None) -> None:
        if self.has("members") and not (what == "unit" and self.inside):
            raise ValueError("`members` is for counting a `unit` that is `inside` somewhere")


_TESTS = ("all", "any", "none", "most", "equal")


class Condition(Counted):
    """One of its first five keys names the things."""

    all: Id | None = None
    """Every one is in the state or place given."""
    any: Id | None = None
    """At least one is."""
    none: Id | None = None
    """None is."""
    most: Id | None = None
    """The side has more of them than any other side has."""
    equal: Id | None = None
    """It has as many."""
    count: Count = 1
    """With `any`: at least so many."""
    by_cost: bool = False
    """With `most` or `equal`: their points are compared, and not their number."""

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        if sum(map(self.has, _TESTS)) != 1 and not getattr(self, "roll", None):
            raise ValueError("needs exactly one of `all`, `any`, `none`, `most` and `equal`")
        if self.has("count") and not self.any:
            raise ValueError("`count` goes with `any`")
        if self.by_cost and not (self.most or self.equal):
            raise ValueError("`by_cost` goes with `most` or `equal`")
        if self.what and not (self.state or self.unless or self.inside or self.strength):
            raise ValueError("needs a `state`, or a zone in `inside`")
        self.check_members(self.what)
        return self

    @property
    def test(self) -> str:
        return next(filter(self.has, _TESTS), "")

    @property
    def what(self) -> str:
        return str(getattr(self, self.test)) if self.test else ""


class Ending(Condition):
    """A condition, or a roll at the end of a turn. It ends the game if it holds for any side."""

    roll: Dice | None = None
    """In place of a condition: dice that are rolled as each turn ends."""
    needs: Count | None = None
    """The least that they must come to."""
    add_turn: bool = False
    """Whether the turn's number is added to them."""
    first_turn: Turn | None = None
    """With `last_turn`: the turns in which it can end the game."""
    last_turn: Turn | None = None
    given: Several[Condition] = ()
    """More conditions, which must hold too."""

    @model_validator(mode="after")
    def _is_a_roll_or_a_condition(self) -> Self:
        if self.roll and self.test:
            raise ValueError(f"takes `roll` or `{self.test}`, and not both")
        if bool(self.roll) != bool(self.needs) or (self.add_turn and not self.roll):
            raise ValueError("`roll` and `needs` go together, and `add_turn` goes with them")
        return self


class ScoringLine(Counted):
    side: Side | None = None
    """Who scores it; every side if left out."""
    each: Id | None = None
    """The things that are counted. Without it, the line scores once."""
    award: Annotated[Name, Field(min_length=1)] | None = None
    """In place of `each`: what the line is for, if the players must judge that. With `points` they say yes or
    no, and otherwise how many."""
    points: Annotated[float, Field(ge=-100_000, le=100_000)] | None = None
    """What each is worth."""
    cost: Annotated[float, Field(ge=-100, le=100)] | None = None
    """Or a multiple of each thing's cost."""
    times: Dice | None = None
    """Dice that multiply `points`. They count as their average until the line is scored."""
    given: Several[Condition] = ()
    """Conditions that must all hold."""
    every_turn: bool = False
    """Whether it is scored as each turn ends, and not as the game does."""
    first_turn: Turn | None = None
    """With `last_turn`: the turns in which it scores, or in which the game must end."""
    last_turn: Turn | None = None
    turn_cap: Cap | None = None
    """The most that a side can gain, or lose, by the line in one turn."""
    game_cap: Cap | None = None
    """The same, for the whole game."""

    @model_validator(mode="after")
    def _has_one_worth(self) -> Self:
        if self.award:
            for key in filter(self.has, ("each", "cost", "times")):
                raise ValueError(
                    f"`award` takes no `{key}`: leave out `points`, and the players say how many"
                )
        elif (self.points is None) == (self.cost is None):
            raise ValueError("needs `points` or `cost`, and not both; or an `award` for the players to judge")
        if self.turn_cap and not self.every_turn:
            raise ValueError("`turn_cap` goes with `every_turn`: a line that scores once takes `game_cap`")
        if self.times and self.points is None:
            raise ValueError("`times` goes with `points`")
        for key in ("cost", *(Counted.model_fields.keys() - Clause.model_fields.keys())):
            if self.has(key) and not self.each:
                raise ValueError(f"`{key}` needs `each`, to say what is counted")
        self.check_members(self.each)
        return self


class Verdict(Clause):
    """The first whose conditions all hold decides the game. If none does, the highest score wins."""

    winner: Annotated[Literal["blue", "orange", "green", "purple", "nobody"], AnyCase] | None = None
    """A side, or `nobody`. If left out, the side for which the conditions hold."""
    given: Several[Condition] = ()
    """A condition, or a list of them that must all hold."""
    first_turn: Turn | None = None
    """With `last_turn`: the turns in which the game must end, for this verdict to count."""
    last_turn: Turn | None = None
    ties: Annotated[Literal["next", "score"], AnyCase] = "next"
    """When sides tie for `most`, `next` tries the next verdict, and `score` parts them by their scores."""
    level: Name = ""
    """A name for the result, such as Major Victory."""

    @model_validator(mode="after")
    def _decides(self) -> Self:
        if not (self.winner or self.given):
            raise ValueError("needs a `winner`, or conditions in `given`")
        return self
