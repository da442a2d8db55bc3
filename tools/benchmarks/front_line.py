"""Front Line: how well the computer plays, and how quick a game of 80 models a side is."""

import os
import time
from functools import partial

import numpy as np

from battlemap.files.default_set_up import forces_for, layout_for
from battlemap.files.formats.layouts import bundled_pieces
from battlemap.files.formats.scenarios import find_scenario
from battlemap.geometry.plane import between
from battlemap.model.forces.force import Entry, Force
from battlemap.rules.engine.answer_commands import DoItForMe, SetUpEverything
from battlemap.rules.match import Match
from battlemap.rules.play.attacks import Attack, strikes_of
from battlemap.rules.table.units import units_among
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import midmost
from battlemap.solo.simulation import Trial
from battlemap.terrain.generation.generator import generate
from tools.benchmarks.opponents import played
from tools.benchmarks.report import Row, milliseconds, print_table

FIRST_SEED, TABLES = 1000, 5
SIDES = ("blue", "orange")
PAIRINGS = (
    ("normal", "random", 0.9),
    ("normal", "easy", 0.7),
    ("hard", "easy", 0.7),
    ("hard", "normal", 0.6),
)
FRAMES = 40


def beats(level, lower, target):
    """Each table is played twice, with the levels on opposite sides and so with opposite armies."""
    scenario, wins, seconds = find_scenario("front-line"), [], []
    for seed in range(FIRST_SEED, FIRST_SEED + TABLES):
        layout = generate(scenario, pieces=bundled_pieces(), seed=seed).layout
        for side, other in (SIDES, SIDES[::-1]):
            trial = Trial(scenario, forces_for(scenario, SIDES), {side: level, other: lower}, layout)
            match, times = played(trial, seed, 0)
            wins.append(match.score().winner == side)
            seconds += times[level]
    measured = f"{sum(wins)} of {len(wins)}; 95% of its activations in {np.percentile(seconds, 95):.2f} s"
    return Row(f"`{level}` beats `{lower}`", measured, f"{target:.0%}", np.mean(wins) >= target)


def hordes():
    """Eight units of ten a side, deployed by day or night as the dice say."""
    scenario = find_scenario("front-line")
    force = Force(
        models=[Entry(name="Trooper", unit=f"Squad {n}", count=10, cost=12, move=6) for n in range(8)]
    )
    forces, layout = dict.fromkeys(SIDES, force), layout_for(scenario, {})
    match = Match.start(scenario, forces=forces, layout=layout, seed=1, quick_rules=True, overrule=True)
    match.do(SetUpEverything())
    while match.question.kind != "activate":
        match.do(DoItForMe())
    return match


def frames(match, model, to):
    """The processor time of each frame of a drag, in milliseconds."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    from battlemap.app.game.screen import GameScreen
    from tests.app.user import User

    user, times = User(lambda window: GameScreen(window, match)), []
    user.click(model.at)
    user.down(model.at)
    user.is_patient = False
    for step in range(1, FRAMES + 1):
        start = time.thread_time()
        user.point(between(model.at, to, step / FRAMES))
        times.append(1000 * (time.thread_time() - start))
    user.let_the_worker_finish()
    return times


def with_eighty_a_side():
    match = hordes()
    models = [midmost(squad) for squad in units_among(match.state.troops(match.question.who))]
    marches = [March(model, (model.at[0], 24)) for model in models]
    moves = [milliseconds(partial(match.check, march), 3) for march in marches]
    yield Row("A unit of ten moves: median, worst", f"{np.median(moves):.0f} ms, {max(moves):.0f} ms")
    shots = [Attack(m, s.target, s.how) for m in models for s in strikes_of(match.state, m)[:1]]
    volleys = [milliseconds(partial(match.check, shot), 1) for shot in shots]
    yield Row("It shoots: median, worst", f"{np.median(volleys):.0f} ms, {max(volleys):.0f} ms")
    median, slow = np.percentile(frames(match, models[0], marches[0].to), [50, 95])
    yield Row("A frame of its drag: median, 95%", f"{median:.0f} ms, {slow:.0f} ms", "33 ms", slow <= 33)


def run():
    print_table([*with_eighty_a_side(), *(beats(*pairing) for pairing in PAIRINGS)])
