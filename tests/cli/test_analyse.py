import pytest
from pytest import approx

from tests.cli_runner import battlemap

pytestmark = pytest.mark.slow

DEPOT = """\
format: battlemap-layout/1
name: "[bold]Depot[/]"
table: {width: 48, depth: 48}
terrain:
  - {kind: wall, name: "[red]Fence", outline: [[0, 14], [47, 14], [47, 15], [0, 15]], height: 2}
"""


@pytest.fixture
def depot(tmp_path):
    path = tmp_path / "depot.yaml"
    path.write_text(DEPOT, encoding="utf-8")
    return path


def test_json_gives_shares_and_inches_and_null_for_no_way(depot, tmp_path):
    report = battlemap(
        "analyse", depot, "--scenario", "pillage", "--json", "-o", tmp_path / "report.pdf"
    ).json
    assert (report["scenario"], report["even"], report["fair"]) == ("urban-war/pillage", True, False)
    assert report["coverage"]["all"] == approx(47 / 48**2, abs=1e-4)
    assert [(gap["width"], gap["between"]) for gap in report["narrow_gaps"]] == [
        (1, ["[red]Fence", "the table edge"])
    ]
    assert report["sides"]["orange"]["walk"] is None
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_a_smaller_base_fits_through_the_gap(depot):
    assert battlemap("analyse", depot, "--base", "25mm", "--json").json["narrow_gaps"] == []


def test_names_are_printed_as_written_and_lengths_in_the_units_asked_for(depot):
    out = battlemap("analyse", depot, "--units", "cm").out
    assert "[bold]Depot[/]" in out
    assert "[red]Fence" in out
    assert "20.3 cm strips" in out
    assert "″" not in out


def test_the_layout_s_own_scenario_is_the_default_and_takes_options(depot):
    depot.write_text(DEPOT + "scenario: urban-war/vendetta\n", encoding="utf-8")
    report = battlemap("analyse", depot, "--option", "edge=east", "--json").json
    assert (report["scenario"], report["options"]["edge"]) == ("urban-war/vendetta", "east")
    assert report["sides"]["blue"]["goals"][0]["route"][0][0] > 40


def test_a_layout_made_for_an_unknown_scenario_says_what_to_do(depot):
    depot.write_text(DEPOT + "scenario: club/finale\n", encoding="utf-8")
    run = battlemap("analyse", depot)
    assert (run.status, "club/finale" in run.err, "--scenario" in run.err) == (2, True, True)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--base", "large"], "--base"),
        (["--units", "feet"], "--units"),
        (["--option", "edge=east"], "--scenario"),
        (["--scenario", "pilage"], "pillage"),
        (["--scenario", "a-path-to-victory"], "hexes"),
        (["-o", "report.doc"], ".png"),
    ],
)
def test_bad_input_is_refused_with_its_cause(depot, arguments, cause):
    run = battlemap("analyse", depot, *arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
