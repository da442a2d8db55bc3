"""Who a drive runs over, in which order, and where they are put."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import pymunk
import shapely

from battlemap.geometry.bases import RIM_ERROR, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import CONTACT
from battlemap.geometry.ranges import on_one_level, overlaps
from battlemap.geometry.trol.drive import Drive, lane, touches


@dataclass(frozen=True)
class Hit:
    index: int
    """Into the models that were given."""
    model: Figure
    travelled: float
    """How far the vehicle had driven when it touched the base."""
    at_start: bool
    """Whether the two were in contact before it moved."""
    put: Figure | None
    """Where the model goes if it lives. None only if it fits nowhere on the table."""


def run_over(drive: Drive, models: Sequence[Figure], ground: OpenGround) -> tuple[Hit, ...]:
    """Every model on the vehicle's level that it touches, first hit first. A wedged vehicle hits nobody."""
    if drive.wedged:
        return ()
    met = _met(drive, models)
    untouched = [model for index, model in enumerate(models) if index not in met]
    put: dict[int, Figure | None] = {}
    # Those that were only brushed go first, so that nobody is put where they already stand.
    for index in sorted(met, key=lambda index: overlaps(models[index], drive.swept)):
        model = models[index]
        # Bases that a player has left overlapping may stay so.
        others = [other for other in untouched if not overlaps(model, other)]
        put[index] = _aside(model, drive, ground, others + [other for other in put.values() if other])
    return tuple(
        Hit(index, models[index], drive.until(progress).length, progress == 0, put[index])
        for index, progress in met.items()
    )


def _met(drive: Drive, models: Sequence[Figure]) -> dict[int, float]:
    """The drive's progress as it comes into contact with each model, in order."""
    space = pymunk.Space()
    indices: dict[pymunk.Shape, int] = {}
    for index, model in enumerate(models):
        if not on_one_level(drive.start, model):
            continue
        if model.base.is_round:
            indices[pymunk.Circle(space.static_body, model.radius + CONTACT + 1e-9, model.at)] = index
        else:
            rim = shapely.get_coordinates(model.outline.buffer(CONTACT + RIM_ERROR))
            indices[pymunk.Poly(space.static_body, rim.tolist())] = index
    space.add(*indices)

    def nearest_first(index: int) -> tuple[float, int]:
        return round(math.dist(models[index].at, drive.start.at), 6), index

    return {
        index: progress
        for progress, shapes in touches(drive, space)
        for index in sorted((indices[shape] for shape in shapes), key=nearest_first)
    }


def _aside(model: Figure, drive: Drive, ground: OpenGround, others: Sequence[Figure]) -> Figure | None:
    """The nearest place beside the vehicle's track, or else behind or ahead of it, or else anywhere."""
    far = ground.width + ground.depth
    ahead, behind = shapely.Polygon(lane(drive.end, far)), shapely.Polygon(lane(drive.start, -far))
    track = shapely.union_all([drive.swept, ahead, behind])
    reach = drive.start.base.width + 2 * model.base.reach
    this_side = ground.in_straight_line(model, reach)
    return (
        ground.nearest(model, others, within=this_side, outside=track)
        or ground.nearest(model, others, within=this_side, outside=drive.end.outline)
        or ground.nearest(model, others, outside=drive.end.outline)
    )
