"""What every entry of a scenario file shares."""

import re
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from battlemap.model.frozen import AnyCase, Frozen, Id, Prose, Several


def _dice(dice: str) -> str:
    if not re.fullmatch(r"([1-9]\d?)?d[1-9]\d{0,2}([+-]\d{1,3})?", dice):
        raise ValueError(f"“{dice}” is not a roll: write it like d10 or 2d6-2")
    return dice


Dice = Annotated[str, AnyCase, AfterValidator(_dice)]
Totals = Annotated[str, Field(pattern=r"^\d{1,3}(-\d{1,3})?$")]
Turn = Annotated[int, Field(ge=1, le=100)]
Count = Annotated[int, Field(ge=1, le=1000)]
Points = Annotated[float, Field(ge=0, le=100_000)]


def totals_in(roll: Totals | None) -> range:
    least, _, most = (roll or "1-0").partition("-")
    return range(int(least), int(most or least) + 1)


class Clause(Frozen):
    when: dict[Id, Several[Id]] = Field(default_factory=dict)
    """The entry applies only with one of these choices for each of these options."""
    note: Prose = ""
    """For the briefing. It changes no rule."""

    def applies(self, chosen: Mapping[str, str]) -> bool:
        return all(chosen.get(option) in choices for option, choices in self.when.items())

    def has(self, key: str) -> bool:
        return bool(getattr(self, key) != type(self).model_fields[key].default)

    def check_keys(self, kind: str, keys: Mapping[Any, tuple[str, str]]) -> None:
        """`keys` gives, for each kind of entry, the keys that it needs and those that it may have."""
        needed, optional = (names.split() for names in keys[kind])
        for key in needed:
            if not self.has(key):
                raise ValueError(f"“{kind}” needs `{key}`")
        for key in sorted({key for both in keys.values() for key in " ".join(both).split()}):
            if self.has(key) and key not in needed + optional:
                takes = ", ".join(f"`{name}`" for name in needed + optional) or "no more keys"
                raise ValueError(f"“{kind}” has no use for `{key}`: it takes {takes}")
