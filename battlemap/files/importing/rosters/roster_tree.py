"""A roster as BattleScribe and New Recruit write it: a tree of things that were selected."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Annotated, Any

from pydantic import AfterValidator, AliasChoices, BeforeValidator, Field

from battlemap.files.importing.stats.names import usual_name
from battlemap.files.importing.unpacking import Foreign
from battlemap.files.importing.wording import tidy_name


def _with_point(value: Any) -> Any:
    """Some locales write 12,5."""
    return re.sub(r"^(-?\d+),(\d\d?)$", r"\1.\2", value) if isinstance(value, str) else value


def _own_words(notes: Any) -> str:
    lines = notes[:2000].splitlines() if isinstance(notes, str) else []
    return "\n".join(" ".join(map(tidy_name, line.split())) for line in lines)


Label = Annotated[str, AfterValidator(tidy_name)]
Amount = Annotated[float, Field(ge=-1e9, le=1e9), BeforeValidator(_with_point)]

MOVE = re.compile(r"(m|mv|mov|move|movement|spd|speed|bewegung|mouvement|movimiento)\.?( ?\(.*\))?", re.I)
_BODY = re.compile(r"(unit|model|operative|vehicle|walker|fighter|hero|warrior|troop|character)s?", re.I)
BASE = re.compile(
    r"(bases?( ?(size|diameter|dimension)s?)?|basing|basegr(ö|oe)(ß|ss)e|socle|peana)( ?\(.*\))?", re.I
)
_BASE_IN_NAME = re.compile(r"bases?( size)?:? \(?\d.{0,20}|\d[\d.x× ]*mm( \w+)? base", re.I)
MOUNT = re.compile(r"((character|optional) )?(mount|steed)s?", re.I)
STEED = re.compile(r"(horse|steed)s?$", re.I)
_TRACK = re.compile(r"damage|track|wound|bracket|degrad|remaining", re.I)
_WEAPON = re.compile(r"weapon|waffe|\barm[ae]s?\b|^(ranged|melee|missile|attack|gun)s?$", re.I)
_GEAR = re.compile(r"weapon|abilit|wargear|equipment|spell|power|rule|armou?r", re.I)


class Characteristic(Foreign):
    name: Label = ""
    value: Label = Field("", validation_alias=AliasChoices("$text", "value"))


class RosterProfile(Foreign):
    name: Label = ""
    type: Label = Field("", validation_alias=AliasChoices("typeName", "profileTypeName"))
    characteristics: tuple[Characteristic, ...] = ()

    @property
    def move(self) -> str | None:
        return next((each.value for each in self.characteristics if MOVE.fullmatch(each.name)), None)

    @property
    def base(self) -> str:
        return next((each.value for each in self.characteristics if BASE.fullmatch(each.name)), "")

    @property
    def has_stats(self) -> bool:
        """Some catalogues give a unit a profile that holds only its type and its size."""
        return self.move is not None or len(self.characteristics) > 2

    @property
    def is_track(self) -> bool:
        """A row of a table that slows a model as it is hurt."""
        first = self.characteristics[0].name if self.characteristics else ""
        return bool(_TRACK.search(self.type) or re.search("remaining|suffered", first, re.I))

    @property
    def is_body(self) -> bool:
        """A model's own statistics, rather than a weapon's or a rule's."""
        can_move = self.move is not None and len(self.characteristics) > 2
        return bool(_BODY.fullmatch(self.type)) or (
            can_move and not (self.is_track or _GEAR.search(self.type))
        )

    @cached_property
    def is_weapon(self) -> bool:
        """With figures of its own, unlike a rule about a weapon."""
        columns = {usual_name(each.name, of_weapon=True) for each in self.characteristics}
        is_named = bool(_WEAPON.search(self.type)) and not (self.is_body or self.is_track)
        return is_named and any(columns) and len(self.characteristics) > 1


class RosterRule(Foreign):
    """Its text is its publisher's, and is never read."""

    name: Label = ""


class Cost(Foreign):
    name: Label = ""
    value: Amount = 0.0


