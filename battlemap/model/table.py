"""The playing surface."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, model_validator
from shapely import Polygon, box

from battlemap.geometry.plane import Point
from battlemap.model.frozen import AnyCase, Frozen
from battlemap.model.lengths import Length, Units, parse_size, spell_length, spell_number

Surface = Annotated[Literal["urban", "grass", "desert", "snow", "sea"], AnyCase]
SURFACES: tuple[Surface, ...] = ("urban", "grass", "desert", "snow", "sea")
Edge = Annotated[Literal["south", "east", "north", "west"], AnyCase]
EDGES: tuple[Edge, ...] = ("south", "east", "north", "west")
"""Anticlockwise, so that a quarter turn takes each to the next."""

SHORTEST_SIDE, LONGEST_SIDE = 6, 240


def _table_side(inches: float) -> float:
    if not SHORTEST_SIDE <= inches <= LONGEST_SIDE:
        raise ValueError(
            f"a table's side is {SHORTEST_SIDE} to {LONGEST_SIDE} inches, not {inches:g}: "
            "give any other unit, as in 4ft or 120cm"
        )
    return inches


class Table(Frozen):
    width: Annotated[Length, AfterValidator(_table_side)]
    depth: Annotated[Length, AfterValidator(_table_side)]
    surface: Surface = "urban"

    @model_validator(mode="before")
    @classmethod
    def _from_size(cls, data: Any) -> Any:
        return dict(zip(("width", "depth"), parse_size(data), strict=True)) if isinstance(data, str) else data

    @property
    def size(self) -> tuple[float, float]:
        return self.width, self.depth

    @property
    def centre(self) -> Point:
        return self.width / 2, self.depth / 2

    @property
    def region(self) -> Polygon:
        return box(0, 0, self.width, self.depth)

    def nearest(self, point: Point) -> Point:
        """The point itself if it is on the table, or else the nearest that is."""
        return min(max(point[0], 0.0), self.width), min(max(point[1], 0.0), self.depth)

    def edge(self, edge: Edge) -> tuple[Point, Point]:
        """Its two ends, west or south first."""
        width, depth = self.size
        return {
            "south": ((0.0, 0.0), (width, 0.0)),
            "north": ((0.0, depth), (width, depth)),
            "west": ((0.0, 0.0), (0.0, depth)),
            "east": ((width, 0.0), (width, depth)),
        }[edge]

    def spell(self, units: Units = "in") -> str:
        """The size as players say it: 6′ × 4′, or 60″ × 44″."""
        if units == "cm":
            return f"{spell_number(self.width * 2.54, 0)} × {spell_length(self.depth, units, 0)}"
        if self.width % 12 == self.depth % 12 == 0:
            return f"{self.width / 12:g}′ × {self.depth / 12:g}′"
        return f"{spell_length(self.width)} × {spell_length(self.depth)}"
