"""The parts that terrain is made of, as sight and movement meet them."""

from dataclasses import dataclass
from typing import Literal

from shapely import Polygon

from battlemap.geometry.plane import EPSILON

Form = Literal["solid", "slab", "area"]
Sight = Literal["blocks", "obscures", "clear", "area", "ruin"]
Cover = Literal["none", "soft", "hard", "fortified"]
Movement = Literal["free", "difficult", "impassable"]

BY_FOOTPRINT: tuple[Sight, ...] = ("area", "ruin")
"""The sights by which an outline blocks at any height, unless a base is on it."""


@dataclass(frozen=True)
class Part:
    """One upright prism of terrain, in table coordinates."""

    outline: Polygon
    top: float
    bottom: float = 0.0
    form: Form = "solid"
    """A solid fills its prism: a wall, a building, a shut door, a hill. A slab is a floor or a roof, with
    room under it. An area is entered at its bottom: woods, rubble, water, a road."""
    sight: Sight = "blocks"
    """What obscures (woods, smoke) blocks except within 4" of a base whose centre is in it. An `area` blocks
    unless any of either base is on it, and a `ruin` unless all of the viewer's is, or any of the target's."""
    cover: Cover = "none"
    movement: Movement = "impassable"
    """An impassable area stops a base however flat it is; a solid only if it rises more than a step."""
    climbable: bool = False
    """Whether a base can get onto or over it, paying the height."""
    standable: bool = False
    """Whether a base whose centre is inside the outline can stand at `top`."""
    encloses: Polygon | None = None
    """For the walls and shut doors of a room, the room's outline: they count as infinitely high between a
    model inside it (below `top`) and one outside."""
    name: str = ""
    """The name of its piece, for verdicts."""
    piece: int = 0
    """The index of its piece in the layout."""

    @property
    def is_footprint(self) -> bool:
        return self.sight in BY_FOOTPRINT

    def screens(self, height: float) -> bool:
        """Whether it comes between two models of that height who are on the ground, and outside it."""
        is_at_that_height = self.bottom - EPSILON <= height < self.top - EPSILON
        return self.is_footprint or (self.sight != "clear" and is_at_that_height)
