"""The two points by which each piece is placed, and their distances from the nearest table edges."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, product

import numpy as np
import shapely
from shapely.geometry.polygon import orient

from battlemap.draw.sheets.table_set_up import NATURAL
from battlemap.geometry.plane import Point, bearing, polygons_of, rings_of
from battlemap.model.lengths import Units, spell_number
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import sections_of

Pair = tuple[Point, Point]

_BUILT_CORNER, _NATURAL_CORNER = 40, 80
"""The least that an outline turns, in degrees, where somebody holding the model would see a corner."""
_LEAST_SPAN = 0.6
"""As a share of the piece's length. Points closer together would magnify a slip of the tape."""
_MOST_CORNERS = 16
_STEPS_TO_THE_INCH = 20
"""Tenths would be kinder to read, but can leave the far corner of a turned piece 0.15″ out."""


def reference_points(pieces: Sequence[Piece], table: Table, apart: float) -> list[Pair]:
    """For each piece: its keystones, made up to two with corners, or the two tips of one that has none.

    Where there is a choice they are on the table, `apart` from the others, and plainly on that piece alone.
    """
    outlines = shapely.STRtree([piece.region.boundary for piece in pieces])
    taken: list[Point] = []

    def trouble(point: Point) -> float:
        to_edges = [min(along, side - along) for along, side in zip(point, table.size, strict=True)]
        neighbours = len(outlines.query(shapely.Point(point), "dwithin", apart * 0.6)) - 1
        crowded = any(math.dist(point, other) < apart for other in taken)
        return 100 * (min(to_edges) < -0.01) + 20 * crowded + 2 * neighbours + sum(to_edges) / 100

    for piece in pieces:
        choices = [(cost, sorted(map(piece.on_table, pair))) for cost, pair in _pairs(piece)]
        troubles = {point: trouble(point) for point in {point for _, pair in choices for point in pair}}
        taken += min((cost + troubles[pair[0]] + troubles[pair[1]], pair) for cost, pair in choices)[1]
    return list(zip(taken[::2], taken[1::2], strict=True))


def from_edges(point: Point, table: Table, units: Units) -> list[tuple[str, str]]:
    """A figure and the initial of its edge: west or east, then south or north. Past an edge is negative."""
    measures = []
    for along, side, edges in zip(point, table.size, ("WE", "SN"), strict=True):
        inches = min(along, side - along)
        figure = (
            spell_number(inches * 2.54)
            if units == "cm"
            else spell_number(round(inches * _STEPS_TO_THE_INCH) / _STEPS_TO_THE_INCH, 2)
        )
        measures.append((figure, edges[along > side / 2]))
    return measures


def _pairs(piece: Piece) -> list[tuple[float, Pair]]:
    """In the piece's own coordinates, each with how awkward it is. The ends of a long side are best."""
    # One that a change of shape has left behind could not be found on the model.
    keys = [at for at in piece.keystones if shapely.dwithin(piece.shape.boundary, shapely.Point(at), 0.15)]
    if len(keys) == 2:
        return [(0, (keys[0], keys[1]))]
    tips = _tips(piece)
    length = math.dist(*tips)
    ring = rings_of(orient(polygons_of(piece.shape.simplify(0.005))[0]))[0]
    sides = {frozenset(side) for side in zip(ring, ring[1:] + ring[:1], strict=True)}
    corners = list(_corners(ring, _NATURAL_CORNER if piece.kind in NATURAL else _BUILT_CORNER))
    corners = corners[:: 1 + len(corners) // (_MOST_CORNERS + 1)]
    walls = [section.shape for section in sections_of(piece)] if piece.kind == "ruin" and not keys else []
    # A ruin may have no base, and then only the corners of its walls can be found.
    bare = {at for at in corners if walls and not shapely.dwithin(walls, shapely.Point(at), 0.05).any()}

    def awkwardness(pair: Pair) -> float:
        is_square_on = abs(math.remainder(bearing(*pair), 90)) < 1
        slant = 0 if frozenset(pair) in sides else 3 if is_square_on else 9
        return slant + 8 * len(bare & {*pair}) - 4 * math.dist(*pair) / length

    pairs = product(keys, corners) if keys else combinations(corners, 2)
    wide = [pair for pair in pairs if math.dist(*pair) >= _LEAST_SPAN * length]
    return [(awkwardness(pair), pair) for pair in wide or [tips]]


def _corners(ring: Sequence[Point], least_turn: float) -> Iterator[Point]:
    """Those that point outwards, of an anticlockwise ring."""
    for index, point in enumerate(ring):
        turn = (bearing(point, ring[(index + 1) % len(ring)]) - bearing(ring[index - 1], point)) % 360
        if least_turn <= turn < 180:
            yield point


def _tips(piece: Piece) -> Pair:
    """Points about as far apart as any: of those, the most nearly level before the piece is turned."""
    hull = shapely.get_coordinates(piece.shape.convex_hull)
    spans = np.abs(hull[:, None] - hull)
    lengths = np.hypot(spans[..., 0], spans[..., 1]) - 0.15 * spans[..., 1]
    first, second = (hull[index].tolist() for index in np.unravel_index(lengths.argmax(), lengths.shape))
    return (first[0], first[1]), (second[0], second[1])
