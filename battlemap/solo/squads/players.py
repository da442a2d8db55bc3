"""The player of squads for each level."""

from battlemap.model.clock import Level
from battlemap.model.frozen import Side
from battlemap.solo.player import Player
from battlemap.solo.skirmish.style import HARD, NORMAL
from battlemap.solo.squads.captain import Captain
from battlemap.solo.squads.recruits import Corporal, Rabble


def player(side: Side, level: Level, seed: int) -> Player:
    if level == "random":
        return Rabble(side, seed)
    return Corporal(side) if level == "easy" else Captain(side, HARD if level == "hard" else NORMAL)
