"""Walking a marker that stands for a person, a step at a time, by the scenario's rules."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.levels import lies_at
from battlemap.geometry.plane import EPSILON, STEP, Point, between, polar
from battlemap.model.battlefield import Battlefield
from battlemap.model.game.things import Marker
from battlemap.model.lengths import TROOPER_HEIGHT

PACE = 0.25
"""Well under a base's width, so that no wall slips between two steps."""


@dataclass(frozen=True)
class Stride:
    figure: Figure
    spent: float
    """Inches of movement used in getting there."""


def person(marker: Marker) -> Figure:
    """Walls stop only what has some height."""
    return replace(marker.figure, height=marker.height or TROOPER_HEIGHT)


def _rate(field: Battlefield, figure: Figure) -> float:
    under = field.levels.touching(shapely.Point(figure.at))
    is_rough = any(
        part.movement == "difficult"
        and lies_at(part, figure.level)
        and shapely.intersects_xy(part.outline, *figure.at)
        for part in under
    )
    return 2.0 if is_rough else 1.0


def along(
    field: Battlefield, figure: Figure, path: Sequence[Point], inches: float, *, is_slowed: bool = True
) -> Iterator[Stride]:
    """Steps along a path until the inches run out. Difficult ground costs double, and a climb its height."""
    spent = 0.0
    for start, end in pairwise(path):
        length, done = math.dist(start, end), 0.0
        while done < length - 1e-9:
            rate = _rate(field, figure) if is_slowed else 1.0
            stride = min(PACE, length - done, (inches - spent) / rate)
            ahead = figure.moved_to(between(start, end, (done + stride) / length))
            after = field.standing(ahead)
            if after.level < ahead.level and field.levels.obstruction(after):
                after = ahead  # A base stays up for as long as any of it is over the roof.
            rise = abs(after.level - figure.level)
            spent += stride * rate + (rise if rise > STEP + EPSILON else 0.0)
            if stride < 1e-9 or spent > inches + EPSILON:
                return
            figure, done = after, done + stride
            yield Stride(figure, spent)


def straight(
    field: Battlefield,
    figure: Figure,
    angle: float,
    inches: float,
    is_barred: Callable[[Figure], bool],
    *,
    is_slowed: bool = True,
) -> list[Stride]:
    """Steps in one direction, which end against terrain, a drop, the table's edge or what is barred."""

    def is_open(there: Figure, level: float) -> bool:
        is_level = abs(there.level - level) <= STEP + EPSILON
        return is_level and field.open_ground.fits(there) and not is_barred(there)

    steps = [Stride(figure, 0.0)]
    path = figure.at, polar(figure.at, angle, inches)
    for step in along(field, figure, path, inches, is_slowed=is_slowed):
        last = steps[-1]
        if is_open(step.figure, last.figure.level):
            steps.append(step)
            continue
        blocked = step.figure.at
        while math.dist(last.figure.at, blocked) > EPSILON / 2:
            middle = field.standing(last.figure.moved_to(between(last.figure.at, blocked)))
            if is_open(middle, last.figure.level):
                last = Stride(middle, last.spent + math.dist(last.figure.at, middle.at))
            else:
                blocked = middle.at
        if last.spent > steps[-1].spent + 2 * EPSILON:
            steps.append(last)
        break
    return steps[1:]
