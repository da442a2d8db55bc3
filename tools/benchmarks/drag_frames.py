"""Times the frames of some drags with sight and reach on, and prints them as JSON.

It measures whichever battlemap is in the current folder, so it uses only what the first release has too.
"""

import json
import math
import os
import sys
import tempfile
import time
from pathlib import Path

DRAGS, FRAMES = 8, 60


def _behind(places: list, shown: object) -> int:
    """How many frames ago the base was last where the thing shown was worked out for."""
    return next((age for age, at in enumerate(reversed(places)) if at == shown), len(places))


def drag_frames(user) -> dict[str, list[float]]:
    """The spirals of the section `window`. Picking up is a frame too."""
    import pygame

    found: dict[str, list[float]] = {name: [] for name in ("processor", "clock", "path", "shading", "reach")}
    screen = user.screen
    unhurried = user.window.chores.unhurried if hasattr(user.window, "chores") else {}

    def frame(act, at) -> None:
        began = time.thread_time(), time.perf_counter()
        act(at)
        found["processor"].append(1000 * (time.thread_time() - began[0]))
        found["clock"].append(1000 * (time.perf_counter() - began[1]))
        time.sleep(max(0.0, 1 / 60 - found["clock"][-1] / 1000))

    for model in screen.state.models[DRAGS : 2 * DRAGS]:
        (x, y), table, places = model.at, screen.state.scene.table, [model.at]
        found["reach"].append(0)
        frame(user.point, model.at)
        frame(lambda at: user.post(pygame.MOUSEBUTTONDOWN, pos=at, button=1), user.at)
        for count in range(1, FRAMES + 1):
            far, angle = 12 * count / FRAMES, model.number + 4 * count / FRAMES
            frame(user.point, table.nearest((x + far * math.cos(angle), y + far * math.sin(angle))))
            found["reach"][-1] += screen.reach._reach in unhurried
            if drag := screen.mover.drag:
                places.append(drag.end.at)
                routed = tuple(drag.route.points[-1]) if drag.route else drag.end.at
                found["path"].append(_behind(places, None if drag.is_waiting else routed))
                asked = screen.sight._glance._answered["viewshed"]
                found["shading"].append(
                    _behind(places, asked and next(each.at for each in asked if hasattr(each, "at")))
                )
        user.press("escape")
        user.up()
        user.wait()
    return found


def seated(models: int):
    """A user at the table of 410 edges, with sight and reach on."""
    from battlemap.app.table.screen import TableScreen
    from tests.app.user import User
    from tools.benchmarks import window

    window.MODELS = models
    match = window.crowded(window.layout_of(400))
    user = User(lambda opened: TableScreen(opened, match))
    user.is_patient = False
    user.wait()
    user.press("l", "g")
    user.wait()
    return user


if __name__ == "__main__":
    sys.path[0] = str(Path.cwd())
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(BATTLEMAP_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1", SDL_VIDEODRIVER="dummy")
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As the command does. The release gains too.
        print(json.dumps(drag_frames(seated(int(sys.argv[1])))))
