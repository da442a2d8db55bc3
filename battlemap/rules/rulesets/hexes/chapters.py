"""The two-chapter campaign, as far as the referee is concerned: what the first carries into the second."""

import re

from battlemap.model.english import joined
from battlemap.model.frozen import Frozen, Id, Several
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.scenarios.preparation import Step
from battlemap.model.scenarios.scenario import Scenario, SpecialRule
from battlemap.model.scenarios.scoring import Verdict
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.rulesets.hexes.chart import HexRule
from battlemap.rules.rulesets.hexes.counters import LOGISTICS, SCOUT, is_a, marines_in, readiness

COMBAT_UNITS = ("marine-squad", "heavy-weapons", "special-ops")
GARRISON = 5
SUPPLIED_BY_EACH = 2
"""The units that one Logistics unit sets up with full ammo."""
ALIEN_DECK = "alien-deck"


class Veteran(Frozen):
    """A Marine unit of the first chapter."""

    id: Id
    name: str
    traits: tuple[Id, ...] = ()


class Carried(Frozen):
    exited: Several[Veteran] = ()
    lost: Several[Veteran] = ()
    """Paralyzed or eliminated."""

    def _count(self, *kinds: str) -> int:
        return sum(is_a(unit, *kinds) for unit in self.exited)

    @property
    def discovery_rolls(self) -> int:
        """Extra, with each attempt."""
        return int(self._count(SCOUT) >= 1)

    @property
    def warp_rolls(self) -> int:
        return int(self._count(SCOUT) >= 2)

    @property
    def supplied(self) -> int:
        """The units that start with full ammo."""
        return SUPPLIED_BY_EACH * self._count(LOGISTICS)

    @property
    def aliens_removed(self) -> int:
        return self._count(*COMBAT_UNITS)

    @property
    def lines(self) -> list[str]:
        """All that it comes to, in sentences."""

        def named(units: tuple[Veteran, ...]) -> str:
            numbers = {unit.id: unit.id.rpartition("-")[2] for unit in units}
            return joined([u.name + (f" {numbers[u.id]}" if numbers[u.id].isdigit() else "") for u in units])

        removed = "1 alien is" if self.aliens_removed == 1 else f"{self.aliens_removed} aliens are"
        told = {
            "A Scout got through: one more roll at each try for the home dimension.": self.discovery_rolls,
            "A second Scout got through: one more roll at each try to warp.": self.warp_rolls,
            f"Logistics got through: up to {self.supplied} units start with full ammo.": self.supplied,
            f"Combat units got through: {removed} removed at the start.": self.aliens_removed,
            f"Free to come on from the west, one a turn: {named(self.exited)}.": len(self.exited),
            f"Not available: {named(self.lost)}.": len(self.lost),
        }
        return [line for line, count in told.items() if count] or [
            "Nothing got through, and nothing was lost."
        ]


class Sequel(HexRule):
    """The rule of the second chapter, for others to learn their extra rolls from."""

    carried: Carried = Carried()


def carried_into(state: State) -> Carried:
    """Nothing, in any game but a second chapter."""
    sequel = rules_in(state).first(Sequel)
    return sequel.carried if sequel else Carried()


def carried_from(state: State) -> Carried:
    """From a first chapter that is over, or as things stand in one that is not."""

    def listed(models: list[Model]) -> tuple[Veteran, ...]:
        return tuple(Veteran(id=model.id, name=model.name, traits=model.traits) for model in models)

    force = state.force(marines_in(state))
    lost = [model for model in force if readiness(state, model) in ("paralyzed", "eliminated")]
    return Carried(
        exited=listed([m for m in force if m.state == "exited" and m not in lost]), lost=listed(lost)
    )


def _without_goal(text: str) -> str:
    """Less the sentences that speak of the Mission Goal."""
    return " ".join(each for each in re.split(r"(?<=\.) ", text) if "Mission Goal" not in each)


def first_chapter(scenario: Scenario) -> Scenario:
    """With no instant victory, no Mission Goal and no winner."""
    chapter = SpecialRule(
        rule="first-chapter",
        name="First chapter",
        text="There is no Instant Victory, no Mission Goal and no winner: play until the cards run out. In "
        "the second chapter, the first Scout to have left by the east edge gives one more roll to "
        "find the home dimension, and the second one more to warp. Each Logistics unit that left "
        "gives two units full ammo, and each combat unit removes an alien. Units that end Paralyzed "
        "or eliminated take no further part.",
    )
    rules = [
        rule.but(settings=rule.settings | {"mission_goals": []}, text=_without_goal(rule.text) or rule.text)
        if rule.rule == ALIEN_DECK
        else rule
        for rule in scenario.rules
    ]
    return scenario.but(
        rules=[*rules, chapter],
        endings=[ending for ending in scenario.endings if ending.what == "activation-card"],
        victory=[Verdict(winner="nobody", level="First chapter over")],
        general_rulings=[kept for ruling in scenario.general_rulings if (kept := _without_goal(ruling))],
    )


def second_chapter(scenario: Scenario, carried: Carried) -> Scenario:
    """The Marines must bring the same force as before, since `carried` knows them by their ids."""
    marines = scenario.sides[0].side
    chapter = SpecialRule(
        rule="second-chapter",
        name="Second chapter",
        text=f"Up to {GARRISON} random units that neither left the map nor were lost in the first chapter "
        "start in random empty hexes, out of ammo. The rest of those can be requested. "
        + " ".join(carried.lines).replace("$", "$$"),
        settings={"carried": carried.model_dump(mode="json")},
    )
    own = Step(step="rule", rule=chapter.rule)
    setup = [step for step in scenario.setup if (step.step, step.by) != ("deploy", marines)]
    return scenario.but(
        rules=[*scenario.rules, chapter],
        setup=[*setup, own],
        limits=[limit for limit in scenario.limits if not limit.roster],
        rulings=[
            *scenario.rulings,
            "Wounds and empty magazines do not carry over from the first chapter, and units that never came "
            "on in it may start on the map. An alien that is removed at the start is not eliminated.",
        ],
    )
