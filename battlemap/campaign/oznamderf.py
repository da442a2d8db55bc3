"""The Oznam’derf campaign: two hex games, of which the first sets up the second."""

from collections import Counter
from collections.abc import Iterable, Iterator

from battlemap.campaign.campaign import Campaign, Fixture, Told
from battlemap.campaign.entries import ChapterOne, ChapterTwo, Entry
from battlemap.model.frozen import as_word
from battlemap.model.scenarios.briefing import Section
from battlemap.model.scenarios.clauses import joined
from battlemap.model.scenarios.scenario import Scenario
from battlemap.model.scenarios.wording import Wording
from battlemap.model.state import State
from battlemap.rules.referee import Refusal
from battlemap.rules.score import score

CHAPTERS = {1: "dimension-x/running-the-gauntlet", 2: "dimension-x/a-path-to-victory"}
UNITS = {
    "scout": "Scout",
    "hq": "HQ",
    "marine-squad": "Marine Squad",
    "heavy-weapons": "Heavy Weapons",
    "special-ops": "Special Ops",
    "logistics": "Logistics",
}
DEFEAT = "Defeat"
"""For a verdict that the scenario gives no name."""
COMBAT_UNITS = ("marine-squad", "heavy-weapons", "special-ops")


def spell_units(kinds: Iterable[str]) -> str:
    counts = Counter(kinds)
    return joined([f"{counts[kind]} {name}" for kind, name in UNITS.items() if counts[kind]]) or "none"


def gains(first: ChapterOne) -> Iterator[str]:
    """What the units that left by the east edge bring to the second chapter."""
    out = Counter(first.exited)
    if out["scout"]:
        yield "Each try at finding the home dimension has one more roll of the two dice."
    if out["scout"] > 1:
        yield "Each try at warping has one more roll of the two dice."
    if out["logistics"]:
        yield f"Up to {2 * out['logistics']} of the garrison, picked at random, start with full ammo."
    if fighters := sum(out[kind] for kind in COMBAT_UNITS):
        yield f"{fighters} of the Kay’otz, picked at random, {'are' if fighters > 1 else 'is'} removed."
    if out:
        yield f"One a turn, these may move on by any west edge hex, unasked: {spell_units(first.exited)}."
    if first.lost:
        yield f"These take no part: {spell_units(first.lost)}."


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
        return self.shelf(CHAPTERS[number])

    @property
    def results(self) -> dict[str, str]:
        """Each way for the campaign to end, with what it takes. The first that holds is the result."""
        scenario = self.scenario(2)
        say = Wording(scenario.overlay())
        return {verdict.level or DEFEAT: say.verdict(verdict) for verdict in scenario.settled().victory}

    def fixture(self, number: int) -> Fixture:
        self.check_waiting(number)
        scenario = self.scenario(number)
        return Fixture(number, scenario, scenario.choices(), {})

    def orders(self, number: int) -> tuple[Section, ...]:
        self.check_waiting(number)
        return (_second_orders(self.first),) if self.first else (_FIRST_ORDERS,)

    def figures(self) -> dict[str, object]:
        first = self.first and self.first.model_dump(include={"exited", "lost"})
        return {"chapter_one": first, "result": self.second and self.second.result}

    def account(self) -> tuple[Section, ...]:
        told = []
        if self.first:
            told.append(Section(f"Chapter 1: {self.scenario(1).name}", bullets=_fates(self.first)))
            told.append(Section("Carried into chapter 2", bullets=tuple(gains(self.first)) or ("Nothing.",)))
        if self.second:
            told.append(Section(f"Chapter 2: {self.scenario(2).name}", (self.results[self.second.result],)))
        return tuple(told)

    def report(self, number: int, ending: State) -> ChapterOne | ChapterTwo:
        self.check_waiting(number)
        return ChapterTwo(result=score(ending).level or DEFEAT)

    def _take(self, entry: Entry) -> Told:
        match entry:
            case ChapterOne():
                self.check_waiting(1)
                if unknown := [kind for kind in (*entry.exited, *entry.lost) if kind not in UNITS]:
                    raise Refusal(f"“{unknown[0]}” is no Marine unit: they are {joined(list(UNITS))}")
                self.first = entry
                return Told("Chapter 1 is over", _fates(entry))
            case ChapterTwo():
                self.check_waiting(2)
                named = [name for name in self.results if as_word(entry.result) == as_word(name)]
                if not named:
                    raise Refusal(f"The result is {joined(list(self.results), 'or')}, not “{entry.result}”")
                self.second = entry.but(result=named[0])
                return Told(f"Chapter 2 is over: {named[0]}")
            case _:
                raise Refusal(f"The Oznam’derf campaign has no “{entry.entry}”")


def _fates(first: ChapterOne) -> tuple[str, ...]:
    return (
        f"Left by the east edge: {spell_units(first.exited)}",
        f"Paralyzed or eliminated: {spell_units(first.lost)}",
    )


_FIRST_ORDERS = Section(
    "Orders for chapter 1",
    (
        "Play until the activation cards run out. There is no instant victory, no Mission Goal and no "
        "winner: what counts is who leaves by the east edge.",
    ),
    (
        "The first Scout out earns an extra roll at finding the home dimension, and the second at warping.",
        "Each Logistics unit out gives two of the garrison full ammo.",
        "Each Marine Squad, Heavy Weapons or Special Ops out removes one of the Kay’otz.",
        "Every unit that is out may march on in chapter 2. One that ends Paralyzed or eliminated is lost.",
    ),
)


def _second_orders(first: ChapterOne) -> Section:
    return Section(
        "Orders for chapter 2",
        (
            "Deploy the Kay’otz, and remove any that are due. Then place up to five Marines at random, "
            "out of ammo, from those that neither left the first map nor were lost on it. The rest of those can "
            "be requested, and land as usual. The instant victory and the Mission Goal both count.",
        ),
        tuple(gains(first)),
    )
