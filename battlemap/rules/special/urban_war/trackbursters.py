"""Charges fixed by hand to a vehicle's two tracks. One gone halves its speed, and both stop it."""

from collections.abc import Iterable
from typing import Annotated, ClassVar

import shapely
from pydantic import Field

from battlemap.geometry.plane import EPSILON, offset, shifted, turned
from battlemap.geometry.ranges import distance, in_contact
from battlemap.model.frozen import Side
from battlemap.model.game.events import Tag
from battlemap.model.game.facts import Fact
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.scenarios.words.wording import the
from battlemap.rules.engine.attempts import Attempt, Moving
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.hooks.positions import Fields, TypedFact
from battlemap.rules.engine.hooks.scoring import Item
from battlemap.rules.engine.hooks.turn import Modifiable, speed_of
from battlemap.rules.engine.offers_and_attacks import Offer
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.setting_types import VehicleId
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.play.activation import note_activation
from battlemap.rules.play.harm import command_check
from battlemap.rules.scoring.goal_values import gain, knowing, margin, supposing, turns_left
from battlemap.rules.table.map_features import exit_line
from battlemap.rules.table.units import vehicle_in

TRIED_IN = Fact[int | None]("trackburster", None)
"""By model: the turn."""
TRACKS = ("left", "right")
SPARE_TURNS = 3
"""What the computer allows itself for fixing the last charge."""
TRACKS_DESTROYED = Fact[int]("tracks_destroyed", 0)


def _wrecked(state: State, vehicle: Model) -> list[str]:
    """The fact says how many. The vehicle's marks say which, if they are known."""
    first_gone = sorted(TRACKS, key=lambda track: f"{track}-track-destroyed" not in vehicle.marks)
    return first_gone[: state.fact(TRACKS_DESTROYED)]


def _charged(vehicle: Model) -> list[str]:
    return [track for track in TRACKS if f"{track}-track-charged" in vehicle.marks]


def _nearer_track(state: State, vehicle: Model, model: Model) -> str:
    """On the centre line, whichever still needs a charge."""
    _, leftwards = turned(offset(vehicle.at, model.at), -vehicle.facing)
    if abs(leftwards) > EPSILON:
        return TRACKS[leftwards < 0]
    return min(TRACKS, key=lambda track: track in _wrecked(state, vehicle) + _charged(vehicle))


def _has_tried(state: State, model: Model) -> bool:
    return state.fact(TRIED_IN.of(model.id)) == state.clock.turn


def _can_wait(state: State, vehicle: Model) -> bool:
    exits = exit_line(state, vehicle.side).geoms
    is_far = all(distance(vehicle.figure, line) > SPARE_TURNS * speed_of(state, vehicle) for line in exits)
    return is_far and turns_left(state) > SPARE_TURNS


