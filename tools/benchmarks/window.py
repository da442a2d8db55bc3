"""The window's own frame loop, driven by posted events: dragging among 60 models, and idling."""

import math
import multiprocessing
import os
import random
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

import numpy as np
import shapely

from battlemap.files.formats.layouts import bundled_layouts
from battlemap.geometry.bases import Figure
from battlemap.model.forces.force import Profile
from battlemap.model.layout import Layout
from battlemap.model.table import Table
from battlemap.model.terrain import Piece
from battlemap.rules.match import Match
from battlemap.rules.sandbox.add_and_remove import AddModel
from tools.benchmarks import tables
from tools.benchmarks.report import Row, print_table

MODELS, DRAGS, FRAMES = 60, 8, 60
FRAME_MS = 16
READY = "Ashfall Cross"


class Sitting(NamedTuple):
    edges: int
    plain: list[float]
    """Each frame's processor time, in milliseconds."""
    shaded: list[float]
    on_the_clock: list[float]
    """The shaded frames again, by the wall clock."""
    idle: float
    """The share of one core."""
    megabytes: float


def layout_of(edges: int) -> Layout:
    """The table that the sight and path benchmarks use, each part as a piece."""
    parts, width, depth = tables.table(edges)
    kinds = {"solid": "wall", "slab": "floor", "area": "woods"}
    natures = "bottom", "sight", "cover", "movement", "climbable", "standable", "name"
    pieces = [
        Piece(
            kind="building" if part.form == "solid" and part.standable else kinds[part.form],
            outline=tuple(map(tuple, shapely.get_coordinates(part.outline)[:-1].tolist())),
            height=part.top,
            **{name: getattr(part, name) for name in natures},
        )
        for part in parts
    ]
    return Layout(table=Table(width=width, depth=depth), terrain=tuple(pieces))


def crowded(layout: Layout) -> Match:
    match, chance, trooper = Match.sandbox(layout=layout), random.Random(1), Profile(name="Trooper")
    while len(match.models) < MODELS:
        at = chance.uniform(0, layout.table.width), chance.uniform(0, layout.table.depth)
        command = AddModel(trooper, "blue" if len(match.models) % 2 else "orange", at)
        if match.state.scene.field.open_ground.fits(Figure(trooper.base, at)) and match.check(command):
            match.do(command)
    return match


def drag_about(user, first: int = 0) -> tuple[list[float], list[float]]:
    """Picks models up one after another, and takes each on a spiral out to 12″. Every frame counts."""
    processor, clock = [], []
    for model in user.screen.state.models[first : first + DRAGS]:
        (x, y), table = model.at, user.screen.state.scene.table
        user.down(model.at)
        for frame in range(1, FRAMES + 1):
            far, angle = 12 * frame / FRAMES, model.number + 4 * frame / FRAMES
            began = time.thread_time(), time.perf_counter()
            user.point(table.nearest((x + far * math.cos(angle), y + far * math.sin(angle))))
            processor.append(1000 * (time.thread_time() - began[0]))
            clock.append(1000 * (time.perf_counter() - began[1]))
            time.sleep(max(0.0, 1 / 60 - clock[-1] / 1000))
        user.press("escape")
        user.up()
        user.wait()
    return processor, clock


def sit(edges: int | None) -> Sitting:
    """Run in a process of its own, so that the peak of memory is this table's."""
    import resource

    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BATTLEMAP_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        from battlemap.app.table.screen import TableScreen
        from tests.app.user import User

        layout = layout_of(edges) if edges else next(one for one in bundled_layouts() if one.name == READY)
        match = crowded(layout)
        user = User(lambda window: TableScreen(window, match))
        user.is_patient = False
        user.wait()
        plain, _ = drag_about(user)
        user.press("l", "g")
        user.wait()
        shaded, clock = drag_about(user, DRAGS)  # Other models, whose searches are not yet kept.
        roof = max(
            (part for part in match.state.scene.field.parts if part.standable),
            key=lambda part: part.outline.area,
        )
        at = roof.outline.point_on_surface().coords[0]
        # The view from a roof takes the most memory.
        match.state.scene.field.sightlines.viewshed(
            [Figure(Profile(name="Spotter").base, at, level=roof.top)]
        )
        began = time.process_time(), time.perf_counter()
        user.window.after(3, "the end", lambda: setattr(user.window, "is_open", False))
        user.window.run()
        idle = (time.process_time() - began[0]) / (time.perf_counter() - began[1])
    count = sum(len(part.outline.exterior.coords) - 1 for part in match.state.scene.field.parts)
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    return Sitting(count, plain, shaded, clock, idle, peak)


def _frames(job: str, times: list[float], has_target: bool) -> Row:
    median, most, worst = np.percentile(times, [50, 95, 100])
    measured = f"median {median:.1f} ms, 95% within {most:.1f} ms, worst {worst:.0f} ms"
    if has_target:
        return Row(job, measured, f"95% within {FRAME_MS} ms", bool(most <= FRAME_MS))
    return Row(job, measured)


def run() -> None:
    rows = []
    for edges in (None, *tables.SIZES):
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
            sitting = pool.submit(sit, edges).result()
        table = f"{'' if edges else READY + ', '}{sitting.edges} edges"
        has_target = edges != tables.SIZES[-1]
        rows += [
            _frames(f"{table}: dragging", sitting.plain, has_target),
            _frames(f"{table}: with sight and reach on", sitting.shaded, has_target),
            _frames(f"{table}: the same, by the clock", sitting.on_the_clock, False),
            Row(f"{table}: peak memory", f"{sitting.megabytes:.0f} MB", "400 MB", sitting.megabytes < 400),
            Row(f"{table}: idle", f"{sitting.idle:.1%} of a core"),
        ]
    print(
        f"{MODELS} models at 1600 × 960. Times are the processor's, for the window's thread, unless stated.\n"
    )
    print_table(rows)
