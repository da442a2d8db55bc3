from xml.etree import ElementTree

import pdfplumber
import pytest

from battlemap.files.folders import SCENARIOS
from battlemap.files.formats.scenarios import bundled_scenarios
from tests.cli_runner import battlemap

NAME = '<Δέλτα> & "Жук\'s"'
LAYOUT = """\
format: battlemap-layout/1
name: >-
  {name}
table: {{width: 48, depth: 48}}
terrain:
  - {{kind: building, name: Store, outline: [[20, 12], [28, 12], [28, 18], [20, 18]], height: 4.5}}
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "depot.yaml").write_text(LAYOUT.format(name=NAME), encoding="utf-8")
    (tmp_path / "force.yaml").write_text("format: battlemap-force/1\n")
    return tmp_path


def drawn(*arguments):
    run = battlemap("map", *arguments, "-o", "out.svg")
    assert (run.status, run.out, run.err) == (0, "Wrote out.svg\n", "")
    return [text.text for text in ElementTree.parse("out.svg").findall(".//{*}text")]


@pytest.mark.slow
def test_a_png_is_the_map_alone_and_a_pdf_has_the_briefing(folder):
    assert battlemap("map", "Pillage", "-o", "a.PNG").status == 0
    assert (folder / "a.PNG").read_bytes().startswith(b"\x89PNG")
    assert battlemap("map", "pillage", "-o", "a.pdf", "--paper", "Letter").status == 0
    with pdfplumber.open("a.pdf") as pdf:
        assert (pdf.pages[0].width, pdf.pages[0].height) == (612, 792)
        assert "SET-UP" in pdf.pages[0].extract_text()
    assert "SET-UP" not in drawn("pillage")


def test_a_layout_is_drawn_with_its_name_as_typed():
    assert {NAME, "4.5″"} <= set(drawn("depot.yaml"))
    assert battlemap("map", "depot.yaml", "-o", "a.pdf").status == 0
    with pdfplumber.open("a.pdf") as pdf:
        assert NAME in pdf.pages[0].extract_text()


def test_a_scenario_is_drawn_over_a_layout():
    assert {"Vendetta", "BLUE DEPLOYMENT", "8″", "4.5″"} <= set(drawn("vendetta", "--layout", "depot.yaml"))


def test_a_scenario_file_is_drawn_like_a_bundled_one():
    assert drawn(SCENARIOS / "urban-war" / "vendetta.yaml") == drawn("vendetta")


def test_options_and_units_change_the_map():
    # At 150 points the zones are 8 inches deep.
    assert drawn("the-brawl", "--option", "points=150", "--units", "cm").count("20.3 cm") >= 2


def test_letters_that_cannot_be_printed_are_warned_of(folder):
    (folder / "depot.yaml").write_text(LAYOUT.format(name="𓀀"), encoding="utf-8")
    run = battlemap("map", "depot.yaml", "-o", "a.pdf")
    assert (run.status, "𓀀" in run.err) == (0, True)


@pytest.mark.slow
def test_the_atlas_bookmarks_each_scenario_and_names_a_broken_file_of_ones_own(home, monkeypatch):
    few = bundled_scenarios()[::20]  # Each one's pages are tried in tests/draw.
    monkeypatch.setattr("battlemap.files.formats.scenarios.bundled_scenarios", lambda: few)
    (home / "scenarios").mkdir(parents=True)
    (home / "scenarios" / "mine.yaml").write_text("format: battlemap-scenario/1\n")
    run = battlemap("map", "--all", "-o", "atlas.pdf")
    assert (run.status, "mine.yaml" in run.err) == (0, True)
    with pdfplumber.open("atlas.pdf") as pdf:
        assert len(list(pdf.doc.get_outlines())) == len(["cover", "index", "general rulings"]) + len(few)


def test_an_input_is_never_overwritten(folder):
    before = (folder / "depot.yaml").read_bytes()
    (folder / "depot.svg").write_bytes(before)
    for arguments in (["depot.svg"], ["pillage", "--layout", "depot.svg"]):
        run = battlemap("map", *arguments, "-o", "./depot.svg")
        assert (run.status, "is also an input" in run.err) == (2, True)
    assert (folder / "depot.svg").read_bytes() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pillage -o a.jpg", ".png, .svg or .pdf"),
        ("pillage -o nowhere/a.svg", "no folder"),
        ("pilage -o a.svg", "urban-war/pillage"),
        ("-o a.svg", "say what to draw"),
        ("--all -o a.png", "must end in .pdf"),
        ("pillage --all -o a.pdf", "leave out"),
        ("pillage -o a.pdf --paper a5", "a4 or a3 or letter"),
        ("pillage -o a.pdf --units feet", "in or cm"),
        ("pillage -o a.svg --option colour=red", "no option"),
        ("pillage -o a.svg --layout missing.yaml", "missing.yaml"),
        ("depot.yaml -o a.svg --layout depot.yaml", "go with a scenario"),
        ("a-path-to-victory -o a.svg --layout depot.yaml", "hexes"),
        ("force.yaml -o a.svg", "force.yaml, line 1: is a force"),
    ],
)
def test_bad_arguments_get_their_cause_and_write_nothing(folder, arguments, cause):
    run = battlemap("map", *arguments.split())
    assert run.status == 2
    assert cause in run.err
    assert list(folder.glob("a.*")) == []
