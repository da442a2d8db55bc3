"""What is played on: a table measured in inches, or a map of hexes. Code that serves both asks the board.

A scene, a deployment, a layout and a scenario each have a `board`. Only code that is about hexes reads their
`hexes`. Whether a game is solitaire, or what its units are like, is for its ruleset to say.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, centroid_of, length_of
from battlemap.geometry.ranges import distance, in_contact
from battlemap.model.english import counted
from battlemap.model.frozen import Side
from battlemap.model.hexmap import HexMap, hex_name
from battlemap.model.lengths import Units, spell_length
from battlemap.model.table import Table


@dataclass(frozen=True)
class Board(ABC):
    table: Table

    takes_terrain: ClassVar[bool]
    """Whether terrain pieces are laid on it. If not, it is complete as it is, and needs no layout."""
    is_measured: ClassVar[bool]
    """Whether things stand anywhere and face any way, so that rulers, routes, sight and templates apply."""

    @abstractmethod
    def spell_size(self, units: Units = "in") -> str:
        """6′ × 4′, or 12 × 9 hexes."""

    @abstractmethod
    def spell_place(self, at: Point, units: Units = "in") -> str:
        """12″ east, 3″ north, or C4 · woods. Empty where the place has no name."""

    @abstractmethod
    def spell_path(self, stops: Sequence[Point], units: Units = "in") -> str:
        """How far it is from stop to stop: 6.2″, or 3 hexes."""

    @abstractmethod
    def spell_gap(self, first: Figure | BaseGeometry, second: Figure | BaseGeometry, units: Units) -> str:
        """What a tape between the two says."""

    def step(self, inches: float) -> float:
        """How far a nudge of `inches` takes a thing."""
        return inches

    def spaces_near(self, at: Point) -> list[Point]:
        """The spaces that a model snaps to, nearest first. A measured board has none."""
        return []

    def kinds_at(self, at: Point) -> set[str]:
        """The kinds of the board's own named places that hold the point, such as `outpost`."""
        return set()

    def places_of(self, side: Side) -> list[Point]:
        """The board's own named places that are the side's."""
        return []


class InchBoard(Board):
    takes_terrain = is_measured = True

    def spell_size(self, units: Units = "in") -> str:
        return self.table.spell(units)

    def spell_place(self, at: Point, units: Units = "in") -> str:
        return f"{spell_length(at[0], units)} east, {spell_length(at[1], units)} north"

    def spell_path(self, stops: Sequence[Point], units: Units = "in") -> str:
        return spell_length(length_of(stops), units)

    def spell_gap(self, first: Figure | BaseGeometry, second: Figure | BaseGeometry, units: Units) -> str:
        if isinstance(first, Figure) and isinstance(second, Figure) and in_contact(first, second):
            return "in contact"
        return spell_length(distance(first, second), units, 2 if units == "in" else 1)


@dataclass(frozen=True)
class HexBoard(Board):
    map: HexMap

    takes_terrain = is_measured = False

    def spell_size(self, units: Units = "in") -> str:
        return f"{self.map.columns} × {self.map.rows} hexes"

    def spell_place(self, at: Point, units: Units = "in") -> str:
        if (of := self.map.hex_at(at)) is None:
            return ""
        return f"{hex_name(of)} · {'road' if self.map.has_road(of) else self.map.terrain(of)}"

    def spell_path(self, stops: Sequence[Point], units: Units = "in") -> str:
        return counted(sum(self.map.distance(*leg) for leg in pairwise(stops)), "hex")

    def spell_gap(self, first: Figure | BaseGeometry, second: Figure | BaseGeometry, units: Units) -> str:
        ends = first, second
        return self.spell_path([e.at if isinstance(e, Figure) else centroid_of(e) for e in ends])

    def step(self, inches: float) -> float:
        return self.map.grid.across

    def spaces_near(self, at: Point) -> list[Point]:
        firm = (self.map.centre(of) for of in self.map.hexes if self.map.terrain(of) != "lava")
        return sorted(firm, key=lambda centre: math.dist(centre, at))

    def kinds_at(self, at: Point) -> set[str]:
        of = self.map.hex_at(at)
        return {named.kind for named in self.map.named if named.hex == of}

    def places_of(self, side: Side) -> list[Point]:
        return [self.map.centre(named.hex) for named in self.map.named if named.side == side]


def board_on(table: Table, hexes: HexMap | None) -> Board:
    return HexBoard(table, hexes) if hexes else InchBoard(table)
