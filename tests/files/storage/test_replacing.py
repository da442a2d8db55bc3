"""Only a file of the same kind is ever written over."""

import errno
import os
from pathlib import Path

import pytest

from battlemap.files.errors import BadInput
from battlemap.files.formats.saves import load_match, save_match
from battlemap.rules.match import Match
from tests.cli_runner import battlemap

WRITERS = [
    "import army.csv -o out.yaml",
    "import army.csv -o out.csv",
    "generate none --table 12x12 -o out.yaml",
    "map bare.yaml -o out.svg",
    "map bare.yaml -o out.png",
    "print bare.yaml -o out.pdf",
]
PRECIOUS = {
    "is a campaign": b"format: battlemap-campaign/1\nname: Club\ncampaign: x-cam\n",
    "is a scenario": "format: battlemap-scenario/1\nname: [unclosed".encode("utf-16"),
    "is not a file that battlemap made": b"milk: 2\neggs: 6\n",
    "not a file that battlemap made": b"\0\0\0\0\xff\x81",
}


@pytest.fixture(autouse=True)
def inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("army.csv").write_text("name,count,cost,base\nGuard,2,10,25mm\n")
    Path("bare.yaml").write_text("format: battlemap-layout/1\ntable: 12x12\n")


@pytest.mark.slow
@pytest.mark.parametrize("typed", WRITERS)
def test_another_kind_or_a_strangers_file_is_refused_and_the_same_kind_is_replaced(typed):
    out = Path(typed.split()[-1])
    for cause, content in PRECIOUS.items():
        out.write_bytes(content)
        run = battlemap(*typed.split())
        assert (run.status, out.read_bytes()) == (2, content)
        assert out.name in run.err and cause in run.err
    out.write_bytes(b"")
    assert [battlemap(*typed.split()).status for _ in range(2)] == [0, 0]


@pytest.mark.parametrize("text", ["format: battlemap-force/1\nmodels: [", "format: battlemap-force/2\n"])
def test_a_file_of_the_same_kind_that_does_not_parse_or_is_newer_is_refused(text):
    Path("out.yaml").write_text(text)
    assert "cannot be opened" in battlemap("import", "army.csv", "-o", "out.yaml").err
    assert Path("out.yaml").read_text() == text


def test_an_input_is_refused_under_another_name():
    os.link("bare.yaml", "other.yaml")
    assert "is also an input" in battlemap("generate", "none", "--keep", "bare.yaml", "-o", "other.yaml").err


def test_one_file_in_the_way_stops_an_event_before_any_table_is_made(tmp_path):
    (tmp_path / "table-02.yaml").write_text("notes")
    assert battlemap("generate", "none", "--count", 2, "-o", tmp_path).status == 2
    assert not (tmp_path / "table-01.yaml").exists()


@pytest.mark.slow
def test_schemas_replace_only_schemas(tmp_path):
    assert [battlemap("schema", "force", "-o", tmp_path).status for _ in range(2)] == [0, 0]
    (tmp_path / "force.schema.json").write_text("{}")
    assert battlemap("schema", "force", "-o", tmp_path).status == 2


def test_a_program_may_save_over_anything_but_another_kind_of_ours():
    Path("game.battlemap").write_text('{"format": "battlemap-save/1", "cut sh')
    for name in ("game.battlemap", "notes.txt"):
        Path("notes.txt").write_text("notes")
        save_match(Match.sandbox(seed=7), name)
        assert load_match(name).history.seed == 7
    with pytest.raises(BadInput, match="is a layout"):
        save_match(Match.sandbox(), "bare.yaml")


@pytest.mark.parametrize("code", [5, 32])
def test_a_pdf_that_a_viewer_holds_open_on_windows_is_to_be_closed(code, monkeypatch):
    def held_open(*_):
        error = PermissionError(errno.EACCES, "Access is denied")
        error.winerror = code
        raise error

    Path("out.pdf").write_bytes(b"%PDF-1.4")
    monkeypatch.setattr("pathlib.Path.replace", held_open)
    run = battlemap("print", "bare.yaml", "-o", "out.pdf")
    assert run.status == 2 and "out.pdf" in run.err and "open in another program: close it" in run.err
    assert list(Path().glob(".*.part")) == []
