import pytest

from battlemap.files.collections import load_collection
from battlemap.files.forces import load_force
from battlemap.model.lengths import spell_base
from tests.cli_runner import battlemap
from tests.files.importing.samples import CELLAR, FORCE_CSV, PATROL, TERRAIN_CSV, as_xml, roster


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
