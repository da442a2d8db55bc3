"""Checks that games saved by an earlier release open whole here, and play on to their end.

    python tools/check_release.py COMMIT

That commit's code saves each scenario twice, in set-up and in play. It uses the packages installed here.
"""

import argparse
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
STEPS_BEFORE_SAVING = (2, 25)
TURNS_PLAYED_ON = 30


def summary(match):
    places = {model.id: list(model.at) for model in match.models}
    return {"log": [line.text for line in match.log()], "places": places}


def save_games(folder):
    """Runs in the earlier release, so it keeps to the public API."""
    from battlemap import DoItForMe, Match, SetUpEverything, sample_forces, save_match, scenario

    listing = [sys.executable, "-c", "from battlemap.cli.main import main; main(['list', '--json'])"]
    for entry in json.loads(subprocess.run(listing, check=True, capture_output=True).stdout):
        plan = scenario(entry["id"])
        match = Match.start(plan, forces=sample_forces(plan), seed=1, quick_rules=True)
        for steps in STEPS_BEFORE_SAVING:
            for _ in range(steps):
                if match.question and match.check(DoItForMe()):
                    match.do(DoItForMe())
            file = folder / f"{entry['id'].replace('/', '-')}-{steps}.battlemap"
            save_match(match, file)
            file.with_suffix(".json").write_text(json.dumps(summary(match)), encoding="utf-8")
            if match.check(SetUpEverything()):
                match.do(SetUpEverything())


def play_on(file):
    from battlemap import load_match
    from battlemap.solo.player import play, player_for

    match = load_match(file)
    assert summary(match) == json.loads(file.with_suffix(".json").read_text(encoding="utf-8")), file.name
    players = {side: player_for(match.view(side), side, "random") for side in match.view().scene.sides}
    while match.question and match.view().clock.turn <= TURNS_PLAYED_ON:
        play(match, players[match.question.who])
    return match.question is None


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commit")
    commit = parser.parse_args().commit
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        subprocess.run(["git", "archive", "-o", folder / "old.tar", commit], cwd=ROOT, check=True)
        with tarfile.open(folder / "old.tar") as archive:
            archive.extractall(folder / "old", filter="data")
        os.environ["BATTLEMAP_HOME"] = str(folder / "home")
        script = f"import runpy, pathlib; runpy.run_path({__file__!r})['save_games'](pathlib.Path({name!r}))"
        subprocess.run([sys.executable, "-c", script], cwd=folder / "old", check=True)
        sys.path.insert(0, str(ROOT))
        ended = [play_on(file) for file in sorted(folder.glob("*.battlemap"))]
    print(
        f"All {len(ended)} saves of {commit} opened whole and played on, and {sum(ended)} reached their end."
    )


if __name__ == "__main__":
    main()
