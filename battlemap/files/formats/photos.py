"""Reads a photo or a scan, and makes a picture into a mat that a layout can carry."""

import struct
from pathlib import Path
from typing import TYPE_CHECKING

from battlemap.files.errors import BadInput
from battlemap.files.storage.reading import PICTURE_SUFFIXES, read_bytes
from battlemap.model.mat import LARGEST_JPEG, Mat, encoded, opened

if TYPE_CHECKING:
    from PIL.Image import Image

LARGEST_PHOTO = 50_000_000
"""In bytes."""
MOST_PIXELS = 60_000_000
"""To be unpacked. A JPEG is unpacked at a fraction of its width, so it may have more."""
WIDEST_PHOTO = 4096
FAULTS = (OSError, ValueError, SyntaxError, EOFError, struct.error)
"""What Pillow raises for a damaged picture."""
_STRIP = 256
"""The rows of the result that are made at a time, so that a huge picture is never copied whole."""
_HEIC_BRANDS = (b"ftypheic", b"ftypheix", b"ftyphevc", b"ftypmif1", b"ftypmsf1")


def is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES


def read_photo(path: Path, least: int, behind: str = "white") -> "Image":
    """The right way up, in plain colours, and no smaller than `least` pixels each way unless it was."""
    from PIL import Image, ImageOps

    raw = read_bytes(path, LARGEST_PHOTO)
    if raw[4:12] in _HEIC_BRANDS:
        raise BadInput(
            "is in HEIC, a phone's own format: export it as a JPEG, or take a screenshot of it. "
            "An iPhone takes JPEGs with Settings › Camera › Formats › Most Compatible",
            path,
        )
    if raw.startswith(b"%PDF"):
        raise BadInput("is a PDF: export the page as a PNG or a JPEG, or take a screenshot of it", path)
    too_large = BadInput(f"has too many pixels: save a copy with under {MOST_PIXELS // 10**6} million", path)
    try:
        with opened(raw, "JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF") as image:
            image.draft("RGB", (least, least))
            if image.width * image.height > MOST_PIXELS:
                raise too_large
            ImageOps.exif_transpose(image, in_place=True)
            plain = image.point(lambda grey: grey / 257) if "16" in image.mode else image
            return reduced(plain, WIDEST_PHOTO, behind)
    except Image.DecompressionBombError:
        raise too_large from None
    except FAULTS:
        raise BadInput("is damaged, or is not a JPEG, PNG, WebP, GIF, BMP or TIFF", path) from None


def reduced(image: "Image", widest: int, behind: str = "white") -> "Image":
    """By a whole factor, and on a plain colour where it was clear."""
    from PIL import Image

    factor = -(-max(image.size) // widest)
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)), behind)
    for top in range(0, small.height, _STRIP):
        rows = 0, top * factor, image.width, min(image.height, (top + _STRIP) * factor)
        strip = image.crop(rows).convert("RGBA").reduce(factor)
        small.paste(strip, (0, top), strip)
    return small


def jpeg_within(image: "Image", largest: int, qualities: tuple[int, ...]) -> str:
    """In base64. It loses quality and then size until it fits, and holds nothing else that a camera noted."""
    while True:
        for quality in qualities:
            if len(jpeg := encoded(image, quality=quality)) <= largest * 4 // 3:
                return jpeg
        image = image.resize((max(1, image.width * 3 // 4), max(1, image.height * 3 // 4)))


def mat_of(image: "Image", width: float, depth: float) -> Mat:
    return Mat(width=width, depth=depth, jpeg=jpeg_within(image, LARGEST_JPEG, (85, 65)))
