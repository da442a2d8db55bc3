"""Pieces as the generator handles them: turned, measured once, and cheap to move about."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Self

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import with_corners
from battlemap.geometry.plane import EPSILON, STEP, Point, shifted
from battlemap.geometry.terrain_parts import Part
from battlemap.model.collection import identity
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import parts_of
from battlemap.terrain.transform import Box, Transform

CELL = 0.5
"""Positions fall on multiples of this."""
EYE = 1.25
"""The height of a trooper, at which sight is judged."""


def cells_over(inches: float) -> int:
    return math.ceil(inches / CELL - 1e-6)


def cells_under(inches: float) -> int:
    return math.floor(inches / CELL + 1e-6)


def slid(region: BaseGeometry, by: Point) -> BaseGeometry:
    return with_corners(region, shapely.get_coordinates(region) + by)


def hides(part: Part) -> bool:
    """Whether it always stops one trooper on the ground from seeing another, when neither is on it."""
    return part.sight != "obscures" and part.screens(EYE)


def is_in_the_way(part: Part) -> bool:
    return part.movement == "impassable" and part.bottom < EYE


@dataclass(frozen=True, eq=False)
class PosedPiece:
    """A piece mirrored and turned about the origin. Get one from `pose_of`, which remembers them."""

    piece: Piece
    angle: float
    mirror: bool

    @cached_property
    def model(self) -> Hashable:
        """What it shares with every copy of the piece."""
        return identity(self.piece)

    @cached_property
    def turned(self) -> Piece:
        changes = {"at": (0.0, 0.0), "angle": self.angle, "mirror": self.mirror, "locked": False}
        return self.piece.model_copy(update=changes)

    @cached_property
    def parts(self) -> tuple[Part, ...]:
        return parts_of([self.turned])

    @cached_property
    def footprint(self) -> shapely.Polygon:
        return self.turned.region

    @cached_property
    def area(self) -> float:
        return self.footprint.area

    @cached_property
    def box(self) -> Box:
        """A whole number of cells. Its corner is the piece's if that is square to the table; if not, the
        piece's centre is what falls on the grid."""
        west, south, east, north = shapely.total_bounds([self.footprint, *(p.outline for p in self.parts)])
        if self.angle % 90:
            west, south = cells_under(west) * CELL, cells_under(south) * CELL
        width, depth = cells_over(east - west) * CELL, cells_over(north - south) * CELL
        return float(west), float(south), float(west + width), float(south + depth)

    @cached_property
    def width(self) -> float:
        return self.box[2] - self.box[0]

    @cached_property
    def depth(self) -> float:
        return self.box[3] - self.box[1]

    @cached_property
    def screen(self) -> BaseGeometry:
        """What of it hides a trooper."""
        return shapely.union_all([part.outline for part in self.parts if hides(part)])

    @cached_property
    def is_screen(self) -> bool:
        return any(map(hides, self.parts))

    @cached_property
    def is_solid(self) -> bool:
        return any(map(is_in_the_way, self.parts))

    @cached_property
    def height(self) -> float:
        return max(part.top for part in self.parts)

    @cached_property
    def is_tall(self) -> bool:
        """Too high to step or drive over."""
        return self.height > STEP + EPSILON

    @cached_property
    def is_heavy(self) -> bool:
        """More than light cover, which is low and hides next to nothing."""
        return self.height > 2 or self.screen.area > 0.15 * self.area

    @cached_property
    def is_paving(self) -> bool:
        """A road or flat water, which is ground to stand on and not cover."""
        return self.piece.kind in ("road", "water") and self.piece.nature.movement != "impassable"

    @cached_property
    def has_storeys(self) -> bool:
        return any(part.standable and part.climbable and part.top >= 2 for part in self.parts)


@lru_cache(maxsize=4096)
def _pose(piece: Piece, angle: float, mirror: bool) -> PosedPiece:
    return PosedPiece(piece, angle, mirror)


def pose_of(piece: Piece, angle: float = 0.0, mirror: bool = False) -> PosedPiece:
    return _pose(piece, float(angle % 360), mirror)


@lru_cache(maxsize=4096)
def _image(pose: PosedPiece, angle: float, mirror: bool) -> PosedPiece:
    """A pose is much quicker to look up by than its piece."""
    return pose_of(pose.piece, angle, mirror)


@dataclass(frozen=True)
class PlacedPiece:
    pose: PosedPiece
    at: Point

    @classmethod
    def from_corner(cls, pose: PosedPiece, west: float = 0, south: float = 0) -> Self:
        return cls(pose, (west - pose.box[0], south - pose.box[1]))

    @classmethod
    def of(cls, piece: Piece) -> Self:
        return cls(pose_of(piece, piece.angle, piece.mirror), piece.at)

    @cached_property
    def box(self) -> Box:
        (x, y), (west, south, east, north) = self.at, self.pose.box
        return x + west, y + south, x + east, y + north

    @cached_property
    def region(self) -> BaseGeometry:
        return slid(self.pose.footprint, self.at)

    @cached_property
    def screen(self) -> BaseGeometry:
        return slid(self.pose.screen, self.at)

    @property
    def piece(self) -> Piece:
        return self.pose.turned.model_copy(update={"at": (round(self.at[0], 4), round(self.at[1], 4))})

    def shifted(self, by: Point) -> "PlacedPiece":
        return PlacedPiece(self.pose, shifted(self.at, by))

    def image(self, turn: Transform) -> "PlacedPiece":
        pose = _image(self.pose, turn.facing(self.pose.angle), self.pose.mirror != turn.mirror)
        return PlacedPiece(pose, turn.point(self.at))

    def unmirrored(self) -> "PlacedPiece":
        """As near as a real model can come to it: in the same box, and turned to be most like it."""
        pose = self.pose
        if not pose.mirror:
            return self
        turns = (pose_of(pose.piece, pose.angle + turn) for turn in (0, 90, 180, 270))
        fitting = [
            PlacedPiece.from_corner(turn, *self.box[:2])
            for turn in turns
            if math.dist((turn.width, turn.depth), (pose.width, pose.depth)) < EPSILON
        ]

        def unlikeness(other: PlacedPiece) -> float:
            walls, ground = self.screen ^ other.screen, self.region ^ other.region
            return float(round(4 * walls.area + ground.area, 3))

        return min(fitting, key=unlikeness, default=PlacedPiece(pose_of(pose.piece, pose.angle), self.at))


Cluster = tuple[PlacedPiece, ...]
"""Pieces that belong together, and are put down, moved and taken away as one."""
