"""Where a search gets to within a number of inches, as polygons.

Every cheapest path ends with a straight from some pivot, so the area is the union of a fan of rays from each
pivot that is reached in time. The fans' rims are chords, which lie inside the true curve.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.fences import Numbers, Places, coordinates
from battlemap.geometry.patches import Patch
from battlemap.geometry.search import Search
from battlemap.geometry.tangents import KEY_SPAN, places_of

RAY_GAP = 0.25
"""The most inches between the tips of neighbouring rays."""
_WIDEST_ANGLE = math.radians(10)


class Fan(NamedTuple):
    starts: Places
    headings: Places
    lengths: Numbers
    is_whole: bool = False


def reached(search: Search, inches: float) -> Iterator[tuple[Patch, BaseGeometry]]:
    """Each patch that is entered, and the part of it that can be reached."""
    fans: dict[int, list[Fan]] = {}
    for index, fan in _fans(search, inches):
        fans.setdefault(index, []).append(fan)
    for index, group in fans.items():
        patch = search.network.patches[index]
        area = shapely.union_all(_polygons(patch, group))
        if not area.is_empty:
            # A chord between two rays that stop on a rounded corner cuts into it.
            yield patch, area.intersection(patch.surely_free(area.envelope))


def _fans(search: Search, inches: float) -> Iterator[tuple[int, Fan]]:
    network = search.network
    nodes = np.flatnonzero(search.costs < inches - 1e-3)
    before = np.minimum(search.previous[nodes], len(search.keys) - 1)
    is_start = search.previous[nodes] == len(search.keys)
    # Only where a path first meets a pivot; the rest of the arc belongs to the same fan.
    first = is_start | (search.owners[before] != search.owners[nodes])
    nodes, before, is_start = nodes[first], before[first], is_start[first]
    here, there = (
        places_of(network.pivots, search.keys[nodes]),
        places_of(network.pivots, search.keys[before]),
    )
    entered = is_start | (
        network.pivots["patch"][search.owners[before]] != network.pivots["patch"][search.owners[nodes]]
    )
    for node, step, is_entry in zip(nodes.tolist(), (here - there).tolist(), entered.tolist(), strict=True):
        index = search.owners.item(node)
        at, radius, facing, half, patch, *_ = network.pivots[index].item()
        left = (inches - search.costs.item(node)) / network.patches[patch].rate
        gap = min(_WIDEST_ANGLE, RAY_GAP / left)
        if half == math.pi:
            if is_entry:
                angles = np.linspace(0, math.tau, 4 * math.ceil(math.tau / gap / 4), endpoint=False)
                yield (
                    patch,
                    Fan(np.full(len(angles), at), np.exp(1j * angles), np.full(len(angles), left), True),
                )
            continue
        key = search.keys.item(node)
        outward = facing * np.exp(1j * (key - index * KEY_SPAN))
        # A base that starts against the arc has no heading yet, and may go round either way.
        ways = (1, -1) if abs(step) < 1e-4 else (1 if (step / outward).imag > 0 else -1,)
        for way in ways:
            meets = (
                key - index * KEY_SPAN if radius or len(ways) > 1 else np.angle(step / (1j * way * facing))
            )
            meets = meets if radius or len(ways) == 1 else -way * half
            sweep = half - way * meets
            if radius:
                cuts = way * (network.cuts[np.abs(network.cuts - key) < math.pi] - key)
                sweep = min(sweep, left / radius, *cuts[cuts > 0])
            # It starts by turning the wrong way a little, to overlap the fan that it takes over from.
            turned = np.concatenate(
                [[-2 * gap, -gap], np.linspace(0, max(sweep, 0), math.ceil(max(sweep, 0) / gap) + 1)]
            )
            wrapped = np.maximum(turned, 0)
            starts = at + radius * facing * np.exp(1j * (meets + way * wrapped))
            headings = 1j * way * facing * np.exp(1j * (meets + way * turned))
            yield patch, Fan(starts, headings, np.maximum(left - radius * wrapped, 0))


def _polygons(patch: Patch, fans: list[Fan]) -> np.ndarray:
    starts, headings, lengths = (np.concatenate([fan[column] for fan in fans]) for column in range(3))
    middle = starts.mean()
    fences = patch.fences.near(middle, (np.abs(starts - middle) + lengths).max())
    tips = starts + headings * fences.runs(starts, headings, lengths)
    rims = np.split(tips, np.cumsum([len(fan.starts) for fan in fans])[:-1])
    rings = [
        rim if fan.is_whole else np.concatenate([rim, fan.starts[:1:-1]])
        for fan, rim in zip(fans, rims, strict=True)
    ]
    which = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    outlines = shapely.linearrings(coordinates(np.concatenate(rings)), indices=which)
    polygons = np.asarray(shapely.simplify(shapely.polygons(outlines), 1e-4, preserve_topology=False))
    broken = ~shapely.is_valid(polygons)
    polygons[broken] = shapely.make_valid(polygons[broken], method="structure", keep_collapsed=False)
    return polygons
