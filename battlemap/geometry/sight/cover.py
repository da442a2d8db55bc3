"""What cover a target has from a viewer."""

from collections.abc import Sequence
from typing import get_args

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import CONTACT, EPSILON
from battlemap.geometry.ranges import is_partly_in, is_within
from battlemap.geometry.terrain_parts import Cover, Part

COVER_RANGE = 1.0
"""How close behind a part a target must be to shelter there."""
_WORST_FIRST = get_args(Cover)


def best_cover(parts: Sequence[Part], viewer: Figure, target: Figure, by_touch: bool = False) -> Part | None:
    """The part that gives the target its best cover. `by_touch`, one that it touches does so all round."""
    giving = [part for part in parts if part.cover != "none" and _shelters(part, viewer, target, by_touch)]
    return max(giving, key=lambda part: _WORST_FIRST.index(part.cover), default=None)


def _shelters(part: Part, viewer: Figure, target: Figure, by_touch: bool) -> bool:
    if part.bottom >= target.top:
        return False
    rises = part.top > target.level + EPSILON
    is_touching = by_touch and is_within(target, part.outline, CONTACT)
    if is_touching or (part.form == "area" and is_partly_in(target, part.outline)):
        # A crater may have no height at all.
        return rises or abs(target.level - part.bottom) <= EPSILON
    return (
        rises
        and part.outline.intersects(shapely.linestrings([viewer.at, target.at]))
        and is_within(target, part.outline, COVER_RANGE)
    )
