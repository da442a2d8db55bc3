"""What makes a game of two sides even, where the scenario as written favours one."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital, counted, joined
from battlemap.model.frozen import AnyCase, Side
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.clauses import Clause, Points
from battlemap.model.scenarios.map_plan import SidePlan
from battlemap.model.scenarios.scoring import ScoringLine

LEAST_FORCE = 10


class EvenTerms(Clause):
    favours: Annotated[Literal["blue", "orange", "green", "purple", "nobody"], AnyCase]
    """The side that wins too often on the terms as written, or `nobody`."""
    head_start: Points = 0
    """Added to the other side's score."""
    force: Annotated[float, Field(ge=LEAST_FORCE, le=100)] = 100
    """The per cent of its points that the favoured side keeps."""
    agreed: bool = False
    """Whether the game is played on them. Otherwise they are only offered."""
    stale: bool = False
    """Whether the game has been changed since they were found. The scenario editor sets it."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        changes = bool(self.head_start) or self.force < 100
        if self.favours == "nobody" and changes:
            raise ValueError("a game that `favours: nobody` takes no `head_start` or `force`")
        if self.favours != "nobody" and not changes:
            raise ValueError("needs a `head_start` for the other side, or a `force` of under 100 per cent")
        return self

    @property
    def side(self) -> Side | None:
        return None if self.favours == "nobody" else self.favours

    def _other(self, sides: tuple[SidePlan, ...]) -> Side:
        return next((each.side for each in sides if each.side != self.side), sides[0].side)

    def spell(self, sides: tuple[SidePlan, ...]) -> str:
        """Blue has a head start of 120 points."""
        points = f"{spell_number(self.head_start)} points" if self.head_start != 1 else counted(1, "point")
        parts = [f"{self._other(sides)} has a head start of {points}"] if self.head_start else []
        parts += [f"{self.side} brings only {self.force:g}% of its force"] if self.force < 100 else []
        return capital(joined(parts) or "nothing changes")

    def sides_under(self, sides: tuple[SidePlan, ...]) -> tuple[SidePlan, ...]:
        def cut(plan: SidePlan) -> SidePlan:
            key = "share" if plan.points is None else "points"
            return plan.model_copy(update={key: getattr(plan, key) * self.force / 100})

        return tuple(cut(plan) if plan.side == self.side else plan for plan in sides)

    def scoring_under(self, sides: tuple[SidePlan, ...]) -> tuple[ScoringLine, ...]:
        note = "The head start of our even terms."
        line = ScoringLine(side=self._other(sides), points=self.head_start, note=note)
        return (line,) if self.head_start else ()

    @property
    def as_written(self) -> dict[str, str | float]:
        """As a scenario's file has them."""
        amounts = {key: getattr(self, key) for key in ("head_start", "force") if self.has(key)}
        return {"favours": self.favours} | {key: int(n) if n == int(n) else n for key, n in amounts.items()}
