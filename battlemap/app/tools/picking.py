"""Finding what is under the pointer."""

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.tools.table_view import TableView
from battlemap.draw.core.base_labels import box_round
from battlemap.draw.table.jottings import note_box
from battlemap.draw.table.things import ring_region, shown_tokens
from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import distance, nearest_points
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Note, Ring, Sketch, Tape, Template, Thing


def spot_on_table(view: TableView) -> Point | None:
    """The inch under the pointer, if that is on the table."""
    at = view.pointing_at
    return at if at and at == view.state.scene.table.nearest(at) else None


def tokens_near(state: State, at: Point, within: float) -> list[Model | Marker]:
    """Those that are shown that near across and up, from the top down."""
    tokens = shown_tokens(state)
    if "shown boxes" not in state.memo:
        state.memo["shown boxes"] = np.array([box_round(token.figure) for token in tokens]).reshape(-1, 4)
    boxes = state.memo["shown boxes"]
    is_near = (boxes[:, :2] - within < at) & (boxes[:, 2:] + within > at)
    return [tokens[index] for index in np.flatnonzero(is_near.all(axis=1))[::-1].tolist()]


def token_at(view: TableView, at: Point | None) -> Model | Marker | None:
    """The topmost model or marker there, or failing that one very near."""
    if at is None:
        return None
    spot, size = shapely.Point(at), view.board.size
    near = [(distance(token.figure, spot), token) for token in tokens_near(view.state, at, size)]
    gap, token = min(near, key=lambda entry: entry[0], default=(0, None))
    if gap > size * 0.3:
        return None
    # A counter is drawn larger than its base, which must not be changed by picking it up.
    return next((model for model in view.state.models if token and model.id == token.id), token)


def hovered_model(view: TableView) -> Model | None:
    token = None if view.tool.is_busy else token_at(view, view.pointing_at)
    return token if isinstance(token, Model) else None


def thing_at(view: TableView, at: Point) -> Thing | None:
    """Models and markers come first, so that one under a template can still be picked."""
    spot, state = shapely.Point(at), view.state
    aids = (
        thing for thing in reversed([*state.things.values()]) if isinstance(thing, Template | Ring | Tape)
    )
    near = (aid for aid in aids if _clickable_part(state, aid).distance(spot) < view.board.size * 0.5)
    return token_at(view, at) or jotting_at(view, at) or next(near, None)


def jotting_at(view: TableView, at: Point) -> Note | Sketch | None:
    """The topmost note there, or else a line that is very near."""
    spot, size, things = shapely.Point(at), view.board.size, [*view.state.things.values()][::-1]
    table = view.state.scene.table
    notes = (t for t in things if isinstance(t, Note) and shapely.box(*note_box(t, table, size)).covers(spot))
    lines = (
        t for t in things if isinstance(t, Sketch) and shapely.LineString(t.path).distance(spot) < size / 2
    )
    return next(notes, None) or next(lines, None)


def _clickable_part(state: State, aid: Template | Ring | Tape) -> BaseGeometry:
    if isinstance(aid, Template):
        return aid.region
    if isinstance(aid, Ring):
        return ring_region(state, aid).exterior
    return shapely.LineString(nearest_points(state.anchor(aid.start), state.anchor(aid.end)))
