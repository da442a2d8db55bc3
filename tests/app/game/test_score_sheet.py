from pygame import FRect

from battlemap.app.game.panels.score_sheet import score_sheet
from battlemap.app.ui.widgets import Column
from battlemap.rules.scoring.score import Score, ScoreLine


def test_long_and_short_reasons_are_written_in_one_size(launch, monkeypatch):
    canvas, sizes = launch().window.canvas, {}
    reasons = "Kills", "The attacker has withdrawn and the TROL is not immobilised"
    score = Score({"blue": 2}, tuple(ScoreLine("blue", reason, 1) for reason in reasons), "blue", "")
    monkeypatch.setattr(Column, "text", lambda _, text, size=13, *rest, **more: sizes.update({text: size}))
    score_sheet(Column(canvas, FRect(0, 0, 500, 0)), score, "Final score")
    assert sizes[reasons[0]] == sizes[reasons[1]]
