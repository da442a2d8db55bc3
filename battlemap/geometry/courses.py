"""One way across the table, as the turns that it makes, and pulling it tight.

The search crosses borders only at spaced points. Sliding each crossing along its border takes out the kinks
that this leaves: the path goes straight over a roof, and bends into difficult ground as light does in water.
"""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np

from battlemap.geometry import tangents
from battlemap.geometry.fences import Numbers, Places
from battlemap.geometry.network import Network
from battlemap.geometry.patches import SPACING, climb_between
from battlemap.geometry.plane import Point
from battlemap.geometry.search import Stop

_TRIES = np.linspace(-1, 1, 17)
_WINDOWS = SPACING * np.array([2, 1 / 2, 1 / 8, 1 / 48])
"""How far either way each round of sliding looks, from where the round before left a crossing."""
_ARC_STEP = math.radians(4)


@dataclass(frozen=True)
class Turn:
    """A pivot on a course. Two turns in a row on different patches are one crossing."""

    at: complex
    patch: int
    pivot: int = -1
    radius: float = 0.0
    """Positive for a turn to the left, negative for one to the right."""
    is_corner: bool = False
    left: bool = False
    border: int = -1
    along: float = 0.0
    """With `border`, where it is on the line that it may slide along."""


@dataclass(frozen=True)
class Course:
    network: Network
    turns: Sequence[Turn]

    @classmethod
    def through(cls, network: Network, stops: Iterable[Stop], end: Turn) -> Self:
        """From a search's stops to the end."""
        turns, rims = [], []
        for pivot, meets, leaves in stops:
            at, radius, facing, half, patch, border, along, _ = network.pivots[pivot].item()
            middle = pivot * tangents.KEY_SPAN
            rims.append([at + radius * facing * cmath.exp(1j * (key - middle)) for key in (meets, leaves)])
            turns.append((Turn(at, patch, pivot, radius, half < math.pi, border=border, along=along), facing))
        rims.append([end.at, end.at])
        found = []
        for index, (turn, facing) in enumerate(turns):
            if turn.is_corner:
                # The way round is told by the longer leg, since either may have no length.
                legs = (rims[index][0] - rims[index - 1][1], 0), (rims[index + 1][0] - rims[index][1], 1)
                leg, side = max(legs, key=lambda pair: abs(pair[0]))
                outward = rims[index][side] - turn.at if turn.radius else facing
                left = (leg * outward.conjugate()).imag > 0
                turn = replace(turn, left=left, radius=turn.radius if left else -turn.radius)
            found.append(turn)
        return cls(network, [*found, end])

    @cached_property
    def _legs(self) -> list[tuple[complex, complex, complex]]:
        """The start, end and heading of the straight between each turn and the next."""
        legs = []
        for first, second in pairwise(self.turns):
            step, swerve = second.at - first.at, second.radius - first.radius
            length = math.sqrt(max(abs(step) ** 2 - swerve**2, 0))
            heading = cmath.exp(1j * (cmath.phase(step) - math.atan2(swerve, length)))
            legs.append(
                (first.at - 1j * first.radius * heading, second.at - 1j * second.radius * heading, heading)
            )
        return legs

    @cached_property
    def _sweeps(self) -> list[float]:
        """The angle that each turn goes through, anticlockwise."""
        return [0.0, *(cmath.phase(after[2] / before[2]) for before, after in pairwise(self._legs)), 0.0]

    @cached_property
    def _lengths(self) -> list[float]:
        """Each turn's arc and the straight after it."""
        return [
            abs(turn.radius * sweep) + abs(end - start)
            for turn, sweep, (start, end, _) in zip(self.turns, self._sweeps, self._legs, strict=False)
        ]

    @property
    def length(self) -> float:
        return sum(self._lengths)

    @property
    def levels(self) -> list[float]:
        return [self.network.patches[turn.patch].level for turn in self.turns]

    @cached_property
    def cost(self) -> float:
        rates = [self.network.patches[turn.patch].rate for turn in self.turns]
        walked = sum(rate * length for rate, length in zip(rates, self._lengths, strict=False))
        return walked + sum(climb_between(*pair) for pair in pairwise(self.levels))

    def points(self) -> list[Point]:
        found = []
        for turn, sweep, (start, end, _) in zip(self.turns, self._sweeps, self._legs, strict=False):
            steps = math.ceil(abs(sweep) / _ARC_STEP) if turn.radius else 0
            found += [
                turn.at + (start - turn.at) * cmath.exp(-1j * sweep * n / steps) for n in range(steps, 0, -1)
            ]
            found += [start, end]
        return [(point.real, point.imag) for point in found]

    def tightened(self) -> Self:
        """The same way round everything, with each border crossed at the best place."""
        if all(turn.border < 0 for turn in self.turns):
            return self
        # Looking out for fences is the slow part, and usually none is in the way.
        course = self._slid(careful=False)
        while (looser := course._let_go()) is not course:
            course = looser._slid(careful=False)
        if not course._is_clear():
            course = self._slid(careful=True)
            if (looser := course._let_go()) is not course and (
                looser := looser._slid(careful=True)
            )._is_clear():
                course = looser
            elif not course._is_clear():
                return self
        return course if course.cost < self.cost else self

    def _let_go(self) -> Self:
        """Without the corners that the path no longer leans on."""
        kept = [
            turn
            for turn, sweep in zip(self.turns, self._sweeps, strict=True)
            if not turn.is_corner or (sweep > -1e-7 if turn.left else sweep < 1e-7)
        ]
        return self if len(kept) == len(self.turns) else replace(self, turns=kept)

    def _is_clear(self) -> bool:
        legs, network = np.array(self._legs), self.network
        patches = np.array([turn.patch for turn in self.turns])
        for patch in set(patches.tolist()):
            here = legs[(patches[:-1] == patch) & (patches[1:] == patch)]
            if not network.patches[patch].fences.clear(here[:, 0], here[:, 1]).all():
                return False
        arcs = np.flatnonzero([turn.radius for turn in self.turns])
        if not len(arcs):
            return True
        pivots = np.array([self.turns[index].pivot for index in arcs.tolist()])
        centres = network.pivots["at"][pivots]
        meets = tangents.keys_of(network.pivots, pivots, legs[arcs - 1, 1] - centres)
        leaves = tangents.keys_of(network.pivots, pivots, legs[arcs, 0] - centres)
        return bool(network.is_uncut(meets, leaves).all())

    def _slid(self, *, careful: bool) -> Self:
        """Try some places for every crossing, keep the best chain of them, and look closer round those."""
        turns = self.turns
        follows = [False] + [first.patch != second.patch for first, second in pairwise(turns)]
        along = [turn.along for turn in turns]
        chosen = [turn.at for turn in turns]
        for window in _WINDOWS:
            tries: list[Numbers] = []
            spots: list[Places] = []
            best_before: list[np.ndarray] = []
            for index, turn in enumerate(turns):
                if follows[index]:
                    tries.append(tries[-1])
                    spots.append(spots[-1])
                    best_before.append(np.arange(len(spots[-1])))
                    continue
                tries.append(along[index] + window * _TRIES)
                slides = turn.border >= 0
                spots.append(
                    self.network.borders[turn.border].at(tries[-1]) if slides else np.array([turn.at])
                )
                if index == 0:
                    costs = np.zeros(len(spots[0]))
                else:
                    chains = costs[:, None] + self._leg_costs(index - 1, spots[-2], spots[-1], careful)
                    best_before.append(chains.argmin(axis=0))
                    costs = chains.min(axis=0)
            if costs[0] == math.inf:
                break
            choice = 0
            for index in reversed(range(len(turns))):
                along[index], chosen[index] = tries[index].item(choice), spots[index].item(choice)
                choice = best_before[index - 1][choice] if index else 0
        slid = [
            replace(turn, at=at, along=distance) if turn.border >= 0 else turn
            for turn, at, distance in zip(turns, chosen, along, strict=True)
        ]
        return replace(self, turns=slid)

    def _leg_costs(self, leg: int, starts: Places, ends: Places, careful: bool) -> Numbers:
        """For each start and end, the straight and what it adds to the arcs on either side."""
        first, second = self.turns[leg], self.turns[leg + 1]
        if first.border < 0 and second.border < 0:
            return np.zeros((1, 1))
        patch, swerve = self.network.patches[first.patch], second.radius - first.radius
        steps = ends - starts[:, None]
        costs, headings = np.abs(steps), np.zeros(steps.shape, complex)
        if swerve:
            inside = costs < abs(swerve) - 1e-4
            lengths = np.sqrt(np.maximum(costs**2 - swerve**2, 0))
            headings = np.exp(1j * (np.angle(steps) - np.arctan2(swerve, lengths)))
            costs = lengths - swerve * np.angle(headings / self._legs[leg][2])
            costs[inside] = math.inf
        if careful:
            leaves = starts[:, None] - 1j * first.radius * headings
            meets = ends - 1j * second.radius * headings
            fences = patch.fences.near(first.at, abs(second.at - first.at) + 8 * SPACING + abs(swerve))
            costs[~fences.clear(leaves.ravel(), meets.ravel()).reshape(costs.shape)] = math.inf
        return patch.rate * costs
