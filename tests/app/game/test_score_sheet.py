import pytest
from pygame import FRect

from battlemap.app.game.panels.score_sheet import score_sheet
from battlemap.app.ui.widgets import Column
from battlemap.files.formats.scenarios import find_scenario
from battlemap.model.scenarios.scoring import ScoringLine
from battlemap.rules.scoring.score import Score, ScoreLine
from tests.rules.games import Play


def test_long_and_short_reasons_are_written_in_one_size(launch, monkeypatch):
    canvas, sizes = launch().window.canvas, {}
    reasons = "Kills", "The attacker has withdrawn and the TROL is not immobilised"
    score = Score({"blue": 2}, tuple(ScoreLine("blue", reason, 1) for reason in reasons), "blue", "")
    monkeypatch.setattr(Column, "text", lambda _, text, size=13, *rest, **more: sizes.update({text: size}))
    score_sheet(Column(canvas, FRect(0, 0, 500, 0)), score, "Final score")
    assert sizes[reasons[0]] == sizes[reasons[1]]


@pytest.mark.parametrize(("scoring", "is_to_come"), [({"every_turn": True}, True), ({}, False)])
def test_the_score_says_when_it_lacks_this_turns_points_and_its_totals_are_on_top(watch, scoring, is_to_come):
    line = ScoringLine(each="model", of="enemy", state="killed", points=1, **scoring)
    game = Play(find_scenario("vendetta").model_copy(update={"scoring": (line,)})).set_up()
    words = watch(game).reads()
    assert ("added as it ends" in words, "IF IT ENDED NOW" in words) == (is_to_come, not is_to_come)
    assert words.index("Blue 0 · Orange 0") < words.index("Total")
