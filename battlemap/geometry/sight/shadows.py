"""Shadows that do not simply start at a wall and run on for ever: of woods, footprints, low parts and floors.

Rays are cast at every corner and at small steps between. Each ray's lit stretches are worked out exactly,
and those of neighbouring rays are joined into polygons.
"""

from typing import NamedTuple

import numpy as np

from battlemap.geometry.arrays import Flags, Floats, Ints, Points, cross, spread
from battlemap.geometry.sight.blockers import WOODS_DEPTH
from battlemap.geometry.sight.sweep import EYE_SHIFT, TURN, Eyes, Rings, Stretches, distinct, in_view

_STEP = TURN // 240
_FAR = 1e4
"""Farther than any table. Rays are this far apart when their distances are sorted as one list."""


class Screens(NamedTuple):
    """Prisms that hide some of what is behind them.

    A line from the eye to a target is at a prism's height between two shares of its length. So a point of
    the prism hides the targets from `nearest` to `farthest` times as far away as itself.
    """

    rings: Rings
    owner: Ints
    """The prism of each corner."""
    nearest: Floats
    farthest: Floats
    obscures: Flags
    is_footprint: Flags
    """It hides what is beyond it, but none of its own ground."""


class Lookout(NamedTuple):
    """What the eyes need to know of the base that they are on."""

    outward: Points
    """From the base's centre to each eye."""
    is_in: Flags
    """For each eye and screen: the base's centre is in that wood, or the base sees through that footprint."""
    looks_up: bool
    """The sight plane then starts at the far rim, behind the eye."""
    max_range: float | None


def lit_areas(eyes: Eyes, walls: Stretches, screens: Screens, lookout: Lookout) -> list[Points]:
    """Polygons that make up what the eyes see, given the nearest wall in each direction."""
    offsets = screens.rings.corner - eyes.at[:, None]
    ticks = eyes.ticks(offsets)
    half = TURN // 2
    widths = ((ticks.take(screens.rings.following, axis=1) - ticks + half) & (TURN - 1)) - half
    rays = _rays(eyes, walls, screens, offsets, ticks, widths, lookout.max_range is not None)
    directions, eye = eyes.directions(rays), rays >> EYE_SHIFT
    reach = walls.distances(walls.first.searchsorted(rays, "right") - 1, directions)
    if lookout.max_range is not None:
        reach = np.minimum(reach, lookout.max_range)

    ray, screen, enter, leave = _chords(eyes, screens, offsets, ticks, widths, rays, directions, reach)
    outward = lookout.outward[eye[ray]]
    ahead = (outward * directions[ray].conj()).real
    clearing = np.sqrt(ahead**2 + WOODS_DEPTH * (WOODS_DEPTH + 2 * np.abs(outward))) - ahead
    is_in, is_footprint = lookout.is_in[eye[ray], screen], screens.is_footprint[screen]
    enter = np.where(is_in, np.maximum(enter, clearing), enter)
    behind = np.abs(outward) + ahead if lookout.looks_up else 0.0
    nearest, farthest = screens.nearest[screen], screens.farthest[screen]
    since, until = (enter + behind) * nearest - behind, (leave + behind) * farthest - behind
    # A target in a wood is hidden only by trees that are too far from it, and high enough there.
    too_deep = np.maximum(enter + WOODS_DEPTH, WOODS_DEPTH * farthest / np.maximum(farthest - 1, 1e-9))
    since = np.where(screens.obscures[screen], np.maximum(since, np.minimum(too_deep, leave)), since)
    if is_footprint.any():  # Its shadow lasts until the ray comes onto it again, if it does.
        returns = (ray[1:] == ray[:-1]) & (screen[1:] == screen[:-1])
        since = np.where(is_footprint, leave, since)
        until = np.where(is_footprint, np.append(np.where(returns, enter[1:], _FAR), _FAR), until)
    real = np.where(is_footprint, ~is_in, enter < leave) & (since < reach[ray])

    ray, near, far = _lit_stretches(ray[real], since[real], until[real], reach)
    return _joined(ray, near, far, eye, eyes.at[eye], directions)


