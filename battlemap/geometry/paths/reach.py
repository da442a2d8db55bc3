"""Where a search gets to within a number of inches, as polygons.

Every cheapest path ends with a straight from some pivot, so the area is the union of a fan of rays from each
pivot that is reached in time. The fans' rims are chords, which lie inside the true curve.
"""

import cmath
import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.arrays import Floats, Points, as_coordinates
from battlemap.geometry.paths.network import Network
from battlemap.geometry.paths.patches import Patch
from battlemap.geometry.paths.search import Search
from battlemap.geometry.paths.tangents import KEY_SPAN, places_of
from battlemap.geometry.steps import Steps

RAY_GAP = 0.25
"""The most inches between the tips of neighbouring rays."""
_WIDEST_ANGLE = math.radians(10)


class Fan(NamedTuple):
    starts: Points
    headings: Points
    lengths: Floats
    is_whole: bool = False


def reached(search: Search, inches: float) -> Steps[list[tuple[Patch, BaseGeometry]]]:
    """Each patch that is entered, and the part of it that can be reached."""
    fans: dict[int, list[Fan]] = {}
    for index, fan in _fans(search, inches):
        fans.setdefault(index, []).append(fan)
    found = []
    for index, group in fans.items():
        patch = search.network.patches[index]
        yield
        polygons = _polygons(patch, group)
        yield
        if not (area := shapely.union_all(polygons)).is_empty:
            yield
            # A chord between two rays that stop on a rounded corner cuts into it.
            found.append((patch, area.intersection(patch.surely_free(area.envelope))))
    return found


def _fans(search: Search, inches: float) -> Iterator[tuple[int, Fan]]:
    """A fan, and its patch, for each time that a cheapest path enters a patch or comes to a corner."""
    network, pivots = search.network, search.network.pivots
    nodes = np.flatnonzero(search.costs < inches - 1e-3)
    is_start = search.previous[nodes] == len(search.keys)
    before = np.where(is_start, nodes, search.previous[nodes])
    own, earlier = pivots[search.owners[nodes]], pivots[search.owners[before]]
    spare = (inches - search.costs[nodes]) / np.array([patch.rate for patch in network.patches])[own["patch"]]
    spare = np.minimum(spare, np.array([patch.diagonal for patch in network.patches])[own["patch"]])
    for entry in np.flatnonzero(is_start | (own["patch"] != earlier["patch"])):
        yield int(own["patch"][entry]), _all_round(own["at"][entry], spare[entry])
    steps = places_of(pivots, search.keys[nodes]) - places_of(pivots, search.keys[before])
    for turn in np.flatnonzero((own["half"] < math.pi) & (search.owners[nodes] != search.owners[before])):
        for fan in _round_corner(network, search.keys[nodes[turn]], steps[turn], spare[turn]):
            yield int(own["patch"][turn]), fan


def _ray_angle(length: float) -> float:
    return min(_WIDEST_ANGLE, RAY_GAP / length)


def _all_round(at: complex, length: float) -> Fan:
    count = 4 * math.ceil(math.tau / _ray_angle(length) / 4)
    headings = np.exp(1j * math.tau / count * np.arange(count))
    return Fan(np.full(count, at), headings, np.full(count, length), is_whole=True)


def _round_corner(network: Network, key: float, step: complex, length: float) -> Iterator[Fan]:
    """The rays that peel off a corner's arc, for a path that comes to it at `key` by `step`."""
    index = round(key / KEY_SPAN)
    at, radius, facing, half, *_ = network.pivots[index].item()
    gap, meets = _ray_angle(length), key - index * KEY_SPAN
    # A base that starts against the corner has no heading yet, and may go round either way.
    moving = abs(step) > 1e-4
    ways = [1 if (step / (facing * cmath.exp(1j * meets))).imag > 0 else -1] if moving else [1, -1]
    for way in ways:
        if radius:
            cuts = way * (network.cuts[np.abs(network.cuts - key) < math.pi] - key)
            sweep = max(0, min(half - way * meets, length / radius, *cuts[cuts > 0] - 1e-4))
        else:
            meets = cmath.phase(step / (1j * way * facing)) if moving else -way * half
            sweep = max(0, half - way * meets)
        # The first two rays turn the wrong way, to overlap the fan that this one takes over from.
        count = math.ceil(sweep / gap)
        turned = np.concatenate([[-2 * gap, -gap], np.arange(count + 1) * sweep / max(count, 1)])
        wrapped = np.maximum(turned, 0)
        starts = at + radius * facing * np.exp(1j * (meets + way * wrapped))
        headings = 1j * way * facing * np.exp(1j * (meets + way * turned))
        yield Fan(starts, headings, np.maximum(length - radius * wrapped, 0))


def _polygons(patch: Patch, fans: list[Fan]) -> np.ndarray:
    starts, headings, lengths = (np.concatenate([fan[column] for fan in fans]) for column in range(3))
    middle = starts.mean()
    fences = patch.fences.near(middle, (np.abs(starts - middle) + lengths).max())
    runs = fences.runs(starts, headings, lengths)
    ends = np.cumsum([len(fan.starts) for fan in fans])
    rays = np.arange(len(starts))
    following = rays + 1
    following[ends - 1] = [
        end - (len(fan.starts) if fan.is_whole else 1) for fan, end in zip(fans, ends, strict=True)
    ]
    # Where a ray stops well short of its neighbour, the ground between is still a sidestep from the longer.
    # A plain chord would leave a crack along every wall that is met at a glancing angle.
    shorter = np.where(runs < runs[following], rays, following)
    abreast = np.maximum(runs, runs[following]) - 2 * RAY_GAP
    gaps = np.flatnonzero(abreast > runs[shorter])
    fillers = starts[shorter[gaps]] + headings[shorter[gaps]] * abreast[gaps]
    tips = np.insert(starts + headings * runs, gaps + 1, fillers)
    rims = np.split(tips, (ends + np.searchsorted(gaps, ends))[:-1])
    rings = [
        rim if fan.is_whole else np.concatenate([rim, fan.starts[:1:-1]])
        for fan, rim in zip(fans, rims, strict=True)
    ]
    which = np.repeat(np.arange(len(rings)), [len(ring) for ring in rings])
    outlines = shapely.linearrings(as_coordinates(np.concatenate(rings)), indices=which)
    polygons = np.asarray(shapely.simplify(shapely.polygons(outlines), 1e-4, preserve_topology=False))
    broken = ~shapely.is_valid(polygons)
    polygons[broken] = shapely.make_valid(polygons[broken], method="structure", keep_collapsed=False)
    return polygons
