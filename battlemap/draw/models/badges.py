"""What any model may wear, whatever it looks like: the player's picture, its number and its wounds."""

from battlemap.draw.core.colours import INK, WHITE
from battlemap.draw.core.shapes import Area, Colour, Pen, Photo, Shape, Text, area_of, box_at, rectangle
from battlemap.draw.core.text_layout import text_width
from battlemap.draw.models.outlines import slab
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point
from battlemap.model.forces.force import Profile
from battlemap.model.mat import jpeg_size

LEFT, LOST = "#7dff6e", "#a3120c"
"""Light against dark, for those who cannot tell green from red."""
MOST_PIPS = 6


def jpeg_of(profile: Profile) -> str:
    """Nothing, unless it has a picture that can be shown."""
    return profile.picture.jpeg if profile.picture and not profile.picture.fault else ""


def portrait(jpeg: str, figure: Figure) -> Photo:
    """It covers the base. On a round one it stays upright, and on any other it lies along it and turns."""
    (wide, high), base = jpeg_size(jpeg), figure.base
    is_lengthwise = (wide > high) == (base.length > base.width) and wide != high and base.length != base.width
    across, up = (base.length, base.width) if is_lengthwise else (base.width, base.length)
    angle = 0 if base.is_round else figure.facing - (0 if is_lengthwise else 90)
    inches = max(across / wide, up / high)
    outline = area_of(figure.outline.simplify(0.002)).rings[0]
    return Photo(box_at(figure.at, wide * inches, high * inches), jpeg, angle, outline)


def number_tab(label: str, at: Point, size: float, fill: Colour, ink: Colour) -> list[Shape]:
    west, south, east, north = box_at(at, text_width(label, size, True) + size * 0.35, size * 1.05)
    plate = Area((slab(west, south, east, north, size * 0.25),), fill, Pen(ink, size * 0.06))
    return [plate, Text(at, label, size, ink, True)]


def wound_gauge(left: int, wounds: int, at: Point, width: float, height: float) -> list[Shape]:
    """A bright pip for each wound left and a dark one for each lost, or a bar if they are too many."""
    west, south, east, north = box_at(at, width, height)
    gap = height * 0.2
    shapes: list[Shape] = [
        rectangle((west - gap, south - gap, east + gap, north + gap), INK, Pen(WHITE, gap * 0.5))
    ]
    if wounds > MOST_PIPS:
        share = (west, south, west + width * left / wounds, north)
        return [*shapes, rectangle((west, south, east, north), LOST), rectangle(share, LEFT)]
    step = (width + gap) / wounds
    pips = ((west + n * step, south, west + (n + 1) * step - gap, north) for n in range(wounds))
    return [*shapes, *(rectangle(pip, LEFT if n < left else LOST) for n, pip in enumerate(pips))]
