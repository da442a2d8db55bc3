"""A group's front, and its pivot about one end of that."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from battlemap.geometry.plane import Point, turned
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_length


class Front(NamedTuple):
    """The leading edge of the least rectangle that holds the bases and faces as they do."""

    left: Point
    right: Point
    facing: float

    def travel(self, degrees: float) -> float:
        """Of the outer front corner, along its arc."""
        return math.dist(self.left, self.right) * math.radians(abs(degrees))

    def wording(self, degrees: float) -> str:
        way = "left" if degrees > 0 else "right"
        return f"pivoted {abs(degrees):g}° {way}, the outer model going {spell_length(self.travel(degrees))}"


def front_of(models: Sequence[Model]) -> Front:
    """They face as they do on average, or if that is no way at all, as the first does."""
    east, north = (sum(part(math.radians(m.facing)) for m in models) for part in (math.cos, math.sin))
    facing = math.degrees(math.atan2(north, east)) if math.hypot(east, north) > 1e-6 else models[0].facing
    ahead, left, right = -math.inf, -math.inf, math.inf
    for model in models:
        (x, y), base = turned(model.at, -facing), model.base
        cos, sin = (abs(part(math.radians(model.facing - facing))) for part in (math.cos, math.sin))
        reach = (lambda a, b: a + b) if base.shape == "rect" else math.hypot
        along = reach(base.length * cos, base.width * sin) / 2
        across = reach(base.length * sin, base.width * cos) / 2
        ahead, left, right = max(ahead, x + along), max(left, y + across), min(right, y - across)
    return Front(turned((ahead, left), facing), turned((ahead, right), facing), facing)
