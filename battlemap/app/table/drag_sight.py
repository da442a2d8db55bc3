"""One model's view, kept up with a drag without holding the drag up."""

import math
from functools import partial

from battlemap.app.shell.chores import MOST_BEHIND
from battlemap.app.tools.table_view import TableView
from battlemap.geometry.sight.viewshed import Viewshed
from battlemap.geometry.steps import Steps
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.sight import Looking, Sighting

AT_A_TIME = 10
"""How many enemies a frame of a drag judges."""


class DragSight:
    """Its halves are the shading and the marks, and in a drag each is a chore."""

    def __init__(self, view: TableView) -> None:
        self.view = view
        self._sighting = Sighting(Viewshed([]), frozenset())
        self._answered: dict[str, object] = {"viewshed": None, "seen": None}
        """The question that each half last answered."""
        self._asked: tuple[Model, State, Looking] | None = None
        self._is_rough = False
        """The shading is, while the model is on the move."""
        self._lined_up: object = None
        self._enemies: list[Model] = []
        """With the one that was judged longest ago first."""
        self._unjudged = 0
        self._was_shaded: dict[str, bool] = {}
        """Each enemy's place, when it was last judged."""

    def of(self, state: State, viewer: Model, looking: Looking) -> Sighting:
        window, key = self.view.window, (viewer, state, looking)
        if not self._is_rough and all(answered == key for answered in self._answered.values()):
            return self._sighting
        is_new, has_moved = not self._asked or self._asked[0].id != viewer.id, key != self._asked
        self._asked = key
        if not self.view.is_dragging:
            self._sighting, self._answered = looking.look(state, [viewer]), dict.fromkeys(self._answered, key)
            self._is_rough = False
            return self._sighting
        if is_new:
            self._sighting = self._sighting._replace(seen=frozenset())
        if has_moved:
            self._line_up(viewer)
        if self._is_rough or self._answered["viewshed"] != key:
            window.chores.do("viewshed", partial(self._shade, *key, has_moved), 0 if is_new else MOST_BEHIND)
        if self._answered["seen"] != key:
            # Only a drag's first marks are forced on a frame.
            window.chores.do("seen", partial(self._mark, *key), MOST_BEHIND + bool(self._was_shaded))
        window.canvas.is_stale |= self._is_rough or any(each != key for each in self._answered.values())
        return self._sighting

    def _line_up(self, viewer: Model) -> None:
        """All are to be judged again. A drag begins with the nearest."""
        state = self.view.state
        if self._lined_up != (viewer.id, state):
            self._lined_up, self._was_shaded = (viewer.id, state), {}
            self._enemies = sorted(state.enemies_of(viewer), key=lambda enemy: math.dist(enemy.at, viewer.at))
        self._unjudged, self._answered["seen"] = len(self._enemies), None

    def _shade(self, viewer: Model, state: State, looking: Looking, is_rough: bool) -> Steps[None]:
        viewshed = looking.viewshed(state, [viewer], is_rough)
        yield
        self.view.board.shade_outside(viewshed, self.view.tool.is_busy)  # Painting it is part of the chore.
        self._sighting, self._is_rough = self._sighting._replace(viewshed=viewshed), is_rough
        self._answered["viewshed"] = viewer, state, looking

    def _mark(self, viewer: Model, state: State, looking: Looking) -> None:
        """Those that the shading's edge has passed over go first, as their marks are likely to be wrong."""
        waiting, done = self._enemies[: self._unjudged], self._enemies[self._unjudged :]
        mask, (left, top) = self.view.board.shade_outside(self._sighting.viewshed, self.view.tool.is_busy)
        lens, rect = self.view.board.lens.moved((-left, -top)), mask.get_rect()
        pixels = {enemy.id: lens.pixel(enemy.at) for enemy in waiting}
        is_shaded = {key: not rect.collidepoint(at) or mask.get_at(at).a > 0 for key, at in pixels.items()}
        waiting.sort(key=lambda enemy: is_shaded[enemy.id] == self._was_shaded.get(enemy.id, True))
        judged = {enemy.id for enemy in waiting[:AT_A_TIME]}
        self._was_shaded |= {key: is_shaded[key] for key in judged}
        self._enemies = waiting[AT_A_TIME:] + done + waiting[:AT_A_TIME]
        self._unjudged -= len(judged)
        seen = (self._sighting.seen - judged) | looking.enemies_seen(state, [viewer], judged)
        self._sighting = self._sighting._replace(seen=seen)
        self._answered["seen"] = None if self._unjudged else self._asked
