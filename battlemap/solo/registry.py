"""Which player plays each ruleset at each level.

A ruleset's players are imported when they are first wanted, since SciPy would slow the window's start.
"""

from collections.abc import Callable

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.model.game.state import State
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.solo.player import Player
from battlemap.solo.random_player import RandomPlayer


def _troops(side: Side, level: Level) -> Player:
    from battlemap.solo.troops.player import player_at

    return player_at(side, level)


def _fleet(side: Side, level: Level) -> Player:
    from battlemap.solo.fleet.player import player_at

    return player_at(side, level)


def _hexes(side: Side, level: Level) -> Player:
    from battlemap.solo.hexes.player import player_at

    return player_at(side, level)


PLAYERS: dict[str, Callable[[Side, Level], Player]] = {
    "skirmish": _troops,
    "squads": _troops,
    "fleet": _fleet,
    "hexes": _hexes,
}
"""By ruleset, for every level but `random`. One that is not here is played at random at any level."""


def player_for(view: State, side: Side, level: Level, seed: int = 0) -> Player:
    """Only the random player uses the seed."""
    player_at = PLAYERS.get(ruleset_in(view).key)
    return RandomPlayer(side, seed) if level == "random" or player_at is None else player_at(side, level)
