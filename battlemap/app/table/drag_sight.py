"""One model's view, kept up with a drag without holding the drag up."""

from collections import deque
from functools import partial

from battlemap.app.tools.table_view import TableView
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.sight import Looking, Sighting

AT_A_TIME = 16
"""How many enemies a frame of a drag judges."""


class DragSight:
    """Its halves are the shading and the marks, and in a drag each is a chore."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self._sighting = Sighting(Viewshed([]), frozenset())
        self._answered: dict[str, object] = {"viewshed": None, "seen": None}
        """The question that each half last answered."""
        self._asked: tuple[Model, State, Looking] | None = None
        self._enemies: deque[str] = deque()
        """Their ids, with the one that was judged longest ago first."""
        self._unjudged = 0

    def of(self, state: State, viewer: Model, looking: Looking) -> Sighting:
        window, key = self.view.window, (viewer, state, looking)
        if key != self._asked:
            enemies = [enemy.id for enemy in state.enemies_of(viewer)]
            if not self._asked or self._asked[0].id != viewer.id or set(enemies) != set(self._enemies):
                self._enemies, self._answered["seen"] = deque(enemies), None
            self._asked, self._unjudged = key, len(enemies)
        for half, work in (("viewshed", self._shade), ("seen", self._mark)):
            if self._answered[half] == key:
                continue
            if self.view.is_dragging:
                window.chores.do(half, partial(work, *key))
            else:
                work(*key)
            window.canvas.is_stale |= self._answered[half] != key
        return self._sighting

    def _shade(self, viewer: Model, state: State, looking: Looking) -> None:
        self._sighting = self._sighting._replace(viewshed=looking.viewshed(state, [viewer]))
        self._answered["viewshed"] = self._asked

    def _mark(self, viewer: Model, state: State, looking: Looking) -> None:
        """The first marks of a drag are all made at once, so that none is left from another viewer."""
        is_whole = not (self.view.is_dragging and self._answered["seen"])
        count = len(self._enemies) if is_whole else min(AT_A_TIME, self._unjudged)
        judged = {self._enemies[index] for index in range(count)}
        self._enemies.rotate(-count)
        kept = frozenset() if is_whole else self._sighting.seen - judged
        self._sighting = self._sighting._replace(seen=kept | looking.enemies_seen(state, [viewer], judged))
        self._unjudged = max(0, self._unjudged - count)
        self._answered["seen"] = "in part" if self._unjudged else self._asked
