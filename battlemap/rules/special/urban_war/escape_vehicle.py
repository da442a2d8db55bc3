"""A vehicle to steal: the enemy of its owner climbs aboard and drives off, unless it is destroyed first.

It may end `destroyed` with all `aboard`.
"""

from collections.abc import Iterable
from typing import Annotated, ClassVar

from pydantic import Field

from battlemap.geometry.ranges import in_contact
from battlemap.model.english import joined
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.questions import Question
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.attempts import Attempt, Harming
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import VehicleId
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import objection_to_an_action
from battlemap.rules.play.harm import command_check, kill
from battlemap.rules.scoring.goal_values import gain, margin, supposing
from battlemap.rules.table.conditions import hindrance
from battlemap.rules.table.map_features import edges_in
from battlemap.rules.table.units import in_play, vehicle_in

LAST_CHECK = Fact[tuple[int, int, bool] | None]("attack-on-vehicle", None)
"""By model: the turn, the action, and whether it passed."""
ABOARD, LEAVING, ESCAPED = "aboard", "leaving", "escaped"


def _crew(state: State) -> list[Model]:
    return [model for side in state.scene.sides for model in state.force(side) if model.state == ABOARD]


def _is_last_turn(state: State) -> bool:
    last = state.scene.terms.turns if state.scene.terms else None
    return last is not None and state.clock.turn >= last


def _attack_of(state: State, model: Model) -> bool | None:
    """Whether the model passed its check to attack in its present action; None if it has not tried."""
    turn, action, has_passed = state.fact(LAST_CHECK.of(model.id)) or (None, None, None)
    return (
        has_passed if (turn, action) == (state.clock.turn, state.clock.activation(model.id).action) else None
    )


