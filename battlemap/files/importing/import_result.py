"""What an import brings in, with notes on all that it left out or had to decide."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import ClassVar

from battlemap.files.importing.datasheets import Datasheet, datasheets_of_models, published_base
from battlemap.files.importing.likely_bases import likely_base
from battlemap.files.importing.model_heights import likely_height
from battlemap.files.importing.stats.matching import Matching, bearers_in, matched
from battlemap.files.importing.stats.names import column_for
from battlemap.files.importing.wording import LONGEST_NAME, remark
from battlemap.files.storage.writing import numbered
from battlemap.geometry.bases import Base
from battlemap.model.collection import Collection, Owned
from battlemap.model.english import counted
from battlemap.model.forces.force import Entry, Force
from battlemap.model.forces.statlines import stat_label
from battlemap.model.layout import Layout
from battlemap.model.lengths import spell_number
from battlemap.model.rulebooks.rulebook import Rulebook


def completed(entry: Entry, bases: Mapping[str, Base], heights: Mapping[str, float]) -> Entry:
    """With a base and a height, and with its printed wounds, which a table counts under any rules."""
    given = entry.model_fields_set
    base = entry.base if "base" in given else bases.get(entry.name, entry.base)
    height = entry.height if "height" in given else heights.get(entry.name, likely_height(base, entry.traits))
    wounds = entry.statline.get(column_for("wounds", entry.statline, of_weapon=False))
    if "wounds" not in given and isinstance(wounds, int) and wounds > 1:
        entry = entry.but(wounds=min(wounds, 99))
    return entry.but(base=base, height=height)


def _rows_as_units(entries: tuple[Entry, ...]) -> tuple[Entry, ...]:
    """A spreadsheet's row of several models is one unit, unless it names the unit that they are in."""
    rows, taken = [], {entry.unit for entry in entries}
    for entry in entries:
        if entry.count == 1 or entry.unit:
            rows.append(entry)
            continue
        names = numbered(entry.name[:LONGEST_NAME].strip(), "{} {}")
        taken.add(unit := next(name for name in names if name not in taken))
        rows.append(entry.but(unit=unit))
    return tuple(rows)


