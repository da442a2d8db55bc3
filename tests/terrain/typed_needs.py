"""Each need that a scenario can state, as a check that yields what is wrong.

The scenarios' authors give no numbers for most of these, so the figures here are our reading of their words.
"""

import math

import numpy as np
import shapely

from tests.terrain.plain_table import BASE, EYE, SLACK, along, lines_between, union
from tests.terrain.wide_routes import routes as count_routes

LONGEST_LANE = 0.75
"""As a share of the table's longer side."""
MOST_STRAIGHT_ROUTES = 0.2
"""Of the lines from the table's edges to a building, where the text asks for as few as possible."""
STRONGPOINT_VIEW = 2 / 3
LIGHT_HEIGHT, LIGHT_COVERAGE, LIGHT_HIDING = 2.0, 0.2, 0.03
UPSTAIRS = 2.0


def screened(table, need):
    """No edge sees any of a trooper's base at the centre of the thing; few even see a building there."""
    edge = along(table.region.exterior, 0.1)
    for thing in table.things(need.of):
        rim = shapely.get_coordinates(thing.centroid.buffer(BASE / 2, quad_segs=2))
        lines = lines_between(edge, [*rim, thing.centroid.coords[0]])
        if table.walls.intersects(thing.centroid):
            yield "its centre is inside something solid"
        elif (clear := table.are_clear(lines)).any():
            yield f"the edge at {_place(lines[clear][0, 0])} sees its centre"
        if thing.area:
            doorsteps = shapely.get_coordinates(
                shapely.shortest_line(shapely.points(edge), thing.buffer(0.1))
            )
            share = table.are_clear(doorsteps.reshape(-1, 2, 2)).mean()
            if share > MOST_STRAIGHT_ROUTES:
                yield f"{share:.0%} of the table's edge has a straight route to it"
    for zone in (zone for zone in table.deployment.zones if zone.id in need.of and zone.kind == "deployment"):
        # Six bases round a seventh reach a base and a half from the middle.
        huddle = zone.region.centroid.buffer(1.5 * BASE)
        enemies = union(z.region for z in table.deployment.zones if z.side != zone.side)
        eyes = along(table.region.difference(enemies).boundary, 0.2)
        lines = lines_between(eyes, along(huddle.exterior, 0.3))
        if table.walls.intersects(huddle):
            yield "its middle has no room for a leader and guards"
        elif (clear := table.are_clear(lines)).any():
            yield f"{_place(lines[clear][0, 0])} sees the guards at its middle"


def no_sight(table, need):
    """Any line between two zones leaves one by its border and enters the other by its border."""
    inland = table.region.buffer(-SLACK)
    zones = [zone.region for name in need.between for zone in table.deployment.zones if zone.id == name]
    lines = lines_between(*(along(zone.boundary.intersection(inland), 0.2) for zone in zones))
    if (clear := table.are_clear(lines)).any():
        yield f"{_place(lines[clear][0, 0])} sees {_place(lines[clear][0, 1])}"


def routes(table, need):
    for vehicle in table.deployment.vehicles:
        if vehicle.id in need.of and (found := count_routes(table, vehicle.figure, need.count)) < need.count:
            yield f"{vehicle.name} has {found} of {need.count}"


def light_area(table, need):
    taken = union(piece.region for piece in table.own)
    near = union(table.things(need.of)).buffer(need.within) if need.of else table.region
    return near.intersection(table.region).difference(taken)


def light_cover(table, need):
    """Low and sparse, but not bare."""
    area = light_area(table, need)
    inside = [piece for piece in table.cover if piece.region.intersection(area).area > 0.05]
    hiding = union(map(table.hiding, ("blocks", "obscures"))).intersection(area).area / area.area
    covered = table.covered.intersection(area).area / area.area
    if not inside:
        yield "there is no cover at all"
    elif tall := [piece.title for piece in inside if piece.nature.height > LIGHT_HEIGHT]:
        yield f"{tall[0]} is too tall"
    elif hiding > LIGHT_HIDING or covered > LIGHT_COVERAGE:
        yield f"{covered:.0%} is covered and {hiding:.0%} hides a trooper"


