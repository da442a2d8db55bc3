"""The names written on a deployment map: inside what they name if there is room, and else beside it."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import WHITE, faded
from battlemap.draw.core.label_placement import ARROW, COLLISION, LabelPlacer, boxes_at, lattice
from battlemap.draw.core.shapes import Colour, Disc, Line, Pen, Shape, Text, area_of
from battlemap.draw.core.text_layout import few_lines, text_width, wrap
from battlemap.geometry.arrays import Floats
from battlemap.geometry.plane import Point, polar, polygons_of

_LEADING = 1.22
_LONGEST_LINE = 24
"""In sizes of the lettering."""
_MOST_LINES = 4
_MOST_MISFITS = 5
"""After so many, the map is full. The rest are set small and close, with no search for room."""
_PLATE = faded(WHITE, 0.86)


@dataclass(frozen=True)
class _Block:
    """One way to set a caption."""

    lines: tuple[str, ...]
    size: float
    upright: bool
    cost: float

    @property
    def extent(self) -> tuple[float, float]:
        along = max(text_width(line, self.size, bold=True) for line in self.lines) + 0.8 * self.size
        across = (len(self.lines) * _LEADING + 0.3) * self.size
        return (across, along) if self.upright else (along, across)

    def shapes(self, at: Point, colour: Colour) -> list[Shape]:
        corner, angle = self.size * 0.3, 90 * self.upright
        width, height = self.extent
        plate = boxes_at(at, width - 2 * corner, height - 2 * corner)[0].buffer(corner, quad_segs=3)
        shapes: list[Shape] = [area_of(plate, _PLATE)]
        for row, line in enumerate(self.lines):
            above = ((len(self.lines) - 1) / 2 - row) * _LEADING * self.size
            shapes.append(Text(polar(at, angle + 90, above), line, self.size, colour, True, angle=angle))
        return shapes


class _Choice(NamedTuple):
    cost: float
    block: _Block
    at: Point


def caption_within(
    placer: LabelPlacer, region: BaseGeometry, text: str, size: float, colour: Colour
) -> list[Shape]:
    heart = np.array(_heart(region))
    shapely.prepare(region)
    west, south, east, north = region.bounds
    step = max(size * 0.6, ((east - west) * (north - south) / 700) ** 0.5)
    spots = np.vstack([heart, lattice(region.bounds, step)])
    spots = spots[shapely.contains_xy(region, *spots.T)]
    remoteness = np.hypot(*(spots - heart).T) / size * 0.12
    best = None
    for block in _blocks(text, size, may_turn=east - west < 1.5 * (north - south)):
        if best and best.cost <= block.cost:
            break
        fits = shapely.contains(region, boxes_at(spots, *np.add(block.extent, size * 0.3)))
        if fits.any():
            choice = _cheapest(placer, block, spots[fits], remoteness[fits])
            best = choice if best is None or choice.cost < best.cost else best
    if best is None or best.cost >= COLLISION:
        return caption_beside(placer, region, text, size * 0.9, colour)
    return _written(placer, best, colour)


def caption_beside(
    placer: LabelPlacer,
    subject: BaseGeometry,
    text: str,
    size: float,
    colour: Colour,
    *,
    may_turn: bool = False,
) -> list[Shape]:
    """With a leader line, if the nearest room is some way off."""
    middle = np.array(subject.centroid.coords[0])
    choices: list[_Choice] = []
    blocks, rings = _blocks(text, size, may_turn=may_turn), [(0.25, 1.2, 2.4), (4, 6, 9, 13, 18)]
    if placer.misfits >= _MOST_MISFITS:
        blocks, rings = [min(blocks, key=lambda block: math.prod(block.extent))], [(0.25,)]
    for reaches in rings:
        for block in blocks:
            if choices and min(choice.cost for choice in choices) <= block.cost:
                break
            spots = np.vstack([_around(subject, block, reach * size) for reach in reaches])
            gaps = shapely.distance(subject, boxes_at(spots, *block.extent)) / size
            askew = (np.abs(spots - middle).min(axis=1) + 1.5 * np.hypot(*(spots - middle).T)) / size
            choices.append(_cheapest(placer, block, spots, gaps * 1.5 + askew * 0.15))
        best = min(choices, key=lambda choice: choice.cost)
        if best.cost < COLLISION:
            break
    placer.misfits += best.cost >= COLLISION
    leader = shapely.shortest_line(subject, boxes_at(best.at, *best.block.extent)[0])
    shapes: list[Shape] = []
    if leader.length > 1.5 * size:
        start, end = ((x, y) for x, y, *_ in leader.coords)
        shapes += [Line((start, end), Pen(colour, size * 0.06)), Disc(start, size * 0.13, colour)]
        placer.claim(leader, ARROW)
    return shapes + _written(placer, best, colour)


def _blocks(text: str, size: float, *, may_turn: bool) -> list[_Block]:
    """The ways to set the text, best first: on few lines, level, and at full size."""
    whole = text_width(text, 1, bold=True)
    longest_word = max(text_width(word, 1, bold=True) for word in text.split() or [""])
    widths = (min(max(whole * share, longest_word) + 0.01, _LONGEST_LINE) for share in (1, 0.62, 0.45, 0.3))
    settings = dict.fromkeys(_lines(text, width) for width in widths)
    blocks = [
        _Block(lines, size * scale, upright, 0.7 * len(lines) + 2 * upright + 14 * (1 - scale))
        for lines in settings
        for scale in (1.0, 0.85, 0.72)
        for upright in ((False, True) if may_turn else (False,))
    ]
    return sorted(blocks, key=lambda block: block.cost)


def _lines(text: str, width: float) -> tuple[str, ...]:
    return tuple(few_lines(wrap(text, 1, width, bold=True), _MOST_LINES, 1, _LONGEST_LINE, bold=True))


def _heart(region: BaseGeometry) -> Point:
    """Where the eye looks for a region's name."""
    centre = region.centroid
    if not region.contains(centre):
        # The nearest point of its backbone.
        thickest = shapely.maximum_inscribed_circle(shapely.MultiPolygon(polygons_of(region))).length
        backbone = region.buffer(-0.55 * thickest)
        centre = shapely.Point(shapely.shortest_line(backbone, centre).coords[0])
    return centre.x, centre.y


def _around(subject: BaseGeometry, block: _Block, gap: float) -> Floats:
    """Centres for the block, all the way round the subject: below it first."""
    west, south, east, north = subject.bounds
    width, height = block.extent
    reach = np.array([east - west + width, north - south + height]) / 2 + gap
    shares = (0, *(way * share / 8 for share in range(1, 9) for way in (1, -1)))
    ring = [spot for s in shares for spot in ((s, -1), (s, 1), (1, s), (-1, s))]
    return np.asarray(np.array([west + east, south + north]) / 2 + reach * np.array(ring))


def _cheapest(placer: LabelPlacer, block: _Block, spots: Floats, costs: Floats) -> _Choice:
    costs = costs + placer.label_costs(boxes_at(spots, *np.add(block.extent, block.size * 0.3)))
    best = int(costs.round(6).argmin())
    return _Choice(block.cost + costs[best], block, (float(spots[best, 0]), float(spots[best, 1])))


def _written(placer: LabelPlacer, choice: _Choice, colour: Colour) -> list[Shape]:
    placer.claim(boxes_at(choice.at, *choice.block.extent)[0])
    return choice.block.shapes(choice.at, colour)
