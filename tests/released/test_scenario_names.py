"""A scenario that is bundled later takes no name that a released one, or the user's own, already had."""

import pytest

from battlemap import BadInput, scenario
from battlemap.files.formats import scenarios
from tests.cli_runner import battlemap
from tests.released.kept import RELEASES


@pytest.fixture
def bundle_later(monkeypatch):
    def bundle(key, name):
        now = scenarios.bundled_scenarios()
        later = now[0].but(id=key, name=name, system=key.partition("/")[0], summary="Bundled later")
        monkeypatch.setattr(scenarios, "bundled_scenarios", lambda: (later, *now))

    return bundle


@pytest.fixture
def write_own(home):
    def write(stem, name):
        (home / "scenarios").mkdir(parents=True, exist_ok=True)
        path = home / "scenarios" / f"{stem}.yaml"
        assert battlemap("copy", "urban-war/vendetta", "-o", path, "--name", name).status == 0
        return path

    return write


@pytest.mark.slow
@pytest.mark.parametrize("later", ["urban-war/raid", "infinity/raid", "infinity/night-raid"])
def test_the_users_own_keeps_its_id_and_its_short_names(later, write_own, bundle_later):
    write_own("raid", "The Night Raid")
    bundle_later(later, "Raid")
    for name in ("urban-war/raid", "raid", "night-raid", "The Night Raid"):
        assert (scenario(name).id, scenario(name).name) == ("urban-war/raid", "The Night Raid")
    listed = battlemap("list", "--json")
    assert listed.err == ""
    assert [entry["name"] for entry in listed.json if entry["id"] == "urban-war/raid"] == ["The Night Raid"]
    assert listed.json[-1]["name"] == "The Night Raid"


def test_a_released_short_name_stays_when_another_game_gets_one_like_it(bundle_later):
    bundle_later("infinity/pillage", "Pillage")
    bundle_later("infinity/brawl", "Brawl")
    assert scenario("pillage").id == "urban-war/pillage"
    assert scenario("brawl").id == "infinity/the-brawl"
    assert scenario("infinity/pillage").summary == "Bundled later"


def test_a_later_scenario_has_any_name_that_was_free(bundle_later):
    bundle_later("infinity/raid", "The Night Raid")
    assert scenario("raid").id == scenario("night-raid").id == "infinity/raid"


def test_a_slip_in_the_users_file_is_told_and_does_not_give_the_later_scenario(write_own, bundle_later):
    path = write_own("raid", "Raid")
    path.write_text(path.read_text(encoding="utf-8") + "\nturnz: 3\n", encoding="utf-8")
    bundle_later("infinity/raid", "Raid")
    with pytest.raises(BadInput, match="turnz"):
        scenario("raid")
    assert scenario("infinity/raid").summary == "Bundled later"


def test_the_users_own_cannot_take_the_id_of_a_scenario_of_the_first_release(write_own):
    write_own("pillage", "Mine")
    assert scenario("pillage").name == "Pillage"
    assert "another scenario is called urban-war/pillage" in battlemap("list").err


def test_each_scenario_is_listed_under_the_release_that_added_it():
    earlier = set()
    for release in RELEASES:
        lines = (release / "surface.txt").read_text(encoding="utf-8").splitlines()
        ids = {line.rpartition(" ")[2] for line in lines if line.startswith("scenario ")}
        assert set(scenarios._shared()["released"][release.name]) == ids - earlier
        earlier |= ids
