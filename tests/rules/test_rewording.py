import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.rules.rewording import all_played


def played_reworded():
    command = [sys.executable, "-m", "tests.rules.rewording"]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


@pytest.mark.slow
def test_rewording_the_log_and_the_questions_changes_no_roll_decision_save_or_report():
    usual, reworded = json.loads(all_played()), played_reworded()
    assert any(any(game["news"]) for game in usual.values())
    for name, game in usual.items():
        before, after = game.pop("lines"), reworded[name].pop("lines")
        assert sum(old != new for old, new in zip(before, after, strict=True)) > 0.95 * len(before), name
        assert any(event["type"] == "rolled" for step in game["save"] for event in step), name
        assert reworded[name] == game, name
