"""The fleet's players at each level."""

from battlemap.model.clock import Level
from battlemap.model.frozen import Side
from battlemap.solo.fleet.admiral import Admiral
from battlemap.solo.fleet.lubber import Lubber
from battlemap.solo.fleet.navigator import Doctrine
from battlemap.solo.player import Player

DOCTRINES: dict[Level, Doctrine] = {
    "easy": Doctrine(gunnery=0.0),
    "normal": Doctrine(),
    "hard": Doctrine(is_thorough=True, seeks_prizes=True, looks_ahead=True),
}


def player(side: Side, level: Level, seed: int) -> Player:
    return Lubber(side, seed) if level == "random" else Admiral(side, DOCTRINES[level])
