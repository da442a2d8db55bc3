"""Whether a base has room where it stands, and where it would."""

import math
from collections.abc import Sequence

from battlemap.geometry.bases import Figure
from battlemap.geometry.ranges import overlaps
from battlemap.model.deployment import Zone
from battlemap.model.scene import Scene
from battlemap.model.state import State
from battlemap.model.things import Model, Movable
from battlemap.rules.referee import Referee, Refusal


def require_room(referee: Referee, model: Model) -> None:
    """Two bases can never share a place. Terrain in the way is only an objection."""
    field, figure = referee.state.scene.field, model.figure
    if not field.open_ground.is_on_table(figure):
        raise Refusal(f"{model.title} would be off the table")
    for other in referee.state.models:
        if other.id != model.id and overlaps(figure, other.figure):
            raise Refusal(f"{model.title} would overlap {other.title}")
    if part := field.levels.obstruction(figure):
        referee.object(f"{part.name} is in the way of {model.title}")


def nearest_room(scene: Scene, figure: Figure, others: Sequence[Figure]) -> Figure | None:
    """The figure where it is if it fits, else as near as it does. On a hex map, in the middle of a hex."""
    ground = scene.field.open_ground
    if scene.hexes:
        centres = sorted(map(scene.hexes.centre, scene.hexes.hexes), key=lambda at: math.dist(at, figure.at))
        return next((moved for moved in map(figure.moved_to, centres) if ground.fits(moved, others)), None)
    figure = scene.field.standing(figure)
    return figure if ground.fits(figure, others) else ground.nearest(figure, others, climbing=False)


def zones_of(scene: Scene, side: str) -> list[Zone]:
    """Where the side sets up or, if it starts off the table, where it arrives."""
    own = [zone for zone in scene.deployment.zones if zone.side == side] if scene.deployment else []
    return [z for z in own if z.kind == "deployment"] or [z for z in own if z.kind == "reinforcement"]


def is_in_zone(scene: Scene, model: Model) -> bool | None:
    """Whether the base is wholly in one of its side's zones; None if the side has none."""
    zones = zones_of(scene, model.side)
    return any(zone.contains(model.figure) for zone in zones) if zones and not model.from_scenario else None


def settled(state: State, moving: Sequence[Movable]) -> list[Movable]:
    """Those things where they are wanted, or as near as each has room. Those that fit have first claim."""
    scene, ids = state.scene, {thing.id for thing in moving}
    others = [model.figure for model in state.models if model.id not in ids]

    def is_crowded(thing: Movable) -> bool:
        return isinstance(thing, Model) and not scene.field.open_ground.fits(
            scene.field.standing(thing.figure), others
        )

    placed: dict[str, Movable] = {}
    for thing in sorted(moving, key=is_crowded):
        if not isinstance(thing, Model):
            placed[thing.id] = thing.model_copy(update={"at": scene.table.nearest(thing.at)})
        elif figure := nearest_room(scene, thing.figure, others):
            others.append(figure)
            placed[thing.id] = thing.model_copy(update={"at": figure.at, "level": figure.level})
        else:
            raise Refusal(f"There is no room for {thing.title}")
    return [placed[thing.id] for thing in moving]
