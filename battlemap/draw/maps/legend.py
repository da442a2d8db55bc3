"""The legend of a map: a sample of everything drawn on it, and what that means."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from shapely import box

from battlemap.draw.art.footprints import MEANINGS, PLATE, border
from battlemap.draw.art.sketch import Sketch
from battlemap.draw.core.arrows import broad_arrow
from battlemap.draw.core.colours import INK
from battlemap.draw.core.shapes import Group, Shape
from battlemap.draw.core.text_layout import stacked, wrap
from battlemap.draw.maps.distance_choice import holds_models
from battlemap.draw.maps.naming import footprint_of, role_of
from battlemap.draw.pages.columns import Row
from battlemap.draw.table.hex_map import ground_sign, road_shapes, special_sign
from battlemap.draw.table.holding_ranges import range_shape
from battlemap.draw.table.markers import marker_shapes
from battlemap.draw.table.zones import colour_of, rule_area, spot_shapes, zone_shapes
from battlemap.geometry.plane import MM, rings_of
from battlemap.model.board import HexBoard
from battlemap.model.english import capital, joined, words
from battlemap.model.frozen import Side
from battlemap.model.hexmap import HexMap
from battlemap.model.lengths import Units, spell_length
from battlemap.model.scenarios.deployment import Deployment, MapMarker
from battlemap.model.scenarios.regions import disc
from battlemap.model.terrain import Piece

_ORIGIN = (0.0, 0.0)
_MOST_NAMES = 2


class Key(NamedTuple):
    """One entry. Its sample is drawn about the origin, at most 3 wide and 2 high."""

    sample: Sequence[Shape]
    text: str


def legend_of(deployment: Deployment, units: Units = "in") -> list[Key]:
    """Each meaning once."""
    keys = [*_zone_keys(deployment), *_movement_keys(deployment), *_marker_keys(deployment.markers, units)]
    keys += [Key([rule_area(disc(_ORIGIN, 0.95), 0.8)], f"Reach of {r.name}") for r in deployment.reaches]
    keys += _hex_keys(board.map) if isinstance(board := deployment.board, HexBoard) else []
    return list({key.text: key for key in keys}.values())


def footprint_keys(pieces: Sequence[Piece]) -> list[Key]:
    """A rule of sight cannot be told from a picture."""
    used = {section.sight for piece in pieces for section in (piece, *piece.parts)}
    keys = []
    for sight in filter(used.__contains__, MEANINGS):
        sample = Piece(kind="ruin", outline=rings_of(box(-1.5, -0.9, 1.5, 0.9))[0], sight=sight)
        sketch = Sketch(sample, sample)
        sketch.fill(sketch.shape, PLATE)
        border(sketch)
        keys.append(Key(sketch.taken(), MEANINGS[sight]))
    return keys


def legend_rows(keys: Sequence[Key], size: float, width: float) -> list[Row]:
    scale, indent, leading = size * 0.85, size * 3.2, size * 1.25
    rows = []
    for key in keys:
        lines = wrap(key.text, size, width - indent)
        height = max(2 * scale, len(lines) * leading)
        top = -(height - (len(lines) - 1) * leading) / 2
        sample = Group(tuple(key.sample), (1.5 * scale, -height / 2), scale)
        rows.append(Row((sample, *stacked(lines, (indent, top), leading, size, INK)), height, size * 0.5))
    return rows


def _zone_keys(deployment: Deployment) -> Iterator[Key]:
    # Nobody's scoring zones may be there only for a rule, such as a hazard, so their own names say more.
    names = [*dict.fromkeys(z.name for z in deployment.zones if z.kind == "scoring" and not z.side)]
    for zone in deployment.zones:
        if zone.kind == "scoring" and not zone.side and len(names) <= _MOST_NAMES:
            meaning = capital(joined(names))
        elif zone.side and holds_models(zone):
            does = "deploys here" if zone.kind == "deployment" else "arrives here later"
            meaning = f"{_who(zone.side, deployment)} {does}"
        else:
            meaning = _whose(zone.side, f"{zone.kind} area")
        yield Key(zone_shapes(box(-1.5, -0.9, 1.5, 0.9), zone.kind, zone.side, 0.7), meaning)


def _movement_keys(deployment: Deployment) -> Iterator[Key]:
    for stretch in deployment.edges:
        is_exit = stretch.kind == "exit"
        arrow = broad_arrow(_ORIGIN, 90, 1.9, colour_of(stretch.side), hollow=is_exit)
        yield Key([arrow], f"{_who(stretch.side, deployment)} {'leaves' if is_exit else 'enters'} here")
    for spot in deployment.points:
        sample = spot_shapes(replace(spot, at=_ORIGIN), 0.58 if spot.kind == "scatter" else 1.1)
        yield Key(sample, _whose(spot.side, f"{spot.kind} point"))
    shown = {
        *(zone.side for zone in deployment.zones),
        *(stretch.side for stretch in deployment.edges),
        *(spot.side for spot in deployment.points),
    }
    for party in deployment.sides if shown and None not in shown and deployment.board.is_measured else ():
        if party.side not in shown:
            arrow = broad_arrow(_ORIGIN, 270, 1.9, colour_of(party.side))
            yield Key([arrow], f"{_who(party.side, deployment)} has no zone: the set-up says how it arrives")
    for facing in deployment.facing:
        arrow = broad_arrow(_ORIGIN, 0, 2.3, colour_of(facing.side))
        yield Key([arrow], f"{_who(facing.side, deployment)} faces this way")


def _marker_keys(markers: Sequence[MapMarker], units: Units) -> Iterator[Key]:
    alike: dict[str, list[MapMarker]] = {}
    for marker in markers:
        # North console and South console are both just consoles.
        is_plain = not marker.noun or words(marker.kind) in marker.noun.lower()
        noun = _whose(marker.side, words(marker.kind)) if is_plain else marker.noun
        whose = f" ({marker.side})" if marker.side and marker.side not in noun.lower() else ""
        alike.setdefault(f"{noun}{whose}, {_size_of(marker, units)}", []).append(marker)
    symbols = Counter((group[0].kind, group[0].side) for group in alike.values())
    for meaning, group in alike.items():
        if symbols[group[0].kind, group[0].side] > 1:
            meaning += f": {joined([*dict.fromkeys(marker.label for marker in group)])}"
        if examples := [marker.label for marker in group if marker.example]:
            which = "" if len(examples) == len(group) else f" for {joined(examples)}"
            meaning += f" (example place{'s' if len(examples) > 1 else ''}{which})"
        yield Key(marker_shapes(group[0].kind, _ORIGIN, "", 1.8, group[0].side), meaning)
        if within := group[0].held_within:
            meaning = f"Held from within {spell_length(within, units)} of a marker’s rim"
            yield Key([range_shape(disc(_ORIGIN, 0.95), 0.8)], meaning)


def _size_of(marker: MapMarker, units: Units) -> str:
    if marker.is_laid:
        return "the whole terrain area"
    if marker.piece:
        return footprint_of(marker.piece, units)
    millimetres = marker.diameter / MM
    if abs(millimetres - round(millimetres)) < 0.01:
        return f"{round(millimetres)}\xa0mm"
    return f"{spell_length(marker.diameter, units)} across"


def _who(side: Side | None, deployment: Deployment) -> str:
    role = role_of(side, deployment).lower()
    return capital(side or "any side") + (f" ({role})" if role else "")


def _whose(side: Side | None, thing: str) -> str:
    return capital(f"{side} {thing}" if side else thing)


def _hex_keys(hexmap: HexMap) -> Iterator[Key]:
    def sample(shapes: Sequence[Shape]) -> list[Shape]:
        return [Group(tuple(shapes), scale=2.0)]

    for ground in sorted({ground for row in hexmap.ground for ground in row}):
        yield Key(sample(ground_sign(ground)), ground.capitalize())
    if hexmap.roads:
        yield Key(road_shapes([((-1.4, 0), (1.4, 0))], 4), "Road")
    for named in hexmap.named:
        text = _whose(named.side, words(named.kind))
        yield Key(sample(special_sign(named.kind, named.side)), text)
