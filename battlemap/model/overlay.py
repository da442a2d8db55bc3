"""Lays a scenario's map on a table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import shapely
from shapely import MultiPolygon
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Point, offset, polygons_of, shifted
from battlemap.model.clauses import capital, words
from battlemap.model.deployment import Deployment, EdgeStretch, Facing, Marker, Party, Spot, Vehicle, Zone
from battlemap.model.map_plan import (
    AlongEdge,
    EdgePlan,
    MapPlan,
    OnMap,
    PointPlan,
    TerrainPlan,
    VehiclePlan,
    ZonePlan,
)
from battlemap.model.regions import Frame, disc, region_around, region_of
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

BEARINGS = {"east": 0.0, "north": 90.0, "west": 180.0, "south": 270.0}


@dataclass(frozen=True)
class Overlay:
    """`plan` holds only the entries that apply with the `chosen` options."""

    plan: MapPlan
    chosen: Mapping[str, str]
    table: Table

    def deployment(self) -> Deployment:
        plan, markers = self.plan, tuple(self.markers())
        zones = (self.zone(zone) for zone in plan.zones)
        return Deployment(
            table=self.table,
            options=dict(self.chosen),
            sides=tuple(self.parties()),
            zones=tuple(zone for zone in zones if not zone.region.is_empty),
            markers=markers,
            edges=tuple(map(self.edge, plan.edges)),
            points=tuple(map(self.spot, plan.spots)),
            terrain=(*map(self.piece, plan.terrain), *(each.piece for each in markers if each.piece)),
            vehicles=tuple(map(self.vehicle, plan.vehicles)),
            facing=tuple(
                Facing(each.side, frame.place(each.at), BEARINGS[frame.edge(each.towards)])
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

    def zone(self, plan: ZonePlan) -> Zone:
        found = (
            region_around(self.things(plan.of), plan.within) if plan.of else region_of(plan, self.frame(plan))
        )
        parts = polygons_of(found.shape.intersection(self.table.region))
        region = parts[0] if len(parts) == 1 else MultiPolygon(parts)
        table = self.table.region
        measures = tuple(m for m in found.measures if table.covers(shapely.LineString([m.start, m.end])))
        name = self.name(plan, plan.kind if plan.side else f"{plan.kind} area")
        area = region.area * found.curve
        return Zone(plan.id, name, plan.side, plan.kind, region, area, measures, found.ring, plan.level)

    def things(self, called: str) -> list[BaseGeometry]:
        """The footprints of the terrain or vehicle with that id, or of the markers of that kind."""
        return [
            *(self.piece(plan).region for plan in self.plan.terrain if plan.id == called),
            *(self.vehicle(plan).figure.outline for plan in self.plan.vehicles if plan.id == called),
            *(
                marker.piece.region if marker.piece else disc(marker.at, marker.diameter / 2)
                for marker in self.markers()
                if marker.kind == called
            ),
        ]

    def markers(self) -> Iterator[Marker]:
        totals = Counter(plan.kind for plan in self.plan.markers for _ in plan.at)
        numbers: Counter[str] = Counter()
        for plan in self.plan.markers:
            frame = self.frame(plan)
            for place in plan.at:
                numbers[plan.kind] += 1
                number, is_alone = numbers[plan.kind], totals[plan.kind] == 1
                name = plan.name or capital(words(plan.kind))
                if not is_alone and (len(plan.at) > 1 or not plan.name):
                    name = f"{name} {number}"
                at = frame.turn(shifted(frame.fit(place), plan.offset))
                piece = plan.terrain and plan.terrain.as_piece(
                    name=plan.terrain.name or name, at=at, angle=(plan.terrain.angle + frame.angle) % 360
                )
                label = plan.label or (name[0].upper() if is_alone else str(number))
                marker_id = plan.kind if is_alone else f"{plan.kind}-{number}"
                yield Marker(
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
                )

    def piece(self, plan: TerrainPlan) -> Piece:
        frame = self.frame(plan)
        name = plan.name or capital(words(plan.id))
        if plan.outline and not any(map(plan.has, ("at", "angle", "mirror", "doors", "parts"))):
            # A bare outline is in table coordinates, so it stretches with the table as zones do.
            outline = [frame.place(corner) for corner in plan.outline]
            if shapely.Polygon(outline).is_valid:
                return plan.as_piece(name=name, outline=outline)
        middle: Point = plan.at if plan.has("at") else (plan.region.centroid.x, plan.region.centroid.y)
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
            (x1, y1), (x2, y2) = frame.stretch(plan.edge, AlongEdge(), plan.base.length / 2)
            at, facing = ((x1 + x2) / 2, (y1 + y2) / 2), BEARINGS[plan.edge] + 180
        name = plan.name or capital(words(plan.id))
        figure = Figure(plan.base, frame.turn(at), (facing + frame.angle) % 360, plan.height, name=name)
        return Vehicle(plan.id, plan.side, figure)
