"""What a model could see and hit after moving."""

from functools import cache
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_partly_in
from battlemap.geometry.sight.region_sight import seen_by_any, watchers_in
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.rules.table.routes import moves_of


class Threat(NamedTuple):
    region: BaseGeometry
    """The ground on which a trooper would be in sight and in range."""
    targets: list[Model]


def threat_of(state: State, model: Model, inches: float) -> Threat:
    sightlines = state.scene.field.sightlines
    # A base that is not round counts as the largest circle inside it, so that the threat is never overstated.
    radius = min(model.base.length, model.base.width) / 2
    stands = {
        level: area.buffer(radius) for level, area in moves_of(state, model).reach_by_level(inches).items()
    }
    stands = stands or {model.level: model.figure.outline}

    region = shapely.union_all(
        [
            sightlines.viewshed_from_region(
                area, model.height, TROOPER_HEIGHT, level, model.reach, 2 * radius
            ).region
            for level, area in stands.items()
        ]
    )
    shapely.prepare(region)
    watchers = cache(
        lambda: [
            watcher
            for level, area in stands.items()
            for watcher in watchers_in(sightlines, area, level, model.height, 2 * radius)
        ]
    )

    def is_hit(enemy: Model) -> bool:
        if (enemy.level, enemy.height) == (0, TROOPER_HEIGHT):
            return is_partly_in(enemy.figure, region)
        # The shading does not speak for any other target.
        return seen_by_any(sightlines, watchers(), enemy.figure, model.reach)

    return Threat(region, list(filter(is_hit, state.enemies_of(model))))
