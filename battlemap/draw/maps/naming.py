"""What a deployment map calls the things on it."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from shapely.geometry.base import BaseGeometry

from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Colour
from battlemap.draw.maps.distance_choice import holds_models, piece_under
from battlemap.draw.maps.fixed_lines import NEAR
from battlemap.draw.table.zones import ink_of
from battlemap.model.frozen import Side
from battlemap.model.lengths import Units, spell_length
from battlemap.model.scenarios.deployment import Deployment, EdgeStretch, Spot
from battlemap.model.terrain import Piece


class Caption(NamedTuple):
    subject: BaseGeometry | EdgeStretch | Spot
    text: str
    colour: Colour
    size: float = 0.88
    """Beside that of a deployment zone's name."""


def captions_of(deployment: Deployment, units: Units) -> Iterator[Caption]:
    """Those with least choice of place first."""

    def owned(name: str, side: Side | None) -> str:
        """A name says whose it is, as colour alone must not."""
        role = role_of(side, deployment)
        if side is None or any(word and word.lower() in name.lower() for word in (side, role)):
            return name
        return f"{role or side.capitalize()}: {name}"

    # Every hex is needed to play on, so there the legend alone explains an edge.
    for stretch in deployment.edges if deployment.board.is_measured else ():
        yield Caption(stretch, owned(stretch.name, stretch.side), ink_of(stretch.side))
    for spot in deployment.points:
        dice = f", {spot.dice}″" if spot.dice else ""
        yield Caption(spot, owned(spot.name, spot.side) + dice, ink_of(spot.side))
    for vehicle in deployment.vehicles:
        size = _by(vehicle.figure.base.length, vehicle.figure.base.width, units)
        yield Caption(vehicle.figure.outline, f"{vehicle.name}, {size}", ink_of(vehicle.side))

    under = {zone.id: piece_under(zone, deployment) for zone in deployment.zones}
    kinds = Counter(marker.kind for marker in deployment.markers)
    # Several objectives of one kind have their numbers on them, and their size in the legend.
    in_legend = {marker.piece for marker in deployment.markers if kinds[marker.kind] > 1}
    for piece in deployment.terrain:
        if piece not in in_legend and piece not in under.values():
            yield Caption(piece.region, f"{piece.title}, {footprint_of(piece, units)}", INK)
    for zone in sorted(deployment.zones, key=lambda zone: zone.area):
        name, ink = owned(zone.name, zone.side), ink_of(zone.side, zone.kind)
        if zone.level:
            name += ", " + f"{spell_length(zone.level, units)} up".replace(" ", "\xa0")
        if beneath := under[zone.id]:
            what = "" if beneath.title.lower() in name.lower() else f" ({beneath.title.lower()})"
            yield Caption(zone.region, f"{name}{what}, {footprint_of(beneath, units)}", ink)
        elif holds_models(zone):
            yield Caption(
                _open_ground(zone.region, deployment), name.upper().replace("\xa0CM", "\xa0cm"), ink, 1.0
            )
        else:
            yield Caption(zone.region, name, ink)
    for reach in deployment.reaches:
        yield Caption(
            reach.region, f"{reach.name}, within {spell_length(reach.within, units)}{reach.when}", INK
        )


def _open_ground(region: BaseGeometry, deployment: Deployment) -> BaseGeometry:
    """Less any of the scenario's buildings that it surrounds, which its name must not hide."""
    for piece in deployment.terrain:
        if region.contains_properly(piece.region):
            region = region.difference(piece.region)
    return region


def role_of(side: Side | None, deployment: Deployment) -> str:
    return next((party.role for party in deployment.sides if party.side == side), "")


def footprint_of(piece: Piece, units: Units) -> str:
    west, south, east, north = piece.shape.bounds
    width, depth = east - west, north - south
    fills_a_circle = math.isclose(piece.shape.area, math.pi * width**2 / 4, rel_tol=0.05)
    # An L-shaped building has much the area of a circle, but is not one.
    is_convex = piece.shape.area > 0.98 * piece.shape.convex_hull.area
    if abs(width - depth) < NEAR and fills_a_circle and is_convex:
        return f"{spell_length(width, units)} across".replace(" ", "\xa0")
    return _by(width, depth, units)


def _by(first: float, second: float, units: Units) -> str:
    """Bound with spaces that do not break."""
    return f"{spell_length(first, units)} × {spell_length(second, units)}".replace(" ", "\xa0")
