from collections import Counter

import pytest

from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.hexes import hex_distance, to_offset
from battlemap.terrain.analysis.hex_map_checks import lacks
from battlemap.terrain.generation.hex_maps import hex_layout

GAUNTLET, PATH = "dimension-x/running-the-gauntlet", "a-path-to-victory"


def made(name, seed):
    scenario = find_scenario(name)
    return hex_layout(scenario, scenario.hexes, seed)


def test_the_seed_settles_the_map():
    assert made(PATH, 1) == made(PATH, 1)
    assert made(PATH, 1).hexes != made(PATH, 2).hexes


@pytest.mark.slow
@pytest.mark.parametrize("name", [GAUNTLET, PATH])
@pytest.mark.parametrize("seed", range(4))
def test_it_lacks_nothing_and_has_as_much_of_each_ground(name, seed):
    scenario, layout = find_scenario(name), made(name, seed)
    assert lacks(scenario, layout) == []
    assert Counter("".join(layout.hexes.rows)) == Counter("".join(scenario.hexes.rows))


@pytest.mark.parametrize("seed", range(4))
def test_the_gauntlet_s_road_runs_from_the_entry_to_the_east_edge(seed):
    layout = made(GAUNTLET, seed)
    hexmap = layout.hexes.on(layout.table)
    (road,), (entry,) = hexmap.roads, hexmap.places("entry")
    assert road[0] == entry.hex and (to_offset(road[0])[0], to_offset(road[-1])[0]) == (0, 14)
    assert all(hexmap.terrain(of) == "clear" for of in road)


@pytest.mark.parametrize("seed", range(4))
def test_landing_zones_are_as_far_from_the_wormhole_as_on_the_house_map(seed):
    def distances(plan):
        hexmap = plan.on(plan.usual_table)
        (wormhole,) = hexmap.places("wormhole")
        return [hex_distance(zone.hex, wormhole.hex) for zone in hexmap.places("landing-zone")]

    assert distances(made(PATH, seed).hexes) == distances(find_scenario(PATH).hexes)
