"""Where the selected model can get to, and what it could see and hit from there."""

from collections.abc import Callable, Iterator
from functools import partial

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.app.board.display_list import Placed
from battlemap.app.shell.background_worker import Later
from battlemap.app.shell.chores import Gradual
from battlemap.app.tools.option_widgets import setter
from battlemap.app.tools.table_view import TableView
from battlemap.app.ui import theme
from battlemap.app.ui.memo import Memo
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import INK, SIDE_COLOURS, faded, mixed
from battlemap.draw.core.shapes import Pen, Shape, area_of, base_shape
from battlemap.geometry.steps import Steps
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.rules.table.routes import moves_of
from battlemap.rules.table.threat import Threat, threat_of


def _shaded(model: Model, reach: BaseGeometry, threat: Threat | None, size: float) -> Iterator[Shape]:
    if threat:
        pen = Pen(faded(theme.BAD, 0.7), size * 0.07)
        yield area_of(threat.region.simplify(0.02), faded(theme.BAD, 0.2), pen)
    colour = SIDE_COLOURS[model.side]
    yield area_of(
        shapely.simplify(reach, 0.005), faded(colour, 0.3), Pen(mixed(colour, INK, 0.3), size * 0.1)
    )


class ReachOverlay:
    """Both are measured from where the model stood when a drag began."""

    def __init__(self, view: TableView, move_of: Callable[[Model], float]) -> None:
        self.view, self.move_of = view, move_of
        self.is_on = self.shows_threat = False
        self.times = 1
        self._reach: Gradual[BaseGeometry] = Gradual(view.window.chores)
        self._next: Gradual[BaseGeometry] = Gradual(view.window.chores, is_shown=False)
        self._enemies: Memo[list[Model]] = Memo()
        self._threat: Later[Threat] = Later(view.window.worker)

    @property
    def _model(self) -> Model | None:
        is_shown = (self.is_on or self.shows_threat) and self.view.state.scene.board.is_measured
        return self.view.selection.model if is_shown else None

    def _key(self, state: State, model: Model) -> object:
        enemies = self._enemies.get((model.side, state), lambda: state.enemies_of(model))
        return state.scene, model, enemies, self.move_of(model) * self.times

    def threat(self, state: State, model: Model, hurry: bool = False) -> Threat | None:
        """None while it is being worked out, or is not wanted."""
        if not self.shows_threat:
            return None
        work_out = partial(threat_of, model=model, inches=self.move_of(model) * self.times)
        return self._threat.get(self._key(state, model), state, work_out, hurry=hurry)

    def paint_under(self) -> None:
        state, model = self.view.state, self._model
        if not (model and self.view.ways.are_ready(state, model)):
            return
        if (reach := self._area(state, model, hurry=not self.view.is_dragging)) is not None:
            self.view.board.blit(self._layer(model, reach))

    def _layer(self, model: Model, reach: BaseGeometry) -> Placed:
        board, threat = self.view.board, self.threat(self.view.state, model)
        key = self._key(self.view.state, model), threat is None
        return board.layer("reach", key, partial(_shaded, model, reach, threat, board.size))

    def _area(self, state: State, model: Model, hurry: bool = True) -> BaseGeometry | None:
        def work_out() -> Steps[BaseGeometry]:
            reach = yield from self._reaching(state, model)
            if self.view.is_dragging and model == self._model:  # Painting it is a step too.
                yield
                self._layer(model, reach)
            return reach

        return self._reach.get(self._key(state, model), work_out, hurry=hurry)

    def _reaching(self, state: State, model: Model) -> Steps[BaseGeometry]:
        return (yield from moves_of(state, model).reaching(self.move_of(model) * self.times))

    def look_ahead(self, model: Model) -> None:
        """Begins on the reach of a model that may soon be picked up."""
        state = self.view.state
        if (self.is_on or self.shows_threat) and self.view.ways.are_ready(state, model):
            self._next.get((model, state, self.times), partial(self._reaching, state, model), hurry=False)

    def shading(self, size: float) -> list[Shape]:
        """For an export."""
        state, model = self.view.state, self._model
        if not (model and self.view.ways.are_ready(state, model, hurry=True)):
            return []
        reach = self._area(state, model) or shapely.Polygon()
        return list(_shaded(model, reach, self.threat(state, model, hurry=True), size))

    def shapes(self, size: float) -> Iterator[Shape]:
        if (model := self._model) and (threat := self.threat(self.view.state, model)):
            pen = Pen(theme.BAD, size * 0.16, (size * 0.4, size * 0.2))
            yield from (base_shape(enemy.figure, None, pen, grow=size * 0.6) for enemy in threat.targets)

    def panel(self, column: Column) -> None:
        if not (self.is_on or self.shows_threat):
            return
        column.space(8)
        column.heading("Threat" if self.shows_threat else "Reach")
        model, spell = self._model, self.view.spell
        if model is None:
            usual = "Select one model to see where it can go."
            is_measured = self.view.state.scene.board.is_measured
            column.text(usual if is_measured else "On a hex map, a drag counts the hexes.")
            return
        column.note("Its centre can end anywhere in the area of its own colour.")
        if self.shows_threat:
            threat = self.threat(self.view.state, model)
            column.note(
                f"From there it could see and hit the red ground, up to {spell(model.range)} away, "
                f"and {len(threat.targets) if threat else '…'} of the enemy."
            )
        column.space(6)
        speeds = {
            1: f"Move {spell(self.move_of(model))}",
            2: f"Rush {spell(self.move_of(model) * 2)}",
        }
        column.chips(speeds, self.times.__eq__, setter(self, "times"))