class EscapeVehicle(Rule):
    vehicle: VehicleId = "vehicle"
    toughness: Stat = 7
    wounds: Annotated[Stat, Field(ge=1)] = 4

    states: ClassVar = (ESCAPED,)
    asks_for = ("command", "wound")

    def _parked(self, state: State) -> Model | None:
        vehicle = vehicle_in(state, self.vehicle)
        return vehicle if vehicle and vehicle.state == "table" else None

    def _is_thief(self, vehicle: Model, side: Side) -> bool:
        return side == self.side if self.side else side != vehicle.side

    def _is_leaving(self, state: State) -> bool:
        vehicle = self._parked(state)
        return (
            vehicle is not None and bool(_crew(state)) and (LEAVING in vehicle.marks or _is_last_turn(state))
        )

    def changed(self, game: Game) -> None:
        vehicle = vehicle_in(game.state, self.vehicle)
        if vehicle and vehicle.state == "killed":
            for model in _crew(game.state):
                kill(game, model, f"aboard {the(vehicle.title)}")
        elif vehicle and (vehicle.toughness, vehicle.wounds) != (self.toughness, self.wounds):
            game.change(vehicle, toughness=self.toughness, wounds=self.wounds)

    @runs_at(Moment.TURN_BEGINS)
    def take_on_crew(self, game: Game) -> None:
        if vehicle := self._parked(game.state):
            for model in game.state.troops():
                if self._is_thief(vehicle, model.side) and in_contact(model.figure, vehicle.figure):
                    game.later(self.board, model.id)
            game.later(self.declare)

    @rule_task("board")
    def board(self, game: Game, model: str) -> None:
        thief, vehicle = game.model(model), game.model(self.vehicle)
        if reason := hindrance(game.state, thief, "shocked", "engaged"):
            game.note(f"{thief.title} cannot board", reason, thief.side, actor=thief.id)
            return
        detail = "It leaves the table for good, and shares the vehicle’s fate."
        what = f"Does {thief.title} board {the(vehicle.title)}?"
        if game.agrees(thief.side, what, "Climb aboard", "Stay outside", detail, about=(model,)):
            game.change(thief, f"{thief.title} boards {the(vehicle.title)}", state=ABOARD)

    @rule_task("declare")
    def declare(self, game: Game) -> None:
        crew, vehicle = _crew(game.state), game.model(self.vehicle)
        if not crew or _is_last_turn(game.state):
            return
        side, outside = crew[0].side, len(game.state.troops(crew[0].side))
        choice = game.choose(
            side,
            f"Does {side} make its escape this turn?",
            {"yes": "Escape as this turn ends", "no": "Wait"},
            f"With {len(crew)} aboard and {outside} left behind, if the vehicle lasts the turn.",
            default="no" if outside else "yes",
            about=(vehicle.id,),
        )
        if choice == "yes":
            game.mark(vehicle, LEAVING)
            game.note(
                f"{side.capitalize()} declares its escape", "The vehicle leaves as this turn ends", side
            )

    @runs_at(Moment.TURN_ENDS)
    def drive_away(self, game: Game) -> None:
        if self._is_leaving(game.state):
            vehicle, crew = game.model(self.vehicle), _crew(game.state)
            names = joined([model.title for model in crew]) if len(crew) < 9 else f"{len(crew)} models"
            game.note(
                f"{vehicle.title} gets away",
                f"with {names} aboard",
                crew[0].side,
                actor=vehicle.id,
                tag=Tag.MISSION,
            )
            game.change(vehicle, state=ESCAPED)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        vehicle = self._parked(state)
        if vehicle and _crew(state) and not model.from_scenario and not self._is_thief(vehicle, model.side):
            objection = "" if _attack_of(state, model) is None else f"{model.title} has had its check"
            is_charging = in_contact(model.figure, vehicle.figure)
            if not is_charging or state.clock.activation(model.id).has_acted:
                objection = objection or objection_to_an_action(state, model)
            yield Offer("Check Command to attack the vehicle", self.attack, vehicle.id, objection)

    @rule_task("attack")
    def attack(self, game: Game, model: str, vehicle: str) -> None:
        attacker, target = game.model(model), game.model(vehicle)
        has_passed = command_check(game, attacker, "attack-vehicle", f"to attack {the(target.title)}")
        action = game.state.clock.activation(model).action
        game.remember(LAST_CHECK.of(model), (game.turn, action, has_passed))
        if has_passed:
            detail = f"It has Toughness {target.toughness}. Use your rules, and report each wound"
            game.note(
                f"{attacker.title} may attack {the(target.title)}", detail, attacker.side, actor=attacker.id
            )

    def objection(self, state: State, attempt: Attempt) -> str:
        if not isinstance(attempt, Harming) or (token := attempt.token) != self._parked(state):
            return ""
        if not _crew(state):
            return f"{token.title} may be attacked only while someone is aboard"
        able = (model for model in state.troops() if model.id in state.clock.acting or not state.clock.acting)
        if any(_attack_of(state, model) for model in able):
            return ""
        return f"A model must first pass a Command check to attack {the(token.title)}"

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        """If the game ended now, one that is about to leave would have left."""
        return [ESCAPED] if token.id == self.vehicle and self._is_leaving(state) else []

    def pending_states(self, state: State) -> Iterable[str]:
        return [ESCAPED] if self._is_leaving(state) else []

    def _getaway(self, state: State, vehicle: Model) -> State:
        return supposing(state, vehicle, state=ESCAPED)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        if (vehicle := self._parked(state)) is None:
            return
        name, gone = the(vehicle.title), self._getaway(state, vehicle)
        if not self._is_thief(vehicle, side):
            worth = self.bounty(state, vehicle, side) / self.wounds
            stop = f"stop {name}"
            yield Goal(stop, vehicle.figure, worth, 12, takers=9, action="attack", target=vehicle.id)
            return
        for model in in_play(state, side):
            worth, who = gain(gone, side, supposing(gone, model, state=ABOARD)), frozenset([model.id])
            yield Goal(
                f"board {name}", vehicle.figure, worth, who=who, then_turns=1, is_held=True, is_refuge=True
            )

    def bounty(self, state: State, token: Model | Marker, side: Side) -> float:
        if not isinstance(token, Model) or token != self._parked(state):
            return 0.0
        return 3 * sum(model.cost * (-1 if model.side == side else 1) for model in _crew(state))

    def counsel(self, state: State, question: Question) -> str:
        """To wait for more to board, until its lead is more than the turn's losses could undo."""
        vehicle = self._parked(state)
        if vehicle is None or question.about != (vehicle.id,):
            return ""
        outside = state.troops(question.who)
        at_risk = 0 if vehicle.damage else 4 * max((model.cost for model in outside), default=0)
        return "yes" if margin(self._getaway(state, vehicle), question.who) > at_risk or not outside else "no"

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        fates: dict[str, Fields] = {ESCAPED: {"state": ESCAPED}, "destroyed": {"state": "killed"}}
        return fates if token.id == self.vehicle else {}

    def accept_position(self, game: Game) -> None:
        vehicle = vehicle_in(game.state, self.vehicle)
        if vehicle and vehicle.state == ESCAPED and not _crew(game.state):
            raise ValueError(f"{vehicle.title} cannot escape empty: give its crew `state: aboard`")

    def objection_to_typed(self, state: State, token: Model | Marker) -> str:
        vehicle, has_exits = (
            vehicle_in(state, self.vehicle),
            any(edge.kind == "exit" for edge in edges_in(state)),
        )
        has_walked_off = token.state == "exited" and not has_exits
        if vehicle and token.side and has_walked_off and self._is_thief(vehicle, token.side):
            return f"nobody leaves but in {the(vehicle.title)}: give its crew `state: aboard`"
        return ""

    def badge(self, state: State, token: Model | Marker) -> str:
        if token != self._parked(state) or not _crew(state):
            return ""
        return f"{len(_crew(state))} aboard" + (", leaving" if self._is_leaving(state) else "")

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        vehicle = self._parked(state)
        if self._is_leaving(state):
            yield "The vehicle leaves as this turn ends, unless destroyed"
        if vehicle and self._is_thief(vehicle, side):
            yield "Models touching the vehicle board as a turn begins"
        elif vehicle and _crew(state):
            yield "A Command check lets a model attack the vehicle"
