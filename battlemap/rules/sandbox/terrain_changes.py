"""Commands that change the table itself: its terrain, its scenario and its doors."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field

from battlemap.geometry.plane import Point, shifted
from battlemap.model.frozen import SIDES
from battlemap.model.game.events import Moved, Placed, Removed, Set
from battlemap.model.game.state import SCENE
from battlemap.model.game.things import Marker, Model, Note, Sketch
from battlemap.model.layout import Layout
from battlemap.model.scenarios.scenario import Scenario
from battlemap.rules.engine.attempts import SwingingDoor
from battlemap.rules.engine.hooks.turn import objection_to
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.table.free_space import nearest_room
from battlemap.terrain.analysis.hex_map_checks import wrong_ground


@dataclass(frozen=True)
class LayTerrain:
    """Replaces the layout. Models step out of the way of the new terrain."""

    layout: Layout
    wording: str = ""

    def carry_out(self, referee: Referee) -> None:
        before = referee.state.scene
        if self.layout == before.layout:
            return
        if referee.state.clock.stage != "sandbox" and self.layout.table.size != before.table.size:
            raise Refusal("A game cannot move to a table of another size")
        if before.scenario and (fault := wrong_ground(before.scenario, self.layout)):
            raise Refusal(fault)
        if referee.state.troops():
            referee.object_in_a_game("The terrain is settled before anyone deploys")
        text = self.wording or f"The terrain is now {self.layout.name or 'new'}"
        values = {"layout": self.layout.model_dump(mode="json", exclude_defaults=True), "swung_doors": []}
        referee.record(Set.model_validate({"id": SCENE, "values": values, "text": text}))
        if referee.state.scene.table.size != before.table.size:
            set_out_tokens(referee)
            _bring_onto_table(referee)
        _make_way(referee)


@dataclass(frozen=True)
class SetScenario:
    """Puts a scenario's map over the terrain, or with no scenario takes it off."""

    scenario: Scenario | None
    options: Mapping[str, str] = field(default_factory=dict)

    def carry_out(self, referee: Referee) -> None:
        before = referee.state.scene
        if referee.state.clock.stage != "sandbox":
            raise Refusal("A game keeps its scenario, and its set-up settles the options")
        is_on_hexes = not before.layout.board.takes_terrain
        if self.scenario and is_on_hexes and (fault := wrong_ground(self.scenario, before.layout)):
            raise Refusal(fault)
        try:
            options = dict(self.scenario.deployment(self.options).options) if self.scenario else {}
        except ValueError as error:
            raise Refusal(str(error)) from None
        values: dict[str, object] = {"options": options}
        if self.scenario != before.scenario:
            values["scenario"] = self.scenario.model_dump(mode="json") if self.scenario else None
            text = (
                f"The map is now {self.scenario.name}" if self.scenario else "The scenario's map is taken off"
            )
        elif options != before.options:
            text = "The scenario's options are changed"
        else:
            return
        referee.record(Set.model_validate({"id": SCENE, "values": values, "text": text}))
        set_out_tokens(referee)
        _make_way(referee)


@dataclass(frozen=True)
class SwingDoor:
    """Opens or shuts the door nearest to a point."""

    near: Point

    def carry_out(self, referee: Referee) -> None:
        scene = referee.state.scene
        found = min(scene.doors(), key=lambda entry: math.dist(entry[2], self.near), default=None)
        if found is None or math.dist(found[2], self.near) > found[1].width:
            raise Refusal("There is no door there")
        piece, door, at = found
        if reason := objection_to(referee.state, SwingingDoor(piece)):
            referee.object(reason)
        swung = [list(place) for place in sorted({*scene.swung_doors} ^ {at})]
        text = f"A door of {piece.title} is {'shut' if door.open else 'opened'}"
        referee.record(Set.model_validate({"id": SCENE, "values": {"swung_doors": swung}, "text": text}))
        before, after = scene.field.levels, referee.state.scene.field.levels
        for model in referee.state.models:
            if after.obstruction(model.figure) and not before.obstruction(model.figure):
                referee.object(f"{model.title} is standing in the doorway")


def set_out_tokens(referee: Referee) -> None:
    """Puts the markers and vehicles that move in play at their places on the map, in place of any earlier."""
    state = referee.state
    for thing in state.tokens:
        if thing.from_scenario and (thing.id in state.things or state.clock.stage == "sandbox"):
            referee.record(Removed(id=thing.id))
    deployment = referee.state.scene.deployment
    if deployment is None:
        return
    for token in deployment.markers:
        if token.token:
            shared = {
                name: getattr(token, name) for name in ("kind", "name", "label", "at", "diameter", "side")
            }
            referee.record(Placed(thing=Marker(id=referee.new_id("token")[0], from_scenario=True, **shared)))
    for vehicle in deployment.vehicles:
        side, figure = vehicle.side or "orange", vehicle.figure
        key, number = referee.new_id(side)
        shared = {name: getattr(figure, name) for name in ("name", "base", "height", "at", "facing")}
        model = Model(id=key, side=side, number=number, traits=(vehicle.id,), from_scenario=True, **shared)
        referee.record(Placed(thing=model))


def _bring_onto_table(referee: Referee) -> None:
    """A side that a smaller table would cut off moves in as one body, so that its units keep their shape."""
    state = referee.state
    for thing in state.things.values():
        if isinstance(thing, Note | Sketch) and (at := state.scene.table.nearest(thing.at)) != thing.at:
            referee.record(Moved(id=thing.id, path=(thing.at, at)))
    for models in filter(None, map(state.troops, SIDES)):
        bounds, shift = [model.figure.outline.bounds for model in models], [0.0, 0.0]
        for axis, size in enumerate(state.scene.table.size):
            low, high = min(each[axis] for each in bounds), max(each[axis + 2] for each in bounds)
            if high > size:
                shift[axis] = max(size - high, (size - low - high) / 2)
        for model in models if any(shift) else ():
            referee.record(Moved(id=model.id, path=(model.at, shifted(model.at, (shift[0], shift[1])))))


def _make_way(referee: Referee) -> None:
    # The scenario's vehicles keep their places, so they are fitted last, when the others have moved.
    for model in sorted(referee.state.models, key=lambda model: model.from_scenario):
        others = [other.figure for other in referee.state.models if other.id != model.id]
        figure = nearest_room(referee.state.scene, model.figure, others)
        if figure is None:
            raise Refusal(f"{model.title} would have no room on that table")
        if figure != model.figure:
            referee.record(Moved(id=model.id, path=(model.at, figure.at), level=figure.level))
