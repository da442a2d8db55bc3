import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.collections import load_collection
from battlemap.files.formats.forces import load_force
from battlemap.model.lengths import spell_base
from tests.cli_runner import battlemap
from tests.files.importing.samples import CELLAR, FORCE_CSV, MISREAD, PATROL, TERRAIN_CSV, as_xml, roster


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {
        "force.csv": FORCE_CSV.encode(),
        "terrain.csv": TERRAIN_CSV.encode(),
        "empty.ros": as_xml(roster()),
    }
    for name, content in (texts | {"patrol.ros": as_xml(PATROL), "cellar.dd2vtt": CELLAR}).items():
        (tmp_path / name).write_bytes(content)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("patrol.ros", {"kind": "force", "points": 132, "units": 2, "models": 6}),
        ("empty.ros", {"kind": "force", "points": 0, "units": 0, "models": 0}),
        ("cellar.dd2vtt", {"kind": "layout", "table": {"width": 12, "depth": 9}, "walls": 2, "doors": 1}),
        ("terrain.csv", {"kind": "collection", "pieces": 6}),
    ],
)
def test_without_an_output_it_gives_the_figures_and_writes_nothing(tmp_path, name, figures):
    before = {*tmp_path.rglob("*")}
    assert battlemap("import", name, "--json").json.items() >= figures.items()
    assert {*tmp_path.rglob("*")} == before


def test_a_named_base_is_remembered_and_one_for_the_rest_is_not():
    assert (
        battlemap("import", "patrol.ros", "--base", "captain=40mm", "--base", "25", "-o", "a.yaml").status
        == 0
    )
    assert [spell_base(entry.base) for entry in load_force("a.yaml").models] == ["40mm", "25mm", "25mm"]
    again = battlemap("import", "patrol.ros", "--json").json
    assert (again["entries"][0]["base"], again["without_base"]) == ("40mm", ["Sergeant", "Rifleman"])


def test_a_force_of_ours_exports_as_csv(tmp_path):
    battlemap("import", "force.csv", "-o", "force.yaml")
    battlemap("import", "force.yaml", "-o", "again.csv")
    assert (tmp_path / "again.csv").read_text(encoding="utf-8-sig") == FORCE_CSV


def test_a_collection_is_written_for_the_generator():
    battlemap("import", "terrain.csv", "-o", "club.yaml")
    assert [*load_collection("club.yaml").counts().values()] == [4, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["force.csv", "-o", "./force.csv"], "is also an input"),
        (["cellar.dd2vtt", "-o", "map.csv"], "ends in .yaml"),
        (["cellar.dd2vtt", "--square", "nan"], "--square"),
        (["patrol.ros", "--base", "Captin=40mm"], "did you mean “Captain”"),
        (["nothing.ros"], "no such file"),
    ],
)
def test_bad_arguments_are_refused(tmp_path, arguments, cause):
    run = battlemap("import", *arguments)
    assert (run.status, cause in run.err) == (2, True)
    assert (tmp_path / "force.csv").read_bytes() == FORCE_CSV.encode()


def test_a_home_that_cannot_be_written_costs_a_note_and_not_the_output(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLEMAP_HOME", str(tmp_path / "force.csv" / "home"))  # Not even root can make it.
    run = battlemap("import", "patrol.ros", "-o", "a.yaml", "--base", "Captain=40mm")
    assert (run.status, spell_base(load_force("a.yaml").models[0].base)) == (0, "40mm")
    assert "The base was not remembered for Captain" in run.out


def test_a_named_base_takes_the_place_of_the_one_that_the_file_states():
    found = battlemap("import", MISREAD / "bases-stated.json", "--base", "Pikeman=20mm", "--json").json
    assert [entry["base"] for entry in found["entries"]] == ["20mm", "rect:75x50mm"]


def test_a_guessed_count_is_marked_in_the_list_and_in_json():
    assert "3 (a guess) × Marsh Banshees" in battlemap("import", MISREAD / "count-plural.json").out
    assert battlemap("import", MISREAD / "count-plural.json", "--json").json["guessed_counts"] == [
        "Marsh Banshees"
    ]


def test_open_portals_can_be_windows():
    found = battlemap("import", MISREAD / "window.dd2vtt", "--open-portals", "windows", "--json").json
    assert (found["doors"], found["windows"]) == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [
        ["force.csv", "--square", "2"],
        ["force.csv", "--sheet", "List"],
        ["force.csv", "--base", "32mm"],
        ["patrol.ros", "--open-portals", "windows"],
        ["cellar.dd2vtt", "--as", "collection"],
    ],
)
def test_a_flag_that_does_nothing_for_the_file_is_named(arguments):
    assert arguments[1] in " ".join(battlemap("import", *arguments, "--json").json["notes"])


def test_a_rulebook_matches_the_stats_of_a_list_or_of_a_force_of_ours(tmp_path):
    sheet, plain, ours = (tmp_path / name for name in ("list.csv", "plain.yaml", "ours.yaml"))
    sheet.write_text("name,base,Qua,Init\nScout,25mm,3+,2\n")
    battlemap("import", sheet, "-o", plain)
    for source in (sheet, plain):
        said = battlemap("import", source, "-o", ours, "--rulebook", "quality-and-defence", "--json")
        assert said.json["rulebook"]["models"] == {
            "matched": {"qua": "quality"},
            "unmatched": ["init"],
            "defaults": ["move", "defence"],
        }
        assert load_force(ours).models[0].statline == {"quality": "3+", "init": 2}


@pytest.mark.parametrize(
    ("rulebook", "units"), [("quality-and-defence", ["Orcs", "Orcs 2", ""]), ("opposed-d20", ["", "", ""])]
)
def test_a_row_of_several_models_is_a_unit_by_a_rulebook_for_units(tmp_path, rulebook, units):
    (tmp_path / "mob.csv").write_text("name,count,base\nOrcs,5,32\nOrcs,3,32\nBoss,1,40\n", encoding="utf-8")
    battlemap("import", "mob.csv", "--rulebook", rulebook, "-o", "mob.yaml")
    assert [entry.unit for entry in load_force("mob.yaml").models] == units


@pytest.mark.parametrize(
    ("name", "held"),
    [
        ("army.csv", b"name,count\nOrcs,5\n"),
        ("army.txt", b"Char1: 1x Captain (90 pts): Warlord\n"),
        ("army.rosz", b"PK\x03\x04\0\0\x81"),
        ("army.xlsx", b"PK\x03\x04\0\0\x81"),
        ("cellar.dd2vtt", b'{"format": 0.3, "resolution": {}}'),
    ],
)
def test_a_foreign_file_given_for_a_force_is_sent_to_be_imported(tmp_path, name, held):
    (tmp_path / name).write_bytes(held)
    with pytest.raises(BadInput, match="`battlemap import` makes one"):
        load_force(tmp_path / name)
