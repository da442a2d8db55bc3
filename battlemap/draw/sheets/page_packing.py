"""Packs rectangles on to few pages, turning them if that helps."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from battlemap.draw.core.shapes import Box
from battlemap.geometry.plane import Point

Size = tuple[float, float]

_SLACK = 1e-6


class Slot(NamedTuple):
    which: int
    at: Point
    """Its corner nearest the page's origin."""
    turned: bool


def nest(sizes: Sequence[Size], page: Size, gap: float = 0.0) -> list[list[Slot]]:
    """Every size must fit the page one way or the other. A few ways are tried, and the best is kept."""
    page, *sizes = [(width + gap, height + gap) for width, height in (page, *sizes)]
    orders = (
        sorted(range(len(sizes)), key=lambda index: -sizes[index][0] * sizes[index][1]),
        sorted(range(len(sizes)), key=lambda index: sorted(sizes[index])[::-1], reverse=True),
    )
    return min((_packed(order, sizes, page, lean) for order in orders for lean in (0, 1, -1)), key=len)


def _packed(order: Sequence[int], sizes: Sequence[Size], page: Size, lean: int) -> list[list[Slot]]:
    """Each goes in the snuggest gap on the first page with room. A page lists its largest empty boxes.

    With a `lean` of 1 they stand upright if they can, and with -1 they lie flat.
    """
    pages: list[list[Slot]] = []
    gaps: list[list[Box]] = []
    for which in order:
        number = next((n for n, free in enumerate(gaps) if any(_fits(which, sizes[which], free))), len(pages))
        if number == len(pages):
            pages.append([])
            gaps.append([(0.0, 0.0, *page)])
        _, slot, taken = min(
            _fits(which, sizes[which], gaps[number]), key=lambda fit: (lean * _is_flat(fit[2]), fit)
        )
        pages[number].append(slot)
        gaps[number] = _largest([rest for gap in gaps[number] for rest in _around(gap, taken)])
    return pages


def _fits(which: int, size: Size, gaps: Sequence[Box]) -> Iterator[tuple[list[float], Slot, Box]]:
    for west, south, east, north in gaps:
        for turned, (width, height) in enumerate((size, size[::-1])):
            spare = sorted((east - west - width, north - south - height))
            if spare[0] >= -_SLACK:
                yield (
                    spare,
                    Slot(which, (west, south), bool(turned)),
                    (west, south, west + width, south + height),
                )


def _is_flat(box: Box) -> bool:
    return box[2] - box[0] > box[3] - box[1]


def _around(gap: Box, taken: Box) -> list[Box]:
    west, south, east, north = gap
    if min(east, taken[2]) <= max(west, taken[0]) or min(north, taken[3]) <= max(south, taken[1]):
        return [gap]
    sides = (
        (west, south, taken[0], north),
        (taken[2], south, east, north),
        (west, south, east, taken[1]),
        (west, taken[3], east, north),
    )
    return [side for side in sides if side[2] - side[0] > _SLACK and side[3] - side[1] > _SLACK]


def _largest(gaps: Sequence[Box]) -> list[Box]:
    def holds(outer: Box, inner: Box) -> bool:
        return outer[0] <= inner[0] and outer[1] <= inner[1] and outer[2] >= inner[2] and outer[3] >= inner[3]

    unique = list(dict.fromkeys(gaps))
    return [gap for gap in unique if not any(other != gap and holds(other, gap) for other in unique)]
