"""How a unit is handled on screen."""

from collections.abc import Iterable
from typing import Final, Literal

from battlemap.app.dialogs.drop_down import drop_row
from battlemap.app.game.game_view import GameView
from battlemap.app.game.skirmish.handling import SkirmishHandling
from battlemap.app.game.squads.placing import SquadPlacer
from battlemap.app.game.squads.unit_drag import SquadDrag
from battlemap.app.tools.drags import Drag
from battlemap.app.tools.option_widgets import flipper
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import WHITE, faded
from battlemap.draw.core.shapes import Pen, Shape, base_shape
from battlemap.geometry.plane import Point, shifted
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.rules.engine.ruleset import ruleset_in
from battlemap.rules.table.units import stragglers, unit_among, unit_key, units_among
from battlemap.rules.units.formations import FORMATIONS, Formation
from battlemap.rules.units.marching import March
from battlemap.rules.units.squad import midmost, squad_of

ALONE: Final = "alone"
Way = Formation | Literal["alone"] | None
SHAPES: dict[Way, str] = {
    None: "Together, as it stands",
    **{each: f"Together: {each}" for each in FORMATIONS},
    ALONE: "Model by model",
}
UNIT_WIDE = frozenset(("overwatch", "engaged"))
"""With the ruleset's own badge, they are written once for a unit, and not under each of its models."""


class SquadHandling(SkirmishHandling):
    has_phases, aims_by_own_rules = False, True
    placer: SquadPlacer

    def __init__(self, view: GameView) -> None:
        super().__init__(view)
        self.formation: Formation | None = None
        self.is_alone, self.placer = False, SquadPlacer(view)

    def _is_with_others(self, model: Model) -> bool:
        state = self.view.state
        return not self.is_alone and state.clock.stage == "play" and len(squad_of(state, model)) > 1

    def drag(self, start: Point, model: Model) -> Drag:
        if self._is_with_others(model):
            return SquadDrag(self.view, start, model, self.formation)
        return super().drag(start, model)

    def nudge(self, model: Model, by: Point) -> None:
        if self._is_with_others(model):
            self.view.do(March(model, shifted(model.at, by), self.formation))
        else:
            super().nudge(model, by)

    def can_move(self, model: Model) -> bool:
        """A unit that has moved as one is held back by whoever went farthest."""
        can_move = super().can_move
        return all(map(can_move, squad_of(self.view.state, model))) if not self.is_alone else can_move(model)

    def under(self, state: State) -> Iterable[Shape]:
        """Rings the selected model's unit, and in red any of it that is out of coherency."""
        size = self.view.board.size
        match self.view.selection.things_in(state):
            case [Model() as model] if len(squad := squad_of(state, model)) > 1:
                lost = {each.id for each in stragglers(squad)}
                for each in squad:
                    colour = theme.BAD if each.id in lost else faded(WHITE, 0.8)
                    yield base_shape(each.figure, None, Pen(colour, size * 0.14), grow=size * 0.2)

    def tags(self, conditions: dict[str, list[str]]) -> dict[str, list[str]]:
        state = self.view.state
        wide = UNIT_WIDE | {ruleset_in(state).badge(state, model) for model in state.troops()}
        tags = {key: [word for word in words if word not in wide] for key, words in conditions.items()}
        for squad in units_among(state.troops()):
            shared = {word for model in squad for word in conditions.get(model.id, ())} & wide
            tags.setdefault(midmost(squad).id, []).extend(sorted(shared))
        return tags

    def roster(self, side: Side) -> list[Model]:
        """A line for each unit, which stands for the first model that it has left."""
        lines = []
        for squad in units_among(self.view.state.force(side)):
            left = [model for model in squad if model.state != "killed"]
            count = f"{len(left)} × " if len(squad) > 1 and bool(left) else ""  # A long name loses its end.
            first = (left or squad)[0]
            lines.append(first.model_copy(update={"name": count + (first.unit or first.name)}))
        return lines

    def is_picked(self, model: Model) -> bool:
        return any(unit_key(each) == unit_key(model) for each in self.view.selection.models)

    def profile(self, column: Column, model: Model) -> None:
        whole = unit_among(model, self.view.state.force(model.side))
        if len(whole) > 1:
            left, cost = sum(m.state != "killed" for m in whole), spell_number(sum(m.cost for m in whole))
            column.note(f"{model.unit}: {left} of {len(whole)} models, {cost} points")
        super().profile(column, model)

    def orders(self, column: Column, model: Model) -> None:
        super().orders(column, model)
        if len(squad_of(self.view.state, model)) > 1 and self._ranges(model):
            chosen = ALONE if self.is_alone else self.formation
            drop_row(self.view.window, column, "Moves", SHAPES, chosen, self._move_as)

    def _move_as(self, way: Way) -> None:
        self.is_alone = way == ALONE
        self.formation = self.formation if way == ALONE else way

    def _next_formation(self) -> None:
        question, shapes = self.view.session.question, [None, *FORMATIONS]
        if question and question.kind == "place":
            self.placer.next_formation()
        else:
            self._move_as(shapes[(shapes.index(self.formation) + 1) % len(shapes)])

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("The next formation", "j", self._next_formation),
            Action("Move as a unit, or singly", "shift+j", flipper(self, "is_alone")),
        ]
