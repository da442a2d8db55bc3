"""Lets the window run while the computer plays."""

import time

from battlemap.app.game.screen import GameScreen


def run_until(user, is_so):
    give_up = time.monotonic() + 120
    while not is_so():
        assert time.monotonic() < give_up
        time.sleep(0.005)
        user.window.step()
    return user


def come_to_rest(user):
    """Until the game waits for a person."""
    screen = next(screen for screen in user.window.screens if isinstance(screen, GameScreen))
    return run_until(user, lambda: not user.window.is_waiting(screen.computer))
