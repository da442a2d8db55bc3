"""Keeps the scenario's markers and vehicles in step with its map, as set-up changes that."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from battlemap.model.english import capital, words
from battlemap.model.game.events import Placed, Removed, Set
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import SCENE
from battlemap.model.game.things import Marker, Model
from battlemap.model.lengths import TROOPER_HEIGHT
from battlemap.model.scenarios.overlay import Overlay
from battlemap.model.scenarios.placed_positions import Stand
from battlemap.model.scenarios.preparation import Step
from battlemap.rules.engine.game import Game
from battlemap.rules.engine.referee import Refusal
from battlemap.rules.engine.tasks import task
from battlemap.rules.placement.placing import clears_ground
from battlemap.rules.table.free_space import nearest_room


def overlay_of(game: Game) -> Overlay:
    if game.state.scene.overlay is None:
        raise Refusal("This table has no scenario")
    return game.state.scene.overlay


def is_left_to_players(step: Step) -> bool:
    """Whether they, or their dice, say where the step's things go."""
    return step.step == "scatter" or (step.step == "place" and bool(step.into or step.count or step.apart))


def _tokens_of(scene: Scene) -> dict[str, Model | Marker]:
    """What the map calls for. Those still to be placed are in reserve, at the places that it suggests."""
    if scene.overlay is None:
        return {}
    tokens: dict[str, Model | Marker] = {}
    for where, overlay in (("reserve", scene.overlay.as_written), ("table", scene.overlay)):
        for marker in overlay.markers():
            shared = {
                key: getattr(marker, key) for key in ("kind", "name", "label", "at", "diameter", "side")
            }
            if where == "reserve" and marker.piece:  # As wide as its scenery, for the player to aim by.
                west, south, east, north = marker.piece.region.bounds
                shared["diameter"] = max(0.1, min(east - west, north - south, 48))
            tokens[marker.id] = Marker(id=marker.id, state=where, from_scenario=True, **shared)
        for plan in overlay.plan.vehicles:
            if not overlay.is_absent(plan.id):
                figure = overlay.vehicle(plan).figure
                shared = {key: getattr(figure, key) for key in ("name", "base", "height", "at", "facing")}
                shared |= {"side": plan.side or scene.sides[-1], "traits": (plan.id,), "state": where}
                tokens[plan.id] = Model(id=plan.id, number=0, from_scenario=True, **shared)
    for each in scene.overlay.plan.markers:
        taken = sum(isinstance(token, Marker) and token.kind == each.kind for token in tokens.values())
        for number in range(taken + 1, taken + 1 + (each.count or 0)):
            key, name = f"{each.kind}-{number}", f"{each.name or capital(words(each.kind))} {number}"
            shared = {
                "kind": each.kind,
                "diameter": each.diameter,
                "side": each.side,
                "at": scene.table.centre,
            }
            label = each.label or str(number)
            tokens[key] = Marker(
                id=key, name=name, label=label, state="reserve", from_scenario=True, **shared
            )
    return tokens


def set_out(game: Game, before: Scene | None = None) -> None:
    """Changes only what the map has changed, so that whatever the rules have done to a token stands."""
    old, new = _tokens_of(before) if before else {}, _tokens_of(game.state.scene)
    present = {token.id: token for token in game.state.tokens}
    for key in sorted((old.keys() - new.keys()) & present.keys()):
        game.record(Removed(id=key))
    for key, token in new.items():
        if key not in old:
            game.record(Placed(thing=token))
        elif key in present:
            changes = {name: value for name, value in token if value != getattr(old[key], name, None)}
            if (changed := present[key].model_copy(update=changes)) != present[key]:
                game.record(Placed(thing=changed))


def change_scene(game: Game, **values: Any) -> None:
    before = game.state.scene
    if any(getattr(before, key) != value for key, value in values.items()):
        game.record(Set(id=SCENE, values=values))
        set_out(game, before)


def pin(game: Game, stands: Mapping[str, Stand]) -> None:
    """From now on these stay where they are, however the map turns."""
    if stands:
        every = {**game.state.scene.stands, **stands}
        change_scene(game, stands={key: stand.model_dump(mode="json") for key, stand in every.items()})


@task("free_markers")
def free_markers(game: Game) -> None:
    """Any that terrain has buried goes on top of it, or to the nearest place where a model could stand."""
    stands = {}
    for marker in [thing for thing in game.state.things.values() if isinstance(thing, Marker)]:
        wanted = replace(marker.figure, height=TROOPER_HEIGHT)
        if not marker.from_scenario or clears_ground(game.state, marker):
            continue
        free = nearest_room(game.state.scene, wanted, [])
        if free and free != wanted:
            text = f"{marker.title} is moved {'on top' if free.at == marker.at else 'clear'} of the terrain"
            game.shift(marker, (free.at,), free.level, text)
            if free.at != marker.at and any(mapped.id == marker.id for mapped in game.map.markers):
                stands[marker.id] = Stand(at=free.at)
    pin(game, stands)
