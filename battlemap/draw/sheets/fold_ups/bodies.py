"""What a piece is built from in card: boxes for what is solid, and sheets for its base, floors and roof."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.draw.art.textures import roomiest, spots
from battlemap.geometry.plane import polygons_of, square_round
from battlemap.model.terrain import Door, Piece, Section
from battlemap.model.terrain_parts import ENCLOSURES, leaf_of, walls_of

THINNEST = 0.125
"""Two folds can be made no closer."""
LINTEL_FROM = 2.25
"""A wall this high goes on over an open door. In a lower one, the doorway is a gap."""
TOUCHING = 0.15
"""A floor this near a wall is glued to it."""
NOTHING_SOLID = "with nothing solid to fold"

_TRUE = 0.008
"""How far an outline may be moved to spare it a corner: 0.2 mm."""
_MOST_CORNERS = 400
_RIM, _POST, _FOOT = 0.25, 0.35, 0.4
_OVERHANG, _SPAN, _MOST_POSTS = 2.2, 3.5, 40

Use = Literal["solid", "wall", "deck", "post", "base", "floor", "roof"]


@dataclass(frozen=True, eq=False)
class Body:
    """A box that is open underneath, or with no height, a single sheet."""

    use: Use
    region: Polygon
    bottom: float
    top: float
    section: Section
    name: str = ""


class Build(NamedTuple):
    bodies: Sequence[Body]
    """In the order in which they are put together. With none, the piece can only be flat."""
    note: str = ""
    """Why it is flat, or how the model differs from the piece."""


def build_of(piece: Piece) -> Build:
    """For a piece that lies at the origin."""
    standing = [body for body in _solids(piece) if body.top - body.bottom >= THINNEST]
    slabs = [
        s
        for s in (piece, *piece.parts)
        if s.nature.form == "slab" and s.nature.height - piece.bottom >= THINNEST
    ]
    if not (standing or slabs):
        return Build((), NOTHING_SOLID if piece.nature.form == "area" else "being too low to fold")
    outlines = [body.region for body in standing] + [_tidy(slab.shape) for slab in slabs]
    if shapely.get_num_coordinates(outlines).sum() > _MOST_CORNERS:
        return Build((), "with too many corners to fold")
    thick = [replace(body, region=_thickened(body.region)) for body in standing]
    is_thickened = any(new.region is not old.region for new, old in zip(thick, standing, strict=True))
    bodies = _apart(thick)
    for slab in sorted(slabs, key=lambda slab: slab.nature.height):
        bodies += _slab(piece, slab, bodies)
    bodies = [*_bases(piece, bodies), *bodies]
    if piece.kind == "room" and piece.roof:
        top = piece.nature.height
        bodies.append(Body("roof", _tidy(piece.region), top, top, piece))
    return Build(_named(bodies), "made 3 mm thick, so as to fold" if is_thickened else "")


def has_lintel(piece: Piece) -> bool:
    return piece.nature.height - piece.bottom >= LINTEL_FROM


def drawn_doors(piece: Piece) -> list[Door]:
    """Those that are on a face, and not a gap between two walls."""
    return [door for door in piece.doors if has_lintel(piece) or not door.open]


def is_thin(region: BaseGeometry) -> bool:
    return region.buffer(-0.31).is_empty


def _tidy(region: Polygon) -> Polygon:
    holes = [ring for ring in region.interiors if Polygon(ring).area > THINNEST**2]
    return polygons_of(shapely.orient_polygons(Polygon(region.exterior, holes).simplify(_TRUE)))[0]


def _healed(region: BaseGeometry, gap: float) -> list[Polygon]:
    """Without cracks so narrow, or with a `gap` below zero, without splinters."""
    healed = region.buffer(gap, join_style="mitre", mitre_limit=50).buffer(
        -gap, join_style="mitre", mitre_limit=50
    )
    return [_tidy(polygon) for polygon in polygons_of(healed)]


def _solids(piece: Piece) -> Iterator[Body]:
    if piece.kind in ENCLOSURES or piece.doors or (piece.kind == "ruin" and not piece.parts):
        leaves = [leaf for door in drawn_doors(piece) for leaf in leaf_of(piece, door)]
        for wall in _healed(
            shapely.union_all([piece.placed(each) for each in walls_of(piece) + leaves]), 1e-4
        ):
            yield Body("wall", wall, piece.bottom, piece.nature.height, piece)
    elif piece.nature.form == "solid":
        yield Body("solid", _tidy(piece.region), piece.bottom, piece.nature.height, piece)
    for part in piece.parts:
        if part.nature.form == "solid":
            use: Use = "wall" if part.kind in ("wall", "barricade") else "solid"
            yield Body(
                use, _tidy(piece.placed(part.shape)), max(part.bottom, piece.bottom), part.nature.height, part
            )


def _thickened(region: Polygon) -> Polygon:
    if not region.buffer(0.005 - THINNEST / 2).is_empty:
        return region
    thickness = min(2 * roomiest(region)[1], 2.2 * region.area / region.length)
    return _tidy(region.buffer((THINNEST - thickness) / 2, join_style="mitre", mitre_limit=2))


def _apart(solids: Sequence[Body]) -> list[Body]:
    """One that is within another stands on it, and the lower of any other two that cross gives way."""
    lifted = [
        replace(
            body,
            bottom=max(
                [
                    body.bottom,
                    *(
                        other.top
                        for other in solids
                        if other.top < body.top and other.region.buffer(_TRUE).covers(body.region)
                    ),
                ]
            ),
        )
        for body in solids
    ]
    bodies: list[Body] = []
    for body in sorted(lifted, key=lambda body: -body.top):
        crossed = [
            other.region
            for other in bodies
            if other.bottom < body.top and (other.region & body.region).area > 1e-4
        ]
        regions = _healed(
            body.region - shapely.union_all([Polygon(), *crossed]), -0.03 if crossed else -_TRUE
        )
        bodies += [replace(body, region=region) for region in regions if region.buffer(-0.025)]
    return sorted(bodies, key=lambda body: body.bottom)


def walls_at(level: float, bodies: Sequence[Body]) -> BaseGeometry:
    """What a floor at that height can be glued to."""
    walls = (body for body in bodies if body.use in ("wall", "solid"))
    return shapely.union_all(
        [wall.region for wall in walls if wall.bottom < level <= wall.top + _TRUE] or [Polygon()]
    )


def _slab(piece: Piece, slab: Section, below: Sequence[Body]) -> list[Body]:
    """A floor hangs on its walls. With none it has a rim to stiffen it. Posts hold up the rest."""
    top, whole = slab.nature.height, piece.placed(slab.shape)
    walls, bodies = walls_at(top, below), []
    for region in _healed(whole - walls, -0.03) if whole.intersects(walls) else [_thickened(_tidy(whole))]:
        held = walls & region.buffer(TOUCHING)
        if not held.is_empty:
            floor = Body("floor", region, top, top, slab)
        elif top - piece.bottom > 2 * _RIM:
            floor = Body("deck", region, top - _RIM, top, slab)
        else:
            bodies.append(Body("solid", region, piece.bottom, top, slab))
            continue
        for post in _posts(region, held):
            under = (body.top for body in below if body.top < top and body.region.intersects(post.centroid))
            if top - (foot := max(under, default=piece.bottom)) > _RIM:
                bodies.append(Body("post", post, foot, top, slab))
        bodies.append(floor)
    return bodies


def _posts(floor: Polygon, held: BaseGeometry) -> Iterator[Polygon]:
    """Each at the point that is furthest from any support. With no wall, the corners come first."""
    room = floor.buffer(-0.75 * _POST, join_style="mitre")
    corners = shapely.get_coordinates(room.simplify(0.3)).tolist()
    others = shapely.get_coordinates(room.segmentize(1)).tolist() + spots(room, 2, 200)
    rounds = [(corners, 1.0), (others, _SPAN)] if held.is_empty else [(others, _OVERHANG)]
    for places, reach in rounds if corners else ():
        for _ in range(_MOST_POSTS):
            gaps = shapely.distance(shapely.points(places), held)
            if not held.is_empty and gaps.max() < reach:
                break
            yield (post := _tidy(square_round(places[gaps.argmax()], _POST / 2)))
            held = held | post


def _bases(piece: Piece, bodies: Sequence[Body]) -> list[Body]:
    """Its footprint, if walls stand on that, and a foot for a wall that would fall over."""
    grounded = [body for body in bodies if body.bottom == piece.bottom and body.use != "post"]
    regions = [body.region for body in grounded]
    if piece.nature.form == "area" or piece.kind == "room":
        regions.append(piece.region)
    elif any(_is_tippy(body) for body in grounded):
        regions = [region.buffer(_FOOT, join_style="mitre", mitre_limit=1.5) for region in regions]
    elif len(grounded) > 1:
        regions.append(piece.region)
    else:
        return []
    return [
        Body("base", base, piece.bottom, piece.bottom, piece)
        for base in _healed(shapely.union_all(regions), 1e-4)
    ]


def _is_tippy(body: Body) -> bool:
    corners = shapely.get_coordinates(shapely.oriented_envelope(body.region)).tolist()
    return 5 * min(math.dist(*corners[:2]), math.dist(*corners[1:3])) < body.top - body.bottom


def _named(bodies: Sequence[Body]) -> list[Body]:
    """Posts are all called alike, and a piece that is one box needs no name for it."""
    named = []
    for body in bodies:
        alike = [other for other in bodies if other.use == body.use]
        word = "block" if body.use == "solid" else body.use
        name = f"{word} {alike.index(body) + 1}" if alike[1:] and body.use != "post" else word
        named.append(replace(body, name=name if bodies[1:] else ""))
    return named
