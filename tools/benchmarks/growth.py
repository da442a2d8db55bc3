"""What ten times a usual layout, force or game log costs, in time and in memory."""

import gc
import math
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from random import Random

from battlemap.draw.backends.pdf import pdf_of
from battlemap.draw.maps.whole_table import table_picture
from battlemap.files.formats.forces import load_force, save_force
from battlemap.files.formats.layouts import bundled_pieces, load_layout, save_layout
from battlemap.files.formats.saves import load_match, save_match
from battlemap.model.forces.force import Entry, Force
from battlemap.model.game.scene import Scene
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.rules.match import Match
from battlemap.rules.play.moving import Move
from battlemap.rules.sandbox.hand_rolls import Roll
from tools.benchmarks.report import Row, milliseconds, print_table

PIECES, MODELS, COMMANDS = 25, 30, 150
PASSES = 7
ABOUT_TEN = 13
"""Timings on a busy machine differ by a quarter from run to run."""

Jobs = Iterator[tuple[str, Callable[[], object]]]


def layout_of(count: int, seed: int) -> Layout:
    """The same 25 pieces over and over, each at an angle of its own, on a table that is just as crowded."""
    chance, across = Random(seed), math.ceil(math.sqrt(count))
    kinds = Random(0).sample([p for p in bundled_pieces().values() if p.shape.length < 30], PIECES)
    terrain = [
        kinds[n % PIECES].but(at=(5 + n % across * 10, 5 + n // across * 10), angle=chance.uniform(0, 360))
        for n in range(count)
    ]
    return Layout(table=Table(width=across * 10, depth=across * 10), terrain=tuple(terrain))


def force_of(count: int) -> Force:
    return Force(models=tuple(Entry(name=f"Model {n}", cost=20 + n % 7) for n in range(count)))


def layout_jobs(times: int, folder: Path) -> Jobs:
    # Each run has a table of its own, or it would find the last one's shapes in a cache.
    fresh = iter([layout_of(PIECES * times, seed) for seed in range(1, 2 * (PASSES + 2) + 1)])
    layout, file = layout_of(PIECES * times, 0), folder / "layout.yaml"
    yield "save", partial(save_layout, layout, file)
    yield "open", partial(load_layout, file)
    yield "prepare for sight", lambda: Scene(layout=next(fresh)).field.sightlines
    yield (
        "draw as a PDF",
        lambda: pdf_of([table_picture(Match.sandbox(layout=next(fresh)).view(), "in", "a4")]),
    )


def force_jobs(times: int, folder: Path) -> Jobs:
    force, file = force_of(MODELS * times), folder / "force.yaml"
    table = Layout(table=Table(width=72, depth=48))
    yield "save", partial(save_force, force, file)
    yield "open", partial(load_force, file)
    yield "line up on a table", lambda: Match.sandbox(layout=table, forces={"blue": force})


def played(commands: int) -> Match:
    match = Match.sandbox(forces={"blue": force_of(MODELS)}, seed=1)
    models = match.models
    for number in range(commands):
        model = models[number // 2 % MODELS]
        there = model.at[0], model.at[1] + 10 * (1 + number // (2 * MODELS) % 2)
        match.do(Roll("2d6") if number % 2 else Move(model.id, to=there), overrule=True)
    return match


def log_jobs(times: int, folder: Path) -> Jobs:
    match, file = played(COMMANDS * times), folder / "game.battlemap"
    yield "save", partial(save_match, match, file)
    yield "open", partial(load_match, file)
    yield "replay, and list the log", lambda: list(Match(match.history).log("blue"))


def cost(job: Callable[[], object]) -> tuple[float, float]:
    """Milliseconds at best, and the most kilobytes that Python held at once."""
    job()
    gc.collect()
    took = min(milliseconds(job, repeats=1) for _ in range(PASSES))
    tracemalloc.start()
    job()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return took, peak / 1000


def rows(folder: Path) -> Iterator[Row]:
    for usual, jobs in (
        (f"A layout of {PIECES} pieces", layout_jobs),
        (f"A force of {MODELS} models", force_jobs),
        (f"A log of {COMMANDS} commands", log_jobs),
    ):
        once, tenfold = ({name: cost(job) for name, job in jobs(times, folder)} for times in (1, 10))
        for name, (took, held) in once.items():
            slower, larger = tenfold[name][0] / took, tenfold[name][1] / held
            measured = f"{took:.1f} ms × {slower:.1f}, {held:,.0f} kB × {larger:.1f}"
            yield Row(
                f"{usual}, and ten times that: {name}",
                measured,
                "about × 10",
                max(slower, larger) <= ABOUT_TEN,
            )


def run() -> None:
    gc.freeze()  # Or the collector's walks through every imported module would fall on the larger runs alone.
    with tempfile.TemporaryDirectory() as folder:
        print_table(rows(Path(folder)))
    gc.unfreeze()
