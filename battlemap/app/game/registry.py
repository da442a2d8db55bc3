"""Which handling each ruleset has on screen."""

from battlemap.app.game.fleet.handling import FleetHandling
from battlemap.app.game.handling.default import Handling
from battlemap.app.game.hexes.handling import HexHandling
from battlemap.app.game.skirmish.handling import SkirmishHandling
from battlemap.app.game.squads.handling import SquadHandling
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.ruleset import ruleset_of

HANDLINGS: dict[str, type[Handling]] = {
    "skirmish": SkirmishHandling,
    "squads": SquadHandling,
    "fleet": FleetHandling,
    "hexes": HexHandling,
}


def handling_of(scenario: Scenario | None) -> type[Handling]:
    return HANDLINGS.get(ruleset_of(scenario).key, Handling)
