"""A force drops from the air, somewhere near a point that its player names.

It lands in place of its deployment: at a `rule` step, or else after everyone has deployed.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, ClassVar

import shapely
from pydantic import Field
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.plane import Point, polar, polygons_of, rings_of
from battlemap.geometry.ranges import is_within
from battlemap.model.english import joined
from battlemap.model.frozen import Several, Side
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Model
from battlemap.model.lengths import spell_number
from battlemap.model.scenarios.clauses import Dice, Turn
from battlemap.model.scenarios.words.wording import inches
from battlemap.model.table import EDGES, Edge, Table
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.setup import DeploymentTerms
from battlemap.rules.engine.referee import Purpose
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.best_spots import gaps, spots_in
from battlemap.rules.placement.bringing_on import bring_on, note_contact, reserves
from battlemap.rules.placement.placing import Placing, put_down, standing_at
from battlemap.rules.special.urban_war.scattered_deployment import OWN_WAYS
from battlemap.rules.table.units import enemy_troops

DROP_POINT = Fact[Sequence[float]]("drop", ())
"""By side: x and y."""
STAND_OFF = 14.0
"""The referee aims this far from the enemy, if it can."""


class AerialInsertion(Rule):
    scatter: Dice = "d10"
    again: Several[int] = (1, 2, 9, 10)
    within: Annotated[float, Field(gt=0, le=48)] = 4
    late_turn: Annotated[Turn, Field(ge=2)] = 2

    is_for_one_side = True

    fields_reserves: ClassVar[bool] = True

    def deployment(self, state: State, usual: DeploymentTerms, side: Side) -> DeploymentTerms:
        return replace(usual, is_by_rule=True) if side in self.sides(state) else usual

    def drop_point(self, state: State, side: Side) -> Point | None:
        at = state.fact(DROP_POINT.of(side))
        return (at[0], at[1]) if at else None

    def set_up(self, game: Game, step: int) -> None:
        by = game.terms.setup[step].by
        for side in self.sides(game.state):
            if by == side or by not in game.state.scene.sides:
                game.later(self.aim, side)

    @runs_at(Moment.SET_UP_ENDS)
    def aim_if_nobody_has(self, game: Game) -> None:
        """With no step of its own, the drop comes after everyone else has deployed."""
        for side in self.sides(game.state):
            game.later(self.aim, side)

    @rule_task("aim")
    def aim(self, game: Game, side: Side) -> None:
        if self.drop_point(game.state, side) or not reserves(game.state, side):
            return
        detail = (
            f"The drop scatters {self.scatter}″ from there, and further on {self._further()}. "
            f"Everyone lands within {inches(self.within)} of where it ends up."
        )
        question = Question(kind="point", who=side, what=f"{side.capitalize()}, aim your drop", detail=detail)
        at = game.state.scene.table.nearest(game.ask(question).at or self._good_aim(game, side))
        game.note(f"{side.capitalize()} aims its drop", _spelt(at), side)
        for model in reserves(game.state, side):
            if OWN_WAYS & {*model.traits}:
                game.later(self.go_own_way, model.id)
        game.later(self.drop, side, at)

    @rule_task("go_own_way")
    def go_own_way(self, game: Game, key: str) -> None:
        """Left to the referee, it drops with the rest."""
        model = game.token(key)
        what, detail = f"Does {model.title} deploy by its own rules?", "It has a special way to deploy."
        choices = {"own": "Place it myself", "drop": "Drop it with the rest"}
        if (
            isinstance(model, Model)
            and game.choose(model.side, what, choices, detail, default="drop", about=(key,)) == "own"
        ):
            placing = Placing(model.side, f"Place {model.title}", "Put it where your rules say.")
            if placed := placing.ask(game, [model]):
                note_contact(game, placed)

    def _further(self) -> str:
        return joined([str(face) for face in self.again], "or") or "no result"

    def _good_aim(self, game: Game, side: Side) -> Point:
        table = game.state.scene.table
        spots = spots_in(table.region.buffer(-min(table.size) / 4), game.chance("aiming", side))
        enemies = enemy_troops(game.state, side)
        x, y = spots[gaps(spots, enemies, STAND_OFF).argmax()].tolist()
        return x, y

    @rule_task("drop")
    def drop(self, game: Game, side: Side, aim: Point) -> None:
        if not reserves(game.state, side):
            return
        direction = game.throw("direction", Purpose("drop-direction", "The direction of the drop", side))
        drift = game.throw(
            self.scatter,
            Purpose("drop-scatter", "The scatter of the drop", side),
            needs=f"rolls again and adds on {self._further()}",
            outcome=lambda total: "and roll again" if total in self.again else "",
        )
        if drift in self.again:
            drift += game.throw(
                self.scatter, Purpose("drop-scatter", "The further scatter of the drop", side)
            )
        at = polar(aim, direction, drift)
        game.remember(DROP_POINT.of(side), at)
        is_off = not game.state.scene.field.open_ground.holds(at)
        where = f"to {_spelt(at)}" + (", which is off the table" if is_off else "")
        game.note(f"{side.capitalize()}’s drop scatters {inches(drift)}", where, side)
        game.later(self.land, side, self._packed(game, side, at), "")

    def _packed(self, game: Game, side: Side, at: Point) -> dict[str, Point]:
        """Where the referee would put each model, for as many as possible to fit."""
        from battlemap.geometry.packing import pack  # pymunk is slow to load, and few games need it.

        scene, models = game.state.scene, reserves(game.state, side)
        packing = pack(
            [model.figure for model in models],
            scene.table.nearest(at),
            self.within,
            scene.field.open_ground,
            others=[model.figure for model in game.state.models],
            seed=int(game.chance("packing", side).random() * 10**6),
        )
        return {m.id: figure.at for m, figure in zip(models, packing.figures, strict=True) if figure}

    def _rooms(
        self, state: State, models: list[Model], at: Point, packed: dict[str, Point]
    ) -> dict[str, Figure | None]:
        """Each model's place in the packing if that will still do, or else the nearest to the point."""
        ground, others = state.scene.field.open_ground, [other.figure for other in state.models]

        @cache
        def nearest(base: Base, height: float, facing: float) -> Figure | None:
            fallen = ground.on_top(Figure(base, at, facing, height))
            return ground.nearest(fallen, others, highest=True, climbing=False)

        def room_for(model: Model) -> Figure | None:
            x, y = packed.get(model.id, at)
            figure = ground.on_top(model.figure.moved_to((x, y)))
            if is_within(figure, shapely.Point(at), self.within) and ground.fits(figure, others):
                return figure
            return nearest(model.base, model.height, model.facing)

        return {model.id: room_for(model) for model in models}

    @rule_task("land")
    def land(self, game: Game, side: Side, packed: dict[str, Point], last: str) -> None:
        state, at = game.state, self.drop_point(game.state, side)
        waiting = reserves(state, side)
        if at is None or not waiting:
            return
        centre = shapely.Point(at)
        rooms = self._rooms(state, waiting, at, packed)
        places = {k: room.at for k, room in rooms.items() if room and is_within(room, centre, self.within)}
        placed = None
        if places:
            placing = Placing(
                side,
                f"{side.capitalize()} lands a model",
                f"Within {inches(self.within)} of the point, on top of any terrain. {len(waiting)} to go.",
                area=rings_of(centre.buffer(self.within))[0],
                is_on_top=True,
                suggest=lambda model: [places[model.id]],
            )
            fitting = [model for model in waiting if model.id in places]
            placed = bring_on(
                game, placing, fitting, last, lambda m: self._too_far(m, centre, "the drop point")
            )
        elif not state.scene.field.open_ground.holds(at):
            why = f"They arrive in turn {self.late_turn}, by the {_nearest_edge(state.scene.table, at)} edge"
            game.note(f"{len(waiting)} of {side}’s models come down off the table", why, side)
        elif room := rooms[waiting[0].id]:
            placed = standing_at(state, waiting[0], room.at, waiting[0].facing, room.level)
            put_down(game, placed, side, "lands", "as near to the drop point as there is room")
        if placed:
            note_contact(game, placed)
            game.later(self.land, side, packed, placed.id)

    def _too_far(self, model: Model, place: BaseGeometry, name: str) -> str:
        is_near = is_within(model.figure, place, self.within)
        return "" if is_near else f"{model.title} must be within {inches(self.within)} of {name}"

    @runs_at(Moment.TURN_BEGINS)
    def bring_on_stragglers(self, game: Game) -> None:
        for side in self.sides(game.state) if game.turn == self.late_turn else ():
            game.later(self.walk_on, side, "")

    @rule_task("walk_on")
    def walk_on(self, game: Game, side: Side, last: str) -> None:
        table, at = game.state.scene.table, self.drop_point(game.state, side)
        waiting = reserves(game.state, side)
        if at is None or not waiting:
            return
        edge = _nearest_edge(table, at)
        line = shapely.LineString(table.edge(edge))
        placing = Placing(
            side,
            f"{side.capitalize()} brings on a straggler",
            f"It came down off the table. Place it within {inches(self.within)} of the {edge} edge.",
            area=rings_of(polygons_of(line.buffer(self.within).intersection(table.region))[0])[0],
        )
        if placed := bring_on(
            game, placing, waiting, last, lambda m: self._too_far(m, line, f"the {edge} edge")
        ):
            game.later(self.walk_on, side, placed.id)

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        if state.clock.stage == "play" and self.drop_point(state, side) and (late := reserves(state, side)):
            yield f"{len(late)} arrive in turn {self.late_turn}"


def _nearest_edge(table: Table, at: Point) -> Edge:
    """Off a corner, the edge that the point is further beyond."""
    beyond = dict(zip(EDGES, (-at[1], at[0] - table.width, at[1] - table.depth, -at[0]), strict=True))
    return max(EDGES, key=beyond.__getitem__)


def _spelt(at: Point) -> str:
    return f"({spell_number(at[0])}, {spell_number(at[1])})"
