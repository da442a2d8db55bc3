"""What a scenario is allowed to have, but its author is unlikely to have meant."""

from collections.abc import Iterator
from itertools import combinations, permutations

from battlemap.geometry.plane import EPSILON
from battlemap.model.frozen import Side
from battlemap.model.scenarios.scenario import Scenario


def warnings_about(scenario: Scenario) -> list[str]:
    stale = [TERMS_STALE] if any(terms.stale for terms in scenario.even_terms) else []
    return [*_overlaps(scenario), *_idle_cut_outs(scenario), *_costly_routs(scenario), *stale]


TERMS_STALE = "The even terms were found before a change. Simulate it again, or remove them under Scoring."
NO_WAY_TO_WIN = "Nothing scores and nothing wins, so every game would be a draw."


def has_no_winner(scenario: Scenario) -> bool:
    """A special rule is given the benefit of the doubt."""
    deeds = {result.do for result in scenario.trigger_results}
    return not (scenario.scoring or scenario.victory or scenario.rules or deeds & {"score", "end"})


def _idle_cut_outs(scenario: Scenario) -> list[str]:
    used = {name for zone in scenario.zones for name in zone.minus}
    return [
        f"The cut-out “{zone.id}” does nothing, as no zone has it in `minus`."
        for zone in scenario.zones
        if zone.kind == "cut-out" and zone.id not in used
    ]


def _costly_routs(scenario: Scenario) -> Iterator[str]:
    """A side that is paid only for getting away, against one that is paid for staying alive."""

    def is_paid(side: Side, states: set[str]) -> bool:
        own = (line for line in scenario.scoring if line.side in (None, side) and line.of in ("own", side))
        return any(states.intersection(line.state) for line in own)

    sides = [each.side for each in scenario.sides]
    for runner, enemy in permutations(sides, 2) if len(sides) == 2 else ():
        endings = (each for each in scenario.endings if each.what == "force" and each.of in ("either", enemy))
        if (
            any("withdrawn" in ending.state for ending in endings)
            and is_paid(runner, {"exited", "aboard"})
            and not is_paid(runner, {"surviving", "on-table"})
            and is_paid(enemy, {"surviving"})
        ):
            yield (
                f"If {enemy} withdraws, the game ends before {runner} can score for leaving, "
                f"so {runner} may lose by routing it."
            )


def _overlaps(scenario: Scenario) -> list[str]:
    zones = (zone for zone in scenario.deployment().zones if zone.kind == "deployment" and zone.side)
    return [
        f"The zones “{one.id}” and “{other.id}” overlap, so enemies may start side by side."
        for one, other in combinations(zones, 2)
        if one.side != other.side and one.region.intersection(other.region).area > EPSILON
    ]
