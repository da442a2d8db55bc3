"""The legend of a map: a sample of everything drawn on it, and what that means."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from shapely import box

from battlemap.draw.annotations import with_side
from battlemap.draw.arrows import broad_arrow
from battlemap.draw.colours import INK
from battlemap.draw.columns import Row
from battlemap.draw.hexes import ground_sign, road_shapes, special_sign
from battlemap.draw.lettering import wrap
from battlemap.draw.markers import marker_shapes
from battlemap.draw.picture import Group, Shape, Text
from battlemap.draw.zones import colour_of, spot_shapes, zone_shapes
from battlemap.geometry.plane import MM
from battlemap.model.deployment import Deployment, Marker, Zone, ZoneKind
from battlemap.model.hexmap import HexMap
from battlemap.model.lengths import Units, spell_length, spell_number

_ORIGIN = (0.0, 0.0)
_ZONE_WORDS: dict[ZoneKind, str] = {
    "deployment": "deploys here",
    "reinforcement": "arrives here later",
    "placement": "places things here",
    "scoring": "scores here",
    "forbidden": "keeps out",
}
_LARGEST_IN_MILLIMETRES = 2.0


class Key(NamedTuple):
    """One entry. Its sample is drawn about the origin, at most 3 wide and 2 high."""

    sample: Sequence[Shape]
    text: str


def legend_of(deployment: Deployment, units: Units = "in") -> list[Key]:
    """Each meaning once."""
    keys = [*_zone_keys(deployment), *_movement_keys(deployment), *_marker_keys(deployment.markers, units)]
    keys += _hex_keys(deployment.hexes) if deployment.hexes else []
    return list({key.text: key for key in keys}.values())


def legend_rows(keys: Sequence[Key], size: float, width: float) -> list[Row]:
    scale, indent, leading = size * 0.85, size * 3.2, size * 1.25
    rows = []
    for key in keys:
        lines = wrap(key.text, size, width - indent)
        height = max(2 * scale, len(lines) * leading)
        top = -(height - (len(lines) - 1) * leading) / 2
        texts = [
            Text((indent, top - row * leading), line, size, INK, anchor="start")
            for row, line in enumerate(lines)
        ]
        rows.append(
            Row((Group(tuple(key.sample), (1.5 * scale, -height / 2), scale), *texts), height, size * 0.5)
        )
    return rows


def _zone_keys(deployment: Deployment) -> Iterator[Key]:
    roles = {party.side: f" ({party.role.lower()})" for party in deployment.sides if party.role}

    def meaning(zone: Zone) -> str:
        if zone.side and zone.kind in ("deployment", "reinforcement"):
            return f"{zone.side.capitalize()}{roles.get(zone.side, '')} {_ZONE_WORDS[zone.kind]}"
        return with_side(f"{zone.kind.capitalize()} area", zone.side)

    for zone in deployment.zones:
        yield Key(zone_shapes(box(-1.5, -0.9, 1.5, 0.9), zone.kind, zone.side, 0.7), meaning(zone))


def _movement_keys(deployment: Deployment) -> Iterator[Key]:
    for stretch in deployment.edges:
        is_exit = stretch.kind == "exit"
        arrow = broad_arrow(_ORIGIN, 90, 1.9, colour_of(stretch.side), hollow=is_exit)
        yield Key(
            [arrow], with_side("leaves by this edge" if is_exit else "enters by this edge", stretch.side)
        )
    for spot in deployment.points:
        sample = spot_shapes(replace(spot, at=_ORIGIN), 0.58 if spot.kind == "scatter" else 1.1)
        yield Key(sample, with_side(f"{spot.kind.capitalize()} point", spot.side))
    for facing in deployment.facing:
        yield Key(
            [broad_arrow(_ORIGIN, 0, 2.3, colour_of(facing.side))], with_side("faces this way", facing.side)
        )


def _marker_keys(markers: Sequence[Marker], units: Units) -> Iterator[Key]:
    for marker in markers:
        if marker.diameter <= _LARGEST_IN_MILLIMETRES:
            across = f"{spell_number(marker.diameter / MM, 0)}\xa0mm"
        else:
            across = f"{spell_length(marker.diameter, units)} across"
        text = f"{marker.kind.replace('-', ' ').capitalize()}, {across}"
        text += " (example places)" if marker.example else ""
        yield Key(marker_shapes(marker.kind, _ORIGIN, "", 1.8, marker.side), with_side(text, marker.side))


def _hex_keys(hexmap: HexMap) -> Iterator[Key]:
    def sample(shapes: Sequence[Shape]) -> list[Shape]:
        return [Group(tuple(shapes), scale=2.0)]

    for ground in sorted({ground for row in hexmap.ground for ground in row}):
        yield Key(sample(ground_sign(ground)), ground.capitalize())
    if hexmap.roads:
        yield Key(road_shapes([((-1.4, 0), (1.4, 0))], 4), "Road")
    for named in hexmap.named:
        text = with_side(named.kind.replace("-", " ").capitalize(), named.side)
        yield Key(sample(special_sign(named.kind, named.side)), text)
