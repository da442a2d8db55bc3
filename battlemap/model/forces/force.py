"""An army list: what a side brings, before any of it is on the table."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, field_validator, model_validator

from battlemap.model.dice import Dice
from battlemap.model.forces.portraits import Portrait
from battlemap.model.forces.statlines import CLOSE_COMBAT, NO_STATS, Statline
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, as_key
from battlemap.model.lengths import TROOPER_BASE, TROOPER_HEIGHT, BaseSize, Extent, Height

MOST_MODELS = 1000
DEAREST = 100_000
MOST_SHOTS = 60
MOST_WEAPONS = 16
BANDS = 4
"""The range bands of a ship's guns."""

Stat = Annotated[int, Field(ge=0, le=99)]
Arc = Literal["fore", "aft", "broadside", "fore-270", "aft-270", "all-round"]
Role = Literal[
    "leader", "rifle", "heavy-weapon", "close-combat", "archer", "scout", "caster", "medic", "civilian",
    "beast", "monster", "cavalry", "bike", "walker", "vehicle", "truck", "artillery", "drone",
]  # fmt: skip


def _shots(typed: object) -> int | str:
    text = str(typed).strip().removesuffix(".0")
    shots = int(text) if re.fullmatch(r"-?[0-9]{1,6}", text) else Dice.parse(text)
    least, most = (shots, shots) if isinstance(shots, int) else (shots.totals[0], shots.totals[-1])
    if not (least >= 0 and 1 <= most <= MOST_SHOTS):
        raise ValueError(f"a weapon has 1 to {MOST_SHOTS} shots")
    return shots if isinstance(shots, int) else str(shots)


def _range(typed: object) -> object:
    word = as_key(typed[:40]).replace("_", " ").strip() if isinstance(typed, str) else ""
    return 0 if word in CLOSE_COMBAT or str(typed).strip() in ("-", "–", "—") else typed


class Weapon(Frozen):
    name: Annotated[Name, Field(min_length=1)] = "Rifle"
    range: Annotated[Height, BeforeValidator(_range)] = 24.0
    """0, or `melee`, for close combat."""
    strength: Stat = 5
    shots: Annotated[int | str, BeforeValidator(_shots)] = 1
    """A number, or dice such as d6."""
    blast: Annotated[Height, Field(le=24)] = 0.0
    """How far across its blast is, if it has one."""
    statline: Statline = NO_STATS
    """Its stats in a rulebook."""
    traits: tuple[Id, ...] = ()

    @property
    def written(self) -> dict[str, Any]:
        """The fields that its file writes out."""
        return {name: getattr(self, name) for name in self.model_fields_set}

    @property
    def shot_chances(self) -> dict[int, float]:
        """Of each number of shots."""
        return {self.shots: 1.0} if isinstance(self.shots, int) else Dice.parse(self.shots).chances()

    @property
    def mean_shots(self) -> float:
        return self.shots if isinstance(self.shots, int) else Dice.parse(self.shots).mean


class Gun(Frozen):
    name: Annotated[Name, Field(min_length=1)] = "Guns"
    """A squadron's guns of one name fire together. Each of a ship's has a name of its own."""
    arc: Annotated[Arc, AnyCase] = "all-round"
    """`fore` or `aft` (90°), `broadside` (90° on either side), `fore-270`, `aft-270` or `all-round`."""
    dice: Annotated[tuple[Annotated[int, Field(ge=0, le=40)], ...], Field(min_length=1, max_length=BANDS)]
    """In each of up to four range bands, the nearest first."""

    def dice_in(self, band: int, damage: int = 0) -> int:
        """Each lost hull point takes one away."""
        return max(0, self.dice[band - 1] - damage) if band <= len(self.dice) else 0


class Ship(Frozen):
    """Its hull points are the profile's `wounds`."""

    dr: Stat = 4
    """The hits that cost it one hull point."""
    cr: Stat = 6
    """The hits that cost it two."""
    ap: Stat = 2
    """Assault points: its marines."""
    aa: Stat = 2
    """The dice that it fires at boarders."""
    guns: Annotated[tuple[Gun, ...], Field(max_length=8)] = ()
    """Up to eight. With none, it gets plain ones."""

    @field_validator("guns")
    @classmethod
    def _are_told_apart(cls, guns: tuple[Gun, ...]) -> tuple[Gun, ...]:
        if len({gun.name for gun in guns}) < len(guns):
            raise ValueError("each gun needs a name of its own")
        return guns


