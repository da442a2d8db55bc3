"""What the tools of the play screen share: finding what is under the pointer."""

from typing import TYPE_CHECKING

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.board.tool import Tool
from battlemap.draw.table.things import in_painting_order, ring_region
from battlemap.geometry.plane import Point
from battlemap.geometry.ranges import distance, nearest_points
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Ring, Tape, Template, Thing

if TYPE_CHECKING:
    from battlemap.app.table.screen import TableScreen


class TableTool(Tool):
    def __init__(self, screen: "TableScreen") -> None:
        self.screen = screen

    @property
    def state(self) -> State:
        return self.screen.state

    @property
    def size(self) -> float:
        """Of lettering, in inches: also how near the pointer must be to count as on something."""
        return self.screen.board.size

    @property
    def pointing_at(self) -> Point | None:
        """The inch under the pointer, if that is on the table."""
        at = self.screen.pointing_at
        return at if at and at == self.state.scene.table.nearest(at) else None

    def token_at(self, at: Point) -> Model | Marker | None:
        """The topmost model or marker there, or failing that one very near."""
        spot = shapely.Point(at)
        near = [
            (distance(thing.figure, spot), thing)
            for thing in reversed(in_painting_order(self.state))
            if isinstance(thing, Model | Marker)
            and abs(thing.at[0] - at[0]) < thing.figure.base.reach + self.size
        ]
        gap, token = min(near, key=lambda entry: entry[0], default=(0, None))
        if gap > self.size * 0.3:
            return None
        # A counter is drawn larger than its base, which must not be changed by picking it up.
        return next((model for model in self.state.models if token and model.id == token.id), token)

    def thing_at(self, at: Point) -> Thing | None:
        """Models and markers come first, so that one under a template can still be picked."""
        spot = shapely.Point(at)
        aids = (
            thing
            for thing in reversed(list(self.state.things.values()))
            if isinstance(thing, Template | Ring | Tape)
        )
        return self.token_at(at) or next(
            (aid for aid in aids if self.handle_of(aid).distance(spot) < self.size * 0.5), None
        )

    def handle_of(self, aid: Template | Ring | Tape) -> BaseGeometry:
        """The part of a measuring aid that can be clicked."""
        if isinstance(aid, Template):
            return aid.region
        if isinstance(aid, Ring):
            return ring_region(self.state, aid).exterior
        return shapely.LineString(nearest_points(self.state.anchor(aid.start), self.state.anchor(aid.end)))
