"""Finding a straight line from one base to another that crosses no edge, or proving that there is none.

A clear line can be slid and turned until it is pinched: something touches it on the left and something
on the right. Each of those is a corner of an obstacle or the rim of a base, so there are only so many
pinched lines, and trying them all is exact.
"""

import math
from functools import lru_cache

import numpy as np

from battlemap.geometry.edges import Edges, Flags, Floats, Ints, Points, cross
from battlemap.geometry.sight_plane import Bases, Corridors

OVAL_ERROR = 0.004
"""How far inside an oval's rim a line may have to pass to be found."""
_HAIR = 1e-7
"""How far a pinched line keeps from a corner: well under GRAZE, and well over any rounding."""
_BATCH = 16


def obvious(corridors: Corridors) -> tuple[Flags, Flags]:
    """The pairs that plainly see each other and those that plainly do not. Few are neither."""
    (start, end, _), pair, count = corridors.edges, corridors.pair, len(corridors.length)
    viewer, target = corridors.viewer, corridors.target

    # The line between the centres, and one along each side.
    sides = np.array([[0], [0.9999j], [-0.9999j]])
    eyes = sides * viewer.chord(viewer.centre, np.array(1j))[1]
    marks = target.centre + sides * target.chord(target.centre, np.array(1j))[1]
    eye, mark = eyes[:, pair], marks[:, pair]
    crossed = _crosses(eye, mark, start, end)
    slot = (pair + count * np.arange(3)[:, None]).ravel()
    stopped = np.bincount(slot, (crossed + _winding(eye, start, end)).ravel(), 3 * count)
    clear = (stopped.reshape(3, count) == 0).any(axis=0)

    # One edge that runs right across the corridor between the bases, touching neither.
    across = np.flatnonzero(
        crossed[0] & (np.minimum(np.abs(start.imag), np.abs(end.imag)) > corridors.half_width[pair])
    )
    for bases in (viewer, target):
        across = across[np.isnan(bases.only(pair[across]).chord(start[across], (end - start)[across])[0])]
    return clear, np.bincount(pair[across], minlength=count) > 0


def clear_line(viewer: Bases, target: Bases, edges: Edges) -> tuple[complex, complex] | None:
    """The shortest pinched line from rim to rim that is clear. The bases are single, and do not overlap."""
    corners = _corners(viewer, target, edges)
    rims = [_rim(viewer), _rim(target)]
    centre = np.concatenate([rims[0][0], rims[1][0], corners])
    radius = np.full(len(centre), _HAIR)
    counts = len(rims[0][0]), len(rims[1][0])
    # A corner pushes a line away from itself and a rim holds one in, so their radii have opposite signs.
    radius[: counts[0]], radius[counts[0] : sum(counts)] = -rims[0][1], -rims[1][1]

    first, second = _couples(*counts, len(corners))
    apart = centre[second] - centre[first]
    with np.errstate(divide="ignore", invalid="ignore"):
        sine = (radius[first] + radius[second]) / np.abs(apart)
        cosine = np.sqrt(1 - sine * sine)
        # Each couple of circles can pinch a line in two ways: the first on its left, or the second.
        sides = np.array([[1j], [-1j]])
        step = apart * (cosine + sides * sine)
        point = (centre[first] - sides * radius[first] * step / np.abs(step)).ravel()
    start, end = rim_to_rim(viewer, target, point, step.ravel())

    # The edges that reach farthest across the corridor go first, as they rule out the most lines.
    order = np.argsort(-np.abs(edges.start.imag - edges.end.imag))
    for at in range(0, len(order), _BATCH):
        batch = order[at : at + _BATCH, None]
        free = ~_crosses(start, end, edges.start[batch], edges.end[batch]).any(axis=0)
        start, end = start[free], end[free]
        if not len(start):
            return None
    outside = np.flatnonzero(_winding(start, edges.start[:, None], edges.end[:, None]).sum(axis=0) == 0)
    if not len(outside):
        return None
    best = outside[np.abs(end - start)[outside].argmin()]
    return complex(start[best]), complex(end[best])


def rim_to_rim(viewer: Bases, target: Bases, point: Points, step: Points) -> tuple[Points, Points]:
    """Of the lines that meet both bases, the stretch between the two."""
    (viewer_in, viewer_out), (target_in, target_out) = viewer.chord(point, step), target.chord(point, step)
    forwards = viewer_in < target_in
    meets = np.isfinite(viewer_in + target_in)
    start = point + step * np.where(forwards, viewer_out, viewer_in)
    end = point + step * np.where(forwards, target_in, target_out)
    return start[meets], end[meets]


def in_the_way(start: complex, end: complex, edges: Edges) -> list[int]:
    """The owners of the edges that a line starts inside or crosses."""
    eye, mark = np.array(start), np.array(end)
    crossed, winding = _crosses(eye, mark, edges.start, edges.end), _winding(eye, edges.start, edges.end)
    around = [owner for owner in np.unique(edges.owner[winding != 0]) if winding[edges.owner == owner].sum()]
    return sorted({int(owner) for owner in (*around, *edges.owner[crossed])})


def _crosses(eye: Points, mark: Points, start: Points, end: Points) -> Flags:
    """Whether each line crosses each edge. A corner on a line counts as right of it, leaving no gap."""
    sight, edge = mark - eye, end - start
    start, end = start - eye, end - eye
    straddles = (cross(sight, start) > 0) != (cross(sight, end) > 0)
    side = cross(edge, start)
    return np.asarray(straddles & ((side > 0) != (side > cross(edge, sight))))


def _winding(point: Points, start: Points, end: Points) -> Ints:
    """What each edge adds to the number of outlines round a point, found by looking along the axis."""
    rising = (end.imag > point.imag).astype(np.int64) - (start.imag > point.imag)
    return np.asarray(rising * (cross(end - start, point - start) * rising > 0))


def _corners(viewer: Bases, target: Bases, edges: Edges) -> Points:
    """The corners in the corridor, and the points where an edge crosses a rim."""
    limit = max(viewer.extent(1j), target.extent(1j))
    start, step = edges.start, edges.end - edges.start
    # Every corner near the axis starts an edge, since outlines are closed.
    found = [start[np.abs(start.imag) <= limit]]
    for base in (viewer, target):
        shares = np.array(base.chord(start, step))
        found.append((start + shares * step)[(shares >= 0) & (shares <= 1)])
    return np.concatenate(found)


def _rim(base: Bases) -> tuple[Points, float]:
    """Circles that a line touches when it only just meets the base: their centres and their radius."""
    length, width = float(base.half_length), float(base.half_width)
    if base.is_rect:
        unit = np.array([1 + 1j, -1 + 1j, -1 - 1j, 1 - 1j])
    elif length == width:
        return np.array([base.centre]), length - _HAIR
    else:
        count = math.ceil(math.pi * math.sqrt(max(length, width) / (2 * OVAL_ERROR))) + 3
        unit = np.exp(1j * np.linspace(0, math.tau, count, endpoint=False))
    inset: Floats = np.array([length, width]) - 3 * _HAIR
    return base.centre + base.facing * (unit.real * inset[0] + 1j * unit.imag * inset[1]), _HAIR


@lru_cache(maxsize=64)
def _couples(on_viewer: int, on_target: int, corners: int) -> tuple[Ints, Ints]:
    """Every two of the things that can pinch a line, except two points of one rim."""
    kind = np.concatenate([np.full(on_viewer, -2), np.full(on_target, -1), np.arange(corners)])
    first, second = (kind[:, None] < kind).nonzero()
    return first, second
