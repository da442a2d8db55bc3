"""What cover a target has from a viewer."""

from collections.abc import Sequence
from typing import get_args

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON
from battlemap.geometry.ranges import is_partly_in, is_within
from battlemap.geometry.terrain_parts import Cover, Part

COVER_RANGE = 1.0
"""How close behind a part a target must be to shelter there."""


def best_cover(parts: Sequence[Part], viewer: Figure, target: Figure) -> Part | None:
    """Of the parts that give the target cover, the one that gives the best."""
    giving = [part for part in parts if part.cover != "none" and _shelters(part, viewer, target)]
    return max(giving, key=lambda part: get_args(Cover).index(part.cover), default=None)


def _shelters(part: Part, viewer: Figure, target: Figure) -> bool:
    if part.bottom >= target.top:
        return False
    rises = part.top > target.level + EPSILON
    if part.form == "area" and is_partly_in(target, part.outline):
        # A crater may have no height at all.
        return rises or abs(target.level - part.bottom) <= EPSILON
    return (
        rises
        and is_within(target, part.outline, COVER_RANGE)
        and part.outline.intersects(shapely.LineString([viewer.at, target.at]))
    )
