"""Markers. Each kind has a silhouette of its own, so that they can be told apart without colour."""

from typing import NamedTuple

from battlemap.draw.core.colours import GOLD, INK, SIDE_COLOURS, WHITE, mixed
from battlemap.draw.core.shapes import Area, Colour, Disc, Pen, Shape, Text
from battlemap.draw.core.text_layout import size_to_fit
from battlemap.geometry.plane import MM, Point, polar
from battlemap.model.frozen import Side

MARKER_DIAMETER = 30 * MM

_ORIGIN = (0.0, 0.0)


class _Look(NamedTuple):
    """Lengths are in radii."""

    fill: Colour
    outline: tuple[Point, ...] = ()
    """Round, if there is none."""
    ringed: bool = False
    label_at: Point = _ORIGIN
    label_size: float = 1.05


def _regular(corners: int, first: float, reach: float = 1.0) -> tuple[Point, ...]:
    return tuple(polar(_ORIGIN, first + 360 * corner / corners, reach) for corner in range(corners))


_PENNANT = (
    (-0.85, -1.05), (-0.6, -1.05), (-0.6, -0.35), (1.05, -0.35),
    (0.65, 0.3), (1.05, 0.95), (-0.85, 0.95),
)  # fmt: skip
_LOOKS = {
    "objective": _Look(GOLD, ringed=True, label_size=0.95),
    "loot": _Look(GOLD, _regular(4, 0, 1.1), label_size=0.95),
    "flag": _Look(GOLD, _PENNANT, label_at=(-0.05, 0.3), label_size=0.95),
    "console": _Look("#8fdde0", _regular(4, 45, 1.15)),
    "counter": _Look("#3b414b", _regular(6, 0, 1.05)),
    "civilian": _Look(WHITE),
}
_ANY_OTHER = _Look("#cfd4db", _regular(5, 90, 1.08), label_size=1.0)


def marker_shapes(
    kind: str, at: Point, label: str = "", diameter: float = MARKER_DIAMETER, side: Side | None = None
) -> list[Shape]:
    look, radius = _LOOKS.get(kind, _ANY_OTHER), diameter / 2
    fill = mixed(SIDE_COLOURS[side], WHITE, 0.45) if side else look.fill
    pen = Pen(INK, min(radius * 0.1, 0.12))

    def placed(point: Point) -> Point:
        return at[0] + point[0] * radius, at[1] + point[1] * radius

    shapes: list[Shape] = [
        Area((tuple(map(placed, look.outline)),), fill, pen) if look.outline else Disc(at, radius, fill, pen)
    ]
    if look.ringed:
        shapes.append(Disc(at, radius * 0.76, None, Pen(INK, pen.width * 0.5)))
    if label:
        size = size_to_fit(label, radius * look.label_size, radius * 1.25, bold=True)
        colour = WHITE if fill == _LOOKS["counter"].fill else INK
        shapes.append(Text(placed(look.label_at), label, size, colour, bold=True))
    return shapes
