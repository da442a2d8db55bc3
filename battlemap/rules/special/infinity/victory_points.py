"""What a trooper counts for, in games that weigh the points standing in a zone or killed there."""

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import is_partly_in, share_inside
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.engine.registry import rules_in
from battlemap.rules.special.infinity.baggage import Baggage
from battlemap.rules.special.infinity.null_states import is_null
from battlemap.rules.table.map_features import zones_named

NO_TROOPERS = frozenset(("deployable", "holoecho"))
"""The traits of what stands on a base and is no trooper: a mine, a repeater, a false Holoecho."""
HALF = 0.5 + 1e-6


def victory_points(state: State, model: Model) -> float:
    """Its cost, and more for Baggage that is either in working order or dead."""
    if not NO_TROOPERS.isdisjoint(model.traits):
        return 0.0
    is_laden = model.state == "killed" or not is_null(model)
    return model.cost + is_laden * sum(rule.bonus(model) for rule in rules_in(state).of_kind(Baggage))


def is_mostly_in(figure: Figure, region: BaseGeometry) -> bool:
    """With more than half of its base."""
    return is_partly_in(figure, region) and share_inside(figure, region) > HALF


def ground_named(state: State, zone: str) -> list[tuple[str, BaseGeometry]]:
    """The name and the region of each zone with that id."""
    return [(each.name, each.region) for each in zones_named(state, [zone])]


def is_inside(state: State, figure: Figure, zone: str) -> bool:
    return any(is_mostly_in(figure, region) for _, region in ground_named(state, zone))
