"""What a scenario is allowed to have, but its author is unlikely to have meant."""

from itertools import combinations

from battlemap.geometry.plane import EPSILON
from battlemap.model.scenarios.scenario import Scenario


def warnings_about(scenario: Scenario) -> list[str]:
    zones = (zone for zone in scenario.deployment().zones if zone.kind == "deployment" and zone.side)
    return [
        f"The zones “{one.id}” and “{other.id}” overlap, so enemies may start side by side."
        for one, other in combinations(zones, 2)
        if one.side != other.side and one.region.intersection(other.region).area > EPSILON
    ]
