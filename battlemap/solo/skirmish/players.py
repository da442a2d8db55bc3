"""The skirmish player for each level."""

from battlemap.model.clock import Level
from battlemap.model.frozen import Side
from battlemap.solo.player import Player
from battlemap.solo.skirmish.aimless import Aimless
from battlemap.solo.skirmish.scripted import Scripted
from battlemap.solo.skirmish.style import HARD, NORMAL
from battlemap.solo.skirmish.tactician import Tactician


def player(side: Side, level: Level, seed: int) -> Player:
    if level == "random":
        return Aimless(side, seed)
    return Scripted(side) if level == "easy" else Tactician(side, HARD if level == "hard" else NORMAL)
