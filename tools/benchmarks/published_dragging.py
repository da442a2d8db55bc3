"""Dragging with sight on, among 60 models: the published layouts beside Ashfall Cross."""

import os
import tempfile

import numpy as np

from battlemap.files.formats.layouts import ready_layout
from battlemap.files.published_data import HOW_TO_GET
from battlemap.files.published_layouts import published_layouts
from tools.benchmarks.window import crowded, drag_about

YARDSTICK = "ashfall-cross"
EVERY = 15
"""One in so many of the published layouts is tried."""
ROUNDS = 2


def frames_on(name: str) -> list[float]:
    """Each frame's processor time, in milliseconds."""
    from battlemap.app.table.screen import TableScreen
    from tests.app.user import User

    match = crowded(ready_layout(name))
    user = User(lambda window: TableScreen(window, match))
    user.is_patient = False
    user.wait()
    user.press("l")
    user.wait()
    return drag_about(user)[0]


def run() -> None:
    names = [each.id for each in published_layouts()][::EVERY]
    if not names:
        print(f"There are no published layouts: {HOW_TO_GET}")
        return
    frames: dict[str, list[float]] = {name: [] for name in (YARDSTICK, *names)}
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BATTLEMAP_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        for _ in range(ROUNDS):  # In turn, so that a slow spell of the machine falls on them all.
            for name, times in frames.items():
                times += frames_on(name)
    print("| table | the mean frame | 95% of frames |\n|---|---|---|")
    usual = np.mean(frames[YARDSTICK]), np.percentile(frames[YARDSTICK], 95)
    for name, times in frames.items():
        found = zip((np.mean(times), np.percentile(times, 95)), usual, strict=True)
        print(f"| {name} | {' | '.join(f'{own:.1f} ms: × {own / other:.2f}' for own, other in found)} |")
