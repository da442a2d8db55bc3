"""What is finished is kept, whatever stops a command or its output."""

import multiprocessing
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from battlemap.files.formats.campaigns import CampaignFile
from battlemap.solo.simulation import Batch
from battlemap.terrain.generation import tournament_tables
from tests.cli.test_simulate import small_game  # noqa: F401
from tests.cli_runner import battlemap

pytestmark = pytest.mark.slow

STOPS = {signal.SIGINT: 130, signal.SIGTERM: 143}


@pytest.fixture(autouse=True)
def ctrl_c_interrupts():
    """A shell starts a background job with that signal ignored."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def start(*arguments, **streams):
    command = [sys.executable, "-m", "battlemap", *map(str, arguments)]
    return subprocess.Popen(command, stderr=subprocess.PIPE, encoding="utf-8", **streams)


def with_nobody_reading(*arguments):
    reading, writing = os.pipe()
    os.close(reading)
    process = start(*arguments, stdout=writing)
    os.close(writing)
    return process.communicate()[1], process.returncode


def test_every_table_is_written_though_nobody_reads_of_it(tmp_path):
    said, status = with_nobody_reading(
        "generate", "none", "--table=12x12", "--count=3", "-o", tmp_path / "ev"
    )
    assert len(list((tmp_path / "ev").iterdir())) == 3
    assert status == 2 and said.splitlines()[-1].startswith("battlemap: standard output could not be written")


def test_a_chart_is_written_though_nobody_reads_the_figures(small_game, tmp_path):  # noqa: F811
    said, status = with_nobody_reading(*small_game, "--games=1", "-o", tmp_path / "chart.svg")
    assert (status, "Traceback" in said) == (2, False)
    assert "<svg" in (tmp_path / "chart.svg").read_text("utf-8")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="only Linux has a disk that is always full")
@pytest.mark.parametrize("typed", ["list", "--help"])
def test_a_full_disk_behind_the_output_gives_one_message(typed):
    with Path("/dev/full").open("w") as full:
        process = start(typed, stdout=full)
    said = process.communicate()[1]
    assert said == "battlemap: standard output could not be written: No space left on device\n"
    assert process.returncode == 2


def test_an_output_that_was_closed_from_the_start_gives_a_message(monkeypatch, capsys):
    from battlemap.cli.main import main

    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="2"):
        patch.setattr("sys.stdout", None)
        main(["schema", "force"])
    assert "standard output could not be written: it is closed" in capsys.readouterr().err


@pytest.mark.parametrize("stop", STOPS)
def test_the_tables_made_before_a_stop_are_kept(stop, tmp_path, monkeypatch):
    def generate(*arguments, real=tournament_tables.generate, **wishes):
        if wishes["seed"] == 3:
            signal.raise_signal(stop)
        return real(*arguments, **wishes)

    monkeypatch.setattr(tournament_tables, "generate", generate)
    run = battlemap("generate", "none", "--table=12x12", "--count=6", "--seed=1", "-o", tmp_path / "ev")
    assert run.status == STOPS[stop]
    assert sorted(path.name for path in (tmp_path / "ev").iterdir()) == ["table-01.yaml", "table-02.yaml"]


def kill_the_workers():
    for worker in multiprocessing.active_children():
        worker.kill()


@pytest.mark.parametrize(
    ("stop", "status"),
    [
        (lambda: signal.raise_signal(signal.SIGINT), 0),
        (lambda: signal.raise_signal(signal.SIGTERM), 143),
        (kill_the_workers, 2),
    ],
)
def test_the_games_played_before_a_stop_are_reported(stop, status, small_game, tmp_path, monkeypatch):  # noqa: F811
    def collect(batch, patience, real=Batch.collect):
        if batch.outcomes:
            stop()
        return real(batch, patience)

    monkeypatch.setattr(Batch, "collect", collect)
    run = battlemap(*small_game, "--games=1000", "--jobs=1", "-o", tmp_path / "chart.svg")
    assert run.status == status and "of 1000 games" in run.err and "wins" in run.out
    assert (tmp_path / "chart.svg").exists()


def test_commands_that_change_a_campaign_at_once_all_count(tmp_path):
    club = tmp_path / "club.yaml"
    battlemap("campaign", "new", club, "Ann=Britannia")
    before = CampaignFile(club).campaign.player("Ann").points.recon
    script = (
        "import sys; from tests.cli_runner import battlemap\nfor _ in range(10): battlemap(*sys.argv[1:])"
    )
    command = [sys.executable, "-c", script, "campaign", "adjust", str(club), "Ann", "--recon=1"]
    processes = [subprocess.Popen(command, cwd=Path(__file__).parents[2]) for _ in range(2)]
    assert [process.wait() for process in processes] == [0, 0]
    assert CampaignFile(club).campaign.player("Ann").points.recon == before + 20
    assert list(tmp_path.iterdir()) == [club]
