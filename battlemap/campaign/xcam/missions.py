"""The kinds of mission: what each costs, how large it is, and its table of scenarios."""

from collections.abc import Mapping
from dataclasses import astuple, dataclass, field
from typing import Self

from battlemap.campaign.entries import MissionKind
from battlemap.model.english import joined

SYSTEM = "dystopian-wars"
TO_WIN = 3
"""Control points."""
WORTHY_STRATEGY = 20
"""What the defender of a Control mission must hold, unless it has a Control point."""
COMMODORES_UP_TO = 3
"""On a d6."""


@dataclass(frozen=True)
class Points:
    recon: int = 0
    strategy: int = 0
    control: int = 0

    def __add__(self, other: Self) -> Self:
        return type(self)(
            self.recon + other.recon, self.strategy + other.strategy, self.control + other.control
        )

    def __neg__(self) -> Self:
        return type(self)(-self.recon, -self.strategy, -self.control)

    def __bool__(self) -> bool:
        return any(astuple(self))

    @property
    def is_in_debt(self) -> bool:
        return min(self.recon, self.strategy, self.control) < 0

    def spell(self, sign: str = "") -> str:
        """10 Strategy and 4 Recon; or with a `sign` of +, each with its sign."""
        named = {"Control": self.control, "Strategy": self.strategy, "Recon": self.recon}
        spelt = [f"{amount:{sign}} {name}".replace("-", "−") for name, amount in named.items() if amount]
        return joined(spelt) or "nothing"


@dataclass(frozen=True)
class ScenarioTable:
    scenarios: Mapping[int, str]
    """By the highest number that picks each."""
    dice: str = ""
    """With none, the number is the challenger's Control points."""

    def scenario(self, number: int) -> str:
        return next(name for highest, name in self.scenarios.items() if number <= highest)


@dataclass(frozen=True)
class Mission:
    name: str
    level: int
    """Of force points, before any bid."""
    for_two: ScenarioTable
    for_more: ScenarioTable | None = None
    cost: Points = field(default_factory=Points)
    """To the challenger; or to everyone, if there are more than two."""
    rolls_for_commodores: bool = False

    @property
    def with_price(self) -> str:
        return f"{self.name}, for {self.cost.spell()}" if self.cost else self.name

    @property
    def most_players(self) -> int:
        return 4 if self.for_more else 2

    def table(self, players: int) -> ScenarioTable:
        return self.for_more if self.for_more and players > 2 else self.for_two


MISSIONS: dict[MissionKind, Mission] = {
    "recon": Mission(
        "Recon mission",
        400,
        ScenarioTable(
            {6: "reconnaissance", 8: "meeting-engagement", 10: "ambush", 12: "escape-to-base"}, "2d6"
        ),
        ScenarioTable({TO_WIN: "vigorous-diplomacy"}),
    ),
    "strategic": Mission(
        "Strategic mission",
        800,
        ScenarioTable(
            {
                3: "convoy-duty",
                6: "epic-conflict",
                8: "assassination",
                10: "running-the-gauntlet",
                12: "land-grab",
            },
            "2d6",
        ),
        ScenarioTable({3: "land-grab", 6: "fields-of-blood"}, "d6"),
        Points(recon=10),
        rolls_for_commodores=True,
    ),
    "control": Mission(
        "Control mission",
        1200,
        ScenarioTable({0: "battlefield-supremacy", 1: "stronghold-attack", 2: "home-base-assault"}),
        cost=Points(strategy=25),
    ),
    "grudge": Mission("Grudge Match", 1600, ScenarioTable({TO_WIN: "battlefield-supremacy"})),
}
