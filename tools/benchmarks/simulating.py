"""How fast the computer plays: beside the first release, and with ten times the models or the zones."""

import gc
import json
import os
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.maps.whole_table import table_picture
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario, load_scenario
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.match import Match
from battlemap.solo.playing import play_out
from battlemap.solo.process_pool import COLLECT_EVERY
from battlemap.solo.simulation import Trial, start_game
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.first_release import PROJECT, RELEASE, first_release
from tools.benchmarks.report import Row, milliseconds, print_table

SCENARIOS = ("pillage", "vendetta", "breakthrough", "meeting-engagement")
"""Not Front Line, which the release had not finished from this seed after eight minutes."""
GAMES, SEED = 4, 1000
SIDES = ("blue", "orange")


def turns_a_second(folder: Path, scenario: str) -> float:
    """By the command of whichever version is in the folder, in the time of all its processes."""
    arguments = ["simulate", scenario, "--games", str(GAMES), "--seed", str(SEED), "--jobs", "1", "--json"]
    before, began = os.times(), time.perf_counter()
    said = subprocess.check_output([sys.executable, "-m", "battlemap", *arguments], cwd=folder)
    seconds = sum(os.times()[2:4]) - sum(before[2:4]) or time.perf_counter() - began  # Windows has only that.
    return json.loads(said)["mean_turns"] * GAMES / seconds


def beside_the_release():
    with first_release() as release:
        for scenario in SCENARIOS if release else ():
            then, now = (turns_a_second(folder, scenario) for folder in (release, PROJECT))
            measured = f"{now:.2f} against {then:.2f}: × {now / then:.2f}"
            yield Row(f"Turns a second of {scenario}, against {RELEASE}", measured, "× 2", now >= 2 * then)


def troopers(count: int) -> dict[str, Force]:
    return dict.fromkeys(SIDES, Force(models=[Entry(name="Trooper", cost=25, count=count)]))


def played_until(trial: Trial, turn: int) -> None:
    play_out(start_game(trial, SEED), most_turns=turn)


def with_more_models(seed: int, count: int) -> float:
    """Each run has a table of its own, or it would find the last one's grids in a cache."""
    scenario = find_scenario("pillage")
    layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
    return milliseconds(partial(played_until, Trial(scenario, troopers(count), layout=layout), 1), 1)


def zoned(count: int, folder: Path):
    """Two deployment zones, and rows of small ones that score."""
    zones = [
        {"id": side, "side": side, "shape": "strip", "edge": edge, "depth": 6}
        for side, edge in zip(SIDES, ("south", "north"), strict=True)
    ]
    for n in range(count - 2):
        at = [3 + n % 20 * 3.4, 9 + n // 20 * 3.2]
        zones.append(
            {"id": f"z{n}", "name": f"Zone {n}", "kind": "scoring", "shape": "circle", "at": at, "radius": 1}
        )
    scoring = [{"each": zone["id"], "state": "occupied", "points": 10} for zone in zones[2:]]
    text = {"format": "battlemap-scenario/1", "name": f"{count} zones", "table": "72x48", "turns": 6}
    (path := folder / "zones.yaml").write_text(json.dumps(text | {"zones": zones, "scoring": scoring}))
    return load_scenario(path)


def with_more_zones(count: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        scenario = zoned(count, Path(folder))
    trial = Trial(scenario, troopers(10), layout=Match.sandbox(scenario).state.scene.layout)
    return (
        milliseconds(partial(played_until, trial, 0), 1),
        milliseconds(lambda: pdf_of([table_picture(Match.sandbox(scenario).view(), "in", "a4")]), 1),
    )


def growth(job: str, few: float, many: float, most: int) -> Row:
    measured = f"{few / 1000:.2f} s and {many / 1000:.2f} s: × {many / few:.1f}"
    return Row(job, measured, f"× {most}", many <= most * few)


def growths():
    gc.set_threshold(COLLECT_EVERY)  # As in the processes that play for `simulate` and the window.
    with_more_models(SEED, 3), with_more_zones(5)  # So that nothing is timed as it is imported.
    few, many = with_more_models(SEED + 1, 10), with_more_models(SEED + 2, 100)
    yield growth("Set-up and a turn, with 10 models a side and 100", few, many, 15)
    for job, *times in zip(("Set-up", "A PDF map"), with_more_zones(20), with_more_zones(200), strict=True):
        yield growth(f"{job}, with 20 zones and 200", *times, 12)


def run() -> None:
    print_table([*growths(), *beside_the_release()])
