"""Any profile as a ship, a land engine or a flyer: its guns, their arcs and range bands, and its element."""

import math
from functools import lru_cache
from typing import Literal

from battlemap.geometry.plane import EPSILON
from battlemap.model.forces.force import BANDS, Arc, Gun, Profile, Ship

Element = Literal["naval", "land", "flyer", "fortification"]

BAND = 8.0
SECTORS: dict[Arc, tuple[tuple[float, float], ...]] = {
    "fore": ((0, 45),),
    "aft": ((180, 45),),
    "broadside": ((90, 45), (270, 45)),
    "fore-270": ((0, 135),),
    "aft-270": ((180, 135),),
    "all-round": ((0, 180),),
}
"""Each as its middle, in degrees to port of the bow, and how far it spreads either way."""


def band_of(inches: float) -> int:
    """From 1. A range of exactly 8″ is in the first."""
    return max(1, math.ceil((inches - EPSILON) / BAND))


def rate_of(profile: Profile) -> int:
    """From 0 for a boat to 4 for a battleship, by its cost."""
    return min(4, int(profile.cost // 45))


@lru_cache(maxsize=64)
def _plain_ship(rate: int, reach: float) -> Ship:
    bands = min(BANDS, band_of(reach))
    dice = tuple(max(1, (4 + 2 * rate) * (BANDS - band) // BANDS) for band in range(bands))
    guns = (Gun(name="Turret", arc="fore-270", dice=dice), Gun(name="Broadside", arc="broadside", dice=dice))
    crew = 1 + 3 * rate // 2
    return Ship(dr=3 + (3 * rate + 2) // 4, cr=6 + rate, ap=crew, aa=3 + rate, guns=guns if reach else ())


def ship_of(profile: Profile) -> Ship:
    """Its own figures, or plain ones that suit its cost and its range."""
    return profile.ship or _plain_ship(rate_of(profile), profile.reach)


def guns_of(profile: Profile) -> tuple[Gun, ...]:
    """One that lists none has plain ones, unless its `range` is 0."""
    return ship_of(profile).guns or _plain_ship(rate_of(profile), profile.reach).guns


def element_of(profile: Profile, is_at_sea: bool = True) -> Element:
    """By its traits. One with none of them suits whatever table it is on."""
    if "fortification" in profile.traits:
        return "fortification"
    if "flyer" in profile.traits or "aerial" in profile.traits:
        return "flyer"
    if "land" in profile.traits:
        return "land"
    return "naval" if is_at_sea or "naval" in profile.traits else "land"
