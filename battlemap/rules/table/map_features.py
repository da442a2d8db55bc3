"""The zones and edges of the scenario's map. A table with no scenario has none."""

from collections.abc import Sequence

import shapely

from battlemap.model.frozen import Side
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.scenarios.deployment import EdgeStretch, Zone


def zones_of(scene: Scene, side: str) -> list[Zone]:
    """Where the side sets up or, if it starts off the table, where it arrives."""
    own = [zone for zone in scene.deployment.zones if zone.side == side] if scene.deployment else []
    return [z for z in own if z.kind == "deployment"] or [z for z in own if z.kind == "reinforcement"]


def zones_in(state: State) -> Sequence[Zone]:
    return state.scene.deployment.zones if state.scene.deployment else ()


def zones_named(state: State, names: Sequence[str]) -> list[Zone]:
    return [zone for zone in zones_in(state) if zone.id in names]


def zones_for(state: State, side: Side, names: Sequence[str]) -> list[Zone]:
    """Those of these names that the side may use or, with no names, its deployment zones."""
    own = (zone for zone in zones_in(state) if zone.side in (None, side))
    return [zone for zone in own if (zone.id in names if names else zone.kind == "deployment")]


def edges_in(state: State) -> Sequence[EdgeStretch]:
    return state.scene.deployment.edges if state.scene.deployment else ()


def exits_of(state: State, side: Side) -> list[EdgeStretch]:
    return [edge for edge in edges_in(state) if edge.kind == "exit" and edge.side in (None, side)]


def exit_line(state: State, side: Side) -> shapely.MultiLineString:
    """Empty if the side has no exit."""
    return shapely.MultiLineString([(edge.start, edge.end) for edge in exits_of(state, side)])
