"""Pulling a course tight.

The search crosses borders only at spaced points. Sliding each crossing along its border takes out the kinks
that this leaves: the path goes straight over a roof, and bends into difficult ground as light does in water.
"""

import math
from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise

import numpy as np

from battlemap.geometry.arrays import Floats, Ints, Points
from battlemap.geometry.paths.courses import Bend, TautPath
from battlemap.geometry.paths.patches import SPACING
from battlemap.geometry.steps import Steps

_TRIES = np.linspace(-1, 1, 17)
_WINDOWS = SPACING * np.array([2, 1 / 2, 1 / 8, 1 / 48])
"""How far either way each round of sliding looks, from where the round before left a crossing."""
_HAIR = 0.002
"""Inches. Sliding finds the best places to well within this."""
_SNAGS = 3
"""How many times a sliding course may catch on new corners before it is slid the slow way."""


def tightened(course: TautPath, to_beat: float = math.inf) -> Steps[TautPath]:
    """The same way round everything, with each border crossed at the best place. Never a worse one.

    One that could not cost less than `to_beat` even with nothing in its way may be left as it is.
    """
    if all(turn.border < 0 for turn in course.turns):
        return course
    best = _cheapest([course, (yield from _pulled(course, to_beat))])
    # A crossing cannot slide past a corner that the path leans on, though it may be better off beyond it.
    turns = best.turns
    for index in range(1, len(turns) - 1):
        beside = [other for other in (turns[index - 1], turns[index + 1]) if other.border >= 0]
        if turns[index].is_corner and any(abs(other.at - turns[index].at) < SPACING / 2 for other in beside):
            beyond = replace(best, turns=[*turns[:index], *turns[index + 1 :]])
            best = _cheapest([best, (yield from _pulled(beyond, min(to_beat, best.cost)))])
            break
    return best


def _cheapest(courses: Iterable[TautPath | None]) -> TautPath:
    return min(filter(None, courses), key=lambda course: course.cost)


def _pulled(course: TautPath, to_beat: float) -> Steps[TautPath | None]:
    """Looking out for fences is the slow part, and usually none is in the way: so slide first, then look."""
    before = course
    for snagged in range(_SNAGS):
        yield
        slid = _slid(before, careful=False)
        while (looser := _let_go(slid)) is not slid:
            before, slid = looser, _slid(looser, careful=False)
        if not snagged and slid.cost > to_beat + _HAIR:
            return None
        blocked = slid.blocked_legs()
        if not blocked and slid.arcs_are_free():
            return slid
        snags = {leg: snag for leg in blocked if (snag := _snag(before, slid, leg))}
        if not snags:
            break
        turns = [each for leg, turn in enumerate(slid.turns) for each in (turn, snags.get(leg)) if each]
        before = replace(slid, turns=turns)
    yield
    slid = _slid(course, careful=True)
    return next((c for c in (_let_go(slid), slid) if not c.blocked_legs() and c.arcs_are_free()), None)


def _let_go(course: TautPath) -> TautPath:
    """Without the corners that the path no longer leans on."""
    kept = [
        turn
        for turn, sweep in zip(course.turns, course.sweeps, strict=True)
        if not turn.is_corner or (sweep > -1e-7 if turn.left else sweep < 1e-7)
    ]
    return course if len(kept) == len(course.turns) else replace(course, turns=kept)


def _snag(before: TautPath, after: TautPath, leg: int) -> Bend | None:
    """The corner that a leg has been dragged farthest over, if there is one."""
    network, patch = after.network, after.turns[leg].patch
    members = network.members(patch)
    corners = members[network.pivots["half"][members] < math.pi]
    at, radius = network.pivots["at"][corners], network.pivots["radius"][corners]
    old, new = before.legs[leg], after.legs[leg]
    # In a leg's own frame it runs from 0 along the real axis, with its left above.
    was, now = (at - old.start) / old.heading, (at - new.start) / new.heading
    side = np.sign(was.imag)
    depth = (radius - side * now.imag) * (now.real > 0) * (now.real < abs(new.end - new.start))
    depth *= np.abs(was.imag) >= radius - 1e-4
    if not (depth > 1e-6).any():
        return None
    worst = depth.argmax()
    signed_radius = float(side[worst] * radius[worst])
    return Bend(complex(at[worst]), patch, int(corners[worst]), signed_radius, True, bool(side[worst] > 0))


