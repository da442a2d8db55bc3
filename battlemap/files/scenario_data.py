"""A scenario's map and briefing as plain data, for scripts."""

from collections.abc import Mapping
from typing import Any

from battlemap.geometry.plane import Point, polygons_of, rings_of
from battlemap.model.hexmap import HexMap, hex_name
from battlemap.model.lengths import Units
from battlemap.model.scenarios.deployment import MapMarker, Vehicle, Zone
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import briefing


def report(scenario: Scenario, chosen: Mapping[str, str], units: Units = "in") -> dict[str, Any]:
    """`units` are those of the briefing's words. Every number is in inches."""
    deployment = scenario.deployment(chosen)
    return {
        "table": {"width": deployment.table.width, "depth": deployment.table.depth},
        "turns": scenario.turns,
        "options": [
            {
                "id": o.id,
                "name": o.name,
                "chosen": deployment.options[o.id],
                "choices": [c.id for c in o.choices],
            }
            for o in scenario.options
        ],
        "sides": [{"side": s.side, "role": s.role, "points": s.points} for s in deployment.sides],
        "zones": [part for zone in deployment.zones for part in _zone(zone)],
        "markers": [_marker(marker) for marker in deployment.markers],
        "edges": [
            {"name": e.name, "side": e.side, "kind": e.kind, "edge": e.edge, "ends": _line((e.start, e.end))}
            for e in deployment.edges
        ],
        "spots": [
            {"name": s.name, "side": s.side, "kind": s.kind, "at": _point(s.at), "dice": s.dice or None}
            for s in deployment.points
        ],
        "terrain": [
            {
                "name": p.title,
                "kind": p.kind,
                "height": p.nature.height,
                "outline": _line(rings_of(p.region)[0]),
            }
            for p in deployment.terrain
        ],
        "vehicles": [_vehicle(vehicle) for vehicle in deployment.vehicles],
        "hexes": _hexes(deployment.hexes) if deployment.hexes else None,
        "briefing": [
            {"title": s.title, "paragraphs": s.paragraphs, "bullets": s.bullets}
            for s in briefing(scenario, chosen, units)
        ],
        "credit": scenario.credit,
        "rulings": [*scenario.rulings, *scenario.general_rulings],
    }


def _point(point: Point) -> list[float]:
    return [round(point[0], 4) + 0.0, round(point[1], 4) + 0.0]


def _line(points: tuple[Point, ...]) -> list[list[float]]:
    return [_point(point) for point in points]


def _zone(zone: Zone) -> list[dict[str, Any]]:
    """A zone in several pieces is listed once for each, so that every outline is one ring."""
    return [
        {
            "id": zone.id,
            "name": zone.name,
            "side": zone.side,
            "kind": zone.kind,
            "outline": _line(rings_of(part)[0]),
            "holes": [_line(hole) for hole in rings_of(part)[1:]],
            "area": round(zone.area * part.area / zone.region.area, 4),
        }
        for part in polygons_of(zone.region)
    ]


def _marker(marker: MapMarker) -> dict[str, Any]:
    return {
        "id": marker.id,
        "kind": marker.kind,
        "at": _point(marker.at),
        "name": marker.name,
        "side": marker.side,
        "diameter": round(marker.diameter, 4),
        "example": marker.example,
    }


def _vehicle(vehicle: Vehicle) -> dict[str, Any]:
    figure = vehicle.figure
    size = {"length": figure.base.length, "width": figure.base.width}
    return {
        "name": vehicle.name,
        "side": vehicle.side,
        "at": _point(figure.at),
        "facing": figure.facing,
    } | size


def _hexes(hexes: HexMap) -> dict[str, Any]:
    return {
        "columns": hexes.columns,
        "rows": hexes.rows,
        "terrain": {hex_name(each): hexes.terrain(each) for each in hexes.hexes},
        "roads": [[hex_name(each) for each in road] for road in hexes.roads],
        "places": [
            {"name": n.name, "kind": n.kind, "hex": hex_name(n.hex), "at": _point(hexes.centre(n.hex))}
            for n in hexes.named
        ],
    }
