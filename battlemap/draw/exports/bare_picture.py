"""The table alone, edge to edge, at an exact scale: for a virtual tabletop, a projector or a printed mat."""

import math
from dataclasses import replace
from pathlib import Path

from battlemap.draw.backends.export import FORMATS, letter_warnings
from battlemap.draw.backends.png import exact_png
from battlemap.draw.core.shapes import Picture
from battlemap.draw.exports.exported_table import ExportedTable
from battlemap.draw.maps.overlay import overlay
from battlemap.draw.table.holding_ranges import mapped_range
from battlemap.draw.table.rulers import lettering_size
from battlemap.draw.table.things import token_shapes
from battlemap.files.errors import BadInput
from battlemap.files.storage.writing import write_file
from battlemap.model.table import Table

USUAL_SCALE = 50
LONGEST_SIDE, MOST_PIXELS = 16_384, 80_000_000
"""Browsers and graphics cards take no longer side."""


def pixels_of(table: Table, pixels_per_inch: int) -> tuple[int, int]:
    """Across and down. Raises `BadInput` for a scale that is past the limits."""
    most = int(min(LONGEST_SIDE / max(table.size), math.sqrt(MOST_PIXELS / math.prod(table.size))))
    if not 1 <= pixels_per_inch <= most:
        raise BadInput(
            f"this table can have 1 to {most} pixels an inch, not {pixels_per_inch}: a picture is at most "
            f"{LONGEST_SIDE:,} pixels a side, and {MOST_PIXELS // 10**6} million in all"
        )
    return round(table.width * pixels_per_inch), round(table.depth * pixels_per_inch)


def bare_picture(table: ExportedTable, *, terrain_only: bool = False) -> Picture:
    """Zones have no captions or distances, and markers are their true size."""
    if terrain_only:
        return replace(table, state=None).ground()
    ground, shown = table.ground(), table.map
    plan, size = shown.deployment, lettering_size(shown.table)
    marks = overlay(replace(plan, markers=()), dimensions=False, labels=False)
    for marker in plan.markers:
        marks += [mapped_range(marker, plan.table, size)] if marker.held_within else []
        marks += token_shapes(marker.kind, marker.at, marker.label, marker.diameter, marker.side)
    return replace(ground, shapes=(*ground.shapes, *shown.shading, *marks, *shown.extra))


def write_bare_picture(
    table: ExportedTable, path: Path, pixels_per_inch: int, *, terrain_only: bool = False
) -> list[str]:
    """Returns what the user should be told."""
    pixels_of(table.scene.table, pixels_per_inch)
    picture = bare_picture(table, terrain_only=terrain_only)
    write_file(path, exact_png(picture, pixels_per_inch), FORMATS["png"])
    return letter_warnings([picture])
