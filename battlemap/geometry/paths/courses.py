"""One way across the table, as the turns that it makes."""

import cmath
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple, Self

import numpy as np

from battlemap.geometry.paths import tangents
from battlemap.geometry.paths.network import Network
from battlemap.geometry.paths.patches import climb_between
from battlemap.geometry.paths.search import Stop
from battlemap.geometry.plane import Point

_ARC_STEP = math.radians(4)


class Straight(NamedTuple):
    start: complex
    end: complex
    heading: complex


class Bend(NamedTuple):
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
class TautPath:
    network: Network
    turns: Sequence[Bend]

    @classmethod
    def through(cls, network: Network, stops: Iterable[Stop], end: Bend) -> Self:
        """From a search's stops to the end."""
        turns, rims = [], []
        for pivot, meets, leaves in stops:
            at, radius, facing, half, patch, border, along, _ = network.pivots[pivot].item()
            middle = pivot * tangents.KEY_SPAN
            rims.append([at + radius * facing * cmath.exp(1j * (key - middle)) for key in (meets, leaves)])
            turns.append((Bend(at, patch, pivot, radius, half < math.pi, border=border, along=along), facing))
        rims.append([end.at, end.at])
        found = []
        for index, (turn, facing) in enumerate(turns):
            if turn.is_corner:
                # The way round is told by the longer leg, since either may have no length.
                legs = (rims[index][0] - rims[index - 1][1], 0), (rims[index + 1][0] - rims[index][1], 1)
                leg, side = max(legs, key=lambda pair: abs(pair[0]))
                outward = rims[index][side] - turn.at if turn.radius else facing
                left = (leg * outward.conjugate()).imag > 0
                turn = turn._replace(left=left, radius=turn.radius if left else -turn.radius)
            found.append(turn)
        return cls(network, [*found, end])

    @cached_property
    def legs(self) -> list[Straight]:
        """The straight between each turn and the next."""
        legs = []
        for first, second in pairwise(self.turns):
            step, swerve = second.at - first.at, second.radius - first.radius
            length = math.sqrt(max(abs(step) ** 2 - swerve**2, 0))
            heading = cmath.exp(1j * (cmath.phase(step) - math.atan2(swerve, length)))
            start, end = (turn.at - 1j * turn.radius * heading for turn in (first, second))
            legs.append(Straight(start, end, heading))
        return legs

    @cached_property
    def sweeps(self) -> list[float]:
        """The angle that each turn goes through, anticlockwise."""
        return [
            0.0,
            *(cmath.phase(after.heading / before.heading) for before, after in pairwise(self.legs)),
            0.0,
        ]

    @cached_property
    def _lengths(self) -> list[float]:
        """Each turn's arc and the straight after it."""
        return [
            abs(turn.radius * sweep) + abs(end - start)
            for turn, sweep, (start, end, _) in zip(self.turns, self.sweeps, self.legs, strict=False)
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
        for turn, sweep, (start, end, _) in zip(self.turns, self.sweeps, self.legs, strict=False):
            steps = math.ceil(abs(sweep) / _ARC_STEP) if turn.radius else 0
            found += [
                turn.at + (start - turn.at) * cmath.exp(-1j * sweep * n / steps) for n in range(steps, 0, -1)
            ]
            found += [start, end]
        return [(point.real, point.imag) for point in found]

    def blocked_legs(self) -> list[int]:
        known = self.network.memo
        moves = {
            index: (first.patch, leg.start, leg.end)
            for index, (leg, (first, second)) in enumerate(zip(self.legs, pairwise(self.turns), strict=True))
            if first.patch == second.patch
        }
        untried = [move for move in moves.values() if move not in known]
        for patch in {move[0] for move in untried}:
            here = [move for move in untried if move[0] == patch]
            _, starts, ends = np.array(here).T
            known.update(
                zip(here, self.network.patches[patch].fences.clear(starts, ends).tolist(), strict=True)
            )
        return [index for index, move in moves.items() if not known[move]]

    def arcs_are_free(self) -> bool:
        arcs = [index for index, turn in enumerate(self.turns) if turn.radius]
        if not arcs:
            return True
        pivots = np.array([self.turns[index].pivot for index in arcs])
        rims = np.array([(self.legs[index - 1].end, self.legs[index].start) for index in arcs]).T
        meets, leaves = tangents.keys_of(
            self.network.pivots, pivots, rims - self.network.pivots["at"][pivots]
        )
        return bool(self.network.is_uncut(meets, leaves).all())
