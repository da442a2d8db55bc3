"""The table while it is being built: what stands on it, and where there is room for more."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Flags, Floats, Ints
from battlemap.geometry.plane import EPSILON, Point
from battlemap.terrain.analysis.cells import Cells
from battlemap.terrain.generation.drafting.piece_supply import Stock
from battlemap.terrain.generation.drafting.posed_pieces import (
    CELL,
    Cluster,
    PlacedPiece,
    cells_over,
    cells_under,
)
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec
from battlemap.terrain.transform import Box, Transform, box_round, grown

Ban = Literal["everything", "solid", "tall", "heavy"]
Layer = Ban | Literal["pieces", "walls", "paving", "roads", "table"]

PASSAGE = 1.5
"""The least gap between solid things, and between one and the table's edge: a 30 mm base passes."""
LANE = 2.0
"""The same for a building."""
MOST_OF_A_ZONE = 0.25
"""The share of a deployment zone that solid terrain may take."""
_MARGIN = 16
"""Cells kept round the table, so that a window may hang over its edge."""


class SearchWindow:
    """A range of places for a cluster's south-west corner, in cells."""

    def __init__(self, columns: range, rows: range) -> None:
        self.columns, self.rows = columns, rows
        self.x: Floats = np.arange(columns.start, columns.stop, dtype=np.float64)[None, :] * CELL
        self.y: Floats = np.arange(rows.start, rows.stop, dtype=np.float64)[:, None] * CELL

    def corner(self, index: int) -> Point:
        row, column = divmod(int(index), len(self.columns))
        return self.columns[column] * CELL, self.rows[row] * CELL


