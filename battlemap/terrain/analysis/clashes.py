"""Pieces that stand in each other's place, so that nobody could set the table out."""

from collections.abc import Collection, Iterator
from itertools import product

import shapely

from battlemap.geometry.parts import Part
from battlemap.geometry.plane import EPSILON, Point
from battlemap.model.battlefield import Battlefield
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
                another = "another " * (pieces[small].title == pieces[large].title)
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
                spot = shared.point_on_surface()
                return spot.x, spot.y
    return None
