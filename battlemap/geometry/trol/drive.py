"""One turn's drive of a huge tracked vehicle: forwards, one pivot about its centre, forwards again."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Literal, Self

import pymunk
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.levels import stops
from battlemap.geometry.open_ground import OpenGround, edges_of
from battlemap.geometry.plane import EPSILON, STEP, TOWARDS, Edge, Point, bearing, polar
from battlemap.geometry.terrain_parts import Part

Course = Literal["straight", "detour", "no route", "wedged", "steered"]

ALLOWANCE = 6.0
LEAST_MOVE = 1.0
MOST_PIVOT = 90.0


@dataclass(frozen=True)
class Drive:
    start: Figure
    before: float = 0.0
    """Inches driven before the pivot."""
    pivot: float = 0.0
    """Degrees, to the left if positive."""
    after: float = 0.0
    course: Course = "steered"
    """Why it goes this way, for the log."""
    left: bool = False
    """Whether it reaches its exit edge, where the drive stops."""

    @property
    def wedged(self) -> bool:
        return self.course == "wedged"

    @property
    def length(self) -> float:
        return self.before + self.after

    @property
    def pivot_at(self) -> Point:
        return polar(self.start.at, self.start.facing, self.before)

    @cached_property
    def end(self) -> Figure:
        facing = (self.start.facing + self.pivot) % 360
        return replace(self.start, at=polar(self.pivot_at, facing, self.after), facing=facing)

    @property
    def path(self) -> tuple[Point, ...]:
        """The centre's start, the pivot if it comes part of the way along, and the end."""
        corner = (self.pivot_at,) if self.pivot and self.before and self.after else ()
        return self.start.at, *corner, self.end.at

    @cached_property
    def swept(self) -> BaseGeometry:
        """All the ground that the hull covers, its swinging corners included."""
        return shapely.union_all([shapely.Polygon(piece) for piece in self.pieces()])

    def pieces(self) -> list[list[Point]]:
        """The swept ground as convex polygons: two lanes, and a sector for each corner."""
        hull, pivot_at = self.start.base, self.pivot_at
        pieces = [lane(self.start, self.before), lane(self.end, -self.after)]
        if abs(self.pivot) > 1e-6:
            steps = math.ceil(abs(self.pivot))
            for x, y in self.start.moved_to((0.0, 0.0)).rim:
                angles = (bearing((0, 0), (x, y)) + self.pivot * step / steps for step in range(steps + 1))
                pieces.append([pivot_at, *(polar(pivot_at, angle, hull.reach) for angle in angles)])
        return pieces

    def until(self, progress: float) -> Self:
        """The drive so far. Progress runs from 0 to 1 before the pivot, to 2 through it, and to 3 after."""
        before, pivot, after = (min(max(progress - stage, 0.0), 1.0) for stage in range(3))
        return replace(self, before=self.before * before, pivot=self.pivot * pivot, after=self.after * after)


@dataclass(frozen=True)
class Blocked:
    """Why a drive is refused."""

    reason: str
    part: Part | None = None
    so_far: Drive | None = None
    """The drive up to whatever it would hit."""


def lane(vehicle: Figure, length: float) -> list[Point]:
    """The corners of the ground covered by driving that far ahead; backwards if negative."""
    hull = Base("rect", vehicle.base.length + abs(length), vehicle.base.width)
    stretched = Figure(hull, polar(vehicle.at, vehicle.facing, length / 2), vehicle.facing)
    return [(x, y) for x, y in stretched.rim.tolist()]


def bars(part: Part, vehicle: Figure) -> bool:
    """Whether the vehicle must go round the part. It climbs nothing higher than a step, however gentle."""
    if part.form == "area":
        return stops(part, vehicle.level, vehicle.height)
    return (
        (part.movement == "impassable" or part.standable)
        and part.top > vehicle.level + STEP + EPSILON
        and part.bottom < vehicle.top - EPSILON
    )


def check_hull(vehicle: Figure) -> None:
    if vehicle.base.shape != "rect":
        raise ValueError(f"a vehicle needs a rectangular base, and this one is {vehicle.base.shape}")


def touches(drive: Drive, space: pymunk.Space) -> Iterator[tuple[float, set[pymunk.Shape]]]:
    """The shapes in the space that the hull meets, in order, with the drive's progress at each meeting.

    The ground swept so far only grows, so halving finds each moment and no graze slips between steps.
    """

    def met_by(progress: float) -> set[pymunk.Shape]:
        met = set()
        for piece in drive.until(progress).pieces():
            met |= {found.shape for found in space.shape_query(pymunk.Poly(body, piece))}
        return met

    def halve(
        early: float, late: float, shapes: set[pymunk.Shape]
    ) -> Iterator[tuple[float, set[pymunk.Shape]]]:
        if shapes and late - early < 1e-4:
            yield late, shapes
        elif shapes:
            middle = (early + late) / 2
            sooner = shapes & met_by(middle)
            yield from halve(early, middle, sooner)
            yield from halve(middle, late, shapes - sooner)

    body = pymunk.Body(body_type=pymunk.Body.KINEMATIC)
    at_start = met_by(0)
    if at_start:
        yield 0.0, at_start
    yield from halve(0, 3, met_by(3) - at_start)


