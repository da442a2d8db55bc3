"""Moving, turning, mirroring and lining up pieces. The results are copies, in the same order."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Literal

from shapely import Polygon

from battlemap.geometry.plane import CONTACT, Point, offset, shifted
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.terrain.editing.groups import bodies
from battlemap.terrain.transform import Box, Transform, box_round

Alignment = Literal["west", "east", "south", "north", "column", "row"]
"""By a side, or by their centres: one north of another in a `column`, side by side in a `row`."""
Axis = Literal[0, 1]
"""West to east, or south to north."""


@lru_cache(maxsize=2048)
def footprint(piece: Piece) -> Polygon:
    return piece.region


def box_of(pieces: Sequence[Piece]) -> Box:
    return box_round(footprint(piece).bounds for piece in pieces)


def centre_of(pieces: Sequence[Piece]) -> Point:
    """What they turn about. A single piece's is a fixed point of it, so that it turns on the spot."""
    west, south, east, north = pieces[0].shape.bounds if len(pieces) == 1 else box_of(pieces)
    middle = (west + east) / 2, (south + north) / 2
    return pieces[0].on_table(middle) if len(pieces) == 1 else middle


def tidy(point: Point) -> Point:
    """Without the dust that arithmetic leaves, which would end up in the file."""
    return round(point[0], 4) + 0.0, round(point[1], 4) + 0.0


def moved(pieces: Sequence[Piece], by: Point) -> list[Piece]:
    return [piece.model_copy(update={"at": tidy(shifted(piece.at, by))}) for piece in pieces]


def centred_on(pieces: Sequence[Piece], at: Point) -> list[Piece]:
    return moved(pieces, offset(centre_of(pieces), at))


def image_of(piece: Piece, turn: Transform) -> Piece:
    return piece.model_copy(
        update={
            "at": tidy(turn.point(piece.at)),
            "angle": round(turn.facing(piece.angle), 4) % 360,
            "mirror": piece.mirror != turn.mirror,
        }
    )


def rotated(pieces: Sequence[Piece], degrees: float, about: Point | None = None) -> list[Piece]:
    """Anticlockwise, as one."""
    turn = Transform(degrees, about=about or centre_of(pieces))
    return [image_of(piece, turn) for piece in pieces]


def mirrored(pieces: Sequence[Piece], axis: Axis = 0) -> list[Piece]:
    """As one, with the two ends of the axis swapped."""
    turn = Transform(180 * axis, True, centre_of(pieces))
    return [image_of(piece, turn) for piece in pieces]


def _slid(pieces: Sequence[Piece], axis: int, shifts: Iterable[tuple[list[int], float]]) -> list[Piece]:
    """Each of the `shifts` is some indexes, and how far those pieces go."""
    inches = {index: by for body, by in shifts for index in body}
    return [moved([piece], (0, inches[n]) if axis else (inches[n], 0))[0] for n, piece in enumerate(pieces)]


def _boxed_bodies(pieces: Sequence[Piece]) -> list[tuple[list[int], Box]]:
    return [(body, box_of([pieces[index] for index in body])) for body in bodies(pieces)]


def aligned(pieces: Sequence[Piece], alignment: Alignment) -> list[Piece]:
    """On that side of the box round them all, or on its middle line."""
    axis = int(alignment in ("south", "north", "row"))
    share = {"west": 0, "south": 0, "east": 1, "north": 1}.get(alignment, 0.5)

    def line(box: Box) -> float:
        return box[axis] + share * (box[axis + 2] - box[axis])

    target = line(box_of(pieces))
    return _slid(pieces, axis, ((body, target - line(box)) for body, box in _boxed_bodies(pieces)))


def distributed(pieces: Sequence[Piece], axis: Axis) -> list[Piece]:
    """With equal gaps between them. The two at the ends stay."""
    spans = [(body, box[axis], box[axis + 2]) for body, box in _boxed_bodies(pieces)]
    spans.sort(key=lambda span: span[1] + span[2])
    start, end = spans[0][1], spans[-1][2]
    gap = (end - start - sum(high - low for _, low, high in spans)) / max(1, len(spans) - 1)
    shifts = []
    for body, low, high in spans:
        shifts.append((body, start - low))
        start += high - low + gap
    return _slid(pieces, axis, shifts)


def kept_on(table: Table, pieces: Sequence[Piece]) -> list[Piece]:
    """Shifted together as little as leaves each one's centre on the table. They may still overhang."""
    kept = list(pieces)
    for index in range(len(kept)):
        centre = centre_of([kept[index]])
        if table.nearest(centre) != centre:
            kept = moved(kept, offset(centre, table.nearest(centre)))
    return kept


def collides(piece: Piece, others: Sequence[Piece]) -> bool:
    """Whether it is solid and runs into another solid piece, so that both could not stand on a real table."""
    return piece.nature.form == "solid" and any(
        footprint(piece).intersects(footprint(other))
        and other.nature.form == "solid"
        and max(piece.bottom, other.bottom) < min(piece.nature.height, other.nature.height)
        and footprint(piece).intersection(footprint(other)).area > CONTACT
        for other in others
    )


def is_on(table: Table, piece: Piece) -> bool:
    return footprint(piece).intersects(table.region)
