"""Pieces that stand in each other's place, or in a marker's, so that nobody could set the table out.

Walls and barricades may join, hills may run together, and a piece may rise out of a hill or stand within a
room or a ruin. Bridges and walkways may rest on anything.
"""

from collections.abc import Collection, Iterator
from itertools import product

import shapely

from battlemap.geometry.levels import stops
from battlemap.geometry.plane import EPSILON, STEP, Point, point_in
from battlemap.geometry.terrain_parts import Part
from battlemap.model.battlefield import Battlefield
from battlemap.model.lengths import spell_length
from battlemap.model.scenarios.deployment import Deployment
from battlemap.model.terrain import Piece

_SLACK = 0.2
"""Inches by which one footprint may enter another: a nudge on a real table puts that right."""
_WAYS = ("road", "walkway")
"""A bridge or a gantry rests on whatever it reaches."""
_FENCES = ("wall", "barricade")
"""These are drawn into one another where they join."""
_GROUND = ("hill", "cliff", "island")
"""These run together, and what rises out of one is taken to stand on it."""


def clashes(field: Battlefield, own: Collection[Piece] = ()) -> Iterator[tuple[str, Point]]:
    """Each in words, with its place. A scenario's `own` pieces may overlap each other."""
    solids: dict[int, list[Part]] = {}
    for part in field.parts:
        if part.form == "solid" and field.pieces[part.piece].kind not in _WAYS:
            solids.setdefault(part.piece, []).append(part)
    pieces, regions = field.pieces, field.regions
    tree = shapely.STRtree(regions)
    for index in solids:
        for other in sorted(tree.query(regions[index]).tolist()):
            if other <= index or other not in solids:
                continue
            small, large = sorted((index, other), key=lambda each: regions[each].area)
            if _may_join(pieces[small], pieces[large]) or (pieces[small] in own and pieces[large] in own):
                continue
            is_deep = any(
                regions[one].buffer(-_SLACK).intersects(regions[two])
                for one, two in ((small, large), (large, small))
            )
            if is_deep and (place := _meeting(solids[small], solids[large])):
                verb = "is inside" if regions[large].buffer(_SLACK).covers(regions[small]) else "overlaps"
                another = "another " if pieces[small].title == pieces[large].title else ""
                yield f"{pieces[small].title} {verb} {another}{pieces[large].title}.", place


def _may_join(one: Piece, other: Piece) -> bool:
    if one.kind in _FENCES and other.kind in _FENCES:
        return True
    return any(
        ground.kind in _GROUND and (piece.kind in _GROUND or piece.nature.height > ground.nature.height)
        for ground, piece in ((one, other), (other, one))
    )


def _meeting(ones: list[Part], others: list[Part]) -> Point | None:
    for one, other in product(ones, others):
        if min(one.top, other.top) - max(one.bottom, other.bottom) > EPSILON:
            shared = one.outline & other.outline
            if shared.area > EPSILON:
                return point_in(shared)
    return None


def buried_markers(field: Battlefield, deployment: Deployment) -> Iterator[tuple[str, Point]]:
    """Only those that the scenario fixes, and only under terrain that is not its own."""
    solids = [part for part in field.parts if stops(part, 0.0, STEP)]
    for marker in (marker for marker in deployment.markers if not (marker.piece or marker.example)):
        centre = shapely.Point(marker.at)
        over = [
            part
            for part in solids
            if part.outline.distance(centre) < max(marker.diameter / 2 - EPSILON, EPSILON)
            and field.pieces[part.piece] not in deployment.terrain
        ]
        if not over:
            continue
        part = max(over, key=lambda part: (part.outline.covers(centre), part.top))
        title = field.pieces[part.piece].title
        if not part.outline.covers(centre):
            text = f"{marker.name} is partly buried in {title}."
        elif part.standable:
            text = f"{marker.name} is on top of {title}, {spell_length(part.top)} up, and not on the ground."
        else:
            text = f"{marker.name} is buried in {title}."
        yield text, marker.at
