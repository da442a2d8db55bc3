from typing import get_args

import pytest

from battlemap.cli import generate
from battlemap.files.formats.layouts import load_layout
from battlemap.model.scenarios import preparation
from tests.cli_runner import battlemap

pytestmark = pytest.mark.slow

BOX = "format: battlemap-collection/1\npieces: [{piece: hab-block, count: 4}]\n"
OLD = """\
format: battlemap-layout/1
table: {width: 44, depth: 30, surface: snow}
terrain:
  - {piece: chapel, at: [20, 15], locked: true}
"""


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "box.yaml").write_text(BOX, encoding="utf-8")
    (tmp_path / "old.yaml").write_text(OLD, encoding="utf-8")


def test_the_seed_that_was_picked_is_told_and_makes_the_table_again(tmp_path):
    run = battlemap("generate", "atrocity", "-o", "one.yaml")
    seed = load_layout("one.yaml").seed
    assert (run.status, f"from seed {seed}." in run.out) == (0, True)
    battlemap("generate", "Atrocity", "-o", "two.yaml", "--seed", seed)
    assert (tmp_path / "one.yaml").read_bytes() == (tmp_path / "two.yaml").read_bytes()


def test_a_count_writes_a_folder_and_says_what_each_table_lacks(tmp_path):
    run = battlemap(
        "generate", "atrocity", "-o", "event", "--count", 2, "--collection", "box.yaml", "--seed", 1
    )
    tables = [load_layout(path) for path in sorted((tmp_path / "event").iterdir())]
    assert [(table.name, len(table.terrain)) for table in tables] == [
        ("Atrocity, table 1", 2),
        ("Atrocity, table 2", 2),
    ]
    assert (run.status, run.err.count("not met: The table is barer")) == (0, 2)


def test_a_kept_layout_gives_its_table_and_its_locked_pieces():
    battlemap("generate", "none", "-o", "new.yaml", "--keep", "old.yaml", "--seed", 1, "--density", "Light")
    old, new = load_layout("old.yaml"), load_layout("new.yaml")
    assert (new.table, new.terrain[0], new.scenario) == (old.table, old.terrain[0], None)
    assert len(new.terrain) > 1


def test_rolled_terrain_reports_its_dice():
    assert "Number of pieces: " in battlemap("generate", "ambush", "-o", "sea.yaml", "--seed", 2).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("atrocity -o old.yaml --keep old.yaml", "is also an input"),
        ("atrocity -o box.yaml --collection box.yaml", "is also an input"),
        ("atrocity -o out --count 0", "--count is 1 to 100"),
        ("atrocity -o out --count 101", "--count is 1 to 100"),
        ("atrocity -o old.yaml --count 2", "writes a folder"),
        ("atrocity -o out.png", "not a picture"),
        ("atrocity -o out.html", "draw it with `battlemap map`"),
        ("atrocity -o out --collection old.yaml", "a collection is needed"),
        ("atrocity -o out --option edge=up", "not a choice"),
        ("atrocity -o out --table 4x4", "a table's side"),
        ("atrocity -o out --table huge", "--table"),
        ("none -o out --option edge=north", "needs a scenario"),
    ],
)
def test_bad_input_is_explained_and_nothing_is_written(tmp_path, arguments, cause):
    run = battlemap("generate", *arguments.split())
    assert (run.status, cause in run.err) == (2, True)
    assert {path.name: path.read_text(encoding="utf-8") for path in tmp_path.iterdir()} == {
        "box.yaml": BOX,
        "old.yaml": OLD,
    }


def test_the_command_offers_every_density_and_theme_that_a_scenario_may_ask_for():
    assert (generate.Density, generate.Theme) == (
        get_args(preparation.Density)[0],
        get_args(preparation.Theme)[0],
    )