def gap_to(edge: Edge, region: BaseGeometry, ground: OpenGround) -> float:
    west, south, east, north = region.bounds
    return {"west": west, "south": south, "east": ground.width - east, "north": ground.depth - north}[edge]


def stopped_at_exit(drive: Drive, exit_edge: Edge, ground: OpenGround) -> Drive:
    """The drive cut short where the hull reaches the exit edge, if it does."""

    def distance_out(vehicle: Figure) -> float:
        gap = gap_to(exit_edge, vehicle.outline, ground)
        closing = math.cos(math.radians(vehicle.facing - TOWARDS[exit_edge]))
        return 0.0 if gap <= EPSILON else gap / closing if closing > 1e-9 else math.inf

    if (out := distance_out(drive.start)) <= drive.before + EPSILON:
        return replace(drive, before=min(out, drive.before), pivot=0.0, after=0.0, left=True)
    pivoted = drive.until(2)
    if drive.pivot and gap_to(exit_edge, pivoted.swept, ground) <= EPSILON:
        return replace(pivoted, left=True)
    if (out := distance_out(pivoted.end)) <= drive.after + EPSILON:
        return replace(drive, after=min(out, drive.after), left=True)
    return drive


def steer(
    vehicle: Figure,
    before: float,
    pivot: float,
    after: float,
    ground: OpenGround,
    *,
    exit_edge: Edge | None = None,
    allowance: float = ALLOWANCE,
) -> Drive | Blocked:
    """A drive of the player's choosing, or why it cannot be made. Models are no obstacle."""
    check_hull(vehicle)
    if not math.isfinite(before + pivot + after):
        return Blocked("the distances and the pivot must be numbers")
    if min(before, after) < 0:
        return Blocked("it cannot reverse")
    if abs(pivot) > MOST_PIVOT + 1e-6:
        return Blocked(f"a pivot of {abs(pivot):g}° is more than {MOST_PIVOT:g}°")
    if before + after > allowance + EPSILON:
        return Blocked(f'{before + after:g}" is more than its move of {allowance:g}"')
    drive = Drive(vehicle, before, pivot, after)
    if exit_edge:
        drive = stopped_at_exit(drive, exit_edge, ground)
    if drive.length < LEAST_MOVE - EPSILON and not drive.left:
        return Blocked(f'it must move at least {LEAST_MOVE:g}"')
    return _collision(drive, ground, exit_edge) or drive


def misplaced(vehicle: Figure, ground: OpenGround, exit_edge: Edge | None) -> Blocked | None:
    """What is wrong with where the vehicle stands, if it is in terrain or off the table."""
    hull = vehicle.outline.buffer(-EPSILON)
    for edge in TOWARDS:
        if edge != exit_edge and gap_to(edge, hull, ground) < 0:
            return Blocked(f"it stands over the {edge} edge of the table")
    for part in ground.parts:
        if bars(part, vehicle) and hull.intersects(part.outline):
            return Blocked(f"it stands in {part.name or 'impassable terrain'}", part)
    return None


def _collision(drive: Drive, ground: OpenGround, exit_edge: Edge | None) -> Blocked | None:
    if fault := misplaced(drive.start, ground, exit_edge):
        return fault
    space = pymunk.Space()
    causes: dict[pymunk.Shape, Blocked] = {}
    for part in ground.parts:
        if bars(part, drive.start) and part.outline.intersects(drive.swept):
            hit = Blocked(f"it would hit {part.name or 'impassable terrain'}", part)
            for start, end in edges_of(part.outline).tolist():
                causes[pymunk.Segment(space.static_body, start, end, 0)] = hit
    corners = [(0, 0), (ground.width, 0), (ground.width, ground.depth), (0, ground.depth), (0, 0)]
    for edge, (start, end) in zip(("south", "east", "north", "west"), pairwise(corners), strict=True):
        if edge != exit_edge:
            off = Blocked(f"it would cross the {edge} edge of the table")
            causes[pymunk.Segment(space.static_body, start, end, 0)] = off
    space.add(*causes)
    # The hull is pared by a hair, so that it may touch a wall and slide along it.
    hull = drive.start.base
    pared = replace(drive.start, base=Base("rect", hull.length - 2 * EPSILON, hull.width - 2 * EPSILON))
    for progress, shapes in touches(replace(drive, start=pared), space):
        cause = next(cause for shape, cause in causes.items() if shape in shapes)
        return replace(cause, so_far=replace(drive.until(progress), left=False))
    return None
