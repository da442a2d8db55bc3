"""What army lists call their stats, and which of a rulebook's a column is."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from battlemap.files.importing.wording import spelt
from battlemap.model.rulebooks.rulebook import Rulebook
from battlemap.model.rulebooks.stat_editing import stat_names

_OF_MODELS = {
    "move": "m mv mov movement speed spd",
    "toughness": "t",
    "wounds": "w hp health hitpoints hullpoints",
    "save": "sv armoursave armorsave armour armor",
    "ward": "inv insv invul invuln invulnerable invulnerablesave wardsave",
    "feelnopain": "fnp shrug",
    "leadership": "ld command cmd morale bravery courage",
    "control": "oc objectivecontrol",
    "quality": "q qua",
    "defence": "def df defense",
    "strength": "s str",
    "attacks": "a att atk attack",
    "ballisticskill": "bs",
    "weaponskill": "ws",
}
_OF_WEAPONS = {
    "range": "r rng",
    "shots": "a att atk attack attacks rof rateoffire dice",
    "skill": "bs ws wsbs bsws ballisticskill weaponskill hit tohit",
    "strength": "s str power pow",
    "pierce": "ap pen penetration piercing armourpiercing armorpiercing armourpenetration rend rnd",
    "damage": "d dmg dam",
    "wound": "wnd towound",
}
_USUAL = {
    is_weapon: {word: name for name, others in table.items() for word in (name, *others.split())}
    for is_weapon, table in ((False, _OF_MODELS), (True, _OF_WEAPONS))
}
SHOOTING, FIGHTING = ("bs", "ballisticskill"), ("ws", "weaponskill")


class StatMatch(NamedTuple):
    doubt: int
    """0 by its name, 1 by `also_called`, 2 by a usual other name, and 3 by an abbreviation."""
    stat: str


def usual_name(column: str, *, of_weapon: bool) -> str:
    """Such as `pierce` for Rend. Empty for one that is in no common use."""
    return _USUAL[of_weapon].get(spelt(column), "")


def column_for(name: str, columns: Iterable[str], *, of_weapon: bool) -> str:
    """The first that is usually that stat, if any is."""
    return next((column for column in columns if usual_name(column, of_weapon=of_weapon) == name), "")


def is_usually(name: str, stat: str, also_called: Iterable[str], *, of_weapon: bool) -> bool:
    """Whether a rulebook's stat is that one. A single letter says nothing: one game's S is Shoot."""
    telling = (stat, *(other for other in also_called if len(other) > 1))
    return bool(name and column_for(name, telling, of_weapon=of_weapon))


def _is_short_for(column: str, stat: str) -> bool:
    initials = "".join(word[0] for word in re.findall(r"[^\W_]+", stat))
    return column == initials or (len(column) > 2 and spelt(stat).startswith(column))


@lru_cache(maxsize=4096)
def _match(column: str, names: tuple[tuple[str, tuple[str, ...]], ...], of_weapon: bool) -> StatMatch | None:
    usual = usual_name(column, of_weapon=of_weapon)
    is_in_use = usual or usual_name(column, of_weapon=not of_weapon)
    ways = (
        [stat for stat, _ in names if spelt(stat) == column],
        [stat for stat, others in names if column in map(spelt, others)],
        [stat for stat, others in names if is_usually(usual, stat, others, of_weapon=of_weapon)],
        [stat for stat, _ in names if not is_in_use and _is_short_for(column, stat)],
    )
    for doubt, stats in enumerate(ways):
        if stats:
            stats = [stat for stat in stats if stat == usual and doubt == 2] or stats
            return StatMatch(doubt, stats[0]) if len(stats) == 1 or doubt < 2 else None
    return None


def match_of(column: str, book: Rulebook, *, of_weapon: bool) -> StatMatch | None:
    """None if no stat fits, or if a guess fits two."""
    stats = stat_names(book, of_weapon=of_weapon)
    return _match(spelt(column), tuple((stat, book.also_called.get(stat, ())) for stat in stats), of_weapon)
