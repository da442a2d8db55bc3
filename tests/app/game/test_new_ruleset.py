"""A ruleset that the window has never heard of gets the default handling."""

import pytest

from battlemap import SetUpEverything
from battlemap.app.game.screen import GameScreen
from tests.rules.games import Stage
from tests.rules.test_new_game import begin, toy  # noqa: F401


@pytest.mark.slow
def test_its_model_is_dragged_and_attacks_with_a_click(launch, toy):  # noqa: F811
    match = begin(toy)
    match.do(SetUpEverything())
    model = match.state.troops(match.question.who)[0]
    enemy = match.state.enemies_of(model)[0]
    match.do(Stage({model.id: (8, 8)}))
    user = launch(lambda window: GameScreen(window, match))
    user.drag((8, 8), (8.4, 8), (8.8, 8))
    assert match.state.things[model.id].at == pytest.approx((8.8, 8), abs=0.05)
    user.click(enemy.at)
    assert [(e.actor, e.target) for e in match.log() if e.tag == "snowball"] == [(model.id, enemy.id)]
