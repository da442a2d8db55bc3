"""Takes a piece apart into the walls, doors, floors and areas that sight and movement work on."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np
import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import polygons_of, rings_of
from battlemap.geometry.terrain_parts import BY_FOOTPRINT, Part
from battlemap.model.terrain import Door, Piece, Section

SLAB = 0.1
"""The thickness of a floor or a roof."""
RUIN_FLOOR = 0.25
"""The height of the ground among a ruin's walls."""
SEAM = 0.25
"""Pieces of one objective are joined across a gap of up to twice this."""
ENCLOSURES = ("room", "fortification")
"""The kinds that have a wall all round, inside their outline."""


def parts_of(pieces: Iterable[Piece]) -> tuple[Part, ...]:
    """Every part of these pieces, on the table. Footprints that are one objective block sight as one."""
    pieces = tuple(pieces)
    parts = [replace(part, piece=index) for index, piece in enumerate(pieces) for part in _placed(piece)]
    for ground, members in objective_grounds(pieces):
        own = [part for part in parts if part.piece in members and part.is_footprint]
        if len(members) > 1 and [part.piece for part in own] == members:
            parts = [replace(p, outline=ground) if p is own[0] else p for p in parts if p not in own[1:]]
    return tuple(parts)


def objective_grounds(pieces: Sequence[Piece]) -> Iterator[tuple[Polygon, list[int]]]:
    """Each objective that is terrain, with the indexes of its pieces."""
    for name in dict.fromkeys(piece.objective for piece in pieces if piece.objective):
        linked = [index for index, piece in enumerate(pieces) if piece.objective == name]
        for ground in _joined(tuple(pieces[index] for index in linked)):
            yield ground, [index for index in linked if ground.intersects(pieces[index].region)]


@lru_cache(maxsize=256)
def _joined(pieces: tuple[Piece, ...]) -> list[Polygon]:
    if len(pieces) == 1:
        return [pieces[0].region]
    swollen = shapely.union_all([piece.region.buffer(SEAM, join_style="mitre") for piece in pieces])
    grounds = polygons_of(swollen.buffer(-SEAM, join_style="mitre").simplify(0.01))
    return [Polygon(ground.exterior) for ground in grounds]


def sections_of(piece: Piece) -> tuple[Section, ...]:
    """The piece's own parts. A ruin that lists none has a wall along its first two sides."""
    if piece.kind != "ruin" or piece.parts:
        return piece.parts
    return tuple(_ruined_wall(piece, wall) for wall in walls_of(piece))


def doorway(piece: Piece, door: Door) -> Polygon:
    """The stretch of wall that a door takes up, and a little before and behind it."""
    fence = piece.kind in ("wall", "barricade")
    course = np.array(piece.line) if fence and piece.line else shapely.get_coordinates(piece.shape.exterior)
    starts, runs = course[:-1], np.diff(course, axis=0)
    lengths = np.hypot(*runs.T)
    usable = lengths > 0
    depth = piece.thickness
    if fence and not piece.line:
        # A wall drawn as an outline is as thick as it is drawn, and a door is never in one of its ends.
        depth = 2 * piece.shape.area / piece.shape.length
        usable = lengths > min(2 * depth, lengths.max() / 2)
    starts, runs, lengths = starts[usable], runs[usable], lengths[usable]
    shares = (((door.at - starts) * runs).sum(axis=1) / lengths**2).clip(0, 1)
    feet = starts + runs * shares[:, None]
    side = np.hypot(*(feet - door.at).T).argmin()
    half = runs[side] / lengths[side] * door.width / 2
    return LineString([feet[side] - half, feet[side] + half]).buffer(2 * depth, cap_style="flat")


def walls_of(piece: Piece) -> list[Polygon]:
    """The walls of a room, a fortification or a plain ruin, or the piece itself, less its doorways."""
    gaps = shapely.union_all([doorway(piece, door) for door in piece.doors])
    return _substantial(_masonry(piece).difference(gaps))


