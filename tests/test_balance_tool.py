"""tools/balance.py, with made-up games in place of the computer's."""

import shutil
from concurrent.futures import Future

import pytest

from battlemap.solo import simulation
from battlemap.solo.simulation import Outcome
from tools import balance


class Games:
    """Stands in for the processes. Orange's margins run 10, 20 ... 100, and then again."""

    def __init__(self):
        self.played, self.is_by_score, self.stops_at = [], True, None

    def ask(self, _, trial, seed, number):
        terms, future = trial.scenario.terms_on_offer(), Future()
        head_start, force = (terms.head_start, terms.force) if terms and terms.agreed else (0, 100)
        margin = 10 * (number % 10 + 1) - head_start - (100 - force) * 1.1
        if len(self.played) == self.stops_at:
            future.set_exception(KeyboardInterrupt())
            return future
        self.played.append(seed)
        winner, totals = "orange" if margin > 0 else "blue", {"blue": 0, "orange": margin}
        future.set_result(Outcome(seed, winner, totals, 2 + number % 10, True, "", False, self.is_by_score))
        return future

    def stop(self):
        pass


@pytest.fixture
def games(monkeypatch, tmp_path):
    games = Games()
    monkeypatch.setattr(simulation, "ProcessPool", lambda _: games)
    for name in ("TABLE", "TERMS"):
        monkeypatch.setattr(balance, name, tmp_path / shutil.copy(getattr(balance, name), tmp_path))
    return games


def run(*arguments):
    balance.main(["escape", "--cache", str(balance.TABLE.parent / "cache"), *arguments])
    return row()


def row():
    [line] = (line for line in balance.TABLE.read_text("utf-8").splitlines() if "`urban-war/escape`" in line)
    return line.strip("| ").split(" | ")[1:]


def test_a_head_start_comes_from_the_games_as_written_and_is_tried_on_fresh_seeds(games):
    assert run() == [
        "20",
        "6.5",
        "2",
        "0 : 100",
        "Blue has a head start of 55 points",
        "50 : 50 in 100 games",
    ]
    assert len(set(games.played)) == len(games.played) == 120
    assert '"urban-war/escape": {favours: orange, head_start: 55}' in balance.TERMS.read_text("utf-8")


def test_a_run_that_is_stopped_tells_what_it_has_and_is_resumed_without_replaying(games):
    games.stops_at = 50
    with pytest.raises(KeyboardInterrupt):
        run()
    assert row()[-1] == run("--write")[-1] == "50 : 50 in 30 games"
    games.stops_at = None
    assert run("--games", "30")[::5] == ["30", "50 : 50 in 100 games"]
    assert len(set(games.played)) == len(games.played) == 130


def test_a_force_is_thinned_only_where_scores_do_not_decide(games):
    games.is_by_score = False
    assert run()[-2:] == ["Orange brings only 40% of its force", "60 : 40 in 100 games"]
    assert len(games.played) == 20 + 20 + 20 + 100  # As written, at 70%, at 40%, and at 40% afresh.
