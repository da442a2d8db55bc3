"""What a rulebook does to a unit besides attacks: conditions, morale, and rules that the players apply."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital, words
from battlemap.model.frozen import AnyCase, Frozen, Id, Prose, Several
from battlemap.model.lengths import Height
from battlemap.model.rulebooks.expressions import ALWAYS, ONE, Expression

When = Literal[
    "game-start",
    "round-start",
    "activation",
    "before-attacking",
    "before-being-attacked",
    "after-attacking",
    "after-being-attacked",
    "last-wound",
    "round-end",
]


class Aura(Frozen):
    """A unit has the condition while any of it is near such a model."""

    within: Height
    """How near."""
    of: Annotated[Literal["friends", "enemies"], AnyCase] = "friends"
    """`friends` or `enemies`."""
    trait: Id | None = None
    """What that model must have. It may then be the model itself, or one of its unit. By default, any model
    outside the unit."""


class Condition(Frozen):
    text: Prose = ""
    """What it means, for the players."""
    lasts: Annotated[Literal["until-cleared", "activation", "until-next-activation", "round"], AnyCase] = (
        "until-cleared"
    )
    """`until-cleared`; to the end of the `activation`; `until-next-activation`; or to the end of the
    `round`."""
    counts: bool = False
    """Whether a unit can have it several times over, as with pins."""
    bars: Several[Id] = ()
    """Actions that it rules out."""
    idle: bool = False
    """Whether it keeps the unit from being activated at all."""
    near: Aura | None = None
    """Makes it an aura."""

    @model_validator(mode="after")
    def _lasts_one_way(self) -> Self:
        if self.near and self.lasts != "until-cleared":
            raise ValueError("a condition with `near` lasts while that holds, and cannot have `lasts`")
        return self


class Outcome(Frozen):
    gain: Several[Id] = ()
    """Conditions that it gets."""
    lose: Several[Id] = ()
    """Those that it loses."""
    count: Expression = ONE
    """How many are gained or lost, of a condition that `counts`."""
    clear: Several[Id] = ()
    """Conditions that it loses altogether."""
    heal: Expression | None = None
    """Wounds that each model gets back."""
    wounds: Expression | None = None
    """Wounds that the unit loses, with no roll against them."""
    flee: Expression | None = None
    """Inches that it moves away from the nearest enemy."""
    rout: bool = False
    """Whether it is destroyed."""
    stop: bool = False
    """Whether it loses the rest of its actions for this round."""
    lose_actions: Annotated[int, Field(ge=0, le=10)] = 0
    """How many of this round's actions it loses, at its `activation`."""
    withdraw: bool = False
    """Whether its whole side leaves the field."""
    say: Prose = ""
    """A reminder, which is shown and logged. The players apply it."""

    @model_validator(mode="after")
    def _counts_something(self) -> Self:
        if self.count != ONE and not (self.gain or self.lose):
            raise ValueError("`count` goes with `gain` or `lose`")
        return self


class Result(Outcome):
    """A row of a table."""

    up_to: int | None = None
    """The highest total that it is for. The last row takes whatever is left."""


class Effect(Outcome):
    """It befalls a unit at a moment, if `when` holds for any of its models."""

    effect: Id
    at: Annotated[Several[Annotated[When, AnyCase]], Field(min_length=1)]
    """One or more moments."""
    when: Expression = ALWAYS
    """Whom it befalls."""
    test: Id | None = None
    """The name of a test that the unit takes."""
    passed: Outcome | None = None
    """The outcome of a pass."""
    failed: Outcome | None = None
    """That of a failure."""
    roll: Expression | None = None
    """Dice, or a sum with them, for `results`."""
    results: Several[Result] = ()
    """A table of outcomes, each with an `up_to`: the highest total that it is for. The last takes the
    rest."""

    @model_validator(mode="after")
    def _has_its_test(self) -> Self:
        if bool(self.test) != bool(self.passed or self.failed):
            raise ValueError("a `test` goes with what happens when it is `passed` or `failed`")
        if bool(self.roll) != bool(self.results):
            raise ValueError("a `roll` goes with its `results`")
        tops = [each.up_to for each in self.results[:-1] if each.up_to is not None]
        if self.results and (tops != sorted(set(tops)) or len(tops) < len(self.results) - 1):
            raise ValueError(
                "each of the `results` but the last needs an `up_to`, higher than the one before"
            )
        if any(each.lose_actions for each in self.outcomes) and self.at != ("activation",):
            raise ValueError("`lose_actions` is for an effect `at: activation`")
        return self

    @property
    def title(self) -> str:
        return capital(words(self.effect))

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return self, *filter(None, [self.passed, self.failed]), *self.results
