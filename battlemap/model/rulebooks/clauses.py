"""The small entries that a rulebook uses throughout: cases, modifiers, objections and what a roll needs."""

from collections.abc import Sequence
from typing import Annotated, Any, Generic, Literal, Self, TypeVar

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from battlemap.model.dice import Dice
from battlemap.model.frozen import AnyCase, Frozen, Name, Several
from battlemap.model.rulebooks.expressions import ALWAYS, Expression, Scope

T = TypeVar("T")

MOST_TOTALS = 100


class Case(Frozen, Generic[T]):
    """In a list of them, the first whose `when` holds gives the value. A bare value always holds."""

    when: Expression = ALWAYS
    then: T

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_value(cls, data: Any) -> Any:
        return data if isinstance(data, dict | Case) else {"then": data}


def picked(cases: Sequence[Case[T]], scope: Scope) -> T | None:
    for case in cases:
        if case.when.holds(scope):
            return case.then
    return None


class Modifier(Frozen):
    when: Expression = ALWAYS
    """When it counts."""
    add: Expression
    """More is always better for whoever rolls, so −1 makes an `at_most` harder too."""
    because: Name = ""
    """The reason that the working gives."""
    to: Annotated[Literal["roller", "target"], AnyCase] = "roller"
    """In an opposed step, whose total it changes: the `roller` or the `target`."""


class Bar(Frozen):
    """A reason why something may not be done."""

    when: Expression
    """When it is forbidden."""
    because: Annotated[Name, Field(min_length=1)]
    """What the player is told. In an action it follows the unit's name, and in an attack the target's: `is
    engaged`."""


def first_bar(bars: Sequence[Bar], scope: Scope) -> str:
    return next((bar.because for bar in bars if bar.when.holds(scope)), "")


def _few_dice(typed: str) -> str:
    dice = Dice.parse(typed)
    if len(dice.totals) > MOST_TOTALS or len(dice.faces) > 10:
        raise ValueError(f"one roll has 10 dice and {MOST_TOTALS} different totals at most")
    return str(dice)


def _or_more(typed: Any) -> Any:
    return typed.removesuffix("+") if isinstance(typed, str) else typed


FewDice = Annotated[str, AfterValidator(_few_dice)]


def _always_gives_dice(cases: tuple[Case[str], ...]) -> tuple[Case[str], ...]:
    if not cases or cases[-1].when != ALWAYS:
        raise ValueError("must end with plain dice, for when no case holds")
    return cases


DiceCases = Annotated[Several[Case[FewDice]], AfterValidator(_always_gives_dice)]
Reroll = Annotated[Literal["ones", "failures"], AnyCase]


class Check(Frozen):
    """A roll that passes or fails."""

    roll: DiceCases = (Case[FewDice](then="d6"),)
    """Dice, such as `d10`, `2d6` or `2d6kh1`, and by default `d6`. The face of several is what they come to.
    Cases, for a die that depends on a stat."""
    needs: Several[Case[Expression]] = ()
    """It passes when the roll and its modifiers come to this or more. Cases: if none holds, it is not
    rolled."""
    at_most: Several[Case[Expression]] = ()
    """It passes on this or less. Cases."""
    fails_on: int | None = None
    """A face that fails whatever the modifiers, as does any worse one."""
    passes_on: Annotated[int, BeforeValidator(_or_more)] | None = None
    """A face that passes whatever the modifiers, as does any better one."""
    modifiers: Several[Modifier] = ()
    """A list of modifiers. All that hold are added up."""
    most_modifier: Annotated[int, Field(ge=0, le=99)] | None = None
    """How far they may take it either way, all told."""
    reroll: Several[Case[Reroll]] = ()
    """What is rolled again, once: `ones`, the lowest face, or `failures`, judged with their modifiers.
    Cases."""

    @property
    def is_opposed(self) -> bool:
        return False

    @model_validator(mode="after")
    def _says_what_passes(self) -> Self:
        if sum(map(bool, (self.needs, self.at_most, self.is_opposed))) != 1:
            raise ValueError("give one of `needs` and `at_most`, or for an opposed step `against`")
        if not self.is_opposed and any(modifier.to == "target" for modifier in self.modifiers):
            raise ValueError("only an opposed step has modifiers `to: target`")
        return self
