"""Tables of rectangles, whose figures can be worked out by hand."""

from shapely import box

from battlemap.model.battlefield import Battlefield
from battlemap.model.scenarios.deployment import Deployment, MapMarker, Party, Zone
from battlemap.model.table import Table
from battlemap.model.terrain import Piece

SQUARE = Table(width=48, depth=48)


def block(west, south, east, north, kind="building", **more):
    return Piece(kind=kind, outline=[(west, south), (east, south), (east, north), (west, north)], **more)


def field(*pieces, table=SQUARE):
    return Battlefield(table, pieces)


def strips(*objectives, roles=("", "")):
    """Blue has 8" of the south and orange 8" of the north. The objectives are 2" across."""
    regions = {"blue": box(0, 0, 48, 8), "orange": box(0, 40, 48, 48)}
    return Deployment(
        SQUARE,
        sides=tuple(map(Party, regions, roles)),
        zones=tuple(
            Zone(side, side, side, "deployment", strip, strip.area) for side, strip in regions.items()
        ),
        markers=tuple(
            MapMarker(f"o{number}", "objective", at, str(number), f"Objective {number}", 2.0)
            for number, at in enumerate(objectives, 1)
        ),
    )