def leaf_of(piece: Piece, door: Door) -> list[Polygon]:
    """What fills a doorway when the door is shut."""
    return _substantial(_masonry(piece).intersection(doorway(piece, door)))


def _masonry(piece: Piece) -> BaseGeometry:
    if piece.kind == "ruin":
        corners = piece.shape.exterior.coords[:3]
        strip = LineString(corners).buffer(piece.thickness, cap_style="flat", join_style="mitre")
        return strip.intersection(piece.shape)
    if piece.kind in ENCLOSURES:
        return piece.shape.difference(piece.shape.buffer(-piece.thickness, join_style="mitre"))
    return piece.shape


def _substantial(region: BaseGeometry) -> list[Polygon]:
    """Without the splinters that rounding leaves where two edges nearly meet."""
    return [polygon for polygon in polygons_of(region) if polygon.area > 1e-5]


def _ruined_wall(piece: Piece, wall: Polygon) -> Section:
    return Section(
        kind="wall",
        outline=rings_of(wall)[0],
        height=piece.nature.height,
        bottom=piece.bottom,
        climbable=piece.climbable,
        standable=piece.standable,
    )


@lru_cache(maxsize=4096)
def _placed(piece: Piece) -> tuple[Part, ...]:
    return tuple(
        replace(
            part,
            outline=piece.placed(part.outline),
            encloses=piece.placed(part.encloses) if part.encloses else None,
            name=piece.title,
        )
        for part in _unplaced(piece.model_copy(update={"at": (0.0, 0.0), "angle": 0.0, "mirror": False}))
    )


@lru_cache(maxsize=1024)
def _unplaced(piece: Piece) -> tuple[Part, ...]:
    return tuple(_own_parts(piece))


def _own_parts(piece: Piece) -> Iterator[Part]:
    whole = _part(piece)
    shut = [leaf for door in piece.doors if not door.open for leaf in leaf_of(piece, door)]
    masonry = walls_of(piece) + shut if piece.doors or piece.kind in ENCLOSURES else [piece.shape]
    if piece.kind == "room":
        yield from (replace(whole, outline=wall, standable=False, encloses=piece.shape) for wall in masonry)
        if piece.roof:
            yield _part(
                piece.but(kind="floor", height=whole.top, doors=(), sight=None, cover=None, movement=None)
            )
    elif piece.kind == "fortification":
        yield whole
        yield from (
            replace(whole, outline=w, form="solid", sight="blocks", movement="impassable") for w in masonry
        )
    elif piece.kind == "ruin":
        # Its walls and its sight have the piece's height. Its cover and its going are those of low ground.
        yield replace(whole, top=min(whole.top, whole.bottom + RUIN_FLOOR), sight="clear")
        if whole.sight != "clear":
            yield replace(whole, cover="none", movement="free", climbable=False, standable=False)
        yield from (_part(_ruined_wall(piece, leaf)) for leaf in shut)
    else:
        yield from (replace(whole, outline=stretch) for stretch in masonry)
    yield from map(_part, sections_of(piece))
    yield from (_footprint(one) for one in (piece, *piece.parts) if one.sight in BY_FOOTPRINT)


def _footprint(section: Section) -> Part:
    """A part that does nothing but block sight. It has no height, since no height would be enough."""
    return Part(section.shape, 0.0, form="area", sight=section.nature.sight, movement="free")


def _part(section: Section) -> Part:
    nature = section.nature
    if nature.sight in BY_FOOTPRINT:  # That is left to its footprint, but what is solid still blocks.
        nature = nature._replace(sight="clear" if nature.form == "area" else "blocks")
    return Part(
        outline=section.shape,
        top=nature.height,
        bottom=max(section.bottom, nature.height - SLAB) if nature.form == "slab" else section.bottom,
        form=nature.form,
        sight=nature.sight,
        cover=nature.cover,
        movement=nature.movement,
        climbable=nature.climbable,
        standable=nature.standable,
    )
