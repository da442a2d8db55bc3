"""Shrinks a map's picture until a layout can carry it."""

import base64
import io
import struct
import warnings
from pathlib import Path

from PIL import Image

from battlemap.files.errors import BadInput
from battlemap.model.mat import LARGEST_JPEG, WIDEST_JPEG, Mat

MOST_PIXELS = 160_000_000
_STRIP = 256
"""The rows of the result that are made at a time, so that a huge picture is never copied whole."""
_FAULTS = (OSError, ValueError, SyntaxError, EOFError, struct.error)


def mat_from(encoded: str, width: float, depth: float, path: Path) -> tuple[Mat | None, list[str]]:
    """With notes. The walls are worth having even if the picture is missing or broken."""
    if not encoded.strip():
        return None, ["The file has no picture."]
    too_large = BadInput(
        f"has a picture past the limit of {MOST_PIXELS // 1_000_000} million pixels: "
        "export it with fewer pixels to the square",
        path,
    )
    try:
        # Some programs begin it as a web page would, with `data:image/png;base64,`.
        file = io.BytesIO(base64.b64decode(encoded[encoded.find(",", 0, 60) + 1 :] + "=="))
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(file, formats=["PNG", "JPEG", "WEBP"]) as image,
        ):
            size = image.size
            if size[0] * size[1] > MOST_PIXELS:
                raise too_large
            jpeg, kept = _as_jpeg(_reduced(image))
    except Image.DecompressionBombError:
        raise too_large from None
    except _FAULTS:
        return None, ["The picture is left out: it is damaged, or is not a PNG, a JPEG or a WebP."]
    notes = [f"The picture is reduced from {size[0]} × {size[1]} pixels to {kept[0]} × {kept[1]}."]
    return Mat(width=width, depth=depth, jpeg=base64.b64encode(jpeg).decode()), notes if kept != size else []


def _reduced(image: Image.Image) -> Image.Image:
    """By a whole factor, and on white where it was clear."""
    factor = -(-max(image.size) // WIDEST_JPEG)
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)), "white")
    for top in range(0, small.height, _STRIP):
        rows = 0, top * factor, image.width, min(image.height, (top + _STRIP) * factor)
        strip = image.crop(rows).convert("RGBA").reduce(factor)
        small.paste(strip, (0, top), strip)
    return small


def _as_jpeg(image: Image.Image) -> tuple[bytes, tuple[int, int]]:
    while True:
        for quality in (85, 65):
            file = io.BytesIO()
            image.save(file, "JPEG", quality=quality)
            if file.tell() <= LARGEST_JPEG:
                return file.getvalue(), image.size
        image = image.resize((max(1, image.width * 3 // 4), max(1, image.height * 3 // 4)))
