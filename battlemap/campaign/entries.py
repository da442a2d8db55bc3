"""What a campaign's file holds: one entry for each thing that happened."""

import datetime
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from battlemap.model.english import joined
from battlemap.model.frozen import AnyCase, Frozen, Id, Name, Prose, Several, as_word, respelt

MOST_ENTRIES = 5000

Player = Annotated[Name, Field(min_length=1, max_length=40)]
Power = Annotated[Name, Field(min_length=1, max_length=60)]
Number = Annotated[int, Field(ge=1, le=100_000)]
Amount = Annotated[int, Field(ge=-10_000, le=10_000)]
Count = Annotated[int, Field(ge=0, le=10_000)]
Kind = Literal["x-cam", "oznamderf"]
MissionKind = Literal["recon", "strategic", "control", "grudge"]
Ground = Literal["sea", "land", "mixed"]
Use = Literal["place", "remove"]


def _save_name(name: str) -> str:
    if not re.fullmatch(r"[^/\\:]+\.battlemap", name):
        raise ValueError("should name a .battlemap file in the campaign’s own folder")
    return name


class Dated(Frozen):
    entry: str
    date: datetime.date = Field(default_factory=datetime.date.today)
    note: Prose = ""


class Join(Dated):
    """A player signs up."""

    entry: Literal["join"] = "join"
    player: Player
    power: Power


class StartOver(Dated):
    """A player changes allegiance, and loses every point."""

    entry: Literal["start-over"] = "start-over"
    player: Player
    power: Power


class Adjust(Dated):
    """Points that the organiser gives or takes, as when a campaign was begun on paper."""

    entry: Literal["adjust"] = "adjust"
    player: Player
    recon: Amount = 0
    strategy: Amount = 0
    control: Annotated[int, Field(ge=-3, le=3)] = 0


class OfBattle(Dated):
    battle: Number


class Challenge(OfBattle):
    """A `recon`, `strategic`, `control` or `grudge` mission is arranged, on a `sea`, `land` or `mixed`
    table."""

    entry: Literal["challenge"] = "challenge"
    mission: Annotated[MissionKind, AnyCase]
    players: Several[Player]
    """The challenger first."""
    scenario: Id
    roll: Annotated[int, Field(ge=1, le=12)] | None = None
    attacker: Player | None = None
    """If the players rolled for it."""
    commodores: bool | None = None
    """If the mission has them rolled for."""
    table: Annotated[Ground, AnyCase] = "sea"


class ForceBids(OfBattle):
    """The bids for the force level, by player."""

    entry: Literal["force-bids"] = "force-bids"
    bids: dict[Player, Amount] = Field(default_factory=dict)


class TerrainBids(OfBattle):
    """Those for the terrain."""

    entry: Literal["terrain-bids"] = "terrain-bids"
    bids: dict[Player, Count] = Field(default_factory=dict)


class Claim(OfBattle):
    """The winner of a large terrain bid chooses to `place` or `remove` pieces."""

    entry: Literal["claim"] = "claim"
    use: Annotated[Use, AnyCase]


class OnScreen(OfBattle):
    """A battle is being played in a save, in the same folder."""

    entry: Literal["game"] = "game"
    save: Annotated[Prose, Field(max_length=250), AfterValidator(_save_name)]


class Showing(Frozen):
    """How one player's battle went."""

    vp: Annotated[float, Field(ge=-1000, le=100_000)] = 0
    survivors: Annotated[float, Field(ge=0, le=100_000)] = 0
    """Their full value, added up."""
    painted: bool = False
    sank_commodore: bool = False


class Result(OfBattle):
    """Each player's `vp`, `survivors`, `painted` and `sank_commodore`. A draw has no `winner`."""

    entry: Literal["result"] = "result"
    winner: Player | None = None
    scores: dict[Player, Showing]


class Close(Dated):
    """Nobody else will reach three Control points, so the week is not waited out."""

    entry: Literal["close"] = "close"


class ChapterOne(Dated):
    """Oznam’derf's Marine units, by their kind. Any that is in neither list was still in the field, or never
    came on."""

    entry: Literal["chapter-one"] = "chapter-one"
    exited: Several[Id] = ()
    lost: Several[Id] = ()
    """Paralyzed or eliminated."""


class ChapterTwo(Dated):
    """Its level of victory or defeat, such as `Major Victory`."""

    entry: Literal["chapter-two"] = "chapter-two"
    result: Name


Entry = (
    Join
    | StartOver
    | Adjust
    | Challenge
    | ForceBids
    | TerrainBids
    | Claim
    | OnScreen
    | Result
    | Close
    | ChapterOne
    | ChapterTwo
)


def _tagged(data: Any) -> Any:
    """In any letter case, and with its date: only a new entry may take today's."""
    if not isinstance(data, dict):
        return data
    entry = respelt(data)
    known = [kind.model_fields["entry"].default for kind in Entry.__args__]
    if (tag := as_word(str(entry.get("entry")))) not in known:
        raise ValueError(f"each needs an `entry`, which is {joined(known, 'or')}")
    if not entry.get("date"):
        raise ValueError("each needs a `date`, such as 2025-03-14")
    return entry | {"entry": tag}


class Record(Frozen):
    name: Annotated[Name, Field(min_length=1)]
    campaign: Annotated[Kind, AnyCase]
    seed: Annotated[int, Field(ge=0)] = 0
    """Fixes the dice, so that a challenge that is undone and made again rolls the same."""
    entries: Annotated[
        tuple[Annotated[Entry, Field(discriminator="entry"), BeforeValidator(_tagged)], ...],
        Field(max_length=MOST_ENTRIES),
    ] = ()
