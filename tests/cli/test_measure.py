import pytest

from tests.cli_runner import battlemap

STORE = "{kind: building, name: Store, outline: [[20, 20], [28, 20], [28, 28], [20, 28]], height: 4}"


@pytest.fixture
def measure(tmp_path):
    def run(arguments, *pieces):
        layout = tmp_path / "table.yaml"
        layout.write_text(
            f"format: battlemap-layout/1\ntable: {{width: 48, depth: 48}}\nterrain: [{', '.join(pieces)}]"
        )
        return battlemap("measure", layout, *arguments.split())

    return run


def wall(x, height, south=0, north=48):
    corners = [[x - 0.125, south], [x + 0.125, south], [x + 0.125, north], [x - 0.125, north]]
    return f"{{kind: wall, outline: {corners}, height: {height}}}"


def test_range_is_from_base_edge_to_base_edge(measure):
    found = measure("--from 10,10 --to 20,10 --to-base 40mm --json").json
    assert found["distance"] == pytest.approx(8.622, abs=0.001)
    assert (found["contact"], found["sight"], found["path"]) == (False, True, 10)


def test_the_path_goes_round_a_building_that_blocks_sight(measure):
    found = measure("--from 16,24 --to 32,24 --json", STORE).json
    assert found["path"] == pytest.approx(20.303, abs=0.001)
    assert (found["sight"], found["blocked_by"]) == (False, ["Store"])


def test_a_slit_gives_sight_though_the_centres_have_none_and_no_base_fits(measure):
    found = measure("--from 20,24 --to 28,24 --json", wall(24, 3, north=24.5), wall(24, 3, south=24.55)).json
    assert (found["sight"], found["path"]) == (True, None)


@pytest.mark.parametrize(("x", "is_seen"), [(25, True), (28, False)])
@pytest.mark.parametrize("ends", ["--from 10,24 --to 30,24", "--from 30,24 --to 10,24"])
def test_a_model_in_a_buildings_outline_looks_from_its_roof(measure, x, is_seen, ends):
    tower = "{kind: building, outline: [[8, 22], [12, 22], [12, 26], [8, 26]], height: 4}"
    assert measure(f"{ends} --json", tower, wall(x, 2)).json["sight"] is is_seen


@pytest.mark.parametrize(("height", "path"), [(1, 8), (1.1, None)])
def test_a_wall_over_an_inch_is_impassable(measure, height, path):
    assert measure("--from 20,24 --to 28,24 --json", wall(24, height)).json["path"] == path


def test_ovals_are_measured_as_they_face(measure):
    found = measure("--from 10,10 --to 16,10 --base 120x92mm --to-facing 90 --json").json
    assert found["distance"] == pytest.approx(1.827, abs=0.001)


def test_the_plain_report_names_what_is_in_the_way(measure):
    assert "hidden by Store" in measure("--from 16,24 --to 32,24", STORE).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--from 1 --to 2,2", "is not a place"),
        ("--from nan,1 --to 2,2", "is not a length"),
        ("--from 1,1 --to 60,2", "off the table"),
        ("--from 1,1 --to 5,5 --base 30", "write mm"),
        ("--from 1,1 --to 5,5 --height 0", "more than 0"),
        ("--from 1,1 --to 5,5 --facing nan", "degrees"),
        ("--from 1,1 --to 5,5 --to-level 3", "can stand at 0″"),
    ],
)
def test_bad_arguments_get_their_cause(measure, arguments, cause):
    run = measure(arguments)
    assert (run.status, run.out) == (2, "")
    assert cause in run.err
