"""Writes a Universal VTT map. One square is an inch, and y runs down."""

import base64
import json
import math
from dataclasses import replace
from pathlib import Path
from typing import Any

from battlemap.draw.backends.png import exact_png
from battlemap.draw.exports.bare_picture import bare_picture, pixels_of
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.exports.kinds import VTT_MAP
from battlemap.draw.exports.vtt_walls import VttPortal, losses, vtt_walls
from battlemap.draw.maps.whole_table import NO_MARKS
from battlemap.files.storage.writing import write_file
from battlemap.geometry.plane import Point, between
from battlemap.model.table import Table


def write_vtt(
    table: ExportedTable, path: Path, pixels_per_inch: int, *, terrain_only: bool = False
) -> list[str]:
    """Returns what the user should be told."""
    scene, size = table.scene, table.scene.table
    pixels_of(size, pixels_per_inch)
    walls = vtt_walls(size, scene.pieces)
    picture = bare_picture(_without_models(table), terrain_only=terrain_only)
    lines = ([_spot(point, size) for point in line] for line in walls.lines)
    document = {
        "format": 0.3,
        "software": "battlemap",
        "resolution": {
            "map_origin": {"x": 0, "y": 0},
            "map_size": {"x": _figure(size.width), "y": _figure(size.depth)},
            "pixels_per_grid": pixels_per_inch,
        },
        "line_of_sight": [line for line in lines if any(spot != line[0] for spot in line)],
        "objects_line_of_sight": [],
        "portals": [_portal(portal, size) for portal in walls.portals],
        "lights": [],
        "environment": {"baked_lighting": True, "ambient_light": "ffffffff"},
        "image": base64.b64encode(exact_png(picture, pixels_per_inch)).decode(),
    }
    write_file(path, json.dumps(document).encode(), VTT_MAP)
    return vtt_notes(table)


def _without_models(table: ExportedTable) -> ExportedTable:
    """They would be stuck in the picture, under the tokens that stand for them."""
    if (state := table.state) is None:
        return table
    markers = {key: thing for key, thing in state.things.items() if thing.type == "marker"}
    return replace(table, state=replace(state, things=markers, aside={}), marks=NO_MARKS, is_deploying=True)


def vtt_notes(table: ExportedTable) -> list[str]:
    notes = losses(table.scene.pieces, table.units)
    if not table.scene.board.takes_terrain:
        notes.append("The format has only squares, so the hexes are in the picture, and there are no walls.")
    if table.state and table.state.models:
        notes.append("The models are left out, since the format has no tokens.")
    return notes


def _figure(squares: float) -> float:
    """Whole where it can be, as some readers expect."""
    rounded = round(float(squares), 4)
    return int(rounded) if rounded.is_integer() else rounded


def _spot(point: Point, table: Table) -> dict[str, float]:
    x, y = table.nearest(point)
    return {"x": _figure(x), "y": _figure(table.depth - y)}


def _portal(portal: VttPortal, table: Table) -> dict[str, Any]:
    start, end = portal.ends
    return {
        "position": _spot(between(start, end), table),
        "bounds": [_spot(start, table), _spot(end, table)],
        "rotation": round(math.atan2(start[1] - end[1], end[0] - start[0]) % math.tau, 6),
        "closed": portal.is_closed,
        "freestanding": False,
    }
