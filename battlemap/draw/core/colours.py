"""The colours that mean the same in every picture, and ways to mix them."""

from battlemap.draw.core.shapes import Colour
from battlemap.model.frozen import Side
from battlemap.model.table import Surface

INK = "#22262c"
WHITE = "#ffffff"
GREY = "#59606b"
FAINT = "#d5d8dd"
GOLD = "#f5c542"

SIDE_COLOURS: dict[Side, Colour] = {
    "blue": "#2f7fd3",
    "orange": "#e0752a",
    "green": "#176b45",
    "purple": "#66288f",
}
"""Green and purple are dark, which keeps all four apart for colour-blind players."""
GROUND: dict[Surface, Colour] = {
    "urban": "#d0c9b9",
    "grass": "#b9c79c",
    "desert": "#e0cda2",
    "snow": "#e6ebef",
    "sea": "#a3c6d6",
}


def channels(colour: Colour) -> tuple[int, int, int, int]:
    """Red, green, blue and opacity, each 0 to 255."""
    red, green, blue, opacity = bytes.fromhex(f"{colour[1:]}ff"[:8])
    return red, green, blue, opacity


def faded(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(opacity * 255):02x}"


def mixed(colour: Colour, other: Colour, share: float) -> Colour:
    """`colour` with that share of `other` stirred in."""
    pairs = zip(channels(colour)[:3], channels(other)[:3], strict=True)
    return "#" + bytes(round(own + (theirs - own) * share) for own, theirs in pairs).hex()
