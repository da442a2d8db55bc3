"""Send random clicks, drags and keys through every screen, and report each fault and each screen reached.

An event is a press or release of a key or button, a move of the pointer, a turn of the wheel, or typed text.
All that it writes stays in a temporary folder.
"""

import argparse
import importlib
import inspect
import itertools
import os
import pkgutil
import shutil
import sys
import tempfile
import time
import traceback
from collections import Counter
from pathlib import Path

import typer

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT))
os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import battlemap.app  # noqa: E402
from battlemap.app.shell.screen import Screen  # noqa: E402
from tests.app.monkey import Monkey  # noqa: E402
from tests.app.openings import OPENINGS  # noqa: E402
from tests.app.user import User  # noqa: E402

MOVES_IN_A_SITTING = 80
"""Then it starts again, so that no deep screen holds it for good.

Every other sitting begins in the library, and the rest take turns at the `OPENINGS`.
"""


class CountingUser(User):
    def __init__(self, events: Counter[str]) -> None:
        super().__init__(size=(1280, 720))
        self.events, self.is_patient = events, False

    def post(self, kind: int, **attributes: object) -> None:
        if self.window.screens:
            self.events[type(self.screen).__name__] += 1
        super().post(kind, **attributes)

    def go_home(self) -> None:
        for screen in self.window.screens[:0:-1]:
            screen.close()
        self.window.worker.stop()
        self.window.session_lock.end()
        self.window.display.destroy()


def every_screen() -> set[str]:
    names = set()
    for module in pkgutil.walk_packages(battlemap.app.__path__, "battlemap.app."):
        for name, kind in inspect.getmembers(importlib.import_module(module.name), inspect.isclass):
            if issubclass(kind, Screen) and kind.__name__ == name and not inspect.isabstract(kind):
                names.add(name)
    return names


def furnish(folder: Path, others: list[Path]) -> list[Path]:
    """Makes the folder the user's whole world, with a file of each format in it."""
    os.environ.update(BATTLEMAP_HOME=str(folder / "home"), HOME=str(folder), USERPROFILE=str(folder))
    (folder / "list.csv").write_text(
        "name,count,cost,base\nTrooper,4,25,30mm\nWalker,1,80,\n", encoding="utf-8"
    )
    (folder / "terrain.csv").write_text("terrain,count\nHab block,2\nShipping box,4\n", encoding="utf-8")
    for sample in [*(ROOT / "tests" / "released" / "samples").iterdir(), *others]:
        shutil.copy(sample, folder)
    os.chdir(folder)
    typer.launch = os.startfile = lambda path: 0  # No real text editor opens.
    return sorted(folder.iterdir())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="more files to open and drop, such as rosters")
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    events, faults, screens = Counter[str](), Counter[str](), every_screen()
    with tempfile.TemporaryDirectory() as folder:
        monkey = Monkey(None, asked.seed, furnish(Path(folder), asked.files))
        openings = itertools.cycle([each for opening in OPENINGS.values() for each in (opening, None)])
        while events.total() < asked.events:
            monkey.user = CountingUser(events)
            try:
                if opening := next(openings):
                    monkey.user.window.prefer(folds_panels=False)  # An opening may need a button there.
                    opening(monkey.user, Path(tempfile.mkdtemp(dir=folder)))
                monkey.play(MOVES_IN_A_SITTING)
            except Exception as error:
                place = str(traceback.extract_tb(error.__traceback__)[-1])
                faults[place] += 1
                if faults[place] == 1:
                    stack = " > ".join(type(screen).__name__ for screen in monkey.user.window.screens)
                    print(f"Event {events.total()}, in {stack}:\n{traceback.format_exc(-7)}", flush=True)
            monkey.user.go_home()
        os.chdir(ROOT)
    print(
        f"{events.total():,} events, {faults.total()} faults, {time.process_time():.0f} s of processor time"
    )
    print("Reached:", ", ".join(f"{screen} {count:,}" for screen, count in events.most_common()))
    print("Not reached:", ", ".join(sorted(screens - events.keys())) or "none")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main())
