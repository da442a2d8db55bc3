"""What all our types share: they never change, and they forgive the way people type."""

import re
import unicodedata
from functools import lru_cache
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)

T = TypeVar("T")

MOST_ENTRIES = 200

Address = tuple[str | int, ...]
"""The keys and list places that lead to a value in a file."""


class Fault(NamedTuple):
    cause: str
    address: Address


def first_fault(error: ValidationError) -> Fault:
    """Without pydantic's wrapping."""
    fault = error.errors()[0]
    return Fault(re.sub("^(Value error,|Input|String) ", "", fault["msg"]), fault["loc"])


FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}
"""As a Japanese or Chinese keyboard types Latin letters."""


@lru_cache(maxsize=4096)
def as_key(typed: str) -> str:
    """A key as our types spell it: "Army Points" is `army_points`."""
    return re.sub(r"[\s-]+", "_", typed.translate(FULL_WIDTH).strip().lower())


@lru_cache(maxsize=4096)
def as_word(typed: str) -> str:
    """An id or keyword as our files spell it: "South West" is `south-west`."""
    return re.sub(r"[\s_]+", "-", typed.translate(FULL_WIDTH).strip().lower())


@lru_cache(maxsize=4096)
def _printable(text: str) -> str:
    if found := re.search(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff\ufffe\uffff]", text):
        raise ValueError(f"holds a control character (U+{ord(found[0]):04X})")
    return unicodedata.normalize("NFC", text)  # A Mac may save é as two characters, which PDFs set apart.


def _listed(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


Several = Annotated[tuple[T, ...], Field(max_length=MOST_ENTRIES), BeforeValidator(_listed)]
"""A list, which needs no brackets when it has one item."""

AnyCase = BeforeValidator(lambda value: as_word(value) if isinstance(value, str) else value)
"""Annotate a `Literal` or an id with this to accept it in any letter case."""

Id = Annotated[str, AnyCase, Field(min_length=1, max_length=80), AfterValidator(_printable)]
Name = Annotated[
    str,
    Field(max_length=120),
    AfterValidator(_printable),
    AfterValidator(lambda name: " ".join(name.split())),
]
Prose = Annotated[str, Field(max_length=5000), AfterValidator(_printable), AfterValidator(str.strip)]

Side = Annotated[Literal["blue", "orange", "green", "purple"], AnyCase]
SIDES: tuple[Side, ...] = ("blue", "orange", "green", "purple")


def respelt(typed: dict[Any, Any]) -> dict[str, Any]:
    """With its keys as our types spell them, and without those that were left blank."""
    return {as_key(str(key)): value for key, value in typed.items() if value is not None}


class Frozen(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        populate_by_name=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _forgive(cls, data: Any) -> Any:
        """Takes keys in any letter case, and treats a key left blank as one left out."""
        return respelt(data) if isinstance(data, dict) else data

    def but(self, **changes: Any) -> Self:
        """A copy with some fields changed, and checked again. It still knows which were written out."""
        kept = {name: getattr(self, name) for name in self.model_fields_set}
        return self.model_validate(kept | changes)
