"""Guesses what a model is, to draw it. No rule reads a role."""

import re
from functools import lru_cache

from battlemap.model.forces.force import Profile, Role, Weapon

_SAID: dict[Role, str] = {
    "walker": "walker strider mech dreadnought battlesuit suit robot automaton exosuit",
    "truck": "truck trukk lorry buggy jeep car van wagon halftrack",
    "bike": "bike biker motorbike motorcycle jetbike warbike",
    "vehicle": "vehicle tank trol apc",
    "cavalry": "cavalry rider horseman horsemen lancer hussar dragoon cuirassier",
    "artillery": "artillery howitzer catapult ballista trebuchet",
    "drone": "drone remote probe",
    "monster": "monster giant ogre troll brute golem minotaur demon daemon",
    "beast": "beast animal hound dog wolf wolves lurcher rat spider swarm bear boar dragon",
    "caster": "caster wizard witch mage sorcerer sorceress shaman psyker warlock priest druid necromancer",
    "medic": "medic doctor paramedic healer surgeon apothecary",
    "civilian": "civilian hostage vip scientist bystander prisoner refugee",
    "leader": "sergeant sgt captain lieutenant commander officer warlord chief chieftain boss leader",
    "scout": "scout sniper marksman sharpshooter spotter observer tracker pathfinder ranger infiltrator",
    "heavy-weapon": "gunner",
    "archer": "archer bowman bowmen crossbowman slinger",
}
"""Words of a name, or traits. The first role that has one is taken."""
_BY_RANK: tuple[Role, ...] = ("leader", "scout", "heavy-weapon", "archer")
"""What a model carries, or being the leader, says more than these names do."""
_RIDDEN_OR_DRIVEN: tuple[Role, ...] = ("walker", "truck", "bike", "vehicle", "cavalry")
_HEAVY = re.compile(
    r"machine.?gun|\b[lhm]?mg\b|(?<!hand )cannon|rocket|missile|launcher|mortar|bazooka|flame|thrower"
    r"|culverin|harpoon|minigun|heavy (?!pistol)"
)
_MODERN = re.compile(r"twin|bolt(er| )|plasma|melta|laser|shuriken|splinter|gauss|dakka|auto|launcher")
_BOW = re.compile(r"bow\b|sling|javelin")
_NATURAL = re.compile(r"\b(claws|teeth|fangs|tusks|talons|bite|jaws|scythes|hooves|limbs)\b")
_SIDEARM = re.compile(r"pistol|grenade\b|bomb")
_STRONG, _LARGE, _HUGE = 8, 1.9, 3.0


def role_of(profile: Profile) -> Role:
    """The one chosen, or else our guess."""
    return profile.role or guessed_role(profile)


@lru_cache(maxsize=1024)
def _said(name: str, traits: tuple[str, ...]) -> tuple[Role | None, set[str]]:
    words = {*re.findall(r"[^\W\d_]+", name.lower()), *traits}
    words |= {word.removesuffix("s") for word in words}
    return next((role for role, said in _SAID.items() if words.intersection(said.split())), None), words


def _is_heavy(gun: Weapon) -> bool:
    return bool(_HEAVY.search(gun.name.lower())) or "heavy" in gun.traits or gun.strength >= _STRONG


def guessed_role(profile: Profile) -> Role:
    """By its name and traits, then its base, and then its weapons."""
    (said, words), base = _said(profile.name, profile.traits), profile.base
    is_animal = any(_NATURAL.search(weapon.name.lower()) for weapon in profile.weapons)
    if said == "monster" and is_animal:
        return "beast"  # A monster is drawn on two legs, with a club.
    if said and said not in _BY_RANK and (said in _RIDDEN_OR_DRIVEN or "mounted" not in words):
        return said
    guns = [weapon for weapon in profile.arms if weapon.range]
    # These two words do not say on what: a biker is mounted, and a tank may be a transport.
    if "mounted" in words:
        return "bike" if not is_animal and any(_MODERN.search(g.name.lower()) for g in guns) else "cavalry"
    if "transport" in words:
        return "truck"
    if is_animal:
        return "beast"
    if base.length >= _HUGE and base.width >= _LARGE:
        return "vehicle" if guns and "infantry" not in words else "monster"
    if base.length >= max(_LARGE, 1.5 * base.width):
        return "cavalry"
    if base.length >= _LARGE and not guns:
        return "monster"
    if profile.leader or said == "leader":
        return "leader"
    if any(map(_is_heavy, guns)) or said == "heavy-weapon":
        return "artillery" if base.length >= _LARGE else "heavy-weapon"
    if guns and all(_BOW.search(gun.name.lower()) for gun in guns):
        return "archer"
    has_blade = len(guns) < len(profile.arms)
    if not guns or (has_blade and all(_SIDEARM.search(gun.name.lower()) for gun in guns)):
        return said or "close-combat"
    return said or "rifle"
