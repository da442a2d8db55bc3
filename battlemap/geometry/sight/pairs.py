"""Viewers and targets taken in pairs: range, floors and the front arc first, then the search for a line."""

from collections.abc import Sequence

import numpy as np

from battlemap.geometry.arrays import Edges, Flags, Ints, nearest_on
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance, is_partly_in, nearest_points
from battlemap.geometry.sight.blockers import Blockers
from battlemap.geometry.sight.clear_line import clear_line, in_the_way, obvious, rim_to_rim
from battlemap.geometry.sight.sight_plane import BLIND_SIDE, Bases, Corridors, blind_side
from battlemap.geometry.terrain_parts import Part

_BATCH = 200


class SightPairs:
    """Every viewer with every target. Pairs are numbered row by row."""

    def __init__(
        self,
        blockers: Blockers,
        viewers: Sequence[Figure],
        targets: Sequence[Figure],
        max_range: float | None,
        front_arc: float | None,
    ) -> None:
        self._blockers, self._front_arc = blockers, front_arc
        self._shape = len(viewers), len(targets)
        self._figures = [*viewers, *targets]
        self._bases = bases = Bases.of(self._figures)
        where = blockers.whereabouts(bases.centre, bases.level, bases.top)
        ignored = blockers.footprints_ignored(self._figures, len(viewers))
        self._where = where._replace(exempt=where.exempt | ignored)
        self._viewer, self._target = np.indices(self._shape).reshape(2, -1) + np.array([[0], [len(viewers)]])
        self._touching = self._within(0)
        self._in_range = np.ones_like(self._touching) if max_range is None else self._within(max_range)
        self._floor = self._floors()

    def clear(self) -> Flags:
        possible = self._in_range & (self._floor < 0)
        clear = possible & self._touching
        for pair in np.flatnonzero(clear).tolist():
            clear[pair] = not self._is_behind(pair)
        apart = np.flatnonzero(possible & ~self._touching)
        for first in range(0, len(apart), _BATCH):
            pairs = apart[first : first + _BATCH]
            corridors = self._corridors(pairs)
            clear[pairs], blocked = obvious(corridors)
            for index in np.flatnonzero(~clear[pairs] & ~blocked).tolist():
                viewer, target = corridors.viewer.only(index), corridors.target.only(index)
                edges = corridors.edges.only(corridors.pair == index)
                spans = corridors.spans.only(corridors.spans.owner == index)
                clear[pairs[index]] = clear_line(viewer, target, edges, spans) is not None
        return clear.reshape(self._shape)

    def explain(self) -> tuple[tuple[Point, Point] | None, tuple[str, ...], str]:
        """For a single pair: the clear line, or else the names of what blocks and the reason."""
        if not self._in_range[0]:
            return None, (), "out of range"
        if self._is_behind(0):
            return None, (), "outside the front arc"
        if self._floor[0] >= 0:
            return None, (self._blockers.parts[self._floor[0]].name,), "a floor is in the way"
        if self._touching[0]:
            return nearest_points(*self._figures), (), ""

        corridors = self._corridors(np.array([0]))
        viewer, target, edges = corridors.viewer.only(0), corridors.target.only(0), corridors.edges
        starts, ends = rim_to_rim(viewer, target, np.array([0j]), np.array([1 + 0j]))
        line: tuple[complex, complex] | None = starts[0], ends[0]
        # Heed only what has stopped a line so far, so that the verdict names no bystanders.
        heeded: list[int] = []
        while line and (more := set(in_the_way(*line, edges)) - set(heeded)):
            heeded += more
            line = clear_line(viewer, target, edges.only(np.isin(edges.owner, heeded)))
        if line is None:
            parts = self._parts(edges.only(np.isin(edges.owner, heeded)))
            return None, tuple(dict.fromkeys(part.name for part in parts)), self._reason(parts)
        start, end = (complex(corridors.origin[0] + point * corridors.heading[0]) for point in line)
        return ((start.real, start.imag), (end.real, end.imag)), (), ""

    def _reason(self, blocking: Sequence[Part]) -> str:
        footprint = next((part for part in blocking if part.is_footprint), None)
        if footprint is None:
            return "blocked" if blocking else "outside the front arc"
        is_alone = all(part.name == footprint.name for part in blocking)
        which = "its footprint" if is_alone else f"the footprint of {footprint.name}"
        if is_partly_in(self._figures[0], footprint.outline):
            return f"the viewer is only partly on {which}"
        return f"neither base is on {which}"

    def _parts(self, edges: Edges) -> list[Part]:
        """Nearest to the viewer first."""
        nearest = np.abs(nearest_on(np.array(0j), edges.start, edges.end))
        prisms = edges.owner[nearest.argsort(kind="stable")]
        parts = self._blockers.joins[:, prisms[prisms != BLIND_SIDE]].T.ravel()
        return [self._blockers.parts[part] for part in parts]

    def _corridors(self, pairs: Ints) -> Corridors:
        ends = self._viewer[pairs], self._target[pairs]
        return Corridors(self._blockers, self._figures, self._bases, self._where, ends, self._front_arc)

    def _figures_of(self, pair: int) -> tuple[Figure, Figure]:
        return self._figures[self._viewer[pair]], self._figures[self._target[pair]]

    def _is_behind(self, pair: int) -> bool:
        viewer, target = self._figures_of(pair)
        return self._front_arc is not None and blind_side(viewer, self._front_arc).contains(target.outline)

    def _within(self, inches: float) -> Flags:
        """Which pairs are within range, measuring properly only where their centres do not settle it."""
        bases, viewer, target = self._bases, self._viewer, self._target
        spare = inches + EPSILON - np.abs(bases.centre[viewer] - bases.centre[target])
        least = np.minimum(bases.half_length, bases.half_width)
        most = np.array([figure.base.reach for figure in self._figures])
        within: Flags = spare + least[viewer] + least[target] >= 0
        for pair in np.flatnonzero(~within & (spare + most[viewer] + most[target] >= 0)).tolist():
            within[pair] = distance(*self._figures_of(pair)) <= inches + EPSILON
        return within

    def _floors(self) -> Ints:
        """For each pair, a floor that has one model on it and covers the other, or -1."""
        floors = np.full(len(self._viewer), -1)
        if not self._where.on_floor.any():
            return floors
        blockers, bases = self._blockers, self._bases
        for higher, lower in ((self._viewer, self._target), (self._target, self._viewer)):
            pairs, parts = self._where.on_floor[higher].nonzero()
            below = lower[pairs]
            under = bases.level[below] < blockers.part_bottom[parts] - EPSILON
            apart = np.abs(bases.centre[below] - blockers.centre[parts])
            under &= apart <= blockers.reach[parts] + bases.half_length[below] + bases.half_width[below]
            for pair, part in zip(pairs[under], parts[under], strict=True):
                if blockers.is_under(self._figures[lower[pair]], part):
                    floors[pair] = part
        return floors
