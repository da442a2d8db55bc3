"""The Oznam’derf campaign: two hex games, of which the first sets up the second."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from battlemap.campaign.campaign import BattleSetup, Campaign, EntryText
from battlemap.campaign.entries import ChapterOne, ChapterTwo, Entry
from battlemap.model.english import joined, words
from battlemap.model.forces.force import Force
from battlemap.model.frozen import Side, as_word
from battlemap.model.game.state import State
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.words.briefing import TextSection
from battlemap.model.scenarios.words.wording import Wording
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.rulesets.hexes.chapters import (
    Carried,
    Veteran,
    carried_from,
    first_chapter,
    second_chapter,
)
from battlemap.rules.rulesets.hexes.counters import is_a
from battlemap.rules.scoring.score import score

CHAPTERS = {1: "dimension-x/running-the-gauntlet", 2: "dimension-x/a-path-to-victory"}
UNITS = ("scout", "hq", "marine-squad", "heavy-weapons", "special-ops", "logistics")
MARINES: Side = "blue"


def unit_name(kind: str) -> str:
    return "HQ" if kind == "hq" else words(kind).title()


def _spell(kinds: Iterable[str]) -> str:
    return joined([f"{count} × {unit_name(kind)}" for kind, count in Counter(kinds).items()]) or "none"


def _fates(first: ChapterOne) -> tuple[str, ...]:
    return f"Left by the east edge: {_spell(first.exited)}", f"Paralyzed or eliminated: {_spell(first.lost)}"


def carried_by(first: ChapterOne, force: Force | None = None, played: Carried | None = None) -> Carried:
    """A file knows units only by their kind. With a force, each becomes one of its counters.

    Of several alike, it is the one that had that fate on screen, if the chapter was `played` there.
    """
    kinds = Counter((*first.exited, *first.lost))
    spare = [Veteran(id="any", name=unit_name(kind), traits=(kind,)) for kind in kinds.elements()]
    if force:
        models = enumerate(force.profiles(), 1)
        spare = [Veteran(id=f"{MARINES}-{number}", name=m.name, traits=m.traits) for number, m in models]

    def take(kind: str, likely: tuple[Veteran, ...]) -> Veteran:
        alike, ids = (unit for unit in spare if is_a(unit, kind)), {unit.id for unit in likely}
        unit = min(alike, key=lambda unit: unit.id not in ids, default=None)
        if unit is None:
            raise Refusal(
                f"Chapter 1 accounts for {kinds[kind]} × {unit_name(kind)}, and this force has fewer"
            )
        spare.remove(unit)
        return unit

    played = played or Carried()
    exited = tuple(take(kind, played.exited) for kind in first.exited)
    return Carried(exited=exited, lost=tuple(take(kind, played.lost) for kind in first.lost))


def _kinds(units: Iterable[Veteran]) -> tuple[str, ...]:
    return tuple(next((kind for kind in UNITS if is_a(unit, kind)), as_word(unit.name)) for unit in units)


def _plain(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


class Oznamderf(Campaign):
    title = "Oznam’derf"
    credit = "From the scenarios for the solitaire game Dimension X, whose text names no author."

    def _begin(self) -> None:
        self.first: ChapterOne | None = None
        self.second: ChapterTwo | None = None

    @property
    def headline(self) -> str:
        if self.second:
            return f"The campaign is over: {self.second.result}."
        if self.first:
            return "Chapter 2: hold Outpost Skylar, and send Marines through the wormhole."
        return "Chapter 1: bring the relief column through to the east edge."

    @property
    def waiting(self) -> list[int]:
        return [] if self.second else [2 if self.first else 1]

    def label(self, number: int) -> str:
        return f"Chapter {number}"

    def scenario(self, number: int) -> Scenario:
        return self.bundled(CHAPTERS[number])

    @property
    def results(self) -> dict[str, str]:
        """Each way for the campaign to end, with what it takes. The first that holds is the result."""
        scenario = self.scenario(2)
        say = Wording(scenario.overlay())
        return {verdict.level: say.verdict(verdict) for verdict in scenario.settled().victory}

    def setup_of(self, number: int) -> BattleSetup:
        self.check_waiting(number)
        if self.first:
            return BattleSetup(number, second_chapter(self.scenario(2), carried_by(self.first)), follows=1)
        return BattleSetup(number, first_chapter(self.scenario(1)))

    def scenario_for(self, number: int, forces: Mapping[Side, Force], earlier: State | None) -> Scenario:
        if not self.first:
            return super().scenario_for(number, forces, earlier)
        played = carried_from(earlier) if earlier else None
        return second_chapter(self.scenario(2), carried_by(self.first, forces[MARINES], played))

    def orders(self, number: int) -> tuple[TextSection, ...]:
        chapter = self.setup_of(number).scenario.rules[-1]
        return (
            TextSection(
                f"Orders for chapter {number}", bullets=tuple(re.split(r"(?<=\.) ", chapter.wording))
            ),
        )

    def figures(self) -> dict[str, object]:
        first = self.first and self.first.model_dump(include={"exited", "lost"})
        gains = ("discovery_rolls", "warp_rolls", "supplied", "aliens_removed")
        carried = self.first and {gain: getattr(carried_by(self.first), gain) for gain in gains}
        return {"chapter_one": first, "carried": carried, "result": self.second and self.second.result}

    def account(self) -> tuple[TextSection, ...]:
        told = []
        if self.first:
            told.append(TextSection(f"Chapter 1: {self.scenario(1).name}", bullets=_fates(self.first)))
            told.append(TextSection("Carried into chapter 2", bullets=tuple(carried_by(self.first).lines)))
        if self.second:
            told.append(
                TextSection(f"Chapter 2: {self.scenario(2).name}", (self.results[self.second.result],))
            )
        return tuple(told)

    def report(self, number: int, ending: State) -> ChapterOne | ChapterTwo:
        self.check_waiting(number)
        if self.first:
            return ChapterTwo(result=score(ending).level)
        carried = carried_from(ending)
        return ChapterOne(exited=_kinds(carried.exited), lost=_kinds(carried.lost))

    def _take(self, entry: Entry) -> EntryText:
        match entry:
            case ChapterOne():
                return self._end_first(entry)
            case ChapterTwo():
                return self._end_second(entry)
            case _:
                raise Refusal(f"The Oznam’derf campaign has no “{entry.entry}”")

    def _end_first(self, entry: ChapterOne) -> EntryText:
        self.check_waiting(1)
        unknown = [kind for kind in (*entry.exited, *entry.lost) if kind not in UNITS]
        if unknown and 1 not in self.saves:  # On screen, a player's own force may have other kinds.
            raise Refusal(f"“{unknown[0]}” is no Marine unit: they are {joined(UNITS)}")
        self.first = entry
        return EntryText("Chapter 1 is over", _fates(entry))

    def _end_second(self, entry: ChapterTwo) -> EntryText:
        self.check_waiting(2)
        named = [name for name in self.results if _plain(entry.result) == _plain(name)]
        if not named:
            raise Refusal(f"The result is {joined(list(self.results), 'or')}, not “{entry.result}”")
        self.second = entry.but(result=named[0])
        return EntryText(f"Chapter 2 is over: {named[0]}")
