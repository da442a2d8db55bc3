"""The ground that a marker stands for, and who is at it."""

from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import EPSILON, STEP
from battlemap.geometry.ranges import Measurable, in_contact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.terrain import Piece

UNOCCUPIED, CONTESTED = "unoccupied", "contested"


def scenery_of(state: State, marker: Marker) -> Piece | None:
    planned = state.scene.deployment.markers if state.scene.deployment else ()
    return next((each.piece for each in planned if each.id == marker.id), None)


def ground_of(state: State, marker: Marker) -> Measurable:
    """The piece of scenery, if the marker stands for one, or else the marker's own disc."""
    piece = scenery_of(state, marker)
    return piece.region if piece else marker.figure


def troops_in(state: State, piece: Piece) -> list[Model]:
    """Those in it, on it or touching it, but not those on a walkway high above."""
    top = piece.nature.height + STEP + EPSILON
    return [
        model for model in state.troops() if model.level <= top and in_contact(model.figure, piece.region)
    ]


def troops_at(state: State, marker: Marker) -> list[Model]:
    if piece := scenery_of(state, marker):
        return troops_in(state, piece)
    return [model for model in state.troops() if in_contact(model.figure, marker.figure)]


def is_destroyed(marker: Marker) -> bool:
    return "destroyed" in (marker.state, *marker.marks)


def outline_of(state: State, marker: Marker) -> BaseGeometry:
    """The same ground as `ground_of`, as a polygon."""
    piece = scenery_of(state, marker)
    return piece.region if piece else marker.figure.outline
