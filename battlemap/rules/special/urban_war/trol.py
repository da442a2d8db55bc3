"""The TROL drives for its exit when everyone else has acted, over whoever is in its way.

At its exit it has `exited`.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated

from pydantic import Field
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.bases import Figure
from battlemap.geometry.plane import Edge, edge_ahead
from battlemap.geometry.trol.drive import LEAST_MOVE, Drive
from battlemap.geometry.trol.route import plan
from battlemap.model.battlefield import Battlefield
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import Extent, spell_length
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.attempts import Attempt, Harming
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.hooks.turn import speed_of
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import VehicleId
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.harm import command_check, hit, kill
from battlemap.rules.sandbox.trol import victims_of
from battlemap.rules.table.map_features import exits_of
from battlemap.rules.table.units import vehicle_in


@lru_cache(maxsize=8)
def _planned(field: Battlefield, hull: Figure, edge: Edge, allowance: float) -> Drive:
    return plan(hull, edge, field.open_ground, allowance=allowance)


def _exit_edge(state: State, trol: Model) -> Edge:
    """Its side's exit, or else the edge that it faces on the map."""
    vehicles = state.scene.deployment.vehicles if state.scene.deployment else ()
    facing = next((vehicle.figure.facing for vehicle in vehicles if vehicle.id == trol.id), trol.facing)
    return next((each.edge for each in exits_of(state, trol.side)), edge_ahead(facing))


def _course(drive: Drive) -> str:
    pivot = f"pivoting {abs(drive.pivot):.0f}° {'left' if drive.pivot > 0 else 'right'}"
    why = {"detour": "on the shortest way round", "no route": "with no clear way to its exit"}
    return ", ".join([why.get(drive.course, "towards its exit"), *([pivot] if round(drive.pivot) else [])])


class Trol(Rule):
    vehicle: VehicleId = "trol"
    move: Annotated[Extent, Field(ge=LEAST_MOVE, le=48)] = 6
    strength: Stat = 8

    asks_for = ("command", "hit")

    def _next_drive(self, state: State) -> Drive | None:
        """None if it is gone or cannot move."""
        trol = vehicle_in(state, self.vehicle)
        if trol is None or trol.state != "table" or trol.base.shape != "rect":
            return None
        inches = speed_of(state, trol.model_copy(update={"move": self.move}))
        if not inches:
            return None
        return _planned(state.scene.field, trol.figure, _exit_edge(state, trol), max(inches, LEAST_MOVE))

    @runs_at(Moment.LAST_MOVES)
    def drive_on(self, game: Game) -> None:
        if (drive := self._next_drive(game.state)) is None:
            return
        trol = game.model(self.vehicle)
        if drive.wedged:
            game.note(
                f"{trol.title} is wedged",
                "No move of 1″ is open to it, so it stays",
                trol.side,
                actor=trol.id,
            )
            return
        victims = victims_of(game.state, trol, drive)
        text, facing = f"{trol.title} drives {spell_length(drive.length)}", drive.end.facing
        game.shift(trol, drive.path, None, text, _course(drive), facing=facing)
        # All are put aside now, so that no base lies under the hull while the players roll.
        for model, met in victims:
            if met.put is None:
                kill(game, model, f"by {the(trol.title)}, with nowhere to get out of its way")
                continue
            text, path = f"{model.title} is in the way", (model.at, met.put.at)
            detail = "If it lives, it stands beside the track"
            game.shift(model, path, met.put.level, text, detail)
            game.later(self.dodge, model.id)
        if drive.left:
            game.later(self.drive_off)

    @rule_task("dodge")
    def dodge(self, game: Game, model: str) -> None:
        victim, trol = game.token(model), game.token(self.vehicle)
        if not command_check(game, victim, "dodge", f"to dodge {the(trol.title)}"):
            game.later(hit, model, self.strength, f"being run over by {the(trol.title)}")

    @rule_task("drive_off")
    def drive_off(self, game: Game) -> None:
        trol = game.model(self.vehicle)
        game.change(trol, f"{trol.title} leaves by the {_exit_edge(game.state, trol)} edge", state="exited")

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, Harming) and attempt.token == vehicle_in(state, self.vehicle):
            return f"No attack but a trackburster harms {the(attempt.token.title)}"
        return ""

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        return {"exited": {"state": "exited"}} if token.id == self.vehicle else {}

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        """Shown while the terrain is laid too, when there is still time to clear a road."""
        trol, drive = vehicle_in(state, self.vehicle), self._next_drive(state)
        if trol and trol.side == side and drive and drive.course in ("no route", "wedged"):
            yield f"The terrain leaves {the(trol.title)} no way to its exit"

    def hazards(self, state: State, side: Side) -> Iterable[tuple[BaseGeometry, float]]:
        """Most models dodge, so it counts as a far weaker hit than it is."""
        return ((area, self.strength - 6) for _, area in self.areas(state))

    def areas(self, state: State) -> Iterable[tuple[str, BaseGeometry]]:
        if state.clock.stage == "play" and (drive := self._next_drive(state)) and not drive.wedged:
            yield f"{drive.start.name}’s next move", drive.swept
