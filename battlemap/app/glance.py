"""One model's view, kept up with a drag without holding the drag up."""

import time
from typing import TYPE_CHECKING

from battlemap.geometry.viewshed import Viewshed
from battlemap.model.state import State
from battlemap.model.things import Model
from battlemap.rules.sight import Looking, Sighting

if TYPE_CHECKING:
    from battlemap.app.table import TableScreen

BUSY_FRAME = 0.005
"""Seconds. A frame of a drag that has already taken this long leaves work to the next."""


class Glance:
    """The shading and the marks are its two halves. A busy frame does the staler one, or at first neither."""

    def __init__(self, screen: "TableScreen") -> None:
        self.screen = screen
        self._sighting = Sighting(Viewshed([]), frozenset())
        self._answered: dict[str, object] = {"viewshed": None, "seen": None}
        """The question that each half last answered, the staler first."""
        self._frame, self._was_idle = 0.0, False

    def of(self, state: State, viewer: Model, looking: Looking) -> Sighting:
        window, key, is_dragging = self.screen.window, (state, viewer, looking), self.screen.is_dragging
        stale = [half for half, answered in self._answered.items() if answered != key]
        if stale and not (is_dragging and self._frame == window.frame_began):
            self._frame, is_owed, self._was_idle = window.frame_began, self._was_idle, True
            for half in stale:
                if is_dragging and not is_owed and time.perf_counter() - self._frame > BUSY_FRAME:
                    break
                if half == "viewshed":
                    self._sighting = self._sighting._replace(viewshed=looking.viewshed(state, [viewer]))
                else:
                    self._sighting = self._sighting._replace(seen=looking.enemies_seen(state, [viewer]))
                del self._answered[half]
                self._answered[half], self._was_idle, is_owed = key, False, False
        window.canvas.is_stale |= any(answered != key for answered in self._answered.values())
        return self._sighting
