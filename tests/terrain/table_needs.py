"""Whether a table gives a scenario what it asks for, judged with nothing from the generator."""

from itertools import combinations
from typing import NamedTuple

import shapely

from battlemap.model.terrain_parts import parts_of
from tests.terrain.plain_table import BASE, SLACK, PlainTable, is_paving, union
from tests.terrain.typed_needs import NEEDS, light_area

DENSITIES = {
    "light": (0.04, 0.16),
    "light-medium": (0.10, 0.21),
    "medium": (0.15, 0.28),
    "medium-dense": (0.20, 0.34),
    "dense": (0.25, 0.42),
    "very-dense": (0.30, 0.60),
}
"""The share of the ground under terrain, less roads and water. Neighbours overlap, as the words do."""

REQUIRED = {
    "urban-war/three-sisters": ("fortification", 3),
    "urban-war/capture-the-flag": ("fortification", 2),
    "urban-war/kidnapping": ("room", 1),
    "urban-war/killing-jar": ("cliff", 2),
    "urban-war/recon": ("room", 3),
    "urban-war/the-last-fortress": ("fortification", 3),
    "urban-war/sabotage": ("building", 1),
    "urban-war/havoc": ("building", 5),
}
"""The pieces that each text puts on the table."""

LEAST_ROOM = 0.5
"""Of the standing room that a zone would have with only the scenario's own terrain."""
CLEARANCE = 1.0
_UNCHANGING = {"short-lanes", "no-strongpoints", "multi-level", "open-spaces"}
"""Needs that name nothing, and so are the same from every edge unless the scenario's own terrain moves."""


class Fault(NamedTuple):
    check: str
    cause: str


def orientations(scenario):
    """The options for each edge or quarter that a player may choose."""
    turns = [option for option in scenario.options if option.effect == "turn"]
    return [{option.id: choice.id} for option in turns for choice in option.choices] or [{}]


def edge_comes_first(scenario):
    """Whether the set-up has the edge chosen before the terrain goes down."""
    steps = [step.step for step in scenario.setup]
    return "terrain" in steps and "choose" in steps[: steps.index("terrain")]


def faults_in_every_orientation(layout, scenario):
    """Each fault, with the options under which it was first found."""
    found = {}
    for number, options in enumerate(orientations(scenario)):
        table = PlainTable(layout, scenario, options)
        for fault in faults(table, skip=_UNCHANGING if number and not table.own else ()):
            found.setdefault(fault, options)
    return found


def faults(table, skip=()):
    checks = (density, theme, required, overlaps, room_to_deploy, objectives, half_inches)
    found = [Fault(check.__name__.replace("_", " "), cause) for check in checks for cause in check(table)]
    needs = [need for need in table.scenario.scenery.needs if need.need not in skip]
    return found + [Fault(need.need, cause) for need in needs for cause in NEEDS[need.need](table, need)]


def density(table):
    """Of the ground that is left by the scenario's own pieces and by any call for light cover near them."""
    scenery = table.scenario.scenery
    light = [light_area(table, need) for need in scenery.needs if need.need == "light-cover" and need.of]
    ground = table.region.difference(union([*light, *(piece.region for piece in table.own)]))
    share, (least, most) = table.covered.intersection(ground).area / ground.area, DENSITIES[scenery.density]
    if not least <= share <= most:
        yield f"{share:.1%} is not {scenery.density} ({least:.0%} to {most:.0%})"


def theme(table):
    scenery, kinds = table.scenario.scenery, {piece.kind for piece in table.added}
    suited = [p for p in table.cover if set(p.themes) & set(scenery.themes) or p.kind in scenery.favour]
    if scenery.themes and len(suited) < 0.75 * len(table.cover):
        yield f"only {len(suited)} of {len(table.cover)} pieces suit it"
    if len(kinds & set(scenery.favour)) < len(scenery.favour) / 2:
        yield f"it has no {', '.join(kind for kind in scenery.favour if kind not in kinds)}"
    yield from (f"{kind} is forbidden" for kind in scenery.forbid if kind in kinds)
    if scenery.emphasis:
        soft, hard = (
            sum(piece.region.area for piece in table.cover if piece.nature.cover in covers)
            for covers in (("soft",), ("hard", "fortified"))
        )
        if (soft <= hard) if scenery.emphasis == "soft" else (hard <= soft):
            yield f"{soft:.0f} square inches of soft cover and {hard:.0f} of hard"


