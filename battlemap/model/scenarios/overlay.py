"""Lays a scenario's map on a table."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import shapely
from shapely import MultiPolygon
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import (
    EPSILON,
    TOWARDS,
    Point,
    between,
    centroid_of,
    offset,
    polygons_of,
    shifted,
)
from battlemap.model.english import capital, words
from battlemap.model.scenarios.deployment import (
    Deployment,
    EdgeStretch,
    Facing,
    MapMarker,
    Party,
    Spot,
    Vehicle,
    Zone,
)
from battlemap.model.scenarios.map_plan import (
    AlongEdge,
    EdgePlan,
    LaidFixture,
    MapPlan,
    OnMap,
    PointPlan,
    TerrainPlan,
    VehiclePlan,
    ZonePlan,
)
from battlemap.model.scenarios.placed_positions import Shift, Stand, middle_of
from battlemap.model.scenarios.regions import Frame, Region, disc, region_around, region_of
from battlemap.model.table import Table
from battlemap.model.terrain import Piece


@dataclass(frozen=True)
class Overlay:
    """`plan` holds only the entries that apply with the `chosen` options."""

    plan: MapPlan
    chosen: Mapping[str, str]
    table: Table
    stands: Mapping[str, Stand] = field(default_factory=dict)
    """Where set-up has put markers, terrain and vehicles, by id. No option moves these again."""
    awaited: Collection[str] = ()
    """Terrain and vehicles by id, and markers by kind, that are off the table until they have a stand."""

    @cached_property
    def as_written(self) -> "Overlay":
        """With everything at the map's own places."""
        return Overlay(self.plan, self.chosen, self.table)

    def is_absent(self, key: str) -> bool:
        return key in self.awaited and key not in self.stands

    def shift(self, key: str, entry: OnMap, middle: Point) -> Shift | None:
        stand = self.stands.get(key)
        return Shift(middle, stand.at, stand.turn - self.frame(entry).angle) if stand else None

    @cached_property
    def _hosts(self) -> list[tuple[BaseGeometry, Shift | None]]:
        """The written footprint of each piece that takes things with it, and where to; None if absent."""
        moving = (plan for plan in self.plan.terrain if plan.id in (*self.stands, *self.awaited))
        regions = ((plan, self.as_written.piece(plan).region) for plan in moving)
        return [(region, self.shift(plan.id, plan, middle_of(region))) for plan, region in regions]

    def deployment(self) -> Deployment:
        plan, markers = self.plan, tuple(self.markers())
        terrain = (self.piece(each) for each in plan.terrain if not self.is_absent(each.id))
        zones = (self.zone(zone) for zone in plan.zones if zone.kind != "cut-out")
        return Deployment(
            table=self.table,
            options=dict(self.chosen),
            sides=tuple(self.parties()),
            zones=tuple(zone for zone in zones if not zone.region.is_empty),
            markers=markers,
            edges=tuple(map(self.edge, plan.edges)),
            points=tuple(map(self.spot, plan.spots)),
            terrain=(*terrain, *(each.piece for each in markers if each.piece and not each.is_laid)),
            vehicles=tuple(self.vehicle(each) for each in plan.vehicles if not self.is_absent(each.id)),
            facing=tuple(
                Facing(each.side, frame.place(each.at), TOWARDS[frame.edge(each.towards)])
                for each in plan.facing
                for frame in [self.frame(each)]
            ),
            hexes=plan.hexes.on(self.table) if plan.hexes else None,
        )

    def frame(self, entry: OnMap) -> Frame:
        turns = sum(option.quarter_turns(self.chosen[option.id]) for option in self.plan.options)
        return Frame(self.plan.table, self.table, 0 if entry.fixed else turns % 4)

    def parties(self) -> Iterator[Party]:
        sizes = [float(self.chosen[option.id]) for option in self.plan.options if option.effect == "points"]
        size = sizes[0] if sizes else self.plan.points
        for side in self.plan.sides:
            shared = None if size is None else size * side.share / 100
            yield Party(side.side, side.role, shared if side.points is None else side.points)

    def name(self, entry: OnMap, what: str) -> str:
        """Its own, or else whose and what it is: Attacker deployment, Blue exit."""
        owner = next((side.role or side.side for side in self.plan.sides if side.side == entry.side), "")
        return entry.name or capital(f"{owner} {what}".strip())

    def zone_name(self, plan: ZonePlan) -> str:
        """Nobody's zones of one name are numbered, as a rule may mean only one of them."""
        if plan.side or plan.kind == "cut-out":
            return self.name(plan, words(plan.id) if plan.kind == "cut-out" else plan.kind)
        name = self.name(plan, f"{plan.kind} area")
        free = (each for each in self.plan.zones if not each.side and each.kind != "cut-out")
        ids = [*dict.fromkeys(each.id for each in free if self.name(each, f"{each.kind} area") == name)]
        return f"{name} {ids.index(plan.id) + 1}" if plan.id in ids and len(ids) > 1 else name

    def _region(self, plan: ZonePlan) -> Region:
        found = (
            region_around(self.things(plan.of), plan.within, self.table)
            if plan.of
            else region_of(plan, self.frame(plan))
        )
        for host, shift in () if plan.of else self._hosts:
            if host.symmetric_difference(found.shape).area < EPSILON:  # The zone is that piece.
                found = Region(shift.region(found.shape) if shift else MultiPolygon())
                break
        for cutter in self.plan.zones:
            if cutter.id in plan.minus:
                if cutter.id not in self._cutters:
                    self._cutters[cutter.id] = self._region(cutter)
                found = found.less(self._cutters[cutter.id])
        return found

    @cached_property
    def _cutters(self) -> dict[str, Region]:
        """Each is worked out once, however many chains of cuts lead to it."""
        return {}

    def zone(self, plan: ZonePlan) -> Zone:
        found = self._region(plan)
        parts = polygons_of(found.shape.intersection(self.table.region))
        region = parts[0] if len(parts) == 1 else MultiPolygon(parts)
        table = self.table.region
        measures = tuple(m for m in found.measures if table.covers(shapely.LineString([m.start, m.end])))
        area = region.area * found.curve
        return Zone(
            plan.id,
            self.zone_name(plan),
            plan.side,
            plan.kind,
            region,
            area,
            measures,
            found.ring,
            plan.level,
            found.arcs,
            found.within,
        )

    def things(self, called: str) -> list[BaseGeometry]:
        """The footprints of the terrain or vehicle with that id, or of the markers of that kind."""
        present = None if self.is_absent(called) else called
        return [
            *(self.piece(plan).region for plan in self.plan.terrain if plan.id == present),
            *(self.vehicle(plan).figure.outline for plan in self.plan.vehicles if plan.id == present),
            *(
                marker.piece.region if marker.piece else disc(marker.at, marker.diameter / 2)
                for marker in self.markers()
                if marker.kind == called
            ),
        ]

    def markers(self) -> Iterator[MapMarker]:
        totals = Counter(plan.kind for plan in self.plan.markers for _ in plan.at)
        numbers: Counter[str] = Counter()
        for plan in self.plan.markers:
            frame, holding = self.frame(plan), self.plan.holding_of(plan.kind)
            for place in plan.at:
                numbers[plan.kind] += 1
                number, is_alone = numbers[plan.kind], totals[plan.kind] == 1
                name = noun = plan.name or capital(words(plan.kind))
                if not is_alone and (len(plan.at) > 1 or not plan.name):
                    name = f"{name} {number}"
                at = frame.turn(shifted(frame.fit(place), plan.offset))
                piece = plan.terrain and plan.terrain.as_piece(
                    name=plan.terrain.name or name, at=at, angle=(plan.terrain.angle + frame.angle) % 360
                )
                label = plan.label or (name[0].upper() if is_alone else str(number))
                marker_id = plan.kind if is_alone else f"{plan.kind}-{number}"
                marker = MapMarker(
                    marker_id,
                    plan.kind,
                    at,
                    label,
                    name,
                    plan.diameter,
                    plan.side,
                    plan.token,
                    plan.example,
                    piece,
                    holding.within if holding else 0.0,
                    noun,
                    isinstance(plan.terrain, LaidFixture),
                )
                yield from self._as_it_stands(marker, plan)

    def _as_it_stands(self, marker: MapMarker, plan: OnMap) -> Iterator[MapMarker]:
        """Nothing while it is off the table. One that is written inside a piece goes with that piece."""
        if marker.id in self.stands or marker.kind in self.awaited:
            shifts = [self.shift(marker.id, plan, marker.at)]
        else:
            shifts = [shift for host, shift in self._hosts if shapely.intersects_xy(host, *marker.at)]
        if not shifts:
            yield marker
        elif shift := shifts[0]:
            piece = marker.piece and shift.piece(marker.piece)
            yield replace(marker, at=shift.point(marker.at), piece=piece, example=False)

    def piece(self, plan: TerrainPlan) -> Piece:
        piece = self._written_piece(plan)
        shift = self.shift(plan.id, plan, middle_of(piece.region))
        return shift.piece(piece) if shift else piece

    def _written_piece(self, plan: TerrainPlan) -> Piece:
        frame = self.frame(plan)
        name = plan.name or capital(words(plan.id))
        if plan.outline and not any(map(plan.has, ("at", "angle", "mirror", "doors", "parts"))):
            # A bare outline is in table coordinates, so it stretches with the table as zones do.
            outline = [frame.place(corner) for corner in plan.outline]
            if shapely.Polygon(outline).is_valid:
                return plan.as_piece(name=name, outline=outline)
        middle: Point = plan.at if plan.has("at") else centroid_of(plan.region)
        at = frame.turn(shifted(plan.at, offset(middle, frame.fit(middle))))
        return plan.as_piece(name=name, at=at, angle=(plan.angle + frame.angle) % 360)

    def edge(self, plan: EdgePlan) -> EdgeStretch:
        frame = self.frame(plan)
        start, end = sorted(map(frame.turn, frame.stretch(plan.edge, plan)))
        name = self.name(plan, plan.kind)
        return EdgeStretch(plan.id, name, plan.side, plan.kind, frame.edge(plan.edge), start, end)

    def spot(self, plan: PointPlan) -> Spot:
        at = self.frame(plan).place(plan.at)
        if plan.scatter:
            return Spot(plan.id, self.name(plan, "scatter point"), plan.side, "scatter", at, plan.scatter)
        return Spot(plan.id, self.name(plan, "entry point"), plan.side, "entry", at)

    def vehicle(self, plan: VehiclePlan) -> Vehicle:
        frame = self.frame(plan)
        at, facing = frame.fit(plan.at or (0, 0)), plan.facing
        if plan.edge:
            at = between(*frame.stretch(plan.edge, AlongEdge(), plan.base.length / 2))
            facing = TOWARDS[plan.edge] + 180
        name = plan.name or capital(words(plan.id))
        figure = Figure(plan.base, frame.turn(at), (facing + frame.angle) % 360, plan.height, name=name)
        if shift := self.shift(plan.id, plan, figure.at):
            figure = replace(figure, at=shift.end, facing=(figure.facing + shift.angle) % 360)
        return Vehicle(plan.id, plan.side, figure)
