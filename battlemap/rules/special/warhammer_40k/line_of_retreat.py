"""A unit that falls back heads for its own table edge, and is lost if it gets there."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

import shapely

from battlemap.geometry.plane import EPSILON, polar
from battlemap.geometry.ranges import distance
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Dice
from battlemap.rules.combat.fleeing import SWERVES
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.rulesets.squads.deploying import forward
from battlemap.rules.table.map_features import edges_in
from battlemap.rules.table.units import unit_key, units_among
from battlemap.rules.units.marching import take_ground
from battlemap.rules.units.routes import ModelMove, UnitRoutes
from battlemap.rules.units.squad import (
    FALLING_BACK,
    VEHICLE,
    Squad,
    ids_of,
    is_falling_back,
    mark_squad,
    name_of,
    roll_by,
    squad_now,
    squad_of,
)

FLED = "fled"


def own_edge(state: State, side: Side) -> shapely.LineString | None:
    return next(
        (shapely.LineString([edge.start, edge.end]) for edge in edges_in(state) if edge.side == side), None
    )


class LineOfRetreat(Rule):
    dice: Dice = "2d6"
    """The inches that it runs, by the quick rules."""

    states: ClassVar = (FALLING_BACK,)

    @runs_at(Moment.LAST_MOVES)
    def run_for_home(self, game: Game) -> None:
        for squad in units_among(game.state.troops()):
            is_ours_to_move = game.state.clock.quick_rules or squad[0].side in game.state.clock.computers
            if is_ours_to_move and is_falling_back(squad):
                game.later(self.run, ids_of(squad))

    @rule_task("run")
    def run(self, game: Game, unit: list[str]) -> None:
        squad = squad_now(game.state, unit)
        if not squad or (edge := own_edge(game.state, squad[0].side)) is None:
            return
        far = game.throw(
            self.dice,
            roll_by(squad[0], "fall-back", f"{name_of(squad)} runs"),
            needs="that many inches",
        )
        squad.sort(key=lambda model: distance(model.figure, edge))
        if distance(squad[0].figure, edge) <= far:
            self.flee(game, squad[0].id)
        elif advances := self._way_home(game.state, squad, edge, far):
            take_ground(game, advances, "falls back")
        else:
            game.note(
                f"{name_of(squad)} cowers", "It has nowhere to run", squad[0].side, actor=unit_key(squad[0])
            )

    def _way_home(self, state: State, squad: Squad, edge: shapely.LineString, far: int) -> list[ModelMove]:
        going, first = UnitRoutes(state, squad, dict.fromkeys(ids_of(squad), far)), squad[0]
        back, best, most = (forward(state, first.side) or 0) + 180, [], 0.0
        for turn in SWERVES:
            advances = going.towards(polar(first.at, back + turn, far), course=())
            gain = distance(first.figure, edge) - distance(advances[0].end.figure, edge) if advances else 0
            if gain > most:
                best, most = advances, gain
            if most >= far / 2:
                break
        return best

    @rule_task("flee")
    def flee(self, game: Game, model: str) -> None:
        """It keeps its mark, and so scores as a unit that is falling back."""
        squad = squad_of(game.state, game.model(model))
        game.note(f"{name_of(squad)} flees the table", side=squad[0].side, actor=unit_key(squad[0]))
        for each in squad:
            game.change(each, state=FLED)

    @rule_task("fall_back")
    def fall_back(self, game: Game, model: str) -> None:
        squad = squad_of(game.state, game.model(model))
        mark_squad(game, squad, FALLING_BACK, text=f"{name_of(squad)} is falling back")

    @rule_task("regroup")
    def regroup(self, game: Game, model: str) -> None:
        squad = squad_of(game.state, game.model(model))
        mark_squad(game, squad, FALLING_BACK, False, f"{name_of(squad)} rallies")

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        """For players to say what their own rules have done."""
        if state.clock.quick_rules or model.from_scenario:
            return
        if FALLING_BACK in model.marks:
            yield Offer("The unit rallies", self.regroup, is_free=True)
            yield Offer("The unit flees the table", self.flee, is_free=True)
        elif VEHICLE not in model.traits:
            yield Offer("The unit falls back", self.fall_back, is_free=True)

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Moving(model, end) if FALLING_BACK in model.marks and (edge := own_edge(state, model.side)):
                if distance(end.figure, edge) > distance(model.figure, edge) + EPSILON:
                    return f"{name_of([model])} is falling back, and must head for its own edge"
        return ""

    def typed_states(self, state: State, token: Model | Marker) -> Mapping[str, Fields]:
        marks = {"marks": [*token.marks, FALLING_BACK]}
        return {FALLING_BACK: marks, FLED: marks | {"state": FLED}} if isinstance(token, Model) else {}
