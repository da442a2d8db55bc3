"""Which painter draws each look of each kind."""

from collections.abc import Callable

from battlemap.draw.art import (
    buildings,
    clutter,
    footprints,
    natural_terrain,
    roads_and_water,
    walls_and_floors,
)
from battlemap.draw.art.sketch import Sketch
from battlemap.model.terrain import Section
from battlemap.model.terrain_kinds import Kind

Painter = Callable[[Sketch], None]

_DEFENCES: dict[str, Painter] = {"wire": clutter.razor_wire, "traps": clutter.tank_traps}
_FENCES: dict[str, Painter] = {
    "sandbags": clutter.sandbags,
    "stone": clutter.stone_wall,
    "hedge": natural_terrain.hedge,
}

LOOKS: dict[Kind, dict[str, Painter]] = {
    "building": {
        "block": buildings.block,
        "factory": buildings.factory,
        "pitched": buildings.pitched,
        "shack": buildings.shack,
        "tower": buildings.tower,
        "tank": buildings.tank,
        "bunker": buildings.bunker,
        "platform": buildings.platform,
        "plant": buildings.plant,
    },
    "room": {"tiles": walls_and_floors.tiled_floor},
    "ruin": {"broken": walls_and_floors.ruined_floor, "plate": footprints.plate},
    "wall": {"blocks": walls_and_floors.wall, **_FENCES},
    "floor": {"boards": walls_and_floors.upper_floor},
    "walkway": {"grating": walls_and_floors.walkway},
    "barricade": {
        "concrete": clutter.barrier,
        **_FENCES,
        "scrap": clutter.scrap,
        "pipes": clutter.pipes,
        **_DEFENCES,
    },
    "fortification": {"concrete": walls_and_floors.duckboards, "sandbags": walls_and_floors.duckboards},
    "crate": {"wooden": clutter.crates, "container": clutter.container, "barrels": clutter.barrels},
    "wreck": {
        "wreckage": clutter.wreckage,
        "car": clutter.car,
        "truck": clutter.truck,
        "tank": clutter.tank_wreck,
    },
    "rubble": {"stones": natural_terrain.rubble, **_DEFENCES},
    "crater": {"bowl": natural_terrain.crater},
    "woods": {
        "trees": natural_terrain.woods,
        "pines": natural_terrain.pines,
        "scrub": natural_terrain.scrub,
        "crops": natural_terrain.crops,
        "greens": natural_terrain.greens,
        "furrows": natural_terrain.furrows,
        "orchard": natural_terrain.orchard,
    },
    "smoke": {"cloud": natural_terrain.smoke},
    "hill": {"grassy": natural_terrain.hill, "rocks": natural_terrain.rocks},
    "cliff": {"plateau": natural_terrain.cliff, "rocks": natural_terrain.rocks},
    "road": {
        "asphalt": roads_and_water.road,
        "track": roads_and_water.track,
        "bridge": roads_and_water.bridge,
        "ford": roads_and_water.ford,
    },
    "water": {
        "river": roads_and_water.water,
        "canal": roads_and_water.canal,
        "sludge": roads_and_water.sludge,
        "shoal": roads_and_water.shoal,
        "reef": roads_and_water.reef,
    },
    "island": {"wooded": natural_terrain.island, "rocks": natural_terrain.rocks},
}
"""The first look of a kind is its default."""


def painter_of(section: Section) -> Painter:
    looks = LOOKS[section.kind]
    return looks.get(section.look or "") or next(iter(looks.values()))
