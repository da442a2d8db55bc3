"""How a unit is handled on screen."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

from battlemap.app.game.handling.default import Handling
from battlemap.app.game.handling.placing import ModelPlacer
from battlemap.app.game.squads.placing import SquadPlacer
from battlemap.app.game.squads.unit_drag import SquadDrag
from battlemap.app.tools.drags import Drag
from battlemap.app.ui import theme
from battlemap.app.ui.controls import Action
from battlemap.app.ui.widgets import Column
from battlemap.draw.core.colours import WHITE, faded
from battlemap.draw.core.shapes import Pen, Shape
from battlemap.draw.table.things import base_shape
from battlemap.geometry.plane import Point, shifted
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.rules.rulesets.squads.formations import FORMATIONS, Formation
from battlemap.rules.rulesets.squads.marching import March
from battlemap.rules.rulesets.squads.squad import midmost, squad_of, stragglers
from battlemap.rules.table.units import unit_among, units_among

if TYPE_CHECKING:
    from battlemap.app.game.screen import GameScreen

SHAPES: dict[Formation | None, str] = {None: "As it is", **{each: each.capitalize() for each in FORMATIONS}}
UNIT_WIDE = frozenset(("falling back", "overwatch", "engaged"))
"""Conditions that are written once for a unit, and not under each of its models."""


class SquadHandling(Handling):
    def __init__(self, screen: "GameScreen") -> None:
        super().__init__(screen)
        self.formation: Formation | None = None
        self.is_alone, self._placer = False, SquadPlacer(screen)

    def placer(self) -> ModelPlacer:
        return self._placer

    def _is_with_others(self, model: Model) -> bool:
        state = self.screen.state
        return not self.is_alone and state.clock.stage == "play" and len(squad_of(state, model)) > 1

    def drag(self, start: Point, model: Model) -> Drag:
        if self._is_with_others(model):
            return SquadDrag(self.screen, start, model, self.formation)
        return super().drag(start, model)

    def nudge(self, model: Model, by: Point) -> None:
        if self._is_with_others(model):
            self.screen.do(March(model, shifted(model.at, by), self.formation))
        else:
            super().nudge(model, by)

    def can_move(self, model: Model) -> bool:
        """A unit that has moved as one is held back by whoever went farthest."""
        can_move = super().can_move
        return (
            all(map(can_move, squad_of(self.screen.state, model))) if not self.is_alone else can_move(model)
        )

    def under(self, state: State) -> Iterable[Shape]:
        """Rings the selected model's unit, and in red any of it that is out of coherency."""
        size = self.screen.board.size
        match [state.things.get(key) for key in self.screen.selection]:
            case [Model() as model] if len(squad := squad_of(state, model)) > 1:
                lost = {each.id for each in stragglers(squad)}
                for each in squad:
                    colour = theme.BAD if each.id in lost else faded(WHITE, 0.8)
                    yield base_shape(each.figure, None, Pen(colour, size * 0.14), grow=size * 0.2)

    def tags(self, conditions: dict[str, list[str]]) -> dict[str, list[str]]:
        tags = {key: [word for word in words if word not in UNIT_WIDE] for key, words in conditions.items()}
        for squad in units_among(self.screen.state.troops()):
            shared = {word for model in squad for word in conditions.get(model.id, ())} & UNIT_WIDE
            tags.setdefault(midmost(squad).id, []).extend(sorted(shared))
        return tags

    def roster(self, side: Side) -> list[Model]:
        """A line for each unit, which stands for the first model that it has left."""
        lines = []
        for squad in units_among(self.screen.state.force(side)):
            left = [model for model in squad if model.state != "killed"]
            count = f"{len(left)} × " if len(squad) > 1 and bool(left) else ""  # A long name loses its end.
            first = (left or squad)[0]
            lines.append(first.model_copy(update={"name": count + (first.unit or first.name)}))
        return lines

    def profile(self, column: Column, model: Model) -> None:
        whole = unit_among(model, self.screen.state.force(model.side))
        if len(whole) > 1:
            left, cost = sum(m.state != "killed" for m in whole), spell_number(sum(m.cost for m in whole))
            column.note(f"{model.unit}: {left} of {len(whole)} models, {cost} points")
        super().profile(column, model)

    def orders(self, column: Column, model: Model) -> None:
        super().orders(column, model)
        if len(squad_of(self.screen.state, model)) > 1:
            column.switch("Move singly (Shift+J)", self.is_alone, self._flip_company)
            if not self.is_alone:
                column.choice("Formation (J)", SHAPES, self.formation, partial(setattr, self, "formation"))

    def _flip_company(self) -> None:
        self.is_alone = not self.is_alone

    def _next_formation(self) -> None:
        question, shapes = self.screen.play.question, list(SHAPES)
        if question and question.kind == "place":
            self._placer.next_formation()
        else:
            self.formation = shapes[(shapes.index(self.formation) + 1) % len(shapes)]

    def actions(self) -> list[Action]:
        return [
            *super().actions(),
            Action("The next formation", "j", self._next_formation),
            Action("Move as a unit, or singly", "shift+j", self._flip_company),
        ]