def clear(table, need):
    things = union(table.things(need.of))
    for piece in table.cover:
        if piece.region.distance(things) < need.within - SLACK:
            yield f"{piece.title} is too near"


def surrounded(table, need):
    """Three pieces or more, and not all within a right angle."""
    for thing in table.things(need.of):
        near = [
            p.region for p in table.cover if p.kind in need.kinds and p.region.distance(thing) <= need.within
        ]
        middle = thing.centroid
        bearings = sorted(math.atan2(n.centroid.y - middle.y, n.centroid.x - middle.x) for n in near)
        if len(near) < 3:
            yield f"only {len(near)} such pieces are near"
        elif np.diff([*bearings, bearings[0] + math.tau]).max() > 1.5 * math.pi:
            yield "they are all to one side"


def watched(table, need):
    """Guards beside the objectives see every way to within 6" of one, though there is cover on the way."""
    things = table.things(need.of)
    eyes = [
        at
        for thing in things
        for at in along(thing.envelope.buffer(BASE, join_style="mitre").exterior, 99)[:-1]
    ]
    start = union(zone.region for zone in table.deployment.zones if zone.side == "blue")
    if table.has_hidden_way(eyes, start, union(things).buffer(6)):
        yield "there is a way to an objective that no guard sees"
    way = union([start, *things]).convex_hull.difference(start)
    if sum(piece.nature.cover != "none" and way.intersects(piece.region) for piece in table.cover) < 3:
        yield "there is hardly any cover on the way"


def open_spaces(table, need):
    """Separate circles with nothing in them but road."""
    taken = union(piece.region for piece in (*table.added, *table.own) if piece.kind != "road")
    room = table.region.difference(taken).buffer(0.05 - need.across / 2)
    centres = along(room.boundary, 0.5) if room.area else np.empty((0, 2))
    most = 0
    for angle in np.arange(8) * math.tau / 8:
        left, count = centres[np.argsort(centres @ [math.cos(angle), math.sin(angle)])], 0
        while len(left):
            left, count = left[np.linalg.norm(left - left[0], axis=1) >= need.across - 0.1], count + 1
        most = max(most, count)
    if most < need.count:
        yield f"there are {most} of {need.count}"


def _perches(table):
    return [part for part in table.parts if part.standable and part.climbable and part.top >= UPSTAIRS]


def multi_level(table, need):
    pieces = [*table.added, *table.own]
    count = len(
        {part.piece for part in _perches(table) if pieces[part.piece].kind in ("building", "room", "ruin")}
    )
    if count < 3:
        yield f"only {count} buildings have a floor or a roof to climb to"


def short_lanes(table, need):
    if (longest := table.longest_lane()) > LONGEST_LANE * max(table.layout.table.size):
        yield f'a lane 1" wide runs for {longest:.0f}"'


def no_strongpoints(table, need):
    """Nothing fortified, and no floor or roof with a view of most of the table."""
    yield from (f"{piece.title} is fortified" for piece in table.cover if piece.nature.cover == "fortified")
    for part in _perches(table):
        room = part.outline.buffer(-0.3).difference(table.in_the_way(part.top, EYE).buffer(BASE / 2))
        corners = shapely.get_coordinates(room.convex_hull.simplify(0.5))[:-1]
        view = max((table.share_seen_from(at, part.top) for at in corners), default=0.0)
        if view > STRONGPOINT_VIEW:
            yield f"{part.name} sees {view:.0%} of the table"
            return


def _place(at):
    return f"({at[0]:.1f}, {at[1]:.1f})"


NEEDS = {
    "screened": screened,
    "no-sight": no_sight,
    "routes": routes,
    "light-cover": light_cover,
    "clear": clear,
    "surrounded": surrounded,
    "watched": watched,
    "open-spaces": open_spaces,
    "multi-level": multi_level,
    "short-lanes": short_lanes,
    "no-strongpoints": no_strongpoints,
}
