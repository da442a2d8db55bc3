"""Finding, listing, copying and checking rulebooks."""

import pickle
import shutil
from pathlib import Path

import pytest

from battlemap import BadInput, load_force, load_rulebook, sample_forces
from battlemap.files.folders import SCENARIOS, yaml_files
from battlemap.files.formats.rulebooks import BUNDLED, rulebook_of
from battlemap.files.formats.scenarios import find_scenario, library
from battlemap.files.user_library import keep_force
from tests.cli_runner import battlemap
from tests.model.rulebooks.core import DIGGERS, RULEBOOK, changed


def listed():
    return {row["id"]: row for row in battlemap("list", "--rulebooks", "--json").json}


def test_a_rulebook_is_found_by_its_id_or_its_file():
    names = [load_rulebook(name).name for name in ("rift-lanterns", "Rift Lanterns", RULEBOOK, str(RULEBOOK))]
    assert names == ["Rift Lanterns"] * 2 + ["Dust and Rivets"] * 2


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("rift-lantrens", "did you mean rift-lanterns?"),
        ("d20", "did you mean opposed-d20?"),
        ("", "give a file, or one of"),
        ("missing.yaml", "missing.yaml"),
        (DIGGERS, "is a force, and a rulebook is needed"),
    ],
)
def test_what_is_no_rulebook_is_refused(name, said):
    with pytest.raises(BadInput) as fault:
        load_rulebook(name)
    assert said in str(fault.value)


@pytest.mark.parametrize("name", [path.stem for path in yaml_files(BUNDLED)])
def test_a_rulebook_goes_to_another_process_whole(name):
    assert pickle.loads(pickle.dumps(load_rulebook(name))) == load_rulebook(name)


def test_the_list_has_each_with_its_forces_and_leaves_out_a_faulty_one(home):
    (home / "rulebooks").mkdir(parents=True)
    shutil.copy(RULEBOOK, home / "rulebooks" / "Mine.yml")
    changed(home / "rulebooks", ("attack: fire", "attack: fier"))
    rows = listed()
    assert (rows["mine"]["name"], "dust-and-rivets" in rows) == ("Dust and Rivets", False)
    assert rows["opposed-d20"]["forces"] == ["Barrow Robbers", "Relic Hunters"]
    assert "dust-and-rivets.yaml, line 8" in battlemap("list", "--rulebooks").err


def test_a_copy_keeps_its_comments_and_has_a_name_and_an_id_of_its_own():
    first, second = (Path(battlemap("copy", "--rulebook", RULEBOOK).out.strip()) for _ in range(2))
    assert "# with their defaults" in first.read_text(encoding="utf-8")
    assert [listed()[path.stem]["name"] for path in (first, second)] == [
        "My Dust and Rivets",
        "My Dust and Rivets 2",
    ]
    assert load_rulebook(first.stem).attacks == load_rulebook(RULEBOOK).attacks


def test_a_copy_may_go_to_a_file_under_any_name(tmp_path):
    name, path = 'War: "the #1 game"', tmp_path / "war.yaml"
    assert battlemap("copy", "--rulebook", "squads", "--name", name, "-o", path).status == 0
    assert load_rulebook(path).name == name


@pytest.mark.parametrize("words", [(), ("pillage", "--rulebook", "squads")])
def test_copy_takes_one_thing(words):
    assert battlemap("copy", *words).status == 2


def test_check_works_out_a_sample_attack():
    """Five dice that hit on 4+, wound on 4+ and are saved on 5+."""
    run = battlemap("check", RULEBOOK)
    assert (run.status, "a sound rulebook" in run.out) == (0, True)
    assert f"loses {5 / 2 / 2 * 2 / 3:.2f} wounds" in run.out


def scenario_naming(folder, rulebook, more=""):
    text = (SCENARIOS / "urban-war" / "pillage.yaml").read_text(encoding="utf-8")
    text = text.replace("\nname: Pillage", f"\nrulebook: {rulebook}\nname: Raid{more}", 1)
    (folder / "raid.yaml").write_text(text, encoding="utf-8")
    return folder / "raid.yaml"


def test_a_scenario_finds_the_rulebook_beside_it_from_any_folder_and_so_does_its_copy(tmp_path, monkeypatch):
    (tmp_path / "club").mkdir()
    scenario_naming(tmp_path / "club", changed(tmp_path / "club").name)
    monkeypatch.chdir(tmp_path)
    found = find_scenario("club/raid.yaml")
    assert battlemap("copy", "club/raid.yaml").status == 0
    assert battlemap("copy", "club/raid.yaml", "-o", "copy.yaml").status == 0
    monkeypatch.chdir(tmp_path.parent)
    for each in (found, find_scenario("raid"), find_scenario(tmp_path / "copy.yaml")):
        assert rulebook_of(each).name == "Dust and Rivets"


def test_a_rulebook_may_lie_beside_its_scenario_in_the_library(home):
    (home / "scenarios").mkdir(parents=True)
    scenario_naming(home / "scenarios", changed(home / "scenarios").name)
    assert (library().faults, rulebook_of(find_scenario("raid")).name) == ((), "Dust and Rivets")


@pytest.mark.parametrize(
    ("rulebook", "more", "said"),
    [
        ("oposed-d20", "", "did you mean opposed-d20?"),
        ("dust-and-rivets.yaml", "", "dust-and-rivets.yaml, line 8"),
        ("squads", "\nruleset: fleet", "is for skirmish and squads"),
    ],
)
def test_a_scenario_whose_rulebook_cannot_be_used_has_a_fault_at_that_line(tmp_path, rulebook, more, said):
    changed(tmp_path, ("attack: fire", "attack: fier"))
    path = scenario_naming(tmp_path, rulebook, more)
    with pytest.raises(BadInput) as fault:
        find_scenario(path)
    assert said in fault.value.cause
    assert path.read_text(encoding="utf-8").splitlines()[fault.value.line - 1].startswith("rulebook:")


@pytest.mark.parametrize(
    ("scenario", "rulebook", "system"),
    [
        ("pillage", "opposed-d20", "opposed-d20"),
        ("front-line", "rift-lanterns", "rift-lanterns"),
        ("pillage", RULEBOOK, "urban-war"),
        ("lantern-grab", RULEBOOK, "warhammer-40k"),
        ("lantern-grab", "skirmish", "urban-war"),
    ],
)
def test_sample_forces_suit_the_rulebook(scenario, rulebook, system):
    forces = sample_forces(find_scenario(scenario), rulebook=load_rulebook(rulebook))
    assert [force.system for force in forces.values()] == [system, system]


def test_a_rulebook_with_no_samples_takes_the_users_forces_of_its_system(tmp_path):
    book = load_rulebook(changed(tmp_path, ("stats:", "system: dust\nstats:")))
    keep_force(load_force(DIGGERS).but(system="dust"))
    forces = sample_forces(find_scenario("pillage"), rulebook=book)
    assert {model.name for force in forces.values() for model in force.models} == {"Rifleman", "Loader"}
