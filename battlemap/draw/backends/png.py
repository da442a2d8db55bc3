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
    pixels_per_inch = min(pixels_per_inch, MOST_PIXELS / max(picture.width, picture.height))
    used = {file for text in texts_in(picture.shapes) for file, _ in runs(text.text)}
    png = svg_to_bytes(
        svg_string=svg_of(picture, pixels_per_inch, spelling=drawable),
        skip_system_fonts=True,
        font_files=[str(path) for path in dict.fromkeys([*FONT_FILES.values(), *sorted(used)])],
        font_family=FONT_FAMILY,
    )
    scaled = io.BytesIO()
    # The scale tells a printer or a word processor how large the picture is meant to be.
    Image.open(io.BytesIO(png)).save(scaled, "PNG", dpi=(pixels_per_inch, pixels_per_inch))
    return scaled.getvalue()
