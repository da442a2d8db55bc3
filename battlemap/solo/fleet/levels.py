"""The fleet's players at each level."""

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.solo.fleet.course_choice import Doctrine
from battlemap.solo.fleet.player import Admiral
from battlemap.solo.fleet.random_player import Lubber
from battlemap.solo.player import Player

DOCTRINES: dict[Level, Doctrine] = {
    "easy": Doctrine(gunnery=0.0),
    "normal": Doctrine(),
    "hard": Doctrine(is_thorough=True, seeks_prizes=True, looks_ahead=True),
}


def player(side: Side, level: Level, seed: int) -> Player:
    return Lubber(side, seed) if level == "random" else Admiral(side, DOCTRINES[level])
