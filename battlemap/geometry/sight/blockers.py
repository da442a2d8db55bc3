"""Everything that can block sight, made ready once for a layout: parts, models and the seams between them."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import (
    Edges,
    Flags,
    Floats,
    Ints,
    Points,
    Shapes,
    as_coordinates,
    as_points,
)
from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import CONTACT, EPSILON
from battlemap.geometry.ranges import is_partly_in, is_wholly_in
from battlemap.geometry.sight.seams import GRAZE, seams
from battlemap.geometry.terrain_parts import Part

WOODS_DEPTH = 4.0
"""How far a model in woods or smoke can see, and be seen, through them."""


class Whereabouts(NamedTuple):
    """How models stand to each part: a row for each model and a column for each part."""

    in_woods: Flags
    in_room: Flags
    on_floor: Flags
    exempt: Flags
    """The part is the model itself, a ceiling too low for it, or a footprint that it is on."""


class Blockers:
    """Prisms that block sight. The first are `parts`; each of the rest fills a seam between two of them."""

    def __init__(
        self,
        parts: Sequence[Part],
        table: shapely.Polygon,
        models: Sequence[Figure] = (),
        terrain: "Blockers | None" = None,
    ) -> None:
        """`terrain` is the same parts with no models, whose outlines and seams need not be found again."""
        self.table = table
        self.models = tuple(models)
        self.parts = [part for part in parts if part.sight != "clear"] + [_as_part(m) for m in models]
        outlines = np.array([part.outline for part in self.parts], dtype=object)
        done = len(terrain.parts) if terrain else 0
        shrunk = shapely.buffer(outlines[done:], -GRAZE, join_style="mitre")
        shrunk = np.concatenate([terrain.shapes[:done], shrunk]) if terrain else shrunk
        fillers, joins = seams(shrunk, table, done)
        if terrain:
            fillers = np.concatenate([terrain.shapes[done:], fillers])
            joins = np.concatenate([terrain.joins[:, done:], joins], axis=1)

        self.shapes: Shapes = np.concatenate([shrunk, fillers])
        self.joins: Ints = np.concatenate([np.tile(np.arange(len(shrunk)), (2, 1)), joins], axis=1)
        """The two parts that each prism joins. A part joins itself to itself."""
        self.edges = Edges.of(self.shapes)
        self.part_is_footprint: Flags = np.array([part.is_footprint for part in self.parts], dtype=bool)
        self.part_top: Floats = np.where(self.part_is_footprint, np.inf, [part.top for part in self.parts])
        self.part_bottom: Floats = np.array([part.bottom for part in self.parts], dtype=float)
        self.part_obscures: Flags = np.array([part.sight == "obscures" for part in self.parts], dtype=bool)
        self.top: Floats = self.part_top[self.joins].min(axis=0)
        self.bottom: Floats = self.part_bottom[self.joins].max(axis=0)
        self.obscures: Flags = np.logical_or(*self.part_obscures[self.joins])
        self.is_footprint: Flags = np.logical_and(*self.part_is_footprint[self.joins])

        spare = shapely.area(shapely.convex_hull(self.shapes)) - shapely.area(self.shapes)
        self.is_convex: Flags = (spare < 1e-12) & ~self.obscures
        """Never for woods, which a model in them hollows out."""
        corners = as_points(np.nan_to_num(shapely.bounds(self.shapes))).reshape(-1, 2)
        self.centre: Points = corners.mean(axis=1)
        self.reach: Floats = np.abs(corners[:, 0] - self.centre)
        self._is_slab = np.array([part.form == "slab" for part in self.parts], dtype=bool)
        self._tree = shapely.STRtree(np.array([*outlines, *(part.encloses for part in self.parts)], object))
        self._footprints = np.flatnonzero(self.part_is_footprint)
        self._footprint_tree = shapely.STRtree(outlines[self._footprints])
        self._ceilings: dict[int, BaseGeometry] = {}

    def leave_open(self, viewer: Figure, target: Figure) -> bool:
        """A quick test that is sure only when true: all near the line of centres is too low or too high."""
        near = self._tree.query(shapely.linestrings([viewer.at, target.at]), "dwithin", 2 * CONTACT)
        low, high = sorted((viewer.top, target.top))
        return all(
            part.bottom > high + 2 * EPSILON
            or (part.top <= low and part.bottom <= EPSILON and not (part.is_footprint or part.encloses))
            for part in (self.parts[index % len(self.parts)] for index in near.tolist())
        )

    def whereabouts(self, centres: Points, levels: Floats, tops: Floats) -> Whereabouts:
        count = len(self.parts)
        within = np.zeros((len(centres), 2 * count), dtype=bool)
        over = within[:, :count]
        model, shape = self._tree.query(shapely.points(as_coordinates(centres)), "intersects")
        if not len(model):
            return Whereabouts(over, over, over, over)
        within[model, shape] = True
        below_top = levels[:, None] < self.part_top - EPSILON
        exempt = over & self._is_slab & below_top & (tops[:, None] > self.part_bottom - EPSILON)
        if self.models:
            places, heights = self._model_places
            exempt[:, -len(self.models) :] = (centres[:, None] == places) & (levels[:, None] == heights)
        on_floor = over & ~below_top & ~self.part_obscures & (self.part_bottom > EPSILON)
        return Whereabouts(over & self.part_obscures, within[:, count:] & below_top, on_floor, exempt)

    def footprints_ignored(self, figures: Sequence[Figure], viewers: int) -> Flags:
        """For each figure and part, whether that is a footprint which it sees through, or is seen through.

        So many of the figures are `viewers`, and the rest are targets.
        """
        ignored = np.zeros((len(figures), len(self.parts)), dtype=bool)
        if len(self._footprints) and figures:
            centres = shapely.points([figure.at for figure in figures])
            rows, near = self._footprint_tree.query(centres, "dwithin", [figure.reach for figure in figures])
            for row, index in zip(rows.tolist(), self._footprints[near].tolist(), strict=True):
                part = self.parts[index]
                is_on = is_wholly_in if part.sight == "ruin" and row < viewers else is_partly_in
                is_settled = is_on is is_partly_in and figures[row].radius > 0  # By the query.
                ignored[row, index] = is_settled or is_on(figures[row], part.outline)
        return ignored

    def footprints_at(self, points: Points) -> Flags:
        """For each point and part, whether that is a footprint which holds the point."""
        holds = np.zeros((len(points), len(self.parts)), dtype=bool)
        rows, near = self._footprint_tree.query(shapely.points(as_coordinates(points)), "intersects")
        holds[rows, self._footprints[near]] = True
        return holds

    def is_under(self, figure: Figure, floor: int) -> bool:
        """Whether a floor covers the base, helped by what meets it: one pushed into a wall is still under."""
        part = self.parts[floor]
        if floor not in self._ceilings:
            near = self._tree.query(part.outline, "dwithin", CONTACT)
            meeting = [
                other.outline
                for other in (self.parts[index] for index in near if index < len(self.parts))
                if other.sight == "blocks" and other.bottom <= part.top and other.top >= part.bottom - CONTACT
            ]
            self._ceilings[floor] = shapely.union_all(meeting).buffer(CONTACT / 2, join_style="mitre")
        return is_partly_in(figure, part.outline) and is_wholly_in(figure, self._ceilings[floor])

    @cached_property
    def _model_places(self) -> tuple[Points, Floats]:
        return np.array([complex(*m.at) for m in self.models]), np.array([m.level for m in self.models])


def _as_part(model: Figure) -> Part:
    # Every other vertex of a curved rim keeps within EPSILON of the curve.
    outline = model.outline if model.base.shape == "rect" else shapely.Polygon(model.rim[::2])
    # A little over its true height, or a model would never hide one of its own size: the line would graze.
    return Part(outline, model.top + 2 * EPSILON, model.level, name=model.name or "a model")
