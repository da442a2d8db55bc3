"""The layers of an analysis, each to lay over the table. Everything is in table inches."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage

from battlemap.draw.core.colours import INK, SIDE_COLOURS, WHITE, faded
from battlemap.draw.core.shapes import Colour, Disc, Line, Pen, Shape, Text, area_of
from battlemap.draw.core.text_layout import pill, pill_size
from battlemap.draw.table.heat_map import RAMP, band_colours, heat_shapes, region_above
from battlemap.draw.table.zones import ink_of
from battlemap.geometry.arrays import Flags, Floats
from battlemap.geometry.plane import Point, between
from battlemap.model.lengths import Units, spell_base, spell_length
from battlemap.terrain.analysis.analyse import Analysis
from battlemap.terrain.analysis.findings import Finding, Severity, percent
from battlemap.terrain.analysis.metrics import SideAnalysis

SEVERITY_COLOURS: dict[Severity, Colour] = {"fault": "#b3261e", "warning": "#9a6700", "note": "#59606b"}
_ALARM, _PLUM = SEVERITY_COLOURS["fault"], RAMP[-1]
_WATCHED_LEVELS = (0.005, 0.1, 0.25, 0.5, 0.75)
_WALK_RAMP = ("#0b5d6b", "#2f9a9a", "#8fd0b4", "#e9f3c4")


class Layer(NamedTuple):
    id: str
    title: str
    meaning: str


class Band(NamedTuple):
    """One step of a heat map's key."""

    colour: Colour
    label: str
    """The value at which it starts."""


def layers(analysis: Analysis) -> tuple[Layer, ...]:
    """Those that this analysis has: two for each side, and five more."""
    sides = analysis.sides
    return (
        Layer("openness", "Openness", "How much of the table a model sees from there"),
        *(
            Layer(f"sight-{s.side}", f"{s.name} sees", "How much of the zone has that place in sight")
            for s in sides
        ),
        Layer("hidden", "Hidden room", "Where a base can deploy unseen from any enemy zone"),
        Layer("positions", "Dominant positions", "The widest views, and how much each sees"),
        *(
            Layer(f"walk-{s.side}", f"{s.name} walks", "The movement that it takes to get there")
            for s in sides
        ),
        Layer("lanes", "Fire lanes", "The longest clear strips; solid from zone to zone"),
        Layer("gaps", "Narrow gaps", f"Too narrow for a {spell_base(analysis.base)} base"),
    )


def layer_shapes(analysis: Analysis, layer: str, size: float, units: Units = "in") -> list[Shape]:
    """`layer` is the id of one of `layers(analysis)`, and `size` is that of the lettering."""
    side = _side_of(analysis, layer)
    match layer.partition("-")[0]:
        case "openness":
            return _heat(analysis, analysis.openness, _openness_levels(analysis))
        case "sight" if side:
            return _heat(analysis, side.watched, _WATCHED_LEVELS)
        case "walk" if side:
            heat = _heat(analysis, side.walk, _walk_levels(analysis, units), _WALK_RAMP)
            return [*heat, *_routes(side, size)]
        case "hidden":
            return [
                _patch(analysis, s.hidden, SIDE_COLOURS[s.side], size)
                for s in analysis.sides
                if s.hidden.any()
            ]
        case "positions":
            return _positions(analysis, size)
        case "lanes":
            return _lanes(analysis, size, units)
        case _:
            return _gaps(analysis, size, units)


def layer_bands(analysis: Analysis, layer: str, units: Units = "in") -> list[Band]:
    """The key to a layer, lowest first. It is empty unless the layer is a heat map."""
    _side_of(analysis, layer)
    ramp: Sequence[Colour] = RAMP
    if layer == "openness":
        labels = [percent(level) for level in _openness_levels(analysis)]
    elif layer.startswith("sight"):
        labels = ["any", *map(percent, _WATCHED_LEVELS[1:])]
    elif layer.startswith("walk"):
        ramp, labels = _WALK_RAMP, [spell_length(level, units, 0) for level in _walk_levels(analysis, units)]
    else:
        return []
    return list(map(Band, band_colours(len(labels), ramp), labels))


def finding_shapes(finding: Finding, size: float) -> list[Shape]:
    """A ring round each of its places."""
    colour = SEVERITY_COLOURS[finding.severity]
    return [shape for at in finding.places for shape in _ring(at, 1.6 * size, colour, size)]


def pin(at: Point, label: str, size: float, colour: Colour) -> list[Shape]:
    return [Disc(at, 0.8 * size, colour, Pen(WHITE, size / 8)), Text(at, label, size, WHITE, bold=True)]


def _side_of(analysis: Analysis, layer: str) -> SideAnalysis | None:
    known = [each.id for each in layers(analysis)]
    if layer not in known:
        raise ValueError(f"there is no layer “{layer}”: choose from {', '.join(known)}")
    return next((side for side in analysis.sides if layer.endswith(f"-{side.side}")), None)


def _openness_levels(analysis: Analysis) -> list[float]:
    """Five round steps that span this table's own range, or a crowded one would be all of one colour."""
    step = next(step for step in (0.05, 0.1, 0.15, 0.2) if 5.5 * step >= analysis.openness.max())
    return [band * step for band in range(5)]


def _walk_levels(analysis: Analysis, units: Units) -> list[float]:
    """The same for every side, so that their maps can be compared."""
    farthest = max(side.walk[np.isfinite(side.walk)].max(initial=0.0) for side in analysis.sides)
    unit = 4.0 if units == "in" else 10 / 2.54
    return [band * unit * max(1, round(farthest / 5.5 / unit)) for band in range(5)]


