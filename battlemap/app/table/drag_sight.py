"""One model's view, kept up with a drag without holding the drag up."""

import time

from battlemap.app.tools.table_view import TableView
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.sight import Looking, Sighting

BUSY_FRAME = 0.004
"""Seconds. A frame of a drag that has already taken this long leaves work to the next."""
MOST_PUT_OFF = 3
"""Frames in a row, after which it allows twice as long, and so on."""


class DragSight:
    """Its halves are the shading and the marks. A frame does those that it has time for, staler first."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self._sighting = Sighting(Viewshed([]), frozenset())
        self._answered: dict[str, object] = {"viewshed": None, "seen": None}
        """The question that each half last answered, the staler first."""
        self._frame, self._put_off = 0.0, 0

    def of(self, state: State, viewer: Model, looking: Looking) -> Sighting:
        window, key, is_dragging = self.view.window, (state, viewer, looking), self.view.is_dragging
        stale = [half for half, answered in self._answered.items() if answered != key]
        if stale and not (is_dragging and self._frame == window.frame_began):
            self._frame, self._put_off = window.frame_began, self._put_off + 1
            for half in stale:
                # An overdue half may use a fuller frame, and in the end any frame at all.
                allowed = BUSY_FRAME * (1 + self._put_off // MOST_PUT_OFF)
                if is_dragging and time.perf_counter() - self._frame > allowed:
                    break
                if half == "viewshed":
                    self._sighting = self._sighting._replace(viewshed=looking.viewshed(state, [viewer]))
                else:
                    self._sighting = self._sighting._replace(seen=looking.enemies_seen(state, [viewer]))
                del self._answered[half]
                self._answered[half], self._put_off = key, 0
        window.canvas.is_stale |= any(answered != key for answered in self._answered.values())
        return self._sighting
