"""Whether a base has room where it stands, and where it would."""

import math
from collections.abc import Sequence
from dataclasses import replace

import shapely

from battlemap.geometry.bases import Figure
from battlemap.geometry.open_ground import MARGINS
from battlemap.geometry.plane import EPSILON, STEP, Point, shifted, square_round, turned
from battlemap.geometry.ranges import bases_near, overlaps
from battlemap.model.game.scene import Scene
from battlemap.model.game.state import State
from battlemap.model.game.things import Marker, Model, Movable, Note
from battlemap.rules.engine.referee import Referee, Refusal
from battlemap.rules.table.map_features import zones_of

HUGE = 4.0
"""A base that reaches this far from its centre, such as the TROL's, never leaves the ground."""


def require_room(referee: Referee, model: Model) -> None:
    """Two bases can never share a place. Terrain in the way is only an objection."""
    field, figure = referee.state.scene.field, model.figure
    if not field.open_ground.is_on_table(figure):
        raise Refusal(f"{model.title} would be off the table")
    reach = model.base.reach
    for other in referee.state.models:
        is_near = math.dist(other.at, model.at) < reach + other.base.reach
        if is_near and other.id != model.id and overlaps(figure, other.figure):
            raise Refusal(f"{model.title} would overlap {other.title}")
    if part := field.levels.obstruction(figure):
        referee.object(f"{part.name} is in the way of {model.title}")


def nearest_room(scene: Scene, figure: Figure, others: Sequence[Figure]) -> Figure | None:
    """The figure where it is if it fits, else as near as it does. On a hex map, in a hex that is not lava."""
    ground = scene.field.open_ground
    if not scene.board.is_measured:
        centres = scene.board.spaces_near(figure.at)
        return next((moved for moved in map(figure.moved_to, centres) if ground.fits(moved, others)), None)
    if figure.base.reach >= HUGE:
        grounded = replace(figure, level=0.0)
        reaches = 3.0, 12.0, sum(scene.table.size) + math.dist(figure.at, scene.table.centre)
        return next(filter(None, (room_on_its_level(scene, grounded, others, far) for far in reaches)), None)
    figure = scene.field.standing(figure)
    # A drag asks this in every frame, and bases far away hardly ever matter.
    near = bases_near(figure.at, 3 * figure.base.reach + 2, others)
    if ground.fits(figure, near):
        return figure
    found = ground.nearest(figure, near)
    if found and any(overlaps(found, other) for other in bases_near(found.at, found.base.reach, others)):
        return ground.nearest(figure, others)
    return found


def room_on_its_level(scene: Scene, figure: Figure, others: Sequence[Figure], within: float) -> Figure | None:
    """The figure at the nearest place where it fits without climbing, if there is one that near."""
    ground, centre = scene.field.open_ground, shapely.Point(figure.at)
    if ground.fits(figure, others):
        return figure
    floor = ground.floors(square_round(figure.at, within), highest=False).get(figure.level, shapely.Polygon())
    for margin in MARGINS:
        room = ground.room_on(floor, figure, others, margin)
        if room.is_empty or room.distance(centre) > within:
            break
        x, y = shapely.shortest_line(room, centre).coords[0]
        if ground.fits(figure.moved_to((x, y)), others):
            return figure.moved_to((x, y))
    return None


def is_in_zone(scene: Scene, model: Model) -> bool | None:
    """Whether the base is wholly in one of its side's zones; None if the side has none."""
    zones = zones_of(scene, model.side)
    return any(zone.contains(model.figure) for zone in zones) if zones and not model.from_scenario else None


def settled(state: State, moving: Sequence[Movable]) -> list[Movable]:
    """Those things where they are wanted, or as near as each has room. Those that fit have first claim."""
    scene, ids = state.scene, {thing.id for thing in moving}
    if "figures" not in state.memo:
        state.memo["figures"] = {model.id: model.figure for model in state.models}
    others = [figure for key, figure in state.memo["figures"].items() if key not in ids]

    def is_crowded(thing: Movable) -> bool:
        return isinstance(thing, Model) and not scene.field.open_ground.fits(
            scene.field.standing(thing.figure), others
        )

    placed: dict[str, Movable] = {}
    for thing in sorted(moving, key=is_crowded) if len(moving) > 1 else moving:
        if not isinstance(thing, Model):
            placed[thing.id] = thing.model_copy(update={"at": scene.table.nearest(thing.at)})
        elif figure := nearest_room(scene, thing.figure, others):
            others.append(figure)
            placed[thing.id] = thing.model_copy(update={"at": figure.at, "level": figure.level})
        else:
            raise Refusal(f"There is no room for {thing.title}")
    return [placed[thing.id] for thing in moving]


