"""Zones and pieces of terrain as things to count: who holds them needs no special rule."""

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.ranges import is_within
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.scoring.objectives import CONTESTED, UNOCCUPIED, held_by, troops_in

GROUND_STATES = frozenset(("occupied", UNOCCUPIED, CONTESTED))
SCORING_ZONE = "scoring-zone"


def ground_names(scenario: Scenario) -> set[str]:
    """A name that markers or a vehicle also have is theirs."""
    names = {SCORING_ZONE, *(zone.id for zone in scenario.zones), *(piece.id for piece in scenario.terrain)}
    return names - {marker.kind for marker in scenario.markers} - {each.id for each in scenario.vehicles}


def ground_items(state: State, what: str, side: Side) -> list[Item] | None:
    """None if the name is not that of any ground."""
    overlay, deployment = state.scene.overlay, state.scene.deployment
    if not (overlay and deployment and state.scene.terms and what in ground_names(state.scene.terms)):
        return None

    def item(title: str, owner: Side | None, held: str) -> Item:
        return Item(title, GROUND_STATES & {"occupied" if held == side else held}, owner)

    def holder(region: BaseGeometry) -> str:
        return held_by(state, [model for model in state.troops() if is_within(model.figure, region, 0)])

    zones = [z for z in deployment.zones if z.id == what or (what, z.kind) == (SCORING_ZONE, "scoring")]
    plans = [plan for plan in overlay.plan.terrain if plan.id == what and not overlay.is_absent(plan.id)]
    return [item(zone.name, zone.side, holder(zone.region)) for zone in zones] or [
        item(piece.title, plan.side, held_by(state, troops_in(state, piece)))
        for plan in plans
        for piece in [overlay.piece(plan)]
    ]
