"""The line that a shot is drawn along, and why the terrain near it gives no cover."""

import math
from functools import lru_cache
from itertools import product
from typing import NamedTuple

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import EPSILON, Point
from battlemap.geometry.ranges import distance
from battlemap.geometry.sight.cover import COVER_RANGE
from battlemap.geometry.sight.sightlines import Sightlines
from battlemap.geometry.terrain_parts import Part
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import spell_length


class ShotLine(NamedTuple):
    firer: Figure
    target: Figure
    ends: tuple[Point, Point]


@lru_cache(maxsize=64)
def _first_clear(
    sight: Sightlines, firers: tuple[Figure, ...], targets: tuple[Figure, ...]
) -> ShotLine | None:
    """Between the first of each if it can be, and otherwise at the first target, and as short as may be."""
    if ends := sight.verdict(firers[0], targets[0]).line:
        return ShotLine(firers[0], targets[0], ends)
    sees = sight.in_sight(firers, targets)
    pairs = [(f, t) for (i, f), (j, t) in product(enumerate(firers), enumerate(targets)) if sees[i, j]]
    pairs.sort(key=lambda pair: (pair[1] != targets[0], math.dist(pair[0].at, pair[1].at)))
    return next((ShotLine(*pair, ends) for pair in pairs if (ends := sight.verdict(*pair).line)), None)


def shot_line(
    state: State, firer: Model, target: Model | Marker, *, by_unit: bool = False
) -> ShotLine | None:
    """None if every line is blocked. `by_unit`, others of their units stand in for two who cannot see."""

    def figures(token: Model | Marker) -> tuple[Figure, ...]:
        unit = (token.side, token.unit) if by_unit and isinstance(token, Model) and token.unit else None
        mates = (m.figure for m in state.models if (m.side, m.unit) == unit and m.id != token.id)
        return token.figure, *mates

    return _first_clear(state.scene.field.sightlines, figures(firer), figures(target))


@lru_cache(maxsize=16)
def why_no_cover(sight: Sightlines, firer: Figure, target: Figure) -> tuple[str, Part | None]:
    """For a target that has none: the reason, and the part that comes nearest to giving some."""
    corridor = shapely.union(firer.outline, target.outline).convex_hull
    parts = [part for part in sight.parts if part.cover != "none" and part.bottom < target.top]
    near = [
        (gap, part)
        for part in parts
        if (gap := distance(target, part.outline)) <= COVER_RANGE + EPSILON
        or part.outline.intersects(corridor)
    ]
    if not near:
        return "nothing that gives cover is in the way", None
    middles = shapely.LineString([firer.at, target.at])
    gap, part = min(near, key=lambda each: (not each[1].outline.intersects(middles), each[0]))
    name = part.name or "the terrain"
    if part.top <= target.level + EPSILON:
        return f"it is not in or below {name}", part
    if gap > COVER_RANGE + EPSILON:
        away, limit = spell_length(math.ceil(gap * 10 - EPSILON) / 10), spell_length(COVER_RANGE)
        return f"it is {away} from {name}, which covers only within {limit}", part
    return f"the line between the middles of the bases misses {name}", part