class Priced(Foreign):
    name: Label = ""
    custom_name: Label = Field("", validation_alias="customName")
    costs: tuple[Cost, ...] = ()
    points: Amount | None = None
    """BattleScribe 1 had this in place of `costs`."""

    @property
    def title(self) -> str:
        return self.custom_name or self.name or "Unnamed"

    @property
    def prices(self) -> dict[str, float]:
        """Its own, without its children's, by the name of the currency."""
        old = {} if self.points is None else {"pts": self.points}
        return old | {cost.name.lower(): cost.value for cost in self.costs}


class Category(Foreign):
    name: Label = ""
    primary: bool = False
    selections: "tuple[RosterEntry, ...]" = ()
    """Before BattleScribe 2.01, a force kept its selections here."""


class RosterEntry(Priced):
    type: Annotated[str, AfterValidator(str.lower)] = "upgrade"
    sub_type: Annotated[str, AfterValidator(str.lower)] = Field("", validation_alias="subType")
    group: Label = ""
    """New Recruit's name for the list of options that it was picked from."""
    number: Annotated[int, Field(ge=0, le=1_000_000)] = 1
    """A total: it is not multiplied by its parent's."""
    profiles: tuple[RosterProfile, ...] = ()
    categories: tuple[Category, ...] = ()
    rules: tuple[RosterRule, ...] = ()
    custom_notes: Annotated[str, BeforeValidator(_own_words)] = Field("", validation_alias="customNotes")
    selections: "tuple[RosterEntry, ...]" = ()

    @cached_property
    def bodies(self) -> list[RosterProfile]:
        return [profile for profile in self.profiles if profile.is_body]

    @cached_property
    def is_mount(self) -> bool:
        """Whether the catalogue says so."""
        kinds = [self.type, self.sub_type, self.group.rpartition("::")[2], self.role]
        is_only_that = bool(self.bodies) and all(MOUNT.fullmatch(body.type) for body in self.bodies)
        is_steed = self.type == "upgrade" and bool(self.bodies and STEED.search(self.name))
        return is_only_that or is_steed or any(map(MOUNT.fullmatch, kinds))

    @property
    def is_crew(self) -> bool:
        return "crew" in (self.type, self.sub_type)

    @cached_property
    def bases(self) -> list[str]:
        """Those that it states apart from any statistics: in a profile, a category, or an option."""
        options = [each for each in self.selections if each.type == "upgrade" and not each.bodies]
        profiles = [profile for each in (self, *options) for profile in each.profiles if not profile.is_body]
        labels = [each.name for each in self.categories] + [each.name for each in options]
        names = list(filter(_BASE_IN_NAME.fullmatch, labels))
        return list(dict.fromkeys([profile.base for profile in profiles if profile.base] or names))

    @property
    def role(self) -> str:
        return next((category.name for category in self.categories if category.primary), "")

    @cached_property
    def tracks(self) -> list[RosterProfile]:
        """The rows of any damage table in it or below it."""
        return [profile for each in self.family() for profile in each.profiles if profile.is_track]

    def tracked(self, is_wanted: Callable[[str], object]) -> Iterator[str]:
        """A column of its damage table, which names its columns either properly or in a row of its own."""
        cells = [(row.type, cell) for row in self.tracks for cell in row.characteristics]
        named = {(table, cell.name) for table, cell in cells if is_wanted(cell.value)}
        return (cell.value for table, cell in cells if is_wanted(cell.name) or (table, cell.name) in named)

    def family(self) -> "Iterator[RosterEntry]":
        """Itself and all below it."""
        waiting = [self]
        while waiting:
            selection = waiting.pop()
            yield selection
            waiting += reversed(selection.selections)

    def cost(self, currency: str) -> float:
        """With all below it."""
        return sum(each.prices.get(currency, 0.0) for each in self.family())


class Detachment(Priced):
    """What the file calls a force."""

    selections: tuple[RosterEntry, ...] = ()
    categories: tuple[Category, ...] = ()
    forces: "tuple[Detachment, ...]" = ()

    def choices(self) -> Iterator[RosterEntry]:
        """The topmost selections, with those of the forces inside it."""
        yield from self.selections
        for category in self.categories:
            yield from category.selections
        for force in self.forces:
            yield from force.choices()


class Roster(Detachment):
    forces: tuple[Detachment, ...] = ()