class DraftTable:
    def __init__(self, spec: TableSpec, stock: Stock, twin: Transform | None) -> None:
        self.spec, self.table, self.stock, self.twin = spec, spec.table, stock, twin
        columns, rows = (cells_under(side) for side in spec.table.size)
        self.cells = Cells(columns * CELL, rows * CELL, columns, rows)
        self.fixtures: list[PlacedPiece] = []
        """The scenario's own pieces and the locked ones."""
        self.paving: list[PlacedPiece] = []
        self.streets: list[tuple[Point, Point]] = []
        self.clusters: list[Cluster] = []
        self.needed: set[Cluster] = set()
        """The clusters that meet a need, which must stay where they are."""
        self._layers: dict[Layer, Ints] = {}
        self._sums: dict[Layer, Ints] = {}
        self._zones = [(self.cells.inside(zone.region), zone.region.area) for zone in spec.zones]
        self._in_zones = np.zeros(len(self._zones))
        self._mark("table", self.table.region)

    @property
    def added(self) -> list[PlacedPiece]:
        return [*self.paving, *(placed for cluster in self.clusters for placed in cluster)]

    @property
    def standing(self) -> list[PlacedPiece]:
        """Everything but the paving."""
        every = (*self.fixtures, *(placed for cluster in self.clusters for placed in cluster))
        return [placed for placed in every if not placed.pose.is_paving or placed.pose.piece.kind == "water"]

    def with_twins(self, cluster: Cluster) -> Cluster:
        """With its counterpart on a symmetrical table, unless it is its own."""
        if not self.twin:
            return cluster
        twins = tuple(placed.image(self.twin) for placed in cluster)
        if math.dist(twins[0].box, cluster[0].box) < EPSILON:
            return cluster
        return cluster + (tuple(twin.unmirrored() for twin in twins) if self.stock.owned else twins)

    def ban(self, what: Ban, region: BaseGeometry) -> None:
        if not region.is_empty:
            self._mark(what, region.buffer(0.24, join_style="mitre", mitre_limit=1.5), both_sides=True)

    def fix(self, placed: PlacedPiece) -> None:
        """Builds round a piece that is already there."""
        self.fixtures.append(placed)
        self.stock.allow_for(placed)
        self.reserve(placed)
        self._in_zones += self._zone_areas((placed,))

    def reserve(self, placed: PlacedPiece) -> None:
        """Leaves room for a piece."""
        region = placed.region.buffer(0.2, join_style="mitre")
        if placed.pose.is_paving:
            self._mark("paving", region, both_sides=True)
        else:
            self._mark("pieces", region, both_sides=True)
            self._mark("walls", region, both_sides=True)
            self.ban("solid", placed.region.buffer(PASSAGE, join_style="mitre"))

    def pave(self, pieces: Sequence[PlacedPiece]) -> None:
        self.paving += pieces
        self.stock.take(pieces)
        self._mark("paving", shapely.union_all([placed.region for placed in pieces]))
        plain = [p.region for p in pieces if p.pose.piece.kind == "road" and not p.pose.piece.parts]
        self._mark("roads", shapely.union_all(plain))
        self._mark("pieces", shapely.union_all([p.region for p in pieces if p.pose.is_solid]))

    def add(self, cluster: Cluster, *, is_needed: bool = False) -> None:
        """The cluster has its twins with it."""
        self.clusters.append(cluster)
        self.stock.take(cluster)
        self._count(cluster, 1)
        if is_needed:
            self.needed.add(cluster)

    def remove(self, cluster: Cluster) -> None:
        self.clusters.remove(cluster)
        self.stock.put_back(cluster)
        self._count(cluster, -1)

    def window(self, cluster: Cluster, near: Point, reach: float) -> SearchWindow:
        """The places that put the cluster's middle within reach of a point, and all of it on the table."""
        _, _, width, depth = box_round(placed.box for placed in cluster)
        spans = (
            range(
                max(0, cells_over(at - size / 2 - reach)), min(last, cells_under(at - size / 2 + reach)) + 1
            )
            for at, size, cells in zip(near, (width, depth), self.cells.shape[::-1], strict=True)
            for last in [cells - cells_over(size)]
        )
        return SearchWindow(*spans)

    def share(self, layer: Layer, box: Box, window: SearchWindow) -> Floats:
        """How much of a box, at each place in the window, the layer covers."""
        return self._inside(layer, box, window) / np.maximum(self._inside("table", box, window), 1)

    def room_for(
        self, cluster: Cluster, window: SearchWindow, *, on_road: bool = False, squeezed: bool = False
    ) -> Flags:
        """Where the cluster, whose south-west corner is at the origin, may go.

        If `squeezed`, it may come right up to its neighbours and the kerb.
        """
        taken = np.zeros((len(window.rows), len(window.columns)), dtype=bool)
        for placed in cluster:
            for layer, margin in self._keeps_off(placed, on_road):
                if layer in self._layers:
                    taken |= self._inside(layer, grown(placed.box, 0 if squeezed else margin), window) > 0
            if on_road:
                roads, paving = (self._inside(layer, placed.box, window) for layer in ("roads", "paving"))
                taken |= roads < paving
            if taken.all():
                return ~taken
        solids = np.array([placed.box for placed in cluster if placed.pose.is_solid]).reshape(-1, 4, 1, 1)
        for axis, (at, side) in enumerate(zip((window.x, window.y), self.table.size, strict=True)):
            gaps = np.concatenate([at + solids[:, axis], side - at - solids[:, axis + 2]])
            taken |= ((gaps >= CELL) & (gaps < PASSAGE)).any(axis=0)
        return ~(taken | self._meets_its_twin(cluster, window, self.twin) if self.twin else taken)

    def fits(self, cluster: Cluster) -> bool:
        """Whether there is room for a cluster where it stands. It has its twins with it."""
        own = cluster[: len(cluster) // 2] if self.twin else cluster
        column, row = (round(side / CELL) for side in box_round(placed.box for placed in own)[:2])
        return bool(
            self.room_for(at_origin(own), SearchWindow(range(column, column + 1), range(row, row + 1))).all()
        )

    def allows(self, cluster: Cluster) -> bool:
        """Whether the stock has the pieces, and every zone would still have room."""
        more = self._zone_areas(cluster)
        limits = np.array([MOST_OF_A_ZONE * area for _, area in self._zones])
        return self.stock.has(cluster) and not ((more > 0) & (self._in_zones + more > limits)).any()

    def _keeps_off(self, placed: PlacedPiece, on_road: bool) -> Iterator[tuple[Layer, float]]:
        pose = placed.pose
        yield "everything", 0
        yield "pieces", 1.0
        if not on_road:
            yield "paving", CELL
        if pose.is_solid:
            yield "solid", 0
            yield "walls", LANE if pose.area >= 15 else PASSAGE
        if pose.is_tall:
            yield "tall", 0
        if pose.is_heavy:
            yield "heavy", 0

    def _meets_its_twin(self, cluster: Cluster, window: SearchWindow, twin: Transform) -> Flags:
        _, _, width, depth = box_round(placed.box for placed in cluster)
        xx, xy, yx, yy, x, y = twin.matrix
        east, north = window.x + width / 2, window.y + depth / 2
        apart_x = np.abs(x + xx * east + xy * north - east)
        apart_y = np.abs(y + yx * east + yy * north - north)
        if not xx:  # A diagonal mirror lays the twin the other way round.
            width = depth = (width + depth) / 2
        return np.asarray((apart_x < width + PASSAGE) & (apart_y < depth + PASSAGE))

    def _inside(self, layer: Layer, box: Box, window: SearchWindow) -> Ints:
        """The layer's cells in a box at each place, from a table of running totals."""
        if layer not in self._sums:
            self._sums[layer] = (self._layer(layer) > 0).cumsum(0, dtype=np.int32).cumsum(1, dtype=np.int32)
        sums, (rows, columns) = self._sums[layer], _spans(box)
        row, column = window.rows.start - 1, window.columns.start - 1
        up, across = len(window.rows), len(window.columns)
        south, north, west, east = row + rows.start, row + rows.stop, columns.start, columns.stop
        sums = sums[:, column + west : column + east + across]
        bands = sums[north : north + up] - sums[south : south + up]
        return bands[:, east - west :] - bands[:, :across]

    def _layer(self, layer: Layer) -> Ints:
        if layer not in self._layers:
            self._layers[layer] = np.pad(np.zeros(self.cells.shape, dtype=np.int64), _MARGIN)
        return self._layers[layer]

    def _mark(self, layer: Layer, region: BaseGeometry, *, both_sides: bool = False) -> None:
        for each in (region, self.twin.region(region)) if self.twin and both_sides else (region,):
            if not each.is_empty:
                self._layer(layer)[_MARGIN:-_MARGIN, _MARGIN:-_MARGIN] += self.cells.inside(each)
        self._sums.pop(layer, None)

    def _count(self, cluster: Cluster, change: int) -> None:
        layer: Layer
        for placed in cluster:
            for layer in ("pieces", "walls") if placed.pose.is_solid else ("pieces",):
                self._layer(layer)[_spans(placed.box)] += change
                self._sums.pop(layer, None)
        self._in_zones += change * self._zone_areas(cluster)

    def _zone_areas(self, pieces: Iterable[PlacedPiece]) -> Floats:
        """How much of each zone these pieces stop models from standing in."""
        areas = np.zeros(len(self._zones))
        for placed in pieces:
            if placed.pose.is_solid:
                rows, columns = (
                    slice(max(0, s.start - _MARGIN), max(0, s.stop - _MARGIN)) for s in _spans(placed.box)
                )
                weight = CELL**2 * (0.5 if placed.pose.piece.kind in ("ruin", "fortification") else 1)
                areas += [weight * np.count_nonzero(inside[rows, columns]) for inside, _ in self._zones]
        return areas


def at_origin(cluster: Cluster) -> Cluster:
    west, south, _, _ = box_round(placed.box for placed in cluster)
    return moved(cluster, (-west, -south))


def moved(cluster: Cluster, by: Point) -> Cluster:
    return tuple(placed.shifted(by) for placed in cluster)


def _spans(box: Box) -> tuple[slice, slice]:
    """The rows and columns of a layer that a box reaches into."""
    west, south, east, north = box
    return (
        slice(cells_under(south) + _MARGIN, cells_over(north) + _MARGIN),
        slice(cells_under(west) + _MARGIN, cells_over(east) + _MARGIN),
    )
