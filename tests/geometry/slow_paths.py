"""Shortest paths the slow way, from polygons alone: every pair of many points is tried against shapely."""

import itertools
import math

import numpy as np
import shapely
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra


def kept_out(mover, outline):
    """Where the mover's centre is when its base overlaps the outline, or another base."""
    if hasattr(outline, "base"):
        if mover.base.is_round:
            return outline.core.buffer(mover.radius + outline.radius, quad_segs=16)
        outline = outline.outline.simplify(0.001)
    if mover.base.is_round:
        return outline.buffer(mover.radius, quad_segs=16)
    rim = shapely.get_coordinates(mover.outline.simplify(0.001)) - mover.at
    sweeps = [
        shapely.MultiPoint(np.concatenate([start - rim, end - rim])).convex_hull
        for start, end in itertools.pairwise(shapely.get_coordinates(outline))
    ]
    return shapely.union_all([outline, *sweeps])


def regions(parts, size, mover, enemies):
    """Each level's easy and difficult ground, as (level, cost an inch, polygon)."""
    west, south, east, north = np.array(mover.outline.bounds) - [*mover.at, *mover.at]
    table = shapely.box(-west, -south, size + -east, size + -north)
    for level in sorted({0} | {part.top for part in parts if part.climbable}):
        floor = table
        if level:
            tops = [kept_out(mover, part.outline) for part in parts if part.climbable and part.top == level]
            floor &= shapely.union_all(tops)
        solids = [part.outline for part in parts if part.form == "solid" and part.top > level + 1]
        others = [enemy for enemy in enemies if enemy.level == level]
        floor -= shapely.union_all(
            [shapely.Polygon(), *(kept_out(mover, thing) for thing in solids + others)]
        )
        woods = [part.outline for part in parts if part.movement == "difficult" and level == 0]
        slow = shapely.union_all([shapely.Polygon(), *woods])
        yield level, 1, floor - slow
        yield level, 2, floor & slow


def slow_costs(parts, size, mover, ends, enemies=(), spacing=0.12):
    """The cost to each (point, level) on a square table. Solids stand on the ground; there are no slabs."""
    found = [(level, rate, area) for level, rate, area in regions(parts, size, mover, enemies) if area.area]
    rooms = [area.buffer(1e-6, join_style="mitre") for _, _, area in found]
    shapely.prepare(rooms)
    spots = [[mover.at, *(point for point, _ in ends)]]
    for level, rate, area in found:
        spots.append(shapely.get_coordinates(area.segmentize(spacing) if level or rate > 1 else area))
    spots = np.concatenate(spots)
    _, kept = np.unique(spots[1 + len(ends) :].round(7), axis=0, return_index=True)
    spots = np.concatenate([spots[: 1 + len(ends)], spots[1 + len(ends) :][kept]])
    count = len(spots)
    inside = [shapely.intersects_xy(room, *spots.T) for room in rooms]
    edges = []
    for index, (level, rate, _) in enumerate(found):
        here = np.flatnonzero(inside[index])
        first, second = here[np.array(np.triu_indices(len(here), 1))]
        for share in (0.5, 0.1, 0.9, 0.3, 0.7):  # Only to save time.
            may = shapely.intersects_xy(rooms[index], *(spots[first] * share + spots[second] * (1 - share)).T)
            first, second = first[may], second[may]
        clear = shapely.covers(
            rooms[index], shapely.linestrings(np.stack([spots[first], spots[second]], axis=1))
        )
        first, second = first[clear], second[clear]
        lengths = np.linalg.norm(spots[first] - spots[second], axis=1)
        edges.append((first + index * count, second + index * count, rate * lengths))
        for other in range(index):
            both = np.flatnonzero(inside[index] & inside[other])
            height = abs(level - found[other][0])
            edges.append(
                (both + index * count, both + other * count, np.full(len(both), height * (height > 1)))
            )
    rows, columns, costs = map(np.concatenate, zip(*edges, strict=True))
    graph = coo_array((costs + 1e-12, (rows, columns)), shape=(count * len(found),) * 2)
    starts = [index * count for index, (level, _, _) in enumerate(found) if level == mover.level]
    best = dijkstra(graph.tocsr(), directed=False, indices=starts, min_only=True).reshape(-1, count)
    return [
        min(
            (best[index, 1 + end] for index, (own, _, _) in enumerate(found) if own == level),
            default=math.inf,
        )
        for end, (_, level) in enumerate(ends)
    ]


def walked(parts, mover, route):
    """What following the route's points really costs: inf if the base meets what it cannot climb."""
    places = shapely.get_coordinates(shapely.LineString(route.points).segmentize(0.004))
    places = places if len(places) else np.array(route.points)
    spots = shapely.points(places)
    levels, slow = np.zeros(len(spots)), np.zeros(len(spots), bool)
    for part in parts:
        if part.form == "area":
            slow |= shapely.contains_xy(part.outline.buffer(-1e-4), *places.T)
        else:
            touched = shapely.distance(part.outline, spots) < mover.radius - 0.001
            levels[touched] = np.maximum(levels[touched], part.top if part.climbable else math.inf)
    if np.isinf(levels).any():
        return math.inf
    # The base may be up as soon as it is against a wall, so the last hair before it is not held against it.
    for part in parts:
        if part.climbable:
            against = shapely.distance(part.outline, spots) < mover.radius * 1.012 + 0.001
            for run in np.split(np.arange(len(spots)), np.flatnonzero(np.diff(against)) + 1):
                if against[run[0]] and (levels[run] >= part.top).any():
                    levels[run] = np.maximum(levels[run], part.top)
    steps = np.linalg.norm(np.diff(places, axis=0), axis=1)
    doubled = (slow & (levels == 0))[1:]
    return steps.sum() + steps[doubled].sum() + np.abs(np.diff([mover.level, *levels, route.level])).sum()
