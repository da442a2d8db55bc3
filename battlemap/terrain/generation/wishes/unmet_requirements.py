"""Looks over a finished table, and says in plain words which of the scenario's wishes it misses."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from battlemap.geometry.open_ground import OpenGround
from battlemap.geometry.plane import EPSILON, edge_ahead, polygons_of
from battlemap.model.english import joined, words
from battlemap.model.lengths import TROOPER_BASE
from battlemap.model.scenarios.preparation import Need
from battlemap.model.terrain_parts import parts_of
from battlemap.terrain.analysis.fairness import FAIR
from battlemap.terrain.generation.drafting.piece_supply import is_strongpoint
from battlemap.terrain.generation.drafting.posed_pieces import PlacedPiece, is_in_the_way, slid
from battlemap.terrain.generation.drafting.scenario_requirements import TableSpec
from battlemap.terrain.generation.drafting.table_in_progress import DraftTable
from battlemap.terrain.generation.wishes.hidden_approaches import has_hidden_approach
from battlemap.terrain.generation.wishes.required_pieces import STOREYS, commanding, is_surrounded
from battlemap.terrain.generation.wishes.sight_screens import straight_routes
from battlemap.terrain.generation.wishes.unwanted_sight_lines import Lanes


class CoverageRange(NamedTuple):
    """Shares of the ground under terrain, roads and water aside."""

    least: float
    aim: float
    most: float


COVERAGE = {
    "light": CoverageRange(0.06, 0.12, 0.16),
    "light-medium": CoverageRange(0.11, 0.18, 0.21),
    "medium": CoverageRange(0.15, 0.24, 0.28),
    "medium-dense": CoverageRange(0.20, 0.28, 0.34),
    "dense": CoverageRange(0.25, 0.32, 0.42),
    "very-dense": CoverageRange(0.30, 0.36, 0.60),
}
MOST_LIGHT_COVER = 0.2
CLEAR_OF_WALLS = 1.0
LEAST_OF_A_ZONE = 0.6
"""The share of a zone that must be free to stand in."""


def missed(draft: DraftTable, *, is_fresh: bool = True) -> list[str]:
    """All but the wishes about sight, which are known as the screens go up. Only a fresh table has causes."""
    own = draft.spec.settled_terrain
    pieces = [placed for placed in draft.fixtures if placed.pose.piece not in own] + draft.added
    found = [*_room(draft, pieces), *_character(draft, [p for p in pieces if not p.pose.is_paving], is_fresh)]
    for need in draft.spec.scenery.needs:
        found += _need(draft, need, [placed for placed in pieces if not placed.pose.is_paving])
    return list(dict.fromkeys(found))


def named(need: Need) -> str:
    return joined([f"the {words(called)}" for called in need.of]) or "the table"


def unscreened(spec: TableSpec, name: str) -> str:
    needs = spec.needs(name)
    if name == "screened":
        return f"There is a clear line from a table edge to {joined([named(need) for need in needs])}."
    return f"There is a line of sight between {joined([' and '.join(need.between or ()) for need in needs])}."


def long_lanes(draft: DraftTable, lanes: Lanes | None) -> list[str]:
    if lanes and len(lanes.open_past(draft.standing)):
        return [f"A lane of open ground runs for more than {lanes.length:.0f}″."]
    return []


def uneven(gap: float) -> list[str]:
    return [f"The sides are not even: the table favours one by up to {gap:.0%}."] if gap >= FAIR else []


def _walls(pieces: list[PlacedPiece]) -> BaseGeometry:
    walls = ((part, placed.at) for placed in pieces for part in placed.pose.parts if is_in_the_way(part))
    return shapely.union_all([slid(part.outline, at) for part, at in walls])


def _room(draft: DraftTable, pieces: list[PlacedPiece]) -> Iterator[str]:
    spec, walls = draft.spec, _walls(pieces)
    for zone in spec.zones:
        if (zone.region & walls).area > (1 - LEAST_OF_A_ZONE) * zone.region.area:
            yield f"{zone.name} has little room to deploy in."
    if any(marker.distance(walls) < CLEAR_OF_WALLS - EPSILON for marker in spec.markers):
        yield f"A marker stands within {CLEAR_OF_WALLS:g}″ of a wall."
    radius = TROOPER_BASE.length / 2
    floor = spec.table.region.buffer(-radius) - walls.buffer(radius, quad_segs=2)
    main = max(polygons_of(floor), key=lambda polygon: polygon.area, default=shapely.Polygon())
    if not all(main.intersects(marker.buffer(radius)) for marker in spec.markers):
        yield "A marker cannot be reached on foot."
    if not all(main.intersects(zone.region) for zone in spec.zones):
        yield "A deployment zone is walled off from the rest of the table."


def _character(draft: DraftTable, pieces: list[PlacedPiece], is_fresh: bool) -> Iterator[str]:
    """The density holds away from the scenario's own terrain, and from any light cover round that."""
    spec, scenery = draft.spec, draft.spec.scenery
    covered = shapely.union_all([placed.region for placed in pieces])
    for variant in spec.variants if spec.own_terrain else spec.variants[:1]:
        own = shapely.union_all([piece.region for piece in variant.deployment.terrain])
        near = [
            thing.buffer(need.within) for need in spec.needs("light-cover") for thing in variant.about(need)
        ]
        light = (shapely.union_all(near) & spec.table.region) - own
        ground = spec.table.region - own - light
        if (covered & ground).area < COVERAGE[scenery.density].least * ground.area:
            cause = (
                "the collection has too few pieces that fit" if draft.stock.owned else "no more pieces fit"
            )
            barer = f"The table is barer than {scenery.density} terrain should be"
            yield f"{barer}: {cause}." if is_fresh else f"{barer}."
        if (covered & ground).area > COVERAGE[scenery.density].most * ground.area:
            yield f"The table is fuller than {scenery.density} terrain should be."
        if (covered & light).area > MOST_LIGHT_COVER * light.area:
            yield "The light cover is too thick on the ground."
    soft, hard = (
        sum(placed.pose.area for placed in pieces if placed.pose.piece.nature.cover in covers)
        for covers in (["soft"], ["hard", "fortified"])
    )
    if scenery.emphasis and (soft > hard) != (scenery.emphasis == "soft"):
        yield f"Less than half of the cover is {scenery.emphasis}."


