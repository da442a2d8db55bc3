"""What a name alone says of whether it is a model, a piece of gear or a body of troops."""

import re

from battlemap.files.importing.datasheets import Datasheet, singular_words
from battlemap.files.importing.likely_bases import VEHICLE

WITH = re.compile(r" w/ ?| with ")
_RANK = re.compile(
    r"sergeant|sgt|champion|leader|superior|exarch|corporal|nob|alpha|justicar|trooper|gunner|veteran"
    r"|shasui|shasvre|guardsman|marine|warrior|brother|sister"
)
_OFFICER = re.compile(
    r"captain|lieutenant|commander|general|lord|overlord|king|queen|prince|hero|leader|champion|\w*boss|chief"
    r"|wizard|sorcerer|mage|shaman|priest|chaplain|librarian|dreadnought|dragon|giant"
)
_GEAR = re.compile(
    r"weapon|pistol|rifle|gun$|cannon|launcher|missile|hull|track|blade|sword|claw|fist|bolter|flamer|carbine"
    r"|blaster|melta|grenade|drone|shield|banner|icon$|spear|axe|hammer|talon|knife|knive|bow|armour|stubber"
    r"|musician|bearer|hornblower|shoota|choppa|slugga|launcha|klaw|^pod$|mace|lance$"
)
_GROUP = re.compile(
    r"squad|squadron|team|mob|unit|pack|band|swarm|brood|platoon|section|coven|\w*guard|infantry|cavalry"
    r"|battery|troupe|entourage|retinue|council|conclave|cadre|brethren"
)


def noun_of(name: str) -> str:
    """Of “Sons of the Watch with Lanterns”, son."""
    return (singular_words(re.sub(r"(?i) (?:\(|(?:of|in|on|with) |w/).*", "", name)) or [""])[-1]


def is_gear(name: str) -> bool:
    return bool(_GEAR.search(noun_of(name)))


def is_plural(name: str) -> bool:
    last = WITH.split(name)[0].split(" of ")[0].lower().split()[-1:]
    return any(re.search(r"[^sui]s$|[^aeiou]z$|men$", word) or _GROUP.fullmatch(word) for word in last)


def is_alone(name: str) -> bool:
    """An officer or a vehicle."""
    return not is_plural(name) and bool(VEHICLE.search(name) or _OFFICER.fullmatch(noun_of(name)))


def is_model_of(name: str, unit: str, sheet: Datasheet | None) -> bool:
    model, noun = WITH.split(name)[0], noun_of(name)
    if sheet and (sheet.has_model(model) or sheet.has_weapon(name)):
        return sheet.has_model(model)
    is_own = noun == noun_of(unit) or (noun in singular_words(unit) and not is_gear(name))
    is_armed = " w/" in name and not is_gear(name)
    return is_own or is_armed or bool(_RANK.fullmatch(noun))
