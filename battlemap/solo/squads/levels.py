"""The player of squads for each level."""

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.solo.player import Player
from battlemap.solo.skirmish.level_settings import HARD, NORMAL
from battlemap.solo.squads.easy_player import Corporal, Rabble
from battlemap.solo.squads.player import Captain


def player(side: Side, level: Level, seed: int) -> Player:
    if level == "random":
        return Rabble(side, seed)
    return Corporal(side) if level == "easy" else Captain(side, HARD if level == "hard" else NORMAL)
