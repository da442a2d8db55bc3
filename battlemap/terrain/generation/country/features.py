"""The clusters of open country: hedged fields, and woods and hills in masses.

Like all clusters, they ask for pieces by kind and size, so they work with anybody's collection.
"""

import math
from operator import itemgetter

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import centroid_of, polar, shifted
from battlemap.terrain.generation.drafting.piece_supply import PiecePicker
from battlemap.terrain.generation.drafting.posed_pieces import CELL, Cluster, PlacedPiece, PosedPiece, pose_of
from battlemap.terrain.generation.filling.clusters import (
    ALLEY,
    CLUTTER,
    LANDMARKS,
    Menus,
    Way,
    beside,
    is_fence,
    is_field,
)
from battlemap.terrain.generation.filling.streets import is_way

SLANTS = (0, 30, 150, 180, 210, 330)
"""A few only, since each new angle of a piece must be measured."""


def is_boundary(pose: PosedPiece) -> bool:
    return is_fence(pose) and pose.piece.look in ("hedge", "stone")


def fields(picker: PiecePicker) -> Cluster:
    """Fields side by side with hedges round and between them, and a gate at the front of each."""
    plots = [picker.pick("woods", is_field)]
    for _ in range(picker.random.choice((0, 1, 1, 2))):
        if plot := picker.maybe("woods", lambda p: is_field(p) and p.depth == plots[0].depth):
            plots.append(plot)
    boundaries = [pose for pose in picker.stock.of_kinds("barricade") if is_boundary(pose)]
    hedges = [pose for pose in boundaries if pose.piece.look == "hedge"] or boundaries

    def boundary(length: float) -> PosedPiece | None:
        """The longest that will go."""
        fitting = (p for p in hedges if p.width <= length and picker.can_spare(p))
        best = max(fitting, key=lambda p: p.width, default=None)
        picker.held.update([best] if best else [])
        return best

    pieces: list[PlacedPiece] = []
    west = 0.0
    for plot in plots:
        field = PlacedPiece.from_corner(plot, west)
        pieces.append(field)
        if back := boundary(plot.width):
            pieces.append(beside(field.box, back, "north", along=0.5))
        if front := boundary(plot.width - ALLEY):
            pieces.append(beside(field.box, front, "south", along=picker.random.choice((0, 1))))
        ways: tuple[Way, ...] = ("east",) if west else ("west", "east")
        for way in ways:
            if side := boundary(plot.depth + 2):
                pieces.append(beside(field.box, pose_of(side.piece, 90), way, along=0.5))
        west = max(placed.box[2] for placed in pieces)
    return tuple(pieces)


def woodland(picker: PiecePicker) -> Cluster:
    """Woods that run together, with copses and scrub at their edge."""
    trees = [picker.maybe("woods", _is_trees) for _ in range(picker.random.choice((1, 2, 2, 3)))]
    return _massed(picker, picker.pick("woods", _is_trees), *trees)


def upland(picker: PiecePicker) -> Cluster:
    """Hills that run together, with rocks or trees at their foot."""
    more = picker.maybe("hill", _is_hill) if picker.chance(0.8) else None
    foot = picker.maybe("hill woods", _is_slight) if picker.chance(0.6) else None
    return _massed(picker, picker.pick("hill", _is_hill), more, foot)


def crags(picker: PiecePicker) -> Cluster:
    """Bare rock, and what has fallen from it or grown beside it."""
    rock = picker.pick("cliff hill", lambda p: not _is_hill(p) and p.area > 10)
    return _massed(picker, rock, *(picker.maybe("hill woods", _is_slight) for _ in range(2)))


def thicket(picker: PiecePicker) -> Cluster:
    """A copse, a bush or a boulder by itself."""
    return _massed(picker, picker.pick("woods hill", _is_slight))


def pool(picker: PiecePicker) -> Cluster:
    """A pond, with something growing at its side."""
    water = picker.pick("water", lambda p: p.is_paving and not is_way(p))
    return _massed(picker, water, picker.maybe("woods", _is_slight))


def _is_slight(pose: PosedPiece) -> bool:
    return pose.area < 18


def _is_trees(pose: PosedPiece) -> bool:
    return pose.is_tall and not is_field(pose)


def _is_hill(pose: PosedPiece) -> bool:
    return pose.piece.kind == "hill" and pose.piece.nature.standable


def _massed(picker: PiecePicker, *poses: PosedPiece | None) -> Cluster:
    """The largest first, and each of the others as close in as it will lie."""
    first, *others = (
        pose_of(pose.piece, picker.random.choice(SLANTS))
        for pose in sorted(filter(None, poses), key=lambda pose: -pose.area)
    )
    mass = [PlacedPiece.from_corner(first)]
    for pose in others:
        ground = shapely.GeometryCollection([placed.region for placed in mass])
        way = picker.random.uniform(0, 360)
        mass.append(min((_slid_up_to(ground, pose, way + turn) for turn in (0, 100)), key=itemgetter(0))[1])
    return tuple(mass)


def _slid_up_to(ground: BaseGeometry, pose: PosedPiece, way: float) -> tuple[float, PlacedPiece]:
    """Brings a piece in from one side until it would touch. Also returns how far off its middle stays."""
    middle = shifted(centroid_of(ground), pose.box[:2])

    def at(away: float) -> PlacedPiece:
        x, y = polar(middle, way, away)
        return PlacedPiece.from_corner(pose, round(x / CELL) * CELL, round(y / CELL) * CELL)

    away = trying = math.dist(ground.bounds[:2], ground.bounds[2:]) + pose.width + pose.depth
    while trying > 0 and (gap := at(trying).region.distance(ground)):
        away, trying = trying, trying - max(gap - CELL / 2, CELL / 2)
    return away, at(away)


COUNTRY = Menus(
    landmarks={
        **LANDMARKS,
        "land": {woodland: 5, upland: 5, fields: 1},
        "wilds": {woodland: 5, upland: 4, crags: 1},
    },
    clutter={**CLUTTER, "land": {thicket: 3, pool: 1}, "wilds": {thicket: 4, pool: 1}},
    last_resort=thicket,
)
