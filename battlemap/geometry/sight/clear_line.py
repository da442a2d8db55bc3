"""Finding a straight line from one base to another that crosses no edge, or proving that there is none."""

import numpy as np

from battlemap.geometry.arrays import Edges, Flags, Ints, Points, cross
from battlemap.geometry.sight.candidate_lines import pinched_lines
from battlemap.geometry.sight.sight_plane import Bases, Corridors

_TESTS_AT_ONCE = 4000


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
    start, end, pair = Edges(start, end, pair).only(crossed[0]).joined(corridors.spans)
    between = _crosses(np.array(0j), target.centre[pair], start, end)
    across = np.flatnonzero(between & corridors.is_beside(np.array([start, end]), pair).all(axis=0))
    for bases in (viewer, target):
        across = across[np.isnan(bases.only(pair[across]).chord(start[across], (end - start)[across])[0])]
    return clear, np.bincount(pair[across], minlength=count) > 0


def clear_line(
    viewer: Bases, target: Bases, edges: Edges, spans: Edges | None = None
) -> tuple[complex, complex] | None:
    """The shortest pinched line from rim to rim that is clear. The bases are single, and do not overlap.

    `spans` lie inside the outlines, so they change nothing but the speed.
    """
    start, end = rim_to_rim(viewer, target, *pinched_lines(viewer, target, edges))
    # The edges that reach farthest across the corridor go first, as they rule out the most lines.
    tests = edges.joined(spans) if spans else edges
    untried = np.argsort(-np.abs(tests.start.imag - tests.end.imag))[:, None]
    while len(start) and len(untried):
        count = max(8, _TESTS_AT_ONCE // len(start))
        batch, untried = untried[:count], untried[count:]
        free = ~_crosses(start, end, tests.start[batch], tests.end[batch]).any(axis=0)
        start, end = start[free], end[free]
    for index in np.abs(end - start).argsort():
        if not _winding(start[index], edges.start, edges.end).sum():
            return complex(start[index]), complex(end[index])
    return None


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