class Trackbursters(Rule):
    vehicle: VehicleId = "trol"

    states: ClassVar = ("mobile", "immobilised")
    asks_for = ("command",)

    def _is_armed(self, state: State, vehicle: Model, side: Side) -> bool:
        return vehicle.state == "table" and side != vehicle.side and side in self.sides(state)

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        vehicle = vehicle_in(state, self.vehicle)
        if not vehicle or model.from_scenario or not self._is_armed(state, vehicle, model.side):
            return
        if in_contact(model.figure, vehicle.figure):
            track = _nearer_track(state, vehicle, model)
            objection = ""
            if _has_tried(state, model):
                objection = f"{model.title} has had its one try this turn"
            elif track in _wrecked(state, vehicle) + _charged(vehicle):
                objection = f"The {track} track needs no more charges: go round to the other"
            label = f"Fix a charge to the {track} track"
            yield Offer(label, self.fix_charge, vehicle.id, objection, takes_action=True)

    @rule_task("fix_charge")
    def fix_charge(self, game: Game, model: str, vehicle: str) -> None:
        sapper, target = game.model(model), game.model(vehicle)
        track = _nearer_track(game.state, target, sapper)
        game.remember(TRIED_IN.of(model), game.turn)
        note_activation(game, sapper, has_acted=True)  # A save made during the roll may not have it yet.
        if command_check(game, sapper, "fix-charge", "to fix a trackburster"):
            game.mark(target, f"{track}-track-charged")
            detail = f"It explodes once {the(target.title)} has moved"
            game.note(
                f"{sapper.title} fixes a charge to the {track} track", detail, sapper.side, actor=sapper.id
            )

    def objection(self, state: State, attempt: Attempt) -> str:
        match attempt:
            case Moving(model) if _has_tried(state, model) and state.clock.activation(model.id).has_acted:
                return f"After trying a trackburster, {model.title} needs a follow-on action to move away"
        return ""

    @runs_at(Moment.BLASTS)
    def blow_tracks(self, game: Game) -> None:
        vehicle = vehicle_in(game.state, self.vehicle)
        if vehicle is None:
            return
        wrecked = _wrecked(game.state, vehicle)
        for track in _charged(vehicle):
            game.mark(vehicle, f"{track}-track-charged", False)
            if track not in wrecked:
                wrecked.append(track)
                game.mark(vehicle, f"{track}-track-destroyed")
                game.remember(TRACKS_DESTROYED, len(wrecked))
                effect = (
                    "It is immobilised" if len(wrecked) == len(TRACKS) else "It has half speed from now on"
                )
                text = f"The {track} track of {the(vehicle.title)} is blown off"
                game.note(
                    text, effect if vehicle.state == "table" else "Too late to stop it", tag=Tag.MISSION
                )

    def modify(self, state: State, value: float, model: Model, stat: Modifiable) -> float:
        is_slowed = stat == "move" and model.id == self.vehicle
        return value * (1 - len(_wrecked(state, model)) / len(TRACKS)) if is_slowed else value

    def items(self, state: State, what: str) -> list[Item] | None:
        vehicle = vehicle_in(state, self.vehicle)
        if what != "track" or vehicle is None:
            return None
        fates = {track: "destroyed" if track in _wrecked(state, vehicle) else "intact" for track in TRACKS}
        return [Item(f"{t.capitalize()} track", frozenset([fate]), vehicle.side) for t, fate in fates.items()]

    def states_of(self, state: State, token: Model | Marker, side: Side) -> Iterable[str]:
        if isinstance(token, Model) and token.id == self.vehicle:
            is_stopped = len(_wrecked(state, token)) == len(TRACKS) and token.state != "exited"
            yield "immobilised" if is_stopped else "mobile"

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        vehicle = vehicle_in(state, self.vehicle)
        if vehicle is None or not self._is_armed(state, vehicle, side):
            return
        stopped = knowing(state, TRACKS_DESTROYED, len(TRACKS))
        sound = [track for track in TRACKS if track not in _wrecked(state, vehicle) + _charged(vehicle)]
        stake = gain(supposing(state, vehicle, state="exited"), side, stopped)
        if len(sound) == 1 and margin(stopped, side) <= 0 and _can_wait(state, vehicle):
            return  # To stop it now would end the game, and lose it.
        for track in sound:
            across, along = vehicle.base.width / 2 * (1 if track == "left" else -1), vehicle.base.length / 2
            flank = shapely.LineString(
                [shifted(vehicle.at, turned((x, across), vehicle.facing)) for x in (-along, along)]
            )
            purpose = f"wreck the {track} track"
            yield Goal(purpose, flank, stake / len(sound), takers=2, action="fix-charge", target=vehicle.id)

    def typed_states(self, state: State, token: Model | Marker) -> dict[str, Fields]:
        wrecked = {"marks": [f"{track}-track-destroyed" for track in TRACKS]}
        return {"immobilised": wrecked, "mobile": {}} if token.id == self.vehicle else {}

    def accept_position(self, game: Game) -> None:
        vehicle = vehicle_in(game.state, self.vehicle)
        if vehicle and all(f"{track}-track-destroyed" in vehicle.marks for track in TRACKS):
            if game.state.knows(TRACKS_DESTROYED) and game.state.fact(TRACKS_DESTROYED) != len(TRACKS):
                raise ValueError(f"{vehicle.title} is immobilised only when both tracks are destroyed")
            game.remember(TRACKS_DESTROYED, len(TRACKS))

    def typed_facts(self, state: State) -> dict[str, TypedFact]:
        count = Annotated[int, Field(ge=0, le=len(TRACKS))]
        return {
            TRACKS_DESTROYED.key: TypedFact(
                count, lambda game, tracks: game.remember(TRACKS_DESTROYED, tracks)
            )
        }

    def badge(self, state: State, token: Model | Marker) -> str:
        if not isinstance(token, Model) or token.id != self.vehicle:
            return ""
        if len(wrecked := _wrecked(state, token)) == len(TRACKS):
            return "immobilised"
        charges = (f"charge on {track} track" for track in _charged(token))
        return ", ".join([*(f"{track} track gone" for track in wrecked), *charges])

    def reminders(self, state: State, side: Side) -> Iterable[str]:
        vehicle = vehicle_in(state, self.vehicle)
        if vehicle and self._is_armed(state, vehicle, side) and len(_wrecked(state, vehicle)) < len(TRACKS):
            but = (
                ", but not as part of a rush" if state.clock.quick_rules and not state.scene.rulebook else ""
            )
            yield f"A model touching {the(vehicle.title)} may fix a charge{but}"