def _need(draft: DraftTable, need: Need, pieces: list[PlacedPiece]) -> Iterator[str]:
    things = draft.spec.about(need)

    def is_near(placed: PlacedPiece) -> bool:
        return not need.of or any(placed.region.distance(thing) < need.within - EPSILON for thing in things)

    match need.need:
        case "light-cover" if any(placed.pose.is_heavy and is_near(placed) for placed in pieces):
            yield f"There is more than light cover {'near' if need.of else 'on'} {named(need)}."
        case "clear" if any(map(is_near, pieces)):
            yield f"There is terrain within {need.within:g}″ of {named(need)}."
        case "surrounded" if not all(is_surrounded(draft, thing, need) for thing in things):
            yield f"There are too few {joined(list(need.kinds), 'or')} pieces round {named(need)}."
        case "screened" if any(
            len(lines) > allowed for lines, allowed in (straight_routes(draft, t) for t in things if t.area)
        ):
            yield f"There are many straight routes from the table's edges to {named(need)}."
        case "watched" if any(has_hidden_approach(draft, variant, need) for variant in draft.spec.variants):
            yield f"There is a way to {named(need)} that is hidden from its guards."
        case "multi-level" if sum(placed.pose.has_storeys for placed in draft.standing) < STOREYS:
            yield f"Fewer than {STOREYS} pieces have an upper level that models can reach."
        case "no-strongpoints" if strong := [p for p in pieces if is_strongpoint(p.pose)] or commanding(
            draft
        ):
            yield f"The {strong[0].pose.piece.title.lower()} is an ideal position to defend."
        case "open-spaces" if not _has_clearings(draft, need):
            yield f"There are fewer than {need.count} open spaces {need.across:g}″ across."
        case "routes" if not _has_routes(draft, need):
            yield f"There are fewer than {need.count} separate routes across the table for {named(need)}."


def _has_clearings(draft: DraftTable, need: Need) -> bool:
    radius = need.across / 2
    taken = shapely.union_all([placed.region for placed in draft.standing])
    centres = draft.table.region.buffer(-radius) - taken.buffer(radius, quad_segs=4)
    for _ in range(need.count or 1):
        if centres.is_empty:
            return False
        # The westernmost place each time, so that the spaces pack.
        centres -= shapely.Point(min(shapely.get_coordinates(centres).tolist())).buffer(need.across)
    return True


def _has_routes(draft: DraftTable, need: Need) -> bool:
    from battlemap.geometry.trol.route import distinct_routes  # pymunk is slow to load, and seldom needed.

    count = need.count or 1
    ground = OpenGround(parts_of([placed.piece for placed in draft.standing]), *draft.table.size)
    for variant in draft.spec.variants:
        for figure in (vehicle.figure for vehicle in variant.deployment.vehicles if vehicle.id in need.of):
            ahead = edge_ahead(figure.facing)
            if len(distinct_routes(figure, ahead, ground, most=count)) < count:
                return False
    return True
