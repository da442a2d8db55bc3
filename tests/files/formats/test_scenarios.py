import json
import re
import shutil
from pathlib import Path

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.folders import SCENARIOS, yaml_files
from battlemap.files.formats.scenarios import bundled_scenarios, find_scenario, library, load_scenario
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import briefing

MANUAL = (Path(__file__).parents[3] / "docs" / "reference" / "scenario-format.md").read_text(encoding="utf-8")
EXAMPLE, HEXES = (
    block
    for block in re.findall(r"```yaml\n(.*?)```", MANUAL, re.DOTALL)
    if "battlemap-scenario" in block or "hexes:" in block
)
SMALLEST = "format: battlemap-scenario/1\nname: Bare\ntable: 48x48\n"


def written(folder, text, name="supply-drop.yaml"):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.slow
def test_every_bundled_file_passes_the_checks_and_is_in_the_library():
    assert {load_scenario(path) for path in yaml_files(SCENARIOS)} == set(bundled_scenarios())


@pytest.mark.slow
@pytest.mark.parametrize("scenario", bundled_scenarios(), ids=lambda scenario: scenario.id)
def test_a_scenario_survives_the_json_of_a_save(scenario):
    for lean in (False, True):
        text = json.dumps(scenario.model_dump(mode="json", exclude_defaults=lean))
        assert Scenario.model_validate(json.loads(text)) == scenario


def test_the_manuals_example_loads_and_plays_by_common_rules(tmp_path):
    scenario = load_scenario(written(tmp_path, EXAMPLE))
    assert (scenario.id, scenario.game, scenario.turns) == ("urban-war/supply-drop", "Urban War", 6)
    assert [marker.at for marker in scenario.deployment({"edge": "east"}).markers] == [
        (24, 8),
        (24, 24),
        (24, 40),
    ]
    rules = next(
        each for each in briefing(scenario, {"weather": "fog"}) if each.title == "Special rules"
    ).bullets
    assert "60%" in rules[1]
    assert rules[2] == "Fog of war. Nobody sees further than 12″."


def test_the_manuals_hex_map_loads(tmp_path):
    hexes = load_scenario(written(tmp_path, SMALLEST + HEXES)).deployment().hexes
    assert [hexes.terrain(each) for each in ((0, 0), (2, 1), (0, 2))] == ["lava", "building", "woods"]


def test_a_name_and_a_table_are_enough(tmp_path):
    scenario = load_scenario(written(tmp_path, SMALLEST, "My Game.yml"))
    assert (scenario.id, scenario.general_rulings) == ("custom/my-game", ())
    assert [each.title for each in briefing(scenario)] == ["Forces", "Table", "Set-up", "Game length"]


def test_a_users_scenario_is_found_like_a_bundled_one_and_a_broken_one_is_only_reported(home):
    written(home / "scenarios", EXAMPLE)
    broken = written(home / "scenarios", SMALLEST + "turns: soon\n", "broken.yaml")
    scenarios, faults = library()
    assert [each.name for each in scenarios[51:]] == ["Supply Drop"]
    assert [(fault.path, fault.line) for fault in faults] == [(broken, 4)]
    assert find_scenario("SUPPLY DROP") == scenarios[51]
    with pytest.raises(BadInput, match="line 4"):
        find_scenario("broken")


def test_a_copy_of_a_bundled_file_needs_only_a_new_file_name(home):
    (home / "scenarios").mkdir(parents=True)
    for name in ("pillage.yaml", "plunder.yaml"):
        shutil.copy(SCENARIOS / "urban-war" / "pillage.yaml", home / "scenarios" / name)
    scenarios, (fault,) = library()
    assert scenarios[-1].id == "urban-war/plunder"
    assert "rename the file" in fault.cause
    assert find_scenario("pillage").id == "urban-war/pillage"


@pytest.mark.parametrize("name", ["urban-war/search-and-rescue", "Search-And-Rescue", "search & rescue"])
def test_a_scenario_is_found_by_its_id_or_its_name(name):
    assert find_scenario(name).name == "Search & Rescue"


