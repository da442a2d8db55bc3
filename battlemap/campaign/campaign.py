"""What both campaigns are: their entries folded together, with a line of the log for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Self

from battlemap.campaign.entries import Challenge, Entry, Join, OfBattle, OnScreen, Record
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.layout import Layout
from battlemap.model.lengths import Units
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection, briefing
from battlemap.rules.engine.referee import Refusal

ScenarioById = Callable[[str], Scenario]
"""Gives a bundled scenario by its id."""


class _EntryRefusal(Refusal):
    def __init__(self, index: int, reason: str) -> None:
        super().__init__(reason)
        self.index = index


class WrongEntry(_EntryRefusal):
    """An entry that cannot follow those before it."""


class LaterEntryRefused(_EntryRefusal):
    """A change that the later entry at `index` could not follow."""


@dataclass(frozen=True)
class EntryText:
    """An entry in words."""

    text: str
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class BattleSetup:
    """All that a campaign settles about a game on screen."""

    number: int
    scenario: Scenario
    options: Mapping[str, str] = field(default_factory=dict)
    """The rest are left to the players."""
    players: Mapping[Side, str] = field(default_factory=dict)
    follows: int | None = None
    """The earlier battle whose first side brings the same force again."""

    @property
    def scene(self) -> Scene:
        """Its map on a bare table."""
        options = self.scenario.choices(self.options)
        return Scene(
            layout=Layout(table=self.scenario.table_for(options)), scenario=self.scenario, options=options
        )


class Campaign(ABC):
    """It never changes: each way of changing one gives another, or raises `Refusal`."""

    title: ClassVar[str]
    credit: ClassVar[str]
    restated: ClassVar[tuple[str, ...]] = ()
    """The sections of a briefing that its orders say in full."""

    def __init__(self, record: Record, bundled: ScenarioById) -> None:
        self.record, self.bundled = record, bundled
        self.saves: dict[int, str] = {}
        """The file of each battle that has been begun on screen."""
        self.log: list[EntryText] = []
        self._begin()
        for index, entry in enumerate(record.entries):
            try:
                self.log.append(self._on_screen(entry) if isinstance(entry, OnScreen) else self._take(entry))
            except Refusal as refusal:
                raise WrongEntry(index, refusal.reason) from None

    @abstractmethod
    def _begin(self) -> None:
        """Sets things as they stand before any entry."""

    @abstractmethod
    def _take(self, entry: Entry) -> EntryText: ...

    @property
    @abstractmethod
    def headline(self) -> str:
        """How things stand, in a sentence."""

    @property
    @abstractmethod
    def waiting(self) -> list[int]:
        """The battles that have no result yet."""

    @abstractmethod
    def label(self, number: int) -> str:
        """Such as: Battle 3."""

    @abstractmethod
    def setup_of(self, number: int) -> BattleSetup: ...

    @abstractmethod
    def orders(self, number: int) -> tuple[TextSection, ...]:
        """All that players at a real table need, beside the scenario's own briefing."""

    @abstractmethod
    def report(self, number: int, ending: State) -> Entry:
        """The entry for a game that was played on screen."""

    @abstractmethod
    def figures(self) -> dict[str, object]:
        """How it stands, for scripts."""

    def scenario_for(self, number: int, forces: Mapping[Side, Force], earlier: State | None) -> Scenario:
        """That of `setup_of`, once the forces are known, and how the game that it follows ended on screen."""
        return self.setup_of(number).scenario

    def orders_and_briefing(self, number: int, units: Units = "in") -> tuple[TextSection, ...]:
        setup = self.setup_of(number)
        sections = briefing(setup.scenario, setup.options, units)
        return (*self.orders(number), *(each for each in sections if each.title not in self.restated))

    def account(self) -> tuple[TextSection, ...]:
        """What has come of it, where that is a story and not a table."""
        return ()

    def _on_screen(self, entry: OnScreen) -> EntryText:
        self.check_waiting(entry.battle)
        self.saves[entry.battle] = entry.save
        return EntryText(f"{self.label(entry.battle)} begins on screen", (f"It is kept in {entry.save}",))

    def check_waiting(self, number: int) -> None:
        if number not in self.waiting:
            raise Refusal(f"{self.label(number)} is not waiting to be fought")

    def chance(self, purpose: str) -> Random:
        return Random(f"{self.record.seed}/{purpose}")

    def seed_of(self, number: int) -> int:
        """For a battle's terrain, which is therefore the same however often it is set up."""
        return int(self.chance(f"{number}/table").random() * 10**6)

    def with_entries(self, entries: Iterable[Entry]) -> Self:
        return type(self)(self.record.but(entries=tuple(entries)), self.bundled)

    def after(self, *entries: Entry) -> Self:
        return self.with_entries((*self.record.entries, *entries))

    def without(self, index: int) -> Self:
        """With an entry struck out. A challenge takes the rest of its battle with it."""
        return self._rewritten(dict.fromkeys(self.going_with(index)))

    def going_with(self, index: int) -> list[int]:
        entries = self.record.entries
        if not 0 <= index < len(entries):
            raise Refusal(f"There is no entry {index + 1}" if entries else "There is nothing to undo")
        if not isinstance(gone := entries[index], Challenge):
            return [index]
        return [
            n for n, each in enumerate(entries) if isinstance(each, OfBattle) and each.battle == gone.battle
        ]

    def corrected(self, index: int, entry: Entry) -> Self:
        return self._rewritten({index: entry})

    def corrected_striking_out(self, index: int, entry: Entry) -> tuple[Self, list[int]]:
        """Also gives the later entries that had to go."""
        struck: set[int] = set()
        while True:
            try:
                return self._rewritten({index: entry, **dict.fromkeys(struck)}), sorted(struck)
            except LaterEntryRefused as later:
                struck.update(self.going_with(later.index))

    def _rewritten(self, changes: Mapping[int, Entry | None]) -> Self:
        changed = ((index, changes.get(index, entry)) for index, entry in enumerate(self.record.entries))
        kept = {index: entry for index, entry in changed if entry}
        try:
            return self.with_entries(kept.values())
        except WrongEntry as wrong:
            index = list(kept)[wrong.index]
            if index in changes:
                raise
            later = f"A later entry depends on it: “{self.log[index].text}”"
            if any(isinstance(self.record.entries[each], Join) for each in changes):
                raise Refusal(f"{later}. If the name is misspelt, rename the player") from None
            raise LaterEntryRefused(
                index, f"{later}. It would then be refused with “{wrong.reason}”"
            ) from None
