"""A zone that has grown, shrunk or moved in play."""

import math
from dataclasses import replace

import shapely
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, polygons_of, shifted
from battlemap.model.frozen import Frozen
from battlemap.model.scenarios.deployment import Circle, Zone
from battlemap.model.table import Table

SPECK = 0.01
"""The radius of what is left of a zone that has shrunk to nothing."""
_QUARTER = 64


class ZoneChange(Frozen):
    """All told, since the game began."""

    growth: float = 0.0
    shift: Point = (0.0, 0.0)

    def applied(self, zone: Zone, table: Table) -> Zone:
        """A circle stays a true one, even where it runs off the table."""
        ring = zone.ring if zone.ring and _is_round(zone, zone.ring, table) else None
        if ring:
            inner = max(0.0, ring.inner - self.growth) if ring.inner else 0.0
            ring = Circle(shifted(ring.centre, self.shift), max(SPECK, ring.radius + self.growth), inner)
            region = _disc(ring)
        else:
            region = translate(zone.region, *self.shift).buffer(self.growth, join_style="mitre")
        if not (parts := polygons_of(region.intersection(table.region))):
            middle = translate(zone.region.centroid, *self.shift)
            at = shapely.shortest_line(table.region, middle).coords[0]
            parts, ring = polygons_of(shapely.Point(at).buffer(SPECK).intersection(table.region)), None
        left = parts[0] if len(parts) == 1 else shapely.MultiPolygon(parts)
        return replace(zone, region=left, area=left.area, ring=ring, measures=(), arcs=())


def _disc(ring: Circle) -> BaseGeometry:
    centre = shapely.Point(ring.centre)
    return centre.buffer(ring.radius, _QUARTER).difference(centre.buffer(ring.inner, _QUARTER))


def _is_round(zone: Zone, ring: Circle, table: Table) -> bool:
    return math.isclose(_disc(ring).intersection(table.region).area, zone.region.area, rel_tol=0.005)
