"""Random tables, and slow plain-shapely answers, for the tests of scatter, packing and the TROL."""

import math

import shapely
from shapely import affinity

from battlemap.geometry.bases import Base, Figure
from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import polygons_of
from battlemap.geometry.terrain_parts import Part
from battlemap.geometry.trol.drive import Drive

SMALL = Base.round_mm(30)
BASES = [SMALL, Base.round_mm(25), Base.round_mm(50), Base("oval", 2.36, 1.4), Base("rect", 2.0, 1.0)]
TROL = Figure(Base("rect", 9, 7), (24, 43.5), facing=270, height=4)


def table_with(parts):
    return OpenGround(parts, 48, 48)


def block(west, south, east, north, top=3.0, **more):
    return Part(shapely.box(west, south, east, north), top, **more)


def yard(west, south, east, north, thick=0.25):
    """Four thin walls round the given inside."""
    inside = shapely.box(west, south, east, north)
    return Part(inside.buffer(thick, join_style="mitre") - inside, 3.0, name="Yard")


def clutter(dice, count, *, within=(0, 0, 48, 48), roofs=False):
    """Buildings, thin walls, L-shaped ruins and round tanks at any angle, all 3" high."""
    parts = []
    for number in range(count):
        long, short = dice.uniform(2, 9), dice.uniform(2, 5)
        building = shapely.box(0, 0, long, short)
        ruin = shapely.box(0, 0, long, 0.25) | shapely.box(0, 0, 0.25, short)
        shape = dice.choice(
            [building, ruin, shapely.box(0, 0, long, 0.25), shapely.Point(0, 0).buffer(1.5, 4)]
        )
        x, y = dice.uniform(within[0], within[2]), dice.uniform(within[1], within[3])
        outline = affinity.translate(affinity.rotate(shape, dice.uniform(0, 360), origin=(0, 0)), x, y)
        parts.append(Part(outline, 3.0, standable=roofs and shape is building, name=f"Piece {number}"))
    return parts


def faults(figures, parts, others=()):
    """What is wrong with where the bases stand on a table of `clutter`."""
    found = []
    shapes = [figure.outline.buffer(-0.002) for figure in figures]
    for index, (figure, shape) in enumerate(zip(figures, shapes, strict=True)):
        roofs = [
            part.top for part in parts if part.standable and part.outline.covers(shapely.Point(figure.at))
        ]
        if figure.level != max(roofs, default=0):
            found.append(f"{index} is not on the highest level")
        if not shapely.box(0, 0, 48, 48).covers(shape):
            found.append(f"{index} is off the table")
        for part in parts:
            if part.top > figure.level + 1 and shape.intersects(part.outline):
                found.append(f"{index} is in {part.name}")
        for other in [*figures[:index], *others]:
            if abs(other.level - figure.level) <= 1 and shape.intersects(other.outline):
                found.append(f"{index} is on the base at {other.at}")
    return found


def hulls(drive, step):
    """The hull at short steps through a drive: no point of it moves farther than `step` between two."""
    (x, y), facing, hull = drive.start.at, drive.start.facing, drive.start.base
    poses = [(x, y, facing)]
    for length, pivot in ((drive.before, 0), (0, drive.pivot), (drive.after, 0)):
        count = math.ceil((length + math.radians(abs(pivot)) * hull.reach) / step)
        for _ in range(count):
            facing += pivot / count
            x += length / count * math.cos(math.radians(facing))
            y += length / count * math.sin(math.radians(facing))
            poses.append((x, y, facing))
    ahead, aside = hull.length / 2, hull.width / 2
    corners = [(ahead, aside), (-ahead, aside), (-ahead, -aside), (ahead, -aside)]
    turns = [(x, y, math.cos(math.radians(facing)), math.sin(math.radians(facing))) for x, y, facing in poses]
    return shapely.polygons(
        [[(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in corners] for x, y, cos, sin in turns]
    )


def planted_route(dice, spare):
    """A table that is solid but for one winding street, cut `spare` inches wider than a legal drive."""
    while True:
        vehicle, ground = TROL, []
        for turn in range(12):
            heading = 270 + dice.uniform(-75, 75)
            pivot = max(-90, min(90, heading - vehicle.facing))
            before = dice.uniform(0 if turn else 2.5, 5)
            drive = Drive(vehicle, before, pivot, 6 - before)
            ground.append(drive.swept)
            vehicle = drive.end
            if vehicle.outline.bounds[1] <= 0:
                break
        track = shapely.union_all(ground).buffer(spare).simplify(0.01)
        west, south, east, _ = track.bounds
        if west >= 0 and east <= 48 and south <= -spare:
            return [Part(solid, 3.0) for solid in polygons_of(shapely.box(0, 0, 48, 48) - track)]
