"""The places that a model passes as it moves, for rules that care what happens on the way."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, between
from battlemap.model.game.state import State
from battlemap.model.game.things import Model

STRIDE = 0.1


class PathSample(NamedTuple):
    figure: Figure
    inches: float
    """How far along the path."""


def path_samples(
    state: State, start: Model, path: Sequence[Point], stride: float = STRIDE
) -> list[PathSample]:
    """A stride apart at most, from where the model stood to where it now stands."""
    steps, walked = [PathSample(start.figure, 0.0)], 0.0
    for here, there in pairwise(path):
        length = math.dist(here, there)
        count = math.ceil(length / stride - 1e-9)
        for n in range(1, count + 1):
            figure = steps[-1].figure.moved_to(between(here, there, n / count))
            steps.append(PathSample(state.scene.field.standing(figure), walked + length * n / count))
        walked += length
    end = state.find(start.id)
    return [*steps[:-1], PathSample(end.figure, walked)] if isinstance(end, Model) else steps
