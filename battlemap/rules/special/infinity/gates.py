"""A room's doors are locked gates, which troopers open all at once or destroy one at a time."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, NamedTuple

import shapely
from pydantic import Field
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.plane import Point, bearing, edge_ahead
from battlemap.geometry.ranges import in_contact, nearest_points, overlaps
from battlemap.model.forces.force import Stat
from battlemap.model.frozen import Id, Side
from battlemap.model.game.events import Placed, Removed, Tag
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.terrain import Piece
from battlemap.model.terrain_parts import leaf_of
from battlemap.rules.combat.strikes import fights_with
from battlemap.rules.engine.attempts import Attempt, SwingingDoor
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.hooks.combat import Shelter
from battlemap.rules.engine.hooks.hints import Goal
from battlemap.rules.engine.offers_and_attacks import Offer, Strike
from battlemap.rules.engine.rule import Rule
from battlemap.rules.engine.tasks import Moment, rule_task, runs_at
from battlemap.rules.placement.map_tokens import change_scene
from battlemap.rules.scoring.goal_values import going_rate, turns_left
from battlemap.rules.special.infinity.orders import objection_to_skill, spend_entire_order, wip_roll
from battlemap.rules.special.infinity.specialists import is_specialist, is_trooper

GATE = "gate"
ACROSS = 0.9
"""The marker that takes a gate's damage: wide enough to be seen from either side of the wall."""
QUEUE = 1.5
"""How near the computer's troopers wait for a gate to open."""


class Gate(NamedTuple):
    id: str
    at: Point
    leaf: BaseGeometry
    is_open: bool


@lru_cache(maxsize=32)
def _gates_of(room: Piece) -> tuple[Gate, ...]:
    leaves = (shapely.union_all([room.placed(part) for part in leaf_of(room, door)]) for door in room.doors)
    return tuple(
        Gate(f"{GATE}-{number}", room.on_table(door.at), leaf, door.open)
        for number, (door, leaf) in enumerate(zip(room.doors, leaves, strict=True), 1)
    )


def _is_gate(token: Model | Marker) -> bool:
    return isinstance(token, Marker) and token.kind == GATE and token.from_scenario


