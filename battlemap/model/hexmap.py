"""A map of hexes, laid on a table."""

from dataclasses import dataclass
from typing import Literal

from battlemap.geometry.hexes import Hex, HexGrid, from_offset, hex_distance, neighbours, to_offset
from battlemap.geometry.plane import Point
from battlemap.model.frozen import Side
from battlemap.model.table import Edge

Ground = Literal["clear", "rough", "woods", "lava", "building"]
HexKind = Literal["landing-zone", "wormhole", "outpost", "entry", "exit", "start"]


@dataclass(frozen=True)
class NamedHex:
    """A hex that the scenario speaks of. A `start` is where a unit begins the game."""

    id: str
    kind: HexKind
    hex: Hex
    name: str
    label: str
    """Short enough to print in the hex."""
    side: Side | None = None


@dataclass(frozen=True)
class HexMap:
    grid: HexGrid
    ground: tuple[tuple[Ground, ...], ...]
    """Rows from the south, each from the west."""
    roads: tuple[tuple[Hex, ...], ...] = ()
    """Each runs from neighbour to neighbour."""
    named: tuple[NamedHex, ...] = ()

    def __hash__(self) -> int:
        """Of a little of it, since the rules look a map up at every step."""
        return hash((self.grid.across, self.ground[0]))

    @property
    def columns(self) -> int:
        return len(self.ground[0])

    @property
    def rows(self) -> int:
        return len(self.ground)

    @property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(from_offset(column, row) for row in range(self.rows) for column in range(self.columns))

    def __contains__(self, of: Hex) -> bool:
        column, row = to_offset(of)
        return 0 <= column < self.columns and 0 <= row < self.rows

    def terrain(self, of: Hex) -> Ground:
        if of not in self:
            raise KeyError(of)
        column, row = to_offset(of)
        return self.ground[row][column]

    def has_road(self, of: Hex) -> bool:
        return any(of in road for road in self.roads)

    def places(self, *kinds: str) -> tuple[NamedHex, ...]:
        return tuple(named for named in self.named if named.kind in kinds)

    def edge(self, edge: Edge) -> tuple[Hex, ...]:
        """The outermost hex of each row or column."""
        if edge in ("west", "east"):
            return tuple(from_offset((self.columns - 1) * (edge == "east"), row) for row in range(self.rows))
        return tuple(
            from_offset(column, (self.rows - 1) * (edge == "north")) for column in range(self.columns)
        )

    def neighbours(self, of: Hex) -> tuple[Hex, ...]:
        return tuple(near for near in neighbours(of) if near in self)

    def centre(self, of: Hex) -> Point:
        return self.grid.centre(of)

    def corners(self, of: Hex) -> tuple[Point, ...]:
        return self.grid.corners(of)

    def hex_at(self, point: Point) -> Hex | None:
        """None off the map."""
        found = self.grid.hex_at(point)
        return found if found in self else None

    def distance(self, first: Point, second: Point) -> int:
        """In hexes, between the hexes that hold two points of the table."""
        return hex_distance(self.grid.hex_at(first), self.grid.hex_at(second))


def hex_name(of: Hex) -> str:
    """As players call it: a column letter from the west and a row number from the south, such as C4."""
    column, row = to_offset(of)
    return f"{chr(ord('A') + column)}{row + 1}"
