"""Kill a saving process at random moments, and check each time that the old or the new file opens whole.

The process is one that this script starts. It saves two different games in turn, to a file and to an
autosave, as fast as it can, so that many kills land in the middle of a write.
"""

import argparse
import multiprocessing
import os
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from itertools import cycle
from multiprocessing.synchronize import Event
from pathlib import Path
from random import Random

from battlemap.files.autosaves import generations, new_autosave, write_generation
from battlemap.files.errors import BadInput
from battlemap.files.formats.saves import SUFFIX, load_match, save_history
from battlemap.files.session_lock import SessionLock, left_by_crashes
from battlemap.model.game.history import History

RELEASED = Path(__file__).resolve().parent.parent / "tests" / "released" / "samples"


def save_for_ever(games: list[History], file: Path, autosave: Path, begun: Event) -> None:
    session = SessionLock()  # Its lock lasts only as long as it does.
    session.hold(autosave)
    begun.set()
    for game in cycle(games):
        save_history(game, file)
        write_generation(autosave, partial(save_history, game))


def kill_often(kills: int, chance: Random, folder: Path) -> Counter[str]:
    whole = load_match(RELEASED / "save-1.battlemap").history
    games = [whole, whole.but(steps=whole.steps[:1])]
    file, autosave = folder / f"friday{SUFFIX}", new_autosave("Friday", SUFFIX)
    for path in (file, autosave):
        save_history(whole, path)
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    tally = Counter[str]()
    for _ in range(kills):
        begun = context.Event()
        saver = context.Process(target=save_for_ever, args=(games, file, autosave, begun))
        saver.start()
        begun.wait(60)
        time.sleep(chance.uniform(0.005, 0.08))
        tally["failures"] += not saver.is_alive() or bool(left_by_crashes())
        saver.kill()
        saver.join()
        drafts = list(folder.rglob("*.part"))
        tally["kills"] += 1
        tally["in the middle of a write"] += bool(drafts)
        for draft in drafts:
            draft.unlink()
        try:
            opened = [
                load_match(path).history for path in (file, *(each.path for each in generations(autosave)))
            ]
            tally[f"left game {games.index(opened[0]) + 1} in the file"] += 1
            tally["failures"] += any(game not in games for game in opened)
        except (BadInput, ValueError) as error:
            print(error)
            tally["failures"] += 1
        tally["failures"] += [offered.path for offered in left_by_crashes()] != [autosave]
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["BATTLEMAP_HOME"] = folder
        tally = kill_often(asked.kills, Random(asked.seed), Path(folder))
    print(", ".join(f"{count} {what}" for what, count in tally.most_common()))
    return int(bool(tally["failures"]))


if __name__ == "__main__":
    sys.exit(main())