@dataclass(frozen=True)
class ImportedForce:
    """A force but for its bases, and unlike a force it may be empty."""

    kind: ClassVar = "force"
    name: str
    entries: tuple[Entry, ...]
    """One whose `base` was never set has none in the file."""
    points: float
    notes: tuple[str, ...] = ()
    source: Force | None = None
    """If the file was a force of ours all along."""
    guessed: frozenset[tuple[str, str]] = frozenset()
    """The name and the unit of each entry whose count is a guess."""
    headings: Mapping[str, str] | None = None
    """Of a spreadsheet: those of the columns that were taken for our own stats, by field."""
    matching: Matching | None = None
    is_pasted: bool = False
    stated: float | None = None
    """The total that a pasted list gives itself."""

    @property
    def adds_up(self) -> bool:
        return self.stated is not None and abs(self.stated - self.points) < 0.005

    @property
    def total_check(self) -> str:
        """Of a pasted list, where a wrong total is the sign of a line misread."""
        if self.stated is None:
            return "The list states no total to check the points against." if self.is_pasted else ""
        own, read = spell_number(self.stated, 2), spell_number(self.points, 2)
        if not self.points:
            return f"The list states {own} points, but gives its units no prices."
        if self.adds_up:
            return f"The points agree with the list’s own total of {own}."
        return f"The list states {own} points, but the units that were read add up to {read}."

    def recounted(self, name: str, count: int) -> "ImportedForce":
        """With so many in place of each guess at that model. Their unit costs what it did."""
        entries, done = [], set()
        for number, entry in enumerate(self.entries):
            if entry.name != name or not self.is_guessed(entry):
                entries.append(entry)
            elif (entry.unit or number) not in done:
                done.add(entry.unit or number)
                alike = (
                    [e for e in self.entries if (e.name, e.unit) == (name, entry.unit)]
                    if entry.unit
                    else [entry]
                )
                cost = round(sum(each.cost * each.count for each in alike) / count, 10)
                unit = entry.unit or ("" if count == 1 else name if len(done) == 1 else f"{name} {len(done)}")
                entries.append(
                    entry.but(count=count, cost=cost, unit=unit, leader=entry.leader and count == 1)
                )
        guessed = frozenset(each for each in self.guessed if each[0] != name)
        return replace(self, entries=tuple(entries), guessed=guessed)

    def matched_to(self, book: Rulebook) -> "ImportedForce":
        entries, matching = matched(self.entries, book, self.headings)
        if self.headings is not None and book.turn.activates == "unit":
            entries = _rows_as_units(entries)
        source = self.source and self.source.but(models=entries, system=book.system or self.source.system)
        return replace(self, entries=entries, source=source, matching=matching)

    @property
    def stat_notes(self) -> list[str]:
        """What was matched or, with no rulebook, what is kept for one."""
        if self.matching:
            return self.matching.lines
        names = (stat_label(name) for each in bearers_in(self.entries) for name in each.statline)
        return [] if self.source else remark("Stats kept as printed, and matched to no rulebook", names)

    @property
    def units(self) -> int:
        return len({entry.unit or number for number, entry in enumerate(self.entries)})

    @property
    def models(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def summary(self) -> str:
        size = f"{counted(self.units, 'unit')}, {counted(self.models, 'model')}"
        return f"{size}, {spell_number(self.points, 2)} points"

    @property
    def baseless(self) -> list[str]:
        """The names of the models that the file gives no base."""
        lacking = (entry.name for entry in self.entries if "base" not in entry.model_fields_set)
        return [] if self.source else list(dict.fromkeys(lacking))

    @cached_property
    def _datasheets(self) -> dict[str, list[Datasheet]]:
        lacking = set(self.baseless)
        found = datasheets_of_models(self.entries) if lacking else {}
        return {name: sheets for name, sheets in found.items() if name in lacking}

    @cached_property
    def published_bases(self) -> dict[str, Base]:
        """The optional package's, for those that the file gives none."""
        found = self._datasheets.items()
        return {name: base for name, sheets in found if (base := published_base(name, sheets))}

    @cached_property
    def guessed_bases(self) -> dict[str, Base]:
        """For the rest of a pasted list, and for a hull or a flying base that the package knows of."""
        guesses = {}
        for entry in self.entries:
            if entry.name in self.published_bases:
                continue
            if sheets := self._datasheets.get(entry.name):
                known = Entry.model_validate(sheets[0].stats_of(entry.name) | {"name": entry.name})
                guesses[entry.name] = sheets[0].base_of(entry.name) or likely_base(
                    known, sheets[0].flying_base
                )
            elif self.is_pasted and entry.name not in guesses:
                guesses[entry.name] = likely_base(entry)
        return guesses

    def is_guessed(self, entry: Entry) -> bool:
        return (entry.name, entry.unit) in self.guessed

    def without_bases(self, names: Iterable[str]) -> "ImportedForce":
        """As if the file gave those models none."""
        chosen = set(names)
        entries = (
            Entry(**{key: getattr(entry, key) for key in entry.model_fields_set - {"base"}})
            if entry.name in chosen
            else entry
            for entry in self.entries
        )
        return replace(self, entries=tuple(entries))

    def force(self, bases: Mapping[str, Base], heights: Mapping[str, float] | None = None) -> Force:
        """With these, by name, where the file has none; or else a trooper's base and a likely height."""
        entries = (completed(entry, bases, heights or {}) for entry in self.entries)
        system = self.matching.book.system if self.matching else None
        return self.source or Force(name=self.name, system=system, models=tuple(entries))


@dataclass(frozen=True)
class ImportedMap:
    kind: ClassVar = "layout"
    layout: Layout
    walls: int
    doors: int
    notes: tuple[str, ...] = ()
    windows: int = 0
    open_portals: int = 0
    """Of the doors and windows, those that could be either."""

    @property
    def name(self) -> str:
        return self.layout.name

    @property
    def contents(self) -> str:
        things = [counted(self.walls, "wall"), counted(self.doors, "door")]
        if self.windows:
            things.append(counted(self.windows, "window"))
        if self.layout.picture:
            things.append("a picture")
        return ", ".join(things)

    @property
    def summary(self) -> str:
        return f"{self.layout.table.spell()}, {self.contents}"


@dataclass(frozen=True)
class Guess:
    """What a row that was left out probably means."""

    name: str
    note: str
    """The one of the collection's notes that is about it."""
    owned: Owned
    is_obvious: bool = False


@dataclass(frozen=True)
class ImportedCollection:
    """Terrain that somebody owns."""

    kind: ClassVar = "collection"
    collection: Collection
    notes: tuple[str, ...] = ()
    guesses: tuple[Guess, ...] = ()
    left_out: int = 0
    """Rows, with a guess or without."""

    @property
    def name(self) -> str:
        return self.collection.name

    @property
    def pieces(self) -> int:
        return sum(owned.count for owned in self.collection.pieces)

    @property
    def summary(self) -> str:
        return f"{counted(self.pieces, 'piece')} of {counted(len(self.collection.counts()), 'sort')}"


Imported = ImportedForce | ImportedMap | ImportedCollection