@lru_cache(maxsize=64)
def _plain_arms(inches: float) -> tuple[Weapon, ...]:
    return (Weapon(name="Gun", range=inches),) if inches else ()


class Profile(Frozen):
    """What one model is, wherever it stands."""

    name: Annotated[Name, Field(min_length=1)]
    base: BaseSize = TROOPER_BASE
    """Round (`30mm`, the default), oval (`75x42mm`) or a rectangle (`rect:3x1`), with the first length along
    the facing."""
    height: Extent = TROOPER_HEIGHT
    cost: Annotated[float, Field(ge=0, le=DEAREST)] = 0.0
    """For one model."""
    move: Height = 4.0
    range: Height = 24.0
    """Of its one plain weapon, if it lists no `weapons`. With 0 it is unarmed."""
    weapons: Annotated[tuple[Weapon, ...], Field(max_length=MOST_WEAPONS)] = ()
    """Up to 16."""
    shoot: Stat = 4
    """Added to the d10 by the quick rules, as `fight` is."""
    fight: Stat = 3
    strength: Stat = 4
    toughness: Stat = 4
    wounds: Annotated[Stat, Field(ge=1)] = 1
    command: Stat = 7
    size: Stat = 2
    calibre: Stat = 0
    leader: bool = False
    """With none marked, the costliest leads."""
    traits: tuple[Id, ...] = ()
    unit: Name = ""
    """Models that share this are one squad or squadron."""
    ship: Ship | None = None
    """Its figures by the fleet rules."""
    statline: Statline = NO_STATS
    """Its stats in a rulebook, as its army list prints them: `{skill: 3+, move: 6", attacks: d6, ward:
    -}`."""
    notes: Prose = ""
    role: Annotated[Role | None, AnyCase] = None
    """What it is drawn as. Left out, it is guessed from its name and traits, then its base, and then its
    weapons."""
    picture: Portrait | None = None
    """The player's own, in place of the drawing: a file in the force's folder or below it."""

    @property
    def picture_fault(self) -> str:
        """In a sentence, if it has a picture that cannot be shown."""
        if not (self.picture and self.picture.fault):
            return ""
        return f"{self.name} is drawn as a figure: its picture, {self.picture.name}, {self.picture.fault}."

    @property
    def arms(self) -> tuple[Weapon, ...]:
        return self.weapons or _plain_arms(self.range)

    @property
    def reach(self) -> float:
        """The range of its longest weapon."""
        return max((weapon.range for weapon in self.arms), default=0.0)

    @property
    def stats(self) -> dict[str, Any]:
        """A profile's own fields, without those that an entry or a model adds."""
        return {name: getattr(self, name) for name in Profile.model_fields}

    @property
    def written(self) -> dict[str, Any]:
        """Those of its `stats` that its file writes out. A rulebook has its own defaults for the rest."""
        return {name: value for name, value in self.stats.items() if name in self.model_fields_set}


class Entry(Profile):
    """A line of an army list. `cost` is for one model."""

    count: Annotated[int, Field(ge=1, le=MOST_MODELS)] = 1

    @classmethod
    def like(cls, model: Profile) -> Self:
        """For a model on the table, where only what is unusual counts as written."""
        return cls.model_validate(model.model_dump(include={*Profile.model_fields}, exclude_defaults=True))


def entries_for(models: Iterable[Profile]) -> tuple[Entry, ...]:
    """Like models share a line."""
    return tuple(Entry(**model.written, count=number) for model, number in Counter(models).items())


class Force(Frozen):
    name: Name = ""
    description: Prose = ""
    system: Id | None = None
    """The game that it suits."""
    models: Annotated[tuple[Entry, ...], Field(min_length=1)]

    @model_validator(mode="after")
    def _is_not_a_horde(self) -> Self:
        if self.size > MOST_MODELS:
            raise ValueError(f"has {self.size} models, and the limit is {MOST_MODELS}")
        return self

    @property
    def size(self) -> int:
        return sum(entry.count for entry in self.models)

    @property
    def points(self) -> float:
        """Rounded, so that the shares of a unit's price add up to that price again."""
        return round(sum(entry.cost * entry.count for entry in self.models), 6)

    def profiles(self) -> list[Profile]:
        """One for each model."""
        return [Profile(**entry.written) for entry in self.models for _ in range(entry.count)]
