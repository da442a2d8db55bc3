from pathlib import Path

from tests.cli_runner import battlemap


def test_a_copy_joins_the_library_beside_its_original():
    copied = battlemap("copy", "pillage", "--name", 'Loot & "Scoot"')
    assert Path(copied.out.strip()).is_file()
    names = [entry["name"] for entry in battlemap("list", "--json").json]
    assert (len(names), "Pillage" in names, 'Loot & "Scoot"' in names) == (52, True, True)


def test_a_copy_in_a_file_is_a_whole_scenario(tmp_path):
    assert battlemap("copy", "the-brawl", "-o", tmp_path / "mine.yaml").status == 0
    assert battlemap("show", tmp_path / "mine.yaml", "--json").json["name"] == "My Brawl"


def test_a_copy_never_writes_over_a_file(tmp_path):
    (tmp_path / "mine.yaml").write_text("an evening's work")
    run = battlemap("copy", "pillage", "-o", tmp_path / "mine.yaml")
    assert (run.status, "is there already" in run.err) == (2, True)
    assert (tmp_path / "mine.yaml").read_text() == "an evening's work"