def _heat(
    analysis: Analysis, grid: Floats, levels: Sequence[float], ramp: Sequence[Colour] = RAMP
) -> list[Shape]:
    # Cells in and beside terrain take the nearest real value, so that the bands run right up to its walls.
    cells = analysis.cells
    known = cells.inside(analysis.ground) & np.isfinite(grid)
    if not known.any():
        return []
    away, nearest = ndimage.distance_transform_edt(~known, cells.cell[::-1], return_indices=True)
    reach = analysis.base.reach + 2 * max(cells.cell)
    filled = np.where((away <= reach) & ~(analysis.cut_off & np.isinf(grid)), grid[tuple(nearest)], np.nan)
    return heat_shapes(filled, cells.cell, levels=levels, ramp=ramp, within=analysis.ground)


def _patch(analysis: Analysis, centres: Flags, colour: Colour, size: float) -> Shape:
    """All the ground that bases with those centres cover."""
    reach = max(0.0, min(analysis.base.length, analysis.base.width) / 2 - max(analysis.cells.cell) / 2)
    region = region_above(centres.astype(float), analysis.cells.cell, 0.5).buffer(reach, quad_segs=3)
    return area_of(region, faded(colour, 0.65), Pen(colour, size / 12))


def _haloed(points: Sequence[Point], pen: Pen) -> list[Shape]:
    return [Line(tuple(points), Pen(faded(WHITE, 0.8), pen.width * 2)), Line(tuple(points), pen)]


def _ring(at: Point, radius: float, colour: Colour, size: float) -> list[Shape]:
    return [Disc(at, radius, None, Pen(WHITE, size * 0.36)), Disc(at, radius, None, Pen(colour, size * 0.18))]


def _routes(side: SideAnalysis, size: float) -> list[Shape]:
    shapes: list[Shape] = []
    for approach in side.approaches:
        if approach.points:
            shapes += _haloed(approach.points, Pen(ink_of(side.side), size * 0.17))
            shapes.append(Disc(approach.points[-1], size * 0.3, ink_of(side.side), Pen(WHITE, size / 12)))
        else:
            shapes += pin(approach.goal.at, "×", size, _ALARM)
    return shapes


class _Labels:
    """Puts each label at the first of its places that is clear of those before it, and on the table."""

    def __init__(self, analysis: Analysis, size: float) -> None:
        self._table, self._size = analysis.table, size
        self._taken: list[shapely.Polygon] = []
        self.shapes: list[Shape] = []

    def avoid(self, at: Point, radius: float) -> None:
        self._taken.append(shapely.Point(at).buffer(radius, quad_segs=2))

    def put(self, text: str, places: Sequence[Point], colour: Colour) -> None:
        """If none is clear, the label is left out."""
        across, up = (length / 2 for length in pill_size(text, self._size))
        for x, y in places:
            at = min(max(x, across), self._table.width - across), min(max(y, up), self._table.depth - up)
            room = shapely.box(at[0] - across, at[1] - up, at[0] + across, at[1] + up)
            if not shapely.intersects(self._taken, room).any():
                self._taken.append(room)
                self.shapes += pill(at, text, self._size, colour, WHITE)
                return

    def put_beside(self, text: str, at: Point, radius: float, colour: Colour) -> None:
        across, up = (length / 2 + radius * 1.05 for length in pill_size(text, self._size))
        ways = ((0, up), (0, -up), (across, 0), (-across, 0))
        self.put(text, [(at[0] + east, at[1] + north) for east, north in ways], colour)


def _positions(analysis: Analysis, size: float) -> list[Shape]:
    if not analysis.positions:
        return []
    view = region_above(analysis.positions[0].view.astype(float), analysis.cells.cell, 0.5)
    shapes: list[Shape] = [area_of(view, faded(RAMP[1], 0.45))]
    labels = _Labels(analysis, size)
    for rank, position in enumerate(analysis.positions, 1):
        shapes += pin(position.at, str(rank), size, _PLUM)
        labels.avoid(position.at, 0.8 * size)
    for position in analysis.positions:
        labels.put_beside(percent(position.sees), position.at, 0.85 * size, INK)
    return [*shapes, *labels.shapes]


def _lanes(analysis: Analysis, size: float, units: Units) -> list[Shape]:
    shapes: list[Shape] = []
    labels = _Labels(analysis, size)
    for lane in analysis.lanes:
        colour, dash = (_ALARM, ()) if lane.joins else (_PLUM, (size * 0.8, size * 0.4))
        shapes += _haloed((lane.start, lane.end), Pen(colour, size * 0.2, dash))
        places = [between(lane.start, lane.end, share) for share in (0.3, 0.7, 0.5, 0.15, 0.85, 0.4, 0.6)]
        labels.put(spell_length(lane.length, units, 0), places, colour)
    return [*shapes, *labels.shapes]


def _gaps(analysis: Analysis, size: float, units: Units) -> list[Shape]:
    shapes = [_patch(analysis, analysis.cut_off, _ALARM, size)] if analysis.cut_off.any() else []
    labels = _Labels(analysis, size)
    radius = max(0.7 * size, analysis.base.width / 2)
    for gap in analysis.narrow_gaps:
        shapes += _ring(gap.at, radius, _ALARM, size * 0.7)
        shapes.append(Line((gap.start, gap.end), Pen(_ALARM, size * 0.14)))
        labels.avoid(gap.at, radius)
    for gap in analysis.narrow_gaps:
        labels.put_beside(spell_length(gap.width, units, 2), gap.at, radius + size / 8, _ALARM)
    return [*shapes, *labels.shapes]
