"""A picture that lies under the terrain, as a printed mat does."""

import base64
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated

from pydantic import AfterValidator, Field

from battlemap.model.frozen import Frozen
from battlemap.model.lengths import Extent

if TYPE_CHECKING:
    from PIL.Image import Image as Picture

LARGEST_JPEG = 900_000
"""In bytes. Spelt out in base64, it leaves room for the walls in a layout file."""
WIDEST_JPEG = 3072
"""In pixels, either way."""


@contextmanager
def opened(raw: bytes, *formats: str) -> Iterator["Picture"]:
    """Without Pillow's warnings of a large one, since each caller has a limit of its own."""
    from PIL import Image  # Few tables have a picture.

    with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(raw), formats=formats) as image:
        yield image


def jpeg_fault(text: str, widest: int) -> str:
    """What is wrong with a JPEG in base64, if anything."""
    from PIL import Image

    try:
        with opened(base64.b64decode(text, validate=True), "JPEG") as image:
            if max(image.size) <= widest:
                image.load()
                return ""
    except Image.DecompressionBombError:
        pass
    except (OSError, ValueError):
        return "is not a whole JPEG picture in base64"
    return f"is past the limit of {widest} pixels a side"


def encoded(image: "Picture", kind: str = "JPEG", **settings: int) -> str:
    """In base64."""
    image.save(file := io.BytesIO(), kind, **settings)
    return base64.b64encode(file.getvalue()).decode()


def decoded(text: str) -> "Picture":
    """From base64 that has no fault."""
    from PIL import Image

    return Image.open(io.BytesIO(base64.b64decode(text)))


@lru_cache(maxsize=256)
def jpeg_size(text: str) -> tuple[int, int]:
    return decoded(text).size


@lru_cache(maxsize=8)
def _sound_jpeg(text: str) -> str:
    if fault := jpeg_fault(text, WIDEST_JPEG):
        raise ValueError(fault)
    return text


class Mat(Frozen):
    """It starts at the south-west corner, and keeps its size if the table changes, so walls stay on it."""

    width: Extent
    depth: Extent
    jpeg: Annotated[str, Field(max_length=LARGEST_JPEG * 4 // 3, repr=False), AfterValidator(_sound_jpeg)]
    """In base64, so that a layout or a save needs no other file."""
