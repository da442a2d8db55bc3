"""Which painter draws each look of each kind."""

from collections.abc import Callable

from battlemap.draw.art import buildings, clutter, masonry, ways, wilds
from battlemap.draw.art.sketch import Sketch
from battlemap.model.kinds import Kind
from battlemap.model.terrain import Section

Painter = Callable[[Sketch], None]

_DEFENCES: dict[str, Painter] = {"wire": clutter.razor_wire, "traps": clutter.tank_traps}
_FENCES: dict[str, Painter] = {
    "sandbags": clutter.sandbags,
    "stone": clutter.stone_wall,
    "hedge": wilds.hedge,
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
    "room": {"tiles": masonry.tiled_floor},
    "ruin": {"broken": masonry.ruined_floor},
    "wall": {"blocks": masonry.wall, **_FENCES},
    "floor": {"boards": masonry.upper_floor},
    "walkway": {"grating": masonry.walkway},
    "barricade": {
        "concrete": clutter.barrier,
        **_FENCES,
        "scrap": clutter.scrap,
        "pipes": clutter.pipes,
        **_DEFENCES,
    },
    "fortification": {"concrete": masonry.duckboards, "sandbags": masonry.duckboards},
    "crate": {"wooden": clutter.crates, "container": clutter.container, "barrels": clutter.barrels},
    "wreck": {
        "wreckage": clutter.wreckage,
        "car": clutter.car,
        "truck": clutter.truck,
        "tank": clutter.tank_wreck,
    },
    "rubble": {"stones": wilds.rubble, **_DEFENCES},
    "crater": {"bowl": wilds.crater},
    "woods": {"trees": wilds.woods, "pines": wilds.pines, "scrub": wilds.scrub, "crops": wilds.crops},
    "smoke": {"cloud": wilds.smoke},
    "hill": {"grassy": wilds.hill, "rocks": wilds.rocks},
    "cliff": {"plateau": wilds.cliff, "rocks": wilds.rocks},
    "road": {"asphalt": ways.road, "track": ways.track, "bridge": ways.bridge},
    "water": {
        "river": ways.water,
        "canal": ways.canal,
        "sludge": ways.sludge,
        "shoal": ways.shoal,
        "reef": ways.reef,
    },
    "island": {"wooded": wilds.island, "rocks": wilds.rocks},
}
"""The first look of a kind is its default."""


def painter_of(section: Section) -> Painter:
    looks = LOOKS[section.kind]
    return looks.get(section.look or "") or next(iter(looks.values()))
