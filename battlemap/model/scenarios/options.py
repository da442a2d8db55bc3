"""What players choose or roll before a game, and which changes its map or its rules."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from battlemap.model.english import capital, joined, words
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, as_word, respelt
from battlemap.model.scenarios.clauses import Totals
from battlemap.model.table import EDGES, Table

Corner = Annotated[Literal["south-west", "south-east", "north-east", "north-west"], AnyCase]
CORNERS: tuple[Corner, ...] = ("south-west", "south-east", "north-east", "north-west")
"""Anticlockwise, like the edges."""


class _Named(Frozen):
    id: Id
    name: Name = ""

    @model_validator(mode="before")
    @classmethod
    def _named_after_its_id(cls, data: Any) -> Any:
        if isinstance(data, str | int):
            data = {"id": data}
        if not isinstance(data, dict):
            return data
        entry = respelt(data)
        return entry | {"name": entry.get("name") or capital(_spoken(as_word(str(entry.get("id", "")))))}


def _spoken(of: str) -> str:
    return of if of in CORNERS else words(of)


class Choice(_Named):
    roll: Totals | None = None
    """The results that pick it, such as 1-3, where a die decides."""
    table: Table | None = None
    """Another size of table, for this choice."""


class Option(_Named):
    """Its first choice is the default."""

    choices: Annotated[tuple[Choice, ...], Field(min_length=2, max_length=30)]
    """Two or more. The first is the default."""
    effect: Annotated[Literal["turn", "points"], AnyCase] | None = None
    """With `turn`, the choices are edges or corners: the map is written for the first, and turns about its
    centre to the one chosen. With `points`, they are sizes of force."""

    @model_validator(mode="after")
    def _choices_suit(self) -> Self:
        ids = {choice.id for choice in self.choices}
        if len(ids) < len(self.choices):
            raise ValueError("two choices have the same id")
        if self.effect == "turn" and not (ids <= set(EDGES) or ids <= set(CORNERS)):
            raise ValueError("to turn the map, the choices must all be edges or all be corners")
        if self.effect == "points" and not all(re.fullmatch(r"[1-9][0-9]{0,4}", each) for each in ids):
            raise ValueError("to set the points, the choices must be whole numbers")
        return self

    @property
    def default(self) -> str:
        return self.choices[0].id

    def choice(self, typed: str) -> Choice:
        for choice in self.choices:
            if as_word(typed) in (choice.id, as_word(choice.name)):
                return choice
        valid = joined([choice.id for choice in self.choices], "or")
        raise ValueError(f"“{typed}” is not a choice for {self.id}: choose {valid}")

    def quarter_turns(self, chosen: str) -> int:
        """Anticlockwise, from the map as written."""
        if self.effect != "turn":
            return 0
        compass: Sequence[str] = EDGES if chosen in EDGES else CORNERS
        return (compass.index(chosen) - compass.index(self.default)) % 4


def choose(options: Sequence[Option], typed: Mapping[str, str]) -> dict[str, str]:
    """The id of the choice for every option: the one asked for, or else the default."""
    by_id = {option.id: option for option in options}
    chosen = {option.id: option.default for option in options}
    for name, choice in typed.items():
        if as_word(name) not in by_id:
            valid = f"the options are {joined(list(by_id))}" if by_id else "this scenario has none"
            raise ValueError(f"there is no option “{name}”: {valid}")
        chosen[as_word(name)] = by_id[as_word(name)].choice(str(choice)).id
    return chosen
