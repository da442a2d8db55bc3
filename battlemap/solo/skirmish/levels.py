"""The skirmish player for each level."""

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.solo.player import Player
from battlemap.solo.skirmish.easy_player import Scripted
from battlemap.solo.skirmish.level_settings import HARD, NORMAL
from battlemap.solo.skirmish.player import Tactician
from battlemap.solo.skirmish.random_player import Aimless


def player(side: Side, level: Level, seed: int) -> Player:
    if level == "random":
        return Aimless(side, seed)
    return Scripted(side) if level == "easy" else Tactician(side, HARD if level == "hard" else NORMAL)