def _rays(
    eyes: Eyes,
    walls: Stretches,
    screens: Screens,
    offsets: Points,
    ticks: Ints,
    widths: Ints,
    all_round: bool,
) -> Ints:
    """Rays to each side of every corner that shows, and at steps between for the shadows' curves."""
    numbers = np.arange(len(eyes.at)) << EYE_SHIFT
    corners = ticks + numbers[:, None]
    wall = walls.first.searchsorted(corners, "right") - 1
    shows = (ticks < eyes.span[:, None]) & (
        cross((walls.end - walls.start)[wall], offsets - walls.start[wall]) >= -1e-3
    )
    turns_back = np.empty_like(shows)
    turns_back[:, screens.rings.following] = widths > 0
    turns_back ^= widths > 0
    eye, step = spread(np.zeros_like(eyes.span), (eyes.span - 1) // _STEP + 1)
    steps = numbers[eye] + step * _STEP
    if not all_round:
        steps = steps[_among_screens(steps, eyes, ticks, widths)]
    beside = corners[shows & turns_back & (ticks > 0)] - 1
    return distinct(np.concatenate([walls.first, walls.last - 1, corners[shows], beside, steps]))


def _among_screens(rays: Ints, eyes: Eyes, ticks: Ints, widths: Ints) -> Flags:
    eye, corner = (widths > 0).nonzero()
    _, first, last = in_view(eyes, eye, ticks[eye, corner], widths[eye, corner])
    return np.asarray(np.sort(first).searchsorted(rays, "right") > np.sort(last).searchsorted(rays, "right"))


def _chords(
    eyes: Eyes,
    screens: Screens,
    offsets: Points,
    ticks: Ints,
    widths: Ints,
    rays: Ints,
    directions: Points,
    reach: Floats,
) -> tuple[Ints, Ints, Floats, Floats]:
    """Each passage of a ray through a screen: the ray, the screen, and how far off it enters and leaves."""
    count = len(screens.nearest)
    ends = []
    for leaving in (False, True):
        eye, corner = (widths > 0 if leaving else widths < 0).nonzero()
        width = widths[eye, corner]
        begins = (ticks[eye, corner] + np.minimum(width, 0)) & (TURN - 1)
        arc, first, last = in_view(eyes, eye, begins, np.abs(width))
        eye, corner = eye[arc], corner[arc]
        edges = Stretches(first, last, offsets[eye, corner], offsets[eye, screens.rings.following[corner]])
        edge, ray = spread(rays.searchsorted(first), rays.searchsorted(last))
        ends.append((ray * count + screens.owner[corner][edge], edges.distances(edge, directions[ray])))
    (entries, enter), (exits, leave) = ends

    # An outline that winds right round an eye holds it, so its rays enter at once.
    slots = (np.arange(len(eyes.at))[:, None] * count + screens.owner).ravel()
    eye, screen = np.divmod(np.bincount(slots, widths.ravel()).nonzero()[0], max(count, 1))
    which, ray = spread(rays.searchsorted(eye << EYE_SHIFT), rays.searchsorted((eye + 1) << EYE_SHIFT))
    entries, enter = np.append(entries, ray * count + screen[which]), np.append(enter, np.zeros(len(ray)))

    # In order along a ray, a screen's first way in goes with its first way out, and so on.
    ins = np.argsort(entries + enter / _FAR)
    outs = np.argsort(exits + leave / _FAR)
    ray, screen = np.divmod(entries[ins], max(count, 1))
    enter = enter[ins]
    matters = (enter < reach[ray]).nonzero()[0]
    return ray[matters], screen[matters], enter[matters], leave[outs[matters]]


def _lit_stretches(ray: Ints, since: Floats, until: Floats, reach: Floats) -> tuple[Ints, Floats, Floats]:
    """What the shadows leave of each ray, in order: the ray, and the near and far end of each stretch."""
    every = np.arange(len(reach))
    # Each ray ends in a shadow that lasts until the next ray's place in the list.
    starts = np.concatenate([ray * _FAR + since, every * _FAR + reach])
    stops = np.concatenate([ray * _FAR + np.minimum(until, _FAR), (every + 1) * _FAR])
    order = starts.argsort()
    far = starts[order]
    near = np.append(0.0, np.maximum.accumulate(stops[order])[:-1])
    lit = (far > near + 1e-6).nonzero()[0]
    ray = np.concatenate([ray, every])[order[lit]]
    return ray, near[lit] - ray * _FAR, far[lit] - ray * _FAR


def _joined(ray: Ints, near: Floats, far: Floats, eye: Ints, at: Points, directions: Points) -> list[Points]:
    """Chain each lit stretch to one that overlaps it on the ray before, and outline the chains."""
    if not len(ray):
        return []
    own = np.arange(len(ray))
    before = (ray * _FAR + far).searchsorted((ray - 1) * _FAR + near, "right").clip(max=len(ray) - 1)
    # Two rays with as many stretches pair them off in order, though one may overlap its neighbour's too.
    counts = np.bincount(ray)
    alike = (own - counts[ray]).clip(0)
    before = np.where(
        (counts[ray - 1] == counts[ray]) & (far[alike] > near) & (near[alike] < far), alike, before
    )
    linked = (ray[before] == ray - 1) & (near[before] < far) & (eye[ray[before]] == eye[ray])
    linked[1:] &= ~(linked[:-1] & (before[1:] == before[:-1]))
    head = np.where(linked, before, own)
    while not np.array_equal(further := head[head], head):
        head = further

    order = np.sort(head * len(ray) + own) % len(ray)
    head, ray = head[order], ray[order]
    firsts = np.append(0, (head[1:] != head[:-1]).nonzero()[0] + 1)
    sides = []
    for distance in (far, near):
        points = at[ray] + directions[ray] * distance[order]
        # Most rays end on the same straight edge as their neighbours, and add nothing to the outline.
        steps = points[1:] - points[:-1]
        lengths = np.abs(steps)
        kept = np.ones(len(points), dtype=bool)
        kept[1:-1] = (
            np.abs(steps[1:] * lengths[:-1] - steps[:-1] * lengths[1:]) > 1e-3 * lengths[1:] * lengths[:-1]
        )
        kept[1:-1] |= (lengths[1:] < 1e-4) != (lengths[:-1] < 1e-4)
        kept[firsts] = kept[firsts - 1] = True
        sides.append((points[kept], np.append(kept.cumsum()[firsts] - 1, kept.sum()).tolist()))
    (outer, a), (inner, b) = sides
    return [
        np.concatenate([outer[a[i] : a[i + 1]], inner[b[i] : b[i + 1]][::-1]])
        for i in range(len(firsts))
        if a[i + 1] - a[i] > 1
    ]
