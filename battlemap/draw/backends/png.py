"""Paints a picture as PNG, the same on every machine unless a name has letters that our own fonts lack."""

import io

from PIL import Image
from resvg_py import svg_to_bytes

from battlemap.draw.backends.svg import svg_of
from battlemap.draw.core.fonts import FONT_FAMILY, FONT_FILES
from battlemap.draw.core.shapes import Picture
from battlemap.draw.core.text_layout import drawable, runs, texts_in

PIXELS_PER_INCH = 200
MOST_PIXELS = 6000
"""Along either side."""


def png_of(picture: Picture, pixels_per_inch: float = PIXELS_PER_INCH) -> bytes:
    """At a smaller scale, if that one would pass the limit."""
    return exact_png(picture, min(pixels_per_inch, MOST_PIXELS / max(picture.width, picture.height)))


def exact_png(picture: Picture, pixels_per_inch: float) -> bytes:
    scaled = io.BytesIO()
    # The scale tells a printer or a word processor how large the picture is meant to be.
    image_of(picture, pixels_per_inch).save(scaled, "PNG", dpi=(pixels_per_inch, pixels_per_inch))
    return scaled.getvalue()


def image_of(picture: Picture, pixels_per_inch: float) -> Image.Image:
    used = {file for text in texts_in(picture.shapes) for file, _ in runs(text.text)}
    png = svg_to_bytes(
        svg_string=svg_of(picture, pixels_per_inch, spelling=drawable),
        skip_system_fonts=True,
        font_files=[str(path) for path in dict.fromkeys([*FONT_FILES.values(), *sorted(used)])],
        font_family=FONT_FAMILY,
    )
    return Image.open(io.BytesIO(png))
