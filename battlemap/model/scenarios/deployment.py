"""A scenario with its options settled: plain geometry on a table, ready to draw and to play on."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import shapely
from shapely import MultiPolygon, Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, is_wholly_in
from battlemap.model.board import Board, board_on
from battlemap.model.frozen import Side
from battlemap.model.hexmap import HexMap
from battlemap.model.layout import Layout
from battlemap.model.table import Edge, Table
from battlemap.model.terrain import Piece

ZoneKind = Literal["deployment", "reinforcement", "placement", "scoring", "forbidden", "cut-out"]
"""Where models start, where they arrive later, where markers or scenery may go, what is fought over,
what must be left empty, and a shape that only cuts others, which no `Deployment` holds."""


@dataclass(frozen=True)
class Party:
    """A side that takes part."""

    side: Side
    role: str = ""
    """What the scenario calls it, such as Attacker. Empty where the sides are alike."""
    points: float | None = None
    """The size of its force; None where the scenario lists units instead."""


@dataclass(frozen=True)
class Measure:
    """A dimension arrow. A `gap` runs from a table edge to its zone; a `radius` starts at the centre."""

    start: Point
    end: Point
    kind: Literal["length", "radius", "gap"] = "length"

    @property
    def length(self) -> float:
        return math.dist(self.start, self.end)


@dataclass(frozen=True)
class Circle:
    """A true circle, with a hole if `inner` is more than 0."""

    centre: Point
    radius: float
    inner: float = 0.0


@dataclass(frozen=True)
class Zone:
    id: str
    name: str
    side: Side | None
    kind: ZoneKind
    region: Polygon | MultiPolygon
    """On the table. Curves are polygons that stray from the true curve by less than `EPSILON`."""
    area: float
    measures: tuple[Measure, ...] = ()
    """The arrows that its shape is known by. A map adds whatever else its corners need."""
    ring: Circle | None = None
    """The circle that the zone is, or is cut from."""
    level: float = 0.0
    """The height of its ground: a cliff top's, say."""
    arcs: tuple[Circle, ...] = ()
    """The circles that may bound it: its own, and those cut out of it."""
    within: float = 0.0
    """For one that is simply what is near some things: how near."""

    def contains(self, figure: Figure) -> bool:
        """Whether the whole base is in the zone."""
        if self.ring and figure.base.is_round:
            centre = shapely.Point(self.ring.centre)
            if math.dist(figure.at, self.ring.centre) + figure.radius > self.ring.radius + EPSILON:
                return False
            if distance(figure, centre) < self.ring.inner - EPSILON:
                return False
        return is_wholly_in(figure, self.region)


@dataclass(frozen=True)
class MapMarker:
    id: str
    kind: str
    """The scenario's word for it: objective, loot, flag, civilian, console..."""
    at: Point
    label: str
    """A character or two to print on it."""
    name: str
    diameter: float
    side: Side | None = None
    token: bool = False
    """Whether it moves or is carried in play."""
    example: bool = False
    """Whether players or dice choose its place, so that `at` is only a suggestion."""
    piece: Piece | None = None
    """The scenery that it stands for, which is among the deployment's `terrain` unless `is_laid`."""
    held_within: float = 0.0
    """How far from its edge it can be held."""
    noun: str = ""
    """Its name without its number."""
    is_laid: bool = False
    """Whether its scenery is the layout's."""

    @property
    def shows_ground(self) -> bool:
        """Whether a map must shade where it is held from."""
        return bool(self.held_within) or self.is_laid


@dataclass(frozen=True)
class EdgeStretch:
    """A stretch of table edge by which a side arrives or leaves."""

    id: str
    name: str
    side: Side | None
    kind: Literal["entry", "exit"]
    edge: Edge
    start: Point
    end: Point


@dataclass(frozen=True)
class Spot:
    """A point that models or markers scatter from, or enter at."""

    id: str
    name: str
    side: Side | None
    kind: Literal["scatter", "entry"]
    at: Point
    dice: str = ""
    """The inches scattered, such as 3d10."""


@dataclass(frozen=True)
class Vehicle:
    """A vehicle that the scenario supplies. Its name is the figure's."""

    id: str
    side: Side | None
    figure: Figure

    @property
    def name(self) -> str:
        return self.figure.name


@dataclass(frozen=True)
class Facing:
    """The way that a force must face, drawn as an arrow at `at`."""

    side: Side | None
    at: Point
    angle: float


@dataclass(frozen=True)
class Reach:
    """The ground that a trigger acts on: all that is `within` so far of some places."""

    name: str
    region: BaseGeometry
    within: float
    when: str = ""
    """Words to follow the distance, if that varies."""


@dataclass(frozen=True)
class Deployment:
    table: Table
    options: Mapping[str, str] = field(default_factory=dict)
    """The choice made for every option."""
    sides: tuple[Party, ...] = ()
    zones: tuple[Zone, ...] = ()
    markers: tuple[MapMarker, ...] = ()
    edges: tuple[EdgeStretch, ...] = ()
    points: tuple[Spot, ...] = ()
    terrain: tuple[Piece, ...] = ()
    """What the scenario itself puts on the table."""
    vehicles: tuple[Vehicle, ...] = ()
    facing: tuple[Facing, ...] = ()
    hexes: HexMap | None = None
    reaches: tuple[Reach, ...] = ()
    """A game's own map has none, since there the triggers show where they reach at the time."""

    @property
    def board(self) -> Board:
        return board_on(self.table, self.hexes)

    def replaces(self, piece: Piece) -> bool:
        """Whether a layout's piece only stands in for the map's own, which may now be at another edge."""
        return piece.from_scenario and bool(self.terrain)

    def furnish(self, layout: Layout | None) -> tuple[Piece, ...]:
        """The layout's pieces that leave room for the scenario's own terrain and vehicles, then its own."""
        if layout is None or not self.board.takes_terrain:
            return self.terrain
        if not (self.terrain or self.vehicles):
            return layout.terrain
        own = {_footprint(piece) for piece in self.terrain}
        taken = shapely.union_all(
            [piece.region for piece in self.terrain] + [vehicle.figure.outline for vehicle in self.vehicles]
        ).buffer(-EPSILON)
        kept = [
            piece
            for piece in layout.terrain
            if not self.replaces(piece)
            and _footprint(piece) not in own
            and (piece.nature.height == 0 or not taken.intersects(piece.region))
        ]
        return (*kept, *self.terrain)


def _footprint(piece: Piece) -> tuple[str, bytes]:
    return piece.kind, piece.region.normalize().wkb