class Gates(Rule):
    terrain: Id = "objective-room"
    arm: Stat = 8
    """Its Toughness by the quick rules."""
    bts: Stat = 9
    structure: Annotated[Stat, Field(ge=1)] = 2

    asks_for = ("command", "wound")

    def _room(self, state: State) -> Piece | None:
        """With its doors as they now stand."""
        overlay = state.scene.overlay
        plan = next((p for p in overlay.plan.terrain if p.id == self.terrain), None) if overlay else None
        if not (overlay and plan):
            return None
        built = overlay.piece(plan)
        return next((p for p in state.scene.pieces if (p.at, p.name) == (built.at, built.name)), None)

    def _gates(self, state: State) -> tuple[Gate, ...]:
        room = self._room(state)
        return _gates_of(room) if room else ()

    def _touched(self, state: State, model: Model) -> list[Gate]:
        if not state.markers(GATE) or model.from_scenario:
            return []
        return [
            gate for gate in self._gates(state) if not gate.is_open and in_contact(model.figure, gate.leaf)
        ]

    def objection_to_placing(self, state: State, token: Model | Marker) -> str:
        room = self._room(state) if isinstance(token, Model) and state.clock.stage == "set-up" else None
        return f"Nobody deploys inside {room.title}" if room and overlaps(token.figure, room.region) else ""

    @runs_at(Moment.SET_UP_ENDS)
    def put_gates_in(self, game: Game) -> None:
        room = self._room(game.state)
        for gate in _gates_of(room) if room else ():
            if room and not gate.is_open:
                name = f"{edge_ahead(bearing(room.at, gate.at)).capitalize()} gate"
                profile = {"toughness": self.arm, "wounds": self.structure, "height": TROOPER_HEIGHT}
                marker = Marker(id=gate.id, kind=GATE, name=name, label="G", at=gate.at, diameter=ACROSS)
                game.record(Placed(thing=marker.but(from_scenario=True, **profile)))

    # Opening them

    def offers(self, state: State, model: Model) -> Iterable[Offer]:
        if is_trooper(model) and self._touched(state, model):
            objection = objection_to_skill(state, model, is_entire=True)
            yield Offer("Open the gates: Entire Order", self.open_gates, "", objection, takes_action=True)
            if is_specialist(state, model):
                objection = objection_to_skill(state, model, is_entire=False)
                yield Offer("Open the gates: WIP roll", self.try_gates, "", objection, takes_action=True)

    @rule_task("open_gates")
    def open_gates(self, game: Game, model: str) -> None:
        spend_entire_order(game, game.model(model))
        self._open_all(game, game.model(model))

    @rule_task("try_gates")
    def try_gates(self, game: Game, model: str) -> None:
        if wip_roll(game, game.model(model), "to open the gates"):
            self._open_all(game, game.model(model))

    def _open_all(self, game: Game, model: Model) -> None:
        game.note(f"{model.title} opens all the gates", side=model.side, actor=model.id)
        self._swing(game, [gate for gate in self._gates(game.state) if not gate.is_open])
        self.changed(game)

    def _swing(self, game: Game, gates: list[Gate]) -> None:
        swung = {*game.state.scene.swung_doors} ^ {gate.at for gate in gates}
        change_scene(game, swung_doors=[list(at) for at in sorted(swung)])

    def objection(self, state: State, attempt: Attempt) -> str:
        if isinstance(attempt, SwingingDoor) and attempt.piece == self._room(state):
            return "A gate opens only to a trooper that touches it, or when it is destroyed"
        return ""

    def changed(self, game: Game) -> None:
        """A gate that is destroyed leaves its doorway open, and an open doorway has no gate to shoot at."""
        markers = game.state.markers(GATE, anywhere=True)
        gates = {gate.id: gate for gate in self._gates(game.state)} if markers else {}
        for marker in markers:
            gate = gates.get(marker.id)
            if gate and (gate.is_open or marker.state != "table"):
                if not gate.is_open:
                    game.note(
                        f"{marker.title} is removed, and the way is open", actor=marker.id, tag=Tag.MISSION
                    )
                    self._swing(game, [gate])
                if marker.state == "table":
                    game.record(Removed(id=marker.id))

    # Destroying them

    def further_strikes(self, state: State, model: Model) -> Iterable[Strike]:
        """A gate can be struck anywhere along it, and not only at its marker."""
        for gate in self._touched(state, model):
            marker = state.things.get(gate.id)
            if isinstance(marker, Marker) and not in_contact(model.figure, marker.figure):
                yield from fights_with(
                    state, model, marker.but(at=nearest_points(model.figure, gate.leaf)[1])
                )

    def shelter(self, state: State, usual: Shelter, token: Model | Marker) -> Shelter:
        """A gate does not shelter behind itself."""
        return Shelter() if _is_gate(token) else usual

    def absorbs(self, game: Game, token: Model | Marker, attacker: str, how: str) -> bool:
        if _is_gate(token):
            left = token.wounds - token.damage - 1
            text = f"{token.title} is {'damaged' if left else 'destroyed'}"
            where = "table" if left else "destroyed"
            game.change(
                token, text, f"STR {left} left of {token.wounds}", damage=token.damage + 1, state=where
            )
        return _is_gate(token)

    def goals(self, state: State, side: Side) -> Iterable[Goal]:
        gates, rate = self._gates(state), going_rate(state, side)
        if not gates or any(gate.is_open for gate in gates):
            return
        leaves, worth = shapely.union_all([gate.leaf for gate in gates]), rate * turns_left(state) / 2
        skilled = frozenset(model.id for model in state.force(side) if is_specialist(state, model))
        yield Goal("open the gates", leaves, 0.9 * worth, who=skilled, action="try-gates")
        yield Goal("open the gates", leaves, worth, action="open-gates", then_turns=0.5)
        for model in state.force(side):
            who = frozenset([model.id])
            yield Goal("wait at the gates", leaves, model.cost, within=QUEUE, who=who)