def _slid(course: TautPath, *, careful: bool) -> TautPath:
    """Each stretch between two corners slides by itself, and a drag meets the same ones frame after frame."""
    turns, known = course.turns, course.network.memo
    ends = [0, *(index for index in range(1, len(turns) - 1) if turns[index].is_corner), len(turns) - 1]
    slid = [turns[0]]
    for first, last in pairwise(ends):
        stretch = tuple(turns[first : last + 1])
        if any(turn.border >= 0 for turn in stretch):
            if (key := (stretch, careful)) not in known:
                known[key] = _stretch_slid(TautPath(course.network, stretch), careful)
            stretch = known[key]
        slid[-1:] = stretch
    return TautPath(course.network, slid)


def _stretch_slid(course: TautPath, careful: bool) -> tuple[Bend, ...]:
    """Try some places for every crossing, keep the best chain of them, and look closer round those."""
    turns, borders = course.turns, course.network.borders
    # The two turns of a crossing slide as one.
    leaders = [0] + [
        i + 1 for i, (first, second) in enumerate(pairwise(turns)) if first.patch == second.patch
    ]
    along = [turns[index].along for index in leaders]
    chosen = [turns[index].at for index in leaders]
    for window in _WINDOWS:
        tries = [distance + window * _TRIES for distance in along]
        spots = [
            borders[turns[index].border].at(tried)
            if turns[index].border >= 0
            else np.array([turns[index].at])
            for index, tried in zip(leaders, tries, strict=True)
        ]
        legs = zip(leaders[1:], spots, spots[1:], strict=False)
        chain = _cheapest_chain([_leg_costs(course, index - 1, a, b, careful) for index, a, b in legs])
        if not chain:
            break
        along = [tried.item(choice) for tried, choice in zip(tries, chain, strict=True)]
        chosen = [spot.item(choice) for spot, choice in zip(spots, chain, strict=True)]
    slid = list(turns)
    for first, after, at, distance in zip(leaders, [*leaders[1:], len(turns)], chosen, along, strict=True):
        if turns[first].border >= 0:
            slid[first:after] = [turn._replace(at=at, along=distance) for turn in turns[first:after]]
    return tuple(slid)


def _cheapest_chain(legs: list[Floats]) -> list[int]:
    """A choice at each end of every leg, given a table of each leg's costs. Empty if none is possible."""
    costs = np.zeros(len(legs[0]))
    best_before: list[Ints] = []
    for table in legs:
        chains = costs[:, None] + table
        best_before.append(chains.argmin(axis=0))
        costs = chains.min(axis=0)
    chain = [int(costs.argmin())]
    for best in reversed(best_before):
        chain.append(best.item(chain[-1]))
    return chain[::-1] if costs[chain[0]] < math.inf else []


def _leg_costs(course: TautPath, leg: int, starts: Points, ends: Points, careful: bool) -> Floats:
    """For each start and end, the straight and what it adds to the arcs on either side."""
    first, second = course.turns[leg], course.turns[leg + 1]
    if first.border < 0 and second.border < 0:
        return np.zeros((1, 1))
    patch, swerve = course.network.patches[first.patch], second.radius - first.radius
    steps = ends - starts[:, None]
    costs, headings = np.abs(steps), np.zeros(steps.shape, complex)
    if swerve:
        inside = costs < abs(swerve) - 1e-4
        lengths = np.sqrt(np.maximum(costs**2 - swerve**2, 0))
        headings = np.exp(1j * (np.angle(steps) - np.arctan2(swerve, lengths)))
        costs = lengths - swerve * np.angle(headings / course.legs[leg].heading)
        costs[inside] = math.inf
    if careful:
        leaves = starts[:, None] - 1j * first.radius * headings
        meets = ends - 1j * second.radius * headings
        fences = patch.fences.near(first.at, abs(second.at - first.at) + 8 * SPACING + abs(swerve))
        costs[~fences.clear(leaves.ravel(), meets.ravel()).reshape(costs.shape)] = math.inf
    return patch.rate * costs
