"""A scenario's map in sentences, from which it can be laid out with a tape."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import MM, TOWARDS, Point, between
from battlemap.model.english import capital, joined, plural, words
from battlemap.model.frozen import Side
from battlemap.model.hexmap import HexMap, hex_name
from battlemap.model.scenarios.deployment import Circle, Deployment, EdgeStretch, MapMarker, Zone
from battlemap.model.scenarios.map_plan import ZonePlan
from battlemap.model.scenarios.options import CORNERS
from battlemap.model.scenarios.regions import disc
from battlemap.model.scenarios.survey import STRAY, Leg, survey
from battlemap.model.scenarios.words.wording import Wording, inches
from battlemap.model.table import EDGES, Table
from battlemap.model.terrain import Piece

PAIRS = "A pair of figures in brackets is a distance from the west edge, then from the south edge."

_NEAR = 0.005
_ENDS = (("west", "east"), ("south", "north"))

Line = tuple[str, str]
"""What a thing is called, and the rest of its sentence."""
_Told = tuple[str, Side | None, str, str]
"""Its name, whose it is, where it is, and any further sentences."""


def map_lines(say: Wording) -> list[Line]:
    """One for each zone, edge, group of markers and fixture; but things of one name share theirs."""
    told: dict[tuple[str, str], list[str]] = {}
    for name, side, text, more in _things(say):
        known = (side, say.side(side).removeprefix("the ")) if side else ()
        whose = f" (for {say.side(side)})" if side and not any(w in name.lower() for w in known) else ""
        told.setdefault((f"{name}{whose}:", more), []).append(text)
    return [(name, f"{_together(texts)}. {more}".strip()) for (name, more), texts in told.items()]


def _together(texts: Sequence[str]) -> str:
    """Quarters of one ring need its measures only once."""
    parts = [text.removesuffix(" of it").partition(", to the ") for text in texts]
    if len({ring for ring, _, _ in parts}) == 1 and all(quarter in CORNERS for _, _, quarter in parts):
        return f"{parts[0][0]}, to the {joined([quarter for _, _, quarter in parts])} of it"
    return "; and ".join(texts)


def _things(say: Wording) -> Iterator[_Told]:
    deployment, plan = say.overlay.deployment(), say.overlay.plan
    tell = _Surveyor(deployment.table)

    if deployment.hexes:
        yield from ((*each, "") for each in _hexes(deployment.hexes))
    cutters = {name for zone in plan.zones for name in zone.minus}
    pieces = [(say.overlay.piece(fixture), fixture.note) for fixture in plan.terrain]
    for zone in plan.zones:
        is_told = zone.kind != "cut-out" or (zone.id in cutters and not _in_passing(zone, say, tell))
        if is_told and not (laid := say.overlay.zone(zone)).region.is_empty:
            more = [f"Its ground is {inches(zone.level)} up." if zone.level else "", zone.note]
            for piece, note in [each for each in pieces if (each[0].region ^ laid.region).area < _NEAR]:
                pieces.remove((piece, note))
                more += [f"It is {_terrain(piece)}.", note]
            yield laid.name, zone.side, _zone(zone, say, tell), " ".join(filter(None, more))
    for edge, stretch in zip(plan.edges, deployment.edges, strict=True):
        is_plain = stretch.kind in stretch.name.lower()
        way = "" if is_plain else f"models {'leave' if stretch.kind == 'exit' else 'enter'} by "
        yield stretch.name, edge.side, way + tell.stretch(stretch), edge.note
    for written, spot in zip(plan.spots, deployment.points, strict=True):
        yield spot.name, spot.side, tell.at(spot.at), written.note
    yield from _markers(say, deployment, tell)
    for piece, note in pieces:
        yield piece.title, None, tell.area(piece.region), f"It is {_terrain(piece)}. {note}".strip()
    for parked, vehicle in zip(plan.vehicles, deployment.vehicles, strict=True):
        base, figure = vehicle.figure.base, vehicle.figure
        size = f"{inches(base.length)} long and {inches(base.width)} wide"
        text = f"{size}, facing {_way(figure.facing)}, with its centre {tell.at(figure.at)}"
        yield vehicle.name, vehicle.side, text, parked.note
    for facing in deployment.facing:
        who = say.side(facing.side) if facing.side else "each side"
        yield "Facing", None, f"{who} starts facing {_way(facing.angle)}", ""


def _terrain(piece: Piece) -> str:
    high = f", {inches(piece.nature.height)} high" if piece.nature.height else ""
    return f"a piece of terrain ({words(piece.kind)}){high}"


def _zone(plan: ZonePlan, say: Wording, tell: "_Surveyor") -> str:
    """As it was written: its own shape, less others."""
    if plan.of:
        text = f"everything within {inches(plan.within)} of the edge of {say.any(plan.of)}"
    else:
        text = tell.zone(say.overlay.zone(plan.model_copy(update={"minus": ()})))
    for cutter in say.overlay.plan.zones:
        if cutter.id in plan.minus and not say.overlay.zone(cutter).region.is_empty:
            text += f"; less {_in_passing(cutter, say, tell) or say.place(cutter.id)}"
    return text


def _in_passing(plan: ZonePlan, say: Wording, tell: "_Surveyor") -> str:
    """A cut-out that takes only one clause needs no name, nor a line of its own."""
    text = _zone(plan, say, tell) if plan.kind == "cut-out" and not plan.minus else ""
    return "" if ";" in text else text


def _markers(say: Wording, deployment: Deployment, tell: "_Surveyor") -> Iterator[_Told]:
    markers = iter(deployment.markers)
    for plan in say.overlay.plan.markers:
        if not (group := [next(markers) for _ in plan.at]):
            continue
        name, places = group[0].name, tell.at(group[0].at)
        if len(group) > 1:
            name = plan.name or capital(words(plan.kind))
            name = f"{name} markers" if name.lower() == "loot" else plural(name)
            numbers = (marker.id.rpartition("-")[2] for marker in group)
            places = joined([f"{n} at {_pair(each.at)}" for n, each in zip(numbers, group, strict=True)])
        example = "for example, " if plan.example else ""
        size = f"{'Each' if len(group) > 1 else 'It'} is {_size(group[0])}"
        yield name, plan.side, example + places, f"{size}. {plan.note}".strip()


def _size(marker: MapMarker) -> str:
    if piece := marker.piece:
        if marker.is_laid:  # It may lie at any angle, and the layout gives its size.
            return _terrain(piece)
        west, south, east, north = piece.region.bounds
        is_round = math.isclose(piece.region.area, math.pi * (east - west) ** 2 / 4, rel_tol=0.02)
        wide, deep = inches(east - west), inches(north - south)
        size = f"{wide} from west to east and {deep} from south to north"
        size = f"{wide} {'across' if is_round else 'square'}" if wide == deep else size
        return f"{_terrain(piece)}{' and' if piece.nature.height else ','} {size}"
    millimetres = marker.diameter / MM
    is_metric = abs(millimetres - round(millimetres)) < 0.01
    return f"{f'{millimetres:.0f} mm' if is_metric else inches(marker.diameter)} across"


def _hexes(hexes: HexMap) -> Iterator[tuple[str, Side | None, str]]:
    yield "Hexes", None, "a letter counts columns from the west, and a number counts rows from the south"
    (commonest, _), *others = Counter(map(hexes.terrain, hexes.hexes)).most_common()
    for ground, _ in others:
        names = [hex_name(each) for each in hexes.hexes if hexes.terrain(each) == ground]
        yield capital(ground), None, joined(names)
    yield capital(commonest), None, "every other hex" if others else "every hex"
    yield from (("Road", None, ", ".join(map(hex_name, road))) for road in hexes.roads)
    for name, side in dict.fromkeys((named.name, named.side) for named in hexes.named):
        yield name, side, joined([hex_name(n.hex) for n in hexes.named if (n.name, n.side) == (name, side)])


def _pair(at: Point) -> str:
    return f"({inches(at[0])}, {inches(at[1])})"


def _way(angle: float) -> str:
    square = (edge for edge in EDGES if abs((angle - TOWARDS[edge] + 180) % 360 - 180) < 0.5)
    return next(square, f"{(90 - angle) % 360:.0f}° clockwise from north")


@dataclass(frozen=True)
class _Surveyor:
    table: Table

    def place(self, at: Point) -> str:
        """By its name if it has one, or else from the nearest edges."""
        edges, gaps = [], []
        for axis, side in enumerate(self.table.size):
            is_far = at[axis] > side / 2 + _NEAR
            edges.append(_ENDS[axis][is_far])
            gaps.append(side - at[axis] if is_far else at[axis])
        is_on = [abs(gap) < _NEAR for gap in gaps]
        if min(gaps) < -_NEAR:
            return _pair(at)
        if math.dist(at, self.table.centre) < _NEAR:
            return "the centre of the table"
        if all(is_on):
            return f"the {edges[1]}-{edges[0]} corner"
        for edge in EDGES:
            if math.dist(at, between(*self.table.edge(edge))) < _NEAR:
                return f"the middle of the {edge} edge"
        told = (
            f"on the {edge} edge" if abs(gap) < _NEAR else f"{inches(gap)} from the {edge} edge"
            for gap, edge in zip(gaps, edges, strict=True)
        )
        return f"the point {' and '.join(told)}"

    def at(self, at: Point) -> str:
        return f"at {self.place(at)}".removeprefix("at the point ")

    def stretch(self, stretch: EdgeStretch) -> str:
        axis = int(stretch.edge in ("west", "east"))
        span = self._span(axis, *sorted((stretch.start[axis], stretch.end[axis])))
        return f"the {stretch.edge} edge, {span}" if span else f"the whole {stretch.edge} edge"

    def zone(self, zone: Zone) -> str:
        if not (ring := zone.ring):
            return self.area(zone.region)
        whole = disc(ring.centre, ring.radius) - disc(ring.centre, ring.inner)
        if (whole & self.table.region).area < zone.region.area * 1.001:
            return self._circle(ring)
        middle = zone.region.envelope.centroid
        east, north = middle.x > ring.centre[0], middle.y > ring.centre[1]
        return f"{self._circle(ring)}, to the {_ENDS[1][north]}-{_ENDS[0][east]} of it"

    def _circle(self, circle: Circle) -> str:
        if circle.inner:
            reach = f"between {inches(circle.inner)} and {inches(circle.radius)} from"
        else:
            reach = f"within {inches(circle.radius)} of"
        return f"everything {reach} {self.place(circle.centre)}"

    def area(self, region: BaseGeometry) -> str:
        loops = survey(region, (), self.table)
        if len(loops) == 1 and (plain := self._plain(region, loops[0].legs)):
            return plain
        told = (f"{'; less' if loop.is_hole else '; and'} {self._tour(loop.legs)}" for loop in loops)
        return "".join(told).removeprefix("; and ")

    def _plain(self, region: BaseGeometry, legs: Sequence[Leg]) -> str | None:
        """A circle, a rectangle, an L in a corner, or a rectangle with round bites out of it."""
        if len(legs) == 1 and legs[0].arc:
            return self._circle(legs[0].arc)
        if any(leg.level_axis is None and not (leg.arc and leg.clockwise) for leg in legs):
            return None
        bites = dict.fromkeys(leg.arc for leg in legs if leg.arc)
        rest = region.envelope - shapely.union_all(
            [disc(b.centre, b.radius) for b in bites] or [shapely.Polygon()]
        )
        if (rest ^ region).buffer(-STRAY * 0.6 if bites else -_NEAR).is_empty:
            return "; less ".join([self._rectangle(*region.bounds), *map(self._circle, bites)])
        return None if bites or len(legs) != 6 else self._ell(region)

    def _ell(self, region: BaseGeometry) -> str | None:
        bounds, notch = region.bounds, (region.envelope - region).bounds
        edges, depths = [], []
        for axis in (0, 1):
            is_far = notch[axis] - bounds[axis] < _NEAR
            edge = self.table.size[axis] * is_far
            if abs(bounds[axis + 2 * is_far] - edge) > _NEAR:
                return None
            edges.append(_ENDS[axis][is_far])
            depths.append(abs(notch[axis + 2 * is_far] - edge))
        if abs(depths[0] - depths[1]) > _NEAR:
            return None
        return f"an L {inches(depths[0])} deep {_in_a_corner(edges, bounds)}"

    def _rectangle(self, *bounds: float) -> str:
        size = self.table.size
        gaps = {_ENDS[axis][0]: bounds[axis] for axis in (0, 1)}
        gaps |= {_ENDS[axis][1]: size[axis] - bounds[axis + 2] for axis in (0, 1)}
        if max(gaps.values()) - min(gaps.values()) < _NEAR and gaps["west"] > -_NEAR:
            inset = f"everything at least {inches(gaps['west'])} from every edge"
            return inset if gaps["west"] > _NEAR else "the whole table"
        touched = [[edge for edge in _ENDS[axis] if abs(gaps[edge]) < _NEAR] for axis in (0, 1)]
        spans = [self._span(axis, bounds[axis], bounds[axis + 2]) for axis in (0, 1)]
        if all(len(edges) == 1 for edges in touched):
            return f"a rectangle {_in_a_corner([edges[0] for edges in touched], bounds)}"
        for axis, edges in enumerate(touched):
            if len(edges) == 1:
                strip, span = f"a strip {inches(bounds[axis + 2] - bounds[axis])} deep along", spans[1 - axis]
                return (
                    f"{strip} the {edges[0]} edge, {span}" if span else f"{strip} the whole {edges[0]} edge"
                )
        return f"everything {' and '.join(filter(None, spans))}"

    def _span(self, axis: int, low: float, high: float) -> str:
        """Nothing, if it is the whole way across."""
        side = self.table.size[axis]
        is_far = side - high < low - _NEAR
        near, far = (side - high, side - low) if is_far else (low, high)
        if abs(near) < _NEAR:
            return "" if far > side - _NEAR else f"within {inches(far)} of the {_ENDS[axis][is_far]} edge"
        return f"between {inches(near)} and {inches(far)} from the {_ENDS[axis][is_far]} edge"

    def _tour(self, legs: Sequence[Leg]) -> str:
        if len(legs) == 1 and legs[0].arc:
            return self._circle(legs[0].arc)
        if not any(leg.arc for leg in legs):
            shape = "a triangle with corners" if len(legs) == 3 else "a shape with corners, in order,"
            return f"{shape} at {joined([_pair(leg.start) for leg in legs])}"
        steps = (
            f"{'' if leg.clockwise else 'anti'}clockwise at a radius of {inches(leg.arc.radius)} "
            f"about {_pair(leg.arc.centre)} to {_pair(leg.end)}"
            if leg.arc
            else f"straight to {_pair(leg.end)}"
            for leg in legs
        )
        return f"a shape whose outline runs from {_pair(legs[0].start)} {', then '.join(steps)}"


def _in_a_corner(edges: Sequence[str], bounds: Sequence[float]) -> str:
    """`edges` are the west or east one, then the south or north."""
    wide, deep = inches(bounds[2] - bounds[0]), inches(bounds[3] - bounds[1])
    along = f"{wide} along the {edges[1]} edge and {deep} along the {edges[0]} edge"
    return f"in the {edges[1]}-{edges[0]} corner, {along}"