def required(table):
    if table.layout.table.size != table.scenario.table.size:
        yield "the table is the wrong size"
    if table.scenario.id in REQUIRED:
        kind, count = REQUIRED[table.scenario.id]
        if (found := sum(piece.kind == kind for piece in table.own)) != count:
            yield f"{found} of {count} pieces of kind {kind}"


def overlaps(table):
    """Things may stand on a road or in water, and a walkway may pass over or rest on what is no higher."""
    for piece in table.added:
        if not table.region.buffer(SLACK).contains(piece.region):
            yield f"{piece.title} is over the table's edge"
        for vehicle in table.deployment.vehicles:
            if not is_paving(piece) and piece.region.intersection(vehicle.figure.outline).area > 0.01:
                yield f"{piece.title} is under {vehicle.name}"
    pieces = [(piece, piece.region) for piece in (*table.added, *table.own)]
    for (first, one), (second, other) in combinations(pieces, 2):
        if one.intersects(other) and one.intersection(other).area > 0.01 and not _may_overlap(first, second):
            yield f"{first.title} and {second.title}"


def _may_overlap(first, second):
    if is_paving(first) or is_paving(second):
        return first.kind != second.kind
    low, high = sorted((first, second), key=lambda piece: (piece.nature.height, piece.kind == "walkway"))
    return high.kind == "walkway" and low.kind != "walkway"


def room_to_deploy(table):
    """Room from which a trooper can also walk out, to wherever the scenario's own terrain would let it."""
    own_parts = parts_of(table.own)
    mainland = max(table.walkable, key=lambda ground: ground.area, default=shapely.Polygon())
    for zone in table.deployment.zones:
        if zone.kind in ("deployment", "reinforcement"):
            bare, room = (
                zone.region.difference(table.in_the_way(zone.level, parts=parts)).buffer(SLACK - BASE / 2)
                for parts in (own_parts, table.parts)
            )
            share = (room if zone.level else room.intersection(mainland)).area / bare.area
            if share < LEAST_ROOM:
                yield f"{zone.name} has {share:.0%} of its room"


def objectives(table):
    """Each can be walked to from every side's zones without climbing, and has an inch clear all round."""
    walls = union(part.outline for part in parts_of(table.added) if part.form == "solid" and part.bottom == 0)
    goals = [(edge.name, shapely.LineString([edge.start, edge.end])) for edge in table.deployment.edges]
    for marker in table.deployment.markers:
        if not marker.example:
            shape = (
                marker.piece.region if marker.piece else shapely.Point(marker.at).buffer(marker.diameter / 2)
            )
            goals.append((marker.name, shape))
            if shape.distance(walls) < CLEARANCE - SLACK:
                yield f'{marker.name} is {shape.distance(walls):.2f}" from a wall'
            if marker.piece and marker.piece.kind == "room":
                goals.append((f"the inside of {marker.name}", shapely.Point(marker.at)))
    zones = [zone for zone in table.deployment.zones if zone.kind == "deployment" and not zone.level]
    for zone in zones:
        home = max(table.walkable, key=lambda ground: ground.intersection(zone.region).area)
        for name, shape in goals:
            if home.distance(shape) > BASE / 2 + 0.01:
                yield f"{name} cannot be reached from {zone.name}"


def half_inches(table):
    """A corner of a rectangle that is square to the table; otherwise that, or the piece's own centre."""

    def on_grid(value):
        return abs(2 * value - round(2 * value)) < 2 * SLACK

    for piece in table.added:
        west, south, east, north = piece.region.bounds
        by_corner = any(map(on_grid, (west, east))) and any(map(on_grid, (south, north)))
        is_square = piece.region.area > 0.999 * piece.region.envelope.area and not piece.line
        if not (by_corner or (not is_square and all(map(on_grid, piece.at)))):
            yield f"{piece.title} at ({piece.at[0]:g}, {piece.at[1]:g})"
