"""The colours of each side's models. They differ in light and dark too, so that they print in grey."""

from typing import NamedTuple

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Colour
from battlemap.model.frozen import Side


class Scheme(NamedTuple):
    face: Colour
    """Of the base."""
    edge: Colour
    ink: Colour
    """What shows on the face."""
    cloth: Colour
    ground: Colour
    """Under a figure's feet."""


_BLUE, _ORANGE, _GREEN, _PURPLE = SIDE_COLOURS.values()
SCHEMES: dict[Side, Scheme] = {
    "blue": Scheme(mixed(_BLUE, INK, 0.18), WHITE, WHITE, _BLUE, "#b4c0c8"),
    "orange": Scheme(mixed(_ORANGE, "#ffd9a0", 0.4), INK, INK, _ORANGE, "#f1e3c4"),
    "green": Scheme(mixed(_GREEN, WHITE, 0.8), _GREEN, INK, mixed(_GREEN, "#59c27a", 0.4), "#c3c9a4"),
    "purple": Scheme(
        mixed(_PURPLE, INK, 0.55), mixed(_PURPLE, WHITE, 0.45), WHITE, mixed(_PURPLE, WHITE, 0.2), "#b9aebd"
    ),
}
"""Blue has a pale rim, orange a dark one, green a pale face, and purple a dark one."""