def slid(state: State, moving: Sequence[Movable], by: Point) -> list[Movable]:
    """The things pushed together, as far as they all go. A base may drop, but climbs only a step."""
    field, ids = state.scene.field, {thing.id for thing in moving}
    others = [model.figure for model in state.models if model.id not in ids]

    def pushed(thing: Movable, share: float) -> Movable:
        x, y = shifted(thing.at, (by[0] * share, by[1] * share))
        thing = thing.model_copy(update={"at": (round(x, 9), round(y, 9))})
        if isinstance(thing, Model):
            level = field.standing(thing.figure).level
            if level <= thing.level + STEP + EPSILON and thing.base.reach < HUGE:
                return thing.model_copy(update={"level": level})
        return thing

    def hindrance(share: float) -> str:
        taken = list(others)
        for thing in (pushed(thing, share) for thing in moving):
            if isinstance(thing, Model):
                if words := _hindrance(state.scene, thing.figure, taken):
                    return words
                taken.append(thing.figure)
            elif not field.open_ground.holds(thing.at):
                return f"{thing.title} is at the edge of the table"
        return ""

    free, blocked = 1.0, 1.0
    if hindrance(0):  # Something was put where it has no room, and may always be pushed out.
        return settled(state, [pushed(thing, 1) for thing in moving])
    if hindrance(1):
        free = 0.0
        while (blocked - free) * math.hypot(*by) > EPSILON / 2:
            middle = (free + blocked) / 2
            free, blocked = (free, middle) if hindrance(middle) else (middle, blocked)
        if free * math.hypot(*by) < 5 * EPSILON:
            raise Refusal(hindrance(blocked))
    return [pushed(thing, free) for thing in moving]


def _hindrance(scene: Scene, figure: Figure, others: Sequence[Figure]) -> str:
    ground = scene.field.open_ground
    if ground.fits(figure, others):
        return ""
    if not ground.is_on_table(figure):
        return f"{figure.name} is at the edge of the table"
    met = scene.field.levels.obstruction(figure) or next((o for o in others if overlaps(figure, o)), None)
    return f"{met.name if met else 'The terrain'} is in the way of {figure.name}"


def swung(moving: Sequence[Movable], degrees: float, about: Point) -> list[Movable]:
    """As one body, whatever is in the way."""
    return [
        thing.model_copy(
            update={"at": turned(thing.at, degrees, about)}
            | ({} if isinstance(thing, Marker | Note) else {"facing": (thing.facing + degrees) % 360})
        )
        for thing in moving
    ]


def wheeled(
    state: State, moving: Sequence[Movable], degrees: float, about: Point | None = None
) -> list[Movable]:
    """Turned about a point, or their middle. A base that meets something shuffles aside on its own level."""
    scene, ids = state.scene, {thing.id for thing in moving}
    x, y = about or (sum(thing.at[axis] for thing in moving) / len(moving) for axis in (0, 1))
    things = swung(moving, degrees, (x, y))
    if not scene.board.is_measured:
        return settled(state, things)
    others = [model.figure for model in state.models if model.id not in ids]
    placed: dict[str, Movable] = {}
    for thing in sorted(
        things, key=lambda t: isinstance(t, Model) and bool(_hindrance(scene, t.figure, others))
    ):
        if not isinstance(thing, Model):
            placed[thing.id] = thing.model_copy(update={"at": scene.table.nearest(thing.at)})
            continue
        figure = room_on_its_level(scene, thing.figure, others, thing.base.reach)
        if figure is None and len(moving) > 1:  # Carried round the group, it may have left its floor.
            figure = nearest_room(scene, thing.figure, others)
        if figure is None:
            raise Refusal(f"{thing.title} has no room to turn")
        others.append(figure)
        placed[thing.id] = thing.model_copy(update={"at": figure.at, "level": figure.level})
    return [placed[thing.id] for thing in moving]
