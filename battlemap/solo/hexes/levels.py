"""The player of hexes for each level."""

from battlemap.model.frozen import Side
from battlemap.model.game.clock import Level
from battlemap.solo.hexes.appraisal import Skill
from battlemap.solo.hexes.player import Commander, RandomPlayer
from battlemap.solo.player import Player

SKILLS: dict[Level, Skill] = {
    "easy": Skill(caution=0, plans_ahead=False, counts_cards=False),
    "normal": Skill(caution=0.5, plans_ahead=True, counts_cards=False),
    "hard": Skill(caution=0.7, plans_ahead=True, counts_cards=True, escort=0.1, foresight=1.5),
}


def player(side: Side, level: Level, seed: int) -> Player:
    return RandomPlayer(side, seed) if level == "random" else Commander(side, SKILLS[level])
