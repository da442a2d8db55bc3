"""A player's own picture of a model."""

from functools import lru_cache
from typing import Annotated, Any

from pydantic import Field, model_validator

from battlemap.model.frozen import Frozen, Name
from battlemap.model.mat import jpeg_fault

WIDEST_PORTRAIT = 256
"""In pixels, either way."""
LARGEST_PORTRAIT = 15_000
"""In bytes. A force file has room for ninety, and a spreadsheet's cell for one."""


@lru_cache(maxsize=512)
def _fault_in(jpeg: str) -> str:
    if len(jpeg) > LARGEST_PORTRAIT * 4 // 3:
        return f"is past the limit of {LARGEST_PORTRAIT // 1000} kB"
    return jpeg_fault(jpeg, WIDEST_PORTRAIT) if jpeg else "is missing"


class Portrait(Frozen):
    """One that cannot be shown is no reason to refuse a force or a save, so it is kept, with its `fault`."""

    name: Annotated[Name, Field(min_length=1)]
    """Of one of the force's `pictures`, or of a file in the force's folder."""
    jpeg: Annotated[str, Field(repr=False)] = ""
    """In base64."""
    unread: Name = ""
    """Why the file of that name could not be read."""

    @model_validator(mode="before")
    @classmethod
    def _by_name(cls, data: Any) -> Any:
        return {"name": data} if isinstance(data, str | int) else data

    @property
    def fault(self) -> str:
        return self.unread or _fault_in(self.jpeg)