@pytest.mark.parametrize(
    ("name", "advice"),
    [
        ("pilage", "did you mean urban-war/pillage"),
        ("brawll", "did you mean infinity/the-brawl"),
        ("assassination", "urban-war/assassination or dystopian-wars/assassination"),
        ("missing.yaml", "no such file"),
        ("", "battlemap list"),
        ("x" * 5000, "battlemap list"),
    ],
    ids=lambda value: value[:20],
)
def test_a_name_that_finds_no_one_scenario_gets_advice(name, advice):
    with pytest.raises(BadInput, match=advice):
        find_scenario(name)


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("edge: south, depth: 8", "edge: south", "needs `depth`"),
        ("edge: south, depth: 8", "edge: south, dept: 8", "did you mean `depth`"),
        ("edge: south, depth: 8", "edge: south, depth: 8, radius: 3", "no use for `radius`"),
        ("{id: orange, side: orange", "{id: blue, side: orange", "“blue” is given twice"),
        ("side: orange, shape", "side: green, shape", "no side called “green”"),
        ("at: centre, radius: 4", "at: [90, 90], radius: 4", "“mast” lies off"),
        ("[40, 24]]", "[400, 24]]", "“Crate” lies off"),
        ("[south, east, north, west]", "[south, north-east]", "all be edges"),
        ("into: [blue, orange]", "into: [blue, ornage]", "did you mean orange"),
        ("{step: terrain}", "{step: terrain, by: winner}", "needs a `roll-off`"),
        ("dice: d10", "dice: ten", "is not a roll"),
        ("{rule: loot}", "{rule: lot}", "did you mean loot"),
        ("{rule: fog,", "{rule: fog, text: $reach,", "not among its `settings`"),
        ("{weather: fog}", "{weather: rain}", "no choice of weather called “rain”"),
        ("{weather: fog}", "{wether: fog}", "did you mean weather"),
        ("{all: loot,", "{all: gold,", "no thing to count called “gold”"),
        ("{all: loot,", "{all: loot, any: loot,", "exactly one of"),
        ("points: 40}", "points: 40, cost: 1}", "`points` or `cost`"),
        ("{any: mast,", "{any: tower,", "called “tower”"),
    ],
)
def test_a_mistake_is_reported_at_its_line(tmp_path, good, bad, cause):
    path = written(tmp_path, EXAMPLE.replace(good, bad, 1))
    with pytest.raises(BadInput) as caught:
        load_scenario(path)
    assert cause in caught.value.cause
    assert (caught.value.path, caught.value.line) == (path, EXAMPLE[: EXAMPLE.index(good)].count("\n") + 1)


def test_a_mistake_under_one_option_names_the_option(tmp_path):
    text = EXAMPLE.replace("radius: 4}", "radius: 4, when: {weather: clear}}")
    with pytest.raises(BadInput, match=r"called “mast”.*with weather=fog"):
        load_scenario(written(tmp_path, text))


def test_options_that_combine_in_too_many_ways_are_refused(tmp_path):
    options = "".join(
        f"  - {{id: o{n}, effect: turn, choices: [south, east, north, west]}}\n" for n in range(12)
    )
    with pytest.raises(BadInput, match="the limit is 200"):
        load_scenario(written(tmp_path, f"{SMALLEST}options:\n{options}"))


@pytest.mark.parametrize(
    ("good", "bad", "cause"),
    [
        ("B2, C1", "D2", "jumps from A2 to D2"),
        ("at: E2", "at: F2", "off the map"),
        ("l . .", "x . .", "no kind of hex"),
    ],
)
def test_a_mistake_in_a_hex_map_is_explained(tmp_path, good, bad, cause):
    with pytest.raises(BadInput, match=cause):
        load_scenario(written(tmp_path, SMALLEST + HEXES.replace(good, bad)))
