"""Which painter draws the sides of each look of each kind."""

from collections.abc import Callable
from functools import partial

from battlemap.draw.art.elevations import obstacles, walls
from battlemap.draw.art.elevations.elevation import Elevation
from battlemap.model.terrain import Section
from battlemap.model.terrain_kinds import Kind

SidePainter = Callable[[Elevation], None]

_BY_LOOK: dict[str, SidePainter] = {
    "factory": walls.factory,
    "pitched": walls.cottage,
    "shack": walls.shack,
    "tower": walls.tower,
    "tank": walls.storage_tank,
    "bunker": walls.bunker,
    "platform": walls.machinery,
    "plant": walls.machinery,
    "container": obstacles.container,
    "barrels": obstacles.barrels,
    "sandbags": obstacles.sandbags,
    "stone": obstacles.dry_stone,
    "hedge": obstacles.hedge,
    "scrap": obstacles.scrap,
    "pipes": obstacles.pipes,
    "wire": obstacles.wire,
    "rocks": obstacles.rock,
}
_BY_KIND: dict[Kind, SidePainter] = {
    "building": walls.block,
    "room": walls.room,
    "ruin": walls.ruin,
    "fortification": walls.bunker,
    "barricade": obstacles.barrier,
    "crate": obstacles.crates,
    "wreck": obstacles.vehicle,
    "floor": obstacles.girder,
    "walkway": obstacles.girder,
    "hill": obstacles.bank,
    "island": obstacles.bank,
    "cliff": obstacles.rock,
}


def side_painter(section: Section, within: Kind) -> SidePainter:
    """A plain wall looks like the piece that it is `within`."""
    if (section.kind, section.look) == ("wreck", "tank"):
        return partial(obstacles.vehicle, is_tracked=True)
    kind = within if section.kind == "wall" and within in ("ruin", "room") else section.kind
    return _BY_LOOK.get(section.look or "") or _BY_KIND.get(kind, walls.blocks)
