"""A reserve unit may drop on to any point of the table, and risks missing it."""

import math
from dataclasses import replace

import shapely

from battlemap.geometry.plane import Point, polar
from battlemap.model.frozen import Id, Side
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.clauses import Count, Dice
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import rule_task
from battlemap.rules.placement.best_spots import spots_in
from battlemap.rules.placement.bringing_on import squeeze_in
from battlemap.rules.placement.placing import Placing, impossibility, objection_to_place, standing_at
from battlemap.rules.play.harm import kill
from battlemap.rules.rulesets.squads.deploying import forward, put_squad_down
from battlemap.rules.table.free_space import nearest_room
from battlemap.rules.table.units import enemy_troops, unit_key
from battlemap.rules.units.formations import formed_up
from battlemap.rules.units.squad import Squad, name_of, roll_by

SAFE_MARGIN = 8.0
"""The referee aims this far from the table's edges and, if it can, from walls."""
STRIKING_DISTANCE = 9.0


class DeepStrike(Rule):
    trait: Id = "deep-strike"
    """Every model of a unit must have it."""
    on_target: Count = 3
    """It lands where it aims one time in so many."""
    scatter: Dice = "2d6"

    def is_open_to(self, squad: Squad) -> bool:
        return self.side in (None, squad[0].side) and all(self.trait in model.traits for model in squad)

    @rule_task("drop")
    def drop(self, game: Game, unit: list[str]) -> None:
        squad = [token for token in map(game.token, unit) if isinstance(token, Model)]
        side, name = squad[0].side, name_of(squad)
        detail = (
            f"It lands there one time in {self.on_target}, and otherwise scatters {self.scatter}″. "
            "Off the table or on impassable terrain, it is lost."
        )
        question = Question(kind="point", who=side, what=f"Aim the deep strike of {name}", detail=detail)
        at = game.state.scene.table.nearest(game.ask(question).at or self._good_aim(game, side))
        game.note(
            f"{name} aims its deep strike", f"at ({at[0]:.1f}, {at[1]:.1f})", side, actor=unit_key(squad[0])
        )
        faces = 6 if 6 % self.on_target == 0 else self.on_target
        needed = faces + 1 - faces // self.on_target
        aiming = roll_by(squad[0], "deep-strike", f"The deep strike of {name}")
        if not game.succeeds(
            f"d{faces}", aiming, needed, f"on target on {needed}+", ("on target", "it scatters")
        ):
            angle = game.throw(
                "direction", roll_by(squad[0], "deep-strike-direction", f"The way that {name} scatters")
            )
            scatter = roll_by(squad[0], "deep-strike-scatter", f"{name} scatters")
            at = polar(at, angle, game.throw(self.scatter, scatter, needs="that many inches"))
        self._land(game, squad, (round(at[0], 3), round(at[1], 3)))

    def _land(self, game: Game, squad: Squad, at: Point) -> None:
        """Its first model comes down there, or just clear of other bases, and the rest form up round it."""
        state, field, side = game.state, game.state.scene.field, squad[0].side
        is_off = not field.open_ground.holds(at)
        figure = replace(squad[0].figure, at=at, level=0.0, facing=forward(state, side) or 0.0)
        if is_off or (part := field.levels.obstruction(figure)):
            why = "It comes down off the table" if is_off else f"It comes down on {part and part.name}"
            game.note(f"{name_of(squad)} is lost", why, side, actor=unit_key(squad[0]))
            for model in squad:
                kill(game, model, verb="")
            return
        figure = nearest_room(state.scene, figure, [other.figure for other in state.models]) or figure
        first, anywhere = (
            standing_at(state, squad[0], figure.at, figure.facing, figure.level),
            Placing(side, ""),
        )

        def fault(model: Model) -> str:
            return impossibility(state, model) or objection_to_place(state, anywhere.question(()), model)

        placed, objection = formed_up(state, squad, first, "block", fault)
        put_squad_down(game, [] if objection else placed, "lands")
        for model in squad if objection else ():
            squeeze_in(game, model, at)

    def _good_aim(self, game: Game, side: Side) -> Point:
        """Open ground within a shot of the enemy, and in or near its zone."""
        state, table = game.state, game.state.scene.table
        walls = [part.outline for part in state.scene.field.parts if part.form == "solid" and part.top > 1]
        zones = [zone.region for zone in game.map.zones if zone.side not in (None, side)]
        enemies = [model.at for model in enemy_troops(state, side)]

        def merit(at: Point) -> float:
            spot = shapely.Point(at)
            clear = min([SAFE_MARGIN, *shapely.distance(walls, spot)]) if walls else 0
            gap = min((math.dist(at, enemy) for enemy in enemies), default=0)
            return float(2 * clear - abs(gap - STRIKING_DISTANCE) - min(map(spot.distance, zones), default=0))

        spots = spots_in(table.region.buffer(-SAFE_MARGIN), game.chance("aiming", side), 120).tolist()
        return max(((x, y) for x, y in spots), key=merit, default=table.centre)

    def counsel(self, state: State, question: Question) -> str:
        """Once only those that can deep strike are left to deploy, they wait."""
        can_stop = question.kind == "place" and any(choice.id == "stop" for choice in question.choices)
        waiting = [state.find(key) for key in question.about] if can_stop else []
        return (
            "stop" if waiting and all(isinstance(m, Model) and self.is_open_to([m]) for m in waiting) else ""
        )

    def badge(self, state: State, token: Model | Marker) -> str:
        is_waiting = isinstance(token, Model) and token.state == "reserve" and self.is_open_to([token])
        return "deep strike" if is_waiting else ""
