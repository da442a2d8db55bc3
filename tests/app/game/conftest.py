import pytest

from battlemap.app.game.screen import GameScreen


@pytest.fixture
def watch(launch):
    """Opens a window on a `Play`, so that a test can stage a position and then use the mouse."""

    def start(game, **settings):
        return launch(lambda window: GameScreen(window, game.match, **settings))

    return start
