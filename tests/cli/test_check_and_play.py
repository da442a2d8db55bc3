import os
import subprocess
import sys

import pytest

from battlemap.app.game.screen import GameScreen
from battlemap.app.launch import App
from battlemap.app.table.screen import TableScreen
from battlemap.files.folders import ASSETS, SCENARIOS, yaml_files
from battlemap.files.formats.forces import sample_forces
from battlemap.files.formats.saves import save_match
from tests.cli_runner import battlemap
from tests.rules.games import Play

pytestmark = pytest.mark.slow

FORCE = "format: battlemap-force/1\nmodels:\n  - {name: Ranger, count: 3, cost: 30}\n"


def test_every_bundled_file_passes_the_check():
    assets = (
        path for path in yaml_files(ASSETS) if not {"games", "even-terms"} & {path.stem, path.parent.name}
    )
    files = [*yaml_files(SCENARIOS), *assets]
    run = battlemap("check", *files)
    assert (run.status, run.err) == (0, "")
    assert run.out.count("a sound scenario") == 51 + 1  # The guided first game has its own.


def test_check_goes_on_past_a_fault_and_exits_with_1(tmp_path):
    (tmp_path / "bad.yaml").write_text(FORCE.replace("cost", "cots"))
    (tmp_path / "good.yaml").write_text(FORCE)
    run = battlemap("check", tmp_path / "bad.yaml", tmp_path / "good.yaml")
    assert run.status == 1
    assert "bad.yaml, line 3: unknown key `cots` in “Ranger”; did you mean `cost`?" in run.err
    assert "good.yaml: a sound force" in run.out


def test_check_lets_a_catalogue_start_from_a_bundled_piece_as_the_editor_does(tmp_path):
    (path := tmp_path / "mine.yaml").write_text(
        "format: battlemap-catalogue/1\npieces: [{piece: hab-block, height: 9}]\n"
    )
    assert battlemap("check", path).out.endswith("a sound catalogue\n")


def test_a_file_that_is_not_there_is_bad_input(tmp_path):
    assert battlemap("check", tmp_path / "none.yaml").status == 2


@pytest.fixture
def play(monkeypatch):
    """Runs `battlemap play` as far as the first frame, and gives the screen."""
    shown = []
    monkeypatch.setattr(App, "run", lambda window: (window.draw(), shown.append(window.screens[-1])))

    def run(*arguments):
        assert battlemap("play", *arguments)[::2] == (0, "")
        shown[-1].window.display.destroy()
        return shown[-1]

    return run


def test_play_referees_a_scenario_with_the_force_given(play, tmp_path):
    (tmp_path / "mine.yaml").write_text(FORCE)
    screen = play("Breakthrough", "--force", f"Orange={tmp_path / 'mine.yaml'}", "--seed", 3)
    assert isinstance(screen, GameScreen)
    assert [model.name for model in screen.state.force("orange")] == ["Ranger"] * 3
    assert screen.state.scene.layout.seed == 3


@pytest.mark.parametrize(
    ("arguments", "rulebook", "system", "is_settled"),
    [
        ("pillage --rulebook hit-wound-save", "Hit, wound, save", "hit-wound-save", True),
        ("lantern-grab", "Rift Lanterns", "rift-lanterns", True),
        ("lantern-grab --rulebook opposed-d20", "Opposed d20", "opposed-d20", True),
        ("lantern-grab --rules quick", None, "rift-lanterns", True),
        ("lantern-grab --rules own", None, "rift-lanterns", False),
    ],
)
def test_play_takes_the_rulebook_given_or_the_scenarios_own(play, arguments, rulebook, system, is_settled):
    state = play(*arguments.split(), "--seed", 1).state
    assert (getattr(state.scene.rulebook, "name", None), state.clock.quick_rules) == (rulebook, is_settled)
    names = {model.name for force in sample_forces(system) for model in force.models}
    assert {model.name for model in state.force("blue")} <= names


def test_a_force_that_the_rulebook_cannot_read_is_refused_by_its_file(tmp_path):
    (tmp_path / "mine.yaml").write_text(FORCE.replace("cost: 30", "statline: {save: stout}"))
    run = battlemap("play", "pillage", "--rulebook=hit-wound-save", f"--force=blue={tmp_path / 'mine.yaml'}")
    assert (run.status, "mine.yaml: “Ranger”: save" in run.err) == (2, True)


@pytest.mark.parametrize("arguments", [["pillage", "--sandbox"], []])
def test_play_opens_a_free_table_when_there_is_no_referee(play, arguments):
    assert type(play(*arguments)) is TableScreen


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("pilage", "pillage"),
        ("pillage --force blue", "SIDE=FILE"),
        ("pillage --force red=a.yaml", "blue or orange"),
        ("pillage --rulebook sqauds", "did you mean squads?"),
        ("pillage --rulebook squads --rules own", "--rules own"),
        ("pillage --rulebook squads --sandbox", "not a free table"),
        ("--rulebook squads", "not a free table"),
        ("dystopian-wars/ambush --rulebook squads", "is for skirmish and squads"),
        ("dimension-x/running-the-gauntlet --rulebook squads", "is for skirmish and squads"),
    ],
)
def test_bad_arguments_to_play_get_their_cause(arguments, cause):
    run = battlemap("play", *arguments.split())
    assert run.status == 2
    assert cause in run.err


def test_a_save_is_drawn_and_reported_but_never_written_over(tmp_path):
    save = tmp_path / "game.battlemap"
    save_match(Play("pillage").set_up().match, save)
    assert battlemap("map", save, "-o", tmp_path / "a.svg").status == 0
    assert "Orange: 3 models" in (tmp_path / "a.svg").read_text()
    assert "3 pages" in battlemap("map", save, "--report", "-o", tmp_path / "a.pdf").out
    assert battlemap("map", save, "--report", "-o", tmp_path / "a.png").status == 2


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_the_window_says_so():
    bare = {
        key: value
        for key, value in os.environ.items()
        if not key.endswith(("DISPLAY", "VIDEODRIVER", "RUNTIME_DIR"))
    }
    run = subprocess.run(
        [sys.executable, "-m", "battlemap"], env=bare, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 2
    assert "needs a display" in run.stderr
