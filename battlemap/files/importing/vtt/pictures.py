"""Shrinks a map's picture until a layout can carry it."""

import base64
from pathlib import Path

from PIL import Image

from battlemap.files.errors import BadInput
from battlemap.files.formats.photos import FAULTS, mat_of, reduced
from battlemap.model.mat import WIDEST_JPEG, Mat, jpeg_size, opened

MOST_PIXELS = 160_000_000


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
        raw = base64.b64decode(encoded[encoded.find(",", 0, 60) + 1 :] + "==")
        with opened(raw, "PNG", "JPEG", "WEBP") as image:
            size = image.size
            if size[0] * size[1] > MOST_PIXELS:
                raise too_large
            mat = mat_of(reduced(image, WIDEST_JPEG), width, depth)
    except Image.DecompressionBombError:
        raise too_large from None
    except FAULTS:
        return None, ["The picture is left out: it is damaged, or is not a PNG, a JPEG or a WebP."]
    kept = jpeg_size(mat.jpeg)
    notes = [f"The picture is reduced from {size[0]} × {size[1]} pixels to {kept[0]} × {kept[1]}."]
    return mat, notes if kept != size else []
