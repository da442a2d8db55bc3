"""A set table as plain shapely shapes. It uses the model's types, and none of the product's geometry."""

from functools import cached_property

import numpy as np
import shapely
from scipy import ndimage
from shapely import affinity

from battlemap.model.terrain_parts import parts_of

EYE = 1.25
BASE = 30 / 25.4
STEP = 1.0
WOODS_DEPTH = 4.0
SLACK = 0.002


def union(shapes):
    return shapely.union_all(list(shapes))


def lines_between(starts, ends):
    """From every start to every end."""
    pairs = np.broadcast_arrays(np.asarray(starts, float)[:, None], np.asarray(ends, float)[None])
    return np.stack(pairs, axis=2).reshape(-1, 2, 2)


def along(outline, step):
    return shapely.get_coordinates(shapely.segmentize(outline, step))


def is_paving(piece):
    return piece.kind in ("road", "water")


def footprint_of(piece):
    return piece.kind, piece.region.normalize().wkb


class PlainTable:
    """A layout under one choice of a scenario's options."""

    def __init__(self, layout, scenario, options=None):
        self.layout, self.scenario = layout, scenario.settled(options)
        self.overlay = scenario.overlay(options, layout.table)
        self.deployment = self.overlay.deployment()
        self.region = layout.table.region
        self.own = list(self.deployment.terrain)
        own = {footprint_of(piece) for piece in self.own}
        laid = [piece for piece in layout.terrain if not (own and piece.from_scenario)]
        self.added = [piece for piece in laid if footprint_of(piece) not in own]
        self.cover = [piece for piece in self.added if not is_paving(piece)]
        self.parts = parts_of([*self.added, *self.own])

    def things(self, names):
        """The shapes of the zones, terrain, vehicles or markers that a need names."""
        found = []
        for name in names:
            zones = [zone.region for zone in self.deployment.zones if zone.id == name]
            found += [self.region.centroid] if name == "centre" else self.overlay.things(name) or zones
        return found

    @cached_property
    def covered(self):
        return union(piece.region for piece in self.cover)

    def in_the_way(self, level=0.0, height=EYE, parts=None):
        """What something of that height, at that level, must go round."""

        def stops(part):
            if part.form == "area":
                return part.movement == "impassable" and part.bottom == level
            is_hard = part.movement == "impassable" or part.standable
            return is_hard and part.top > level + STEP + SLACK and part.bottom < level + height - SLACK

        return union(part.outline for part in (self.parts if parts is None else parts) if stops(part))

    @cached_property
    def walls(self):
        return self.in_the_way()

    @cached_property
    def walkable(self):
        """The separate stretches of ground where a trooper's centre can go without climbing."""
        return list(shapely.get_parts(self.region.difference(self.walls).buffer(SLACK - BASE / 2)))

    def hiding(self, sight):
        return union(p.outline for p in self.parts if p.sight == sight and p.bottom <= EYE < p.top - SLACK)

    def are_clear(self, lines):
        """Whether each line, between troopers' eyes on the ground, is unbroken."""
        solid, woods = self.hiding("blocks").buffer(0.01), self.hiding("obscures")
        shapely.prepare([solid, woods])
        clear = ~shapely.intersects(solid, shapely.linestrings(lines))
        if clear.any() and not woods.is_empty:
            start, end = lines[clear, 0], lines[clear, 1]
            depth = WOODS_DEPTH / np.linalg.norm(end - start, axis=1).clip(SLACK)
            since = shapely.contains_xy(woods, *start.T) * depth
            until = 1 - shapely.contains_xy(woods, *end.T) * depth
            clear[clear] = (since >= until) | ~shapely.intersects(woods, _stretch(start, end, since, until))
        return clear

    def grid(self, step):
        """Points over the whole table, as an array of x and one of y, with a row for each y."""
        width, depth = self.layout.table.size
        return np.meshgrid(np.arange(step / 2, width, step), np.arange(step / 2, depth, step))

    def share_seen_from(self, at, level):
        """Of the open ground, by a trooper standing that high."""
        x, y = self.grid(2.0)
        ends = np.column_stack([x.ravel(), y.ravel()])
        ends = ends[~shapely.intersects_xy(self.walls, *ends.T)]
        start, seen = np.broadcast_to(at, ends.shape), np.ones(len(ends), dtype=bool)
        for (bottom, top), shape in self._tiers.items():
            # The line falls from the eye to a trooper's height, and passes this tier on the way.
            since, until = np.clip((level + EYE - np.array([top, bottom])) / level, 0, 1)
            if since < until:
                seen[seen] = ~shapely.intersects(shape, _stretch(start[seen], ends[seen], since, until))
        return seen.mean()

    @cached_property
    def _tiers(self):
        parts = [part for part in self.parts if part.sight != "clear"]
        spans = {(part.bottom, part.top) for part in parts}
        tiers = {span: union(p.outline for p in parts if (p.bottom, p.top) == span) for span in spans}
        shapely.prepare(list(tiers.values()))
        return tiers

    def longest_lane(self, width=1.0):
        """The length of the longest clear strip of that width, trying a direction every three degrees."""
        clear = self.region.difference(
            union(map(self.hiding, ("blocks", "obscures"))).buffer(width / 2, quad_segs=2)
        )
        centre, reach = self.region.centroid, np.hypot(*self.layout.table.size) / 2
        rows = np.arange(-reach, reach, 0.5) + centre.y
        comb = shapely.MultiLineString([[(centre.x - reach, y), (centre.x + reach, y)] for y in rows])
        cuts = (affinity.rotate(comb, angle, centre).intersection(clear) for angle in range(0, 180, 3))
        return max(shapely.length(shapely.get_parts(cut)).max(initial=0.0) for cut in cuts)

    def has_hidden_way(self, eyes, start, goal):
        """Whether a trooper can get from one region to another without crossing any of the eyes' view."""
        x, y = self.grid(0.5)
        hidden = shapely.contains_xy(union(self.walkable), x, y)
        for eye in eyes:
            hidden[hidden] = ~self.are_clear(lines_between([eye], np.column_stack([x[hidden], y[hidden]])))
        patches, _ = ndimage.label(hidden)
        first, last = (set(patches[shapely.contains_xy(end, x, y)]) for end in (start, goal))
        return bool(first & last - {0})


def _stretch(start, end, since, until):
    ends = [start + (end - start) * np.reshape(share, (-1, 1)) for share in (since, until)]
    return shapely.linestrings(np.stack(ends, axis=1))
