import subprocess
import sys

import pytest
import shapely

from battlemap.files.formats.scenarios import bundled_scenarios
from tests.cli_runner import battlemap


def test_list_names_every_scenario():
    listed = battlemap("list", "--json").json
    assert len(listed) == 51
    assert (
        listed[0].items() >= {"id": "urban-war/vendetta", "name": "Vendetta", "system": "urban-war"}.items()
    )
    text = battlemap("list").out
    assert all(each["id"] in text for each in listed)


def test_list_can_keep_to_one_game():
    assert len(battlemap("list", "--system", "Dystopian Wars", "--json").json) == 14
    refused = battlemap("list", "--system", "chess")
    assert refused.status == 2
    assert "urban-war" in refused.err


@pytest.mark.slow
@pytest.mark.parametrize("words", [["list"], ["--help"], ["campaign", "result", "--help"]])
def test_a_quick_question_loads_no_rules_and_no_slow_library(words):
    script = (
        "import atexit, sys; slow = {'pygame', 'scipy', 'battlemap.rules'};"
        "atexit.register(lambda: print(sorted(slow & sys.modules.keys())));"
        f"from battlemap.cli.main import main; main({words})"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True)
    assert run.stdout.splitlines()[-1] == "[]"


def test_a_broken_file_of_the_users_leaves_the_json_clean(home):
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "draft.yaml").write_text("format: battlemap-scenario/1\nname: Draft\n")
    run = battlemap("list", "--json")
    assert len(run.json) == 51
    assert "draft.yaml" in run.err


@pytest.mark.slow
@pytest.mark.parametrize("name", [scenario.id for scenario in bundled_scenarios()])
def test_show_gives_outlines_that_enclose_their_stated_areas(name):
    shown = battlemap("show", name, "--json").json
    assert shown["id"] == name
    assert shown["rulings"]
    for zone in shown["zones"]:
        assert shapely.Polygon(zone["outline"], zone["holes"]).area == pytest.approx(zone["area"], rel=1e-3)


def test_show_follows_its_options():
    shown = battlemap("show", "the-brawl", "--option", "Points=200", "--json").json
    assert (shown["table"], shown["turns"]) == ({"width": 32, "depth": 48}, 3)
    assert shown["markers"][0].items() >= {"kind": "console", "at": [16, 24]}.items()
    assert battlemap("show", "domination", "--json").json["turns"] is None


@pytest.mark.parametrize(
    ("option", "advice"), [("points", "NAME=CHOICE"), ("points=99", "300, 150"), ("edge=north", "are points")]
)
def test_a_bad_option_is_refused_with_advice(option, advice):
    run = battlemap("show", "the-brawl", "--option", option)
    assert (run.status, run.out) == (2, "")
    assert advice in run.err


def test_a_users_text_is_printed_as_it_was_written(home):
    (home / "scenarios").mkdir(parents=True)
    name = "[/bold] [red]Raid :fire:"
    text = f"format: battlemap-scenario/1\nname: '{name}'\nsummary: '{name}'\ngame: '{name}'\ntable: 4x4ft\n"
    (home / "scenarios" / "raid.yaml").write_text(text)
    assert battlemap("show", "raid").out.count(name) == 3
    assert battlemap("list").out.count(name) == 3
