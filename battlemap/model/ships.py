"""What a ship, a land engine or a flyer has that a trooper does not."""

import math
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, field_validator

from battlemap.geometry.plane import EPSILON
from battlemap.model.frozen import AnyCase, Frozen, Name

if TYPE_CHECKING:
    from battlemap.model.force import Profile

Rating = Annotated[int, Field(ge=0, le=99)]
Arc = Literal["fore", "aft", "broadside", "fore-270", "aft-270", "all-round"]
Element = Literal["naval", "land", "flyer", "fortification"]

BAND = 8.0
BANDS = 4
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


class Gun(Frozen):
    name: Annotated[Name, Field(min_length=1)] = "Guns"
    """A squadron's guns of one name fire together."""
    arc: Annotated[Arc, AnyCase] = "all-round"
    dice: Annotated[tuple[Annotated[int, Field(ge=0, le=40)], ...], Field(min_length=1, max_length=BANDS)]
    """In each range band, the nearest first."""

    def dice_in(self, band: int, damage: int = 0) -> int:
        """Each lost hull point takes one away."""
        return max(0, self.dice[band - 1] - damage) if band <= len(self.dice) else 0


class Ship(Frozen):
    """Its hull points are the profile's `wounds`."""

    dr: Rating = 4
    """The hits that cost it one hull point."""
    cr: Rating = 6
    """The hits that cost it two."""
    ap: Rating = 2
    """Assault points: its marines."""
    aa: Rating = 2
    """The dice that it fires at boarders."""
    guns: Annotated[tuple[Gun, ...], Field(max_length=8)] = ()

    @field_validator("guns")
    @classmethod
    def _are_told_apart(cls, guns: tuple[Gun, ...]) -> tuple[Gun, ...]:
        if len({gun.name for gun in guns}) < len(guns):
            raise ValueError("each gun needs a name of its own")
        return guns


def rate_of(profile: "Profile") -> int:
    """From 0 for a boat to 4 for a battleship, by its cost."""
    return min(4, int(profile.cost // 45))


@lru_cache(maxsize=64)
def _plain_ship(rate: int, reach: float) -> Ship:
    bands = min(BANDS, band_of(reach))
    dice = tuple(max(1, (4 + 2 * rate) * (BANDS - band) // BANDS) for band in range(bands))
    guns = (Gun(name="Turret", arc="fore-270", dice=dice), Gun(name="Broadside", arc="broadside", dice=dice))
    crew = 1 + 3 * rate // 2
    return Ship(dr=3 + (3 * rate + 2) // 4, cr=6 + rate, ap=crew, aa=3 + rate, guns=guns * bool(reach))


def ship_of(profile: "Profile") -> Ship:
    """Its own figures, or plain ones that suit its cost and its range."""
    return profile.ship or _plain_ship(rate_of(profile), profile.reach)


def guns_of(profile: "Profile") -> tuple[Gun, ...]:
    """One that lists none has plain ones, unless its `range` is 0."""
    return ship_of(profile).guns or _plain_ship(rate_of(profile), profile.reach).guns


def element_of(profile: "Profile", is_at_sea: bool = True) -> Element:
    """By its traits. One with none of them suits whatever table it is on."""
    if "fortification" in profile.traits:
        return "fortification"
    if "flyer" in profile.traits or "aerial" in profile.traits:
        return "flyer"
    if "land" in profile.traits:
        return "land"
    return "naval" if is_at_sea or "naval" in profile.traits else "land"
